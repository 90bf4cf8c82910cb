"""Paint a faction's shield in each style."""

from dataclasses import dataclass
from functools import lru_cache

from generator.render.heraldry import svg
from generator.render.heraldry.arms import Arms, ArtStyle, pick
from generator.render.heraldry.blazon import blazon
from generator.render.heraldry.colours import (
    BLACK,
    METAL,
    PAPER,
    PARCHMENT,
    SEPIA,
    WHITE,
    contrast,
    mix,
    palette,
    tone,
)
from generator.render.heraldry.glyphs import glyph
from generator.render.heraldry.shapes import Shape, draw, hatch, place

_EMBLEM_CONTRAST = 3.2
_SHEEN = draw("-60,-70 60,-70 60,-52 ~-10,-44 -60,6")


@dataclass(frozen=True)
class Tinctures:
    """The colours of a shield's parts."""

    field: str
    division: str
    ordinary: str
    emblem: str


@lru_cache(maxsize=256)
def shield_svg(arms: Arms, style: ArtStyle) -> str:
    """Draw the shield alone, on a transparent ground of aspect 5:6."""
    return svg.document(-250, -300, 500, 600, shield(arms, style, 0, 570))


def tinctures(arms: Arms) -> Tinctures:
    """Follow the rule of tincture: a metal emblem on colours, or a dark one on metals."""
    colours = palette(arms.color)
    if contrast(arms.color, PAPER) >= _EMBLEM_CONTRAST:
        darker = contrast(arms.color, colours.deep) > 1.5
        second = mix(arms.color, colours.deep, 0.62) if darker else tone(arms.color, 0.44)
        return Tinctures(arms.color, second, METAL, PAPER)
    lighter = contrast(arms.color, PAPER) > 1.3
    second = mix(arms.color, PAPER, 0.6) if lighter else tone(arms.color, 0.82)
    return Tinctures(arms.color, second, colours.dark, colours.deep)


def wash(color: str, strength: float = 0.6) -> str:
    """Give a colour as thin watercolour would leave it on parchment."""
    return mix(PARCHMENT, tone(color, 0.62, 0.12), strength)


def shield(arms: Arms, style: ArtStyle, at: complex, height: float) -> str:
    """Give the elements of a shield centred on `at`."""
    design = blazon(arms.seed)
    unit = height / 120

    def put(shape: Shape, scale: float = 1) -> Shape:
        return place(shape, at, unit * scale)

    rim, field = put(design.outline), put(design.outline, 0.91)
    division, ordinary, charges = put(design.division), put(design.ordinary), put(design.charges)
    emblem = put(place(glyph(arms.emblem), design.emblem_at, design.emblem_size))
    if style == "colour":
        colours, edge = tinctures(arms), palette(arms.color).deep
        parts = (
            svg.fill(division, colours.division)
            + svg.fill(ordinary, colours.ordinary)
            + svg.fill(charges, colours.field)
            + svg.fill(put(_SHEEN), WHITE, 0.1)
        )
        return (
            svg.outline(rim, edge, unit * 1.8, METAL)
            + svg.outline(field, edge, unit * 2, colours.field)
            + svg.clipped("field", field, parts)
            + svg.fill(emblem, colours.emblem)
        )
    ink, ground = (SEPIA, PARCHMENT) if style == "woodcut" else (BLACK, WHITE)
    tinted = wash(arms.color) if style == "woodcut" else WHITE
    slope = pick(arms.seed, "hatching", (0, 90, 45, -45))
    parts = (
        svg.outline(division, ink, unit * 0.5, ground)
        + svg.lines(hatch(division, unit * 4.5, slope), ink, unit * 0.4)
        + svg.outline(ordinary, ink, unit * 0.8, ground)
        + svg.fill(charges, ink)
    )
    return (
        svg.outline(rim, ink, unit * 1.8, ground)
        + svg.outline(field, ink, unit * 1.6, tinted)
        + svg.clipped("field", field, parts)
        + svg.silhouette(emblem, ink, ground, unit * 1.6)
    )
