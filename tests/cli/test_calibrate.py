"""`muster calibrate`, read as its user would after a printer has let the back drift."""

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps

from generator.schema.sizes import MM
from tests.pdfs import letters_by_page, page_images, page_sizes, text_of

PIXELS_A_MM = 8
DPI = PIXELS_A_MM * 25.4


def held_to_the_light(pdf, flip, drift):
    """The ink of each side, seen from the back, after the back was printed `drift` mm off."""
    front, back = (ImageOps.invert(page.convert("L")) for page in page_images(pdf, DPI)[:2])
    on_upright_edge = (flip == "long") == (front.height > front.width)
    turn = Image.Transpose.FLIP_LEFT_RIGHT if on_upright_edge else Image.Transpose.FLIP_TOP_BOTTOM
    return front.transpose(turn), ImageChops.offset(back, *(round(d * PIXELS_A_MM) for d in drift))


def reading(pdf, flip, drift):
    """The label beside the upright dash, and under the level one, that best cover their lines."""
    both = ImageChops.multiply(*held_to_the_light(pdf, flip, drift))
    page = pypdfium2.PdfDocument(pdf)[1]
    height, text = page.get_height(), page.get_textpage()
    dashes = {"x": [], "y": []}
    for shape in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=3):
        left, bottom, right, top = shape.get_bounds()
        if min(right - left, top - bottom) == pytest.approx(0.9, abs=0.02):
            x, y = drift[0] * MM, drift[1] * MM
            box = (left + x, height - top + y, right + x, height - bottom + y)
            ink = sum(both.crop([round(side / MM * PIXELS_A_MM) for side in box]).tobytes())
            axis = "x" if right - left < 1 else "y"
            dashes[axis].append((ink, left, bottom, right, top))
    _, left, bottom, right, top = max(dashes["x"])
    middle = (bottom + top) / 2
    across = text.get_text_bounded(
        left, middle - 2, max(d[3] for d in dashes["x"]) + 30, middle + 2
    )
    _, left, bottom, right, top = max(dashes["y"])
    return f"{across.strip()},{text.get_text_bounded(left, 0, right, bottom).strip()}"


@pytest.mark.parametrize(
    ("flip", "flags", "drift"),
    [
        ("long", ("--card", "poker"), (2, -3.5)),
        ("short", ("--card", "poker", "--paper", "a4"), (-1.5, 1)),
        ("long", ("--card", "jumbo"), (4, 0.5)),
        ("short", ("--card", "jumbo", "--back-offset", "-5,5"), (8, -2.5)),
    ],
)
def test_the_reading_is_the_offset_that_undoes_a_drift(muster, build, tmp_path, flip, flags, drift):
    muster("calibrate", "-o", tmp_path, "--flip", flip, *flags)
    pdf = tmp_path / "calibration.pdf"
    offset = reading(pdf, flip, drift)
    assert offset == f"{-drift[0]:g},{-drift[1]:g}"
    with pikepdf.open(pdf) as document:
        assert str(document.Root.ViewerPreferences.Duplex) == f"/DuplexFlip{flip.title()}Edge"

    out = build("base: guard", "--flip", flip, *flags, "--back-offset", offset)
    assert page_sizes(out / "cards.pdf") == page_sizes(pdf)
    # Shrinking the picture fades the thin crop marks, and leaves the card.
    front, back = (
        side.reduce(4).point(lambda ink: 255 * (ink > 140))
        for side in held_to_the_light(out / "cards.pdf", flip, drift)
    )
    left, top, right, bottom = back.getbbox()
    # The back has 1/8 in of bleed on each side, unless the paper's edge cuts it short.
    card = front.crop((left, top, right, bottom)).getbbox()
    width, height = right - left, bottom - top
    assert max(card[0], width - card[2]) == pytest.approx(6, abs=1)
    assert max(card[1], height - card[3]) == pytest.approx(6, abs=1)


def test_the_rulers_are_true(muster, tmp_path):
    muster("calibrate", "-o", tmp_path)
    assert "flipping on the long edge" in text_of(tmp_path / "calibration.pdf")
    letters = letters_by_page(tmp_path / "calibration.pdf")[0]
    figures = [letter for letter in letters if letter.size == 9]
    for index, unit in enumerate((72, 10 * MM)):
        two, six = ([f for f in figures if f.text == digit][index] for digit in "26")
        assert (six.left + six.right - two.left - two.right) / 2 == pytest.approx(4 * unit, abs=0.3)
