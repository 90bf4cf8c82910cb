"""A stat block in the familiar 5e wording, for sheets, zines, exports and the terminal."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from generator.army.combatant import (
    AnyCombatant,
    Command,
    Commander,
    Engine,
    Role,
    SiegeWeapon,
    Troops,
    Unit,
)
from generator.messages import (
    Listing,
    Message,
    any_of,
    clauses,
    in_a_row,
    phrase,
    phrase_as,
    sentences,
)
from generator.rules.core.creature import Fact, Feature
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.rules.core.terms import short_ability
from generator.rules.shared.leaders import worked_feats
from generator.rules.swarm.settings import settings_of
from generator.rules.systems import DEFAULT_SYSTEM
from generator.wording import phrases
from generator.wording.attacks import HIT, reach_or_range, with_damage
from generator.wording.locale import Explanation, Locale
from generator.wording.phrases import (
    CHARGE,
    HIT_POINTS,
    INITIATIVE,
    SIEGE_WEAPON,
    SPEED,
    Line,
    charge_text,
    effect,
    further_actions,
    leader_title,
    legendary_rule,
    letter_span,
    limit_label,
    senses,
    signed,
)
from generator.wording.systems import prose_of, system_prose
from generator.wording.translator import capitalized

Sections = tuple[tuple[str, tuple[Line, ...]], ...]

_ARMOR_CLASS, _SAVES = phrase("Armor Class"), phrase("Saving Throws")
_DEFENSE_LABELS = {
    "vulnerabilities": phrase("Damage Vulnerabilities"),
    "resistances": phrase("Damage Resistances"),
    "immunities": phrase("Damage Immunities"),
    "condition_immunities": phrase("Condition Immunities"),
}


@dataclass(frozen=True)
class Prose:
    """`abilities` pairs STR with "21 (+5)". The section with no heading holds the traits."""

    name: str
    description: str
    vitals: tuple[Line, ...]
    abilities: tuple[Line, ...]
    details: tuple[Line, ...]
    sections: Sections


def stat_block(combatant: AnyCombatant, locale: Locale) -> Prose:
    return _BY_ROLE[type(combatant.role)](combatant, locale.of(*combatant.systems))


def explained(combatant: AnyCombatant, locale: Locale) -> tuple[Explanation, ...]:
    return locale.of(*combatant.systems).explanations(combatant.all_workings())


def _unit_prose(unit: Unit, locale: Locale) -> Prose:
    """The first copy, which the leader joins, with a line on how any others differ."""
    led = block_prose(unit.block, locale)
    lines = {**_standing(unit), phrase("Copies"): unit.unled_letters and _unled(unit, led, locale)}
    return replace(led, details=(*led.details, *_given(lines, locale)))


def block_prose(block: StatBlock, locale: Locale) -> Prose:
    locale = locale.of(block.system)
    armor = f"{block.ac} ({locale.word(block.armor)})" if block.armor else block.ac
    return Prose(
        locale.word(block.name),
        capitalized(locale.word(block.description)),
        _given({_ARMOR_CLASS: armor, **prose_of(block.formation).vitals(block, locale)}, locale),
        tuple(
            (locale.word(short_ability(name)).upper(), f"{score} ({block.modifiers[name]:+})")
            for name, score in block.abilities.items()
        ),
        _details(block, locale),
        _sections(block, locale),
    )


def leader_rules(entry: Commander, locale: Locale) -> tuple[Line, ...]:
    """What a leader can do for its units, in the systems that it fights in."""
    rules = (
        rule
        for system in entry.systems
        for rule in system_prose(system).leader_rules(entry.role.leader, system, locale.of(system))
    )
    return tuple(dict.fromkeys(rules))


def feats_of(entry: Commander) -> tuple[Feature, ...]:
    """They are written for a system in which a leader joins in."""
    system = next((each for each in entry.systems if each.joins_in), DEFAULT_SYSTEM)
    return worked_feats(entry.role.leader, settings_of(system).command_range)


def _leader_prose(entry: Commander, locale: Locale) -> Prose:
    leader = entry.role.leader
    vitals = {
        _ARMOR_CLASS: leader.ac,
        HIT_POINTS: leader.hp,
        SPEED: leader.speed and locale.speed(leader.speed),
        INITIATIVE: leader.initiative is not None and signed(leader.initiative),
        phrase("Proficiency Bonus"): signed(leader.proficiency),
        phrase("Charisma"): f"{leader.cha} ({leader.rally_bonus:+})",
        _SAVES: phrases.saves({**leader.other_saves, **leader.saves}, locale),
        **_defenses(leader.alone, locale),
        phrase("Leads"): entry.leads and in_a_row(entry.leads),
        **_standing(entry),
    }
    own = dict(_sections(leader.alone, locale))
    sections = {"": leader_rules(entry, locale) + own.pop("", ()), **own}
    title = leader_title(entry, locale)
    return Prose(leader.name, title, _given(vitals, locale), (), (), tuple(sections.items()))


def _siege_prose(weapon: SiegeWeapon, locale: Locale) -> Prose:
    attack = weapon.block.attacks[0]
    roll: Message = phrase("{bonus:+} to hit", bonus=attack.to_hit or 0)
    outcome = HIT
    if attack.save:
        roll = phrase("DC {dc} {ability} save", dc=attack.dc, ability=short_ability(attack.save))
        outcome = phrase("Failure: {damage}.")
    reach = attack.range and reach_or_range(attack, locale)
    opening = locale.text(in_a_row(filter(None, (roll, attack.area, reach))))
    shot = (locale.word(attack.name), f"{opening}. {locale.word(with_damage(outcome, attack))}")
    vitals = {_ARMOR_CLASS: weapon.block.ac, HIT_POINTS: weapon.block.hp, **_standing(weapon)}
    rules = (("", (shot, *siege_rules(weapon, locale))),)
    return Prose(weapon.name, locale.word(SIEGE_WEAPON), _given(vitals, locale), (), (), rules)


def siege_rules(weapon: SiegeWeapon, locale: Locale) -> tuple[Line, ...]:
    attack, prose = weapon.block.attacks[0], system_prose(weapon.block.system)
    success = (
        prose.half_on_a_save(weapon.block.system)
        if attack.half_on_success
        else phrase("A success takes nothing.")
    )
    rules = {
        phrase_as("a saving throw", "Save"): attack.save and success,
        **prose.SIEGE_RULES,
        phrase("Special"): weapon.role.text,
    }
    return _given(rules, locale)


_BY_ROLE: dict[type[Role], Callable[[Any, Locale], Prose]] = {
    Troops: _unit_prose,
    Command: _leader_prose,
    Engine: _siege_prose,
}


def _standing(combatant: AnyCombatant) -> dict[Message, object]:
    hurt = [f"{c.hp_now}{c.letter and f' ({c.letter})'}" for c in combatant.by_letter if c.is_hurt]
    return {phrase("Points"): combatant.points.value, phrase("HP Now"): ", ".join(hurt)}


def _unled(unit: Unit, led: Prose, locale: Locale) -> Listing:
    unled = block_prose(unit.role.unled_block, locale)
    differences = [
        f"{locale.in_small_letters(label)} {text}"
        for label, text in unled.vitals
        if (label, text) not in led.vitals
    ]
    if unit.block.has_morale:
        differences.append(
            locale.phrase("morale {bonus:+}", bonus=unit.role.unled_block.morale.bonus)
        )
    kept = {name for _, entries in unled.sections for name, _ in entries}
    if lost := [name for _, entries in led.sections for name, _ in entries if name not in kept]:
        differences.append(locale.phrase("no {traits}", traits=any_of(lost)))
    first = phrase("{leader} leads {letter}.", leader=unit.block.leader, letter=unit.each[0].letter)
    others = phrase(
        "For {letters}: {differences}.",
        letters=letter_span(unit.unled_letters),
        differences=clauses(differences),
    )
    return sentences(first, differences and others)


def _sections(block: StatBlock, locale: Locale) -> Sections:
    in_full = prose_of(block.formation).shared_trait_in_full(block)

    def line(feature: Feature) -> Line:
        more = in_full if Fact.EVERY_UNIT in feature.facts else ""
        return locale.word(feature.name), locale.text(sentences(feature.text, more))

    def lines(features: Iterable[Feature]) -> tuple[Line, ...]:
        return tuple(map(line, features))

    actions = block.features.actions
    sections = {
        "": lines(block.features.traits),
        locale.phrase("Actions"): (
            *lines(action for action in actions if Fact.MULTIATTACK in action.facts),
            *(_attack_line(attack, block, locale) for attack in block.attacks),
            *([(locale.word(CHARGE), charge_text(block, locale))] if block.charge else []),
            *lines(action for action in actions if Fact.MULTIATTACK not in action.facts),
        ),
        locale.phrase("Bonus Actions"): lines(block.features.bonus_actions),
        locale.phrase("Reactions"): lines(block.features.reactions),
        locale.phrase("Legendary Actions"): lines(block.legendary_actions)
        and (legendary_rule(block, locale), *lines(block.legendary_actions)),
    }
    sections |= {heading: lines(some) for heading, some in further_actions(block, locale).items()}
    return tuple((heading, entries) for heading, entries in sections.items() if entries)


def _attack_line(attack: UnitAttack, block: StatBlock, locale: Locale) -> Line:
    limit = f" ({limit_label(attack.recharge, locale)})" if attack.recharge else ""
    parts = prose_of(block.formation).attack_sentences(attack, block, locale)
    return locale.word(attack.name) + limit, locale.text(sentences(*parts, effect(attack)))


def _given(lines: Mapping[Message, object], locale: Locale) -> tuple[Line, ...]:
    return tuple((locale.word(label), locale.text(text)) for label, text in lines.items() if text)


def _defenses(block: StatBlock, locale: Locale) -> dict[Message, str]:
    return {
        label: phrases.defenses(getattr(block.defenses, key), locale)
        for key, label in _DEFENSE_LABELS.items()
    }


def _details(block: StatBlock, locale: Locale) -> tuple[Line, ...]:
    challenge = phrase(
        "{cr} ({xp:,} XP), proficiency bonus {bonus:+}",
        cr=block.cr,
        xp=block.xp,
        bonus=block.proficiency,
    )
    lines = {
        _SAVES: phrases.saves(block.trained_saves, locale),
        phrase("Skills"): phrases.skills(block.skills, locale),
        **_defenses(block, locale),
        phrase("Senses"): senses(block, locale),
        phrase("Languages"): block.languages,
        phrase("Challenge"): block.cr and challenge,
        phrase("Rank"): block.rank_title,
        phrase("Morale"): block.has_morale and _morale(block, locale),
        phrase("Leader"): not block.has_morale and block.leader,
    }
    return _given(lines, locale)


def _morale(block: StatBlock, locale: Locale) -> str:
    led, unled = block.morale.bonus, block.morale.unled_bonus
    morale = signed(led)
    if block.leader:
        morale = locale.phrase(
            "{led:+} with {leader}, {unled:+} without", led=led, leader=block.leader, unled=unled
        )
    dcs = "/".join(str(band.morale_dc) for band in block.bands if band.morale_dc)
    return f"{morale} ({phrases.dc(dcs, locale)})" if dcs else morale
