"""Sizes of cards and paper, in points, and the choices of how to print. Cheap to import."""

import re
from dataclasses import dataclass
from typing import Literal

from generator.schema.problems import did_you_mean

INCH = 72.0
MM = INCH / 25.4
BLEED = INCH / 8

Paper = Literal["letter", "a4"]
Layout = Literal["duplex", "fold", "fronts", "pages"]
Flip = Literal["long", "short"]


@dataclass(frozen=True)
class Size:
    width: float
    height: float


PAPERS: dict[Paper, Size] = {"letter": Size(8.5 * INCH, 11 * INCH), "a4": Size(210 * MM, 297 * MM)}
CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "jumbo": Size(3.5 * INCH, 5.5 * INCH),
}
THEMES = ("banner", "parchment", "ink")
_SMALLEST_CARD = Size(2 * INCH, 2.5 * INCH)
_LONGEST_SIDE = 12 * INCH
_MOST_OFFSET_MM = 20

_NUMBER = r"(\d{1,4}(?:[.,]\d{1,4})?)"
_UNIT = r'(in|"|mm|cm)'
_CARD = re.compile(rf"{_NUMBER}{_UNIT}?[x×]{_NUMBER}{_UNIT}?")


@dataclass(frozen=True)
class PrintSettings:
    """`theme` is a built-in theme's name or a folder. `back_offset` is in mm, right and down."""

    card: Size = CARDS["tarot"]
    paper: Paper = "letter"
    layout: Layout = "duplex"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: bool = False
    theme: str = "banner"
    metric: bool = False
    only: tuple[str, ...] = ()


def unknown_theme(typed: str) -> str:
    advice = did_you_mean(typed, THEMES, f"Use {', '.join(THEMES)} or a theme's folder.")
    return f"There is no theme '{typed}'. {advice}"


def parse_card_size(text: str) -> Size:
    typed = "".join(text.lower().split())
    if typed in CARDS:
        return CARDS[typed]
    match = _CARD.fullmatch(typed)
    if not match:
        advice = "Use poker, tarot, jumbo, or a size such as 3x5in or 63x88mm."
        raise ValueError(f"'{text}' is not a card size. {did_you_mean(typed, CARDS, advice)}")
    width, height = (float(match[group].replace(",", ".")) for group in (1, 3))
    # Only one unit can be meant by a bare number: no card is 12 mm or 50 inches wide.
    unit = match[4] or match[2] or ("mm" if width > 12 else "in")
    points = {"mm": MM, "cm": 10 * MM}.get(unit, INCH)
    size = Size(width * points, height * points)
    if size.width < _SMALLEST_CARD.width or size.height < _SMALLEST_CARD.height:
        raise ValueError(f"{text} is too small to read. Use 2x2.5in (51x64mm) or more.")
    if max(size.width, size.height) > _LONGEST_SIDE:
        raise ValueError(f"{text} is too large for a card. Keep each side to 12in (304mm).")
    return size


def parse_back_offset(text: str) -> tuple[float, float]:
    parts = text.lower().replace("mm", "").replace("−", "-").split(",")
    try:
        right, down = map(float, parts)
    except ValueError:
        raise ValueError(f"'{text}' is not an offset. Give X,Y in mm, such as 1.5,-2.") from None
    if not (abs(right) <= _MOST_OFFSET_MM and abs(down) <= _MOST_OFFSET_MM):
        raise ValueError(f"A back offset is at most {_MOST_OFFSET_MM} mm each way.")
    return right, down
