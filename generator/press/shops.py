"""What each print shop asks of a file. Cheap to import."""

from dataclasses import dataclass
from typing import Literal

from generator.schema.sizes import BLEED, INCH

BookPrinter = Literal["drivethru", "lulu", "mixam"]

_PAGES_A_SHEET = 4
# Lulu's rule for the spine of a paperback, in inches.
_PAGES_AN_INCH, _COVER_AND_GLUE = 444, 0.06


@dataclass(frozen=True)
class Shop:
    """Text keeps `safe` points inside the trim. Books of `glued_from` pages have a spine."""

    name: str
    safe: float
    wants_pdfx: bool = False
    wraps_cover: bool = False
    least_pages: int = _PAGES_A_SHEET
    glued_from: int | None = None
    spine_varies: bool = False
    marks_last_page: bool = False

    def pages_for(self, needed: int) -> int:
        """The length of the shortest book that it prints and that holds these pages."""
        pages = max(needed + self.marks_last_page, self.least_pages)
        return pages + -pages % _PAGES_A_SHEET

    def spine(self, pages: int) -> float:
        if self.glued_from is None or pages < self.glued_from:
            return 0
        return (pages / _PAGES_AN_INCH + _COVER_AND_GLUE) * INCH


DRIVETHRU_CARDS = Shop("DriveThruCards", BLEED, wants_pdfx=True)
BOOK_PRINTERS: dict[BookPrinter, Shop] = {
    "drivethru": Shop(
        "DriveThruRPG",
        INCH / 2,
        wants_pdfx=True,
        wraps_cover=True,
        least_pages=18,
        glued_from=18,
        spine_varies=True,
        marks_last_page=True,
    ),
    "lulu": Shop("Lulu", INCH / 2, wraps_cover=True, glued_from=32),
    "mixam": Shop("Mixam", INCH / 4),
}
