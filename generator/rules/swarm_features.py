"""A swarm unit's traits, actions and reactions, and what its leader's feats add to them."""

import re
from dataclasses import replace

from generator.rules.creature import Feature, Features
from generator.rules.dice import Damage, Dice, average_of, half_rounded_up
from generator.rules.leaders import CHARGE_LEADER, COMMANDER, MOUNTED_LEADER, Leader
from generator.rules.marks import (
    DamageMark,
    forces_save,
    has_unmarked_damage,
    resolve_marks,
    unscaled,
)
from generator.rules.names import fold
from generator.rules.plan import UnitPlan
from generator.rules.statblock import UnitAttack
from generator.rules.swarm_attacks import Massed, area_dice, at_both_strengths
from generator.rules.workings import Ledger

UNIT_TRAIT = "Unit"
UNDEAD_FORTITUDE = Feature(
    "Undead Fortitude",
    "When it takes damage that is neither radiant nor a critical hit, "
    "a Con save of DC 5 + the damage negates it.",
)

_RESTORES_HP = re.compile(
    r"(?<!never )\bregains\b[^.]{0,40}\b(?:hit points?|HP)\b",
    re.IGNORECASE,
)
_ADDS_TO_AN_ATTACK = re.compile(r"\b(?:extra|additional)\b", re.IGNORECASE)


def unit_features(
    plan: UnitPlan,
    massed: Massed,
    half_hp: int,
    attacks: tuple[UnitAttack, ...],
    multiattack: tuple[Feature, ...],
    ledger: Ledger,
) -> Features:
    inherited = plan.base.features.without(_self_healing(plan.base.features, ledger))
    has_volley = any(attack.kind == "volley" for attack in attacks)
    scaled = inherited.map(lambda feature: unit_version(feature, massed, has_volley, ledger))
    for attack in plan.base.attacks:
        _note_unmarked_damage(attack.name, attack.on_hit or "", ledger)
    for area in plan.base.areas:
        _note_unmarked_damage(area.name, area.text or "", ledger)
    # Text added on a unit is already the unit's.
    added = plan.added.map(unscaled)
    feats = (
        leader_feats(plan.leader, plan.mount is not None, attacks) if plan.leader else Features()
    )
    return Features((unit_trait(half_hp),), multiattack) + scaled + added + feats


def unit_trait(half_hp: int) -> Feature:
    return Feature(
        UNIT_TRAIT,
        f"Above {half_hp} HP, an area that covers it deals double damage. It never regains HP.",
    )


def has_undead_fortitude(features: Features) -> bool:
    return any(_is_undead_fortitude(trait) for trait in features.traits)


def unit_version(feature: Feature, massed: Massed, has_volley: bool, ledger: Ledger) -> Feature:
    if _is_undead_fortitude(feature):
        return UNDEAD_FORTITUDE
    if "spellcasting" in fold(feature.name):
        ledger.note(f"{feature.name} stays that of one creature.")
        return unscaled(feature)
    _note_unmarked_damage(feature.name, feature.text, ledger)
    is_save_action = forces_save(feature.text) and not _ADDS_TO_AN_ATTACK.search(feature.text)

    def word(mark: DamageMark) -> str:
        if mark.carrier == "area" or (mark.carrier is None and is_save_action):
            return at_both_strengths(mark.dice, massed.shooters, area_dice)
        remarks = []
        if mark.carrier is None and has_volley:
            full = area_dice(mark.dice, massed.shooters)
            half = area_dice(mark.dice, half_rounded_up(massed.shooters))
            remarks.append(f"in a volley {full}, or {half} at half HP")
        return at_both_strengths(mark.dice, massed.count, _melee_dice, *remarks)

    return replace(feature, text=resolve_marks(feature.text, word, massed.dc_rise))


def leader_feats(leader: Leader, mounted: bool, attacks: tuple[UnitAttack, ...]) -> Features:
    traits = []
    if COMMANDER in leader.feats:
        text = (
            "Within {ft 30} of its leader: passes checks for surprise, "
            f"and {leader.commander_bonus:+} to Wis saves (counted in morale)."
        )
        traits.append(Feature(COMMANDER, text))
    if MOUNTED_LEADER in leader.feats and mounted:
        text = (
            "+{ft 10} speed (counted). Advantage in melee against smaller, unmounted foes. "
            "Its melee targets get no opportunity attack on it that turn."
        )
        traits.append(Feature(MOUNTED_LEADER, text))
    charges = charge(attacks) if CHARGE_LEADER in leader.feats else ()
    return Features(traits=tuple(traits), bonus_actions=charges)


def charge(attacks: tuple[UnitAttack, ...]) -> tuple[Feature, ...]:
    criticals = [
        f"{attack.name} {_critical(attack.damage)}, "
        f"or {_critical(attack.damage_at_half)} at half HP"
        for attack in attacks
        if attack.kind == "melee" and attack.damage_at_half and not attack.spell
    ]
    text = (
        "After a Dash, one melee attack. If the last {ft 10} were "
        f"straight, a hit is critical: {'; '.join(criticals)}."
    )
    return (Feature(CHARGE_LEADER, text),) if criticals else ()


def _critical(damage: tuple[Damage, ...]) -> str:
    doubled = tuple(Damage(replace(part.dice, count=2 * part.dice.count)) for part in damage)
    return f"{average_of(doubled)} ({' + '.join(map(str, doubled))})"


def _melee_dice(dice: Dice, factor: int) -> Dice:
    return dice.times(factor, dice.bonus)


def _is_undead_fortitude(feature: Feature) -> bool:
    return fold(feature.name).startswith(fold(UNDEAD_FORTITUDE.name))


def _self_healing(features: Features, ledger: Ledger) -> set[str]:
    names = [
        trait.name
        for trait in features.traits
        if "regenerat" in fold(trait.name)
        or (_RESTORES_HP.search(trait.text) and "spellcasting" not in fold(trait.name))
    ]
    for name in names:
        ledger.note(f"{name} is left out, since a unit never regains HP.")
    return set(names)


def _note_unmarked_damage(name: str, text: str, ledger: Ledger) -> None:
    if has_unmarked_damage(text):
        ledger.note(f"The dice in {name} have no {{damage}} mark, so they are not scaled.")
