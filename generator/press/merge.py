"""Joins whole PDFs into one."""

from collections.abc import Sequence

from pikepdf import Pdf

from generator.press.document import open_pdf, save_pdf


def concatenate(documents: Sequence[bytes], title: str) -> bytes:
    pdf = Pdf.new()
    for document in documents:
        with open_pdf(document) as source:
            pdf.pages.extend(source.pages)
    return save_pdf(pdf, title)
