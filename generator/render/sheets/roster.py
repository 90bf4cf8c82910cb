"""The roster's rows, on which a GM tracks hit points."""

from dataclasses import dataclass

from generator.army.model import Army, letters
from generator.wording.cards.figures import hp_track, unit_vitals
from generator.wording.cards.parts import Box, Figure


@dataclass(frozen=True)
class RosterRow:
    name: str
    letter: str
    color: str
    vitals: tuple[Figure, ...]
    track: tuple[Box, ...]
    points: int


def roster_rows(army: Army, metric: bool) -> list[list[RosterRow]]:
    """For each unit and siege weapon, a row for each of its copies."""
    units = [
        [
            RosterRow(
                unit.name,
                copy.letter,
                unit.look.color,
                unit_vitals(copy.block, copy.block.measure(metric)),
                hp_track(copy.block, copy.hp_now),
                copy.points.value,
            )
            for copy in unit.each
        ]
        for unit in army.units
    ]
    weapons = [
        [
            RosterRow(
                weapon.name,
                letter,
                weapon.look.color,
                (Figure(str(weapon.ac), "Armor"), Figure(str(weapon.hp), "Hit points")),
                (Box(f"{weapon.hp}–1", "destroyed at 0"),),
                weapon.points.value,
            )
            for letter in letters(weapon.copies)
        ]
        for weapon in army.siege
    ]
    return units + weapons
