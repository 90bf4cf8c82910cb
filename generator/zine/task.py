"""Lays out a whole book: sets it, mends it, fills its gaps, and proves that its text is there."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from generator.render.pictures import PRINT_DPI, Picture, prepare
from generator.render.theme import Theme
from generator.schema.sizes import INCH, Size
from generator.zine.book import Block, Book
from generator.zine.filling import Filling
from generator.zine.formats import PAGES_A_SHEET
from generator.zine.mending import mended
from generator.zine.survey import Survey

if TYPE_CHECKING:
    from generator.render.printer import Document, Printer
    from generator.zine.typesetter import Typesetter

_MOST_MENDINGS = 6
_MOST_FILLINGS = 3


class LaidOutBook(TypedDict):
    """`needed` is the length without notes pages. `lost` are the blocks that did not all print.

    `coarse` has the digest and dpi of each picture with too few pixels. The task's document is
    two PDFs end to end, cut at `screen_starts`: the second, if any, lacks the notes pages.
    """

    needed: int
    notes: int
    lost: list[int]
    coarse: dict[str, int]
    screen_starts: int


@dataclass(frozen=True)
class BookTask:
    """A book that is too long, or has lost text, gets no PDF."""

    theme: Theme
    book: Book

    def lay_out(self, printer: "Printer") -> tuple[bytes, LaidOutBook]:
        # Imported here so that a book from the cache never loads WeasyPrint.
        from generator.zine.typesetter import Plan, Typesetter

        typesetter = Typesetter(self.book, printer)
        blocks = list(self.book.blocks)
        document, survey = typesetter.set(Plan(blocks))
        for _ in range(_MOST_MENDINGS):
            if (better := mended(blocks, survey)) == blocks:
                break
            blocks = better
            document, survey = typesetter.set(Plan(blocks))
        needed = survey.pages - (2 if self.book.separate_cover else 0)
        notes = self.book.length - needed if self.book.length else -needed % PAGES_A_SHEET
        result = LaidOutBook(
            needed=needed, notes=notes, lost=survey.lost(), coarse={}, screen_starts=0
        )
        if notes < 0 or result["lost"]:
            return b"", result
        document, survey = _filled(typesetter, blocks, survey, notes)
        pdf = printer.pdf(document, pdf_tags=True)
        result["coarse"], result["screen_starts"] = self._coarse(survey), len(pdf)
        if notes and (self.book.length is None or self.book.page.mini):
            pages = [*document.pages[: -notes - 1], document.pages[-1]]
            pdf += printer.pdf(document.copy(pages), pdf_tags=True)
        return pdf, result

    def _coarse(self, survey: Survey) -> dict[str, int]:
        book = self.book
        bled = "".join(str(b.variables["html"]) for b in book.blocks if b.kind == "bleed")
        shown: list[tuple[str, Picture | None, bool]] = [
            ("cover-art", book.cover.art.picture, True),
            *((f"art-{i}", b.art.picture, True) for i, b in enumerate(book.blocks) if b.art),
            *(
                (f"picture-{i}", p, f'id="picture-{i}"' in bled)
                for i, p in enumerate(book.pictures)
            ),
        ]
        coarse: dict[str, int] = {}
        for name, picture, cropped in shown:
            if picture and (pixels := prepare(picture).pixels) and name in survey.spots:
                box = survey.spots[name][0]
                room = Size(max(box.right - box.left, 1), max(box.bottom - box.top, 1))
                densities = (pixels[0] / room.width, pixels[1] / room.height)
                dpi = round(INCH * (min(densities) if cropped else max(densities)))
                if dpi < coarse.get(picture.digest, PRINT_DPI):
                    coarse[picture.digest] = dpi
        return coarse


def _filled(
    typesetter: "Typesetter", blocks: list[Block], plain: Survey, notes: int
) -> tuple["Document", Survey]:
    """Art may move nothing to another page. A page on which it does is left as it was."""
    from generator.zine.typesetter import Plan

    spared: set[int] = set()
    for _ in range(_MOST_FILLINGS):
        filling = Filling(blocks, plain, spared)
        document, survey = typesetter.set(Plan(filling.blocks, filling.fillers, notes))
        upset = _first_page_upset(filling, plain, survey)
        if upset is None and survey.pages == plain.pages + notes and not survey.lost():
            return document, survey
        spared.add(plain.pages_of(len(blocks) - 1)[-1] if upset is None else upset)
    return typesetter.set(Plan(blocks, notes=notes))


def _first_page_upset(filling: Filling, plain: Survey, filled: Survey) -> int | None:
    for index, block in enumerate(filling.blocks):
        pages = plain.pages_of(index)
        spills = any(spot.page != pages[-1] for spot in filled.spots.get(f"filler-{index}", ()))
        splits = block.whole and filled.is_split(index, block.wide)
        if filled.pages_of(index) != pages or spills or splits:
            return pages[-1] if spills else pages[0]
    return None
