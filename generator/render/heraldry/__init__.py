"""Art for every card: shields, battle scenes and backs, drawn as SVG from a colour and a name."""

from generator.render.heraldry.arms import Arms, ArtStyle
from generator.render.heraldry.back import back_svg
from generator.render.heraldry.colours import Palette, contrast, palette
from generator.render.heraldry.glyphs import emblem_svg
from generator.render.heraldry.scene import scene_svg
from generator.render.heraldry.shield import shield_svg

__all__ = [
    "Arms",
    "ArtStyle",
    "Palette",
    "back_svg",
    "contrast",
    "emblem_svg",
    "palette",
    "scene_svg",
    "shield_svg",
]
