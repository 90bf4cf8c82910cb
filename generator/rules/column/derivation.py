"""Derives a column unit: each column is one stat block."""

from generator.messages import (
    Message,
    all_of,
    phrase,
    phrase_count,
    say,
    say_count,
)
from generator.rules.column.movement import move_inches, moves
from generator.rules.column.settings import settings_of
from generator.rules.core.abilities import is_larger
from generator.rules.core.creature import Features
from generator.rules.core.marks import unscaled
from generator.rules.core.parts import Band, UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.rules.core.terms import counting, mid_sentence
from generator.rules.core.training import retrained
from generator.rules.core.workings import Ledger
from generator.rules.shared import common
from generator.rules.shared.casting import (
    Caster,
    damaging,
    each_battle,
    note_unknown_level,
    other_spells,
    with_own_uses,
)
from generator.rules.shared.leaders import MOUNTED_COMBATANT
from generator.rules.shared.loadout import RoutineWords, multiattack_of, note_legendary_actions
from generator.rules.shared.plan import UnitPlan
from generator.rules.shared.single import own_attacks

_BY_COLUMN = RoutineWords(
    phrase("Each column makes {attacks}."), phrase("{text} Each column rolls every attack.")
)

# Past this many models, the author more likely meant several units.
_MOST_MODELS = 20


def derive(plan: UnitPlan) -> StatBlock:
    ledger, settings = Ledger(), settings_of(plan.system)
    abilities = {**plan.base.abilities, **plan.overrides.abilities}
    base = retrained(plan.base, abilities, plan.base.proficiency)
    count = models(plan, ledger)
    lesser = say("the lesser of {most} and {models}", most=settings.columns, models=count)
    columns = ledger.figure("columns", min(settings.columns, count), lesser)
    hp = common.hit_points(plan, columns, say_count("column", "columns", count=columns), ledger)
    ac = common.armor_class(plan, ledger)
    saves = common.all_saves(plan, base.saves, abilities, base.proficiency, ledger)
    skills = common.all_skills(plan, base.skills, abilities, base.proficiency, ledger)
    own = own_attacks(
        base, say("one creature's, rolled for each column"), say("one creature's, used once a unit")
    )
    attacks = common.finished(own + spells(plan, Caster.of(base), columns), plan)
    routine, multiattack = multiattack_of(plan, attacks, ledger, _BY_COLUMN)
    has_morale = columns > 1
    reason = say(
        "the better of its Wis save {wis:+} and Cha save {cha:+}",
        wis=saves["wis"],
        cha=saves["cha"],
    )
    own_morale = max(saves["wis"], saves["cha"])
    morale = common.morale(plan, own_morale, reason, None, ledger if has_morale else Ledger())
    _note_what_has_no_effect(plan, has_morale, ledger)
    features = with_own_uses((base.features + plan.added).map(unscaled), plan)
    names = mid_sentence(counting(base.plural, count) if count > 1 else base.name)
    creatures = say("{count} {creatures}", count=count, creatures=names)
    return StatBlock(
        **common.inherited(plan, creatures, formation(count, columns)),
        name=common.name(plan, base.plural),
        formation=plan.system,
        count=count,
        size=plan.overrides.size or base.size,
        ac=ac,
        hp=hp,
        bands=bands(hp, columns, settings.morale_dcs),
        speed=common.speed(plan),
        move_inches=move_inches(plan),
        moves=moves(plan, ledger),
        initiative=common.initiative(plan, abilities, ledger),
        charge=settings.charge if plan.mount else None,
        abilities=abilities,
        saves=saves,
        skills=skills,
        defenses=base.defenses,
        morale=morale,
        has_morale=has_morale,
        attacks=attacks,
        routine=routine,
        features=Features(actions=multiattack) + features + other_spells(plan, ledger),
        notes=ledger.notes,
        workings=ledger.workings,
    )


def models(plan: UnitPlan, ledger: Ledger) -> int:
    if plan.mount or is_larger(plan.base.size, "Medium"):
        usual = max(4, settings_of(plan.system).columns)
        why = say("the default when mounted, Large or bigger")
        return ledger.figure("models", usual, why, plan.count)
    return ledger.figure("models", 12, say("the default on foot"), plan.count)


def spells(plan: UnitPlan, caster: Caster, columns: int) -> tuple[UnitAttack, ...]:
    """An attack cantrip rolls a d20 a column. Any other spell is a save action."""
    return tuple(
        each_battle(caster.cast(spell, as_save=not spell.is_cantrip), spell, columns)
        for spell in damaging(plan)
    )


def formation(count: int, columns: int) -> Message:
    """The models are spread as evenly as they go."""
    each, spare = divmod(count, columns)
    depths = tuple(each + (index < spare) for index in range(columns if spare else 1))
    if columns in (count, 1):
        return phrase_count(
            "{troops} in {count} column", "{troops} in {count} columns", count=columns
        )
    return phrase(
        "{troops} in {columns} columns of {depths}", columns=columns, depths=all_of(depths)
    )


def bands(hp: int, columns: int, morale_dcs: tuple[int, ...]) -> tuple[Band, ...]:
    """Columns standing = ceil(columns x HP / max HP)."""
    every = (
        Band(
            hp_to=standing * hp // columns,
            hp_from=(standing - 1) * hp // columns + 1,
            morale_dc=(None, *morale_dcs)[columns - standing],
            standing=standing,
        )
        for standing in range(columns, 0, -1)
    )
    # With fewer HP than columns, some counts are never reached.
    return tuple(band for band in every if band.hp_from <= band.hp_to)


def _note_what_has_no_effect(plan: UnitPlan, has_morale: bool, ledger: Ledger) -> None:
    common.note_mount(plan, keeps_melee=False, ledger=ledger)
    note_unknown_level(plan, ledger)
    note_legendary_actions(plan.base, ledger)
    if plan.leader and set(plan.leader.feats) - {MOUNTED_COMBATANT}:
        ledger.note(
            say("{leader}'s feats change nothing on a column unit.", leader=plan.leader.name)
        )
    if plan.count and plan.count > _MOST_MODELS:
        ledger.note(
            say(
                "Its {count} models fight as {columns} columns, with the figures of any smaller "
                "unit. For a larger force, use 'copies'.",
                count=plan.count,
                columns=settings_of(plan.system).columns,
            )
        )
    if plan.overrides.cr:
        ledger.note(say("A column unit has no challenge rating, so 'cr' changes nothing."))
    if plan.overrides.morale is not None and not has_morale:
        ledger.note(say("A unit of one column has no morale, so 'morale' changes nothing."))
