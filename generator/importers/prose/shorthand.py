"""Puts an attack that is jotted down, with its parts in any order, into the order of the books."""

import re
from collections.abc import Iterator

from generator.importers.languages.language import ENGLISH, Language
from generator.importers.prose.amounts import amount_at
from generator.importers.prose.attacks import opens_attack
from generator.importers.prose.hits import riders
from generator.importers.prose.marking import FEET
from generator.importers.prose.repairs import repaired
from generator.importers.prose.shoves import SHOVE

_LONGEST = 300
_GAP = re.compile(
    r"(?:[ ,;:.|–—]|/(?=thrown|range)|-(?= )|\((?!\d+d)|\)|\b(?:or|for|deals?|dealing)\b)*", re.I
)
_SIGNED = r"[+-] ?\d\d?(?![\d/]|d\d)"
_TO_HIT = re.compile(rf"{_SIGNED} ?(?:to[ -]?hit|to attack|hit\b(?!:)|atk\b|attack\b)", re.I)
# As in "1d6 slashing, +5", where no other bonus comes first.
_LAST_BONUS = re.compile(r"(?<=[,;] )\+\d\d?(?=[,;)]|\.?$)")
_LIMITS = rf"\d{{1,4}}(?:{FEET}\.?)?(?: ?/ ?\d{{1,4}}(?:{FEET}\.?)?)?"
_PARTS = {
    "bonus": rf"{_TO_HIT.pattern}|(?:(?:to[ -]hit|attack bonus|atk|hit)[: ]*)?{_SIGNED}(?! to\b)",
    "distance": rf"(?:reach|range|thrown)(?: of)?[: ]*(?:\((?:range )?)?{_LIMITS}"
    r"|thrown(?=[,.;)]|$| \(?range)"
    rf"|(?=\d+(?:{FEET}| ?/ ?\d)){_LIMITS}(?: (?:reach|range)\b(?!:? \d))?",
    "label": r"(?:melee|ranged|weapon|spell|attack(?: roll)?)\b",
    "target": r"(?:one|1|single) (?:target|creature)\b(?=[,.;]|$)",
    "lead_in": r"(?:on (?:a )?hit|hit|damage|dmg)\b",
}
_BONUS_OF_SORTS = re.compile(r"[+-] ?[\dlIS]|: ?\d|\d ?(?:bonus )?(?:to|hit)")
_DICE = re.compile(r"\d[dw]\d", re.I)
_OPENS_SAVE = re.compile(
    r"\(?(?:\d|DC ?\d|(?:cone|line|cube|sphere|radius)\b|[a-z]+ sav(?:e|ing throw)\b"
    r"|(?:(?:all|each|every\w*|creatures?|enemies) ){1,2}(?:with)?in \d[^.,]{0,12},)",
    re.I,
)
_PART = re.compile("|".join(f"(?P<{name}>{part})" for name, part in _PARTS.items()), re.I)


def reads_as_attack(text: str, language: Language = ENGLISH) -> bool:
    """For a text as its source has it."""
    if not _BONUS_OF_SORTS.search(text, 0, _LONGEST):
        return False
    opening = in_usual_order(repaired(text[:_LONGEST], 0, [], language), language)
    return opens_attack(language.gloss(opening).english)


def reads_as_save(text: str, language: Language = ENGLISH) -> bool:
    """Whether it opens with an area or a save, and has a DC and dice, as no sentence does."""
    if not _DICE.search(text, 0, _LONGEST):
        return False
    english = language.gloss(repaired(text[:_LONGEST], 0, [], language)).english
    return bool(_OPENS_SAVE.match(english) and re.search(r"\bDC ?\d", english, re.I))


def in_usual_order(text: str, language: Language) -> str:
    """Any other text stays as it is."""
    gloss = language.gloss(text[:_LONGEST])
    english = gloss.english
    parts = list(parts_of(english))
    kinds = [kind for kind, _, _ in parts]
    if kinds.count("bonus") != 1 or "damage" not in kinds:
        return text
    damage_at = kinds.index("damage")
    is_usual = opens_attack(english) and not {"bonus", "distance"} & set(kinds[damage_at:])
    # With a "Hit:" further on, those dice were something else than its damage.
    if is_usual or re.search(r"\bhit ?: ?\(?\d", english[parts[damage_at][2] :], re.I):
        return text

    def all_of(wanted: str) -> list[str]:
        return [english[start:end].lower() for kind, start, end in parts if kind == wanted]

    labels = all_of("label")
    label = " or ".join(word for word in ("melee", "ranged") if word in labels)
    label += " spell" * ("spell" in labels)
    (bonus,) = re.findall(_SIGNED, all_of("bonus")[0])
    distances = " or ".join(all_of("distance")).replace("(", "")
    aim = ", ".join([f"{bonus} to hit", distances]).rstrip(", .")
    rest = text[gloss.place(parts[-1][2]) :].lstrip(")")
    rest = f".{rest}" if english[: parts[-1][2]].endswith(".") else rest
    return f"{label} attack: {aim}. Hit: {gloss.typed(*parts[damage_at][1:])}{rest}".lstrip()


def parts_of(text: str) -> Iterator[tuple[str, int, int]]:
    """From the start of the text, up to the first words that are no part of an attack."""
    to_hit = _TO_HIT.search(text)
    if not to_hit and not re.search(
        rf"(?<![\d)])(?<![\d)] ){_SIGNED}.*{_LAST_BONUS.pattern}", text
    ):
        to_hit = _LAST_BONUS.search(text)
    at, has_damage = 0, False
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        # In "1d6 +5 to hit", the 5 is not added to the die.
        before_bonus = text[: to_hit.start()] if to_hit and to_hit.start() > at else text
        amount = None if has_damage else amount_at(before_bonus, at)
        if amount and (amount.is_damage or not amount.is_flat):
            end = [amount, *riders(before_bonus, amount.end)][-1].end
            kind, has_damage = "damage", True
        elif shove := SHOVE.match(text, at):
            if has_damage:
                return
            kind, end = "distance", shove.end()
        elif part := _PART.match(text, at):
            kind, end = str(part.lastgroup), part.end()
        else:
            return
        if kind not in ("label", "lead_in") or not has_damage or _is_apart(text, end):
            yield kind, at, end
        at = end


def _is_apart(text: str, end: int) -> bool:
    """After the damage, a word such as "attack" may also begin the effect."""
    return not re.match(r" (?!or (?:thrown|ranged?)\b)[a-z]", text[end : end + 12], re.I)
