"""Resolves a leader's entry, and ties leaders to the units that they join."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from generator.army.combatant import Command, Commander, Unit
from generator.army.look import Faction, Look
from generator.army.model import Battle
from generator.army.resolving.bases import Bases
from generator.army.resolving.context import Context, Register, Unusable
from generator.army.resolving.copies import fielded
from generator.army.resolving.creatures import with_actions, with_weapons
from generator.army.resolving.fighters import fighter_plan, look_up
from generator.army.resolving.figure_choice import Likeness, figure_of, warn_of_empty_hands
from generator.army.resolving.looks import resolve_look
from generator.bestiary.bestiary import Bestiary, bestiary_of
from generator.bestiary.figures import Figure
from generator.messages import (
    all_of,
    phrase,
    say,
    sentences,
    translatable,
)
from generator.rules.core.abilities import ABILITIES
from generator.rules.core.creature import Creature, Multiattack
from generator.rules.core.faults import Fault, RuleError
from generator.rules.core.statblock import System
from generator.rules.core.training import retrained
from generator.rules.shared.characters import as_adventurer, level_for
from generator.rules.shared.leaders import Leader, priced, proficiency_at_level, unmet_prerequisites
from generator.rules.shared.plan import Overrides, UnitPlan
from generator.rules.systems import derive
from generator.schema.problems import Problem
from generator.schema.specs.army import LeaderSpec
from generator.schema.specs.army_file import SettingsSpec
from generator.schema.specs.creature import CreatureSpec
from generator.schema.specs.validate import Entry


def resolve_leader(
    entry: Entry[LeaderSpec],
    settings: SettingsSpec,
    system: System,
    bases: Bases,
    factions: Register[Faction],
    context: Context,
) -> Commander:
    spec, origin = entry.spec, entry.origin
    bestiary = bestiary_of(spec.edition or settings.edition)
    # Its figure is known last, but the faults of its look are reported whatever else is wrong.
    look = resolve_look(spec, origin, "leader", Figure("commander"), factions, context)
    find_base = partial(bases.find, bestiary=bestiary)
    mount = look_up(find_base, spec.mount, origin.at("mount"))
    base = find_base(spec.base, origin.at("base")) if spec.base else None
    likeness = (base.likeness if base else Likeness()).asking(spec.figure, origin, context)
    by_level = spec.level and proficiency_at_level(spec.level)
    proficiency = spec.proficiency or by_level or (base.creature.proficiency if base else None)
    if not entry.whole:
        raise Unusable
    if proficiency is None:
        raise context.refuse(
            origin, say("{name} needs a 'level', a 'proficiency' or a 'base'.", name=spec.name)
        )
    creature = _creature(spec, base.creature if base else None, proficiency)
    try:
        creature = _armed(creature, spec, bestiary, mounted=mount is not None)
    except RuleError as error:
        raise context.refuse_faults(origin, error.faults) from None
    plan = fighter_plan(spec, origin, creature, system, bestiary, context)
    plan = replace(plan, mount=mount.creature if mount else None)
    named = replace(plan, name=spec.name)
    figure = figure_of(named, likeness, mount.likeness if mount else None, is_leader=True)
    warn_of_empty_hands(figure, spec.figure, origin, context)
    look = replace(look, figure=figure, art=look.art or (base.art if base else None))
    try:
        leader = _leader(spec, plan)
    except RuleError as error:
        raise context.refuse_faults(origin, error.faults) from None
    if faults := unmet_prerequisites(leader):
        raise context.refuse_faults(origin, faults)
    credits = tuple(found.credit for found in (base, mount) if found)
    if spec.hp_now and leader.hp is None:
        message = say(
            "{name} has no maximum for 'hp_now' to count from. Give it 'hp'.", name=spec.name
        )
        raise context.refuse(origin.at("hp_now"), message)
    entered = fielded(Command(leader, (system,)), leader.alone, look, spec, origin, context)
    return replace(entered, edition=bestiary.edition, credits=credits)


def in_command(leaders: Iterable[Commander], units: Sequence[Unit]) -> tuple[Commander, ...]:
    """A leader with no faction takes that of the unit it joins, and arrives with that unit."""
    led: dict[str | None, list[Unit]] = {}
    for unit in units:
        led.setdefault(unit.block.leader, []).append(unit)
    return tuple(_joined(e.role.as_written or e, led.get(e.name, []), units) for e in leaders)


def outliving(
    entry: Commander, units: Sequence[Unit], battle: Battle | None, problems: list[Problem]
) -> Commander:
    """One whose units have no HP left keeps what it took from them, as if written on it."""
    led = [unit for unit in units if unit.block.leader == entry.name]
    if not (entry.each and led) or any(unit.each for unit in led):
        return entry
    first = min(unit.fallen[0].first_round for unit in led)
    # Nothing checks the round of a unit that is left out, so it may be past the end.
    first = min(first, battle.rounds) if battle else first
    is_late = first > 1 and entry.arrives is None
    is_secret = not entry.secret and all(unit.is_hidden for unit in led)
    if is_late or is_secret:
        note = sentences(
            say("{name} has lost {units}.", name=entry.name, units=all_of(u.name for u in led)),
            is_secret and say("It stays secret."),
            is_late and say("It still comes late, in round {round}.", round=first),
            say("To change that, remove 'leader' from the unit, and give the leader a 'faction'."),
        )
        problems.append(Problem(say("{note}", note=note), entry.place, "note"))
    return replace(
        entry,
        role=replace(entry.role, systems=tuple(dict.fromkeys(u.block.system for u in led))),
        look=_in_colors_of(led, entry.look),
        each=tuple(replace(c, arrives=first) for c in entry.each) if is_late else entry.each,
        secret=entry.secret or is_secret,
    )


def at_odds_with_units(leaders: Iterable[Commander]) -> Iterator[Problem]:
    for entry in leaders:
        if len(entry.leads) > 1:
            message = say(
                "{name} leads {units}, but can be with only one at a time. Remove 'leader' from "
                "the others.",
                name=entry.name,
                units=all_of(entry.leads),
            )
            yield Problem(message, entry.place, "warning")
        written = entry.role.as_written
        if written and written.arrives not in (None, entry.each[0].first_round):
            message = say(
                "{name} arrives with {units}, in round {round}, so its own 'arrives' changes "
                "nothing. Remove it, or give it to the unit.",
                name=entry.name,
                units=all_of(entry.leads),
                round=entry.each[0].first_round,
            )
            yield Problem(message, entry.place, "warning")


def _in_colors_of(joined: Sequence[Unit], look: Look) -> Look:
    if joined and look.faction is None:
        return replace(look, faction=joined[0].look.faction, color=joined[0].look.color)
    return look


def _joined(entry: Commander, joined: list[Unit], units: Sequence[Unit]) -> Commander:
    look = _in_colors_of(joined, entry.look)
    names = tuple(unit.name for unit in joined)
    allies = joined or [unit for unit in units if look.faction in (None, unit.look.faction)]
    systems = tuple(dict.fromkeys(unit.block.system for unit in allies)) or entry.systems
    first = min((unit.each[0].first_round for unit in joined), default=None)
    each = (
        tuple(replace(c, arrives=first if first > 1 else None) for c in entry.each)
        if first
        else entry.each
    )
    role = replace(entry.role, systems=systems, leads=names, as_written=entry)
    return replace(entry, role=role, look=look, each=each)


def _creature(spec: LeaderSpec, base: Creature | None, proficiency: int) -> Creature:
    """With no base, a blank one to carry its features. Its AC and HP are never printed."""
    creature = base or Creature(spec.name, spec.name, 10, 1, dict.fromkeys(ABILITIES, 10))
    given = {name: score for name, score in (("wis", spec.wis), ("cha", spec.cha)) if score}
    scores = {**creature.abilities, **spec.abilities, **given}
    creature = replace(retrained(creature, scores, proficiency), level=spec.level)
    return creature if spec.initiative is None else replace(creature, initiative=spec.initiative)


def _armed(creature: Creature, spec: LeaderSpec, bestiary: Bestiary, mounted: bool) -> Creature:
    if spec.weapons is not None:
        creature = with_weapons(creature, spec.weapons, bestiary, mounted)
    routine = spec.multiattack if isinstance(spec.multiattack, Multiattack) else None
    arms = CreatureSpec.model_construct(name=spec.name, attacks=spec.attacks, multiattack=routine)
    creature = with_actions(arms, creature)
    if not isinstance(count := spec.multiattack, int) or (count == 0 and creature.multiattack):
        return creature
    if count == 1:
        return replace(creature, multiattack=None)
    if not (count and creature.attacks):
        message = say(
            "For a Multiattack, give {name} 'weapons' or 'attacks', and their number in "
            "'multiattack', such as 2.",
            name=spec.name,
        )
        raise RuleError(Fault(("multiattack",), message))
    several = len({attack.name for attack in creature.attacks}) > 1
    text = translatable(phrase("Any {count} attacks.", count=count)) if several else None
    return replace(
        creature,
        attacks=tuple(replace(attack, repeats=count) for attack in creature.attacks),
        multiattack=Multiattack({creature.attacks[0].name: count}, text),
    )


def _leader(spec: LeaderSpec, plan: UnitPlan) -> Leader:
    """What it can do is what it could do as a solo."""
    hp = spec.hp.average if spec.hp else None
    figures = Overrides(ac=spec.ac, hp=hp, speed=spec.speed, saves=spec.saves)
    alone = derive(replace(plan, name=spec.name, solo=True, overrides=figures))
    knows_initiative = spec.base or "dex" in spec.abilities or spec.initiative is not None
    level = None if spec.base else spec.level or level_for(plan.base.proficiency)
    filled = as_adventurer(alone, level, spec.ac, hp) if level else alone
    fighting, points = priced(filled, spec.points, None if filled == alone else level)
    return Leader(
        name=spec.name,
        proficiency=plan.base.proficiency,
        alone=alone,
        fighting=fighting,
        points=points,
        feats=tuple(dict.fromkeys(spec.feats)),
        level=spec.level,
        base=plan.base.name if spec.base else None,
        ac=alone.ac if spec.base else spec.ac,
        hp=alone.hp if spec.base else hp,
        speed=alone.speed if spec.base or spec.speed or plan.mount or plan.ancestry else None,
        initiative=alone.initiative if knows_initiative else None,
        known_saves=tuple(ABILITIES if spec.base else spec.saves),
    )
