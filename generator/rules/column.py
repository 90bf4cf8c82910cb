"""The column system: a unit is four columns, and loses one with each quarter of its HP."""

from fractions import Fraction
from itertools import product

from generator.rules import common
from generator.rules.abilities import is_larger
from generator.rules.creature import Area, Attack, Features
from generator.rules.dice import Dice
from generator.rules.leaders import worked_feats
from generator.rules.loadout import multiattack_of, note_legendary_actions
from generator.rules.marks import resolve_marks, unscaled
from generator.rules.measures import FEET_PER_INCH
from generator.rules.names import listed
from generator.rules.overrides import with_overrides
from generator.rules.plan import UnitPlan
from generator.rules.statblock import Band, Charge, StatBlock, UnitAttack
from generator.rules.training import retrained
from generator.rules.workings import SET_BY_HAND, Ledger, attack_working

COLUMNS = 4
MORALE_DC_BY_COLUMNS_LOST = {1: 10, 2: 15, 3: 20}
FOOT_MOVE = 6
SLOWEST_RIDE, FASTEST_RIDE = 12, 36
CHARGE = Charge(Dice(2, 6), damage_bonus=5)


def derive(plan: UnitPlan) -> StatBlock:
    ledger = Ledger()
    abilities = {**plan.base.abilities, **plan.overrides.abilities}
    base = retrained(plan.base, abilities, plan.base.proficiency)
    count = models(plan, ledger)
    columns = ledger.figure("Columns", min(COLUMNS, count), f"the lesser of {COLUMNS} and {count}")
    hp = common.hit_points(plan, columns, ledger)
    ac = common.armor_class(plan, ledger)
    saves = common.all_saves(plan, base.saves, abilities, base.proficiency, ledger)
    skills = common.all_skills(plan, base.skills, abilities, base.proficiency, ledger)
    attacks = with_overrides((*map(attack, base.attacks), *map(save_action, base.areas)), plan)
    routine, multiattack = multiattack_of(plan, attacks, ledger)
    move = move_inches(plan, ledger)
    own_morale = max(saves["wis"], saves["cha"])
    reason = f"the better of its Wis save {saves['wis']:+} and Cha save {saves['cha']:+}"
    morale = common.morale(plan, own_morale, reason, None, ledger)
    _note_what_has_no_effect(plan, ledger)
    creatures = f"{count} {(base.plural if count > 1 else base.name).lower()}"
    type_line, description = common.describe(plan, creatures, formation(count, columns))
    return StatBlock(
        name=plan.name or base.plural,
        system="column",
        base=base.name,
        count=count,
        size=plan.overrides.size or base.size,
        type_line=type_line,
        description=description,
        tag=common.tag_of(plan),
        alignment=common.alignment_of(plan),
        mount=plan.mount.name if plan.mount else None,
        leader=plan.leader.name if plan.leader else None,
        ac=ac,
        armor=common.armor(plan),
        hp=hp,
        bands=bands(hp, columns),
        speed=common.speed(plan),
        move_inches=move,
        charge=CHARGE if plan.mount else None,
        abilities=abilities,
        saves=saves,
        skills=skills,
        senses=base.senses,
        languages=base.languages,
        defenses=base.defenses,
        morale=morale,
        attacks=attacks,
        routine=routine,
        features=Features(actions=multiattack) + (base.features + plan.added).map(unscaled),
        notes=tuple(ledger.notes),
        workings=ledger.workings(),
    )


def models(plan: UnitPlan, ledger: Ledger) -> int:
    if plan.mount or is_larger(plan.base.size, "Medium"):
        return ledger.figure("Models", 4, "the default when mounted, Large or bigger", plan.count)
    return ledger.figure("Models", 12, "the default on foot", plan.count)


def formation(count: int, columns: int) -> str:
    """The models are spread as evenly as they go."""
    each, spare = divmod(count, columns)
    depths = [str(each + (index < spare)) for index in range(columns if spare else 1)]
    if count == columns:
        return f" in {columns} {'columns' if columns > 1 else 'column'}"
    return f" in {columns} columns of {listed(depths)}"


def bands(hp: int, columns: int) -> tuple[Band, ...]:
    """Columns standing = ceil(columns x HP / max HP)."""
    every = (
        Band(
            hp_to=standing * hp // columns,
            hp_from=(standing - 1) * hp // columns + 1,
            morale_dc=MORALE_DC_BY_COLUMNS_LOST.get(columns - standing),
            standing=standing,
        )
        for standing in range(columns, 0, -1)
    )
    # With fewer HP than columns, some counts are never reached.
    return tuple(band for band in every if band.hp_from <= band.hp_to)


def move_inches(plan: UnitPlan, ledger: Ledger) -> float:
    feet = common.speed(plan).feet
    move: float
    if plan.overrides.move is not None:
        move, reason = plan.overrides.move, SET_BY_HAND
    elif plan.mount or feet.get("fly"):
        fastest = max(feet.get("walk", 0), feet.get("fly", 0)) or max(feet.values())
        move = min(max(fastest / FEET_PER_INCH, SLOWEST_RIDE), FASTEST_RIDE)
        reason = f'{fastest} ft / {FEET_PER_INCH}, held between {SLOWEST_RIDE}" and {FASTEST_RIDE}"'
    else:
        move, reason = FOOT_MOVE, "the move of every unit on foot"
        if plan.overrides.speed:
            ledger.note(
                f"Column units on foot move {FOOT_MOVE}\" at any speed. Set 'move' instead."
            )
    ledger.record("Move", f'{move:g}"', reason)
    return int(move) if move == int(move) else move


def charge_chances() -> dict[int, Fraction]:
    """For each distance in inches, the chance that the charge roll reaches it."""
    faces = range(1, CHARGE.roll.sides + 1)
    totals = [sum(roll) for roll in product(faces, repeat=CHARGE.roll.count)]
    return {
        inches: Fraction(sum(total >= inches for total in totals), len(totals))
        for inches in range(min(totals), max(totals) + 1)
    }


def attack(base: Attack) -> UnitAttack:
    return UnitAttack(
        name=base.name,
        base_name=base.name,
        kind="melee" if base.is_melee else "ranged",
        to_hit=base.to_hit,
        damage=base.damage,
        reach=base.reach,
        range=base.range,
        on_hit=base.on_hit and resolve_marks(base.on_hit),
        recharge=base.recharge,
        ammunition=base.ammunition,
        spell=base.spell,
        workings=(
            attack_working("to_hit", base.to_hit, "one creature's, rolled for each column"),
            *([attack_working("damage", base.damage, "one creature's")] if base.damage else []),
        ),
    )


def save_action(base: Area) -> UnitAttack:
    return UnitAttack(
        name=base.name,
        base_name=base.name,
        kind="area",
        dc=base.dc,
        save=base.save,
        area=base.area,
        damage=base.damage,
        half_on_success=base.half_on_success,
        on_hit=base.text and resolve_marks(base.text),
        recharge=base.recharge,
        workings=(attack_working("dc", base.dc, "one creature's, used once a unit"),),
    )


def _note_what_has_no_effect(plan: UnitPlan, ledger: Ledger) -> None:
    common.note_mount(plan, keeps_melee=False, ledger=ledger)
    note_legendary_actions(plan.base, ledger)
    if plan.leader and worked_feats(plan.leader):
        ledger.note(f"{plan.leader.name}'s feats change nothing on a column unit.")
    if plan.overrides.cr:
        ledger.note("A column unit has no challenge rating, so 'cr' changes nothing.")
