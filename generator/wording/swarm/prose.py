"""A swarm unit and its leader in a stat block."""

from collections.abc import Iterator
from typing import Any

from generator.messages import (
    Message,
    in_a_row,
    phrase,
    phrase_as,
)
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import StatBlock, System
from generator.rules.core.terms import term
from generator.rules.shared.leaders import Leader, worked_feats
from generator.rules.swarm.features import times_over
from generator.rules.swarm.settings import settings_of
from generator.wording.attacks import (
    HALF_FOR_ALL,
    HIT,
    Halving,
    Sentences,
    plain_sentences,
    reach_or_range,
    roll_sentence,
    with_damage,
)
from generator.wording.locale import Locale
from generator.wording.phrases import (
    HIT_POINTS,
    INITIATIVE,
    SPEED,
    Line,
    damage_phrase,
    in_words,
    movement,
)

SOURCE = phrase(
    "The swarm system follows DMDave’s “Mass Combat Basics” (dmdave.com/mass-combat-basics/)."
)
SIEGE_RULES: dict[Message, Message] = {}


def shared_trait_in_full(block: StatBlock) -> Message:
    if settings_of(block.system).heals:
        return phrase(
            "It can share a space with a Medium or smaller creature, "
            "and fits through any gap that one member fits through."
        )
    return phrase(
        "It gains no temporary HP, can share a space with a Medium or smaller creature, "
        "and fits through any gap that one member fits through."
    )


def half_on_a_save(system: System) -> Message:
    return phrase("A success takes half.")


def halving(system: System) -> Halving:
    return HALF_FOR_ALL


def vitals(block: StatBlock, locale: Locale) -> dict[Message, str]:
    hp = str(block.hp)
    if block.half_hp:
        hp = locale.phrase("{hp} (half strength at {half})", hp=hp, half=block.half_hp)
    own_turn = {} if block.system.acts_on_orders else {INITIATIVE: f"{block.initiative:+}"}
    return {HIT_POINTS: hp, SPEED: movement(block, locale), **own_turn}


def attack_sentences(attack: UnitAttack, block: StatBlock, locale: Locale) -> Sentences:
    if (attack.to_hit is not None and attack.damage_at_half is not None) or attack.half_on_miss:
        where = reach_or_range(attack, locale)
        if attack.kind == "melee":
            where = phrase("{reach} or in its space", reach=where)
        hit = phrase("Hit: {damage}, or half on a miss.") if attack.half_on_miss else HIT
        lines = [roll_sentence(attack, where), with_damage(hit, attack)]
    else:
        lines = plain_sentences(attack, locale)
    if not attack.damage_at_half:
        return lines
    if attack.to_hit is None:
        weakened = phrase("At {hp} HP or fewer: {damage}, and none on a success.")
    elif attack.half_on_miss:
        weakened = phrase("At {hp} HP or fewer: {damage}, and none on a miss.")
    else:
        weakened = phrase("At {hp} HP or fewer: {damage}.")
    return [
        *lines,
        weakened.filled(hp=block.half_hp, damage=damage_phrase(attack.damage_at_half, False)),
    ]


def leader_rules(leader: Leader, system: System, locale: Locale) -> list[Line]:
    settings = settings_of(system)
    command = phrase(
        "**Command** Action: up to {count} units within {near} each "
        "Attack, Dash, Disengage, Dodge or Help. Ordering a move is free.",
        count=leader.commands,
        near=locale.feet(settings.command_range),
    )
    rally = phrase(
        "**Rally** Action: a fleeing unit repeats its save with {bonus:+}.",
        bonus=leader.rally_bonus,
    )
    join = (
        phrase(
            "**Join** Step into a unit and give up your own move and actions. It acts on your "
            "turn, outside the Command limit, and checks morale at {bonus:+}."
        )
        if settings.orders
        else phrase(
            "**Join** Step into a unit and give up your own move and actions. It checks morale "
            "at {bonus:+}."
        )
    ).filled(bonus=leader.joined_save)
    feats = worked_feats(leader, settings.command_range)
    return [
        *map(locale.run_in, (*[command] * settings.orders, rally, join)),
        *((locale.word(feat.name), locale.text(feat.text)) for feat in feats),
    ]


def terms(system: System, locale: Locale) -> dict[str, Any]:
    settings = settings_of(system)
    times = locale.word(times_over(settings.area_multiplier))
    more = locale.phrase("An area that covers the unit deals {times}.", times=times)
    half = (
        phrase("Misses and saves take half damage.")
        if settings.miss_damage
        else phrase("Saves take half damage.")
    )
    to = phrase_as("between two numbers", " to ")
    return {
        "take_half": locale.word(half),
        "more_from_areas": f" {more}" * (settings.area_multiplier != 1),
        "members": locale.word(in_a_row(map(in_words, dict.fromkeys(settings.members)), to)),
        "morale_dc": settings.morale_dc,
        "command_range": locale.feet(settings.command_range),
        "times": locale.number(settings.area_multiplier, "g"),
        "times_over": times,
    }


def departures(system: System) -> list[str]:
    settings = settings_of(system)
    turned = {
        "without orders": not settings.orders,
        "without volleys": not settings.volley,
        "without miss damage": not settings.miss_damage,
        "without more from areas": settings.area_multiplier == 1,
        "with healing": settings.heals,
    }
    return [name for name, holds in turned.items() if holds]


def changes(system: System, locale: Locale) -> Iterator[Message]:
    own, words = settings_of(system), terms(system, locale)
    volley = phrase(
        "**Shooting.** The dice of {share:.0%} of a unit’s members count in a volley or a save "
        "action.",
        share=float(own.volley),
    )
    area = phrase(
        "**Areas.** An area that covers a unit above half HP deals {times} damage.",
        times=words["times_over"],
    )
    lines = {
        "members": phrase("**Members.** A unit is {number} creatures.", number=words["members"]),
        "size": phrase("**Size.** Every unit is {size}.", size=term("size", own.size or "")),
        "strength_bonus": phrase(
            "**Strength.** A unit adds {bonus} to its members’ score.", bonus=own.strength_bonus
        ),
        "modifier": phrase("**Damage.** The modifier is multiplied like the dice."),
        "volley": volley if own.volley else phrase("**Shooting.** A ranged attack rolls to hit."),
        "miss_damage": phrase("**Misses.** A miss deals nothing."),
        "area_multiplier": area
        if own.area_multiplier != 1
        else phrase("**Areas.** They deal their usual damage."),
        "morale_dc": phrase("**Morale.** The DC is {dc}.", dc=own.morale_dc),
        "command_range": phrase("**Leaders.** They reach {near}.", near=words["command_range"]),
        "orders": phrase("**Initiative.** Each unit rolls its own, and acts as it likes."),
        "heals": phrase("**Healing.** A unit can regain HP."),
    }
    return (line for key, line in lines.items() if system.differs_in(key))
