"""The emblems a shield can bear: RPG Awesome's glyphs, and plain words for them."""

import json
import re
from functools import cache
from pathlib import Path

from generator.resources import package_folder

_PACKAGE = "tkinter_icons_rpga"
_PREFIX = "ra-"

# Words that people type, and for which the font has no glyph of exactly that name.
ALIASES = {
    "arrow": "broadhead-arrow",
    "arrows": "arrow-cluster",
    "axes": "crossed-axes",
    "bat": "batwings",
    "bird": "raven",
    "bones": "crossed-bones",
    "bow": "archer",
    "bull": "taurus",
    "castle": "castle-emblem",
    "claw": "bird-claw",
    "crow": "raven",
    "dagger": "plain-dagger",
    "eagle": "feathered-wing",
    "eye": "eyeball",
    "flame": "fire",
    "fleur-de-lis": "trefoil-lily",
    "heart": "hearts",
    "helm": "knight-helmet",
    "horn": "horn-call",
    "horse": "horseshoe",
    "knight": "knight-helmet",
    "lily": "trefoil-lily",
    "mace": "spiked-mace",
    "moon": "moon-sun",
    "mountain": "mountains",
    "paw": "pawprint",
    "scroll": "scroll-unfurled",
    "serpent": "snake",
    "ship": "anchor",
    "spear": "spear-head",
    "spider": "spider-face",
    "star": "sun",
    "sword": "broadsword",
    "swords": "crossed-swords",
    "tree": "pine-tree",
    "wand": "crystal-wand",
    "wave": "ocean-emblem",
    "wings": "angel-wings",
    "wolf": "wolf-head",
}


@cache
def _code_points() -> dict[str, int]:
    glyphs = json.loads((package_folder(_PACKAGE) / "glyphmap.json").read_bytes())
    return {name.removeprefix(_PREFIX): int(code, 16) for name, code in glyphs.items()}


@cache
def emblem_names() -> tuple[str, ...]:
    """List every emblem by its own name, in order."""
    return tuple(sorted(_code_points()))


def find_emblem(typed: str) -> str | None:
    """Give the emblem that someone means, however they capitalise or join its words."""
    name = "-".join(re.findall(r"[^\s_-]+", typed.lower())).removeprefix(_PREFIX)
    return name if name in _code_points() else ALIASES.get(name)


def code_point(name: str) -> int:
    """Give the place in `emblem_font()` of any name that `find_emblem` knows."""
    return _code_points()[find_emblem(name) or name]


def emblem_font() -> Path:
    """Locate the TrueType font that holds the emblems."""
    return package_folder(_PACKAGE) / "fonts" / "rpgawesome-webfont.ttf"
