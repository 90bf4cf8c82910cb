"""Reads the lines at the head of a stat block: size and type, AC, HP, speed and the rest."""

import re
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches

from generator.importers.conversion.kind_line import BRACKETS
from generator.importers.prose.amounts import DAMAGE_TYPE, fits_average, read_dice
from generator.importers.source.draft import Data, UnreadableError, excerpt
from generator.importers.source.remarks import doubt
from generator.messages import Message, say
from generator.rules.core.abilities import ABILITIES, SKILL_ABILITIES
from generator.rules.core.dice import Dice
from generator.schema.specs import values

# Such as "11 + the spell's level", or "20 (air only) or 30". Plain "16 + shield" is not.
_VARIES = re.compile(r"(?:\+|plus\b).*(?:level|\bPB\b|bonus|modifier|times)|\) or \d", re.I)
_UNARMORED, _LOWEST_LIKELY_AC = 10, 5
_NO_ARMOR = re.compile(r"^$|\d|\b(?:no|none|unarmou?red|cloth\w*|robes?|dex\w*|form)\b", re.I)
_SPELL_ARMOR = re.compile(r"mage armor|barkskin|shield of faith", re.I)
_HIT_DICE = re.compile(r"(?<!\d)[1-9]\d* ?d ?[1-9]\d*(?: ?[+-] ?\d{1,6})?", re.I | re.ASCII)
_HIT_POINT_RANGE = re.compile(r"(\d{1,6}) ?(?:-|to|~) ?(\d{1,6})(?![\dd])", re.ASCII)
# What is left after a fight, and the most: "12/45".
_TALLY = re.compile(r"(\d{1,4}) ?(?:/|of|out of) ?(\d{1,4})\b", re.ASCII)
_NAMED_BONUS = re.compile(r"([a-z][a-z ]*?)[: ]*([+-]?) ?(\d{1,3})", re.I | re.ASCII)
_QUALIFIED = re.compile(r"\b(?:from|that|except|not|while|when|made|non-?magic\w*)\b|\(", re.I)
_PHYSICAL = re.compile(
    r"\b(?:bludgeoning|piercing|slashing|non-?magic|damage from|all damage)", re.I
)
_DEFENSE = re.compile(rf"^{DAMAGE_TYPE}\D*$|damage|attack|weapon|magic|spell", re.I)
CONDITION = re.compile(
    r"blinded|charmed|deafened|exhaust|fatigue|frightened|grappled|incapacitated|invisible|paraly"
    r"|petrified|poisoned|prone|restrained|stunned|unconscious",
    re.I,
)


def _more_than_a_number(line: str, figure: int) -> Message:
    return doubt(
        "'{text}' is more than a number, so {figure} is used. Put the right figure in.",
        text=excerpt(line),
        figure=figure,
    )


def read_armor(line: str, notes: list[Message]) -> Data:
    match = re.match(r"\(?(\d{1,9})\b[ ,/]*(.*)", line, re.ASCII)
    if not match:
        bad = say(
            "Its Armor Class, '{text}', is not a number. Give it one, such as 12.",
            text=excerpt(line),
        )
        raise UnreadableError(
            bad if line else say("It has no Armor Class. Give it one, such as 12.")
        )
    ac, remark = int(match[1]), match[2]
    if _VARIES.match(remark):
        notes.append(_more_than_a_number(line, ac))
    bracket = BRACKETS.match(remark)
    armor = bracket[1] if bracket and bracket.end() == len(remark) else remark
    without = re.search(r"(\d\d?) without", armor)
    if _SPELL_ARMOR.search(armor) and re.search(r"\d", armor):
        notes.append(say("The AC that comes from a spell is left out."))
        kept = re.split(r"[,;(]? ?\(?\d", armor)[0].strip(" ()")
        return {"ac": int(without[1])} if without else {"ac": ac, "armor": kept}
    if (ac == _UNARMORED and not _NO_ARMOR.search(armor)) or ac < _LOWEST_LIKELY_AC:
        notes.append(say("'AC {text}' seems too low. Check it.", text=excerpt(line)))
    return {"ac": ac, "armor": re.sub(r"^\(([^()]*)\)", r"\1", armor)}


def read_hit_points(line: str, con_modifier: int, notes: list[Message]) -> Data:
    stated = re.match(r"(\d{1,3}(?:[,.]\d{3})+|\d{1,12})(?!\d| ?d ?\d)", line, re.I | re.ASCII)
    found = _HIT_DICE.search(line)
    dice = read_dice(found[0]) if found else None
    if span := _HIT_POINT_RANGE.match(line):
        hp = (int(span[1]) + int(span[2])) // 2
        notes.append(say("'{text}' is a range, so its middle, {hp}, is used.", text=span[0], hp=hp))
    elif (tally := _TALLY.match(line)) and not dice:
        hp = max(map(int, tally.groups()))
        notes.append(_more_than_a_number(line, hp))
    elif stated:
        hp = int(re.sub(r"[,.]", "", stated[1]))
        if re.match(r" ?\+ ?\d+$", line[stated.end() :]):
            notes.append(_more_than_a_number(line, hp))
        if dice and not _VARIES.search(line) and not _fits_hit_dice(hp, dice, con_modifier):
            what = say(
                "'{text}' does not fit, as the dice average {average}. {hp} hit points are used.",
                text=excerpt(line),
                average=dice.average,
                hp=hp,
            )
            notes.append(what)
    elif dice:
        hp = max(1, dice.average)
    else:
        bad = say(
            "Its Hit Points, '{text}', is not a number. Give it one, such as 12.",
            text=excerpt(line),
        )
        raise UnreadableError(
            bad if line else say("It has no Hit Points. Give it one, such as 12.")
        )
    rest = re.sub(r"bloodied \d+|hit (?:points|dice)|\bhp\b", "", line, flags=re.I)
    if _VARIES.search(line):
        notes.append(
            doubt(
                "'{text}' is more than a number, so {figure} is used. Put the right figure in.",
                text=excerpt(line),
                figure=hp,
            )
        )
    elif remark := re.search(r"[^\W\d]{3}[^()]*", rest):
        notes.append(say("Hit Points: '{text}' is left out.", text=excerpt(remark[0].strip())))
    return {"hp": hp, "hit_dice": str(dice or "")}


def _fits_hit_dice(hp: int, dice: Dice, con_modifier: int) -> bool:
    """Many tools leave Constitution out of the dice."""
    with_con = replace(dice, bonus=dice.bonus or dice.count * con_modifier)
    return fits_average(hp, [dice]) or fits_average(hp, [with_con])


def read_bonuses(line: str, are_saves: bool, notes: list[Message]) -> dict[str, int]:
    """Saves or skills, as in "Con +4, Wis +2"."""
    bonuses: dict[str, int] = {}
    what = say("Saves") if are_saves else say("Skills")
    line, dice = re.subn(r"\(?\+ ?1?d\d+\)?", "", line)
    if dice:
        notes.append(say("{what}: expertise dice are left out.", what=what))
    for part in re.split(r"[,;]", BRACKETS.sub("", line)):
        found = _NAMED_BONUS.findall(part)
        known = [_save(name) if are_saves else _skill(name) for name, _, _ in found]
        for name, (_, sign, figure) in zip(known, found, strict=True):
            if name:
                bonuses.setdefault(name, int(sign + figure))
        if part.strip(" .") and not (found and all(known)):
            notes.append(
                say(
                    "{what}: '{text}' cannot be read, so it is left out.",
                    what=what,
                    text=excerpt(part.strip()),
                )
            )
    return bonuses


def read_phrases(line: str) -> list[str]:
    """Damage types or conditions, where "piercing and slashing from spells" stays one."""
    phrases = []
    for group in re.split(r"[;|]", line.lower()):
        qualifier = _QUALIFIED.search(group)
        cut = len(group)
        if qualifier:
            physical = _PHYSICAL.search(group, 0, qualifier.end())
            cut = group.rfind(",", 0, physical.start()) + 1 if physical else 0
        phrases += [*re.split(r",| and ", group[:cut]), group[cut:]]
    return list(dict.fromkeys(filter(None, (phrase.strip(" .") for phrase in phrases))))


def is_condition(phrase: str) -> bool:
    return bool(CONDITION.match(phrase))


def is_odd_defense(phrase: str) -> bool:
    """Such as "hates bells". One word may be a homebrew type."""
    is_known = _QUALIFIED.search(phrase) or _DEFENSE.search(phrase) or is_condition(phrase)
    return " " in phrase and not is_known


def read_challenge(line: str, notes: list[Message]) -> str | None:
    if figure := re.match(r"(?:cr )?((?:0,)?[\d.½¼⅛]+(?: ?[/⁄] ?\d+)?)", line, re.I):
        with suppress(ValueError):
            return values.challenge_rating(figure[1].rstrip("."))
    if line and not re.match(r"none\b|[-–—] ", line, re.I):
        notes.append(
            say("'{text}' is not a challenge rating, so it is left out.", text=excerpt(line))
        )
    return None


def _save(name: str) -> str | None:
    short = name.lower().removeprefix("and ")[:3]
    return short if short in ABILITIES else None


def _skill(name: str) -> str | None:
    name = name.lower().removeprefix("and ")
    if name in SKILL_ABILITIES:
        return name
    return next(iter(get_close_matches(name, SKILL_ABILITIES, n=1, cutoff=0.8)), None)
