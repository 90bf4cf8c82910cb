"""Joins whole PDFs into one."""

from collections.abc import Sequence

from pikepdf import Pdf

from generator.press.document import open_pdf, save_pdf


def concatenate(documents: Sequence[bytes], title: str) -> bytes:
    pdf = Pdf.new()
    # The sources must live until the copy is saved, which is when their streams are read.
    sources = [open_pdf(document) for document in documents]
    for source in sources:
        pdf.pages.extend(source.pages)
    return save_pdf(pdf, title)
