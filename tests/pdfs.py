"""Reads finished PDFs as a viewer would."""

from ctypes import byref
from dataclasses import dataclass
from math import hypot

import pypdfium2
import pypdfium2.raw as pdfium


@dataclass(frozen=True)
class Letter:
    """In points, from the bottom left of the page."""

    text: str
    size: float
    left: float
    bottom: float
    right: float
    top: float


def page_texts(pdf):
    """The text of each page, with every run of white space as one space."""
    pages = pypdfium2.PdfDocument(pdf)
    texts = (page.get_textpage().get_text_range() for page in pages)
    # PDFium reads a hyphen at the end of a line as U+FFFE.
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def squeezed(text):
    """For comparing text wherever its lines break."""
    return "".join(text.split())


def page_sizes(pdf):
    return [page.get_size() for page in pypdfium2.PdfDocument(pdf)]


def letters_by_page(pdf):
    return [list(_letters(page.get_textpage())) for page in pypdfium2.PdfDocument(pdf)]


def page_images(pdf, dpi=72):
    return [page.render(scale=dpi / 72).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def _letters(page):
    matrix = pdfium.FS_MATRIX()
    for index in range(page.count_chars()):
        text = chr(pdfium.FPDFText_GetUnicode(page, index))
        if not text.isspace():
            pdfium.FPDFText_GetMatrix(page, index, byref(matrix))
            size = pdfium.FPDFText_GetFontSize(page, index) * hypot(matrix.a, matrix.b)
            yield Letter(text, round(size, 2), *page.get_charbox(index))
