"""Phrases that cards, stat blocks and tables share."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import TypeVar

from generator.army.combatant import Commander
from generator.messages import (
    Listing,
    Message,
    Translatable,
    clauses,
    in_a_row,
    phrase,
    phrase_as,
    say,
)
from generator.rules.core.creature import Feature
from generator.rules.core.dice import Damage
from generator.rules.core.marks import with_average
from generator.rules.core.names import letter_order, unaccented
from generator.rules.core.parts import Band, UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.rules.core.terms import mid_sentence, short_ability, term
from generator.wording.locale import Locale

Line = tuple[str, str]
T = TypeVar("T")

SIEGE_WEAPON = phrase("Siege weapon")
HIT_POINTS = phrase("Hit Points")
SPEED = phrase("Speed")
INITIATIVE = phrase("Initiative")
CHARGE = phrase_as("an attack after a run", "Charge")
_NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_DAMAGE = {
    "acid": phrase("{amount} acid damage"),
    "bludgeoning": phrase("{amount} bludgeoning damage"),
    "cold": phrase("{amount} cold damage"),
    "fire": phrase("{amount} fire damage"),
    "force": phrase("{amount} force damage"),
    "lightning": phrase("{amount} lightning damage"),
    "necrotic": phrase("{amount} necrotic damage"),
    "piercing": phrase("{amount} piercing damage"),
    "poison": phrase("{amount} poison damage"),
    "psychic": phrase("{amount} psychic damage"),
    "radiant": phrase("{amount} radiant damage"),
    "slashing": phrase("{amount} slashing damage"),
    "thunder": phrase("{amount} thunder damage"),
    None: phrase("{amount} damage"),
}
_LIMITS = {
    "day": phrase("{uses}/day"),
    "rest": phrase("{uses}/rest"),
    "battle": phrase("{uses}/battle"),
}
_STATES_A_CONDITION = re.compile(r"Only |Or |On a |\w+: ")


def labelled(label: object, text: object) -> Message:
    return phrase("{label}: {text}", label=label, text=text)


def with_kind(name: str, kind: Message | None, locale: Locale) -> str:
    """Such as "Parry (reaction)". A name that ends in brackets takes it into those."""
    name = locale.word(name)
    if kind is None:
        return name
    merged, had_brackets = re.subn(r"\(([^()]*)\)$", rf"({locale.word(kind)}, \1)", name)
    return merged if had_brackets else f"{name} ({locale.word(kind)})"


def signed(number: int) -> str:
    return f"{number:+}"


def percent(chance: Fraction, locale: Locale) -> str:
    """Only a certainty is written 0% or 100%."""
    rounded = round(100 * chance)
    if rounded == 0 and chance > 0:
        return f"<{locale.number(0.01, '.0%')}"
    if rounded == 100 and chance < 1:
        return f">{locale.number(0.99, '.0%')}"
    return locale.number(rounded / 100, ".0%")


def thinned(columns: list[T], most: int) -> list[T]:
    """At even steps, as many as a table can show."""
    return columns[:: ceil(len(columns) / most) or 1]


def in_words(number: int) -> Translatable:
    """Other languages write the figure, which has no gender."""
    return Translatable(_NUMBERS[number] if number < len(_NUMBERS) else str(number), number)


def hp_range(band: Band) -> str:
    return f"{band.hp_to}–{band.hp_from}" if band.hp_to > band.hp_from else str(band.hp_to)


def letter_span(copy_letters: Sequence[str]) -> str:
    """Losses can leave gaps, and then each letter is named."""
    copy_letters = sorted(copy_letters, key=letter_order)
    first, last = copy_letters[0], copy_letters[-1]
    if len(last) == 1 and ord(last) - ord(first) >= len(copy_letters):
        return ", ".join(copy_letters)
    return first if first == last else f"{first}–{last}"


def limit_label(recharge: str, locale: Locale) -> str:
    """5-6 becomes "Recharge 5–6", and 3/day stays."""
    if recharge.replace("-", "").replace("–", "").isdecimal():
        return locale.phrase("Recharge {roll}", roll=recharge.replace("-", "–"))
    uses, _, span = recharge.partition("/")
    return locale.word(_LIMITS[span].filled(uses=uses)) if span in _LIMITS else recharge


def defenses(items: Iterable[str], locale: Locale) -> str:
    worded = [locale.term("defense", item) for item in items]
    return locale.word(clauses(worded) if any("," in each for each in worded) else in_a_row(worded))


def saves(table: Mapping[str, int], locale: Locale) -> str:
    return ", ".join(f"{locale.word(short_ability(name))} {n:+}" for name, n in table.items())


def skills(table: Mapping[str, int], locale: Locale) -> str:
    titled = {name.title().replace(" Of ", " of "): n for name, n in table.items()}
    worded = (f"{locale.term('skill', name)} {n:+}" for name, n in titled.items())
    return ", ".join(sorted(worded, key=unaccented))


def dc_and_save(attack: UnitAttack, locale: Locale) -> str:
    return locale.phrase(
        "DC {dc} {ability}", dc=attack.dc, ability=short_ability(attack.save or "")
    )


def save_label(ability: str, locale: Locale) -> str:
    return locale.phrase("{ability} save", ability=short_ability(ability))


def dc(number: int | str, locale: Locale) -> str:
    return locale.phrase("DC {dc}", dc=number)


def senses(block: StatBlock, locale: Locale) -> str:
    special = [
        f"{locale.term('sense', name)} {locale.feet(ft)}" for name, ft in block.senses.items()
    ]
    passive = locale.phrase("passive Perception {score}", score=block.passive_perception)
    return ", ".join([*special, passive])


def movement(block: StatBlock, locale: Locale) -> str:
    if not block.moves:
        return locale.speed(block.speed)
    distances = {mode: locale.inches(inches) for mode, inches in block.moves.items()}
    return locale.ways_of_moving(distances, block.speed.hover)


def legendary_rule(block: StatBlock, locale: Locale) -> Line:
    return (
        locale.phrase("{uses} a round", uses=block.legendary_uses),
        locale.phrase(
            "One at a time, at the end of another’s turn. They come back as its own turn starts."
        ),
    )


def charge_text(block: StatBlock, locale: Locale) -> str:
    if block.charge is None:
        return ""
    bonus, roll = block.charge.damage_bonus, locale.inches_rolled(block.charge.roll)
    if not bonus:
        return locale.phrase(
            "After its move, roll {roll}. If that reaches the enemy, it attacks.", roll=roll
        )
    return locale.phrase(
        "After its move, roll {roll}. If that reaches the enemy, it attacks with {bonus:+} damage "
        "on each hit.",
        roll=roll,
        bonus=bonus,
    )


def effect(attack: UnitAttack) -> Message | str:
    """What else an attack does, led by when it does it, unless the text says that itself."""
    is_plain = attack.says_when or attack.kind == "area"
    if not attack.on_hit or is_plain or _STATES_A_CONDITION.match(attack.on_hit):
        return attack.on_hit or ""
    if attack.kind == "volley":
        return phrase("On a failed save: {effect}", effect=attack.on_hit)
    return phrase("On a hit: {effect}", effect=attack.on_hit)


def damage_phrase(damage: tuple[Damage, ...], typed: bool = True) -> Listing:
    amounts = ((with_average(part.dice), part.type) for part in damage)
    parts = (
        _damage_of(kind).filled(amount=amount) if typed else amount for amount, kind in amounts
    )
    return in_a_row(parts, phrase_as("between two kinds of damage", " plus "))


def _damage_of(kind: str | None) -> Message:
    """A type may be any words, such as "fire or cold"."""
    return _DAMAGE.get(kind) or phrase(
        "{amount} {type} damage", type=term("damage type", kind or "")
    )


def dice_of(damage: tuple[Damage, ...], locale: Locale, between: str = " + ") -> str:
    return between.join(locale.word(part.dice) for part in damage)


def leader_title(entry: Commander, locale: Locale) -> str:
    leader = entry.role.leader
    title = phrase("Level {level} leader", level=leader.level) if leader.level else phrase("Leader")
    people, base = (name and mid_sentence(name) for name in (leader.alone.ancestry, leader.base))
    both = phrase_as("a leader, such as dwarf knight", "{people} {base}", people=people, base=base)
    if who := both if people and base else people or base:
        title = say("{title} ({who})", title=title, who=who)
    if mount := leader.alone.mount:
        title = phrase("{leader} on {mount}", leader=title, mount=mid_sentence(mount))
    return locale.word(title)


def further_actions(block: StatBlock, locale: Locale) -> dict[str, tuple[Feature, ...]]:
    """Under each heading that it has any for."""
    headings = {
        "mythic_actions": phrase("Mythic Actions"),
        "epic_actions": phrase("Epic Actions"),
        "lair_actions": phrase("Lair Actions"),
    }
    return {
        locale.word(heading): actions
        for kind, heading in headings.items()
        if (actions := tuple(a.feature for a in block.further_actions if a.kind == kind))
    }
