"""Cuts the laid-out book to suit a screen, a print shop and a printer at home."""

from collections.abc import Iterable
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Pdf

from generator.press.document import open_pdf, save_pdf


def for_screen(document: bytes, separate_cover: bool) -> bytes:
    """Trimmed, with its links, bookmarks and tags, and opening in spreads as the book does."""
    with open_pdf(document) as pdf:
        for page in pdf.pages:
            page.obj.MediaBox = page.obj.BleedBox = page.obj.TrimBox
        if separate_cover:
            labels = [0, Dictionary(P="Cover"), 1, Dictionary(S=Name.D)]
            pdf.Root.PageLabels = Dictionary(Nums=Array(labels))
        pdf.Root.PageLayout = Name.TwoPageLeft if separate_cover else Name.TwoPageRight
        output = BytesIO()
        pdf.save(
            output, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate
        )
    return output.getvalue()


def for_print(document: bytes, title: str, pages: Iterable[int | None]) -> bytes:
    """These pages, with their bleed and with no links, which shops refuse. None is a blank."""
    pdf = Pdf.new()
    with open_pdf(document) as source:
        first = source.pages[0].obj
        for number in pages:
            if number is None:
                blank = pdf.add_blank_page().obj
                blank.MediaBox, blank.TrimBox = list(first.MediaBox), list(first.TrimBox)
                continue
            page = source.pages[number]
            for key in (Name.Annots, Name.StructParents):
                if key in page.obj:
                    del page.obj[key]
            pdf.pages.append(page)
        if Name.Author in source.docinfo:
            pdf.docinfo[Name.Author] = str(source.docinfo[Name.Author])
        return save_pdf(pdf, title, "either")
