"""Weapons, and the attacks that a creature makes with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from generator.messages import Translatable
from generator.rules.core.abilities import Scores, modifiers
from generator.rules.core.creature import Attack, Creature, Range
from generator.rules.core.dice import Damage
from generator.rules.core.terms import built_in_name

Hands = Literal["always", "on foot"]
_SHIELD_AC = 2


@dataclass(frozen=True)
class Weapon:
    """A versatile weapon has its one-handed die."""

    name: str
    damage: Damage | None = None
    reach: int | None = None
    range: Range | None = None
    finesse: bool = False
    ammunition: bool = False
    on_hit: str | None = None
    two_handed: Hands | None = None


def wield(weapon: Weapon, abilities: Scores, proficiency: int) -> tuple[Attack, ...]:
    bonus = _weapon_modifier(weapon, modifiers(abilities))
    damage = weapon.damage and replace(weapon.damage, dice=weapon.damage.dice.times(1, bonus))
    attack = Attack(
        weapon.name, proficiency + bonus, (damage,) if damage else (), on_hit=weapon.on_hit
    )
    melee = replace(attack, reach=weapon.reach)
    ranged = replace(
        attack,
        range=weapon.range,
        ammunition=weapon.ammunition,
        thrown=bool(weapon.reach),
        on_hit_with_no_roll=weapon.on_hit,
    )
    return (*([melee] if weapon.reach else []), *([ranged] if weapon.range else []))


def with_hands_full(creature: Creature, weapons: Sequence[Weapon], mounted: bool) -> Creature:
    """Its shield goes, if every weapon needs two hands."""
    both = ("always",) if mounted else ("always", "on foot")
    worn = re.split(r"\s*(?:,|\band\b|&)\s*", creature.armor or "")
    kept = [piece for piece in worn if not re.search(r"\bshield$", piece, re.IGNORECASE)]
    if kept == worn or not weapons or any(weapon.two_handed not in both for weapon in weapons):
        return creature
    armor = ", ".join(filter(None, kept)) or None
    if armor and isinstance(creature.armor, Translatable):
        armor = built_in_name("armor", armor)
    return replace(creature, ac=creature.ac - _SHIELD_AC, armor=armor, laid_down_shield=True)


def _weapon_modifier(weapon: Weapon, bonuses: Scores) -> int:
    if weapon.finesse:
        return max(bonuses["str"], bonuses["dex"])
    return bonuses["str" if weapon.reach else "dex"]
