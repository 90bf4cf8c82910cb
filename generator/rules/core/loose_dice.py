"""Tells by the words around them whether dice with no mark are damage: "or 2d4+2 if prone"."""

import re
from typing import Literal

from generator.rules.core.dice import DAMAGE_TYPES

# What is "dealt" says so itself. What is "likely" is damage if it follows a hit or a failed save.
Verdict = Literal["dealt", "likely", "unclear", "other"]
_AROUND = 60
_DICE = re.compile(r"(?<![\w{])\d{0,4}[dw]\d{1,4}(?: ?[+-] ?\d{1,4}(?![\dd]))?(?!\w)\)?", re.I)
_MARK = re.compile(r"\{(?:damage|dice) [^{}]*\}", re.I)
_CALLED_DAMAGE = re.compile(r"[^.{}]{0,25} damage")
_OTHER_BEFORE = re.compile(
    r"\b(?:(?:regain|heal|gain|restore|lose|summon|subtract)(?:s|ed)?\b"
    r"(?:(?!\b(?:and|but|takes?|deals?)\b)[^.;:])*"
    r"|(?:reduc|fall|drop|lower|cut|decreas|shrink)\w*\b[^.;]* by"
    r"|(?:roll(?:s|ing)?|recharges?|lasts?|minus)(?: an?)?:?|on an?|-) ?\(?$",
    re.I,
)
_OTHER_AFTER = re.compile(
    r" ?[×x*] ?(?:\d|\{ft)|[ -](?:(?:more|extra|additional|of its) )?"
    r"(?:temp\w*|hit points?(?! of)|hp(?! of)|healing|rounds?|rds?|turns?|min(?:ute)?s?|hours?"
    r"|days?|weeks?|months?|years?|feet|foot|ft|m|squares?|levels?|charges?|times|gp|exhaustion|penalty"
    r"|(?:points? of )?(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?"
    r"|wis(?:dom)?|cha(?:risma)?)"
    r"|runden?|minuten|stunden?|tagen?|tage|tours?|heures?|jours?|asaltos?|turnos?|minutos?|horas?"
    r"|(?:bonus )?(?:to|on|from) (?:(?!damage)[\w']+ ){0,3}"
    r"(?:attack rolls?|saves?|saving|checks?|ac|speed|initiative)|to (?:hit|attacks))\b"
    # A fall or a push is as long for a unit as for one creature.
    r"| \w+ (?:per \{ft|for every \d+ dry)",
    re.I,
)
_DEALS = re.compile(
    r"\b(?:extra|additional|another|takes?|taking|deals?|dealing|does|suffers?|inflicts?|hits? for"
    r"|damage(?: \w+s (?:to|by)| is| becomes| of|:)?) \+?(?:\d+ )?\(?$",
    re.I,
)
_ADDS = re.compile(r"(?:\bplus |\+ ?)(?:\d+ )?\(?$", re.I)
_MEASURES = re.compile(r"\b(?:for|in|after|within|by|of|every|up to) \(?$", re.I)
_NO_NOUN = re.compile(
    r" ?(?:$|[.,;:()/+—])| (?:if|when|whenever|while|unless|until|against|vs|versus|on|with|in|at"
    r"|to|from|after|per|each|every|once|and|or|plus|instead|more|extra|ongoing|versatile|charging"
    r"|underwater|(?:two|2)[ -]hand\w*)\b",
    re.I,
)
_TYPE = re.compile(rf" (?:{'|'.join(DAMAGE_TYPES)}|damage|dmg)\b", re.I)
_PLURAL = re.compile(r" \w+[^\Ws]s\b")


def verdict_on(text: str, start: int, end: int, knows_nouns: bool = True) -> Verdict:
    """With `knows_nouns`, the word in "plus 1d6 bleed" is taken for a type of damage."""
    before, after = text[max(0, start - _AROUND) : start], text[end : end + _AROUND]
    if _OTHER_AFTER.match(after) or _OTHER_BEFORE.search(before.removesuffix(" - ")):
        return "other"
    if _TYPE.match(after):
        return "dealt"
    deals, is_bare = _DEALS.search(before), _NO_NOUN.match(after)
    if not is_bare and _PLURAL.match(after):
        return "unclear" if deals else "other"
    if deals and (is_bare or knows_nouns):
        return "dealt"
    if _ADDS.search(before) and knows_nouns:
        return "likely"
    return "likely" if is_bare and not _MEASURES.search(before) else "unclear"


def has_unmarked_damage(text: str) -> bool:
    """Whether any dice outside a mark may be damage."""
    text = _MARK.sub("{}", text)
    for dice in _DICE.finditer(text):
        verdict = verdict_on(text, *dice.span())
        if dice[0][0].isdigit() and _CALLED_DAMAGE.match(text, dice.end()):
            return True
        if verdict == "dealt" or (verdict != "other" and dice[0][0].isdigit()):
            return True
    return False
