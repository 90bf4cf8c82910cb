"""How a reader wants things said: in which language, and in which measures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.messages import (
    Message,
    phrase,
    phrase_as,
    say,
)
from generator.rules.core.creature import Range, Speed
from generator.rules.core.dice import Dice
from generator.rules.core.distances import (
    CENTIMETRES_PER_INCH,
    FEET_PER_INCH,
    METRES_PER_FOOT,
    Feet,
    Inches,
    WorldFeet,
)
from generator.rules.core.marks import DISTANCE_MARK
from generator.rules.core.statblock import System
from generator.rules.core.workings import Working
from generator.schema.languages import ENGLISH
from generator.schema.sizes import PrintSettings
from generator.wording.translator import Translator

_MEASURES = phrase_as("setting: write feet or metres, untranslated", "feet")

_WAYS = {
    "walk": say("{distance}"),
    "burrow": phrase("burrow {distance}"),
    "climb": phrase("climb {distance}"),
    "fly": phrase("fly {distance}"),
    "hover": phrase("fly {distance} (hover)"),
    "swim": phrase("swim {distance}"),
}


@dataclass(frozen=True)
class Explanation:
    """A working, in words."""

    key: str
    figure: str
    value: str
    reason: str

    def __str__(self) -> str:
        return str(say("{figure} {value} = {reason}", **vars(self)))


@dataclass(frozen=True)
class Locale(Translator):
    """Distances are feet or meters in the world, and inches or centimeters `on_table`."""

    metric: bool = False
    on_table: bool = False

    def of(self, *systems: System) -> "Locale":
        """For the text of these systems. What several share is in inches only if all use them."""
        return replace(self, on_table={system.on_table for system in systems} == {True})

    def run_in(self, message: Message) -> tuple[str, str]:
        """A sentence that opens with **a label**, as that label and the rest."""
        label, _, rest = self.text(message).removeprefix("**").partition("**")
        return label, rest.strip()

    def feet(self, *distances: float) -> str:
        if self.on_table:
            return self.inches(*(feet / FEET_PER_INCH for feet in distances))
        if self.metric:
            return self._measured(phrase("{length} m"), tuple(map(_metres, distances)), 1)
        return self._measured(phrase("{length} ft"), distances, 1)

    def inches(self, *distances: float) -> str:
        if self.metric:
            return self._measured(phrase("{length} cm"), distances, CENTIMETRES_PER_INCH)
        return "/".join(f'{self._slashed((inches,), 1)}"' for inches in distances)

    def inches_rolled(self, dice: Dice | str) -> str:
        roll = self.word(dice)
        return f"{roll} × {self.inches(1)}" if self.metric else f'{roll}"'

    def range(self, limits: Range) -> str:
        return self.feet(*dict.fromkeys((limits.normal, limits.long)))

    def speed(self, speed: Speed) -> str:
        distances = {mode: self.feet(feet) for mode, feet in speed.feet.items()}
        return self.ways_of_moving(distances, speed.hover)

    def ways_of_moving(self, distances: dict[str, str], hover: bool) -> str:
        keys = {mode: "hover" if mode == "fly" and hover else mode for mode in distances}
        return ", ".join(self.word(_WAYS[keys[m]].filled(distance=d)) for m, d in distances.items())

    def gap(self, value: object) -> object:
        match value:
            case str() | Message():
                # Nearly all are, so these are told first.
                pass
            case Feet(feet):
                return self.feet(feet)
            case WorldFeet(feet):
                return self.of().feet(feet)
            case Inches(inches):
                return self.inches(inches)
        return super().gap(value)

    def explanations(self, workings: Iterable[Working]) -> tuple[Explanation, ...]:
        """Each once, though a thrown weapon is two attacks."""
        worded = (
            Explanation(w.key, *map(self.word, (w.figure, w.value, w.reason))) for w in workings
        )
        return tuple(dict.fromkeys(worded))

    def text(self, marked: object) -> str:
        """Word it, and write out every {ft 30} and {ft 20/60}."""

        def written(mark: re.Match[str]) -> str:
            distances = [int(feet) for feet in mark.groups() if feet]
            # Less than an inch is the thickness of a wall, not a way across the table.
            return (self if max(distances) >= FEET_PER_INCH else self.of()).feet(*distances)

        return DISTANCE_MARK.sub(written, self.word(marked))

    def _measured(self, unit: Message, distances: tuple[float, ...], factor: float) -> str:
        """English goes to the terminal and the JSON too, and so keeps a plain space."""
        written = self.word(unit.filled(length=self._slashed(distances, factor)))
        return written if self.language == ENGLISH else written.replace(" ", "\u00a0")

    def _slashed(self, distances: tuple[float, ...], factor: float) -> str:
        tenths = (round(distance * factor, 1) for distance in distances)
        return "/".join(self.number(each, ".1f" if each % 1 else ".0f") for each in tenths)


def locale_for(settings: PrintSettings) -> Locale:
    locale = Locale(language=settings.language)
    usual = locale.word(_MEASURES) == "metres"
    return replace(locale, metric=usual if settings.metric is None else settings.metric)


def english_for(settings: PrintSettings) -> Locale:
    """For the terminal and the studio's own controls, with the measures that are printed."""
    return replace(locale_for(settings), language=ENGLISH)


def _metres(feet: float) -> float:
    """10 m were kept as 33 ft, and must not come back as 9.9."""
    whole = round(feet * METRES_PER_FOOT)
    return whole if round(whole / METRES_PER_FOOT) == feet else feet * METRES_PER_FOOT
