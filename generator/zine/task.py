"""Lays out a whole book: sets it, mends it, fills its gaps, and proves that its text is there."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from generator.render.pictures import PRINT_DPI, Picture, prepare
from generator.render.theme import Theme
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import INCH, Size
from generator.zine.book import Block, Book
from generator.zine.filling import Filling
from generator.zine.formats import PAGES_A_SHEET
from generator.zine.positions import Positions
from generator.zine.repairs import repaired

if TYPE_CHECKING:
    from generator.render.printer import Document, Printer
    from generator.zine.typesetter import Typesetter

_MOST_REPAIRS = 10
_MOST_FILLINGS = 3


class LaidOutBook(TypedDict):
    """`needed` is the length without notes pages. `lost` are the blocks that did not all print.

    `coarse` has the id and dpi of each picture with too few pixels. The task's document is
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
        document, positions = typesetter.set(Plan(blocks))
        for _ in range(_MOST_REPAIRS):
            if (better := repaired(blocks, positions)) == blocks:
                break
            blocks = better
            document, positions = typesetter.set(Plan(blocks))
        needed = positions.pages - (2 if self.book.separate_cover else 0)
        notes = self.book.length - needed if self.book.length else -needed % PAGES_A_SHEET
        result = LaidOutBook(
            needed=needed, notes=notes, lost=positions.lost(), coarse={}, screen_starts=0
        )
        if notes < 0 or result["lost"]:
            return b"", result
        planned = positions.pages + notes
        document, positions = _filled(typesetter, blocks, positions, notes)
        if positions.pages != planned or not all(
            f"notes-{n}" in positions.spots for n in range(notes)
        ):
            message = "The theme must fit each notes page on one page, and keep its id."
            raise MusterError(Problem(message, Place(self.theme.folders[0])))
        pdf = printer.pdf(document, pdf_tags=True)
        result["coarse"], result["screen_starts"] = self._coarse(positions), len(pdf)
        if notes and (self.book.length is None or self.book.page.mini):
            spare = {positions.spots[f"notes-{number}"][0].page for number in range(notes)}
            pages = [page for index, page in enumerate(document.pages) if index not in spare]
            pdf += printer.pdf(document.copy(pages), pdf_tags=True)
        return pdf, result

    def _coarse(self, positions: Positions) -> dict[str, int]:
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
            if picture and (pixels := prepare(picture).pixels) and name in positions.spots:
                box = positions.spots[name][0]
                room = Size(max(box.right - box.left, 1), max(box.bottom - box.top, 1))
                densities = (pixels[0] / room.width, pixels[1] / room.height)
                dpi = round(INCH * (min(densities) if cropped else max(densities)))
                if dpi < PRINT_DPI:
                    coarse[name] = dpi
        return coarse


def _filled(
    typesetter: "Typesetter", blocks: list[Block], plain: Positions, notes: int
) -> tuple["Document", Positions]:
    """Art may move nothing to another page. A page on which it does is left as it was."""
    from generator.zine.typesetter import Plan

    spared: set[int] = set()
    for _ in range(_MOST_FILLINGS):
        filling = Filling(blocks, plain, spared)
        document, positions = typesetter.set(Plan(filling.blocks, filling.fillers, notes))
        upset = set(_upset_pages(filling, plain, positions))
        if not upset and positions.pages == plain.pages + notes and not positions.lost():
            return document, positions
        spared |= upset
    return typesetter.set(Plan(blocks, notes=notes))


def _upset_pages(filling: Filling, plain: Positions, filled: Positions) -> Iterator[int]:
    """The first in each chapter, since the rest of the chapter moves with it."""
    shift: int | None = 0
    for index, block in enumerate(filling.blocks):
        before, after = plain.pages_of(index), filled.pages_of(index)
        if block.new_page and after:
            shift = after[0] - before[0]
        if shift is None:
            continue
        moves = after != [number + shift for number in before]
        splits = block.whole and filled.is_split(index, block.wide)
        fillers = filled.spots.get(f"filler-{index}", ())
        if moves or splits or any(spot.page != after[-1] for spot in fillers):
            yield before[0] if moves else before[-1]
            shift = None
