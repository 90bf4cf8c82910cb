"""The emblems' outlines, read from the icon font."""

from functools import cache, lru_cache
from html import escape
from typing import Any

from generator.art.paint import svg
from generator.art.paint.shapes import Shape, curve, place
from generator.bestiary.emblems import code_point, emblem_font

_SIDE = 800


@lru_cache(maxsize=512)
def emblem_svg(name: str, color: str) -> str:
    """Draw an emblem alone, in a square."""
    body = svg.fill(place(glyph(name), scale=_SIDE * 0.98), escape(color))
    return svg.document(-_SIDE // 2, -_SIDE // 2, _SIDE, _SIDE, body)


@lru_cache(maxsize=256)
def glyph(name: str) -> Shape:
    """Give an emblem's outline, centred on the origin, with its longer side 1."""
    font = _font()
    glyphs = font["glyf"]
    coordinates, ends, flags = glyphs[font.getBestCmap()[code_point(name)]].getCoordinates(glyphs)
    nodes = [(complex(x, -y), bool(f & 1)) for (x, y), f in zip(coordinates, flags, strict=True)]
    starts = [0, *(end + 1 for end in ends[:-1])]
    shape = tuple(curve(nodes[start : end + 1]) for start, end in zip(starts, ends, strict=True))
    xs = [point.real for ring in shape for point in ring]
    ys = [point.imag for ring in shape for point in ring]
    side = max(max(xs) - min(xs), max(ys) - min(ys))
    centre = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
    return place(shape, -centre / side, 1 / side)


@cache
def _font() -> Any:
    from io import BytesIO

    from fontTools.ttLib import TTFont

    # Held in memory, because forked workers would share an open file's position.
    font = TTFont(BytesIO(emblem_font().read_bytes()), lazy=True)
    # Its glyphs have no names, and fontTools is slow to make some up.
    font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
    return font
