"""Derives a swarm unit from its creatures."""

from dataclasses import replace

from generator.messages import (
    Message,
    Translatable,
    phrase,
    phrase_as,
    say,
    translatable,
)
from generator.rules.core.abilities import HIGHEST_SCORE, Scores, is_larger, modifier
from generator.rules.core.creature import Creature, Defenses, Fact, Speed
from generator.rules.core.distances import Feet
from generator.rules.core.faults import Fault, RuleError
from generator.rules.core.parts import Band, UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.rules.core.terms import mid_sentence, term, terms
from generator.rules.core.training import ability_of, proficient_bonus, times_proficient
from generator.rules.core.workings import SET_BY_HAND, Ledger
from generator.rules.shared import challenge, common
from generator.rules.shared.casting import damaging, note_unknown_level
from generator.rules.shared.leaders import MOUNTED_LEADER, MOUNTED_LEADER_SPEED
from generator.rules.shared.loadout import multiattack_of, note_legendary_actions
from generator.rules.shared.plan import UnitPlan
from generator.rules.swarm.attacks import Members, at_one_strength
from generator.rules.swarm.features import unit_features
from generator.rules.swarm.settings import settings_of

_UNFIT = {
    "base": say(
        "{reason} Write 'solo: true' to field one as it is, or 'system: column' for a unit in the "
        "column system."
    ),
    "mount": say("{reason} Write 'system: column' to field it in the column system."),
}
# By how many times the proficiency bonus counts.
_TRAINED = (
    say("{ability} {bonus}"),
    say("{ability} {bonus} + PB {pb}"),
    say("{ability} {bonus} + 2 x PB {pb}"),
)

CONDITION_IMMUNITIES = (
    "charmed", "frightened", "grappled", "paralyzed", "petrified", "prone", "restrained", "stunned",
)  # fmt: skip


def derive(plan: UnitPlan) -> StatBlock:
    if faults := ineligibility(plan):
        raise RuleError(*faults)
    ledger, base, settings = Ledger(), plan.base, settings_of(plan.system)
    count = creatures(plan, ledger)
    hp = common.hit_points(plan, count, str(mid_sentence(base.plural)), ledger)
    if half_hp := hp // 2:
        ledger.figure("half_hp", half_hp, say("{hp} / 2, rounded down", hp=hp))
    ac = common.armor_class(plan, ledger)
    members = Members(
        settings, base, count, ability_scores(plan, ledger), base.proficiency, half_hp > 0
    )
    row = challenge_rating(plan, members, hp, ac, ledger)
    pb = ledger.figure("pb", row.proficiency, say("that of CR {cr}", cr=row.cr), style="+")
    members, abilities = replace(members, proficiency=pb), members.abilities
    attacks = unit_attacks(plan, members)
    routine, multiattack = multiattack_of(plan, attacks, ledger)
    trained_saves = proficiencies(base, base.saves, abilities, pb, ledger)
    saves = common.all_saves(plan, trained_saves, abilities, pb, ledger)
    skills = common.all_skills(plan, skills_of(base, abilities, pb, ledger), abilities, pb, ledger)
    unit_speed = speed(plan, ledger)
    morale = common.morale(plan, saves["wis"], say("its Wis save"), settings.morale_dc, ledger)
    features = unit_features(plan, members, half_hp, attacks, multiattack, ledger)
    _note_what_has_no_effect(plan, ledger)
    type_line = phrase(
        "{size} unit of {count} {each} {type}",
        size=term("size", size(plan)),
        count=count,
        each=term("size", base.size),
        type=terms("creature type", base.type, count),
    )
    # Other languages have no short way to put a name before "unit".
    unit_of = phrase_as("name of a unit", "Unit of {creatures}", creatures=base.plural)
    return StatBlock(
        **common.inherited(plan, type_line),
        name=common.name(plan, Translatable(f"{base.name} Unit", unit_of)),
        formation=plan.system,
        count=count,
        size=size(plan),
        ac=ac,
        hp=hp,
        half_hp=half_hp,
        bands=bands(hp, half_hp, settings.morale_dc),
        speed=unit_speed,
        # On its leader's turn, this needs no explaining.
        initiative=common.initiative(plan, abilities, Ledger() if settings.orders else ledger),
        abilities=abilities,
        saves=saves,
        skills=skills,
        defenses=defenses(base),
        cr=row.cr,
        xp=row.xp,
        proficiency=pb,
        morale=morale,
        attacks=attacks,
        routine=routine,
        features=features,
        notes=ledger.notes,
        workings=ledger.workings,
    )


def unfitness(creature: Creature) -> Message | None:
    if is_larger(creature.size, "Large"):
        return say(
            "{name} is {size}, and a swarm unit's are Large at most.",
            name=creature.name,
            size=creature.size,
        )
    return say("{name} is already a swarm.", name=creature.name) if creature.is_swarm else None


def ineligibility(plan: UnitPlan) -> list[Fault]:
    faults = [
        Fault((key,), _UNFIT[key].filled(reason=reason))
        for key, creature in (("base", plan.base), ("mount", plan.mount))
        if creature and (reason := unfitness(creature))
    ]
    fewest, most = settings_of(plan.system).members
    if plan.count is not None and not fewest <= plan.count <= most:
        message = say(
            "A {system} unit has {fewest} to {most} creatures, not {count}. "
            "Use 'copies' for more units, or 'solo: true' for one creature. "
            "Write 'system: column' to field it in the column system.",
            system=plan.system.name,
            fewest=fewest,
            most=most,
            count=plan.count,
        )
        faults.append(Fault(("count",), message))
    return faults


def creatures(plan: UnitPlan, ledger: Ledger) -> int:
    settings = settings_of(plan.system)
    if _is_bulky(plan):
        return ledger.figure(
            "creatures",
            settings.bulky_members,
            say("the default when Large or mounted"),
            plan.count,
        )
    return ledger.figure("creatures", settings.members[1], say("the default"), plan.count)


def size(plan: UnitPlan) -> str:
    usual = "Large" if plan.base.size == "Tiny" else "Huge"
    fixed = plan.overrides.size or settings_of(plan.system).size
    return fixed or ("Gargantuan" if _is_bulky(plan) else usual)


def bands(hp: int, half_hp: int, morale_dc: int) -> tuple[Band, ...]:
    full = Band(hp, half_hp + 1, None)
    return (full, Band(half_hp, 1, morale_dc)) if half_hp else (full,)


def strength(creature: Creature, plan: UnitPlan) -> int:
    return min(HIGHEST_SCORE, creature.abilities["str"] + settings_of(plan.system).strength_bonus)


def ability_scores(plan: UnitPlan, ledger: Ledger) -> dict[str, int]:
    own, fixed = plan.base.abilities, plan.overrides.abilities
    reason = say(
        "{own} + {added}, at most {most}",
        own=own["str"],
        added=settings_of(plan.system).strength_bonus,
        most=HIGHEST_SCORE,
    )
    together = ledger.figure("abilities.str", strength(plan.base, plan), reason, fixed.get("str"))
    return {**own, **fixed, "str": together}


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
    reason = say(
        "{own} + {added} for Mounted Leader",
        own=Feet(max(own.feet.values())),
        added=Feet(MOUNTED_LEADER_SPEED),
    )
    ledger.record("speed", say("{feet}", feet=Feet(max(feet.values()))), reason)
    return replace(own, feet=feet)


def unit_attacks(plan: UnitPlan, members: Members) -> tuple[UnitAttack, ...]:
    """The riders' attacks, then the mount's melee attacks at the mount's own Strength."""
    attacks = members.attacks() + tuple(map(members.spell, damaging(plan)))
    if mount := plan.mount:
        taken = {attack.name for attack in attacks}
        mounts = replace(
            members, base=mount, abilities={**mount.abilities, "str": strength(mount, plan)}
        )
        for attack in (mounts.rolled(attack) for attack in mount.attacks if attack.is_melee):
            if attack.name in taken:
                distinct = translatable(
                    phrase_as("an attack", "{mount} {attack}", mount=mount.name, attack=attack.name)
                )
                attack = replace(attack, name=distinct, base_name=distinct)
            attacks += (attack,)
    attacks = common.finished(attacks, plan)
    return attacks if members.weakens else tuple(map(at_one_strength, attacks))


def challenge_rating(
    plan: UnitPlan, members: Members, hp: int, ac: int, ledger: Ledger
) -> challenge.Benchmark:
    """CR sets the proficiency bonus, which feeds the CR: repeat until it stops rising."""
    if plan.overrides.cr:
        ledger.record("cr", plan.overrides.cr, SET_BY_HAND)
        return challenge.ROWS[plan.overrides.cr]
    traits = (plan.base.features + plan.added).traits
    fortitude = any(Fact.UNDEAD_FORTITUDE in trait.facts for trait in traits)

    # The method leaves spell lists out.
    listed = {spell.name for spell in plan.spells if plan.from_own_list}

    def rate_at(row: challenge.Benchmark) -> challenge.Rating:
        every = unit_attacks(plan, replace(members, proficiency=row.proficiency))
        attacks = tuple(attack for attack in every if attack.base_name not in listed)
        routine, _ = multiattack_of(plan, attacks, Ledger())
        toughness = hp + (challenge.undead_fortitude_hp(row) if fortitude else 0)
        return challenge.rate(toughness, ac, [routine, *(((attack, 1),) for attack in attacks)])

    rating = rate_at(challenge.TABLE[0])
    while challenge.is_higher((again := rate_at(rating.row)).row, rating.row):
        rating = again
    ledger.record("cr", rating.row.cr, (again if again.row == rating.row else rating).reason)
    return rating.row


def _is_bulky(plan: UnitPlan) -> bool:
    return plan.mount is not None or plan.base.size == "Large"


def _trained(name: str, times: int, abilities: Scores, pb: int, ledger: Ledger) -> int:
    ability = ability_of(name)
    reason = _TRAINED[times].filled(
        ability=ability.title(), bonus=modifier(abilities[ability]), pb=pb
    )
    bonus = proficient_bonus(name, abilities, pb, times)
    return ledger.figure(common.bonus_key(name), bonus, reason, style="+")


def _note_what_has_no_effect(plan: UnitPlan, ledger: Ledger) -> None:
    common.note_mount(plan, keeps_melee=True, ledger=ledger)
    note_unknown_level(plan, ledger)
    note_legendary_actions(plan.base, ledger)
    if plan.leader and MOUNTED_LEADER in plan.leader.feats and not plan.mount:
        ledger.note(say("Mounted Leader changes nothing here, since the unit has no mount."))
    if plan.overrides.move is not None:
        ledger.note(
            say("'move' is for column units, and changes nothing here. Set 'speed' instead.")
        )
