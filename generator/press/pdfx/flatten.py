"""Redraws one page with no transparency, in a press's inks.

Solid shapes, solid pictures and text stay what they are. Gradients, patterns and whatever is
see-through become patches: pictures of that part of the finished art. From the bottom up, a page
is the art up to the last such thing, the patches, the rest of the art, the text, and patches over
any text that must not show as it is.
"""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from math import ceil, floor, sqrt

import pikepdf
from pikepdf import Matrix, Name, Pdf
from PIL import Image, ImageChops

from generator.press.content import PaintStep, Pen, steps_of
from generator.press.geometry import Rect, between
from generator.press.images import OpenPage, opened
from generator.press.inks import Channels, Inks
from generator.press.pdfx.layers import Stratum
from generator.press.pdfx.stock import Stock
from generator.render.engine.pictures import PRINT_DPI
from generator.render.pages import WASH_KEY, PageRef
from generator.schema.sizes import INCH

# A small patch is drawn finer, for the sake of the lines in it.
_FINEST_DPI, _PIXELS_A_PATCH = 600, 1_000_000
# Past this, one large patch is quicker.
_MOST_PATCHES = 64
# Proofs are drawn at two pixels a point, and compared in squares of this many points.
_PROOF_SCALE, _CELL = 2, 4
# Out of 255: a difference between two proofs that a reader would see, and a grey's spread.
_NOTICEABLE, _GREY = 48, 3


def flattened(page: pikepdf.Page, source: PageRef, inks: Inks, stock: Stock) -> tuple[bytes, Inks]:
    """The new content of the page, and the inks that it takes.

    `source` is that same page, and `stock` gets its resources.
    """
    with opened(source) as drawn:
        flattening = _Flattening(page, drawn, inks, stock)
        return flattening.code(), flattening.inks


class _Flattening:
    def __init__(self, page: pikepdf.Page, drawn: OpenPage, inks: Inks, stock: Stock) -> None:
        self._steps = list(steps_of(page))
        self._drawn = drawn
        self._stock = stock
        self._media = media = pikepdf.Rectangle(page.mediabox)
        self._sheet = Rect(0, 0, media.width, media.height)
        self._proof_size = (ceil(media.width * _PROOF_SCALE), ceil(media.height * _PROOF_SCALE))
        self._as_given = drawn.picture(self._sheet, self._proof_size)
        drawn.show_text(False)
        self._art = drawn.picture(self._sheet, self._proof_size)
        self.inks = inks.black_alone if _is_grey(self._as_given) else inks

    def code(self) -> bytes:
        steps, stock, inks = self._steps, self._stock, self.inks
        hard = {index: step.bounds for index, step in enumerate(steps) if _needs_patch(step)}
        last_hard = max(hard, default=-1)
        under, over, text = Stratum(), Stratum(), Stratum()
        for index, step in enumerate(steps):
            art = under if index < last_hard else over
            if step.kind in ("open", "close", "setting"):
                for layer in (under, over, text):
                    layer.follow(step)
            elif step.kind == "text":
                colors = [inks.text(color, step.text_size) for color in self._text_colors(step)]
                text.text(step, colors, stock.font(step.state.font))
            elif step.kind == "path" and index not in hard:
                art.path(step, [inks.color(pen.color or ()) for pen in step.pens])
            elif step.kind == "image" and index not in hard:
                art.image(stock.image(step.image, inks))
        patches = self._patches(hard.values())
        self._drawn.show_text(True)
        return under.code + patches + over.code + text.code + self._patches(self._wrong_text())

    def _text_colors(self, step: PaintStep) -> list[Channels]:
        """None, if solid colors cannot stand for how it is painted."""
        pens = step.pens
        if step.state.blended or any(pen.color is None or pen.alpha == 0 for pen in pens):
            return []
        return [self._solid(pen, step) for pen in pens]

    def _solid(self, pen: Pen, step: PaintStep) -> Channels:
        """The color of see-through text, over what lies behind its first letter."""
        color, alpha = pen.color or (), pen.alpha * step.state.veil
        if alpha == 1 or len(color) == 4:
            return color
        x, y = (
            min(max(round(points * _PROOF_SCALE), 0), pixels - 1)
            for points, pixels in zip(step.first_letter, self._proof_size, strict=True)
        )
        behind = self._art.crop((x, y, x + 1, y + 1)).tobytes()
        return tuple(
            alpha * channel + (1 - alpha) * level / 255
            for channel, level in zip(color * (3 // len(color)), behind, strict=True)
        )

    def _wrong_text(self) -> Iterator[Rect]:
        """Where solid text on top of the art does not look like the page, as when it is covered."""
        proof, layer = Pdf.new(), Stratum()
        stock = Stock(proof)
        for step in self._steps:
            if step.kind == "text":
                layer.text(step, self._text_colors(step), stock.font(step.state.font))
            elif step.kind in ("open", "close", "setting"):
                layer.follow(step)
        page = proof.add_blank_page().obj
        page.MediaBox = self._media.as_array()
        page.Contents, page.Resources = proof.make_stream(layer.code), stock.take_resources()
        proof.save(document := BytesIO(), compress_streams=False)
        with opened(PageRef(document.getvalue(), 0)) as text:
            lifted = text.picture(self._sheet, self._proof_size, onto=self._art)
        wrong = ImageChops.difference(lifted, self._as_given).convert("L")
        wrong = wrong.point(lambda level: 255 * (level > _NOTICEABLE)).reduce(_CELL * _PROOF_SCALE)
        for index, level in enumerate(wrong.tobytes()):
            if level:
                row, column = divmod(index, wrong.width)
                yield Rect(column * _CELL, row * _CELL, _CELL, _CELL).grown(_CELL / 2)

    def _patches(self, areas: Iterable[Rect]) -> bytes:
        code = []
        for area in _merged([area for area in areas if area.width > 0 and area.height > 0]):
            area = between(floor(area.left), floor(area.top), ceil(area.right), ceil(area.bottom))
            area = area.within(self._sheet)
            dpi = INCH * sqrt(_PIXELS_A_PATCH / (area.width * area.height))
            scale = min(max(dpi, PRINT_DPI), _FINEST_DPI) / INCH
            extent = (ceil(area.width * scale), ceil(area.height * scale))
            corner = (self._media.llx + area.left, self._media.ury - area.bottom)
            place = Matrix(area.width, 0, 0, area.height, *corner)
            name = self._stock.patch(self._drawn.picture(area, extent), self.inks)
            code.append(b"q %s cm %s Do Q\n" % (place.encode(), name.encode()))
        return b"".join(code)


def _needs_patch(step: PaintStep) -> bool:
    if step.kind == "image":
        is_plain = step.image.get(Name.ColorSpace) in (Name.DeviceRGB, Name.DeviceGray)
        is_soft = Name.Mask in step.image or f"/{WASH_KEY}" in step.image
        return step.is_see_through or not is_plain or is_soft
    if step.kind == "path":
        return step.is_see_through or any(pen.color is None for pen in step.pens)
    return step.kind == "shading"


def _is_grey(image: Image.Image) -> bool:
    grey = image.convert("L").convert("RGB")
    return not ImageChops.difference(image, grey).point(lambda level: level > _GREY).getbbox()


def _merged(areas: Sequence[Rect]) -> list[Rect]:
    """Few rectangles that cover them all, and do not overlap."""
    apart: list[Rect] = []
    for area in areas:
        while touched := [other for other in apart if _overlap(area, other)]:
            apart = [other for other in apart if other not in touched]
            area = _around([area, *touched])
        apart.append(area)
        if len(apart) > _MOST_PATCHES:
            return [_around(areas)]
    return apart


def _overlap(one: Rect, other: Rect) -> bool:
    shared = one.within(other)
    return shared.width > 0 and shared.height > 0


def _around(areas: Sequence[Rect]) -> Rect:
    return between(
        min(area.left for area in areas),
        min(area.top for area in areas),
        max(area.right for area in areas),
        max(area.bottom for area in areas),
    )
