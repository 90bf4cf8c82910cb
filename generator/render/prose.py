"""A stat block in the familiar 5e wording, for sheets, zines, exports and the terminal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from generator.army.model import ArmyLeader, SiegeWeapon, Unit
from generator.render.attack_prose import attack_line
from generator.render.phrases import (
    bonuses,
    charge_text,
    damage_phrase,
    hp_range,
    leader_title,
    letter_span,
    movement,
    senses,
    series,
    signed,
)
from generator.rules.creature import Feature
from generator.rules.leaders import worked_feats
from generator.rules.measures import Measure
from generator.rules.names import listed
from generator.rules.statblock import StatBlock
from generator.rules.swarm_features import UNIT_TRAIT

Line = tuple[str, str]

_UNIT_IN_FULL = (
    " It gains no temporary HP, can share a space with a Medium or smaller creature, "
    "and fits through any gap that one member fits through."
)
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


def unit_prose(unit: Unit, metric: bool = False) -> Prose:
    """The first copy, which the leader joins, with a line on how any others differ."""
    led = _block_prose(unit.block, metric)
    if not unit.unled_letters:
        return led
    unled = _block_prose(unit.unled_block, metric)
    differences = [
        f"{label.lower()} {text}" for label, text in unled.vitals if (label, text) not in led.vitals
    ]
    differences.append(f"morale {unit.unled_block.morale.bonus:+}")
    kept = {name for _, entries in unled.sections for name, _ in entries}
    if lost := [name for _, entries in led.sections for name, _ in entries if name not in kept]:
        differences.append(f"no {listed(lost, 'or')}")
    others = letter_span(unit.unled_letters)
    text = f"{unit.block.leader} leads A. For {others}: {'; '.join(differences)}."
    return replace(led, details=(*led.details, ("Copies", text)))


def _block_prose(block: StatBlock, metric: bool) -> Prose:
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
            *(attack_line(attack, block, measure) for attack in block.attacks),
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
    attacks = dict.fromkeys(
        f"{attack.name} {attack.to_hit:+}, {' + '.join(map(str, attack.damage))}"
        for attack in leader.attacks
        if attack.damage
    )
    if attacks:
        rules.append(("Own attacks", f"{'; '.join(attacks)}."))
    return tuple(rules)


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
                label: series(getattr(block.defenses, kind))
                for kind, label in _DEFENSE_LABELS.items()
            },
            "Senses": senses(block, measure),
            "Languages": block.languages and measure.text(block.languages),
            "Challenge": block.cr
            and f"{block.cr} ({block.xp:,} XP), proficiency bonus {block.proficiency:+}",
            "Morale": morale,
        }
    )
