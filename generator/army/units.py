"""Resolves the names in a unit's entry, and has the rules derive it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from generator.army.bases import Bases
from generator.army.context import Context, Register, Unusable
from generator.army.creatures import with_weapons
from generator.army.looks import resolve_look, troop_of
from generator.army.model import ArmyLeader, Faction, Unit
from generator.rules.faults import RuleError
from generator.rules.plan import AttackOverrides, Overrides, UnitPlan
from generator.rules.statblock import System
from generator.rules.systems import derive
from generator.schema.army import SetSpec, UnitSpec
from generator.schema.located import Origin
from generator.schema.validate import Entry

T = TypeVar("T")


def resolve_unit(
    entry: Entry[UnitSpec],
    system: System,
    bases: Bases,
    leaders: Register[ArmyLeader],
    factions: Register[Faction],
    context: Context,
) -> Unit:
    spec, origin = entry.spec, entry.origin
    base = _look_up(bases.find, spec.base, origin.at("base"))
    mount = _look_up(bases.find, spec.mount, origin.at("mount"))
    leader = _look_up(leaders.get, spec.leader, origin.at("leader"))
    if base is None:
        resolve_look(spec, origin, "foot", None, factions, context)
        raise Unusable
    creature = base.creature
    try:
        if spec.weapons is not None:
            creature = with_weapons(creature, spec.weapons)
    except RuleError as error:
        context.refuse_faults(origin, error.faults)
    troop = troop_of(creature, mounted=mount is not None)
    # New weapons can make the base's emblem a lie.
    emblem = creature.emblem if troop == troop_of(base.creature, mounted=False) else None
    emblem = mount.creature.emblem if mount else emblem
    look = resolve_look(spec, origin, troop, emblem, factions, context)
    plan = UnitPlan(
        base=creature,
        system=spec.system or system,
        name=spec.name,
        count=spec.count,
        mount=mount.creature if mount else None,
        leader=leader.leader if leader else None,
        multiattack=spec.multiattack,
        drop=tuple(spec.drop),
        added=spec.features(),
        overrides=_overrides(spec.set) if spec.set else Overrides(),
    )
    try:
        block = derive(plan)
    except RuleError as error:
        raise context.refuse_faults(origin, error.faults) from None
    return Unit(
        block=block,
        unled_block=derive(replace(plan, leader=None)) if leader else block,
        look=look,
        place=origin.place,
        copies=spec.copies,
        credits=tuple(found.credit for found in (base, mount) if found),
        arrives=spec.arrives,
        secret=spec.secret,
        disguise=spec.disguise,
    )


def _look_up(find: Callable[[str, Origin], T], name: str | None, origin: Origin) -> T | None:
    """A name that matches nothing is reported, and the other names are still looked up."""
    try:
        return find(name, origin) if name else None
    except Unusable:
        return None


def _overrides(spec: SetSpec) -> Overrides:
    attacks = {name: AttackOverrides(**dict(given)) for name, given in spec.attacks.items()}
    return replace(
        Overrides(**dict(spec)), hp=spec.hp.average if spec.hp else None, attacks=attacks
    )
