"""Errors, warnings and notes, each with its place in a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Place:
    file: Path
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)


@dataclass(frozen=True)
class Problem:
    """The message says what is wrong, then how to mend it."""

    message: str
    place: Place | None = None
    severity: Severity = "error"

    def __str__(self) -> str:
        prefix = f"{self.place}: " if self.place else ""
        return f"{prefix}{self.severity}: {self.message}"


class MusterError(Exception):
    """Something that the user can mend. Holds every error found, not only the first."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def did_you_mean(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence to end a message with: the nearest known name, or else the advice given."""
    by_lower = {name.lower(): name for name in known}
    nearest = get_close_matches(typed.lower()[:200], by_lower, n=3, cutoff=0.65)
    # Two letters swapped is the likeliest slip, but scores no better than one left out.
    nearest.sort(key=lambda name: sorted(name) != sorted(typed.lower()))
    return f"Did you mean '{by_lower[nearest[0]]}'?" if nearest else otherwise
