"""Gives a die with no count, such as "d4" or "W6", its 1, so that all else need know one form."""

import re

from generator.importers.prose.amounts import DAMAGE_TYPE

_CAPITAL = re.compile(r"(?<=\d)D(?=(?:4|6|8|10|12|20)\b)")
_DIE = re.compile(r"(?<![\w/#])[dDwW](4|6|8|10|12|20)\b(?!\.\w)")
_AS_DAMAGE = re.compile(rf"\)? (?:{DAMAGE_TYPE}|damage|dmg)\b", re.I)
_WITH_BONUS = re.compile(r" ?[+-] ?\d")
# Without these, "D4" may be a room.
_IN_RULE = re.compile(r"(?<![\w)])[+-]\d|\b(?:DC|SG|DD|CD) ?\d|\bsave\b")
# As in "roll a d6", or "2 d6", whose count has come loose.
_COUNTED = re.compile(
    r"(?:\b(?:an?|the|one|two|each|its|ein\w{0,2}|une?)"
    r"|(?<![\w+/-])(?<![+-] )(?<!reach )(?<!range )(?<!DC )\d\d?) $",
    re.I,
)


def with_counts(text: str) -> str:
    return "\n".join(map(_with_counts, _CAPITAL.sub("d", text).split("\n")))


def _with_counts(line: str) -> str:
    is_rule = bool(_IN_RULE.search(line))

    def counted(die: re.Match[str]) -> str:
        is_roll = die[1] != "20" and (is_rule or _WITH_BONUS.match(line, die.end()))
        is_counted = _COUNTED.search(line, max(0, die.start() - 8), die.start())
        if is_counted or not (is_roll or _AS_DAMAGE.match(line, die.end())):
            return die[0]
        return f"1d{die[1]}"

    return _DIE.sub(counted, line)
