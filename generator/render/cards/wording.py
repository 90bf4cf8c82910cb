"""Words a unit, a leader or a siege weapon for its card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.army.model import ArmyLeader, Look, SiegeWeapon
from generator.render import prose
from generator.render.cards.design import (
    REMINDER,
    AttackRow,
    Box,
    Design,
    Figure,
    Item,
    Paragraph,
    arms_of,
    back_of,
)
from generator.render.cards.format import CardFormat
from generator.render.pictures import picture_of
from generator.rules.dice import Damage, average_of
from generator.rules.measures import Measure
from generator.rules.names import listed, plural
from generator.rules.statblock import StatBlock, UnitAttack
from generator.rules.swarm import CONDITION_IMMUNITIES
from generator.rules.swarm_features import UNIT_TRAIT

_ACTION_KINDS = {"actions": "action", "bonus_actions": "bonus action", "reactions": "reaction"}
_NO_DAMAGE = Figure("–", "see below")


@dataclass(frozen=True)
class Wording:
    """`grey` turns the user's pictures grey, for a theme of one ink."""

    card: CardFormat
    metric: bool = False
    grey: bool = False

    def unit(self, block: StatBlock, look: Look) -> Design:
        measure = block.measure(self.metric)
        if block.system == "swarm":
            headings = ("Attack", f"Above {block.half_hp} HP", f"{block.half_hp} or fewer")
            rows = [_swarm_row(attack, measure) for attack in block.attacks]
        else:
            headings = ("One d20 a column", "To hit", "Each hit")
            rows = _column_rows(block.attacks, measure)
        return replace(
            self._design(
                block.system, block.name, block.type_line, look, [*rows, *self._text(block)]
            ),
            badge=f"CR {block.cr}" if block.cr else "",
            vitals=unit_vitals(block, measure),
            abilities=tuple(Figure(f"{n:+}", name.upper()) for name, n in block.modifiers.items()),
            headings=headings,
            track=hp_track(block),
        )

    def leader(self, entry: ArmyLeader) -> Design:
        leader = entry.leader
        rules = [
            Paragraph(f"{name}.", text) for name, text in prose.leader_rules(entry, self.metric)
        ]
        if entry.leads:
            rules.insert(0, Paragraph("Leads", f"{', '.join(entry.leads)}."))
        morale = Figure(f"{leader.morale_bonus(entry.systems[0]):+}", "Morale")
        saves = [Figure(f"{n:+}", f"{name.title()} save") for name, n in leader.saves.items()]
        if "swarm" in entry.systems:
            vitals = [
                Figure(str(leader.commands), "Commands"),
                Figure(f"{leader.rally_bonus:+}", "Rally"),
                saves[0],
            ]
        else:
            vitals = [Figure(f"{leader.proficiency:+}", "Proficiency"), *saves]
        own = {"AC": leader.ac, "HP": leader.hp}
        figures = [Figure(str(value), label) for label, value in own.items() if value]
        if leader.speed:
            measure = Measure(entry.systems == ("column",), self.metric)
            figures.append(Figure(measure.feet(max(leader.speed.feet.values())), "Speed"))
        return replace(
            self._design("leader", leader.name, prose.leader_title(entry), entry.look, rules),
            vitals=(*vitals, morale),
            abilities=tuple(figures),
            track=(Box(f"{leader.hp}–1", "hit points"),) if leader.hp else (),
        )

    def siege(self, weapon: SiegeWeapon) -> Design:
        measure = Measure(weapon.system == "column", self.metric)
        _, rules = prose.siege_prose(weapon, self.metric).sections[0]
        items = [Paragraph(f"{name}.", text) for name, text in rules]
        reach = _distance(measure.feet(weapon.range.normal), "Range") if weapon.range else None
        return replace(
            self._design("siege", weapon.name, "Siege weapon", weapon.look, items),
            vitals=(
                Figure(str(weapon.ac), "Armor"),
                Figure(str(weapon.hp), "Hit points"),
                reach or Figure(str(average_of(weapon.damage)), "Damage"),
                Figure(f"{weapon.to_hit:+}", "To hit"),
            ),
            track=(Box(f"{weapon.hp}–1", "destroyed at 0"),),
        )

    def _design(
        self, kind: str, name: str, subtitle: str, look: Look, items: Sequence[Item]
    ) -> Design:
        art = look.art
        closing = [
            *([Paragraph("", look.flavor, "flavor")] if look.flavor else []),
            *([Paragraph("", f"Art: {art.artist}", "credit")] if art and art.artist else []),
        ]
        return Design(
            kind=kind,
            name=name,
            subtitle=subtitle,
            arms=arms_of(name, look),
            troop=look.troop,
            back=back_of(name, look),
            faction=look.faction.name if look.faction else "",
            picture=picture_of(art.file, self.card.largest_art, self.grey) if art else None,
            focus=art.focus if art else (50, 50),
            items=(*items, *closing),
        )

    def _text(self, block: StatBlock) -> list[Paragraph]:
        """What is the unit's own comes first, and what all units share comes last."""
        measure = block.measure(self.metric)
        own = _attack_effects(block, measure)
        if block.charge:
            own.append(Paragraph("Charge.", prose.charge_text(block, measure)))
        shared = []
        for kind, features in block.features.by_kind().items():
            for feature in features:
                label, text = _feature_label(feature.name, kind), measure.text(feature.text)
                if feature.name == UNIT_TRAIT and block.system == "swarm":
                    shared.append(Paragraph(label, text))
                else:
                    own.append(Paragraph(label, text))
        if block.leader:
            morale = f"morale {block.morale.bonus:+}, or {block.morale.unled_bonus:+} without."
            own.append(Paragraph("Led by", f"{block.leader}: {morale}"))
        own += [*_defenses(block, measure), _training(block, measure)]
        return [*own, *shared, *_reminders(block, measure)]


def unit_vitals(block: StatBlock, measure: Measure) -> tuple[Figure, ...]:
    mode, feet = max(block.speed.feet.items(), key=lambda pair: (pair[1], pair[0] == "walk"))
    if block.move_inches is None:
        pace = _distance(measure.feet(feet), "Speed" if mode == "walk" else mode.title())
    else:
        flies = block.speed.feet.get("fly")
        pace = _distance(measure.inches(block.move_inches), "Fly" if flies else "Move")
    return (
        Figure(str(block.ac), "Armor"),
        Figure(str(block.hp), "Hit points"),
        pace,
        Figure(f"{block.morale.bonus:+}", "Morale"),
    )


def hp_track(block: StatBlock) -> tuple[Box, ...]:
    whole = "full strength" if block.system == "swarm" else "steady"
    check = "morale DC" if block.system == "swarm" else "morale"
    return tuple(
        Box(
            prose.hp_range(band),
            f"{check} {band.morale_dc}" if band.morale_dc else whole,
            band.standing or 0,
        )
        for band in block.bands
    )


def _distance(written: str, label: str) -> Figure:
    value, _, unit = written.partition(" ")
    return Figure(value, label, unit)


def _dice(damage: tuple[Damage, ...]) -> str:
    """A line may break before a plus, but not after it."""
    return " +\u00a0".join(str(part.dice) for part in damage)


def _detail(attack: UnitAttack, *places: str) -> str:
    types = " + ".join(part.type for part in attack.damage if part.type)
    limit = prose.limit_label(attack.recharge) if attack.recharge else ""
    return ", ".join(filter(None, (*places, types, limit)))


def _place(attack: UnitAttack, measure: Measure) -> str:
    if attack.kind == "melee":
        return f"reach {measure.feet(attack.reach)}" if attack.reach else "its own space"
    if attack.range is None:
        return measure.text(attack.area or "")
    if attack.kind == "ranged":
        return measure.range(attack.range)
    return measure.feet(attack.range.long)


def _swarm_row(attack: UnitAttack, measure: Measure) -> AttackRow:
    failure = "a miss" if attack.kind == "melee" else "a save"

    def cell(damage: tuple[Damage, ...], share: str) -> Figure:
        if not damage:
            return _NO_DAMAGE
        rolled = "" if len(damage) == 1 and damage[0].dice.is_flat else _dice(damage)
        return Figure(str(average_of(damage)), f"{share} on {failure}", rolled)

    return AttackRow(
        attack.name,
        _detail(attack, _place(attack, measure)),
        (cell(attack.damage, "half"), cell(attack.damage_at_half or (), "none")),
        to_hit="" if attack.to_hit is None else f"{attack.to_hit:+}",
        save=f"DC {attack.dc} {attack.save.title()}" if attack.save else "",
    )


def _column_rows(attacks: tuple[UnitAttack, ...], measure: Measure) -> list[AttackRow]:
    """A thrown weapon that is the same in the hand and in the air takes one row."""
    alike: dict[tuple[object, ...], list[UnitAttack]] = {}
    for attack in attacks:
        key = (attack.name, attack.to_hit, attack.dc, attack.damage, attack.recharge)
        alike.setdefault(key, []).append(attack)
    rows = []
    for attack, *others in alike.values():
        places = " or ".join(_place(each, measure) for each in (attack, *others))
        if attack.to_hit is not None:
            roll, outcome = Figure(f"{attack.to_hit:+}", ""), ""
        else:
            roll = Figure(f"DC {attack.dc}", f"{(attack.save or '').title()} save")
            outcome = "once a unit"
        damage = Figure(_dice(attack.damage), outcome) if attack.damage else _NO_DAMAGE
        rows.append(AttackRow(attack.name, _detail(attack, places), (roll, damage)))
    return rows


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
        sentences = [measure.text(prose.effect(attack))] if attack.on_hit else []
        if attack.kind == "area" and block.system == "column" and attack.half_on_success:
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
    shared = CONDITION_IMMUNITIES if block.system == "swarm" else ()
    conditions = tuple(name for name in defenses.condition_immunities if name not in shared)
    immunities = filter(None, map(prose.phrases, (defenses.immunities, conditions)))
    modes = {mode for mode, feet in block.speed.feet.items() if feet}
    # The leading number shows one way to move.
    unshown = len(modes) > 1 if block.system == "swarm" else modes - {"walk", "fly"}
    lines = {
        "Speed" if block.system == "swarm" else "Move": unshown and prose.movement(block, measure),
        "Vulnerable": prose.phrases(defenses.vulnerabilities),
        "Resists": prose.phrases(defenses.resistances),
        "Immune": "; ".join(immunities),
    }
    return [Paragraph(label, f"{text}.") for label, text in lines.items() if text]


def _training(block: StatBlock, measure: Measure) -> Paragraph:
    """Saves, skills and senses, run together since each is short."""
    skills = {name: bonus for name, bonus in block.skills.items() if name != "perception"}
    bonus, passive = block.skills.get("perception"), block.passive_perception
    parts = {
        "Saves": prose.bonuses(block.trained_saves),
        "Perception": "" if bonus is None else f"{bonus:+}, passive {passive}",
        "Passive Perception": str(passive) if bonus is None else "",
        "Skills": prose.bonuses(skills),
        **{name.capitalize(): measure.feet(feet) for name, feet in block.senses.items()},
    }
    (label, first), *others = ((name, text) for name, text in parts.items() if text)
    rest = (text if name == "Skills" else f"{name} {text}" for name, text in others)
    return Paragraph(label, ". ".join((first, *rest)) + ".")


def _reminders(block: StatBlock, measure: Measure) -> list[Paragraph]:
    if block.system == "column":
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
