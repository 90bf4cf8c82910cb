"""Lays out pieces of a sheet, each on pages of its own, to be cut out as cutouts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.render.cutouts import Cutout
from generator.render.engine.pictures import Picture
from generator.render.engine.tasks import Rendered
from generator.render.engine.theme import Theme
from generator.render.pages import PageRef
from generator.schema.sizes import INCH, Size

if TYPE_CHECKING:
    from generator.render.engine.printer import Document, Printer


@dataclass(frozen=True)
class SheetFormat:
    """The text area of a sheet, in points."""

    paper: Size
    left: float = 0.5 * INCH
    top: float = 0.62 * INCH
    foot: float = 0.55 * INCH
    gutter: float = 16
    gap: float = 6

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.left

    @property
    def height(self) -> float:
        return self.paper.height - self.top - self.foot

    @property
    def column_width(self) -> float:
        return (self.width - self.gutter) / 2


@dataclass(frozen=True)
class Piece:
    """A template to fill, across the sheet if `wide` and else in one of its two columns."""

    name: str
    template: str
    variables: Mapping[str, object]
    wide: bool = True
    keep_with_next: bool = False
    new_page: bool = False
    bookmark: str | None = None
    movable: bool = False
    pictures: tuple[Picture, ...] = ()
    small_print: bool = False


@dataclass(frozen=True)
class SheetTask:
    """Its layout has, for each piece, the height that it fills on each of its pages."""

    theme: Theme
    sheet: SheetFormat
    pieces: tuple[Piece, ...]
    areas: tuple[str, ...] = ("sheets",)

    def lay_out(self, printer: "Printer") -> tuple[bytes, list[list[float]]]:
        from generator.render.engine.printer import uncollected

        with uncollected():
            return self._laid_out(printer)

    def _laid_out(self, printer: "Printer") -> tuple[bytes, list[list[float]]]:
        document, heights = self.document(printer)
        return printer.pdf(document), heights

    def document(self, printer: "Printer") -> tuple["Document", list[list[float]]]:
        from generator.render.engine.printer import anchor_box

        for picture in (picture for piece in self.pieces for picture in piece.pictures):
            printer.assets.allow(picture)
        fill = printer.templates.fill
        filled = [(piece.wide, fill(piece.template, **piece.variables)) for piece in self.pieces]
        css = [
            fill("sheets/pictured.css"),
            *printer.templates.styles(*self.areas, sheet=self.sheet),
            fill("sheets/cutouts.css", sheet=self.sheet),
        ]
        document = printer.lay_out(fill("sheets/cutouts.html", pieces=filled), css, repetitive=True)
        heights: list[list[float]] = []
        unfinished: list[float] = []
        for page in document.pages:
            end = anchor_box(page, f"end-{len(heights)}")
            unfinished.append(min(end[3], self.sheet.height) if end else self.sheet.height)
            if end:
                heights.append(unfinished)
                unfinished = []
        return document, heights


def cutouts_of(tasks: Sequence[SheetTask], results: Sequence[Rendered]) -> list[Cutout]:
    cutouts = []
    for task, result in zip(tasks, results, strict=True):
        page = 0
        for piece, heights in zip(task.pieces, result.layout, strict=True):
            for number, height in enumerate(heights):
                is_first = number == 0
                cutouts.append(
                    Cutout(
                        PageRef(result.document, page + number),
                        height,
                        piece.wide,
                        piece.keep_with_next,
                        piece.new_page and is_first,
                        piece.bookmark if is_first else None,
                        piece.movable and len(heights) == 1,
                        piece.small_print and len(heights) == 1,
                    )
                )
            page += len(heights)
    return [cutout for cutout in cutouts if cutout.height > 0]
