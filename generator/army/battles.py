"""Resolves a battle, and checks the units' arrivals and disguises against it."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from generator.army.context import Context, Register, Unusable
from generator.army.figures import Likeness, siege_figure
from generator.army.looks import resolve_look
from generator.army.model import Battle, Faction, SiegeWeapon, Unit
from generator.messages import Message, say
from generator.rules.marks import resolve_marks
from generator.rules.system import System
from generator.rules.systems import DEFAULT_SYSTEM
from generator.schema.battle import BattleSpec, SiegeWeaponSpec
from generator.schema.located import Origin
from generator.schema.validate import Entry


def resolve_battle(
    entry: Entry[BattleSpec],
    title: str | None,
    units: Register[Unit],
    factions: Register[Faction],
    context: Context,
) -> Battle:
    spec, origin = entry.spec, entry.origin
    players = []
    for index, name in enumerate(spec.players):
        with suppress(Unusable):
            players.append(factions.get(name, origin.at("players", index)))
    for number in spec.events:
        if entry.whole and number > spec.rounds:
            context.refuse(origin.at("events", str(number)), _too_late(number, spec.rounds))
    systems = Counter(unit.block.system for unit in units.values())
    if len(systems) > 1:
        message = say("battles.mixed_systems")
        context.problems.append(origin.problem(message, severity="warning"))
    system = systems.most_common(1)[0][0] if systems else DEFAULT_SYSTEM
    siege: Register[SiegeWeapon] = Register(say("battles.siege_weapon"), context)
    for index, weapon in enumerate(spec.siege):
        at = origin.at("siege", index)
        if weapon.name in units:
            context.refuse(at, say("battles.unit_of_that_name", name=weapon.name))
        siege.add(weapon.name, at, _siege_weapon(weapon, at, system, factions, context))
    return Battle(
        name=spec.name or title or str(say("battles.untitled")),
        objective=spec.objective and resolve_marks(spec.objective),
        rounds=spec.rounds,
        players=tuple(dict.fromkeys(players)),
        events={n: tuple(map(resolve_marks, texts)) for n, texts in sorted(spec.events.items())},
        siege=tuple(siege.values()),
    )


def checked_deployment(
    unit: Unit, origin: Origin, rounds: int | None, units: Register[Unit], context: Context
) -> Unit:
    """The unit, with its disguise spelt as the unit it mimics is."""
    if rounds and unit.arrives and unit.arrives > rounds:
        context.refuse(origin.at("arrives"), _too_late(unit.arrives, rounds))
    if unit.disguise is None:
        return unit
    try:
        mimicked = units.get(unit.disguise, origin.at("disguise"))
    except Unusable:
        return unit
    if not mimicked.each:
        context.refuse(origin.at("disguise"), say("battles.disguise_destroyed", name=mimicked.name))
    if mimicked.disguise:
        message = say("battles.disguised_itself", name=mimicked.name)
        context.refuse(origin.at("disguise"), message)
    return replace(unit, disguise=mimicked.name)


def _too_late(number: int, rounds: int) -> Message:
    return say("battles.too_late", number=number, rounds=rounds)


def _siege_weapon(
    spec: SiegeWeaponSpec,
    origin: Origin,
    system: System,
    factions: Register[Faction],
    context: Context,
) -> SiegeWeapon:
    figure = siege_figure(spec.name, Likeness().asking(spec.figure, origin, context))
    return SiegeWeapon(
        name=spec.name,
        ac=spec.ac,
        hp=spec.hp.average,
        to_hit=spec.to_hit,
        damage=spec.damage,
        range=spec.range,
        text=spec.text and resolve_marks(spec.text),
        system=system,
        look=resolve_look(spec, origin, "siege", figure, factions, context),
        place=origin.place,
        copies=spec.copies,
    )
