"""A card's back, or a zine's cover."""

from functools import lru_cache

from generator.render.heraldry import svg
from generator.render.heraldry.arms import Arms, ArtStyle
from generator.render.heraldry.colours import PARCHMENT, WHITE, palette
from generator.render.heraldry.shapes import box
from generator.render.heraldry.shield import shield


@lru_cache(maxsize=256)
def back_svg(arms: Arms, style: ArtStyle, width: float, height: float) -> str:
    """Draw a full-bleed back of a size in points."""
    w, h = round(width * 2), round(height * 4)
    ground = {"colour": palette(arms.color).dark, "woodcut": PARCHMENT, "line": WHITE}[style]
    body = svg.fill(box(-w, 0, w, h), ground) + shield(arms, style, h * 0.4j, min(w, h * 0.35))
    return svg.document(-w, 0, 2 * w, h, body)
