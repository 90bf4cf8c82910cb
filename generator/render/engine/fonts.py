"""Which fonts a theme prints with."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from generator.render.engine.assets import Assets
from generator.render.engine.own_fonts import own_font_files
from generator.render.engine.templating import Templates
from generator.render.engine.theme import Theme
from generator.resources import BUILT_IN_FONTS, font_folder
from generator.schema.files.fonts import read_font

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_FACE = re.compile(r"@font-face\s*\{([^{}]*)\}")
_FAMILY = re.compile(r"""font-family\s*:\s*["']?([^;"']+)""")
_SOURCE = re.compile(r"""(?:url|local)\(\s*["']?(muster:font/)?([^"')]+)""")


@dataclass(frozen=True, order=True)
class Font:
    """Those that are `built_in` are under the SIL Open Font License."""

    family: str
    designer: str | None
    built_in: bool = False


@lru_cache(maxsize=8)
def fonts_of(theme: Theme) -> list[Font]:
    """A family that custom.css declares takes the place of the one in fonts.css."""
    families = _families(Templates(Assets(theme)).fill("fonts.css"), theme)
    if custom := theme.find("custom.css"):
        families |= _families(theme.text_of(custom), theme)
    return sorted(set().union(*families.values()))


def _families(css: str, theme: Theme) -> dict[str, set[Font]]:
    families: dict[str, set[Font]] = {}
    for face in _FACE.findall(_COMMENT.sub("", css)):
        if (family := _FAMILY.search(face)) and (source := _SOURCE.search(face)):
            families.setdefault(family[1].strip().lower(), set()).add(_font(source, theme))
    return families


def _font(source: re.Match[str], theme: Theme) -> Font:
    name = source[2]
    if known := source[1] and BUILT_IN_FONTS.get(name.partition("/")[0]):
        return Font(known.family, known.designer, built_in=True)
    file = own_font_files(theme.look).get(name) or theme.find(name)
    for folder, font in BUILT_IN_FONTS.items():
        if file and file.parent == font_folder(folder):
            return Font(font.family, font.designer, built_in=True)
    with suppress(ValueError):
        if facts := file and read_font(file):
            return Font(facts.family, facts.designer)
    return Font(Path(name).stem, None)
