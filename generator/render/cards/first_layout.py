"""Guesses for the card as first released, whose art gives way to its text."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from generator.render.cards.format import SMALLEST_TEXT
from generator.render.cards.gauge import SIZE_STEP, Fit, Gauge
from generator.wording.cards.parts import AttackRow, Item

_LETTER_WIDTH = 0.42
_LINE_HEIGHT = 1.16
_FIXED_HEIGHTS = {"plate": 31, "vitals": 38, "abilities": 12, "headings": 12, "track": 28}
_SECOND_LINE_OF_TRACK = 5


@dataclass(frozen=True)
class FirstGauge(Gauge):
    def room(self, number: int) -> float:
        card, design = self.card, self.design
        if number:
            return card.height - 2 * card.inset - 25
        fixed = sum(height for part, height in _FIXED_HEIGHTS.items() if getattr(design, part, 1))
        fixed += _SECOND_LINE_OF_TRACK * any(box.pips for box in design.track)
        return card.height - card.least_art - card.inset - fixed * card.scale

    def fit(self, items: Sequence[Item], number: int) -> Fit:
        """As the text shrinks towards its smallest, so does the art."""
        card, size = self.card, self.card.text_size
        while size > SMALLEST_TEXT:
            ease = (size - SMALLEST_TEXT) / (card.text_size - SMALLEST_TEXT)
            more_art = ease * (card.fair_art - card.least_art)
            if self.height(items, size) + more_art <= self.room(number):
                break
            size -= SIZE_STEP
        return Fit(size)

    def heights(self, items: Sequence[Item], size: float, roomy: bool = False) -> list[float]:
        return [self._lines(item, size) * size * _LINE_HEIGHT for item in items]

    def _lines(self, item: Item, size: float) -> float:
        line = self.card.text_width / (size * _LETTER_WIDTH)
        if isinstance(item, AttackRow):
            return 2.5 + (len(item.detail) > 0.52 * line)
        return ceil((len(item.label) * 1.1 + len(item.text)) / line) + 0.2
