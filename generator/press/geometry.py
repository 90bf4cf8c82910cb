"""Rectangles in points, measured right and down from the top left of a page."""

from dataclasses import dataclass, replace

from generator.schema.sizes import BLEED, INCH, Flip, Size

# Home printers cannot be trusted to reach nearer to the paper's edge than this.
CLEAR_EDGE = INCH / 4
# Forgives rounding where something fits exactly, as nine poker cards do on Letter.
TOLERANCE = 1e-6


@dataclass(frozen=True)
class Rect:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.left + right, self.top + down, self.width, self.height)

    def transposed(self) -> "Rect":
        return Rect(self.top, self.left, self.height, self.width)

    def within(self, other: "Rect") -> "Rect":
        return between(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


def between(left: float, top: float, right: float, bottom: float) -> Rect:
    return Rect(left, top, right - left, bottom - top)


def whole(size: Size) -> Rect:
    return Rect(0, 0, size.width, size.height)


def turned(size: Size) -> Size:
    return Size(size.height, size.width)


def face_artwork(card: Size) -> Rect:
    """Where a face lies on its own page, bleed included."""
    return Rect(0, 0, card.width + 2 * BLEED, card.height + 2 * BLEED)


def turns_like_a_book(sheet: Size, flip: Flip) -> bool:
    """If not, it turns like a calendar's page, which brings the top to the bottom."""
    return (flip == "long") == (sheet.height > sheet.width)


def overleaf(area: Rect, sheet: Size, flip: Flip) -> Rect:
    """The place behind this one, on the other side of the sheet."""
    if turns_like_a_book(sheet, flip):
        return replace(area, left=sheet.width - area.right)
    return replace(area, top=sheet.height - area.bottom)
