"""A stat block in the familiar 5e wording, for sheets, zines, exports and the terminal."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from generator.army.model import ArmyLeader, SiegeWeapon
from generator.rules.abilities import ABILITY_NAMES
from generator.rules.creature import Feature
from generator.rules.dice import Damage
from generator.rules.leaders import worked_feats
from generator.rules.marks import with_average
from generator.rules.measures import Measure
from generator.rules.statblock import Band, StatBlock, UnitAttack
from generator.rules.swarm_features import UNIT_TRAIT

Line = tuple[str, str]

_UNIT_IN_FULL = (
    " It gains no temporary HP, can share a space with a Medium or smaller creature, "
    "and fits through any gap that one member fits through."
)
_STATES_A_CONDITION = re.compile(r"Only |On a |\w+: ")
_DEFENSE_LABELS = {
    "vulnerabilities": "Damage Vulnerabilities",
    "resistances": "Damage Resistances",
    "immunities": "Damage Immunities",
    "condition_immunities": "Condition Immunities",
}


@dataclass(frozen=True)
class Prose:
    """`abilities` pairs STR with "21 (+5)". The section with no heading holds the traits."""

    name: str
    description: str
    vitals: tuple[Line, ...]
    abilities: tuple[Line, ...]
    details: tuple[Line, ...]
    sections: tuple[tuple[str, tuple[Line, ...]], ...]


def signed(number: int) -> str:
    return f"{number:+}"


def hp_range(band: Band) -> str:
    return f"{band.hp_to}–{band.hp_from}" if band.hp_to > band.hp_from else str(band.hp_to)


def limit_label(recharge: str) -> str:
    """5-6 becomes "Recharge 5–6", and 3/day stays."""
    is_roll = recharge.replace("-", "").replace("–", "").isdecimal()
    return f"Recharge {recharge.replace('-', '–')}" if is_roll else recharge


def phrases(items: tuple[str, ...]) -> str:
    return ("; " if any("," in item for item in items) else ", ").join(items)


def bonuses(table: dict[str, int]) -> str:
    return ", ".join(f"{name.title().replace(' Of ', ' of ')} {n:+}" for name, n in table.items())


def senses(block: StatBlock, measure: Measure) -> str:
    special = [f"{name} {measure.feet(feet)}" for name, feet in block.senses.items()]
    return ", ".join([*special, f"passive Perception {block.passive_perception}"])


def movement(block: StatBlock, measure: Measure) -> str:
    if block.move_inches is None:
        return measure.speed(block.speed)
    modes = [mode for mode, feet in block.speed.feet.items() if feet and mode != "walk"]
    return measure.inches(block.move_inches) + (f" ({', '.join(modes)})" if modes else "")


def charge_text(block: StatBlock, measure: Measure) -> str:
    if block.charge is None:
        return ""
    return (
        f"After its move, roll {measure.inches_rolled(str(block.charge.roll))}. If that reaches "
        f"the enemy, it attacks with +{block.charge.damage_bonus} damage on each hit."
    )


def effect(attack: UnitAttack) -> str:
    """What else an attack does, led by when it does it, unless the text says that itself."""
    if not attack.on_hit or attack.kind == "area" or _STATES_A_CONDITION.match(attack.on_hit):
        return attack.on_hit or ""
    return f"On a {'failed save' if attack.kind == 'volley' else 'hit'}: {attack.on_hit}"


def unit_prose(block: StatBlock, metric: bool = False) -> Prose:
    measure = block.measure(metric)

    def lines(features: tuple[Feature, ...]) -> tuple[Line, ...]:
        return tuple((feature.name, measure.text(feature.text)) for feature in features)

    traits = tuple(
        (name, text + _UNIT_IN_FULL if name == UNIT_TRAIT and block.system == "swarm" else text)
        for name, text in lines(block.features.traits)
    )
    actions = lines(block.features.actions)
    multiattack = tuple(action for action in actions if action[0] == "Multiattack")
    sections = {
        "": traits,
        "Actions": (
            *multiattack,
            *(_attack_line(attack, block, measure) for attack in block.attacks),
            *([("Charge", charge_text(block, measure))] if block.charge else []),
            *(action for action in actions if action not in multiattack),
        ),
        "Bonus Actions": lines(block.features.bonus_actions),
        "Reactions": lines(block.features.reactions),
    }
    return Prose(
        block.name,
        block.description,
        _vitals(block, measure),
        tuple(
            (name.upper(), f"{score} ({block.modifiers[name]:+})")
            for name, score in block.abilities.items()
        ),
        _details(block, measure),
        tuple((heading, entries) for heading, entries in sections.items() if entries),
    )


def leader_rules(entry: ArmyLeader, metric: bool = False) -> tuple[Line, ...]:
    """What a leader can do, in the systems that it fights in."""
    leader, measure = entry.leader, Measure(metric=metric)
    rules: list[Line] = []
    if "swarm" in entry.systems:
        rules += [
            (
                "Command",
                f"Action: up to {leader.commands} units within {measure.feet(30)} each Attack, "
                "Dash, Disengage, Dodge or Help. Ordering a move is free.",
            ),
            ("Rally", f"Action: a fleeing unit repeats its save with {leader.rally_bonus:+}."),
            (
                "Join",
                "Step into a unit and give up your own move and actions. It acts on your turn, "
                "outside the Command limit, and checks morale at "
                f"{leader.morale_bonus('swarm'):+}.",
            ),
            *((feat.name, measure.text(feat.text)) for feat in worked_feats(leader)),
        ]
    if "column" in entry.systems:
        rules += [
            (
                "Attach",
                "Move with a unit, at its move, and roll its morale checks at "
                f"{leader.morale_bonus('column'):+}. If it routs, fight on alone.",
            ),
            ("Turn", "Move with the unit, the unit acts, you act, then any morale check."),
        ]
    return tuple(rules)


def leader_title(entry: ArmyLeader) -> str:
    leader = entry.leader
    kind = f"Level {leader.level} leader" if leader.level else "Leader"
    return f"{kind} ({leader.base.lower()})" if leader.base else kind


def leader_prose(entry: ArmyLeader, metric: bool = False) -> Prose:
    leader = entry.leader
    measure = Measure(on_table=entry.systems == ("column",), metric=metric)
    vitals = {
        "Armor Class": leader.ac and str(leader.ac),
        "Hit Points": leader.hp and str(leader.hp),
        "Speed": leader.speed and measure.speed(leader.speed),
        "Proficiency Bonus": signed(leader.proficiency),
        "Charisma": f"{leader.cha} ({leader.rally_bonus:+})",
        "Saving Throws": bonuses(dict(leader.saves)),
        "Leads": ", ".join(entry.leads),
    }
    sections = (("", leader_rules(entry, metric)),)
    return Prose(leader.name, leader_title(entry), _given(vitals), (), (), sections)


def siege_prose(weapon: SiegeWeapon, metric: bool = False) -> Prose:
    measure = Measure(on_table=weapon.system == "column", metric=metric)
    reach = f", range {measure.range(weapon.range)}" if weapon.range else ""
    shot = f"{weapon.to_hit:+} to hit{reach}. Hit: {damage_phrase(weapon.damage)}."
    rules = {
        "Attack": shot,
        "Initiative": "It acts on 0." if weapon.system == "column" else None,
        "Special": weapon.text and measure.text(weapon.text),
    }
    vitals = (("Armor Class", str(weapon.ac)), ("Hit Points", str(weapon.hp)))
    return Prose(weapon.name, "Siege weapon", vitals, (), (), (("", _given(rules)),))


def damage_phrase(damage: tuple[Damage, ...], typed: bool = True) -> str:
    parts = [
        with_average(part.dice) + (f" {part.type}" if typed and part.type else "")
        for part in damage
    ]
    return " plus ".join(parts) + (" damage" if typed else "")


def _given(lines: Mapping[str, object]) -> tuple[Line, ...]:
    return tuple((label, str(text)) for label, text in lines.items() if text)


def _vitals(block: StatBlock, measure: Measure) -> tuple[Line, ...]:
    half = f" (half strength at {block.half_hp})" if block.half_hp else ""
    columns = [f"{band.standing} at {hp_range(band)}" for band in block.bands if band.standing]
    return _given(
        {
            "Armor Class": f"{block.ac} ({block.armor})" if block.armor else block.ac,
            "Hit Points": f"{block.hp}{half}",
            "Columns": ", ".join(columns),
            "Speed" if block.system == "swarm" else "Move": movement(block, measure),
        }
    )


def _details(block: StatBlock, measure: Measure) -> tuple[Line, ...]:
    morale = signed(block.morale.bonus)
    if block.leader:
        morale += f" with {block.leader}, {block.morale.unled_bonus:+} without"
    if dcs := "/".join(str(band.morale_dc) for band in block.bands if band.morale_dc):
        morale += f" (DC {dcs})"
    return _given(
        {
            "Saving Throws": bonuses(block.trained_saves),
            "Skills": bonuses(dict(block.skills)),
            **{
                label: phrases(getattr(block.defenses, kind))
                for kind, label in _DEFENSE_LABELS.items()
            },
            "Senses": senses(block, measure),
            "Languages": block.languages and measure.text(block.languages),
            "Challenge": block.cr
            and f"{block.cr} ({block.xp:,} XP), proficiency bonus {block.proficiency:+}",
            "Morale": morale,
        }
    )


def _attack_line(attack: UnitAttack, block: StatBlock, measure: Measure) -> Line:
    name = f"{attack.name} ({limit_label(attack.recharge)})" if attack.recharge else attack.name
    wording = _save_sentences if attack.to_hit is None else _roll_sentences
    sentences = [*wording(attack, block, measure), effect(attack)]
    return name, measure.text(" ".join(filter(None, sentences)))


def _roll_sentences(attack: UnitAttack, block: StatBlock, measure: Measure) -> list[str]:
    kind = f"{attack.kind.title()} {'Spell' if attack.spell else 'Weapon'} Attack"
    where = (
        f"range {measure.range(attack.range)}"
        if attack.range
        else f"reach {measure.feet(attack.reach or 0)}"
    )
    if block.system == "column":
        hit = f"Each hit: {damage_phrase(attack.damage)}." if attack.damage else ""
        return [f"{kind}: {attack.to_hit:+} to hit, one d20 per column, {where}.", hit]
    roll = f"{kind}: {attack.to_hit:+} to hit, {where} or in its space."
    if not attack.damage:
        return [roll]
    return [
        roll,
        f"Hit: {damage_phrase(attack.damage)}, or half on a miss.",
        f"At {block.half_hp} HP or fewer: {damage_phrase(attack.damage_at_half or (), False)}, "
        "and none on a miss.",
    ]


def _save_sentences(attack: UnitAttack, block: StatBlock, measure: Measure) -> list[str]:
    where = attack.area or ""
    if attack.range:
        where += f" on a point that it sees within {measure.feet(attack.range.long)}"
    save = f"DC {attack.dc} {ABILITY_NAMES[attack.save or 'dex']} save"
    if attack.ammunition and attack.range and attack.range.normal < attack.range.long:
        save += f", with advantage beyond {measure.feet(attack.range.normal)}"
    sentences = [f"{where[:1].upper()}{where[1:]}: {save}." if where else f"{save}."]
    if attack.damage:
        success = "half" if attack.half_on_success else "none"
        columns = (
            " (none for a column)" if attack.half_on_success and block.system == "column" else ""
        )
        failure = f"Failure: {damage_phrase(attack.damage)}"
        sentences.append(f"{failure}, or {success} on a success{columns}.")
    if attack.damage_at_half:
        sentences.append(
            f"At {block.half_hp} HP or fewer: {damage_phrase(attack.damage_at_half, False)}, "
            "and none on a success."
        )
    return sentences
