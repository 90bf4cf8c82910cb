"""Reads how a creature casts spells, from the words above its spell list."""

import re
from collections.abc import Iterator, Mapping

from generator.importers.languages.language import Language, english_name
from generator.importers.source.draft import Data

_ABILITY = re.compile(
    r"spell ?casting(?: ability)?(?: is|:) (int|wis|cha|con)|(int|wis|cha|con)[a-z]* as "
    r"(?:the|its|his|her|their) (?:innate )?spell ?casting",
    re.I,
)
_BARE_ABILITY = re.compile(
    r"\b(int|wis|cha)(?:elligence|dom|risma)?\b(?! (?:sav(?:e|ing)\b(?! DC)|check))", re.I
)
_LIST = re.compile(r"\bcantrips?\b|\bat[ -]will\b|\d ?/ ?day|\bslots?\b", re.I)
_ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth",
    "eighteenth", "nineteenth", "twentieth",
)  # fmt: skip
_CASTER = (
    r"(?:(?:spell[ -]?)?caster|wizard|sorcere(?:r|ss)|warlock|cleric|druid|bard|paladin|ranger"
    r"|artificer|mage|witch|priest(?:ess)?|shaman|necromancer)"
)
_WORD_FOR_LEVEL = r"(?:level|lvl?\.?)"
# "Mage" also begins the names of spells.
_OF_CASTER = rf" (?:(?!spells?\b)[a-z]+[ -])?{_CASTER}\b(?! (?:armou?r|hand|bolt)|')"
_LEVEL = re.compile(
    rf"\b(\d\d?|{'|'.join(_ORDINALS)})(?:st|nd|rd|th)?[ -]{_WORD_FOR_LEVEL}{_OF_CASTER}"
    rf"|\b{_WORD_FOR_LEVEL}[ -]?(\d\d?){_OF_CASTER}"
    rf"|\b(?:{_CASTER}|(?:spell ?)?casting),? \(?(?:of )?{_WORD_FOR_LEVEL}(?: is| of|:)? ?(\d\d?)"
    r"(?!\d|(?:st|nd|rd|th)? ?(?::|\(\d|spell))"
    rf"|\b{_CASTER},? \(?(?:of )?(\d\d?)(?:st|nd|rd|th)[ -]level(?! ?(?::|\(\d|spell))"
    rf"|(?-i:\bCL):? ?(\d\d?)|^{_WORD_FOR_LEVEL} ?(\d\d?)[,;.]",
    re.I,
)
_SLOTS = re.compile(r"\(\d slots?\)", re.I)


def read_casting(traits: Mapping[str, str], language: Language) -> Data:
    """Its ability and its level, if given. Of two lists, the one with a level counts."""
    found = map(_casting, _lists(traits, language))
    return max(found, key=lambda one: ("level" in one, len(one)), default={})


def lacks_level(traits: Mapping[str, str], language: Language) -> bool:
    """A list with slots has a caster's level behind it, by which its cantrips grow."""
    needs = any(_SLOTS.search(t) and "cantrip" in t.lower() for t in _lists(traits, language))
    return needs and "level" not in read_casting(traits, language)


def _lists(traits: Mapping[str, str], language: Language) -> Iterator[str]:
    lists = (text for name, text in traits.items() if "spellcasting" in english_name(name))
    return (language.gloss(typed).english for typed in lists)


def _casting(text: str) -> Data:
    found: Data = {}
    if ability := _ABILITY.search(text) or _BARE_ABILITY.search(_LIST.split(text)[0]):
        found["ability"] = ability[ability.lastindex or 0].lower()
    if stated := _LEVEL.search(text):
        typed = stated[stated.lastindex or 0].lower()
        level = int(typed) if typed.isdecimal() else _ORDINALS.index(typed.casefold()) + 1
        found |= {"level": level} if 1 <= level <= len(_ORDINALS) else {}
    return found
