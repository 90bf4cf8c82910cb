"""Lays out a section: sets it, mends it, fills its gaps, and proves that its text is there."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypedDict
from zlib import crc32

import pypdfium2

from generator.press.hidden_text import with_twins_hidden
from generator.press.images import unsafe_pages
from generator.press.one_ink import in_one_ink
from generator.render.engine.pictures import PRINT_DPI, prepare
from generator.render.engine.theme import Theme
from generator.schema.sizes import INCH, Size
from generator.zine.book import Block, Book, Section
from generator.zine.layout.filling import Filling
from generator.zine.layout.positions import Positions
from generator.zine.layout.repairs import repaired
from generator.zine.layout.uses import uses
from generator.zine.model import ANCHOR_PREFIX

if TYPE_CHECKING:
    from generator.render.engine.printer import Document, Printer
    from generator.zine.layout.typesetter import Typesetter

_MOST_REPAIRS = 10
_MOST_FILLINGS = 3
_POINTS_PER_PIXEL = 0.75


class LaidOut(TypedDict):
    """Pages count from 0, and heights are in points below the top of the trim.

    `anchors` have a page and a height, and `bookmarks` a level, label, page and height. `lost` are
    the blocks that did not all print, `coarse` has the dpi of each use of too few pixels, and
    `unsafe` are the pages with text too near the trim. `words` has a digest of each page's text.
    `secret` are the pages with a secret block.
    """

    pages: int
    anchors: dict[str, tuple[int, float]]
    bookmarks: list[tuple[int, str, int, float]]
    lost: list[int]
    coarse: dict[str, int]
    unsafe: list[int]
    secret: list[int]
    words: list[int]


@dataclass(frozen=True)
class SectionTask:
    """It does not know on which page it starts. `folios` are those of the anchors that it cites."""

    theme: Theme
    book: Book
    section: Section
    folios: Mapping[str, str] = field(default_factory=dict)

    def lay_out(self, printer: "Printer") -> tuple[bytes, LaidOut]:
        # Imported here so that a book from the cache never loads WeasyPrint.
        from generator.zine.layout.typesetter import Typesetter

        blocks = list(self.section.blocks)
        typesetter = Typesetter(self.book, blocks, self.folios, printer)
        document, positions = typesetter.set(blocks, fillers={})
        tried = [blocks]
        for _ in range(_MOST_REPAIRS):
            if (blocks := repaired(blocks, positions, written=tried[0])) in tried:
                break
            tried.append(blocks)
            document, positions = typesetter.set(blocks, fillers={})
        section = replace(self.section, blocks=tuple(tried[-1]))
        if section.scenes and not positions.lost():
            document, positions = _filled(typesetter, section, positions) or (document, positions)
        pdf = printer.pdf(document, pdf_tags=True)
        if any('class="twin"' in str(block.variables.get("html")) for block in section.blocks):
            pdf = with_twins_hidden(pdf)
        return in_one_ink(pdf) if self.theme.is_one_ink else pdf, LaidOut(
            pages=positions.pages,
            anchors={
                name: (spots[0].page, spots[0].top)
                for name, spots in positions.spots.items()
                if name.startswith(ANCHOR_PREFIX)
            },
            bookmarks=[
                (level, label, number, top * _POINTS_PER_PIXEL)
                for number, page in enumerate(document.pages)
                for level, label, (_, top), _ in page.bookmarks
            ],
            lost=positions.lost(),
            coarse=self._coarse(positions),
            secret=[p for i, b in enumerate(blocks) if b.secret for p in positions.pages_of(i)],
            words=_digests(pdf),
            unsafe=unsafe_pages(pdf, self.book.page.safe),
        )

    def _coarse(self, positions: Positions) -> dict[str, int]:
        coarse: dict[str, int] = {}
        for use in uses(self.book.cover, self.section):
            if use.id in positions.spots and (pixels := prepare(use.picture).pixels):
                box = positions.spots[use.id][0]
                room = Size(max(box.right - box.left, 1), max(box.bottom - box.top, 1))
                densities = (pixels[0] / room.width, pixels[1] / room.height)
                dpi = round(INCH * (min(densities) if use.is_cropped else max(densities)))
                if dpi < PRINT_DPI:
                    coarse[use.id] = dpi
        return coarse


def _digests(document: bytes) -> list[int]:
    with pypdfium2.PdfDocument(document) as pdf:
        texts = [page.get_textpage().get_text_range() for page in pdf]
    return [crc32(text.encode(errors="replace")) for text in texts]


def _filled(
    typesetter: "Typesetter", section: Section, plain: Positions
) -> tuple["Document", Positions] | None:
    """Art may move nothing to another page. A page on which it does is left as it was."""
    spared: set[int] = set()
    for _ in range(_MOST_FILLINGS):
        filling = Filling(section, plain, spared)
        if not filling.fillers and tuple(filling.blocks) == section.blocks:
            break
        document, positions = typesetter.set(filling.blocks, filling.fillers)
        upset = _upset_page(filling.blocks, plain, positions)
        if upset is None and positions.pages == plain.pages and not positions.lost():
            return document, positions
        spared.add(plain.pages - 1 if upset is None else upset)
    return None


def _upset_page(blocks: list[Block], plain: Positions, filled: Positions) -> int | None:
    """The first, since all the rest move with it."""
    for index, block in enumerate(blocks):
        before, after = plain.pages_of(index), filled.pages_of(index)
        if after != before:
            return before[0]
        splits = block.whole and filled.is_split(index, block.wide)
        if splits or any(s.page != after[-1] for s in filled.spots.get(f"filler-{index}", ())):
            return before[-1]
    return None
