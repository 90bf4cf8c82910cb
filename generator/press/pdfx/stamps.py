"""Keeps a copy's letter and number apart from its card, so that each design is flattened once."""

from collections.abc import Sequence
from dataclasses import replace

import pikepdf

from generator.press.content import PaintStep, steps_of
from generator.press.document import open_pdf
from generator.press.impose import backs_first
from generator.press.inks import Inks
from generator.press.pdfx.layers import Stratum
from generator.press.pdfx.stock import Stock
from generator.render.pages import Card
from generator.schema.sizes import Size


def pages_and_stamps(cards: Sequence[Card], size: Size, title: str) -> tuple[bytes, bytes | None]:
    """Two PDFs to print on top of each other, or one if a stamp needs flattening."""

    def pages(layers: slice) -> bytes:
        parts = [replace(card, front=card.front[layers], back=card.back[layers]) for card in cards]
        return backs_first(parts, size, title)

    stamps = pages(slice(1, None))
    with open_pdf(stamps) as pdf:
        are_solid = all(_is_solid(step) for page in pdf.pages for step in steps_of(page))
    return (pages(slice(1)), stamps) if are_solid else (pages(slice(None)), None)


def inked(stamps: pikepdf.Page, inks: Inks, stock: Stock) -> bytes:
    """The new content of a page of solid stamps. `stock` gets its resources."""
    layer = Stratum()
    for step in steps_of(stamps):
        colors = [pen.color or () for pen in step.pens]
        if step.kind == "text":
            plain = [inks.text(color, step.text_size) for color in colors]
            layer.text(step, plain, stock.font(step.state.font))
        elif step.kind == "path":
            layer.path(step, [inks.color(color) for color in colors])
        else:
            layer.follow(step)
    return layer.code


def _is_solid(step: PaintStep) -> bool:
    is_plain = step.kind not in ("image", "shading") and all(pen.color for pen in step.pens)
    return is_plain and not step.is_see_through
