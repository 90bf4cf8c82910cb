"""The swarm system: 5 to 10 creatures act as one big creature that weakens at half HP."""

from dataclasses import replace

from generator.rules import challenge, common, swarm_features
from generator.rules.abilities import HIGHEST_SCORE, Scores, is_larger, modifier
from generator.rules.creature import Creature, Defenses, Speed
from generator.rules.faults import Fault, RuleError
from generator.rules.leaders import MOUNTED_LEADER, MOUNTED_LEADER_SPEED
from generator.rules.loadout import multiattack_of, note_legendary_actions
from generator.rules.names import plural
from generator.rules.overrides import with_overrides
from generator.rules.plan import UnitPlan
from generator.rules.statblock import Band, StatBlock, UnitAttack
from generator.rules.swarm_attacks import Massed
from generator.rules.training import ability_of, proficient_bonus, times_proficient
from generator.rules.workings import SET_BY_HAND, Ledger

FEWEST, MOST = 5, 10
STRENGTH_OF_NUMBERS = 8
MORALE_DC = 10
CONDITION_IMMUNITIES = (
    "charmed", "frightened", "grappled", "paralyzed", "petrified", "prone", "restrained", "stunned",
)  # fmt: skip

_USE_COLUMN = "Write 'system: column' to field it in the column system."


def derive(plan: UnitPlan) -> StatBlock:
    if faults := ineligibility(plan):
        raise RuleError(*faults)
    ledger, base = Ledger(), plan.base
    count = creatures(plan, ledger)
    hp = common.hit_points(plan, count, ledger)
    half_hp = ledger.figure("Half HP", hp // 2, f"{hp} / 2, rounded down")
    ac = common.armor_class(plan, ledger)
    abilities = ability_scores(plan, ledger)
    row = challenge_rating(plan, count, abilities, hp, ac, ledger)
    pb = ledger.figure("PB", row.proficiency, f"that of CR {row.cr}", signed=True)
    attacks = unit_attacks(plan, count, abilities, pb)
    routine, multiattack = multiattack_of(plan, attacks, ledger)
    trained_saves = proficiencies(base, base.saves, abilities, pb, ledger)
    saves = common.all_saves(plan, trained_saves, abilities, pb, ledger)
    trained_skills = skills_of(base, abilities, pb, ledger)
    skills = common.all_skills(plan, trained_skills, abilities, pb, ledger)
    unit_size = size(plan)
    unit_speed = speed(plan, ledger)
    morale = common.morale(plan, saves["wis"], "its Wis save", MORALE_DC, ledger)
    massed = Massed(base, count, abilities, pb)
    features = swarm_features.unit_features(plan, massed, half_hp, attacks, multiattack, ledger)
    _note_what_has_no_effect(plan, ledger)
    members = f"{unit_size} unit of {count} {base.size} {plural(base.type)}"
    type_line, description = common.describe(plan, members)
    return StatBlock(
        name=plan.name or f"{base.name} Unit",
        system="swarm",
        base=base.name,
        count=count,
        size=unit_size,
        type_line=type_line,
        description=description,
        tag=common.tag_of(plan),
        alignment=common.alignment_of(plan),
        mount=plan.mount.name if plan.mount else None,
        leader=plan.leader.name if plan.leader else None,
        ac=ac,
        armor=common.armor(plan),
        hp=hp,
        half_hp=half_hp,
        bands=bands(hp, half_hp),
        speed=unit_speed,
        abilities=abilities,
        saves=saves,
        skills=skills,
        senses=base.senses,
        languages=base.languages,
        defenses=defenses(base),
        cr=row.cr,
        xp=row.xp,
        proficiency=pb,
        morale=morale,
        attacks=attacks,
        routine=routine,
        features=features,
        notes=tuple(ledger.notes),
        workings=ledger.workings(),
    )


def ineligibility(plan: UnitPlan) -> list[Fault]:
    faults = []
    for key, creature in (("base", plan.base), ("mount", plan.mount)):
        if creature and is_larger(creature.size, "Large"):
            reason = f"{creature.name} is {creature.size}, and a swarm unit's are Large at most."
            faults.append(Fault((key,), f"{reason} {_USE_COLUMN}"))
        elif creature and creature.type.lower().startswith("swarm"):
            faults.append(Fault((key,), f"{creature.name} is already a swarm. {_USE_COLUMN}"))
    if plan.count is not None and not FEWEST <= plan.count <= MOST:
        reason = f"A swarm unit has {FEWEST} to {MOST} creatures, not {plan.count}."
        faults.append(Fault(("count",), f"{reason} Use 'copies' for more units. {_USE_COLUMN}"))
    return faults


def creatures(plan: UnitPlan, ledger: Ledger) -> int:
    if _is_bulky(plan):
        return ledger.figure("Creatures", FEWEST, "the default when Large or mounted", plan.count)
    return ledger.figure("Creatures", MOST, "the default", plan.count)


def size(plan: UnitPlan) -> str:
    usual = "Large" if plan.base.size == "Tiny" else "Huge"
    return plan.overrides.size or ("Gargantuan" if _is_bulky(plan) else usual)


def bands(hp: int, half_hp: int) -> tuple[Band, ...]:
    full = Band(hp, half_hp + 1, None)
    return (full, Band(half_hp, 1, MORALE_DC)) if half_hp else (full,)


def strength(creature: Creature) -> int:
    return min(HIGHEST_SCORE, creature.abilities["str"] + STRENGTH_OF_NUMBERS)


def ability_scores(plan: UnitPlan, ledger: Ledger) -> dict[str, int]:
    reason = f"{plan.base.abilities['str']} + {STRENGTH_OF_NUMBERS}, at most {HIGHEST_SCORE}"
    massed = ledger.figure("Str", strength(plan.base), reason, plan.overrides.abilities.get("str"))
    return {**plan.base.abilities, **plan.overrides.abilities, "str": massed}


def proficiencies(
    base: Creature, bonuses: Scores, abilities: Scores, pb: int, ledger: Ledger
) -> dict[str, int]:
    """The base's proficiencies and expertise, at the unit's proficiency bonus."""
    return {
        name: _trained(name, times_proficient(base, name, bonus), abilities, pb, ledger)
        for name, bonus in bonuses.items()
    }


def skills_of(base: Creature, abilities: Scores, pb: int, ledger: Ledger) -> dict[str, int]:
    """With so many eyes, Perception always has expertise."""
    others = {name: bonus for name, bonus in base.skills.items() if name != "perception"}
    perception = _trained("perception", 2, abilities, pb, ledger)
    return {**proficiencies(base, others, abilities, pb, ledger), "perception": perception}


def defenses(base: Creature) -> Defenses:
    conditions = {*CONDITION_IMMUNITIES, *map(str.lower, base.defenses.condition_immunities)}
    return replace(base.defenses, condition_immunities=tuple(sorted(conditions)))


def speed(plan: UnitPlan, ledger: Ledger) -> Speed:
    own = common.speed(plan)
    if not (plan.mount and plan.leader and MOUNTED_LEADER in plan.leader.feats):
        return own
    feet = {mode: ft + MOUNTED_LEADER_SPEED if ft else 0 for mode, ft in own.feet.items()}
    reason = f"{max(own.feet.values())} + {MOUNTED_LEADER_SPEED} for {MOUNTED_LEADER}"
    ledger.record("Speed", f"{max(feet.values())} ft", reason)
    return replace(own, feet=feet)


def unit_attacks(plan: UnitPlan, count: int, abilities: Scores, pb: int) -> tuple[UnitAttack, ...]:
    """The riders' attacks, then the mount's melee attacks at the mount's own Strength."""
    attacks = Massed(plan.base, count, abilities, pb).attacks()
    if mount := plan.mount:
        taken = {attack.name for attack in attacks}
        mounts = Massed(mount, count, {**mount.abilities, "str": strength(mount)}, pb)
        for attack in (mounts.melee(attack) for attack in mount.attacks if attack.is_melee):
            if attack.name in taken:
                distinct = f"{mount.name} {attack.name}"
                attack = replace(attack, name=distinct, base_name=distinct)
            attacks += (attack,)
    return with_overrides(attacks, plan)


def challenge_rating(
    plan: UnitPlan, count: int, abilities: Scores, hp: int, ac: int, ledger: Ledger
) -> challenge.Row:
    """CR sets the proficiency bonus, which feeds the CR: repeat until it stops rising."""
    if plan.overrides.cr:
        ledger.record("CR", plan.overrides.cr, SET_BY_HAND)
        return challenge.ROWS[plan.overrides.cr]

    def rate_at(row: challenge.Row) -> challenge.Rating:
        attacks = unit_attacks(plan, count, abilities, row.proficiency)
        routine, _ = multiattack_of(plan, attacks, Ledger())
        fortitude = swarm_features.has_undead_fortitude(plan.base.features + plan.added)
        toughness = hp + (challenge.undead_fortitude_hp(row) if fortitude else 0)
        return challenge.rate(toughness, ac, [routine, *(((attack, 1),) for attack in attacks)])

    rating = rate_at(challenge.TABLE[0])
    while challenge.is_higher((again := rate_at(rating.row)).row, rating.row):
        rating = again
    ledger.record("CR", rating.row.cr, (again if again.row == rating.row else rating).reason)
    return rating.row


def _is_bulky(plan: UnitPlan) -> bool:
    return plan.mount is not None or plan.base.size == "Large"


def _trained(name: str, times: int, abilities: Scores, pb: int, ledger: Ledger) -> int:
    ability = ability_of(name)
    label = common.bonus_label(name)
    training = ("", f" + PB {pb}", f" + 2 x PB {pb}")[times]
    reason = f"{ability.title()} {modifier(abilities[ability])}{training}"
    return ledger.figure(label, proficient_bonus(name, abilities, pb, times), reason, signed=True)


def _note_what_has_no_effect(plan: UnitPlan, ledger: Ledger) -> None:
    common.note_mount(plan, keeps_melee=True, ledger=ledger)
    note_legendary_actions(plan.base, ledger)
    if plan.leader and MOUNTED_LEADER in plan.leader.feats and not plan.mount:
        ledger.note(f"{MOUNTED_LEADER} changes nothing here, since the unit has no mount.")
    if plan.overrides.move is not None:
        ledger.note("'move' is for column units, and changes nothing here. Set 'speed' instead.")
