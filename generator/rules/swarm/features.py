"""A swarm unit's traits, actions and reactions, and what its leader's feats add to them."""

from dataclasses import replace

from generator.messages import (
    Listing,
    Message,
    Translatable,
    clauses,
    in_a_row,
    phrase,
    say,
    sentences,
    translatable,
)
from generator.rules.core.creature import Fact, Feature, Features
from generator.rules.core.dice import Damage, Dice, average_of, half_rounded_up
from generator.rules.core.effects import JOINS_A_HIT
from generator.rules.core.marks import DamageMark, distance, forces_save, resolve_marks, unscaled
from generator.rules.core.parts import UnitAttack
from generator.rules.core.workings import Ledger
from generator.rules.shared.casting import other_spells, with_own_uses
from generator.rules.shared.leaders import (
    CHARGE_LEADER,
    COMMANDER,
    FEAT_NAMES,
    MOUNTED_LEADER,
    Leader,
)
from generator.rules.shared.plan import UnitPlan
from generator.rules.swarm.attacks import Members, area_dice
from generator.rules.swarm.settings import SwarmSettings

_UNMARKED = say(
    "The dice in {name} have no {{damage}} mark, so they are not scaled. Write them as "
    "{{damage 2d6}} to scale them, or as {{dice 2d6}} to keep them."
)


def unit_features(
    plan: UnitPlan,
    members: Members,
    half_hp: int,
    attacks: tuple[UnitAttack, ...],
    multiattack: tuple[Feature, ...],
    ledger: Ledger,
) -> Features:
    traits = () if members.settings.heals else plan.base.features.traits
    healing = [trait.name for trait in traits if Fact.HEALS_ITSELF in trait.facts]
    for name in healing:
        ledger.note(say("{name} is left out, since a unit never regains HP.", name=name))
    has_volley = any(attack.kind == "volley" for attack in attacks)
    inherited = plan.base.features.without(set(healing))
    scaled = inherited.map(lambda feature: unit_version(feature, members, has_volley, ledger))
    _note_what_attacks_keep_and_lose(members, ledger)
    # Text added on a unit is already the unit's.
    added = plan.added.map(unscaled)
    spells = other_spells(plan, ledger)
    feats = (
        leader_feats(plan.leader, plan.mount is not None, attacks, members.settings)
        if plan.leader
        else Features()
    )
    return (
        Features((unit_trait(half_hp, members.settings),), multiattack)
        + with_own_uses(scaled + added, plan)
        + spells
        + feats
    )


def unit_trait(half_hp: int, settings: SwarmSettings) -> Feature:
    area = (
        phrase("Above {half} HP, an area that covers it deals {times} damage.")
        if half_hp
        else phrase("An area that covers it deals {times} damage.")
    ).filled(half=half_hp, times=times_over(settings.area_multiplier))
    rules = [
        *[area] * (settings.area_multiplier != 1),
        *[phrase("It never regains HP.")] * (not settings.heals),
    ]
    text = translatable(sentences(*rules))
    return Feature(translatable(phrase("Unit")), text, Fact.EVERY_UNIT | Fact.IN_THE_ODDS)


def times_over(multiplier: float) -> Translatable:
    """Other languages write the figure, which needs no case or gender."""
    figure = say("×{times:g}", times=multiplier)
    named: dict[float, str] = {2: "double", 3: "triple"}
    return Translatable(named.get(multiplier, str(figure)), figure)


def unit_version(feature: Feature, members: Members, has_volley: bool, ledger: Ledger) -> Feature:
    if Fact.UNDEAD_FORTITUDE in feature.facts:
        text = phrase(
            "When it takes damage that is neither radiant nor a critical hit, a Con save of "
            "DC 5 + the damage negates it."
        )
        return Feature(translatable(phrase("Undead Fortitude")), text, Fact.UNDEAD_FORTITUDE)
    if Fact.SPELLCASTING in feature.facts:
        return unscaled(feature)
    if Fact.UNMARKED_DAMAGE in feature.facts:
        ledger.note(_UNMARKED.filled(name=feature.name))
    is_save_action = forces_save(str(feature.text)) and Fact.JOINS_AN_ATTACK not in feature.facts

    def word(mark: DamageMark) -> Listing:
        if mark.carrier == "area" or (mark.carrier is None and is_save_action):
            return members.at_each_strength(mark.dice, members.shooters, area_dice)
        remarks = []
        if mark.carrier is None and has_volley:
            # A volley makes no attack roll, so it never hits.
            needs_hit = Fact.NEEDS_A_HIT in feature.facts
            remarks = [phrase("melee only") if needs_hit else _in_a_volley(mark.dice, members)]
        return members.at_each_strength(mark.dice, members.count, members.rolled_dice, *remarks)

    joins = any(effect.trigger in JOINS_A_HIT for effect in feature.effects)
    factor, scale = (members.count, members.rolled_dice) if joins else (members.shooters, area_dice)
    return replace(
        feature,
        text=resolve_marks(feature.text, word, members.dc_rise),
        effects=members.scaled_effects(feature.effects, factor, scale),
    )


def leader_feats(
    leader: Leader, mounted: bool, attacks: tuple[UnitAttack, ...], settings: SwarmSettings
) -> Features:
    traits = []
    if COMMANDER in leader.feats:
        text = phrase(
            "Within {near} of its leader: passes checks for surprise, and {bonus:+} to Wis "
            "saves (counted in morale).",
            near=distance(settings.command_range),
            bonus=leader.commander_bonus,
        )
        traits.append(Feature(FEAT_NAMES[COMMANDER], text, Fact.IN_THE_ODDS))
    if MOUNTED_LEADER in leader.feats and mounted:
        traits.append(
            Feature(
                FEAT_NAMES[MOUNTED_LEADER],
                phrase(
                    "+{{ft 10}} speed (counted). Advantage in melee against smaller, "
                    "unmounted foes. Its melee targets get no opportunity attack on it that "
                    "turn."
                ),
                Fact.RIDES_DOWN,
            )
        )
    charges = charge(attacks) if CHARGE_LEADER in leader.feats else ()
    return Features(traits=tuple(traits), bonus_actions=charges)


def charge(attacks: tuple[UnitAttack, ...]) -> tuple[Feature, ...]:
    criticals = [
        (
            phrase("{attack} {full}, or {half} at half HP")
            if attack.damage_at_half
            else say("{attack} {full}")
        ).filled(
            attack=attack.name,
            full=_critical(attack.damage),
            half=_critical(attack.damage_at_half or ()),
        )
        for attack in attacks
        if attack.kind == "melee" and attack.damage and not attack.spell
    ]
    text = phrase(
        "After a Dash, one melee attack. If the last {{ft 10}} were straight, a hit is critical: "
        "{criticals}.",
        criticals=clauses(criticals),
    )
    feat = Feature(FEAT_NAMES[CHARGE_LEADER], text, Fact.CHARGE | Fact.IN_THE_ODDS)
    return (feat,) if criticals else ()


def _critical(damage: tuple[Damage, ...]) -> Message:
    doubled = tuple(Damage(replace(part.dice, count=2 * part.dice.count)) for part in damage)
    return say("{average} ({dice})", average=average_of(doubled), dice=in_a_row(doubled, " + "))


def _in_a_volley(dice: Dice, members: Members) -> Message:
    return (
        phrase("in a volley {full}, or {half} at half HP")
        if members.weakens
        else phrase("in a volley {full}")
    ).filled(
        full=area_dice(dice, members.shooters),
        half=area_dice(dice, half_rounded_up(members.shooters)),
    )


def _note_what_attacks_keep_and_lose(members: Members, ledger: Ledger) -> None:
    base = members.base
    unmarked = [attack.name for attack in base.attacks if attack.unmarked_damage]
    for name in unmarked + [area.name for area in base.areas if area.unmarked_damage]:
        ledger.note(_UNMARKED.filled(name=name))
    for attack in base.attacks:
        if members.settings.volley and not attack.is_melee and attack.needs_roll:
            ledger.note(
                say(
                    "A volley has no attack roll, so this is left off {name}: “{text}”",
                    name=attack.name,
                    text=attack.needs_roll,
                )
            )
        if magic := members.magic(attack):
            ledger.note(
                say(
                    "{name} has {magic:+} that no ability explains, kept as a magic bonus. "
                    "If it uses another ability, give it 'ability'.",
                    name=attack.name,
                    magic=magic,
                )
            )
