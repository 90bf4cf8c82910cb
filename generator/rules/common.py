"""The rules of derivation that both systems share."""

from collections.abc import Mapping

from generator.rules.abilities import ABILITIES, Scores, is_larger, modifiers
from generator.rules.creature import Speed
from generator.rules.plan import UnitPlan
from generator.rules.statblock import Morale
from generator.rules.training import filled_in
from generator.rules.workings import SET_BY_HAND, Ledger


def hit_points(plan: UnitPlan, factor: int, ledger: Ledger) -> int:
    """A mounted unit is as tough as the tougher of rider and mount."""
    each = max(plan.base.hp, plan.mount.hp if plan.mount else 0)
    source = "" if each == plan.base.hp else " (the mount's HP)"
    return ledger.figure("HP", factor * each, f"{factor} x {each}{source}", plan.overrides.hp)


def armor_class(plan: UnitPlan, ledger: Ledger) -> int:
    return ledger.figure("AC", plan.base.ac, f"the {plan.base.name}'s", plan.overrides.ac)


def armor(plan: UnitPlan) -> str | None:
    return plan.overrides.armor or plan.base.armor


def speed(plan: UnitPlan) -> Speed:
    return plan.overrides.speed or (plan.mount or plan.base).speed


def all_saves(
    plan: UnitPlan, trained: Scores, abilities: Scores, pb: int, ledger: Ledger
) -> dict[str, int]:
    fixed = _set_bonuses(plan.overrides.saves, abilities, pb, ledger)
    saves = {**modifiers(abilities), **trained, **fixed}
    return {ability: saves[ability] for ability in ABILITIES}


def all_skills(
    plan: UnitPlan, trained: Scores, abilities: Scores, pb: int, ledger: Ledger
) -> dict[str, int]:
    fixed = _set_bonuses(plan.overrides.skills, abilities, pb, ledger)
    return dict(sorted({**trained, **fixed}.items()))


def bonus_label(save_or_skill: str) -> str:
    return save_or_skill.capitalize() + (" save" if save_or_skill in ABILITIES else "")


def _set_bonuses(
    given: Mapping[str, int | None], abilities: Scores, pb: int, ledger: Ledger
) -> dict[str, int]:
    bonuses = filled_in(given, abilities, pb)
    for name, bonus in bonuses.items():
        ledger.record(bonus_label(name), f"{bonus:+}", SET_BY_HAND)
    return bonuses


def morale(plan: UnitPlan, own: int, reason: str, dc: int | None, ledger: Ledger) -> Morale:
    """A joined or attached leader rolls for the unit."""
    label = "Morale without the leader" if plan.leader else "Morale"
    unled = ledger.figure(label, own, reason, plan.overrides.morale, signed=True)
    if plan.leader is None:
        return Morale(unled, unled, dc)
    led = plan.leader.morale_bonus(plan.system)
    ledger.record("Morale", f"{led:+}", plan.leader.morale_reason(plan.system))
    return Morale(led, unled, dc)


def describe(plan: UnitPlan, creatures: str, formation: str = "") -> tuple[str, str]:
    """The type line, then the same with the tag and alignment."""
    rest = (f" on {plan.mount.plural.lower()}" if plan.mount else "") + formation
    tag = f" ({tag_of(plan)})" if tag_of(plan) else ""
    alignment = f", {alignment_of(plan)}" if alignment_of(plan) else ""
    return creatures + rest, creatures + tag + rest + alignment


def tag_of(plan: UnitPlan) -> str | None:
    return plan.overrides.tag or plan.base.tag


def alignment_of(plan: UnitPlan) -> str | None:
    return plan.overrides.alignment or plan.base.alignment


def note_mount(plan: UnitPlan, keeps_melee: bool, ledger: Ledger) -> None:
    if mount := plan.mount:
        lost = [
            *(a.name for a in mount.attacks if not (keeps_melee and a.is_melee)),
            *(area.name for area in mount.areas),
            *(feature.name for feature in mount.features.all()),
        ]
        if lost:
            ledger.note(f"Left out from the mount ({mount.name}): {', '.join(lost)}.")
        if not is_larger(mount.size, plan.base.size):
            ledger.note(f"The mount ({mount.name}) is no larger than its rider.")
