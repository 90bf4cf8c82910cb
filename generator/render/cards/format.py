"""The measures of a card of a given size, in points."""

from dataclasses import dataclass
from math import ceil

from generator.render.cards.letter_widths import line_count, title_width
from generator.rules.core.names import unaccented
from generator.schema.sizes import BLEED, CARDS, Size, Style

SMALLEST_TEXT = 7.0
# Text keeps this far inside the trim: the vendors' safe zone, and a point to spare.
MARGIN = BLEED + 1
# A picture is drawn before its text is measured. It runs this far on behind the text, which may
# also cover as much of it.
ART_SLACK = 9
# How far the user's own picture starts above the foot of the name's plate.
ART_TUCK = 4

_TITLE_LETTER_WIDTH = 0.66
_SMALLEST_TITLE = 8.5
_VERY_LONG_TITLE = 60
_DIGIT_WIDTH = 0.54
# A long name is narrowed as far as this, before it is made smaller.
_NARROWEST_NAME = 0.7
_SMALLEST_LABEL = 6.1
_UNDER_AN_ACCENT = 0.85
# Shares of the card's height, on a large card and a compact one. Text shrinks to leave the
# picture its fair share, and goes overleaf to leave it the least.
_FAIR_ART, _LEAST_ART = (0.38, 0.27), (0.235, 0.21)
_LEAST_ART_ALONE = {"solo": (0.275, _LEAST_ART[1]), "leader": _FAIR_ART}
_IMPRINT_LINE = 7


@dataclass(frozen=True)
class CardFormat:
    """`widening` is how much wider than the built-in one the font of names is."""

    trim: Size
    style: Style = "table"
    text_on_backs: bool = True
    widening: float = 1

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
        return max(7.5, round(8 * self.scale * 4) / 4)

    @property
    def plate_height(self) -> float:
        """Of the plate with the name, which lies over the top of the picture."""
        return max(20.5, 23 * self.scale)

    @property
    def art_top(self) -> float:
        """Where the picture comes out from under the plate."""
        return self.inset - 3.5 + self.plate_height

    @property
    def plaque(self) -> Size:
        """What each leading number stands on."""
        height = 19.5 * self.scale
        return Size(round(min(height * 1.72, self.text_width / 5 + 1), 2), round(height, 2))

    @property
    def box_height(self) -> float:
        """Of the boxes for hit points."""
        return round(max(19 * self.scale, 16), 1)

    @property
    def bar_height(self) -> float:
        """Of the bar under the picture, which has the type line."""
        return max(9, 9.6 * self.scale)

    def imprint_height(self, imprint: str) -> float:
        lines = line_count(imprint, (self.text_width - 26) / 6) if imprint else 0
        return lines * _IMPRINT_LINE + 2 * bool(lines)

    def foot_height(self, imprint: str) -> float:
        """From the top of the leading numbers to the edge of the bleed."""
        labels = max(6, 6.2 * self.scale) + 3
        below = self.box_height + self.inset - 2 + self.imprint_height(imprint)
        return round(self.plaque.height + labels + below, 1)

    def shared_height(self, imprint: str, has_boxes: bool = True) -> float:
        """What the picture and the text have between them, on the front."""
        foot = self.foot_height(imprint) - (0 if has_boxes else self.box_height)
        return round(self.height - self.art_top - self.bar_height - foot, 1)

    @property
    def least_art(self) -> float:
        return round(_LEAST_ART[self.compact] * self.trim.height, 1)

    @property
    def fair_art(self) -> float:
        return round(_FAIR_ART[self.compact] * self.trim.height, 1)

    def least_art_of(self, kind: str) -> float:
        """Those who stand alone are not crowded out by their own text."""
        shares = _LEAST_ART_ALONE.get(kind, _LEAST_ART)
        return round(shares[self.compact] * self.trim.height, 1)

    def art_box(self, art: float, is_own: bool) -> tuple[float, float]:
        """The top and the height of a picture of which `art` shows. A drawn sky fills the top."""
        top = self.art_top - ART_TUCK if is_own else 0
        return top, round(self.art_top + art + ART_SLACK - top, 1)

    @property
    def largest_art(self) -> Size:
        return Size(self.width, self.art_box(self.shared_height(""), is_own=True)[1])

    @property
    def name_width(self) -> float:
        """Between the sign and the seal."""
        return self.text_width - 50 * max(self.scale, 0.88)

    def name_wraps(self, name: str) -> bool:
        return self._narrowed_size(name) * _NARROWEST_NAME < _SMALLEST_LABEL

    def name_size(self, name: str) -> float:
        """The same for every name that fits when it is narrowed."""
        if self.name_wraps(name):
            return SMALLEST_TEXT
        largest = 12.5 * self.scale * (_UNDER_AN_ACCENT if self.name_drop(name) else 1)
        return round(min(largest, self._narrowed_size(name)), 1)

    def name_drop(self, name: str) -> float:
        """The accent on a capital would reach out of the safe zone."""
        capitals = "".join(filter(str.isupper, name))
        return 0 if unaccented(capitals) == capitals else 1.2

    def name_squeeze(self, name: str) -> float:
        """The share of its width that the name keeps."""
        share = _NARROWEST_NAME * self._narrowed_size(name) / self.name_size(name)
        return 1 if self.name_wraps(name) else round(min(max(share, _NARROWEST_NAME), 1), 2)

    def _narrowed_size(self, name: str) -> float:
        return self.name_width / _NARROWEST_NAME / max(title_width(name) * self.widening, 1)

    def heading_height(self, name: str) -> float:
        """Above the text of a face that has no art."""
        size = self.title_size(name, 13, 0.72)
        lines = ceil(title_width(name) * size / (self.text_width - 36 * self.scale))
        return self.inset + 25 * max(self.scale, 0.88) + max(lines * size - 13 * self.scale, 0)

    def vital_size(self, value: str, unit: str) -> float:
        room = 0.7 * self.plaque.width - (len(unit) * 2.8 + 1 if unit else 0)
        fitting = room / (max(len(value), 1) * _DIGIT_WIDTH)
        return round(max(min(0.64 * self.plaque.height, fitting), SMALLEST_TEXT), 1)

    def title_size(self, title: str, largest: float = 15, width_share: float = 1) -> float:
        """Small enough for one line if that stays handsome, and else for two."""
        largest *= self.scale
        room = self.text_width * width_share / _TITLE_LETTER_WIDTH / self.widening
        one_line = room / max(len(title), 1)
        longest_word = max(map(len, title.split()), default=1)
        two_lines = min(0.75 * largest, 1.7 * one_line, room / longest_word)
        size = one_line if one_line >= 0.68 * largest else two_lines
        smallest = _SMALLEST_TITLE if len(title) < _VERY_LONG_TITLE else SMALLEST_TEXT
        return round(min(largest, max(size, smallest)), 1)
