"""The pieces of a row in a card's table of attacks."""

from collections.abc import Callable, Sequence

from generator.messages import (
    Message,
    phrase,
    phrase_as,
)
from generator.rules.core.dice import Damage, average_of
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import System
from generator.wording import phrases
from generator.wording.cards.parts import AttackRow, Stat, ticks
from generator.wording.locale import Locale
from generator.wording.systems import system_prose

NO_ROLL = phrase("no roll")
TO_HIT = phrase("To hit")
DAMAGE = phrase("Damage")
ATTACK = phrase("Attack")
OR = phrase_as("between two ranges", " or ")
_USUAL_REACH = 5


def rolled_rows(
    attacks: Sequence[UnitAttack],
    system: System,
    locale: Locale,
    damage_cell: Callable[[UnitAttack], Stat],
) -> list[AttackRow]:
    """A column for the roll and one for the damage. A thrown weapon takes one row for both uses."""
    alike: dict[tuple[object, ...], list[UnitAttack]] = {}
    for attack in attacks:
        key = (attack.name, attack.to_hit, attack.dc, attack.damage, attack.recharge)
        alike.setdefault(key, []).append(attack)
    rows = []
    for attack, *others in alike.values():
        places = locale.word(OR).join(place(each, locale) for each in (attack, *others))
        roll = _roll(attack, locale)
        where = places if others else unusual_place(attack, locale)
        half = locale.word(halved(system)) if attack.half_on_success and attack.damage else ""
        rows.append(
            AttackRow(
                locale.word(attack.name),
                detail(attack, locale, places),
                (roll, damage_cell(attack) if attack.damage else no_damage(locale)),
                sign=attack.kind,
                brief=detail(attack, locale, roll.label, where, after=half),
                ticks=ticks(attack.uses),
            )
        )
    return rows


def halved(system: System) -> Message:
    return system_prose(system).halving(system).brief


def headed(
    locale: Locale, first: Message, *numbers: Message | str
) -> tuple[tuple[str, ...], tuple[Stat, ...]]:
    """The headings of a table in full, and those of its numbers alone."""
    labels = tuple(map(locale.word, numbers))
    return (locale.word(first), *labels), tuple(map(Stat, labels))


def no_damage(locale: Locale) -> Stat:
    return Stat("–", locale.phrase("see below"))


def averaged(damage: tuple[Damage, ...], locale: Locale, label: Message | str = "") -> Stat:
    is_flat = len(damage) == 1 and damage[0].dice.is_flat
    return Stat(
        str(average_of(damage)), locale.word(label), "" if is_flat else dice(damage, locale)
    )


def dice(damage: tuple[Damage, ...], locale: Locale) -> str:
    """A line may break before a plus, but not after it."""
    return phrases.dice_of(damage, locale, " +\u00a0")


def detail(attack: UnitAttack, locale: Locale, *before: str, after: str = "") -> str:
    types = " + ".join(locale.term("damage type", part.type) for part in attack.damage if part.type)
    limit = phrases.limit_label(attack.recharge, locale) if attack.recharge else ""
    return ", ".join(filter(None, (*before, types, after, limit)))


def place(attack: UnitAttack, locale: Locale) -> str:
    if attack.kind == "melee" and attack.reach:
        return locale.phrase("reach {distance}", distance=locale.feet(attack.reach))
    if attack.kind == "melee":
        return locale.phrase("its own space")
    if attack.range is None:
        return locale.text(attack.area or "")
    if attack.kind == "ranged":
        return locale.range(attack.range)
    within = locale.feet(attack.range.long)
    if attack.area:
        return locale.text(phrase("{area} within {distance}", area=attack.area, distance=within))
    return within


def unusual_place(attack: UnitAttack, locale: Locale) -> str:
    """The sign of a melee attack stands for the usual reach."""
    return "" if attack.kind == "melee" and attack.reach == _USUAL_REACH else place(attack, locale)


def _roll(attack: UnitAttack, locale: Locale) -> Stat:
    if attack.to_hit is not None:
        return Stat(f"{attack.to_hit:+}")
    if attack.dc is None:
        return Stat("–", locale.word(NO_ROLL))
    return Stat(phrases.dc(attack.dc, locale), phrases.save_label(attack.save or "", locale))
