"""The one kind of table that the battle's pages are made of, and the pieces around it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.army.model import Faction
from generator.art import Arms
from generator.render.sheets.task import Piece

# Small enough to fill the foot of a page, and large enough that headings seldom repeat.
_ROWS_A_CUTOUT = 12
_NO_FACTION_ARMS = Arms("No faction", "#4a5568", "crossed-swords")


@dataclass(frozen=True)
class Cell:
    """`aside` follows the text in small type, and `note` stands beneath. `kind` is a CSS class."""

    text: str = ""
    note: str = ""
    aside: str = ""
    kind: str = ""


@dataclass(frozen=True)
class Column:
    """`width` is in percent. Columns with none share the rest."""

    heading: str
    note: str = ""
    width: int | None = None
    kind: str = ""


@dataclass(frozen=True)
class Banner:
    """A side's name and arms, over its table."""

    name: str
    arms: Arms
    note: str = ""


@dataclass(frozen=True)
class Table:
    kind: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...] = ()
    banner: Banner | None = None


Row = tuple[Cell, ...]


def faction_arms(faction: Faction | None) -> Arms:
    return Arms(faction.name, faction.color, faction.emblem) if faction else _NO_FACTION_ARMS


def table_pieces(table: Table, groups: Sequence[Sequence[Row]]) -> list[Piece]:
    """The table in cutouts of about equal length, each with its headings. A group stays whole."""
    total = sum(map(len, groups))
    cutouts = max(1, round(total / _ROWS_A_CUTOUT))
    parts: list[list[Row]] = [[] for _ in range(cutouts)]
    done = 0
    for group in groups:
        parts[done * cutouts // total].extend(group)
        done += len(group)
    return [
        Piece(rows[0][0].text, "battle/table.html", {"table": replace(table, rows=tuple(rows))})
        for rows in parts
        if rows
    ]


def heading(text: str, new_page: bool = False) -> Piece:
    variables = {"text": text}
    return Piece(
        text, "sheets/heading.html", variables, True, True, new_page=new_page, bookmark=text
    )


def notes(lines: Sequence[tuple[str, str]], kind: str = "key", lead_in: bool = True) -> Piece:
    """Paragraphs, each with a label or none. A `lead_in` stays with what follows it."""
    variables = {"lines": tuple(lines), "kind": kind}
    return Piece(lines[0][1], "battle/notes.html", variables, keep_with_next=lead_in)


def lettered(name: str, letter: str) -> str:
    return f"{name} {letter}".strip()
