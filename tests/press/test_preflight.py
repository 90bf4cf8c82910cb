"""A sound file is spoiled in one way at a time, and the preflight names the fault and its page."""

from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from generator.press.inks import load_inks
from generator.press.pdfx.convert import as_pdfx
from generator.press.preflight import preflight
from generator.press.shops import BOOK_PRINTERS, DRIVETHRU_CARDS
from tests.press.test_pdfx import laid_out


@pytest.fixture(scope="module")
def sound():
    return as_pdfx(laid_out("One", "Two", "Three", "Four"), load_inks(None), lambda *_: None)


def warnings(sound, spoil, pages=(1,), shop=DRIVETHRU_CARDS):
    with pikepdf.open(BytesIO(sound)) as pdf:
        for index in pages:
            spoil(pdf, pdf.pages[index])
        pdf.save(spoiled := BytesIO())
    return [problem.message for problem in preflight(spoiled.getvalue(), shop).warnings(Path())]


def drawing(code):
    def spoil(pdf, page):
        black = pdf.make_stream(
            b"\xff" * 36, Subtype=Name.Image, Width=3, Height=3, BitsPerComponent=8,
            ColorSpace=Name.DeviceCMYK,
        )  # fmt: skip
        form = pdf.make_stream(b"1 0 0 rg 0 0 9 9 re f", Subtype=Name.Form, BBox=[0, 0, 9, 9])
        page.Resources.XObject = Dictionary(Black=black, Form=form)
        page.Resources.ExtGState = Dictionary(Half=Dictionary(ca=0.5))
        page.Resources.Font.Own = next(iter(page.Resources.Font.items()))[1]
        page.Resources.Font.Bare = Dictionary(Subtype=Name.Type1, BaseFont=Name.Helvetica)
        page.contents_add(code.encode())

    return spoil


def setting(key, value):
    return lambda pdf, page: setattr(page.obj, key, value)


def test_a_sound_file_has_no_fault(sound):
    assert warnings(sound, drawing("0.6 0.4 0.4 1 k 0 0 9 9 re f")) == []


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (drawing("1 1 0.41 0 k 0 0 9 9 re f"), "The ink reaches 241%"),
        (drawing("1 1 1 1 K 0 0 9 9 re S"), "The ink reaches 400%"),
        (drawing("0.5 0 0 0.5 0 0 cm /Black Do"), "The ink reaches 400%"),
        (drawing("3 0 0 3 0 0 cm /Black Do"), "A picture prints at 72 dpi"),
        (drawing("/Form Do"), "Something is not in plain CMYK"),
        (drawing("/Half gs 0 0 9 9 re f"), "Something is see-through"),
        (drawing("BT /Bare 9 Tf 20 20 Td (A) Tj ET"), "The font Helvetica is not embedded"),
        (drawing("BT /Bare 9 Tf 2 20 Td (A) Tj ET"), "Text lies within 0.125 in"),
        (drawing(".4 .4 .4 1 k BT /Own 9 Tf 20 20 Td <0001> Tj ET"), "Small dark text"),
        (setting("TrimBox", Array([-5, 0, 95, 60])), "There is no trim box"),
        (setting("TrimBox", Array([0, 0, 99, 60])), "The size is not that of the first"),
        (setting("Annots", Array([Dictionary(Subtype=Name.Link)])), "There are links"),
    ],
)
def test_a_fault_is_named_with_its_page(sound, spoil, fault):
    assert any(found.startswith(f"Page 2: {fault}") for found in warnings(sound, spoil))


def test_pages_with_one_fault_share_a_line(sound):
    [found] = warnings(sound, drawing("/Form Do"), pages=(0, 2, 3))
    assert found.startswith("Pages 1 and 3–4: ")


def test_the_label_alone_makes_no_file_pdfx(sound):
    def strip(pdf, _):
        del pdf.Root.OutputIntents, pdf.docinfo.Trapped

    assert warnings(sound, strip) == ["This is not PDF/X-1a, for lack of: Trapped, OutputIntent."]


def test_a_shop_that_takes_rgb_does_not_mind_it(sound):
    found = warnings(sound, drawing("/Half gs /Form Do"), shop=BOOK_PRINTERS["mixam"])
    assert [line for line in found if "Text lies" not in line] == []
