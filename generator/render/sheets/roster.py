"""The roster's rows, on which a GM tracks hit points."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.wording.cards.parts import HpBox, Stat
from generator.wording.cards.stats import hp_track, unit_vitals
from generator.wording.locale import Locale

if TYPE_CHECKING:
    # Workers need only the rows.
    from generator.army.model import Army


@dataclass(frozen=True)
class RosterRow:
    name: str
    letter: str
    color: str
    vitals: tuple[Stat, ...]
    track: tuple[HpBox, ...]
    points: int


def roster_rows(army: "Army", locale: Locale) -> list[list[RosterRow]]:
    """For each unit and siege weapon, a row for each of its copies."""
    return [
        [
            RosterRow(
                each.name,
                copy.letter,
                each.look.color,
                unit_vitals(copy.block, locale.of(copy.block.system)),
                hp_track(copy.block, locale, copy.hp_now),
                each.points_of(copy),
            )
            for copy in each.by_letter
        ]
        for each in (*army.units, *army.siege)
    ]
