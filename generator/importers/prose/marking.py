"""Puts the marks {ft 30}, {dc 13} and {damage 2d6} into prose."""

import re

from generator.importers.languages.glossary import Gloss
from generator.importers.prose.amounts import Amount, damage_amounts, untyped_rolls
from generator.importers.prose.owner import Owner
from generator.rules.core.loose_dice import verdict_on

FEET = r"(?: ?-? ?(?:feet|foot|ft)\b|'(?!\w))"
_FIGURE = r"\d{1,3}(?:,\d{3})|\d{1,5}"
_DISTANCE = re.compile(
    rf"(?<![\d/.,])(?<!\dd)(?:(?P<first>\d{{1,4}})-?(?P<joint> (?:to|by) |-by-))?"
    rf"(?P<normal>{_FIGURE})(?:(?:{FEET}\.?)? ?/ ?(?P<long>{_FIGURE}))?{FEET}"
    r"(?:(?<=ft) ?\.(?! (?-i:[A-ZÀ-Ü])| \{dc |$))?(?P<hyphen>-(?=[a-z]))?",
    re.I | re.ASCII,
)
_DC = re.compile(
    r"(?<!spell save )\bDC:? ?(\d{1,2})(?!\d| ?\+| plus\b"
    r"| (?:int|wis|cha|con)[a-z]{0,9} (?:\([a-z ]{1,20}\) )?check)",
    re.I | re.ASCII,
)
_BEFORE_DC = re.compile(r"(?:[^\W\d]+ )+?(?=[A-Z]{2}\b)")
_LOOK_BACK = 60
_SUFFERER = re.compile(
    r"(?:^|[.,;:] |\b(?:and|or|but|if|then|when|otherwise) )(?:the (?:[\w-]+ )??)?(\w+) "
    r"(?:also |then |instead )?(?:takes|suffers) $",
    re.I,
)
_LONGEST_OPENING = 400
_SOMEONE_ELSE = re.compile(r"(?:creature|target|attacker|enemy|foe|victim|humanoid)\b|DC", re.I)
_OTHERS = re.compile(
    r"creature|target|attacker|enem|\bfoe|victim|any(?:one|thing)|\bdeal|extra|additional|\bhit:",
    re.I,
)
_BEFORE_FLAT_DAMAGE = re.compile(r"\b(?:takes?|taking|plus|or|extra|failure:) $", re.I)
_THRESHOLD = re.compile(r" or (?:more|less|fewer)| (?:in|on) a single", re.I)
_ADDED_TO_ATTACK = re.compile(r"extra|additional|\bto hit\b|attacks? (?:deal|do)|\+ \d+d", re.I)
_MELEE_ONLY = re.compile(r"\bmelee\b|moves? at least|straight toward|\bdives?\b", re.I)
# Where it begins and ends in the English, and what stands there instead.
_Mark = tuple[int, int, str]


def mark_distances(text: str) -> str:
    def mark(match: re.Match[str]) -> str:
        figures = "/".join(filter(None, match.group("normal", "long"))).replace(",", "")
        first = f"{{ft {match['first']}}} {match['joint'].strip(' -')} " if match["first"] else ""
        return f"{first}{{ft {figures}}}{' ' if match['hyphen'] else ''}"

    return _DISTANCE.sub(mark, text)


def mark_effect(text: str, owner: Owner, carrier: str = "") -> str:
    """For what follows a hit or a failed save, where all damage is taken to be the target's."""
    gloss = owner.gloss(text)
    return _marked(gloss, _damage_marks(gloss.english, owner, carrier, is_effect=True))


def mark_feature(text: str, owner: Owner) -> str:
    gloss = owner.gloss(text)
    english = gloss.english
    if not _OTHERS.search(english):
        return _marked(gloss, [])
    if not _ADDED_TO_ATTACK.search(english):
        return _marked(gloss, _damage_marks(english, owner, "area"))
    is_melee = _MELEE_ONLY.search(english) and "ranged" not in english.lower()
    return _marked(gloss, _damage_marks(english, owner, "melee" if is_melee else ""))


def is_own_damage(text: str, amount: Amount, owner: Owner) -> bool:
    """Such as the mummy's in "The mummy takes 5 (1d10) fire damage"."""
    sufferer = _SUFFERER.search(text[max(0, amount.start - _LOOK_BACK) : amount.start])
    if sufferer is None:
        return False
    if sufferer[1].lower() == "it":
        opening = text[: min(amount.start, _LONGEST_OPENING)]
        return opening.startswith(("The ", "It ", "For ")) and not _SOMEONE_ELSE.search(opening)
    return sufferer[1].lower() in set(owner.words) - {"creature", "target"}


def _damage_marks(text: str, owner: Owner, carrier: str, is_effect: bool = False) -> list[_Mark]:
    found = []
    sure = ("dealt", "likely") if is_effect else ("dealt",)
    untyped = (
        roll
        for roll in untyped_rolls(text)
        if verdict_on(text, roll.start, roll.end, owner.language.is_english) in sure
    )
    for amount in (*damage_amounts(text), *untyped):
        if amount.is_flat and not (is_effect and _is_dealt(text, amount)):
            continue
        if not is_own_damage(text, amount, owner):
            marks = (f"{{damage {f'{roll} {carrier}'.strip()}}}" for roll in amount.rolls)
            space = " " if text[amount.figure_end : amount.figure_end + 1].isalpha() else ""
            found.append((amount.start, amount.figure_end, " + ".join(marks) + space))
    return found


def _marked(gloss: Gloss, damage: list[_Mark]) -> str:
    dcs = [_dc_mark(dc, gloss) for dc in _DC.finditer(gloss.english)]
    pieces, done = [], 0
    for start, end, mark in sorted([*damage, *dcs]):
        if start >= done:
            pieces += [gloss.typed(done, start), mark]
            done = end
    return mark_distances("".join(pieces) + gloss.typed(done))


def _dc_mark(dc: re.Match[str], gloss: Gloss) -> _Mark:
    """The words "gegen SG" are one term in the glossary, but the mark prints only "SG"."""
    lead = _BEFORE_DC.match(gloss.typed(dc.start(), dc.end()))
    return dc.start(), dc.end(), f"{lead[0] if lead else ''}{{dc {dc[1]}}}"


def _is_dealt(text: str, amount: Amount) -> bool:
    before = text[max(0, amount.start - _LOOK_BACK) : amount.start]
    return bool(
        amount.types
        and _BEFORE_FLAT_DAMAGE.search(before)
        and not _THRESHOLD.match(text, amount.end)
    )
