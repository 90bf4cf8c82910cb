"""The JSON form of an army. It is a public contract: keys may be added, never changed."""

import json
from dataclasses import asdict
from typing import Any

from generator.army.combatant import AnyCombatant, Command, Commander, Copy, SiegeWeapon, Unit
from generator.army.model import Army
from generator.rules.core.creature import FURTHER_KINDS, Feature
from generator.rules.core.dice import Damage
from generator.rules.core.parts import UnitAttack
from generator.rules.core.ranks import REGULAR
from generator.rules.core.statblock import StatBlock
from generator.wording.locale import Locale, english_for
from generator.wording.prose import explained, feats_of

JSON_FORMAT = 1
_DEFENSES = ("resistances", "immunities", "vulnerabilities", "condition_immunities")

Json = dict[str, Any]


def army_json(army: Army, explain: bool = False) -> Json:
    """What `muster show --json` prints."""
    locale = english_for(army.print_settings)

    def entry(combatant: AnyCombatant, own: Json) -> Json:
        steps = explained(combatant, locale) if explain else ()
        return _any(combatant) | own | ({"explain": list(map(str, steps))} if steps else {})

    whole = {
        "format": JSON_FORMAT,
        "units": [entry(unit, _unit(unit)) for unit in army.units],
        "leaders": [entry(leader, _leader(leader)) for leader in army.leaders],
        "siege": [entry(weapon, _siege_weapon(weapon)) for weapon in army.siege],
    }
    # A program gets plain strings, where built-in names are a kind that not every library takes.
    return dict(json.loads(json.dumps(whole)))


def _any(combatant: AnyCombatant) -> Json:
    look = combatant.look
    return {
        "name": combatant.name,
        "faction": look.faction and look.faction.name,
        "flavor": look.flavor and Locale().of(*combatant.systems).text(look.flavor),
        "figure": {key: getattr(look.figure, key) for key in ("body", "weapon", "mount")},
        "copies": combatant.copies,
        "secret": combatant.secret,
        "each": [_copy(copy, combatant) for copy in combatant.each],
        "points": combatant.points.value,
    }


def _unit(unit: Unit) -> Json:
    block = unit.block
    locale = Locale().of(block.system)
    return {
        "system": block.system.name,
        "extends": None if block.system.name == block.system.kind else block.system.kind,
        "edition": unit.edition,
        "solo": block.solo,
        "rank": block.rank or REGULAR.name,
        "ancestry": block.ancestry and block.ancestry.lower(),
        "base": block.base,
        "leader": block.leader,
        "mount": block.mount,
        "count": block.count,
        "size": block.size,
        "type_line": locale.word(block.description),
        "tag": block.tag,
        "alignment": block.alignment,
        "ac": block.ac,
        "armor": block.armor,
        "hp": block.hp,
        "half_hp": block.half_hp,
        "speed": dict(block.speed.feet),
        "hover": block.speed.hover,
        "move_inches": block.move_inches,
        "moves": dict(block.moves) or None,
        "initiative": block.initiative,
        "charge": block.charge
        and {"roll": str(block.charge.roll), "damage_bonus": block.charge.damage_bonus},
        "columns": _columns(block),
        "abilities": dict(block.abilities),
        "modifiers": block.modifiers,
        "saves": dict(block.saves),
        "skills": dict(block.skills),
        "passive_perception": block.passive_perception,
        "senses": dict(block.senses),
        "languages": block.languages and locale.text(block.languages),
        **{kind: list(getattr(block.defenses, kind)) for kind in _DEFENSES},
        "cr": block.cr,
        "xp": block.xp,
        "proficiency": block.proficiency,
        "morale": _morale(block),
        **_what_it_can_do(block, locale),
    }


def _copy(copy: Copy, of: AnyCombatant) -> Json:
    return {
        "letter": copy.letter or None,
        "hp_now": None if isinstance(of.role, Command) and not of.role.leader.hp else copy.hp_now,
        "leader": copy.block.leader,
        "speed": dict(copy.block.speed.feet),
        "morale": None if copy.block.formation != copy.block.system else copy.block.morale.bonus,
        "points": of.points_of(copy),
        "arrives": copy.arrives,
    }


def _morale(block: StatBlock) -> Json | None:
    return None if block.solo else asdict(block.morale)


def _what_it_can_do(block: StatBlock, locale: Locale) -> Json:
    return {
        "attacks": [_attack(attack, locale) for attack in block.attacks],
        **{kind: _features(some, locale) for kind, some in block.features.by_kind().items()},
        **{
            kind: _features(
                tuple(a.feature for a in block.further_actions if a.kind == kind), locale
            )
            for kind in FURTHER_KINDS
        },
        "legendary_actions": _features(block.legendary_actions, locale),
        "legendary_uses": block.legendary_uses,
        "notes": list(map(locale.word, block.notes)),
    }


def _columns(block: StatBlock) -> list[Json] | None:
    keys = ("standing", "hp_from", "hp_to", "morale_dc")
    bands = [{key: getattr(band, key) for key in keys} for band in block.bands]
    return bands if block.bands[0].standing else None


def _attack(attack: UnitAttack, locale: Locale) -> Json:
    return {
        "name": attack.name,
        "kind": attack.kind,
        "to_hit": attack.to_hit,
        "dc": attack.dc,
        "save": attack.save,
        "reach": attack.reach,
        "range": attack.range and asdict(attack.range),
        "area": attack.area and locale.text(attack.area),
        "recharge": attack.recharge,
        "uses": attack.uses,
        "on_success": attack.save and ("half" if attack.half_on_success else "none"),
        "on_hit": attack.on_hit and locale.text(attack.on_hit),
        "damage": _damage(attack.damage),
        "damage_at_half": None if attack.damage_at_half is None else _damage(attack.damage_at_half),
    }


def _leader(entry: Commander) -> Json:
    leader = entry.role.leader
    return {
        "base": leader.base,
        "edition": entry.edition,
        "ancestry": leader.alone.ancestry and leader.alone.ancestry.lower(),
        "mount": leader.alone.mount,
        "level": leader.level,
        "ac": leader.ac,
        "hp": leader.hp,
        "speed": leader.speed and dict(leader.speed.feet),
        "proficiency": leader.proficiency,
        "commands": leader.commands,
        "rally_bonus": leader.rally_bonus,
        "commander_bonus": leader.commander_bonus,
        "morale": {system.name: leader.morale_bonus(system) for system in entry.systems},
        "cha": leader.cha,
        "saves": dict(leader.saves),
        "initiative": leader.initiative,
        **_what_it_can_do(leader.alone, Locale()),
        "feats": _features(feats_of(entry), Locale()),
        "leads": list(entry.leads),
    }


def _siege_weapon(weapon: SiegeWeapon) -> Json:
    attack = weapon.block.attacks[0]
    return {
        "ac": weapon.block.ac,
        "hp": weapon.block.hp,
        "to_hit": attack.to_hit,
        "dc": attack.dc,
        "save": attack.save,
        "area": attack.area and Locale().of(weapon.block.system).text(attack.area),
        "on_success": attack.save and ("half" if attack.half_on_success else "none"),
        "damage": _damage(attack.damage),
        "range": attack.range and asdict(attack.range),
        "text": weapon.role.text and Locale().of(weapon.block.system).text(weapon.role.text),
    }


def _damage(damage: tuple[Damage, ...]) -> list[Json]:
    return [{"dice": str(d.dice), "average": d.dice.average, "type": d.type} for d in damage]


def _features(features: tuple[Feature, ...], locale: Locale) -> list[Json]:
    return [{"name": feature.name, "text": locale.text(feature.text)} for feature in features]
