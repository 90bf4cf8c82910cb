"""Whole PDFs joined into one."""

import pypdfium2

from generator.press.merge import concatenate
from tests.press.samples import label, make_pdf, open_pdf


def test_pages_follow_in_order_with_only_the_title():
    first = make_pdf([label("a", 9, 9), label("b", 9, 9)], 200, 300)
    second = make_pdf([label("c", 9, 9)], 400, 100)
    document = concatenate([first, second, first], "Стража")
    with pypdfium2.PdfDocument(document) as pdf:
        assert [page.get_textpage().get_text_bounded() for page in pdf] == list("abcab")
        assert pdf.get_page_size(2) == (400, 100)
    with open_pdf(document) as pdf:
        assert dict(pdf.docinfo) == {"/Title": "Стража"}
    assert concatenate([first, second, first], "Стража") == document
