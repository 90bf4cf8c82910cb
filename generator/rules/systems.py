"""The way in to the rules: a plan goes to its system, and a stat block comes back."""

from collections.abc import Callable
from dataclasses import replace

from generator.rules import column, swarm
from generator.rules.faults import RuleError
from generator.rules.loadout import droppable_names, unknown_drops, without
from generator.rules.plan import UnitPlan
from generator.rules.statblock import StatBlock, System

SYSTEMS: dict[System, Callable[[UnitPlan], StatBlock]] = {
    "swarm": swarm.derive,
    "column": column.derive,
}


def derive(plan: UnitPlan) -> StatBlock:
    """Raises RuleError with every fault in the plan."""
    creatures = filter(None, (plan.base, plan.mount)) if plan.drop else ()
    known = [name for creature in creatures for name in droppable_names(creature)]
    faults = unknown_drops(plan.drop, known, plan.base.name)
    trimmed = replace(
        plan,
        base=without(plan.base, plan.drop),
        mount=plan.mount and without(plan.mount, plan.drop),
    )
    try:
        block = SYSTEMS[plan.system](trimmed)
    except RuleError as error:
        raise RuleError(*faults, *error.faults) from None
    if faults:
        raise RuleError(*faults)
    return block
