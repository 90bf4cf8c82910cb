"""Resolves a leader's entry, and ties leaders to the units that they join."""

from dataclasses import replace

from generator.army.bases import Bases
from generator.army.context import Context, Register, Unusable
from generator.army.looks import resolve_look
from generator.army.model import ArmyLeader, Faction, Unit
from generator.rules.abilities import ABILITIES, modifier
from generator.rules.creature import Creature
from generator.rules.leaders import Leader, proficiency_at_level, unmet_prerequisites
from generator.rules.names import listed
from generator.rules.statblock import System
from generator.rules.training import filled_in, retrained
from generator.schema.army import LeaderSpec
from generator.schema.problems import Problem
from generator.schema.validate import Entry


def resolve_leader(
    entry: Entry[LeaderSpec],
    system: System,
    bases: Bases,
    factions: Register[Faction],
    context: Context,
) -> ArmyLeader:
    spec, origin = entry.spec, entry.origin
    look = resolve_look(spec, origin, "leader", None, factions, context)
    base = bases.find(spec.base, origin.at("base")).creature if spec.base else None
    by_level = spec.level and proficiency_at_level(spec.level)
    proficiency = spec.proficiency or by_level or (base.proficiency if base else None)
    if not entry.whole:
        raise Unusable
    if proficiency is None:
        raise context.refuse(origin, f"{spec.name} needs a 'level', a 'proficiency' or a 'base'.")
    leader = _leader(spec, base, proficiency)
    if faults := unmet_prerequisites(leader):
        raise context.refuse_faults(origin, faults)
    return ArmyLeader(leader, look, origin.place, (system,))


def with_commands(
    leaders: list[ArmyLeader], units: list[Unit], context: Context
) -> tuple[ArmyLeader, ...]:
    """A leader with no faction takes that of the unit it joins."""
    led: dict[str | None, list[Unit]] = {}
    for unit in units:
        led.setdefault(unit.block.leader, []).append(unit)
    return tuple(_in_command(entry, led.get(entry.name, []), units, context) for entry in leaders)


def _in_command(
    entry: ArmyLeader, joined: list[Unit], units: list[Unit], context: Context
) -> ArmyLeader:
    look = entry.look
    if joined and look.faction is None:
        look = replace(look, faction=joined[0].look.faction, color=joined[0].look.color)
    names = [unit.name for unit in joined]
    if len(joined) > 1:
        message = f"{entry.name} leads {listed(names)}, but can be with only one at a time."
        context.problems.append(Problem(message, entry.place, "warning"))
    allies = joined or [unit for unit in units if look.faction in (None, unit.look.faction)]
    systems = tuple(dict.fromkeys(unit.block.system for unit in allies)) or entry.systems
    return replace(entry, look=look, systems=systems, leads=tuple(names))


def _leader(spec: LeaderSpec, base: Creature | None, proficiency: int) -> Leader:
    given = {name: score for name, score in (("wis", spec.wis), ("cha", spec.cha)) if score}
    abilities = {**(base.abilities if base else dict.fromkeys(ABILITIES, 10)), **given}
    base = retrained(base, abilities, proficiency) if base else None
    saves = {**(base.saves if base else {}), **filled_in(spec.saves, abilities, proficiency)}
    return Leader(
        name=spec.name,
        proficiency=proficiency,
        cha=abilities["cha"],
        saves={name: saves.get(name, modifier(abilities[name])) for name in ("wis", "cha")},
        feats=tuple(dict.fromkeys(spec.feats)),
        level=spec.level,
        base=base.name if base else None,
        ac=spec.ac or (base.ac if base else None),
        hp=spec.hp.average if spec.hp else base.hp if base else None,
        speed=spec.speed or (base.speed if base else None),
        attacks=base.attacks if base else (),
    )
