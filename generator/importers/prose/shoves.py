"""Tells how far a hit moves its target from how far an attack reaches."""

import re

from generator.importers.prose.marking import FEET

_FAR = rf"(?:up to )?\d{{1,3}}{FEET}(?! ?/)"
_WHO = r"(?:(?:the |a )?(?:target|creature|victim|foe|enemy) (?:is |gets )?)"
_MOVED = r"(?:push|pull|shov|knock|drag|slid)[a-z]*"
_THROWN = r"(?:thrown|throws|hurled|flung|tossed)"
_WHOM = r"(?: (?:the target|target|it|them))?"
_WAY = r"(?:(?:straight )?back(?:wards?)?|knock-?back|push|pull|closer|(?:up )?in(?:to)? the air)"
SHOVE = re.compile(
    rf"\b(?:(?:{_WHO}?{_MOVED}|{_WHO}{_THROWN}){_WHOM}(?: back| away)? {_FAR}"
    rf"(?:\.? (?:{_WAY}|away))?"
    rf"|(?:(?:it )?is )?{_THROWN}{_WHOM} (?:(?:back|away) {_FAR}|{_FAR}\.? (?:{_WAY}|away))"
    rf"|(?<!reach )(?<!range ){_FAR}\.? {_WAY}(?! (?:up to )?\d))(?![a-z])",
    re.I,
)
_CONDITION = re.compile(r"(?<=[,;.] )[^,;.]*\b(?:DC|sav(?:e|ing)|if)\b[^,;.]*$", re.I)


def without_shove(aim: str) -> tuple[str, str]:
    """The words before a hit's damage, less any that move the target, and those."""
    if not (shove := SHOVE.search(aim)):
        return aim, ""
    start = (_CONDITION.search(aim, 0, shove.start()) or shove).start()
    return aim[:start] + aim[shove.end() :].replace(" and takes", ""), aim[start : shove.end()]
