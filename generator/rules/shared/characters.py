"""A leader as it fights. What its file leaves out is filled in from a typical adventurer."""

from dataclasses import replace

from generator.messages import (
    phrase,
    translatable,
)
from generator.rules.core.creature import Range
from generator.rules.core.dice import Damage, Dice
from generator.rules.core.parts import Band, UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.rules.odds.options import options

_RANGE = 60
_MAGICAL_FROM = 5
_ABILITY_BONUS = 4


def level_for(proficiency: int) -> int:
    """The middle of the levels that have this bonus."""
    return min(20, max(1, 4 * proficiency - 6))


def as_adventurer(alone: StatBlock, level: int, ac: int | None, hp: int | None) -> StatBlock:
    block = with_hp(replace(alone, ac=ac or 15 + level // 4), hp or 4 + 7 * level)
    if any(option.is_steady for option in options(block)):
        return block
    # Mostly dice, so that it varies and can be critical.
    damage = 6 + 2 * level
    dice = 2 * (damage // 7)
    name = translatable(phrase("Attack"))
    blow = UnitAttack(
        name,
        name,
        "melee",
        (Damage(Dice(dice, 6, damage - dice * 7 // 2), "slashing"),),
        to_hit=(alone.proficiency or 0) + _ABILITY_BONUS,
        reach=5,
        magical=level >= _MAGICAL_FROM,
    )
    shot = replace(blow, kind="ranged", reach=None, range=Range(_RANGE, _RANGE))
    return replace(block, attacks=(*block.attacks, shot, blow))


def scaled(block: StatBlock, factor: float) -> StatBlock:
    """With its HP and damage so many times over, which makes it worth as many times the points."""

    def times(part: Damage) -> Damage:
        dice = part.dice
        count = round(dice.count * factor)
        mean = factor * (dice.count * (dice.sides + 1) / 2 + dice.bonus)
        return replace(
            part, dice=Dice(count, dice.sides, round(mean - count * (dice.sides + 1) / 2))
        )

    def stronger(attack: UnitAttack) -> UnitAttack:
        return replace(attack, damage=tuple(map(times, attack.damage)))

    return replace(
        with_hp(block, max(1, round(block.hp * factor))),
        attacks=tuple(map(stronger, block.attacks)),
        routine=tuple((stronger(attack), count) for attack, count in block.routine),
    )


def with_hp(block: StatBlock, hp: int) -> StatBlock:
    return replace(block, hp=hp, bands=(Band(hp, 1, None),))
