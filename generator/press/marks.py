"""Crop and fold marks. None of them lies on a card."""

from collections.abc import Iterator, Sequence
from math import ceil

from generator.press.document import Mark
from generator.press.geometry import Rect, between
from generator.press.grid import Grid
from generator.schema.sizes import INCH

HAIRLINE = 0.4
_REACH = INCH / 2
# Small, because nine poker cards on Letter leave a printer only some 2 mm to put a mark in.
_STAND_OFF = 0.75
_CORNER_ARM = 6.0
_DASH = 2.5


def crop_marks(grid: Grid, pieces: Sequence[Rect]) -> list[Mark]:
    """Both ends of every cut are marked, so that no one cut takes away another's marks."""
    upright = _upright_marks(pieces, grid.bleed, grid.sheet.height)
    level = _upright_marks([piece.transposed() for piece in pieces], grid.bleed, grid.sheet.width)
    marks = [*upright, *(Mark(mark.area.transposed(), mark.grey) for mark in level)]
    return sorted(marks, key=lambda mark: -mark.grey)


def fold_marks(grid: Grid, pieces: Sequence[Rect]) -> list[Mark]:
    """Dashes above and below the middle of each column."""
    folds = [(piece.left + piece.width / 2, piece) for piece in pieces]
    ends = _line_ends(folds, grid.bleed, grid.sheet.height)
    return [Mark(dash) for end in ends for dash in dashes(end)]


def dashes(line: Rect) -> Iterator[Rect]:
    """Breaks up an upright line, keeping a dash at each end."""
    count = ceil(line.height / (2 * _DASH))
    length = line.height / (2 * count - 1)
    for index in range(count):
        yield Rect(line.left, line.top + 2 * index * length, line.width, length)


def upright_line(x: float, top: float, bottom: float) -> Rect:
    return between(x - HAIRLINE / 2, top, x + HAIRLINE / 2, bottom)


def _upright_marks(pieces: Sequence[Rect], bleed: float, sheet_height: float) -> Iterator[Mark]:
    cuts = [(x, piece) for piece in pieces for x in (piece.left, piece.right)]
    yield from map(Mark, _line_ends(cuts, bleed, sheet_height))
    if bleed:
        for piece in pieces:
            yield from _corner_marks(piece, bleed)


def _line_ends(
    lines: Sequence[tuple[float, Rect]], bleed: float, sheet_height: float
) -> Iterator[Rect]:
    """Carries each upright line on into the waste, beyond the pieces that it touches."""
    touched: dict[float, list[Rect]] = {}
    for x, piece in lines:
        touched.setdefault(round(x, 3), []).append(piece)
    clearance = bleed or _STAND_OFF
    for x, pieces in touched.items():
        top = min(piece.top for piece in pieces) - clearance
        bottom = max(piece.bottom for piece in pieces) + clearance
        yield upright_line(x, max(top - _REACH, 0), top)
        yield upright_line(x, bottom, min(bottom + _REACH, sheet_height))


def _corner_marks(piece: Rect, bleed: float) -> Iterator[Mark]:
    """Ticks in the bleed that run a little past each corner, so a cut strip still has them.

    Each has a white twin, to show on dark artwork.
    """
    for top in (piece.top - bleed, piece.bottom - _CORNER_ARM):
        tick = Rect(piece.left, top, HAIRLINE, bleed + _CORNER_ARM)
        for grey in (0, 1):
            yield Mark(tick.moved(-HAIRLINE * (grey + 1), 0), grey)
            yield Mark(tick.moved(piece.width + HAIRLINE * grey, 0), grey)
