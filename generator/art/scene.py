"""The picture at the top of a card: a troop drawn up either side of its shield."""

from functools import lru_cache
from math import copysign

from generator.art import svg
from generator.art.arms import Arms, ArtStyle
from generator.art.colours import PAPER, mix, tone
from generator.art.inks import BLACK_ON_WHITE, inks
from generator.art.landscape import FOREGROUND, RIDGE, Landscape, landscape
from generator.art.shapes import Shape, box, hatch, join, place, polar, rays, star
from generator.art.shield import shield
from generator.art.troops import NEAR_GROUND, Cast, cast

_CENTRE = 305j
_SHIELD_HEIGHT = 340
_SKY = box(-1500, 0, 1500, 600)
_ORB_RADIUS = 228
_SUNBEAMS = rays(_CENTRE, 0, 1600, (-173, -160, -143, -124, -102, -78, -56, -37, -20, -7), 7)
_NIGHT_LINES = hatch(box(-1500, 0, 1500, 330), 18)
_STARS = join(star(spot, 13) for spot in (-690 + 95j, -250 + 105j, 215 + 95j, 560 + 120j))


@lru_cache(maxsize=512)
def scene_svg(arms: Arms, troop: str, style: ArtStyle) -> str:
    """Draw a troop about its shield, at aspect 5:1, to be cropped at the sides."""
    stage, land = cast(troop), landscape(arms.seed)
    if style == "colour":
        setting = _poster(stage, land, arms.color)
    elif style == "woodcut":
        setting = _woodcut(stage, land, arms.color)
    else:
        setting = _line_drawing(stage, land)
    return svg.document(-1500, 0, 3000, 600, setting + shield(arms, style, _CENTRE, _SHIELD_HEIGHT))


def _poster(stage: Cast, land: Landscape, color: str) -> str:
    zenith, middle = (0.24, 0.48) if stage.night else (0.42, 0.68)
    sky = {
        0: tone(color, zenith),
        0.45: mix(tone(color, middle), stage.glow, 0.28),
        1: mix(stage.glow, PAPER, 0.15),
    }
    heavens = svg.fill(_STARS, PAPER) if stage.night else svg.fill(_SUNBEAMS, PAPER, 0.2)
    shade = mix(tone(color, 0.58), stage.glow, 0.36)
    return (
        svg.gradient("linear", 'x1="0" y1="0" x2="0" y2="430"', sky)
        + svg.fill(_SKY, svg.GRADIENT)
        + heavens
        + svg.circle(_CENTRE, _ORB_RADIUS * 1.2, stage.glow, 0.3)
        + svg.circle(_CENTRE, _ORB_RADIUS, mix(stage.glow, PAPER, 0.6))
        + svg.fill(land.hills, mix(tone(color, 0.66), stage.glow, 0.46))
        + svg.fill(land.slopes + land.landmark, shade)
        + svg.fill(RIDGE + stage.far.body, mix(tone(color, 0.42, 0.1), stage.glow, 0.08))
        + svg.fill(FOREGROUND + stage.near.body, tone(color, 0.18, 0.04))
        + svg.fill(stage.near.cloth, tone(color, 0.54, 0.17))
        + svg.fill(stage.near.shine, mix(stage.glow, PAPER, 0.6))
    )


def _woodcut(stage: Cast, land: Landscape, color: str) -> str:
    ink = inks("woodcut", color)
    return (
        svg.fill(_SKY, ink.thin_wash)
        + svg.lines(_NIGHT_LINES if stage.night else _beams(1600), ink.line, 2.6)
        + svg.circle(_CENTRE, _ORB_RADIUS, ink.ground, ink=ink.line)
        + svg.outline(land.landmark, ink.line, 3.5, ink.ground)
        + svg.outline(land.hills, ink.line, 3.5, ink.ground)
        + svg.lines(hatch(land.slopes, 24, 62), ink.line, 2.2)
        + svg.outline(stage.far.body, ink.line, 3, ink.wash)
        + svg.outline(RIDGE, ink.line, 3, ink.wash)
        + svg.fill(FOREGROUND + stage.near.body, ink.line)
        + svg.outline(stage.near.cloth, ink.line, 3, ink.wash)
        + svg.outline(stage.near.shine, ink.line, 1.5, ink.ground)
    )


def _line_drawing(stage: Cast, land: Landscape) -> str:
    black, white = BLACK_ON_WHITE.line, BLACK_ON_WHITE.ground
    night_sky = svg.fill(_STARS, black) + svg.circle(_CENTRE, _ORB_RADIUS, white, ink=black)
    return (
        svg.fill(_SKY, white)
        + (night_sky if stage.night else svg.lines(_beams(310), black, 2.4))
        + svg.outline(land.hills, black, 2.2, white)
        + svg.outline(stage.far.body, black, 2.6, white)
        + svg.outline(RIDGE, black, 2.2, white)
        + svg.outline(FOREGROUND, black, 3, white)
        + svg.fill(_shrunk(stage.near.body), black)
        + svg.outline(_shrunk(stage.near.cloth + stage.near.shine), black, 2.2, white)
    )


def _shrunk(figures: Shape) -> Shape:
    """Save toner on solid figures by shrinking each side towards the ground beside the shield."""
    scale = 0.82
    return join(
        place((ring,), complex(copysign(190, ring[0].real), NEAR_GROUND) * (1 - scale), scale)
        for ring in figures
    )


def _beams(longest: float) -> Shape:
    """Give an engraver's sunbeams, long and short by turns."""
    return tuple(
        (_CENTRE + polar(248, angle), _CENTRE + polar(longest if angle % 12 else 290, angle))
        for angle in range(-174, 0, 6)
    )
