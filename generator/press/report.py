"""What a preflight found in one file, and the lines that say so."""

from dataclasses import dataclass
from itertools import groupby
from math import ceil
from pathlib import Path

from generator.messages import Message, all_of, say, say_count
from generator.schema.problems import Place, Problem
from generator.schema.sizes import INCH, MM, Size

# The pages of each, from 1, or none for what concerns the file as a whole.
Findings = dict[Message, list[int]]


@dataclass(frozen=True)
class Report:
    """For one of the `faults`, the shop would refuse the file or print it wrong.

    `cautions` break none of its rules, but are worth a look at the proof.
    """

    pages: int
    trim: Size
    standard: str
    most_ink: float
    faults: Findings
    cautions: Findings

    @property
    def summary(self) -> Message:
        colors = say("in sRGB")
        if self.standard:
            ink = ceil(self.most_ink)
            colors = say("{standard}, {ink}% ink at most", standard=self.standard, ink=ink)
        verdict = say("The preflight found no fault.")
        if count := len(self.faults):
            verdict = say_count(
                "The preflight found {count} fault.",
                "The preflight found {count} faults.",
                count=count,
            )
        return say_count(
            "{count:,} page of {size}, {colors}. {verdict}",
            "{count:,} pages of {size}, {colors}. {verdict}",
            count=self.pages,
            size=measures(self.trim.width, self.trim.height),
            colors=colors,
            verdict=verdict,
        )

    def warnings(self, file: Path) -> list[Problem]:
        """A fault is a warning, and a caution is a note."""
        place = Place(file)
        return [
            *(Problem(_on_pages(*found), place, "warning") for found in self.faults.items()),
            *(Problem(_on_pages(*found), place, "note") for found in self.cautions.items()),
        ]


def measures(*lengths: float) -> Message:
    inches, mm = (
        " x ".join(f"{round(length / unit, digits):g}" for length in lengths)
        for unit, digits in ((INCH, 3), (MM, 1))
    )
    return say("{inches} in ({mm} mm)", inches=inches, mm=mm)


def _on_pages(what: Message, pages: list[int]) -> Message:
    if not pages:
        return what
    return say_count(
        "Page {pages}: {fault}",
        "Pages {pages}: {fault}",
        count=len(pages),
        pages=all_of(page_runs(pages)),
        fault=what,
    )


def page_runs(pages: list[int]) -> tuple[str, ...]:
    """1, 2, 3 and 7 are "1–3" and "7"."""
    grouped = groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0])
    runs = [[page for _, page in run] for _, run in grouped]
    return tuple(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
