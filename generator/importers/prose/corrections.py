"""Takes the new figure where a text corrects one, as in "HP 22 -> 30" or "HP 22 (now 30)"."""

import re

from generator.importers.prose.amounts import DAMAGE_TYPE
from generator.importers.prose.markup import POINTER, plain
from generator.importers.source.draft import SourceEntry
from generator.rules.core.abilities import SIZES

_MOST_IN_A_LINE = 12
_LONGEST_LINE = 2000
_KINDS = {
    "dice": r"\d{0,3}[dwW]\d{1,3}(?: ?[+−-] ?\d{1,3}(?![\dd]))?",
    "bonus": r"[+−-]\d\d?",
    "span": r"\d{1,3}[-–]\d{1,3}",
    "number": r"\d{1,4}(?:[/,.]\d{1,4})?|[½¼⅛]",
    "size": "|".join(SIZES),
}
_UNIT = rf" ?(?:ft\b\.?|feet\b|m\b|to hit\b|hp\b|{DAMAGE_TYPE}\b(?: damage)?)"
_LABEL = r"(?:AC|HP|DC|CR|speed|reach|range|recharge)"


def _figure(side: str) -> str:
    kinds = "|".join(f"(?P<{side}_{kind}>{pattern})" for kind, pattern in _KINDS.items())
    return (
        rf"(?P<{side}>(?>{kinds}))(?!\d)(?P<{side}_marks>[*_]{{0,3}})"
        rf"(?P<{side}_remark> ?\([^()\n]{{1,60}}\))?(?P<{side}_unit>{_UNIT})?"
    )


_NOW = r"(?:now|jetzt|maintenant|ahora|(?:bumped|buffed|nerfed|upped|changed) (?:it )?(?:up )?to)"
# Only a time or a cause may follow, since "(now 17 with a shield)" holds only at times.
_SINCE = r"(?:,? (?:after|since|as of|because|post|at level|nach|après|tras)\b[^()\[\]\n]{0,60})?"
_SAVE = r"(?:(?:str|dex|con|int|wis|cha)[a-z]*(?: sav(?:e|ing throw))?|save) ?"
# As in "(leather, now 14)", but not "(if enraged, now 14)".
_KEPT = r"(?:(?!\b(?:if|when|while|with|in|once)\b)[^()\d;]){1,40}?"
_CORRECTION = re.compile(
    rf"(?<![\w/+–−-])(?P<was>(?<![(\[])(?:was|used to be) )?{_figure('old')}"
    rf"(?P<closed>[*_]{{0,3}}) {{0,3}}"
    rf"(?:{POINTER}|(?P<save>{_SAVE})?(?P<worded>(?P<bracket>[(\[])"
    rf"(?:was [^(),;]{{1,20}}[,;] |(?P<kept>{_KEPT})[,;] )?|, |(?(was)(?:; |but )?|(?!)))"
    rf"(?={_NOW}))"
    rf" {{0,3}}(?P<opened>[*_]{{0,3}})(?:{_NOW}:? )?(?:(?P<label>{_LABEL}):? )?{_figure('new')}"
    rf"(?(worded){_SINCE}(?(bracket)[)\]]|(?=[,;.]|$))|(?: now\b| \(now\))?)",
    re.I,
)
# The arrow then says what follows from a roll, as in "on a 6 -> 2 targets".
_CONDITION = re.compile(r"\b(?:on an?|roll(?:s|ed)?(?: an?| of)?|below|under|at|by) $", re.I)
_DICE = re.compile(r"\d[dwW]\d")


def with_corrections(text: str) -> tuple[str, list[SourceEntry]]:
    if not re.search(rf"{POINTER}|{_NOW}", text, re.I):
        return text, []
    lines, told = text.split("\n"), []
    for at, line in enumerate(lines):
        for _ in range(_MOST_IN_A_LINE if len(line) < _LONGEST_LINE else 0):
            if not (found := next(filter(_is_correction, _CORRECTION.finditer(line)), None)):
                break
            told.append(SourceEntry(plain(found[0]), at + 1, aside="corrected"))
            lines[at] = line = line[: found.start()] + _corrected(found) + line[found.end() :]
    return "\n".join(lines), told


def _is_correction(found: re.Match[str]) -> bool:
    """Both figures are of one kind, which in "DC 13 -> 2d6 fire" they are not."""
    before = found.string[: found.start()].lower()
    old, new = (next(k for k in _KINDS if found[f"{side}_{k}"]) for side in ("old", "new"))
    if _CONDITION.search(before) or (found["label"] or "").lower() not in before[-30:]:
        return False
    if re.search(r"\b(?:hp|hit points)\W*$", before):
        # Fewer hit points "now" may be a wound.
        figures = found["old"], found["new"]
        is_fewer = all(map(str.isdecimal, figures)) and int(figures[1]) < int(figures[0])
        return new != "bonus" and not (found["worded"] and is_fewer and not found["was"])
    old, new = (
        "dice" if _DICE.search(found[f"{side}_remark"] or "") else kind
        for side, kind in (("old", old), ("new", new))
    )
    is_outcome = found["new_unit"] and re.search(r"\b(?:dc|save) $", before)
    return old == new and not is_outcome and (found["old_unit"] or "").strip().lower() != "hp"


def _corrected(found: re.Match[str]) -> str:
    """Words in the old figure's brackets still hold, but its dice or its modifier do not."""
    old_remark = found["old_remark"] or (f" ({found['kept']})" if found["kept"] else "")
    remark = found["new_remark"] or ("" if re.search(r"\d", old_remark) else old_remark)
    unit = found["new_unit"] or found["old_unit"] or f" {found['save'] or ''}".rstrip()
    closed, opened = found["old_marks"] + found["closed"], found["opened"]
    marks = "" if closed == opened else closed + opened
    return marks + found["new"] + found["new_marks"] + remark.replace(" (now)", "") + unit
