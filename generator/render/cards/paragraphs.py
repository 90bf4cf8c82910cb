"""The text beneath a unit's attacks."""

import re

from generator.render.cards.design import (
    REMINDER,
    Paragraph,
)
from generator.rules.creature import Fact
from generator.rules.measures import Measure
from generator.rules.names import listed, plural
from generator.rules.statblock import StatBlock
from generator.rules.swarm.derivation import CONDITION_IMMUNITIES
from generator.wording import phrases

_ACTION_KINDS = {"actions": "action", "bonus_actions": "bonus action", "reactions": "reaction"}


def unit_paragraphs(block: StatBlock, measure: Measure) -> list[Paragraph]:
    """What is the unit's own comes first, and what all units share comes last."""
    own = _attack_effects(block, measure)
    if block.charge:
        own.append(Paragraph("Charge.", phrases.charge_text(block, measure)))
    shared = []
    for kind, features in block.features.by_kind().items():
        for feature in features:
            label, text = _feature_label(feature.name, kind), measure.text(feature.text)
            if Fact.EVERY_UNIT in feature.facts:
                shared.append(Paragraph(label, text))
            else:
                own.append(Paragraph(label, text))
    if block.leader:
        led, unled = block.morale.bonus, block.morale.unled_bonus
        alone = " with or without" if led == unled else f", or {unled:+} without"
        own.append(Paragraph("Led by", f"{block.leader}: morale {led:+}{alone}."))
    own += [*_defenses(block, measure), _training(block, measure)]
    return [*own, *shared, *_reminders(block, measure)]


def _attack_effects(block: StatBlock, measure: Measure) -> list[Paragraph]:
    volleys = [attack for attack in block.attacks if attack.kind == "volley"]
    effects = []
    if volleys:
        sentences = [f"Strikes all in a {measure.text(volleys[0].area or '')}."]
        for attack in volleys:
            if attack.ammunition and attack.range and attack.range.normal < attack.range.long:
                which = f" from {plural(attack.base_name)}" if len(volleys) > 1 else ""
                beyond = measure.feet(attack.range.normal)
                sentences.append(f"Saves{which} have advantage beyond {beyond}.")
        effects.append(Paragraph("Volley.", " ".join(sentences)))
    for attack in block.attacks:
        sentences = [measure.text(phrases.effect(attack))] if attack.on_hit else []
        if attack.kind == "area" and block.formation.kind == "column" and attack.half_on_success:
            sentences.append("On a success a creature takes half, and a column none.")
        if sentences:
            effects.append(Paragraph(f"{attack.name}.", " ".join(sentences)))
    return list(dict.fromkeys(effects))


def _feature_label(name: str, kind: str) -> str:
    if kind not in _ACTION_KINDS or name == "Multiattack":
        return f"{name}."
    merged, had_brackets = re.subn(r"\(([^()]*)\)$", rf"({_ACTION_KINDS[kind]}, \1)", name)
    return f"{merged}." if had_brackets else f"{name} ({_ACTION_KINDS[kind]})."


def _defenses(block: StatBlock, measure: Measure) -> list[Paragraph]:
    defenses = block.defenses
    shared = CONDITION_IMMUNITIES if block.formation.kind == "swarm" else ()
    conditions = tuple(name for name in defenses.condition_immunities if name not in shared)
    immunities = filter(None, map(phrases.series, (defenses.immunities, conditions)))
    modes = {mode for mode, feet in block.speed.feet.items() if feet}
    # The leading number shows one way to move.
    unshown = len(modes) > 1 if block.formation.kind == "swarm" else modes - {"walk", "fly"}
    lines = {
        "Speed" if block.formation.kind == "swarm" else "Move": unshown
        and phrases.movement(block, measure),
        "Vulnerable": phrases.series(defenses.vulnerabilities),
        "Resists": phrases.series(defenses.resistances),
        "Immune": "; ".join(immunities),
    }
    return [Paragraph(label, f"{text}.") for label, text in lines.items() if text]


def _training(block: StatBlock, measure: Measure) -> Paragraph:
    """Saves, skills and senses, run together since each is short."""
    skills = {name: bonus for name, bonus in block.skills.items() if name != "perception"}
    bonus, passive = block.skills.get("perception"), block.passive_perception
    parts = {
        "Saves": phrases.bonuses(block.trained_saves),
        "Perception": "" if bonus is None else f"{bonus:+}, passive {passive}",
        "Passive Perception": str(passive) if bonus is None else "",
        "Skills": phrases.bonuses(skills),
        **{name.capitalize(): measure.feet(feet) for name, feet in block.senses.items()},
    }
    (label, first), *others = ((name, text) for name, text in parts.items() if text)
    rest = (text if name == "Skills" else f"{name} {text}" for name, text in others)
    return Paragraph(label, ". ".join((first, *rest)) + ".")


def _reminders(block: StatBlock, measure: Measure) -> list[Paragraph]:
    if block.formation.kind == "column":
        text = "Roll a save for each, and take the damage once for each failure."
        return [Paragraph("Columns.", text, REMINDER)]
    morale = (
        f"Check when surprised, first at {block.half_hp} HP, unable to harm the foe, "
        f"or when the last leader within {measure.feet(30)} falls."
    )
    return [
        Paragraph("Morale.", morale, REMINDER),
        Paragraph("Never", f"{listed(list(CONDITION_IMMUNITIES), 'or')}.", REMINDER),
    ]
