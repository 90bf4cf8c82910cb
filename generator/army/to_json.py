"""The JSON form of an army. It is a public contract: keys may be added, never changed."""

from dataclasses import asdict
from typing import Any

from generator.army.model import Army, ArmyLeader, Look, SiegeWeapon, Unit
from generator.rules import column
from generator.rules.creature import Feature
from generator.rules.dice import Damage
from generator.rules.leaders import worked_feats
from generator.rules.measures import Measure
from generator.rules.statblock import StatBlock, UnitAttack, Working

JSON_FORMAT = 1

Json = dict[str, Any]


def army_json(army: Army, explain: bool = False) -> Json:
    """What `muster show --json` prints."""
    return {
        "format": JSON_FORMAT,
        "units": [_unit(unit, explain) for unit in army.units],
        "leaders": [_leader(leader, explain) for leader in army.leaders],
        "siege": [_siege_weapon(weapon) for weapon in army.siege],
    }


def _unit(unit: Unit, explain: bool) -> Json:
    block = unit.block
    measure = block.measure()
    return {
        "name": block.name,
        "system": block.system,
        "base": block.base,
        **_look(unit.look),
        "leader": block.leader,
        "mount": block.mount,
        "copies": unit.copies,
        "count": block.count,
        "size": block.size,
        "type_line": block.description,
        "tag": block.tag,
        "alignment": block.alignment,
        "ac": block.ac,
        "armor": block.armor,
        "hp": block.hp,
        "half_hp": block.half_hp,
        "speed": dict(block.speed.feet),
        "hover": block.speed.hover,
        "move_inches": block.move_inches,
        "charge": block.charge
        and {"roll": str(block.charge.roll), "damage_bonus": block.charge.damage_bonus},
        "columns": _columns(block),
        "abilities": dict(block.abilities),
        "modifiers": block.modifiers,
        "saves": dict(block.saves),
        "skills": dict(block.skills),
        "passive_perception": block.passive_perception,
        "senses": dict(block.senses),
        "languages": block.languages and measure.text(block.languages),
        **{kind: list(names) for kind, names in asdict(block.defenses).items()},
        "cr": block.cr,
        "xp": block.xp,
        "proficiency": block.proficiency,
        "morale": asdict(block.morale),
        "attacks": [_attack(attack, measure) for attack in block.attacks],
        **{kind: _features(some, measure) for kind, some in block.features.by_kind().items()},
        "notes": list(block.notes),
        **_explanation(block.all_workings(), explain),
    }


def _columns(block: StatBlock) -> list[Json] | None:
    keys = ("standing", "hp_from", "hp_to", "morale_dc")
    bands = [{key: getattr(band, key) for key in keys} for band in block.bands]
    return bands if block.system == "column" else None


def _attack(attack: UnitAttack, measure: Measure) -> Json:
    return {
        "name": attack.name,
        "kind": attack.kind,
        "to_hit": attack.to_hit,
        "dc": attack.dc,
        "save": attack.save,
        "reach": attack.reach,
        "range": attack.range and asdict(attack.range),
        "area": attack.area and measure.text(attack.area),
        "recharge": attack.recharge,
        "on_hit": attack.on_hit and measure.text(attack.on_hit),
        "damage": _damage(attack.damage),
        "damage_at_half": None if attack.damage_at_half is None else _damage(attack.damage_at_half),
    }


def _leader(entry: ArmyLeader, explain: bool) -> Json:
    leader = entry.leader
    return {
        "name": leader.name,
        "base": leader.base,
        **_look(entry.look),
        "level": leader.level,
        "ac": leader.ac,
        "hp": leader.hp,
        "speed": leader.speed and dict(leader.speed.feet),
        "proficiency": leader.proficiency,
        "commands": leader.commands,
        "rally_bonus": leader.rally_bonus,
        "commander_bonus": leader.commander_bonus,
        "morale": {system: leader.morale_bonus(system) for system in entry.systems},
        "cha": leader.cha,
        "saves": dict(leader.saves),
        "attacks": [_attack(column.attack(attack), Measure()) for attack in leader.attacks],
        "feats": _features(worked_feats(leader), Measure()),
        "leads": list(entry.leads),
        **_explanation(leader.workings, explain),
    }


def _siege_weapon(weapon: SiegeWeapon) -> Json:
    return {
        "name": weapon.name,
        **_look(weapon.look),
        "copies": weapon.copies,
        "ac": weapon.ac,
        "hp": weapon.hp,
        "to_hit": weapon.to_hit,
        "damage": _damage(weapon.damage),
        "range": weapon.range and asdict(weapon.range),
        "text": weapon.text and Measure(weapon.system == "column").text(weapon.text),
    }


def _look(look: Look) -> Json:
    return {"faction": look.faction and look.faction.name, "flavor": look.flavor}


def _damage(damage: tuple[Damage, ...]) -> list[Json]:
    return [{"dice": str(d.dice), "average": d.dice.average, "type": d.type} for d in damage]


def _features(features: tuple[Feature, ...], measure: Measure) -> list[Json]:
    return [{"name": feature.name, "text": measure.text(feature.text)} for feature in features]


def _explanation(workings: tuple[Working, ...], explain: bool) -> Json:
    return {"explain": list(map(str, workings))} if explain else {}
