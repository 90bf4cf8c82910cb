"""Resolves a battle, and checks the units' arrivals and disguises against it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from generator.army.combatant import AnyCombatant, Engine, SiegeWeapon, Unit, letters
from generator.army.look import Faction
from generator.army.model import Battle, Structure
from generator.army.resolving.alliances import resolve_alliances
from generator.army.resolving.context import Context, Register, Unusable
from generator.army.resolving.copies import fielded, hp_left, losses
from generator.army.resolving.figure_choice import Likeness, siege_figure
from generator.army.resolving.likeness import siege_body
from generator.army.resolving.looks import resolve_look
from generator.army.resolving.maps import resolve_map
from generator.army.resolving.reading import read_area
from generator.army.terrain import BattleMap
from generator.bestiary.figures import Figure
from generator.bestiary.phrasing import shot_name
from generator.messages import (
    Message,
    phrase,
    say,
    translatable,
)
from generator.rules.core.creature import Area
from generator.rules.core.marks import resolve_marks
from generator.rules.core.names import fold
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import System
from generator.rules.solo.siege import siege_block
from generator.rules.systems import DEFAULT_SYSTEM
from generator.schema import limits
from generator.schema.files.located import Origin
from generator.schema.problems import Problem
from generator.schema.specs.army import LookSpec
from generator.schema.specs.battle import BattleSpec, SiegeWeaponSpec, StructureSpec
from generator.schema.specs.validate import Entry

_MASONRY = Figure("siege tower", company="alone")


def resolve_battle(
    entry: Entry[BattleSpec],
    title: str | None,
    units: Register[Unit],
    factions: Register[Faction],
    context: Context,
) -> tuple[Battle, list[SiegeWeapon]]:
    spec, origin = entry.spec, entry.origin
    players = []
    for index, name in enumerate(spec.players):
        with suppress(Unusable):
            players.append(factions.get(name, origin.at("players", index)))
    for number in spec.events:
        if entry.whole and number > spec.rounds:
            context.refuse(origin.at("events", str(number)), _too_late(number, spec.rounds))
    systems = Counter(unit.block.system for unit in units.values())
    if len({system.kind for system in systems}) > 1:
        message = say(
            "This battle mixes swarm and column units, whose rules do not mix. "
            "Give them all one 'system'."
        )
        context.problems.append(origin.problem(message, severity="warning"))
    system = systems.most_common(1)[0][0] if systems else DEFAULT_SYSTEM
    siege: Register[SiegeWeapon] = Register(say("siege weapon"), context)
    for index, weapon in enumerate(spec.siege):
        at = origin.at("siege", index)
        if weapon.name in units:
            context.refuse(
                at, say("A unit is also called '{name}'. Rename one of them.", name=weapon.name)
            )
        resolved = None
        with suppress(Unusable):
            resolved = _siege_weapon(weapon, at, system, factions, context)
        siege.add(weapon.name, at, resolved)
    for key, limit in (("structures", limits.STRUCTURES), ("alliances", limits.ALLIANCES)):
        if len(getattr(spec, key)) > limit:
            context.refuse(
                origin.at(key),
                say(
                    "'{key}' is past the limit of {limit:,} entries. "
                    "Keep those that matter in play.",
                    key=key,
                    limit=limit,
                ),
            )
            context.raise_errors()
    structures: Register[Structure] = Register(say("structure"), context)
    for index, structure in enumerate(spec.structures):
        at = origin.at("structures", index)
        if structure.name in units or structure.name in siege:
            context.refuse(
                at,
                say(
                    "A unit or siege weapon is also called '{name}'. Rename one of them.",
                    name=structure.name,
                ),
            )
        with suppress(Unusable):
            structures.add(structure.name, at, _structure(structure, at, factions, context))
    # The destroyed too, so that one battle's map serves the next.
    every: list[AnyCombatant] = [*units.values(), *siege.values()]
    copies = (
        f"{each.name} {letter}".strip() for each in every for letter in letters(each.lettered)
    )
    deployable = chain(copies, units.names(), siege.names(), factions.names())
    rounds = spec.rounds if entry.whole else None
    drawn = (
        resolve_map(spec.map, origin.at("map"), deployable, rounds, context) if spec.map else None
    )
    battle = Battle(
        name=spec.name or title or translatable(phrase("The Battle")),
        objective=spec.objective and resolve_marks(spec.objective),
        rounds=spec.rounds,
        players=tuple(dict.fromkeys(players)),
        events={n: tuple(map(resolve_marks, texts)) for n, texts in sorted(spec.events.items())},
        structures=tuple(each for each in structures.values() if each.standing),
        alliances=resolve_alliances(
            spec.alliances, origin.at("alliances"), players, factions, context
        ),
        map=drawn and _hidden_with(structures.values(), drawn),
        hold=spec.goal == "hold",
        distance=spec.distance,
    )
    return battle, siege.values()


def _hidden_with(structures: Iterable[Structure], drawn: BattleMap) -> BattleMap:
    """A secret structure, even a destroyed one, hides the feature of its name."""
    hidden = {fold(structure.name) for structure in structures if structure.secret}
    features = (
        replace(each, secret=True) if fold(each.name or "") in hidden else each
        for each in drawn.features
    )
    return replace(drawn, features=tuple(features))


def after_the_end(combatants: Iterable[AnyCombatant], rounds: int) -> Iterator[Problem]:
    for each in combatants:
        if not each.leads and (last := max(copy.first_round for copy in each.each)) > rounds:
            yield Problem(_too_late(last, rounds), each.origin.at("arrives").place)


def checked_disguise(unit: Unit, units: Register[Unit], context: Context) -> Unit:
    """The unit, with its disguise spelt as the unit it mimics is."""
    origin = unit.origin
    if unit.disguise is None:
        return unit
    try:
        mimicked = units.get(unit.disguise, origin.at("disguise"))
    except Unusable:
        return unit
    if not mimicked.each:
        context.refuse(
            origin.at("disguise"),
            say(
                "{name} has no HP left, so nothing can pass for it. "
                "Name another unit, or remove 'disguise'.",
                name=mimicked.name,
            ),
        )
    if mimicked.disguise:
        message = say("{name} is in disguise itself. Name a unit that is not.", name=mimicked.name)
        context.refuse(origin.at("disguise"), message)
    # For the false card of an open unit, the lone card gets a letter.
    if mimicked.lettered == 1 and unit.secret:
        message = say(
            "{name} will stand out: its false card has a letter, and the one card of {other} has "
            "none. Give {other} 'copies: 2', or choose another disguise.",
            name=unit.name,
            other=mimicked.name,
        )
        context.problems.append(origin.at("disguise").problem(message, severity="note"))
    return replace(unit, disguise=mimicked.name)


def _too_late(number: int, rounds: int) -> Message:
    return say(
        "Round {number} is after the last round, {rounds}. Make it earlier, or raise 'rounds'.",
        number=number,
        rounds=rounds,
    )


def _siege_weapon(
    spec: SiegeWeaponSpec,
    origin: Origin,
    system: System,
    factions: Register[Faction],
    context: Context,
) -> SiegeWeapon:
    figure = siege_figure(spec.name, Likeness().asking(spec.figure, origin, context))
    look = resolve_look(spec, origin, "siege", figure, factions, context)
    block = siege_block(spec.name, spec.ac, spec.hp.average, _shot(spec, origin, context), system)
    return fielded(
        Engine(spec.text and resolve_marks(spec.text)), block, look, spec, origin, context
    )


def _shot(spec: SiegeWeaponSpec, origin: Origin, context: Context) -> UnitAttack:
    engine = siege_body(spec.name)
    name = shot_name(engine.shot) if engine and engine.shot else translatable(phrase("Shot"))
    shot = UnitAttack(name, name, "ranged", spec.damage, to_hit=spec.to_hit, range=spec.range)
    if spec.to_hit is not None:
        for key in ("save", "dc", "area", "on_success"):
            if key in spec.model_fields_set:
                message = say(
                    "{name} has both 'to_hit' and '{key}'. It rolls to hit or forces a save, so "
                    "remove one.",
                    name=spec.name,
                    key=key,
                )
                raise context.refuse(origin.at(key), message)
        return shot
    if spec.save is None or spec.dc is None:
        raise context.refuse(
            origin,
            say(
                "{name} needs a 'to_hit', or else a 'save' and a 'dc', with an 'area' if it has "
                "one.",
                name=spec.name,
            ),
        )
    return replace(
        shot,
        kind="area",
        save=spec.save,
        dc=spec.dc,
        area=spec.area,
        shape=read_area(Area(name, spec.save, spec.dc, spec.area)).shape,
        half_on_success=spec.on_success == "half",
    )


def _structure(
    spec: StructureSpec, origin: Origin, factions: Register[Faction], context: Context
) -> Structure:
    hp = spec.hp.average
    left = hp_left(spec.hp_now, spec.copies, hp, origin, context)
    copies = tuple(zip(letters(spec.copies), left, strict=True))
    context.problems += losses(spec.name, (letter for letter, now in copies if not now), origin)
    looks = LookSpec.model_construct(faction=spec.faction, emblem=spec.emblem)
    return Structure(
        name=spec.name,
        ac=spec.ac,
        hp=hp,
        threshold=spec.threshold,
        standing=tuple(copy for copy in copies if copy[1]),
        width=spec.width,
        depth=spec.depth,
        text=spec.text and resolve_marks(spec.text),
        look=resolve_look(looks, origin, "siege", _MASONRY, factions, context, "castle-emblem"),
        secret=spec.secret,
    )
