"""What a print shop would check, checked first."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import pypdfium2

from generator.render.pictures import PRINT_DPI
from generator.rules.names import listed
from generator.schema.problems import Problem
from generator.schema.sizes import INCH, MM, PAPERS, Paper
from generator.zine.formats import PageFormat

_MISSING_LETTER = re.compile(r".*\(U\+([0-9A-F]+)\)")
# An italic or a capital may overhang its line by this much.
_OVERHANG = 1


@dataclass(frozen=True)
class Preflight:
    """`pages` are those of print.pdf. `unsafe_pages` have text too near the trim."""

    page: PageFormat
    paper: Paper
    pages: int
    notes_pages: int
    separate_cover: bool
    coarse_pictures: tuple[tuple[str, int], ...]
    unsafe_pages: tuple[str, ...]
    missing_letters: tuple[str, ...]

    def lines(self) -> list[tuple[str, str]]:
        """Pairs of a label and its finding."""
        trim = self.page.trim
        inches, mm = (
            f"{round(trim.width / unit, digits):g} x {round(trim.height / unit, digits):g}"
            for unit, digits in ((INCH, 2), (MM, 0))
        )
        notes = f", {self.notes_pages} of them for notes" if self.notes_pages else ""
        cover = ", and the cover" if self.separate_cover else ""
        coarse = [f"{name} ({dpi} dpi)" for name, dpi in self.coarse_pictures]
        letters = [f"{letter} (U+{ord(letter):04X})" for letter in self.missing_letters]
        return [
            ("Pages", f"{self.pages}{notes}{cover}"),
            ("Trim", f"{inches} in ({mm} mm), with 1/8 in bleed"),
            ("Booklet", self._booklet()),
            (f"Images under {PRINT_DPI} dpi", listed(coarse) or "none"),
            ("Text outside the safe area", listed(list(self.unsafe_pages)) or "none"),
            ("Missing glyphs", listed(letters) or "none"),
        ]

    def _booklet(self) -> str:
        paper = self.paper.title()
        if self.page.mini:
            return f"1 sheet of {paper}, one side"
        sheet, trim = PAPERS[self.paper], self.page.trim
        scale = min(1, sheet.height / 2 / trim.width, sheet.width / trim.height)
        sheets = self.pages // 4 + self.separate_cover
        return (
            f"{sheets} sheet{'s' * (sheets > 1)} of {paper}, both sides, flipped on the short edge"
            + (f", at {scale:.0%}" if round(scale, 2) < 1 else "")
        )


def missing_letters(warnings: Iterable[Problem]) -> tuple[str, ...]:
    found = (_MISSING_LETTER.match(warning.message) for warning in warnings)
    return tuple(dict.fromkeys(chr(int(match[1], 16)) for match in found if match))


def unsafe_pages(document: bytes, page: PageFormat) -> list[int]:
    """Measured in the PDF itself, so that it covers a theme's text and a drawing's."""
    pdf = pypdfium2.PdfDocument(document)
    margin = page.safe - _OVERHANG
    unsafe = []
    for index, sheet in enumerate(pdf):
        left, bottom, right, top = sheet.get_trimbox()
        text = sheet.get_textpage()
        boxes = map(text.get_rect, range(text.count_rects()))
        if any(min(b[0] - left, b[1] - bottom, right - b[2], top - b[3]) < margin for b in boxes):
            unsafe.append(index)
    pdf.close()
    return unsafe
