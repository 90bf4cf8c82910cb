"""The rules of derivation that every formation shares."""

from collections.abc import Mapping
from typing import Any

from generator.messages import (
    Message,
    Translatable,
    in_a_row,
    phrase,
    phrase_as,
    say,
    translatable,
)
from generator.rules.core.abilities import ABILITIES, Scores, is_larger, modifier, modifiers
from generator.rules.core.creature import Speed
from generator.rules.core.parts import Morale, UnitAttack
from generator.rules.core.ranks import drilled
from generator.rules.core.terms import mid_sentence, term
from generator.rules.core.training import filled_in
from generator.rules.core.workings import SET_BY_HAND, Ledger
from generator.rules.shared.overrides import with_overrides
from generator.rules.shared.plan import UnitPlan


def inherited(
    plan: UnitPlan, creatures: Message, formation: Message | None = None
) -> dict[str, Any]:
    """The fields of a stat block that no formation changes.

    `creatures` opens its type line, and the `formation` has a gap for those `troops`.
    """
    base, overrides = plan.base, plan.overrides
    tag, alignment = overrides.tag or base.tag, overrides.alignment or base.alignment

    def line(troops: Message) -> Message:
        if plan.mount and plan.solo:
            mount = mid_sentence(plan.mount.name)
            troops = phrase("{creature} on its {mount}", creature=troops, mount=mount)
        elif plan.mount:
            mounts = mid_sentence(plan.mount.plural)
            troops = phrase("{troops} on {mounts}", troops=troops, mounts=mounts)
        return formation.filled(troops=troops) if formation else troops

    tagged = line(say("{creatures} ({tag})", creatures=creatures, tag=tag) if tag else creatures)
    aligned = say("{line}, {alignment}", line=tagged, alignment=term("alignment", alignment or ""))
    return {
        "system": plan.system,
        "base": base.name,
        "member_size": base.size,
        "creature_type": base.type,
        "type_line": tagged if plan.ancestry else line(creatures),
        "description": aligned if alignment else tagged,
        "tag": tag,
        "alignment": alignment,
        "mount": plan.mount and plan.mount.name,
        "leader": plan.leader and plan.leader.name,
        "rank": None if plan.rank.is_usual else plan.rank.name,
        "ancestry": plan.ancestry and plan.ancestry.name,
        "armor": overrides.armor or base.armor,
        "senses": base.senses,
        "languages": base.languages,
    }


def name(plan: UnitPlan, usual: str) -> str:
    """A rank or ancestry goes before its creatures: Veteran Dwarf Guards."""
    if plan.name or (plan.rank.is_usual and not plan.ancestry):
        return plan.name or usual
    if plan.ancestry is None:
        pattern = phrase_as("name of a unit", "{rank} {creatures}")
    elif plan.rank.is_usual:
        pattern = phrase_as("name of a unit", "{people} {creatures}")
    else:
        pattern = phrase_as("name of a unit", "{rank} {people} {creatures}")
    return translatable(
        pattern.filled(
            rank=plan.rank.title,
            people=plan.ancestry and plan.ancestry.name,
            creatures=plan.base.name if plan.solo else plan.base.plural,
        )
    )


def hit_points(plan: UnitPlan, factor: int, counted: Message | str, ledger: Ledger) -> int:
    """A mounted unit is as tough as the tougher of rider and mount."""
    each = max(plan.base.hp, plan.mount.hp if plan.mount else 0)
    sentence = (
        say("{count} {what} x {each} HP")
        if each == plan.base.hp
        else say("{count} {what} x {each} HP (the mount's)")
    )
    return ranked_hp(
        plan, factor * each, sentence.filled(count=factor, what=counted, each=each), ledger
    )


def ranked_hp(plan: UnitPlan, hp: int, reason: Message, ledger: Ledger) -> int:
    if (rank := plan.rank).hp != 1:
        hp = max(1, int(hp * rank.hp))
        reason = say(
            "{reason}, x {share} for {rank} rank", reason=reason, share=str(rank.hp), rank=rank.name
        )
    return ledger.figure("hp", hp, reason, plan.overrides.hp)


def armor_class(plan: UnitPlan, ledger: Ledger) -> int:
    reason = the_bases(plan)
    if plan.base.laid_down_shield:
        reason = say("{own}, less its shield, since its weapons need two hands", own=reason)
    return ledger.figure("ac", plan.base.ac, reason, plan.overrides.ac)


def the_bases(plan: UnitPlan) -> Message:
    return say("the {base}'s", base=plan.base.name)


def speed(plan: UnitPlan) -> Speed:
    return plan.overrides.speed or (plan.mount or plan.base).speed


def initiative(plan: UnitPlan, abilities: Scores, ledger: Ledger) -> int:
    """The base's bonus, which moves along with Dex."""
    dex = modifier(abilities["dex"])
    if (own := plan.base.initiative) is None:
        reason = say("the modifier of {ability} {score}", ability="Dex", score=abilities["dex"])
        return ledger.figure("initiative", dex, reason, style="+")
    moved = own + dex - modifier(plan.base.abilities["dex"])
    return ledger.figure("initiative", moved, the_bases(plan), style="+")


def finished(attacks: tuple[UnitAttack, ...], plan: UnitPlan) -> tuple[UnitAttack, ...]:
    """With the rank, and then `set`, which has the last word."""
    return with_overrides(tuple(drilled(attack, plan.rank) for attack in attacks), plan)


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


def bonus_key(save_or_skill: str) -> str:
    return f"{'saves' if save_or_skill in ABILITIES else 'skills'}.{save_or_skill}"


def _set_bonuses(
    given: Mapping[str, int | None], abilities: Scores, pb: int, ledger: Ledger
) -> dict[str, int]:
    bonuses = filled_in(given, abilities, pb)
    for name, bonus in bonuses.items():
        ledger.record(bonus_key(name), f"{bonus:+}", SET_BY_HAND)
    return bonuses


def morale(plan: UnitPlan, own: int, reason: Message, dc: int | None, ledger: Ledger) -> Morale:
    """A joined or attached leader rolls for the unit, with no bonus for its rank."""
    if (rank := plan.rank).morale:
        reason = say(
            "{reason}, {by:+} for {rank} rank", reason=reason, by=rank.morale, rank=rank.name
        )
    key = "unled_morale" if plan.leader else "morale"
    unled = ledger.figure(key, own + rank.morale, reason, plan.overrides.morale, "+")
    if plan.leader is None:
        return Morale(unled, unled, dc)
    led, why = plan.system.leader_morale(plan.leader)
    return Morale(ledger.figure("morale", led, why, style="+"), unled, dc)


def note_mount(plan: UnitPlan, keeps_melee: bool, ledger: Ledger) -> None:
    if mount := plan.mount:
        lost = (
            *(a.name for a in mount.attacks if not (keeps_melee and a.is_melee)),
            *(area.name for area in mount.areas),
            # Of a built-in mount's traits, only those that do harm would be missed.
            *(
                f.name
                for f in mount.features.all()
                if f.effects or not isinstance(f.name, Translatable)
            ),
        )
        if lost:
            ledger.note(
                say(
                    "Left out from the mount ({mount}): {names}.",
                    mount=mount.name,
                    names=in_a_row(lost),
                )
            )
        if not is_larger(mount.size, plan.base.size):
            ledger.note(
                say(
                    "The mount ({mount}) is no larger than its rider. By the usual rules it "
                    "must be, so choose another, or leave it if you allow that.",
                    mount=mount.name,
                )
            )
