"""The JSON form of an army. It is a public contract: keys may be added, never changed."""

from dataclasses import asdict
from typing import Any, Literal

from generator.army.model import Army, ArmyLeader, Copy, Look, SiegeWeapon, Unit
from generator.rules.creature import Feature
from generator.rules.dice import Damage
from generator.rules.leaders import worked_feats
from generator.rules.measures import Measure
from generator.rules.ranks import REGULAR
from generator.rules.statblock import StatBlock, UnitAttack
from generator.rules.workings import Explanation

JSON_FORMAT = 1
_DEFENSES = ("resistances", "immunities", "vulnerabilities", "condition_immunities")

Json = dict[str, Any]


def army_json(army: Army, explain: bool = False) -> Json:
    """What `muster show --json` prints."""
    metric = army.print_settings.metric
    return {
        "format": JSON_FORMAT,
        "units": [
            _unit(unit) | _explained(explain and unit.explanations(metric)) for unit in army.units
        ],
        "leaders": [
            _leader(entry) | _explained(explain and entry.explanations(metric))
            for entry in army.leaders
        ],
        "siege": [
            _siege_weapon(weapon)
            | _explained(explain and (weapon.points.working.worded(Measure()),))
            for weapon in army.siege
        ],
    }


def _unit(unit: Unit) -> Json:
    block = unit.block
    measure = block.measure()
    return {
        "name": block.name,
        "system": block.system.name,
        "edition": unit.edition,
        "solo": block.solo,
        "rank": block.rank or REGULAR.name,
        "ancestry": block.ancestry and block.ancestry.lower(),
        "base": block.base,
        **_look(unit.look),
        "leader": block.leader,
        "mount": block.mount,
        "copies": unit.copies,
        "each": list(map(_copy, unit.each)),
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
        "languages": block.languages and measure.text(block.languages),
        **{kind: list(getattr(block.defenses, kind)) for kind in _DEFENSES},
        "cr": block.cr,
        "xp": block.xp,
        "proficiency": block.proficiency,
        "points": unit.points.value,
        "morale": _morale(block),
        **_what_it_can_do(block, measure),
    }


def _copy(copy: Copy) -> Json:
    return {
        "letter": copy.letter or None,
        "hp_now": copy.hp_now,
        "leader": copy.block.leader,
        "speed": dict(copy.block.speed.feet),
        "morale": None if copy.block.solo else copy.block.morale.bonus,
        "points": copy.points.value,
    }


def _morale(block: StatBlock) -> Json | None:
    return None if block.solo else asdict(block.morale)


def _what_it_can_do(block: StatBlock, measure: Measure) -> Json:
    return {
        "attacks": [_attack(attack, measure) for attack in block.attacks],
        **{kind: _features(some, measure) for kind, some in block.features.by_kind().items()},
        "legendary_actions": _features(block.legendary_actions, measure),
        "notes": list(map(measure.word, block.notes)),
    }


def _columns(block: StatBlock) -> list[Json] | None:
    keys = ("standing", "hp_from", "hp_to", "morale_dc")
    bands = [{key: getattr(band, key) for key in keys} for band in block.bands]
    return bands if block.bands[0].standing else None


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
        "uses": attack.uses,
        "on_success": attack.save and ("half" if attack.half_on_success else "none"),
        "on_hit": attack.on_hit and measure.text(attack.on_hit),
        "damage": _damage(attack.damage),
        "damage_at_half": None if attack.damage_at_half is None else _damage(attack.damage_at_half),
    }


def _leader(entry: ArmyLeader) -> Json:
    leader = entry.leader
    return {
        "name": leader.name,
        "base": leader.base,
        **_look(entry.look),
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
        "points": leader.points.value,
        **_what_it_can_do(leader.alone, Measure()),
        "feats": _features(worked_feats(leader), Measure()),
        "leads": list(entry.leads),
    }


def _siege_weapon(weapon: SiegeWeapon) -> Json:
    attack = weapon.attack
    return {
        "name": weapon.name,
        **_look(weapon.look),
        "copies": weapon.copies,
        "ac": weapon.ac,
        "hp": weapon.hp,
        "points": weapon.points.value,
        "to_hit": attack.to_hit,
        "dc": attack.dc,
        "save": attack.save,
        "area": attack.area and weapon.system.measure().text(attack.area),
        "on_success": attack.save and ("half" if attack.half_on_success else "none"),
        "damage": _damage(attack.damage),
        "range": attack.range and asdict(attack.range),
        "text": weapon.text and weapon.system.measure().text(weapon.text),
    }


def _look(look: Look) -> Json:
    return {
        "faction": look.faction and look.faction.name,
        "flavor": look.flavor,
        "figure": {key: getattr(look.figure, key) for key in ("body", "weapon", "mount")},
    }


def _damage(damage: tuple[Damage, ...]) -> list[Json]:
    return [{"dice": str(d.dice), "average": d.dice.average, "type": d.type} for d in damage]


def _features(features: tuple[Feature, ...], measure: Measure) -> list[Json]:
    return [{"name": feature.name, "text": measure.text(feature.text)} for feature in features]


def _explained(explanations: tuple[Explanation, ...] | Literal[False]) -> Json:
    return {"explain": list(map(str, explanations))} if explanations else {}
