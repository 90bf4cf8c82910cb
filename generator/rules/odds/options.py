"""All that a combatant can do with a turn, with its reach and limits. Points and fights read it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.messages import (
    phrase,
    translatable,
)
from generator.rules.core.creature import Fact, Feature, Shape
from generator.rules.core.dice import average_of
from generator.rules.core.effects import JOINS_A_HIT, Effect, Trigger
from generator.rules.core.names import fold
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.rules.core.strikes import AttackRoll, ForcedSave, Source, Strike
from generator.rules.odds.actions import when_charging

CONTACT = 5
ANY_DISTANCE = 10**6
# A save action that goes no farther is used hand to hand.
_ARMS_LENGTH = 10
# An area with a radius of half this, or a cone this long, catches a second target. So does a
# line of twice this.
_WIDE = 30
_RECHARGE_ROLL = re.compile(r"(\d)(?:[-–]6)?")


@dataclass(frozen=True)
class Stroke:
    """One attack, as it is rolled at each strength, with the `effects` that may join it."""

    name: str
    by_strength: tuple[Strike, ...]
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Option:
    """It is at a disadvantage past `normal` feet, up to `long`.

    Options with one `pool` share their `uses`, which come back on a d6 of `recharges_on`.
    One with a `spread` catches a second target within so many feet of the first.
    A legendary action has a `cost`.
    """

    name: str
    strokes: tuple[Stroke, ...]
    is_melee: bool
    normal: int
    long: int
    pool: str | None = None
    uses: int = 0
    recharges_on: int | None = None
    spread: int = 0
    is_charge: bool = False
    cost: int = 0

    @property
    def is_steady(self) -> bool:
        """Whether it can be used round after round."""
        return self.pool is None and not self.is_charge

    @property
    def is_rolled(self) -> bool:
        return isinstance(self.strokes[0].by_strength[0], AttackRoll)


def options(block: StatBlock) -> list[Option]:
    found = []
    for name, attacks in _routines(block):
        found.append(_option(name, attacks, block))
        if all(a.kind == "melee" for a in attacks) and block.formation.can_charge(block, attacks):
            found.append(_option(when_charging(name), attacks, block, True))
    return found


def legendary_options(block: StatBlock) -> list[Option]:
    found: list[Option] = []
    for action in block.legendary_actions:
        made = [
            *(_burst(action.name, effect, block) for effect in action.effects),
            *(_option(a.name, [a], block) for a in block.attacks if _is_invoked(a, action)),
        ]
        if Fact.ONCE_A_ROUND in action.facts:
            made = [replace(option, pool=action.name, uses=1, recharges_on=1) for option in made]
        found += (replace(option, cost=action.cost) for option in made)
    return found


def bursts(block: StatBlock, trigger: Trigger) -> list[Option]:
    """What its traits do to those near it, at death or as an aura."""
    return [
        _burst(trait.name, effect, block)
        for trait in block.features.all()
        for effect in trait.effects
        if effect.trigger == trigger
    ]


def is_usable(attack: UnitAttack) -> bool:
    harms = attack.damage or any(e.damage and e.trigger == "hit" for e in attack.effects)
    return bool(harms) and not attack.needs_opening


def _routines(block: StatBlock) -> Iterator[tuple[str, list[UnitAttack]]]:
    usable = [attack for attack in block.attacks if is_usable(attack)]
    routine = [attack for attack, times in block.routine if attack in usable for _ in range(times)]
    if len(routine) > 1:
        yield translatable(phrase("Multiattack")), routine
    steady = [attack for attack in usable if not attack.recharge and attack.repeats > 1]
    for attack in usable:
        # What can run out takes the place of one attack, and the hardest of its kind does the rest.
        alike = [a for a in steady if a.kind == attack.kind] if attack.recharge else [attack]
        rest = sorted(alike, key=lambda each: -average_of(each.damage))[:1]
        repeated = [attack, *rest * (attack.repeats - 1 if block.routine else 0)]
        if len(repeated) == 1 or repeated != routine:
            yield attack.name, repeated
        if len(repeated) > 1 and block.formation.can_charge(block, [attack]):
            yield attack.name, [attack]


def _option(
    name: str, attacks: Sequence[UnitAttack], block: StatBlock, charging: bool = False
) -> Option:
    strokes = tuple(
        Stroke(
            attack.name,
            tuple(block.formation.strike(attack, block, band, charging) for band in block.bands),
            (*attack.effects, *_joining(attack, block)),
        )
        for attack in attacks
    )
    normal, long = min(map(_distances, attacks))
    is_melee = long <= _ARMS_LENGTH or any(a.kind == "melee" and not a.spell for a in attacks)
    option = Option(name, strokes, is_melee, normal, long, is_charge=charging)
    if len(attacks) == 1:
        option = replace(option, spread=_spread(attacks[0].shape))
    if limited := next((attack for attack in attacks if attack.recharge), None):
        roll = _RECHARGE_ROLL.fullmatch((limited.recharge or "").lower().removeprefix("recharge "))
        pool = f"level {limited.slot_level}" if limited.slot_level else limited.base_name
        recharges_on = int(roll[1]) if roll else None
        option = replace(option, pool=pool, uses=limited.uses or 1, recharges_on=recharges_on)
    return option


def _joining(attack: UnitAttack, block: StatBlock) -> Iterator[Effect]:
    """The traits' extra damage, which needs a weapon's hit."""
    if attack.to_hit is None or attack.spell:
        return
    for effect in (effect for trait in block.features.all() for effect in trait.effects):
        is_its = effect.attack is None or fold(effect.attack) == fold(attack.base_name)
        if effect.trigger in JOINS_A_HIT and is_its:
            yield effect


def _distances(attack: UnitAttack) -> tuple[int, int]:
    if attack.range:
        has_long_range = attack.kind == "ranged" or attack.ammunition
        return attack.range.normal if has_long_range else attack.range.long, attack.range.long
    feet = attack.reach or attack.within or (attack.shape.feet if attack.shape else 0)
    return max(feet, CONTACT), max(feet, CONTACT)


def _spread(shape: Shape | None) -> int:
    if shape is None:
        return 0
    across = {"radius": 2 * shape.feet, "line": shape.feet // 2}.get(shape.kind, shape.feet)
    return across if across >= _WIDE else 0


def _is_invoked(attack: UnitAttack, action: Feature) -> bool:
    names = set(map(fold, action.invokes))
    is_named = fold(attack.base_name) in names or (attack.spell and "cantrip" in names)
    return is_named and is_usable(attack) and not attack.recharge


def _burst(name: str, effect: Effect, block: StatBlock) -> Option:
    shape = Shape("radius", effect.radius) if effect.radius else None
    full = ForcedSave(
        effect.damage, Source(), effect.save or "dex", effect.dc, shape, effect.half_on_success
    )
    weak = full
    if effect.damage_at_half:
        weak = replace(full, damage=effect.damage_at_half, half_on_success=False)
    stroke = Stroke(name, (full, *[weak] * (len(block.bands) - 1)))
    return Option(name, (stroke,), False, effect.feet, effect.feet, spread=_spread(shape))
