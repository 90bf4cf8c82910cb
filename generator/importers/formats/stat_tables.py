"""Turns a Markdown table of AC, HP and the like into the labelled lines of a stat block."""

import re
from itertools import groupby

from generator.importers.formats.feature_tables import feature_lines, unread_columns
from generator.importers.languages.language import foreign_languages
from generator.importers.prose.markup import margin_of
from generator.importers.source.draft import SourceEntry

_BAR = re.compile(r"(?<!\\)\|(?![^\[\]]{0,200}\]\])")
_RULE = re.compile(r"[-:| ]*-[-:| ]*")
_FIGURE = re.compile(r"ac|armou?r class|hp|hit points|speed|spd|cr|challenge(?: rating)?", re.I)
_CAPTION = re.compile(r"|stat(?:istic)?s?|attributes?|propert(?:y|ies)|fields?|values?", re.I)
# Such a column makes it a list of who is in a fight.
_NAME = re.compile(r"|name|creature|monster|npc|character|enemy", re.I)
_PERSON = re.compile(r"name|npc|character|who|person", re.I)
_ROLL = re.compile(r"\dd\d|\bDC ?\d|\d to hit", re.I)
_KIND = ("size", "type", "alignment")
_LONGEST_LABEL = 30


def with_tables_as_lines(text: str) -> tuple[str, list[SourceEntry]]:
    """Every line keeps its number and its quote marks. Also gives the columns that are unread."""
    lines: list[str] = []
    unread: list[SourceEntry] = []
    header: list[str] = []  # Of features, whose table goes on past a row that was cut out
    for is_table, group in groupby(text.split("\n"), key=lambda line: "|" in line):
        rows = list(group)
        if not is_table:
            header = [] if any(row.strip("> \t") for row in rows) else header
            lines += rows
            continue
        bodies = {at: row.lstrip("> \t").rstrip() for at, row in enumerate(rows)}
        table = {at: _cells(body) for at, body in bodies.items() if not _RULE.fullmatch(body)}
        below = dict(table)
        if len(table) < len(rows):
            header = below.pop(0, [])
            if _count_figures(header) or not feature_lines(header, [header]):
                header = []
            columns = filter(None, unread_columns(header))
            unread += (SourceEntry(label, len(lines) + 1, aside="section") for label in columns)
        features = feature_lines(header, [*below.values()])
        if features or (header and not below):
            named = dict(zip(below, features, strict=True))
            lines += (margin_of(row) + named.get(at, "") for at, row in enumerate(rows))
        elif len(table) < len(rows) and _lists_people([*table.values()]):
            unread.append(
                SourceEntry(" | ".join(table[min(table)]), len(lines) + 1, aside="section")
            )
            lines += map(margin_of, rows)
        else:
            lines += _as_lines(rows, table)
    return "\n".join(lines), unread


def _lists_people(table: list[list[str]]) -> bool:
    """Names with notes beside them, and nothing of the game."""
    cells = [cell for row in table for cell in row]
    if not cells or not _PERSON.fullmatch(_bare(cells[0])) or _count_figures(cells):
        return False
    return not any(_ROLL.search(cell) for cell in cells)


def _as_lines(rows: list[str], table: dict[int, list[str]]) -> list[str]:
    if len(table) < 2 or len(table) == len(rows):
        return rows
    (_, header), (second, values), *others = table.items()
    if _count_figures(header) > 1 and not others and len(header) == len(values):
        if any(_NAME.fullmatch(_bare(cell)) for cell in header):
            return rows
        pairs = [(second, label, value) for label, value in zip(header, values, strict=True)]
    elif {len(cells) for cells in table.values()} == {2} and (
        _count_figures([label for label, _ in table.values()]) > 1
    ):
        pairs = [(at, label, value) for at, (label, value) in table.items()]
    else:
        return rows
    parts: list[list[str]] = [[] for _ in rows]
    for at, line in _lines(pairs):
        parts[at].append(line)
    return [margin_of(row) + "<br>".join(own) for row, own in zip(rows, parts, strict=True)]


def _lines(pairs: list[tuple[int, str, str]]) -> list[tuple[int, str]]:
    """Each with its row. The name and the kind come first, wherever the table has them."""
    title = {_bare(label).lower(): value for _, label, value in pairs}
    size, kind, alignment = (title.get(key, "") for key in _KIND)
    kind_line = ", ".join(filter(None, [f"{size} {kind}".strip(), alignment]))
    lines = [(0, line) for line in (title.get("name"), kind_line) if line]
    for at, label, value in pairs:
        label = _bare(label)
        is_caption = all(_CAPTION.fullmatch(_bare(cell)) for cell in (label, value))
        if not is_caption and label.lower() not in ("name", *_KIND):
            lines.append((at, f"- {label}: {value}" if label and value else label or value))
    return lines


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in _BAR.split(row.removeprefix("|").removesuffix("|"))]


def _bare(cell: str) -> str:
    return cell.strip("*_: ")


def _count_figures(cells: list[str]) -> int:
    labels = [label for label in map(_bare, cells) if len(label) < _LONGEST_LABEL]
    return sum(
        any(_FIGURE.fullmatch(each.english("labels", label)) for each in foreign_languages())
        for label in labels
    )
