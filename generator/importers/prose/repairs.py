"""Mends what scanning, typing or shorthand has left unreadable. A changed figure gets a note."""

import re

from generator.importers.languages.language import Language
from generator.importers.prose.amounts import DAMAGE_TYPE, read_dice
from generator.importers.prose.bare_dice import with_counts
from generator.importers.prose.split_figures import joined_in_prose, read_as
from generator.messages import Message
from generator.rules.core.dice import DAMAGE_TYPES
from generator.schema.specs.measures import in_feet

# A scanner takes 1 for l or I, 5 for S and 0 for O.
_DIGITS = str.maketrans("lISO", "1150")
_MISREAD = re.compile(
    r"\b(?:[lI][\dO]?d[\dlO]{1,3}|\d{1,2}d(?:[lI][\dO]|\dO)"
    r"|(?:[lIS][\dO]{0,2}|\d{1,2}O)(?= ft\b|/\d))\b(?<![lI]dl)",
    re.ASCII,
)
# A jotting may have too few words to show its language.
_GERMAN_DIE = re.compile(r"(?<=\d)[wW](?=\d)")
_PROFICIENCY = re.compile(r"(?<=\d) ?(?:\+|plus) ?PB\b")
_SUMMED_BONUS = re.compile(r"\+(\d\d?) ?\+ ?(\d\d?)(?= to hit)", re.ASCII)
_LOST_SPACE = re.compile(
    rf"({DAMAGE_TYPE}(?=damage)|damage(?=(?:plus|and|or|if)(?![a-z]))|plus(?=\d)"
    r"|\bone(?=target|creature))",
    re.I,
)
_BROKEN_WORD = re.compile(r"(?<=[A-Za-z][a-z])- (?=([a-z]{2,}))")
_KEY_WORDS = (*DAMAGE_TYPES, "damage", "plus", "melee", "ranged", "weapon", "attack", "target")
_STRAY_SPACE = re.compile(rf"\b(?:{'|'.join(' ?'.join(word) for word in _KEY_WORDS)})\b", re.I)
_MISREAD_BRACKETS = re.compile(r"(?<=\d )[({](\d{1,3}d\d[\d +-]{0,12})[)}]")
_SHORT_TYPES = {
    "b": "bludgeoning", "bludg": "bludgeoning", "p": "piercing", "pierc": "piercing",
    "s": "slashing", "slash": "slashing",
}  # fmt: skip
# The dot of "pierc." goes, unless it also ends the sentence.
_SHORT_TYPE = re.compile(
    r"(?<=[\d)] )((?i:bludg|pierc|slash)\b|[BPS](?:/[BPS]){0,2}(?= d(?:amage|mg)))"
    r"(?:\.(?= [^A-Z]))?"
)
_SLASH_BETWEEN_ROLLS = re.compile(r"(?<=\d\)) ?/ ?(?=\d{1,3} ?\(\d{1,3}d)")
_DICE_AFTER_TYPE = re.compile(
    rf"(?<=\d)( {DAMAGE_TYPE}(?: damage)?) (\(\d{{1,3}}d\d[\d +-]{{0,9}}\))", re.I
)
_AVERAGE_IN_BRACKETS = re.compile(r"\((\d{1,3})\) ?(\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?)(?![\dd])")
# A scanner takes a colon or a comma for another sign, or for a thin letter.
_MISREAD_COLON = re.compile(r"\b(Attack(?: Roll)?|Hit) ?[~!|'\"^=>•·il1](?= [+-]?\d)")
_MISREAD_COMMA = re.compile(r"\bto h[il1]t[~!|'il1jr]?(?= (?:reach|range))")
# A bonus that has lost its sign, has strayed from its bracket, or is given by name.
_LOOSE_BONUS = re.compile(
    r"\b(?P<average>\d{1,3}) ?\((?P<dice>[1-9]\d?d[1-9]\d?)"
    r"(?: (?P<unsigned>\d\d?)\)|\) ?\+ ?(?P<stray>\d\d?)\b(?! ?\()| ?\+ ?[a-z][a-z' ]{2,30}\))",
    re.I | re.ASCII,
)
# The whole roll to hit, as dice rollers show it: "1d20+5 to hit", or "d20+5 (+5 to hit)".
_ATTACK_ROLL = re.compile(
    r"(?:^|(?<=attack: )|(?<=roll: )|(?<=to hit: )|(?=1?d20 ?[+-] ?\d\d?(?: to hit| \([+-])))"
    r"\b1?d20 ?(?P<bonus>[+-] ?\d\d?)\b(?: \((?P<again>[+-]\d\d?(?: to hit[^()]{0,60})?)\))?"
    r"(?(again)|(?= to hit|[,;]| reach| range| \([+-]))",
    re.I,
)
_AVERAGE_LAST = re.compile(r" \((?:avg|average)\.?:? \d{1,3}(?: total)?\)", re.I)
_ABILITY = r"(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b"
_SAVE = r"sav(?:e|ing throw)"
# Such as "Con save 12", "Dex 14 save", "Dex DC 14" or "Dex 14 half".
_SAVE_WITHOUT_DC = re.compile(
    rf"\b(?P<ability>{_ABILITY})(?: {_SAVE}:? (?:vs\.? |of )?(?P<open>\()?(?P<last>[1-3]?\d)"
    rf"(?(open)\))(?![\dd/]| ?\(| ft)| (?:DC ?)?(?P<middle>\d\d?) {_SAVE}"
    r"| (?:DC ?|(?=\d\d? (?:for )?half))(?P<bare>\d\d?)(?=[,;]| (?:for )?half| or |$))",
    re.I,
)


def repaired(text: str, proficiency: int, doubts: list[Message], language: Language) -> str:
    def with_bonus(match: re.Match[str]) -> str:
        bonus = int(match["average"]) - read_dice(match["dice"]).average
        if (stated := match["unsigned"] or match["stray"]) and int(stated) != abs(bonus):
            return match[0]
        return read_as(match[0], f"{match['average']} ({match['dice']}{bonus:+})", doubts)

    text = _GERMAN_DIE.sub("d", with_counts(_AVERAGE_LAST.sub("", text)))
    text = in_feet(language.with_english_figures(text))
    if "d20" in text:
        text = _ATTACK_ROLL.sub(lambda roll: roll["again"] or roll["bonus"].replace(" ", ""), text)
    text = _AVERAGE_IN_BRACKETS.sub(r"\1 (\2)", _respelt(text, language))
    text = _MISREAD.sub(lambda match: read_as(match[0], match[0].translate(_DIGITS), doubts), text)
    text = joined_in_prose(text, doubts)
    text = _PROFICIENCY.sub(lambda match: read_as(match[0], f"+{proficiency}", doubts), text)
    text = _SAVE_WITHOUT_DC.sub(
        lambda m: f"DC {m['last'] or m['middle'] or m['bare']} {m['ability']} save", text
    )
    text = _SUMMED_BONUS.sub(lambda match: f"+{int(match[1]) + int(match[2])}", text)
    return _LOOSE_BONUS.sub(with_bonus, _DICE_AFTER_TYPE.sub(r" \2\1", text))


def _respelt(text: str, language: Language) -> str:
    """Mends words and punctuation, which changes no figure."""

    def in_full(match: re.Match[str]) -> str:
        return " or ".join(_SHORT_TYPES[short] for short in match[1].lower().split("/"))

    def rejoined(hyphen: re.Match[str]) -> str:
        return hyphen[0] if language.gloss(hyphen[1]).english in ("and", "or", "to") else ""

    text = _BROKEN_WORD.sub(rejoined, _LOST_SPACE.sub(r"\1 ", text))
    text = _STRAY_SPACE.sub(lambda match: match[0].replace(" ", ""), text)
    text = _SLASH_BETWEEN_ROLLS.sub(" or ", _MISREAD_BRACKETS.sub(r"(\1)", text))
    text = _MISREAD_COMMA.sub("to hit,", _MISREAD_COLON.sub(r"\1:", text))
    return _SHORT_TYPE.sub(in_full, text)
