"""Sizes of cards and paper, in points, and the choices of how to print. Cheap to import."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.messages import Message, in_a_row, say
from generator.resources import BUILT_IN_THEMES, THEME_SETTINGS
from generator.schema.languages import ENGLISH
from generator.schema.own_look import NO_LOOK, OwnLook
from generator.schema.problems import Candidates

INCH = 72.0
MM = INCH / 25.4
BLEED = INCH / 8

Paper = Literal["letter", "a4"]
Layout = Literal["duplex", "fold", "fronts", "pages"]
Flip = Literal["long", "short"]
Style = Literal["table", "portrait"]
Backs = Literal["text", "faction", "shared"]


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
PARTS = ("cards", "reference", "battle", "handouts")
DEFAULT_THEME = "banner"
# Each folder that has the settings is a built-in theme. The default comes first.
_THEME_FOLDERS = {file.parent.name for file in BUILT_IN_THEMES.glob(f"*/{THEME_SETTINGS}")}
THEMES = (DEFAULT_THEME, *sorted(_THEME_FOLDERS - {DEFAULT_THEME}))
_SMALLEST_CARD = Size(2 * INCH, 2.5 * INCH)
_LONGEST_SIDE = 12 * INCH
_MOST_OFFSET_MM = 20

_NUMBER = r"(\d{1,4}(?:[.,]\d{1,4})?)"
_UNIT = r'(in|"|mm|cm)'
_CARD = re.compile(rf"{_NUMBER}{_UNIT}?[x×]{_NUMBER}{_UNIT}?")
_LENGTH = re.compile(rf"(\d{{1,4}}|\d{{0,4}}[.,]\d{{1,8}}){_UNIT}?")
_POINTS = {"mm": MM, "cm": 10 * MM}


@dataclass(frozen=True)
class PrintSettings:
    """`theme` is a built-in theme's name or a folder. `back_offset` is in mm, right and down.

    Where `metric` is None, the language decides. Where `blurb` is, the box has Muster's own.
    """

    card: Size = CARDS["tarot"]
    paper: Paper = "letter"
    layout: Layout = "duplex"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: bool = False
    theme: str = DEFAULT_THEME
    language: str = ENGLISH
    metric: bool | None = None
    only: tuple[str, ...] = ()
    style: Style = "table"
    backs: Backs = "text"
    back: Path | None = None
    copyright: str | None = None
    set_name: str | None = None
    blurb: str | None = None
    box_title: bool = True
    credits: tuple[tuple[str, str], ...] = ()
    look: OwnLook = NO_LOOK

    @property
    def conflict(self) -> Message | None:
        if self.style == "portrait" and self.backs != "text":
            return say(
                "The portrait style prints its text on the backs, so they cannot be '{backs}'. "
                "Choose backs 'text', or style 'table'.",
                backs=self.backs,
            )
        return None


def unknown_theme(typed: str) -> Message:
    advice = Candidates(
        typed, THEMES, say("Use {themes} or a theme's folder.", themes=in_a_row(THEMES))
    )
    return say("There is no theme '{typed}'. {advice}", typed=typed, advice=advice)


def parse_card_size(text: str) -> Size:
    typed = "".join(text.lower().split())
    if typed in CARDS:
        return CARDS[typed]
    match = _CARD.fullmatch(typed)
    if not match:
        advice = Candidates(
            typed, tuple(CARDS), say("Use poker, tarot, jumbo, or a size such as 3x5in or 63x88mm.")
        )
        raise ValueError(say("'{text}' is not a card size. {advice}", text=text, advice=advice))
    width, height = (float(match[group].replace(",", ".")) for group in (1, 3))
    # Only one unit can be meant by a bare number: no card is 12 mm or 50 inches wide.
    unit = match[4] or match[2] or ("mm" if width > 12 else "in")
    points = _POINTS.get(unit, INCH)
    size = Size(width * points, height * points)
    if size.width < _SMALLEST_CARD.width or size.height < _SMALLEST_CARD.height:
        raise ValueError(
            say("{text} is too small to read. Use 2x2.5in (51x64mm) or more.", text=text)
        )
    if max(size.width, size.height) > _LONGEST_SIDE:
        raise ValueError(
            say("{text} is too large for a card. Keep each side to 12in (304mm).", text=text)
        )
    return size


def parse_length(text: str, longest: float) -> float:
    match = _LENGTH.fullmatch("".join(text.lower().split()))
    if not match or not (match[2] or match[1] == "0"):
        raise ValueError(
            say(
                "'{text}' is not a length. Give a number and its unit, such as 0.2in or 5mm.",
                text=text,
            )
        )
    length = float(match[1].replace(",", ".")) * _POINTS.get(match[2], INCH)
    if length > longest:
        raise ValueError(
            say(
                "{text} is more than the limit of {most:.0f} mm. Check its unit.",
                text=text,
                most=longest / MM,
            )
        )
    return length


def parse_parts(text: str) -> tuple[str, ...]:
    named = [part.removesuffix(".pdf") for part in text.lower().replace(",", " ").split()]
    for typed in named or [text]:
        if typed not in PARTS:
            advice = Candidates(typed, PARTS, say("Use {names}.", names=in_a_row(PARTS)))
            raise ValueError(
                say("'{typed}' is nothing that a build makes. {advice}", typed=typed, advice=advice)
            )
    return tuple(part for part in PARTS if part in named)


def parse_back_offset(text: str) -> tuple[float, float]:
    parts = text.lower().replace("mm", "").replace("−", "-").split(",")
    try:
        right, down = map(float, parts)
    except ValueError:
        raise ValueError(
            say("'{text}' is not an offset. Give X,Y in mm, such as 1.5,-2.", text=text)
        ) from None
    if not (abs(right) <= _MOST_OFFSET_MM and abs(down) <= _MOST_OFFSET_MM):
        raise ValueError(
            say("A back offset is at most {limit} mm each way.", limit=_MOST_OFFSET_MM)
        )
    return right, down
