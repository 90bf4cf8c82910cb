"""Guesses how text will fit on a face, so that most faces are laid out only once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import floor

from generator.render.cards.design import Design
from generator.render.cards.format import SMALLEST_TEXT, CardFormat
from generator.render.cards.letter_widths import line_count, text_width
from generator.render.engine.pictures import PRINT_DPI, prepare
from generator.schema.sizes import INCH
from generator.wording.cards.parts import (
    FACTS,
    HEADING,
    LEVEL,
    AttackRow,
    Item,
    Paragraph,
    Stat,
)

LINE_HEIGHT = 1.07
SIZE_STEP = 0.25
_MOST_FOR_NUMBERS = 0.56
# Bold letters are wider.
_BOLD = 1.05
# Dice are printed smaller than the text, but never under the smallest size.
_DICE_SIZE = 0.95
# A free card has this much larger text, and at most this share of its room as picture.
_FREE_CARD_TEXT, _FREE_CARD_ART = 1.25, 0.72
# A guess is trusted to within this many points.
_LIKELY_ERROR = 5


@dataclass(frozen=True)
class Fit:
    """How to set a face's text. `roomy` spaces it out, and `spare` is the room left after that."""

    size: float
    roomy: bool = False
    spare: float = 0


@dataclass(frozen=True)
class Gauge:
    """Its methods take the `number` of a face, from 0."""

    design: Design
    card: CardFormat

    def room(self, number: int) -> float:
        """The height that text may take."""
        card, design = self.card, self.design
        strip = 10.8 * max(card.scale, 0.85) if design.abilities or design.saves else 0
        if not self.has_art(number):
            on_back = strip if design.overleaf and number == 1 else 0
            foot = card.inset + card.imprint_height(design.imprint)
            return card.height - card.heading_height(design.name) - foot - on_back - 2
        strip = 0 if card.style == "portrait" and design.vitals else strip + 2
        return self.shared_height - self.least_art - strip

    @property
    def shared_height(self) -> float:
        return self.card.shared_height(self.design.imprint, bool(self.design.vitals))

    @property
    def least_art(self) -> float:
        """No more room is kept than the picture can fill."""
        return min(self.card.least_art_of(self.design.kind), self.most_art)

    @cached_property
    def most_art(self) -> float:
        """The user's picture is not cropped to be taller than its pixels allow."""
        card, picture = self.card, self.design.picture
        most = self.shared_height if self.design.vitals else _FREE_CARD_ART * self.shared_height
        pixels = prepare(picture).pixels if picture and card.style == "table" else None
        if pixels:
            tall = pixels[1] * max(INCH / PRINT_DPI, card.width / pixels[0])
            most = min(most, tall - card.art_box(0, is_own=True)[1])
        return floor(max(most, card.least_art))

    @property
    def fair_art(self) -> float:
        return max(min(self.card.fair_art, self.most_art), self.least_art)

    def has_art(self, number: int) -> bool:
        return number == 0 and bool(self.design.sign)

    def art(self, items: Sequence[Item], size: float) -> float:
        """The height that this text leaves to the picture on the front."""
        left = self.least_art + max(self.room(0) - self.height(items, size), 0)
        return min(round(left), self.most_art)

    def fit(self, items: Sequence[Item], number: int) -> Fit:
        room, size = self.room(number), self.card.text_size
        size += _FREE_CARD_TEXT if self.design.view else 0
        if self.has_art(number):
            room -= self.fair_art - self.least_art - _LIKELY_ERROR
        elif (spare := room - self.height(items, size, roomy=True)) > _LIKELY_ERROR:
            return Fit(size, True, spare)
        while size > SMALLEST_TEXT and self.height(items, size) > room - _LIKELY_ERROR:
            size -= SIZE_STEP
        return Fit(size)

    def height(self, items: Sequence[Item], size: float, roomy: bool = False) -> float:
        return sum(self.heights(items, size, roomy))

    def heights(self, items: Sequence[Item], size: float, roomy: bool = False) -> list[float]:
        """The first attack's height includes the table's headings."""
        widths = self.widths(size)
        heights = [
            self._row_height(item, size, widths, roomy)
            if isinstance(item, AttackRow)
            else self._paragraph_height(item, size, roomy)
            for item in items
        ]
        if items and isinstance(items[0], AttackRow):
            heights[0] += 9.2 * max(self.card.scale, 0.95)
        return heights

    def widths(self, size: float) -> tuple[float, ...]:
        """Of the columns of numbers. Damage wraps before it crowds out the names."""
        for width_of in (_cell_width, _wrapped_width, _stacked_width):
            widths = self._widths(size, width_of)
            if sum(widths) <= _MOST_FOR_NUMBERS * self.card.text_width:
                break
        return widths

    def _widths(self, size: float, width_of: Callable[[Stat], float]) -> tuple[float, ...]:
        design, card = self.design, self.card
        rows = [item for item in design.items + design.overleaf if isinstance(item, AttackRow)]
        small = max(6, 6.4 * card.scale)
        widths = []
        for index, column in enumerate(design.columns):
            heading = (text_width(column.value.upper()) * _BOLD + 1.1 * bool(column.sign)) * small
            ems = (width_of(row.cells[index]) for row in rows if index < len(row.cells))
            widest = max(heading, size * max(ems, default=0)) + 4
            widths.append(round(min(widest, 0.29 * card.text_width), 1))
        return tuple(widths)

    def stacked(self, items: Sequence[Item], fit: Fit) -> tuple[int, ...]:
        """The attacks whose detail has a line of its own."""
        rows = [(index, item) for index, item in enumerate(items) if isinstance(item, AttackRow)]
        widths = self.widths(fit.size)
        counts = ((index, *self._row_lines(row, fit.size, widths)) for index, row in rows)
        return tuple(index for index, run_on, under in counts if _stacks(run_on, under, fit.roomy))

    def _row_lines(self, row: AttackRow, size: float, widths: Sequence[float]) -> tuple[int, int]:
        """With the detail run on after the name, and with it on lines of its own."""
        line = max(self.card.text_width - sum(widths) - 1.5 - 1.25 * size, size)
        small = max(7, 7 * self.card.scale)
        name = line_count(row.name, line / size / _BOLD)
        used = text_width(row.name) * size * _BOLD % line
        roll = (1.2 * _BOLD * text_width(f" {row.to_hit or row.save}") + row.ticks) * size
        name, used = (name + 1, roll) if used + roll > line else (name, used + roll)
        pairs = zip(row.cells, widths, strict=False)
        least = 1 + any(_cell_width(cell) * size + 3 > width for cell, width in pairs)
        if not row.brief:
            return (max(name, least),) * 2
        run_on = name - 1 + line_count(row.brief, line / small, used / small + 0.22)
        return max(run_on, least), max(name + line_count(row.brief, line / small), least)

    def _row_height(
        self, row: AttackRow, size: float, widths: Sequence[float], roomy: bool
    ) -> float:
        run_on, under = self._row_lines(row, size, widths)
        lines = under if _stacks(run_on, under, roomy) else run_on
        further = (size + max(7, 7 * self.card.scale)) / 2
        return (size + (lines - 1) * further) * LINE_HEIGHT + (0.4 if roomy else 0.2) * size + 0.6

    def _paragraph_height(self, paragraph: Paragraph, size: float, roomy: bool) -> float:
        if paragraph.kind == FACTS:
            size = max(7, 7.25 * self.card.scale)
        label = (
            text_width(f"{paragraph.label} ") * _BOLD + paragraph.ticks if paragraph.label else 0
        )
        line = self.card.text_width / size - (
            1.25 if paragraph.sign or paragraph.kind == LEVEL else 0
        )
        lines = line_count(paragraph.text, line, label % line) + int(label // line)
        gap = 0 if paragraph.kind == LEVEL else 0.4 if roomy or paragraph.kind == HEADING else 0.18
        return (lines * LINE_HEIGHT + gap) * size


def _stacks(run_on: int, under: int, roomy: bool) -> bool:
    """A roomy face spends a second line on it, but never a third."""
    return under <= (max(run_on, 2) if roomy else run_on)


def _cell_width(cell: Stat) -> float:
    dice = text_width(f" ({cell.unit})") if cell.unit else 0
    return 1.25 * _BOLD * text_width(cell.value) + dice * _DICE_SIZE


def _wrapped_width(cell: Stat) -> float:
    return _cell_width(replace(cell, unit=cell.unit.partition(" +")[0]))


def _stacked_width(cell: Stat) -> float:
    """With the average above the dice."""
    return max(_wrapped_width(replace(cell, value="")), _cell_width(replace(cell, unit="")))
