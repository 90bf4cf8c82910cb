"""The picture at the top of a card."""

from functools import lru_cache

from generator.render.heraldry import svg
from generator.render.heraldry.arms import Arms, ArtStyle
from generator.render.heraldry.colours import PARCHMENT, WHITE, palette
from generator.render.heraldry.shapes import box
from generator.render.heraldry.shield import shield


@lru_cache(maxsize=512)
def scene_svg(arms: Arms, troop: str, style: ArtStyle) -> str:
    """Draw a troop about its shield, at aspect 5:1."""
    ground = {"colour": palette(arms.color).accent, "woodcut": PARCHMENT, "line": WHITE}[style]
    body = svg.fill(box(-1500, 0, 1500, 600), ground) + shield(arms, style, 320j, 345)
    return svg.document(-1500, 0, 3000, 600, body)
