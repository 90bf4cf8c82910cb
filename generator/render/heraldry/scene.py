"""The picture at the top of a card: a troop drawn up either side of its shield."""

from functools import lru_cache

from generator.render.heraldry import svg
from generator.render.heraldry.arms import Arms, ArtStyle
from generator.render.heraldry.colours import (
    BLACK,
    PAPER,
    PARCHMENT,
    SEPIA,
    WHITE,
    mix,
    tone,
)
from generator.render.heraldry.landscape import FOREGROUND, RIDGE, Landscape, landscape
from generator.render.heraldry.shapes import box, disc, hatch, join, polar, rays, star
from generator.render.heraldry.shield import shield, wash
from generator.render.heraldry.troops import Cast, cast

_CENTRE = 315j
_SHIELD_HEIGHT = 340
_SKY = box(-1500, 0, 1500, 600)
_ORB = disc(_CENTRE, 232)
_RAY_ANGLES = (-183, -172, -159, -143, -124, -102, -78, -56, -37, -21, -8, 3)
_SUNBEAMS = rays(_CENTRE, 0, 1600, _RAY_ANGLES, 6.5)
_ENGRAVED_BEAMS = tuple(
    (_CENTRE + polar(252, angle), _CENTRE + polar(1600 if angle % 12 else 420, angle))
    for angle in range(-186, 7, 6)
)
_STARS = join(
    star(spot, 13) for spot in (-980 + 110j, -690 + 95j, -280 + 105j, 215 + 95j, 560 + 120j)
)


@lru_cache(maxsize=512)
def scene_svg(arms: Arms, troop: str, style: ArtStyle) -> str:
    """Draw a troop about its shield, at aspect 5:1, to be cropped at the sides."""
    paint = {"colour": _poster, "woodcut": _woodcut, "line": _line_drawing}[style]
    body = paint(cast(troop), landscape(arms.seed), arms.color)
    return svg.document(-1500, 0, 3000, 600, body + shield(arms, style, _CENTRE, _SHIELD_HEIGHT))


def _poster(troop: Cast, land: Landscape, color: str) -> str:
    zenith, middle = (0.24, 0.5) if troop.night else (0.42, 0.68)
    sky = {
        0: tone(color, zenith),
        0.45: mix(tone(color, middle), troop.glow, 0.3),
        1: mix(troop.glow, PAPER, 0.25),
    }
    haze = mix(tone(color, 0.6), troop.glow, 0.42)
    shade = mix(tone(color, 0.52), troop.glow, 0.3)
    return (
        svg.gradient("linear", 'x1="0" y1="0" x2="0" y2="430"', sky)
        + svg.fill(_SKY, "url(#glow)")
        + (
            svg.fill(_STARS, PAPER)
            if troop.night
            else svg.fill(_SUNBEAMS + land.clouds, PAPER, 0.2)
        )
        + svg.fill(disc(_CENTRE, 285), troop.glow, 0.3)
        + svg.fill(_ORB, mix(troop.glow, PAPER, 0.65))
        + svg.fill(land.hills, haze)
        + svg.fill(land.slopes + land.landmark, shade)
        + svg.fill(RIDGE + troop.far.body, tone(color, 0.38, 0.09))
        + svg.fill(FOREGROUND + troop.near.body, tone(color, 0.18, 0.04))
        + svg.fill(troop.near.cloth, tone(color, 0.56, 0.17))
        + svg.fill(troop.near.shine, mix(troop.glow, PAPER, 0.45))
    )


def _woodcut(troop: Cast, land: Landscape, color: str) -> str:
    strokes = hatch(box(-1500, 0, 1500, 460), 17) if troop.night else _ENGRAVED_BEAMS
    return (
        svg.fill(_SKY, wash(color, 0.42 if troop.night else 0.22))
        + svg.lines(strokes, SEPIA, 3 if troop.night else 2.2)
        + svg.outline(_ORB + land.clouds, SEPIA, 4, PARCHMENT)
        + svg.outline(land.hills, SEPIA, 4, PARCHMENT)
        + svg.lines(hatch(land.slopes, 17, -55), SEPIA, 2.4)
        + svg.outline(RIDGE + troop.far.body, SEPIA, 3, mix(wash(color), SEPIA, 0.3))
        + svg.fill(FOREGROUND + troop.near.body, SEPIA)
        + svg.outline(troop.near.cloth, SEPIA, 3, wash(color, 0.75))
        + svg.outline(troop.near.shine, SEPIA, 1.5, PARCHMENT)
    )


def _line_drawing(troop: Cast, land: Landscape, color: str) -> str:
    beams = tuple(
        (start, start + (end - start) / abs(end - start) * 60) for start, end in _ENGRAVED_BEAMS
    )
    return (
        svg.fill(_SKY, WHITE)
        + (svg.fill(_STARS, BLACK) if troop.night else svg.lines(beams, BLACK, 2.5))
        + svg.outline(_ORB + land.clouds + land.hills[:0], BLACK, 2.5, WHITE)
        + svg.outline(land.hills, BLACK, 2.5, WHITE)
        + svg.outline(troop.far.body, BLACK, 3, WHITE)
        + svg.outline(RIDGE, BLACK, 3, WHITE)
        + svg.outline(FOREGROUND, BLACK, 4, WHITE)
        + svg.fill(troop.near.body, BLACK)
        + svg.outline(troop.near.cloth + troop.near.shine, BLACK, 2.5, WHITE)
    )
