"""Art for every card: shields, battle scenes and backs, drawn as SVG from a colour and a name."""

from generator.art.arms import Arms, ArtStyle
from generator.art.back import back_svg
from generator.art.colours import Palette, contrast, palette
from generator.art.drawing import Drawing
from generator.art.glyphs import emblem_svg
from generator.art.scene import lone_figure, portrait, scene
from generator.art.shield import shield_svg

__all__ = [
    "Arms",
    "ArtStyle",
    "Drawing",
    "Palette",
    "back_svg",
    "contrast",
    "emblem_svg",
    "lone_figure",
    "palette",
    "portrait",
    "scene",
    "shield_svg",
]
