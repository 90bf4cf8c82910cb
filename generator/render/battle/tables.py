"""The one kind of table that the battle's pages are made of, and the pieces around it."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.army.look import Faction
from generator.art.paint.arms import Arms
from generator.render.engine import crests
from generator.render.sheets.task import Piece
from generator.wording.battle.cells import DataTable, Row, TableColumn
from generator.wording.phrases import Line

AREAS = ("sheets", "battle", "field")
# Small enough to fill the foot of a page, and large enough that headings seldom repeat.
_ROWS_A_CUTOUT = 12
_NO_FACTION_ARMS = Arms("No faction", "#4a5568", "crossed-swords")


@dataclass(frozen=True)
class Banner:
    """A side's name and arms, over its table."""

    name: str
    arms: Arms
    note: str = ""


@dataclass(frozen=True)
class Table:
    kind: str
    columns: tuple[TableColumn, ...]
    rows: tuple[Row, ...]
    banner: Banner | None


def faction_arms(faction: Faction | None) -> Arms:
    return crests.faction_arms(faction) if faction else _NO_FACTION_ARMS


def table_pieces(kind: str, grid: DataTable, faction: Faction | None = None) -> list[Piece]:
    """The table in cutouts of about equal length, each with its headings. A group stays whole."""
    banner = Banner(grid.title, faction_arms(faction), grid.note) if grid.title else None
    total = sum(map(len, grid.groups))
    cutouts = max(1, round(total / _ROWS_A_CUTOUT))
    parts: list[list[Row]] = [[] for _ in range(cutouts)]
    done = 0
    for group in grid.groups:
        parts[done * cutouts // total].extend(group)
        done += len(group)
    tables = (Table(kind, grid.columns, tuple(rows), banner) for rows in parts if rows)
    return [Piece(table.rows[0][0].text, "battle/table.html", {"table": table}) for table in tables]


def heading(text: str, new_page: bool = False) -> Piece:
    variables = {"text": text}
    return Piece(
        text, "sheets/heading.html", variables, True, True, new_page=new_page, bookmark=text
    )


def notes(lines: Sequence[Line], kind: str = "key", lead_in: bool = True) -> Piece:
    """Paragraphs, each with a label or none. A `lead_in` stays with what follows it."""
    variables = {"lines": tuple(lines), "kind": kind}
    return Piece(lines[0][1], "battle/notes.html", variables, keep_with_next=lead_in)
