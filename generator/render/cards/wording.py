"""Words a unit, a leader or a siege weapon for its card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.army.model import ArmyLeader, Look, SiegeWeapon
from generator.render.cards.attack_rows import column_rows, siege_row, swarm_row
from generator.render.cards.design import (
    REMINDER,
    Box,
    Design,
    Figure,
    Item,
    Paragraph,
    arms_of,
    back_of,
)
from generator.render.cards.format import CardFormat
from generator.render.cards.paragraphs import unit_paragraphs
from generator.render.pictures import picture_of
from generator.rules.creature import Speed
from generator.rules.dice import average_of
from generator.rules.measures import Measure
from generator.rules.statblock import StatBlock
from generator.wording import phrases, prose

_COLUMN_REMINDERS = (
    Paragraph("Morale.", "DC 10, 15 or 20, for one, two or three columns lost.", REMINDER),
    Paragraph("Attack.", "One d20 a column. Roll damage once, times the hits.", REMINDER),
)


@dataclass(frozen=True)
class Wording:
    """`grey` turns the user's pictures grey, for a theme of one ink."""

    card: CardFormat
    metric: bool = False
    grey: bool = False

    def unit(self, block: StatBlock, look: Look) -> Design:
        measure = block.measure(self.metric)
        if block.formation.kind == "swarm":
            headings = ("Attack", f"Above {block.half_hp} HP", f"{block.half_hp} or fewer")
            rows = [swarm_row(attack, measure) for attack in block.attacks]
        else:
            headings = ("One d20 a column", "To hit", "Each hit")
            rows = column_rows(block.attacks, measure)
        return replace(
            self._design(
                block.formation.kind,
                block.name,
                block.type_line,
                look,
                [*rows, *unit_paragraphs(block, measure)],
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
        rules += (
            Paragraph(f"{name}.", text)
            for _, lines in prose.leader_prose(entry, self.metric).sections[1:]
            for name, text in lines
        )
        if entry.leads:
            rules.insert(0, Paragraph("Leads", f"{', '.join(entry.leads)}."))
        if "column" in {system.kind for system in entry.systems}:
            rules += _COLUMN_REMINDERS
        morale = Figure(f"{leader.morale_bonus(entry.systems[0]):+}", "Morale")
        saves = [Figure(f"{n:+}", f"{name.title()} save") for name, n in leader.saves.items()]
        if "swarm" in {system.kind for system in entry.systems}:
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
            measure = entry.measure(self.metric)
            figures.append(_leaders_pace(leader.speed, measure))
        return replace(
            self._design("leader", leader.name, phrases.leader_title(entry), entry.look, rules),
            vitals=(*vitals, morale),
            abilities=tuple(figures),
            track=(Box(f"{leader.hp}–1" if leader.hp else "", "hit points"),),
        )

    def siege(self, weapon: SiegeWeapon) -> Design:
        measure = weapon.system.measure(self.metric)
        _, rules = prose.siege_prose(weapon, self.metric).sections[0]
        items: list[Item] = [siege_row(weapon, measure)]
        items += (Paragraph(f"{name}.", text) for name, text in rules if name != "Attack")
        reach = _distance(measure.feet(weapon.range.normal), "Range") if weapon.range else None
        return replace(
            self._design("siege", weapon.name, "Siege weapon", weapon.look, items),
            vitals=(
                Figure(str(weapon.ac), "Armor"),
                Figure(str(weapon.hp), "Hit points"),
                reach or Figure(str(average_of(weapon.damage)), "Damage"),
                Figure(f"{weapon.to_hit:+}", "To hit"),
            ),
            headings=("One d20", "To hit", "Damage"),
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


def unit_vitals(block: StatBlock, measure: Measure) -> tuple[Figure, ...]:
    if block.move_inches is None:
        pace = _distance(*_fastest(block.speed, measure))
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
    whole = "full strength" if block.formation.kind == "swarm" else "steady"
    check = "morale DC" if block.formation.kind == "swarm" else "morale"
    return tuple(
        Box(
            phrases.hp_range(band),
            f"{check} {band.morale_dc}" if band.morale_dc else whole,
            band.standing or 0,
        )
        for band in block.bands
    )


def _leaders_pace(speed: Speed, measure: Measure) -> Figure:
    """There is room for one way to move: on foot, or else the fastest."""
    if walk := speed.feet.get("walk"):
        return Figure(measure.feet(walk), "Speed")
    return Figure(*_fastest(speed, measure))


def _fastest(speed: Speed, measure: Measure) -> tuple[str, str]:
    """The distance and its label. Walking wins a tie."""
    mode, feet = max(speed.feet.items(), key=lambda pair: (pair[1], pair[0] == "walk"))
    return measure.feet(feet), "Speed" if mode == "walk" else mode.title()


def _distance(written: str, label: str) -> Figure:
    value, _, unit = written.partition(" ")
    return Figure(value, label, unit)
