"""Turns a table of attacks or traits, with a column for each of their parts, into named lines."""

import re

_NAME = re.compile(r"name|attacks?|actions?|traits?|features?|abilit(?:y|ies)|weapons?|moves?")
# In the order of the books. Any other column is left out, as it may be for the GM.
_COLUMNS = {
    "count": r"count|number|no\.?|#|qty|times|attacks|per (?:turn|round)",
    "uses": r"uses?|usage|recharge|limit|frequency",
    "bonus": r"(?:to[ -])?hit|(?:attack |hit )?bonus|atk|attack",
    "distance": r"reach|range|reach ?/ ?range|range ?/ ?reach",
    "damage": r"damage|dmg",
    "type": r"(?:damage )?type",
    "save": r"save|dc|save dc",
    "text": r"effects?|notes?|description|details|text|special|on hit|what it does",
}
_FEWEST_COLUMNS = 3


def feature_lines(header: list[str], rows: list[list[str]]) -> list[str]:
    """One for each row, or none if it is no such table."""
    if len(header) < _FEWEST_COLUMNS:
        return []
    first, *labels = (cell.strip("*_: ").lower() for cell in header)
    kinds = [*map(_kind, labels)]
    is_even = all(len(row) == len(header) for row in rows)
    # Names with only notes beside them may as well be people or loot.
    has_figures = {"bonus", "damage", "uses", "save"} & {*kinds}
    is_rules = has_figures or "effect" in labels or (first != "name" and any(kinds))
    if not (is_even and is_rules and _NAME.fullmatch(first) and all(row[0] for row in rows)):
        return []
    return [_line(name, list(zip(kinds, labels, cells, strict=True))) for name, *cells in rows]


def unread_columns(header: list[str]) -> list[str]:
    labels = [cell.strip("*_: ") for cell in header[1:]]
    kinds = [_kind(label.lower()) for label in labels]
    unread = ("",) if "damage" in kinds else ("", "type")
    return [label for label, kind in zip(labels, kinds, strict=True) if kind in unread]


def _kind(label: str) -> str:
    return next((kind for kind, words in _COLUMNS.items() if re.fullmatch(words, label)), "")


def _line(name: str, cells: list[tuple[str, str, str]]) -> str:
    def part(wanted: str) -> str:
        own = ((label, cell) for kind, label, cell in cells if kind == wanted)
        return ", ".join(_worded(wanted, *one) for one in own if one[1].strip("-–— "))

    title = name.strip("*_.: ") + (f" x{count}" if (count := part("count").strip("x× ")) else "")
    title += f" ({uses})" if (uses := part("uses")) else ""
    damage = f"{part('damage')} {part('type')}".strip() if part("damage") else ""
    parts = part("bonus"), part("distance"), damage, part("save"), part("text")
    return f"- **{title}.** {', '.join(filter(None, parts))}"


def _worded(kind: str, label: str, cell: str) -> str:
    """A bare figure takes its meaning from its column."""
    if kind == "bonus" and re.fullmatch(r"[+-]?\d\d?", cell):
        return f"{int(cell):+} to hit"
    if label in ("reach", "range", "recharge") and re.match(r"\d(?!/[a-z])", cell, re.I):
        return f"{label} {cell}"
    return f"DC {cell}" if kind == "save" and cell[0].isdigit() else cell
