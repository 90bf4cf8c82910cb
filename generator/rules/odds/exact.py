"""Exact odds: of damage, of forcing a morale check, and of passing one.

The target has the `hp` that it starts with, or else all. Nobody has advantage or cover.

Damage is halved for a miss or a save, then resisted, then doubled for an area. Halves round down.
A swarm unit is covered by a cube as wide as it, a cone twice as long, or a radius that holds it,
and never by a line.
"""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from icepool import Die, Vector, d20

from generator.rules.core.creature import Defenses
from generator.rules.core.dice import Damage, Dice
from generator.rules.core.statblock import StatBlock
from generator.rules.core.strikes import AttackRoll, ForcedSave, Saving, Source, Strike
from generator.rules.odds.actions import FIREBALL, Action
from generator.rules.odds.damage import Blow, Landings, damage_spread, mean_damage, mean_rounds
from generator.rules.odds.defenses import Mitigation, guard_against

_MISS, _HIT, _CRITICAL = Vector((0, 0)), Vector((1, 0)), Vector((1, 1))


def expected_damage(
    strikes: tuple[Strike, ...], target: StatBlock, hp: int | None = None
) -> Fraction:
    return sum((mean_damage(_landings(strike, target, hp)) for strike in strikes), Fraction())


def rounds_to_morale(action: Action, target: StatBlock, hp: int | None = None) -> float | None:
    """The mean, for an attacker that loses no strength. None if no check would come."""
    damage = damage_to_morale(target, hp)
    if damage is None or not action.every_round:
        return None
    return mean_rounds(tuple(_landings(s, target, hp) for s in action.by_strength[0]), damage)


def damage_to_morale(block: StatBlock, hp: int | None = None) -> int | None:
    """A unit of one column is destroyed without ever checking."""
    hp = hp or block.hp
    return next((hp - b.hp_to for b in block.bands if b.check_from(hp)), None)


def morale_dcs(block: StatBlock) -> list[int]:
    dcs = (block.morale.dc, *(band.morale_dc for band in block.bands))
    return list(dict.fromkeys(dc for dc in dcs if dc))


def save_chance(bonus: int, dc: int) -> Fraction:
    """A 1 or a 20 means nothing special on a save."""
    return Fraction(_passes(dc - bonus), d20.denominator())


def fireball(target: StatBlock, hp: int | None = None) -> tuple[Fraction, Fraction]:
    """The expected damage, and the chance that it forces a morale check or ends the unit."""
    landings = _landings(FIREBALL, target, hp)
    enough = damage_to_morale(target, hp) or hp or target.hp
    return mean_damage(landings), Fraction(damage_spread(landings).probability(">=", enough))


def _landings(strike: Strike, target: StatBlock, hp: int | None) -> Landings:
    if isinstance(strike, AttackRoll):
        return _attack_landings(strike, target.ac, target.defenses)
    saving = target.formation.saving(strike, target, target.band_at(hp or target.hp))
    return _save_landings(strike, target.saves[strike.save], saving, target.defenses)


@lru_cache(maxsize=16384)
def _attack_landings(attack: AttackRoll, ac: int, defenses: Defenses) -> Landings:
    """A 1 always misses, and a 20 always hits."""
    hit = _blow(attack.damage, attack.source, defenses)
    plain_hits = sum(face + attack.to_hit >= ac for face in range(2, 20))
    misses = 19 - plain_hits
    if attack.columns:
        return tuple(
            (replace(hit, times=hits, extra_rolls=twenties), rolls)
            for (hits, twenties), rolls in _column_hits(attack.columns, misses, plain_hits).items()
        )
    twice = (replace(p, dice=replace(p.dice, count=2 * p.dice.count)) for p in attack.damage)
    critical = _blow(tuple(twice), attack.source, defenses)
    return (
        (replace(hit, times=0, halves=1) if attack.half_on_miss else Blow(()), misses),
        (critical if attack.always_critical else hit, plain_hits),
        (critical, 1),
    )


@lru_cache(maxsize=128)
def _column_hits(columns: int, misses: int, plain_hits: int) -> Die[Vector[int]]:
    """The hits, and how many of them are 20s."""
    return columns @ Die({_MISS: misses, _HIT: plain_hits, _CRITICAL: 1})


@lru_cache(maxsize=16384)
def _save_landings(effect: ForcedSave, bonus: int, saving: Saving, defenses: Defenses) -> Landings:
    failure = replace(_blow(effect.damage, effect.source, defenses), multiplier=saving.multiplier)
    passes = 0 if effect.dc is None else _passes(effect.dc - bonus)
    failures = saving.rolls @ d20.map(lambda face: int(face > passes))
    return tuple(
        (
            replace(failure, times=count, halves=(saving.rolls - count) * saving.half_on_success),
            rolls,
        )
        for count, rolls in failures.items()
    )


def _passes(needed: int) -> int:
    return int(d20.quantity(">=", needed))


def _blow(damage: tuple[Damage, ...], source: Source, defenses: Defenses) -> Blow:
    groups: dict[Mitigation, list[Dice]] = {}
    for part in damage:
        if guard := guard_against(defenses, part.type, source):
            groups.setdefault(guard, []).append(part.dice)
    return Blow(tuple((guard, tuple(dice)) for guard, dice in groups.items()))
