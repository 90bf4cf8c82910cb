"""The attacks of a tracker, which has a column for each part of one."""

import re
from collections import defaultdict
from collections.abc import Mapping

from generator.importers.source.draft import FeatureText
from generator.importers.source.loose import Loose

_PARTS = {
    "to_hit": r"tohit(?:bonus)?|^atk$|hit(?:bonus|mod)?|(?<=[k\d])(?:bonus|mod(?:ifier)?|roll)",
    "damage_type": r"(?:damage|dmg)type|(?<=[k\d])type",
    "damage": r"(?:damage|dmg)(?:dice|roll)?",
    "reach": r"reach",
    "range": r"range|reachrange|rangereach",
    "effect": r"onhit|(?<=[k\d])(?:effect|notes)",
    "name": r"(?<=[kn\d])(?:name)?",
}
_HEADING = re.compile(
    r"(?P<which>melee|ranged|primary|secondary|second)?(?:attack|atk(?!$)|weapon)?(?P<first>\d)?"
    rf"(?:{'|'.join(f'(?P<{part}>{spellings})' for part, spellings in _PARTS.items())})"
    r"(?P<last>\d)?"
)
_COUNT = re.compile(r"multiattack|(?:numberof|no|noof|num)attacks|attacksper(?:round|turn)")
_NUMBER = re.compile(r"[+-]?\d\d?")
COUNT_KEY = "attack count"


def column_keys(folded_headings: Mapping[int, str]) -> dict[int, str]:
    """Such as "attack 2 damage". A column with no number belongs to the attack on its left."""
    keys: dict[int, str] = {}
    which = "1"
    for column, heading in folded_headings.items():
        if _COUNT.fullmatch(heading):
            keys[column] = COUNT_KEY
        elif found := _HEADING.fullmatch(heading):
            part = next(part for part in _PARTS if found[part] is not None)
            which = found["which"] or found["first"] or found["last"] or which
            while f"attack {which} {part}" in keys.values():
                which += "+"
            keys[column] = f"attack {which} {part}"
    return keys


def passages(cells: Loose, count: str) -> list[FeatureText]:
    attacks: dict[str, dict[str, str]] = defaultdict(lambda: defaultdict(str))
    for key, cell in cells.pairs():
        if (column := re.fullmatch(r"attack (\S+) (\w+)", key)) and cell:
            attacks[column[1]][column[2]] = cell.text
    found = [_attack(which, parts) for which, parts in attacks.items()]
    if count and count != "1":
        text = f"It makes {count} attacks." if count.isdecimal() else count
        found.append(FeatureText("actions", "Multiattack", text))
    return found


def _attack(which: str, parts: dict[str, str]) -> FeatureText:
    name, bonus = parts["name"], parts["to_hit"]
    if bonus[:1].isalpha() and not name:
        name, bonus = bonus, ""
    elif _NUMBER.fullmatch(name) and not bonus:
        name, bonus = "", name
    # One cell may hold it all, as in "Bite +4 (1d4+2)".
    name, *jotted = re.split(r"[.:,]? (?=\(?[+-]\d|\(?\d*[dDwW]\d)|[.:] ", name, maxsplit=1)
    if bonus and jotted and _NUMBER.fullmatch(jotted[0]):
        name, jotted = parts["name"], []
    is_far = "/" in parts["range"] or (Loose(parts["range"].split(" ")[0]).number or 0) > 15
    words = [
        which if which in ("melee", "ranged") else "",
        f"{int(bonus):+} to hit" if _NUMBER.fullmatch(bonus) else bonus,
        *jotted,
        parts["reach"] and f"reach {parts['reach']}",
        _distance(parts["range"], "range" if is_far or parts["reach"] else "reach"),
        _damage(parts["damage"], parts["damage_type"]),
    ]
    text = ". ".join(filter(None, [", ".join(filter(None, words)), parts["effect"]]))
    return FeatureText("actions", name or "Attack", text)


def _distance(cell: str, label: str) -> str:
    return f"{label} {cell}" if cell[:1].isdigit() else cell


def _damage(dice: str, kind: str) -> str:
    return f"{dice} {kind or 'damage' * dice.isdecimal()}".strip()
