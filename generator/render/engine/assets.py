"""Everything that a page may load: art, pictures, fonts and the theme's own files."""

import json
import mimetypes
import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import astuple, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, unquote_to_bytes

from generator.art.heraldry.back import back_svg
from generator.art.heraldry.glyphs import emblem_svg
from generator.art.heraldry.shield import shield_svg
from generator.art.maps.patches import Patch
from generator.art.maps.plan import ground_plan
from generator.art.paint.arms import Arms, ArtStyle
from generator.art.paint.drawing import Drawing
from generator.art.scene import lone_figure, portrait, scene, vista
from generator.bestiary.figures import Figure
from generator.render.engine.crests import Crested
from generator.render.engine.own_fonts import own_font_files
from generator.render.engine.pictures import Picture, prepare
from generator.render.engine.recoloring import Recoloring
from generator.render.engine.spaced_fonts import spaced
from generator.render.engine.theme import Theme
from generator.resources import BUILT_IN_FONTS, BUILT_IN_THEMES, font_folder

# Links are relative to this, so that they find the theme's files and nothing else.
THEME_URL = "file:///muster-theme/"

_ART_URL = "muster:art/"
_SVG_URL = "data:image/svg+xml,"
_FIGURES_URL = "muster:figures/"
_FONT_URL = re.compile(r"muster:font/([\w-]+)/([\w\[\]-]+\.ttf)(\?spaced)?")
_PLAN_URL = "muster:plan/"
_DRAWN: dict[str, Callable[..., Drawing]] = {
    "figure": lone_figure,
    "portrait": portrait,
    "vista": vista,
}
_CSS_LINK = re.compile(r"""(?P<before>url\(["']?)(?P<url>[^"')]+)""")
_IMAGE_LINK = re.compile(r'(?P<before><img [^<>]*?src=")(?P<url>[^"]+)')


class Refused(Exception):
    """A link to something that pages may not load."""


class Assets:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._pictures: dict[str, Picture] = {}
        self._own_fonts = own_font_files(theme.look)

    def template_functions(self) -> dict[str, Callable[..., str]]:
        """Each returns a URL for an <img>."""
        return {
            "shield": self._shield_url,
            "scene": _scene_url,
            "figure": lambda arms, width, height: _figures_url("figure", arms, width, height),
            "portrait": lambda arms, size: _figures_url("portrait", arms, size),
            "vista": lambda arms, *view: _figures_url("vista", arms, *view),
            "back": lambda arms, width, height: _art_url("back", arms, width, height),
            "ground_plan": lambda *plan: _PLAN_URL + quote(json.dumps(plan), safe=""),
            "emblem": lambda name, color: _art_url("emblem", Arms("", color, name)),
        }

    def allow(self, picture: Picture) -> str:
        """Returns the picture's URL. Preparing it now lets a damaged one be an error."""
        prepare(picture)
        self._pictures[picture.url] = picture
        return picture.url

    def picture_at(self, url: str) -> Picture | None:
        """None unless it is one of the user's."""
        return self._pictures.get(url)

    def load(self, url: str) -> tuple[bytes, str]:
        """The content and its media type. Raises Refused or FileNotFoundError."""
        if url in self._pictures:
            prepared = prepare(self._pictures[url])
            return prepared.data, prepared.media_type
        if url.startswith(_ART_URL):
            return self._heraldry(url).encode(), "image/svg+xml"
        if drawing := self.drawing(url):
            return drawing.svg.encode(), "image/svg+xml"
        if (font := _FONT_URL.fullmatch(unquote(url))) and font[1] in BUILT_IN_FONTS:
            file = (font_folder(font[1]) / font[2]).read_bytes()
            return spaced(file) if font[3] else file, "font/ttf"
        if url in self._own_fonts:
            return self._own_fonts[url].read_bytes(), "font/ttf"
        if not url.startswith(THEME_URL):
            raise Refused(url)
        name = unquote(re.split("[?#]", url.removeprefix(THEME_URL))[0])
        if (path := self.theme.find(name)) is None:
            raise FileNotFoundError(name)
        return self._theme_file(path), mimetypes.guess_type(path)[0] or "application/octet-stream"

    def drawing(self, url: str) -> Drawing | None:
        """The picture of figures at this address, if it is one."""
        if url.startswith(_PLAN_URL):
            return _plan(json.loads(unquote(url.removeprefix(_PLAN_URL))), self.theme.art)
        if not url.startswith(_FIGURES_URL):
            return None
        kind, *heraldry, cast, rest = json.loads(unquote(url.removeprefix(_FIGURES_URL)))
        seed, color, emblem = heraldry
        arms = Arms(seed, color, emblem, tuple(Figure(*fields) for fields in cast))
        if kind == "scene":
            return scene(arms, rest[0], self.theme.art, *rest[1:])
        return _DRAWN[kind](arms, self.theme.art, *rest)

    def ornament(self, url: str) -> bytes | None:
        """The SVG at this address, if it is heraldry or the theme's."""
        if url.startswith(_ART_URL):
            return self._heraldry(url).encode()
        if url.startswith(_SVG_URL):
            return unquote_to_bytes(url.removeprefix(_SVG_URL))
        is_file = url.startswith(THEME_URL) and url.endswith(".svg")
        path = self.theme.find(url.removeprefix(THEME_URL)) if is_file else None
        return self._theme_file(path) if path else None

    def inline_css(self, css: str) -> str:
        """The same styles, for a browser to use with no other file."""
        return _CSS_LINK.sub(self._embed, css).replace("</", "<\\/")

    def inline_images(self, html: str) -> str:
        return _IMAGE_LINK.sub(self._embed, html)

    def _theme_file(self, path: Path) -> bytes:
        """A built-in ornament takes the look's colors."""
        if path.suffix == ".svg" and path.is_relative_to(BUILT_IN_THEMES):
            return Recoloring(self.theme).svg(path.read_text(encoding="utf-8")).encode()
        return path.read_bytes()

    def _shield_url(self, arms: Arms) -> str:
        if isinstance(arms, Crested):
            return self.allow(replace(arms.crest, grey=self.theme.is_one_ink))
        return _art_url("shield", arms)

    def _embed(self, link: re.Match[str]) -> str:
        url = link["url"]
        try:
            data, media_type = self.load(url if ":" in url else THEME_URL + url)
        except (Refused, OSError):
            return link[0] if url.startswith("data:") else link["before"] + "data:,"
        return f"{link['before']}data:{media_type};base64,{b64encode(data).decode()}"

    def _heraldry(self, url: str) -> str:
        kind, seed, color, emblem, *rest = json.loads(unquote(url.removeprefix(_ART_URL)))
        arms, style = Arms(seed, color, emblem), self.theme.art
        if kind == "back":
            return Recoloring(self.theme).svg(back_svg(arms, style, *rest))
        return shield_svg(arms, style) if kind == "shield" else emblem_svg(emblem, color)


def _plan(fields: list[Any], style: ArtStyle) -> Drawing:
    """In JSON, a place or a size is a pair of numbers."""
    size, scale, shapes, square = fields
    patches = [
        Patch(kind, tuple(complex(*point) for point in points), complex(*extent))
        for kind, points, extent in shapes
    ]
    return ground_plan(complex(*size), scale, patches, square, style)


def _scene_url(
    arms: Arms,
    troop: str,
    width: float = 500,
    height: float = 100,
    top: float | None = None,
    bottom: float = 0,
    variant: int = 0,
) -> str:
    """With no size it is a frieze, to be cropped at the sides."""
    top = height * 0.07 if top is None else top
    return _figures_url("scene", arms, troop, width, height, top, bottom, variant)


def _figures_url(kind: str, arms: Arms, *rest: object) -> str:
    cast = [astuple(figure) for figure in arms.cast]
    # A crest is not drawn on shields and banners, and no other emblem may stand in for it.
    emblem = "" if isinstance(arms, Crested) else arms.emblem
    address = json.dumps([kind, arms.seed, arms.color, emblem, cast, rest])
    return _FIGURES_URL + quote(address, safe="")


def _art_url(kind: str, arms: Arms, *rest: object) -> str:
    return _ART_URL + quote(json.dumps([kind, arms.seed, arms.color, arms.emblem, *rest]), safe="")
