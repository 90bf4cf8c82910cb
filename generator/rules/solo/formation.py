"""Solos: one creature as it is, beside the units of either system."""

from dataclasses import replace

from generator.messages import (
    phrase,
    say,
)
from generator.rules.core.creature import Features
from generator.rules.core.faults import Fault, RuleError
from generator.rules.core.marks import unscaled
from generator.rules.core.parts import Band, Morale, UnitAttack
from generator.rules.core.ranks import REGULAR
from generator.rules.core.statblock import Formation, StatBlock
from generator.rules.core.strikes import ForcedSave, Saving, Strike
from generator.rules.core.terms import term
from generator.rules.core.training import retrained
from generator.rules.core.workings import SET_BY_HAND, Ledger
from generator.rules.fight.turns import Fights
from generator.rules.odds.actions import plain_strike
from generator.rules.shared import common
from generator.rules.shared.casting import cast_alone, note_unknown_level, other_spells
from generator.rules.shared.challenge import ROWS
from generator.rules.shared.loadout import multiattack_of
from generator.rules.shared.plan import Deriver, UnitPlan
from generator.rules.shared.single import own_attacks

_TAKES_NO = {
    "count": say(
        "A solo is one creature, so it takes no 'count'. Remove it, or use 'copies' for several."
    ),
    "leader": say(
        "A solo needs no orders and has no morale, so no leader joins it. Remove 'leader'."
    ),
}


class Solo(Formation, Deriver, Fights):
    kind = "solo"
    is_one_creature = True

    def derive(self, plan: UnitPlan) -> StatBlock:
        if faults := _ineligibility(plan):
            raise RuleError(*faults)
        ledger = Ledger()
        abilities = {**plan.base.abilities, **plan.overrides.abilities}
        base = retrained(plan.base, abilities, plan.base.proficiency)
        hp = common.ranked_hp(plan, base.hp, common.the_bases(plan), ledger)
        attacks = common.finished(own_attacks(base) + cast_alone(plan, base), plan)
        keeping = replace(
            plan, multiattack=plan.multiattack is not False and bool(base.multiattack)
        )
        routine, multiattack = multiattack_of(keeping, attacks, ledger)
        if cr := plan.overrides.cr or base.cr:
            ledger.record("cr", cr, SET_BY_HAND if plan.overrides.cr else common.the_bases(plan))
        _note_what_has_no_effect(plan, ledger)
        features = (base.features + plan.added).map(unscaled)
        size = plan.overrides.size or base.size
        kind = phrase(
            "{size} {type}", size=term("size", size), type=term("creature type", base.type)
        )
        return StatBlock(
            **common.inherited(plan, kind),
            name=common.name(plan, base.name),
            formation=self,
            count=1,
            size=size,
            ac=common.armor_class(plan, ledger),
            hp=hp,
            bands=(Band(hp, 1, None),),
            speed=common.speed(plan),
            initiative=common.initiative(plan, abilities, ledger),
            abilities=abilities,
            saves=common.all_saves(plan, base.saves, abilities, base.proficiency, ledger),
            skills=common.all_skills(plan, base.skills, abilities, base.proficiency, ledger),
            defenses=base.defenses,
            cr=cr,
            xp=ROWS[cr].xp if cr else None,
            proficiency=base.proficiency,
            morale=Morale(0, 0, None),
            has_morale=False,
            attacks=attacks,
            routine=routine,
            features=Features(actions=multiattack) + features + other_spells(plan, ledger),
            further_actions=tuple(
                replace(action, feature=unscaled(action.feature)) for action in base.further_actions
            ),
            legendary_actions=tuple(map(unscaled, base.legendary_actions)),
            legendary_uses=base.legendary_uses if base.legendary_actions else None,
            notes=ledger.notes,
            workings=ledger.workings,
        )

    def strike(self, attack: UnitAttack, block: StatBlock, band: Band, charging: bool) -> Strike:
        return plain_strike(attack, block)

    def saving(self, effect: ForcedSave, target: StatBlock, band: Band) -> Saving:
        return Saving(half_on_success=effect.half_on_success)


def _ineligibility(plan: UnitPlan) -> list[Fault]:
    given = {"count": plan.count, "leader": plan.leader}
    return [Fault((key,), _TAKES_NO[key]) for key in given if given[key] is not None]


def _note_what_has_no_effect(plan: UnitPlan, ledger: Ledger) -> None:
    common.note_mount(plan, keeps_melee=False, ledger=ledger)
    note_unknown_level(plan, ledger)
    if plan.rank != REGULAR and plan.base.cr and not plan.overrides.cr:
        ledger.note(
            say(
                "Its rank moves its HP and attacks, but it keeps its own CR. "
                "Set 'cr' to change that."
            )
        )
    if plan.overrides.morale is not None:
        ledger.note(say("A solo has no morale, so 'morale' changes nothing."))
    if plan.overrides.move is not None:
        ledger.note(
            say("'move' is for column units, and changes nothing here. Set 'speed' instead.")
        )
