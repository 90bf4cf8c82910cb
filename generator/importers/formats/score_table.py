"""Reads the table of abilities, in whatever order a paste has left its cells."""

import re
from dataclasses import dataclass, field
from itertools import filterfalse

from generator.importers.prose.split_figures import read_as
from generator.messages import Message, say
from generator.rules.core.abilities import ABILITIES, ABILITY_NAMES, modifier

# Without ASCII, letters such as the dotless i would pass for those of a name.
_FLAGS = re.IGNORECASE | re.ASCII
_NAME = rf"(?:{'|'.join([*ABILITY_NAMES.values(), *ABILITIES])})"
_CELL = re.compile(
    rf"(?P<name>{_NAME})|(?P<bracketed>\([^()]{{0,9}}\))|[+-] ?\d+|\d+|[-–—]", _FLAGS
)
_ROW = re.compile(
    rf"(?:{_NAME}|mod(?:ifier)?|save|score|ability|stat|"
    r"\([+-] ?[lo]\)|[-–—+\d():,;/. ])++",
    _FLAGS,
)
_STARTS_TABLE = re.compile(rf"{_NAME}|mod", re.I)
_SPLIT_SCORE = re.compile(r"(?<![\d+(-])([1-3]) (\d)(?= ?\(([+-]\d\d?)\))", re.ASCII)
_LONGEST_TABLE = 1000


@dataclass(frozen=True)
class ScoreTable:
    scores: dict[str, str]
    saves: dict[str, int] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)


def is_table_row(text: str, is_in_table: bool) -> bool:
    return bool(_ROW.fullmatch(text) and (is_in_table or _STARTS_TABLE.search(text)))


def read_score_table(text: str) -> ScoreTable | None:
    if len(text) > _LONGEST_TABLE:
        return None
    notes: list[Message] = []
    after = _cells_after_names(_SPLIT_SCORE.sub(lambda split: _rejoined(split, notes), text))
    if len(after) != len(ABILITIES):
        return _some_scores(after, notes)
    if all(cells and _is_score(cells[0]) for cells in after.values()):
        return _with_saves(after, notes)
    cells = [cell for cells in after.values() for cell in cells]
    if len(cells) == len(ABILITIES):
        return ScoreTable(dict(zip(after, cells, strict=True)), notes=notes)
    scores, others = [*filter(_is_score, cells)], [*filterfalse(_is_score, cells)]
    if len(scores) != len(ABILITIES):
        return None
    if len(others) % len(ABILITIES) or len(others) > 2 * len(ABILITIES):
        return ScoreTable(dict(zip(after, scores, strict=True)), notes=notes)
    # Under a row of names come rows of scores, modifiers and saves, or the three side by side.
    each = len(cells) // len(ABILITIES)
    if cells[::each] == scores:
        columns = [cells[at : at + each] for at in range(0, len(cells), each)]
    else:
        columns = [[score, *others[at :: len(ABILITIES)]] for at, score in enumerate(scores)]
    return _with_saves(dict(zip(after, columns, strict=True)), notes)


def _some_scores(after: dict[str, list[str]], notes: list[Message]) -> ScoreTable | None:
    """Any figure too many may be that of a name that was lost."""
    cells = [cell for cells in after.values() for cell in cells]
    if cells and len(cells) == len(after):
        return ScoreTable(dict(zip(after, cells, strict=True)), notes=notes)
    has_modifiers = all(
        len(own) == 2 and _is_score(own[0]) and not _is_score(own[1]) for own in after.values()
    )
    return _with_saves(after, notes) if cells and has_modifiers else None


def _rejoined(split: re.Match[str], notes: list[Message]) -> str:
    is_one_score = modifier(int(split[1] + split[2])) == int(split[3])
    return read_as(split[0], split[1] + split[2], notes) if is_one_score else split[0]


def _cells_after_names(text: str) -> dict[str, list[str]]:
    """A figure in brackets stays with the one before it."""
    after: dict[str, list[str]] = {}
    cells: list[str] = []
    for cell in _CELL.finditer(text):
        if cell["name"]:
            cells = after.setdefault(cell["name"][:3].lower(), [])
        elif not cell["bracketed"]:
            cells.append(cell[0].replace(" ", "") if cell[0][-1].isdigit() else "0")
        elif cells and " " not in cells[-1]:
            cells[-1] += f" {cell[0]}"
    return after


def _figure(cell: str) -> str:
    return cell.partition(" ")[0]


def _is_score(cell: str) -> bool:
    return _figure(cell).isdigit()


def _with_saves(after: dict[str, list[str]], notes: list[Message]) -> ScoreTable:
    """Each score follows its name. In the 2024 layout, its modifier and its save come next."""
    scores = {ability: cells[0] for ability, cells in after.items()}
    if all(len(cells) <= 2 for cells in after.values()):
        pairs = {a: f"{c[0]} ({c[1]})" for a, c in after.items() if c[1:] and c[0].isdigit()}
        return ScoreTable(scores | pairs, notes=notes)
    strays = [cell for cells in after.values() if len(cells) != 3 for cell in cells[1:]]
    saves = {}
    for ability, cells in after.items():
        pair = cells[1:]
        if len(cells) != 3:
            pair, strays = strays[:2], strays[2:]
        pair = [*map(_figure, pair)]
        is_signed = len(pair) == 2 and (not pair[1].isdigit() or pair[1] == "0")
        if is_signed and int(pair[0]) == modifier(int(_figure(cells[0]))):
            saves[ability] = int(pair[1])
        else:
            what = say(
                "'{ability} {text}' does not fit together, so the save is left out.",
                ability=ABILITY_NAMES[ability],
                text=" ".join(cells),
            )
            notes.append(what)
    return ScoreTable(scores, saves, notes)
