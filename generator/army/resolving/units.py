"""Resolves the names in a unit's entry, and has the rules derive it."""

from dataclasses import replace
from functools import partial

from generator.army.combatant import Commander, Troops, Unit
from generator.army.look import Faction
from generator.army.resolving.bases import Bases
from generator.army.resolving.context import Context, Register, Unusable
from generator.army.resolving.copies import fielded
from generator.army.resolving.creatures import with_weapons
from generator.army.resolving.fighters import fighter_plan, look_up
from generator.army.resolving.figure_choice import Likeness, figure_of
from generator.army.resolving.looks import resolve_look, troop_of
from generator.army.resolving.systems import rank_in
from generator.bestiary.bestiary import bestiary_of
from generator.bestiary.figures import Figure
from generator.rules.core.faults import RuleError
from generator.rules.core.ranks import REGULAR
from generator.rules.core.statblock import System
from generator.rules.shared.plan import AttackOverrides, Overrides
from generator.schema.specs.army import SetSpec, UnitSpec
from generator.schema.specs.army_file import SettingsSpec
from generator.schema.specs.validate import Entry


def resolve_unit(
    entry: Entry[UnitSpec],
    settings: SettingsSpec,
    system: System,
    bases: Bases,
    leaders: Register[Commander],
    factions: Register[Faction],
    context: Context,
) -> Unit:
    spec, origin = entry.spec, entry.origin
    bestiary = bestiary_of(spec.edition or settings.edition)
    find_base = partial(bases.find, bestiary=bestiary)
    base = look_up(find_base, spec.base, origin.at("base"))
    mount = look_up(find_base, spec.mount, origin.at("mount"))
    leader = look_up(leaders.get, spec.leader, origin.at("leader"))
    rank = look_up(partial(rank_in, system, context=context), spec.rank, origin.at("rank"))
    likeness = (base.likeness if base else Likeness()).asking(spec.figure, origin, context)
    if base is None:
        resolve_look(spec, origin, "foot", Figure("stranger"), factions, context)
        raise Unusable
    if spec.edition:
        bases.note_other_edition(spec.base, spec.edition, origin.at("edition"))
    creature = base.creature
    try:
        if spec.weapons is not None:
            creature = with_weapons(creature, spec.weapons, bestiary, mounted=mount is not None)
    except RuleError as error:
        context.refuse_faults(origin, error.faults)
    plan = replace(
        fighter_plan(spec, origin, creature, system, bestiary, context),
        name=spec.name,
        solo=spec.solo,
        rank=rank or REGULAR,
        count=spec.count,
        mount=mount.creature if mount else None,
        leader=leader.role.leader if leader and leader.each else None,
        multiattack=spec.multiattack,
        overrides=_overrides(spec.set) if spec.set else Overrides(),
    )
    creature = plan.base
    troop = troop_of(creature, mounted=mount is not None)
    # New weapons can make the base's emblem a lie.
    emblem = creature.emblem if troop == troop_of(base.creature, mounted=False) else None
    emblem = mount.creature.emblem if mount else emblem
    figure = figure_of(plan, likeness, mount.likeness if mount else None)
    look = resolve_look(spec, origin, troop, figure, factions, context, emblem, base.art)
    try:
        block = context.derivations.of(plan)
    except RuleError as error:
        raise context.refuse_faults(origin, error.faults) from None
    unled_block = context.derivations.of(replace(plan, leader=None)) if leader else block
    return replace(
        fielded(Troops(unled_block), block, look, spec, origin, context),
        edition=bestiary.edition,
        credits=tuple(found.credit for found in (base, mount) if found),
        disguise=spec.disguise,
    )


def _overrides(spec: SetSpec) -> Overrides:
    attacks = {name: AttackOverrides(**dict(given)) for name, given in spec.attacks.items()}
    return replace(
        Overrides(**dict(spec)), hp=spec.hp.average if spec.hp else None, attacks=attacks
    )
