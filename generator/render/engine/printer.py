"""HTML to pages with WeasyPrint, which is given no way to the network or the disk."""

import atexit
import gc
import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import Any

from generator.messages import say
from generator.render.engine.assets import THEME_URL, Assets, Refused
from generator.render.engine.drawn_images import Images
from generator.render.engine.pango import load_weasyprint
from generator.render.engine.shared_styles import share_styles
from generator.render.engine.templating import Templates
from generator.render.engine.theme import Theme, theme_files
from generator.schema.problems import MusterError, Place, Problem

weasyprint = load_weasyprint()

POINTS_PER_PIXEL = 0.75
_MISSING_GLYPH = ".notdef glyph rendered"
# A refused link is reported in our own words, and every face of a deck has the same ids.
_HARMLESS = ("Refused", "Anchor defined twice")

# WeasyPrint's Document, Page and CSS. It ships no type information.
Document = Any
Page = Any
Stylesheet = Any


class _Fetcher(weasyprint.URLFetcher):  # type: ignore[name-defined,misc]
    def __init__(self, assets: Assets) -> None:
        super().__init__(allowed_protocols=["data"])
        self.assets = assets
        self.refused: list[str] = []
        self.missing: list[str] = []

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url)
        try:
            data, media_type = self.assets.load(url)
        except Refused:
            self.refused.append(url)
            raise
        except FileNotFoundError as error:
            self.missing.append(str(error))
            raise
        # Not the URL asked for: WeasyPrint would take a file: URL for a real path.
        return weasyprint.urls.URLFetcherResponse(
            url.replace(THEME_URL, "muster:theme/"), data, {"Content-Type": media_type}
        )


class _Complaints(logging.Handler):
    """WeasyPrint only logs a missing glyph, and to a logger that nobody hears."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith(_MISSING_GLYPH) and isinstance(record.args, tuple):
            letter = str(record.args[0])
            self.messages.append(
                str(
                    say(
                        "No font has the letter '{letter}' (U+{code:04X}), so it prints as a box. "
                        "Replace it, or install a font that has it.",
                        letter=letter,
                        code=ord(letter),
                    )
                )
            )
        elif not any(map((message := record.getMessage()).__contains__, _HARMLESS)):
            self.messages.append(message)


class Printer:
    """Shares fonts and parsed styles between all the documents of one theme."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.assets = Assets(theme)
        self.templates = Templates(self.assets)
        self._fetcher = _Fetcher(self.assets)
        self._parsed: dict[str, tuple[Stylesheet, list[str]]] = {}
        self._warnings: list[str] = []

    def lay_out(self, html: str, css: Sequence[str], repetitive: bool = False) -> Document:
        """A `repetitive` one is laid out faster. Its ids remain anchors, but not attributes."""
        stylesheets = [self._stylesheet(text) for text in css]
        with self._listening():
            source = weasyprint.HTML(string=html, base_url=THEME_URL, url_fetcher=self._fetcher)
            if repetitive:
                share_styles(source.etree_element, css)
            return source.render(self._fonts, stylesheets=stylesheets, cache=Images(self.assets))

    def pdf(self, document: Document, **options: object) -> bytes:
        with self._listening(), _timeless():
            return bytes(document.write_pdf(**options))

    def take_warnings(self) -> tuple[str, ...]:
        """Those since the last call."""
        warnings, self._warnings = self._warnings, []
        return tuple(dict.fromkeys(warnings))

    @cached_property
    def _fonts(self) -> Any:
        """Not before they are needed: Pango starts threads, which a forked worker would lack."""
        return weasyprint.text.fonts.FontConfiguration()

    def _stylesheet(self, text: str) -> Stylesheet:
        if text not in self._parsed:
            known = len(self._warnings)
            with self._listening():
                parsed = weasyprint.CSS(
                    string=text,
                    base_url=THEME_URL,
                    url_fetcher=self._fetcher,
                    font_config=self._fonts,
                )
            self._parsed[text] = parsed, self._warnings[known:]
        parsed, warnings = self._parsed[text]
        self._warnings += warnings
        return parsed

    @contextmanager
    def _listening(self) -> Iterator[None]:
        complaints, fetcher = _Complaints(), self._fetcher
        fetcher.refused, fetcher.missing = [], []
        weasyprint.LOGGER.addHandler(complaints)
        try:
            with uncollected():
                yield
        finally:
            weasyprint.LOGGER.removeHandler(complaints)
        if fetcher.missing:
            raise MusterError(*map(self._missing_file, dict.fromkeys(fetcher.missing)))
        self._warnings += complaints.messages
        self._warnings += (
            str(
                say(
                    "'{url}' was not loaded. Pages may use only the files in their theme's folder.",
                    url=url[:120],
                )
            )
            for url in fetcher.refused
        )

    def _missing_file(self, name: str) -> Problem:
        message = say(
            "The theme has no file '{name}'. Paths start from the theme's folder.", name=name
        )
        for path in theme_files(self.theme.folders[0]):
            if path.suffix in (".css", ".html"):
                before, found, _ = path.read_bytes().partition(name.encode())
                if found:
                    return Problem(message, Place(path, before.count(b"\n") + 1))
        return Problem(message, Place(self.theme.folders[0]))


@lru_cache(maxsize=4)
def printer_for(theme: Theme) -> Printer:
    return Printer(theme)


@atexit.register
def _release_fonts() -> None:
    """WeasyPrint keeps copies of them in a temporary folder, until their printer is collected."""
    printer_for.cache_clear()
    gc.collect()


def anchor_box(page: Page, name: str) -> tuple[float, float, float, float] | None:
    """The left, top, right and bottom of the element with this id, in points."""
    if name not in page.anchors:
        return None
    left, top, right, bottom = (pixels * POINTS_PER_PIXEL for pixels in page.anchors[name])
    return left, top, right, bottom


def images_on(page: Page) -> Iterator[tuple[str, float, float, bool]]:
    """The URL of each, its width and height in points, and whether it is cropped to fill those."""
    boxes = [page._page_box]
    while boxes:
        box = boxes.pop()
        boxes += getattr(box, "children", ())
        if box.element_tag == "img" and hasattr(box, "replacement"):
            width, height = box.width * POINTS_PER_PIXEL, box.height * POINTS_PER_PIXEL
            yield box.element.get("src"), width, height, box.style["object_fit"] != "contain"


@contextmanager
def uncollected() -> Iterator[None]:
    """Layout makes many objects and little garbage, so collecting in the midst wastes time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@contextmanager
def _timeless() -> Iterator[None]:
    """fontTools stamps the time in each font that it writes, unless this variable fixes it."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before
