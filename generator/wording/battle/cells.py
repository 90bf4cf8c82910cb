"""The parts of the battle's tables, and how their figures are written."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.rules.core.terms import (
    with_letter,
)
from generator.wording.phrases import letter_span

NOTHING = "–"


@dataclass(frozen=True)
class Cell:
    """`aside` follows the text in small type, and `note` stands beneath. `kind` is a CSS class."""

    text: str = ""
    note: str = ""
    aside: str = ""
    kind: str = ""


@dataclass(frozen=True)
class TableColumn:
    """`width` is in percent. Columns with none share the rest."""

    heading: str
    note: str = ""
    width: int | None = None
    kind: str = ""


Row = tuple[Cell, ...]


@dataclass(frozen=True)
class DataTable:
    """The rows of a group stay together. `title` and `note` stand over it, with a side's arms."""

    columns: tuple[TableColumn, ...]
    groups: Sequence[Sequence[Row]]
    title: str = ""
    note: str = ""


def lettered(name: str, *letters: str) -> str:
    return with_letter(name, letter_span(letters))
