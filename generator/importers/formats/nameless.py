"""Tells whether a jotted line of figures with no name belongs to the line above it."""

import re
from enum import Enum, auto

from generator.bestiary.bestiary import DEFAULT_BESTIARY
from generator.importers.formats.page import Line
from generator.importers.formats.wrapping import ends_open
from generator.importers.languages.language import ENGLISH, Language, english_name
from generator.importers.prose.repairs import repaired
from generator.importers.prose.shared_traits import shared_wording
from generator.importers.prose.shorthand import reads_as_attack, reads_as_save
from generator.schema.specs.measures import in_feet

_LONGEST = 300
_ABILITY = r"(?:str|dex|con|int|wis|cha)[a-z]*"
_FORM = r"(?:cone|line|cube|sphere|radius|square|cylinder|emanation|burst)\b"
_SHAPE = re.compile(
    rf"\d+[ -]?(?:ft\.?|feet|foot|')?[ -]?(?:long )?{_FORM}|\b{_FORM}(?: of)? \d", re.I
)
_DC = re.compile(r"\bDC ?\d", re.I)
# A roll's result, as in "1. Fire Ray" or "3-4: it flees", is no figure of an action.
_OPENS = re.compile(
    rf"(?!\d\d?(?: ?- ?\d\d?)?[.:)] )(?:[\d+]|DC ?\d|{_FORM}(?: of)? \d|{_ABILITY} (?:save|DC))",
    re.I,
)
# Such as "2 attacks" or "3/day", where a wrapped attack would go on with a distance or dice.
_COUNTS = re.compile(r"\d+ ?(?:/ ?day|x\b| (?!f(?:ee|oo)t|met|square|damage)[a-z]{3})", re.I)
_NAMES_AN_ACTION = re.compile(
    r"\((?:recharge|\d ?/)|\b(?:breath|bite|claws?|slam|tail|gore|sting|beak|talons?|hooves|ram)\b"
)


class Kind(Enum):
    """Each value serves as a name."""

    AREA = "Area"
    ATTACK = "Attack"
    SAVE = "Effect"


class Standing(Enum):
    JOINED = auto()
    APART = auto()
    UNSURE = auto()


def nameless_action(line: Line, language: Language = ENGLISH) -> Kind | None:
    """What it would be, if it stood alone."""
    if line.heading or line.bold_lead:
        return None
    if not _OPENS.match(language.gloss(line.text[:40]).english):
        return None
    return _kind(line.text, language)


def standing(line: Line, above: Line, name: str, text: str, language: Language) -> Standing:
    """`above` ends the passage that has this `name` and, so far, this `text`."""
    kind = nameless_action(line, language)
    if ends_open(above.text) or not (kind or _COUNTS.match(line.text)):
        return Standing.JOINED
    title, earlier = english_name(name), _kind(text, language)
    is_trait = title.startswith(("multiattack", "extra attack")) or shared_wording(title)
    if kind is None:
        is_whole = earlier or (is_trait and not text)
        return Standing.UNSURE if is_whole and not line.text.endswith(".") else Standing.JOINED
    if is_trait:
        return Standing.APART
    if earlier is Kind.ATTACK:
        # A save with no area is often what a hit brings.
        return Standing.UNSURE if kind is Kind.SAVE else Standing.APART
    if earlier:
        # One line may have the area, and the other its save.
        has_both = all(_DC.search(_english(one, language)) for one in (text, line.text))
        return Standing.APART if has_both or kind in (earlier, Kind.ATTACK) else Standing.JOINED
    is_action = _NAMES_AN_ACTION.search(title) or DEFAULT_BESTIARY.weapon(title)
    return Standing.JOINED if is_action else Standing.UNSURE


def _kind(text: str, language: Language) -> Kind | None:
    if reads_as_attack(text, language):
        return Kind.ATTACK
    english = _english(text, language)
    if _SHAPE.match(english) or (_SHAPE.search(english) and _DC.search(english)):
        return Kind.AREA
    return Kind.SAVE if reads_as_save(text, language) else None


def _english(text: str, language: Language) -> str:
    return in_feet(language.gloss(repaired(text[:_LONGEST], 0, [], language)).english)
