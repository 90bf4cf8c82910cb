"""The measures of a card of a given size, in points."""

from dataclasses import dataclass

from generator.schema.sizes import BLEED, CARDS, Size

SMALLEST_TEXT = 7.0
# Text keeps this far inside the trim: the vendors' safe zone, and a point to spare.
MARGIN = BLEED + 1

_TITLE_LETTER_WIDTH = 0.66
_SMALLEST_TITLE = 8.5
_VERY_LONG_TITLE = 60


@dataclass(frozen=True)
class CardFormat:
    trim: Size

    @property
    def width(self) -> float:
        return self.trim.width + 2 * BLEED

    @property
    def height(self) -> float:
        return self.trim.height + 2 * BLEED

    @property
    def inset(self) -> float:
        """From the edge of the bleed to the text."""
        return BLEED + MARGIN

    @property
    def text_width(self) -> float:
        return self.trim.width - 2 * MARGIN

    @property
    def scale(self) -> float:
        """How much larger than on a tarot card the lettering and ornament are."""
        tarot = CARDS["tarot"]
        fits = min(self.trim.width / tarot.width, self.trim.height / tarot.height)
        return round(min(max(fits, 0.82), 1.8), 2)

    @property
    def compact(self) -> bool:
        return self.trim.height < 300

    @property
    def text_size(self) -> float:
        return max(7.5, round(8.5 * self.scale * 4) / 4)

    @property
    def least_art(self) -> float:
        """The height of the art, with its bleed, before text goes on to the back."""
        return BLEED + max(34.0, 0.14 * self.trim.height)

    @property
    def fair_art(self) -> float:
        """The height of the art before the text shrinks."""
        return BLEED + max(44.0, 0.26 * self.trim.height)

    @property
    def largest_art(self) -> Size:
        return Size(self.width, 0.75 * self.height)

    def title_size(self, title: str, largest: float = 15, width_share: float = 1) -> float:
        """Small enough for one line if that stays handsome, and else for two."""
        largest *= self.scale
        room = self.text_width * width_share / _TITLE_LETTER_WIDTH
        one_line = room / max(len(title), 1)
        longest_word = max(map(len, title.split()), default=1)
        two_lines = min(0.75 * largest, 1.7 * one_line, room / longest_word)
        size = one_line if one_line >= 0.68 * largest else two_lines
        smallest = _SMALLEST_TITLE if len(title) < _VERY_LONG_TITLE else SMALLEST_TEXT
        return round(min(largest, max(size, smallest)), 1)
