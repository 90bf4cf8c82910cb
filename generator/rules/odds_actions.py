"""What a unit can do with its turn, in the terms that the odds need, and what they leave out."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from generator.rules.dice import Damage, Dice
from generator.rules.leaders import CHARGE_LEADER, COMMANDER
from generator.rules.loadout import MULTIATTACK
from generator.rules.odds_defenses import Source, metals_in, unread_defenses
from generator.rules.statblock import Band, StatBlock, UnitAttack
from generator.rules.swarm_features import UNIT_TRAIT

# Dice times their sides, in one action. Past this, an exact answer takes too long.
_MOST_FACES = 1500
_MAKES_WEAPONS_MAGICAL = re.compile(r"\b(?:attacks|weapons) (?:are|count as) magic", re.IGNORECASE)


@dataclass(frozen=True)
class AttackRoll:
    """A 20 doubles the dice of a lone d20, and adds a roll of them for one of `columns`."""

    damage: tuple[Damage, ...]
    source: Source
    to_hit: int
    columns: int | None = None
    half_on_miss: bool = False
    always_critical: bool = False


@dataclass(frozen=True)
class ForcedSave:
    damage: tuple[Damage, ...]
    source: Source
    save: str
    dc: int
    area: str | None
    half_on_success: bool


Strike = AttackRoll | ForcedSave


@dataclass(frozen=True)
class Action:
    """`by_strength` holds its strikes at each of the unit's strengths, from the fullest down.

    A charge, or what must recharge, is not used `every_round`.
    """

    name: str
    by_strength: tuple[tuple[Strike, ...], ...]
    every_round: bool = True


FIREBALL = ForcedSave(
    (Damage(Dice(8, 6), "fire"),), Source(spell=True), "dex", 15, "{ft 20} radius", True
)


def actions(block: StatBlock) -> list[Action]:
    return [action for action in _all_actions(block) if _is_countable(action)]


def siege_actions(to_hit: int, damage: tuple[Damage, ...]) -> list[Action]:
    """A siege weapon makes one ordinary attack."""
    attack = Action("Attack", ((AttackRoll(damage, Source(weapon=True), to_hit),),))
    return [attack] if _is_countable(attack) else []


def left_out(block: StatBlock) -> list[str]:
    """Everything on the unit's card that its odds do not count."""
    counted = {MULTIATTACK} if block.routine else set()
    if block.system == "swarm":
        counted |= {UNIT_TRAIT, CHARGE_LEADER, COMMANDER}
    names = [
        *(
            feature.name
            for feature in block.features.all()
            if feature.name not in counted and not _MAKES_WEAPONS_MAGICAL.search(feature.text)
        ),
        *(attack.name for attack in block.attacks if not attack.damage),
        *(f"the effect of {a.name}" for a in block.attacks if a.damage and a.on_hit),
        *(f"{a.name} (too many dice)" for a in _all_actions(block) if not _is_countable(a)),
        *unread_defenses(block.defenses),
    ]
    return list(dict.fromkeys(names))


def _all_actions(block: StatBlock) -> list[Action]:
    routines = [(attack.name, [attack]) for attack in block.attacks]
    if block.routine:
        routines.append((MULTIATTACK, [a for a, times in block.routine for _ in range(times)]))
    found: dict[str, Action] = {}
    for name, attacks in routines:
        harmful = [attack for attack in attacks if attack.damage]
        if not harmful:
            continue
        action = _action(name, harmful, block, "standing")
        # A thrown weapon has two entries, which need two names only if they differ.
        if found.setdefault(name, action) != action:
            other = f"{name} ({harmful[0].kind})"
            found[other] = replace(action, name=other)
        if _can_charge(block, harmful):
            charge = _action(f"{name}, charging", harmful, block, "charging")
            found.setdefault(charge.name, charge)
    return list(found.values())


def _can_charge(block: StatBlock, attacks: list[UnitAttack]) -> bool:
    if any(attack.kind != "melee" for attack in attacks):
        return False
    if block.system == "column":
        return block.charge is not None
    has_feat = any(feature.name == CHARGE_LEADER for feature in block.features.bonus_actions)
    return has_feat and len(attacks) == 1 and not attacks[0].spell


def _action(
    name: str, attacks: list[UnitAttack], block: StatBlock, pace: Literal["standing", "charging"]
) -> Action:
    charging = pace == "charging"
    by_strength = tuple(
        tuple(_strike(attack, block, band, charging) for attack in attacks) for band in block.bands
    )
    return Action(name, by_strength, not charging and not any(a.recharge for a in attacks))


def _strike(attack: UnitAttack, block: StatBlock, band: Band, charging: bool) -> Strike:
    weakened = block.system == "swarm" and band != block.bands[0]
    damage = (attack.damage_at_half or ()) if weakened else attack.damage
    source = Source(
        weapon=attack.kind != "area" and not attack.spell,
        spell=attack.spell,
        magical=any(_MAKES_WEAPONS_MAGICAL.search(trait.text) for trait in block.features.traits),
        metals=metals_in(attack.name),
    )
    if attack.to_hit is None:
        half = attack.half_on_success and not weakened
        return ForcedSave(damage, source, attack.save or "dex", attack.dc or 0, attack.area, half)
    if block.system == "swarm":
        return AttackRoll(damage, source, attack.to_hit, None, not weakened, charging)
    if charging and block.charge:
        damage = (*damage, Damage(Dice.flat(block.charge.damage_bonus), damage[0].type))
    return AttackRoll(damage, source, attack.to_hit, band.standing)


def _is_countable(action: Action) -> bool:
    def faces(strike: Strike) -> int:
        rolls = (strike.columns or 1) if isinstance(strike, AttackRoll) else 1
        return rolls * sum(part.dice.count * part.dice.sides for part in strike.damage)

    return all(sum(map(faces, strikes)) <= _MOST_FACES for strikes in action.by_strength)
