"""A monster as a printed stat block words it: what every format is first turned into."""

from dataclasses import dataclass, field
from typing import Any, Literal

Section = Literal["traits", "actions", "bonus_actions", "reactions", "legendary_actions"]
Data = dict[str, Any]


class UnreadableError(Exception):
    """One monster cannot be read. The message gives the reason."""


@dataclass(frozen=True)
class Passage:
    """A named trait or action. Its text may still hold Markdown or HTML."""

    section: Section
    name: str
    text: str
    line: int | None = None


@dataclass
class Draft:
    """Each text is a line of the block, less its label: `ac` may be "15 (natural armor)"."""

    name: str
    size: str = ""
    type: str = ""  # May hold the whole line: "Small humanoid (goblinoid), neutral evil"
    tag: str = ""
    alignment: str = ""
    ac: str = ""
    hp: str = ""
    speed: str = ""
    scores: dict[str, int | None] = field(default_factory=dict)
    saves: str = ""
    skills: str = ""
    senses: str = ""
    languages: str = ""
    resistances: str = ""
    immunities: str = ""
    vulnerabilities: str = ""
    condition_immunities: str = ""
    cr: str = ""
    proficiency: str = ""
    source: str = ""
    license: str = ""
    passages: list[Passage] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    line: int | None = None
    fault: str = ""  # Why it cannot be read, where the format's adapter knows
    # Another creature supplies whatever is left blank, less these passages and whole sections.
    base: str = ""
    dropped: list[str] = field(default_factory=list)
    dropped_sections: list[Section] = field(default_factory=list)


def with_remark(figure: object, remark: str) -> str:
    """Such as "15 (natural armor)". The remark may bring its own brackets."""
    if not remark or figure == "":
        return str(figure)
    return f"{figure} {remark}" if remark.startswith("(") else f"{figure} ({remark})"


def recharge_on(lowest_roll: str) -> str:
    return "Recharge 6" if lowest_roll in ("", "6") else f"Recharge {lowest_roll}-6"


def excerpt(text: str, length: int = 50) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
