"""The pictures are varied, repeatable, small, and print as promised."""

import re
from base64 import b64encode
from xml.etree import ElementTree

import pypdfium2
import pytest
import weasyprint
from PIL import ImageColor, ImageStat

from generator.art.heraldry.back import back_svg
from generator.art.heraldry.glyphs import emblem_svg
from generator.art.heraldry.shield import shield_svg
from generator.art.paint.arms import Arms, pick
from generator.art.paint.colors import palette
from generator.bestiary.emblems import emblem_names

WATCH = Arms("City Watch", "#27508a", "tower")
STYLES = ("color", "woodcut", "line")


def to_pdf(pictures, width, height):
    css = (
        f"@page {{ size: {width}pt {height}pt; margin: 0 }} body {{ margin: 0 }}"
        f"img {{ display: block; width: {width}pt; height: {height}pt; object-fit: cover }}"
    )
    images = "".join(
        f'<img src="data:image/svg+xml;base64,{b64encode(picture.encode()).decode()}">'
        for picture in pictures
    )
    return weasyprint.HTML(string=f"<style>{css}</style>{images}").write_pdf()


def to_images(pdf, scale=2):
    return [page.render(scale=scale).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]


def ink_share(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def aspect(picture):
    root = ElementTree.fromstring(picture)
    assert root.get("viewBox").split()[2:] == [root.get("width"), root.get("height")]
    return int(root.get("width")) / int(root.get("height"))


@pytest.mark.parametrize("style", STYLES)
def test_pictures_have_their_aspects(style):
    assert aspect(shield_svg(WATCH, style)) == 5 / 6
    for width, height in ((216, 360), (360, 216), (612, 792), (72, 72)):
        assert aspect(back_svg(WATCH, style, width, height)) == pytest.approx(width / height)


def test_emblems_fill_their_squares():
    for name in emblem_names()[::25]:
        picture = emblem_svg(name, "#123456")
        data = ElementTree.fromstring(picture)[0].get("d")
        assert aspect(picture) == 1
        assert 385 <= max(int(number) for number in re.findall(r"\d+", data)) <= 400


def test_names_give_varied_shields_that_never_change():
    shields = {shield_svg(Arms(f"House {n}", "#27508a", "tower"), "color") for n in range(30)}
    assert len(shields) >= 27
    assert pick("City Watch", "outline", range(1000)) == 334


def test_a_name_never_reaches_the_picture():
    picture = back_svg(Arms('"><text>Wolves', "#27508a", "wolf"), "color", 216, 360)
    assert "Wolves" not in picture
    assert "<text" not in picture


def test_line_art_is_black_and_white_and_spares_toner():
    back = back_svg(WATCH, "line", 216, 360)
    assert set(re.findall(r'"(#\w+)"', back)) == {"#000000", "#ffffff"}
    # A coarser raster would widen every hairline to a whole pixel.
    assert 0.04 < ink_share(to_images(to_pdf([back], 216, 360), scale=4)[0]) < 0.095


@pytest.mark.parametrize("size", [(216, 360), (360, 216)])
def test_backs_leave_a_plain_band_for_the_name(size):
    images = to_images(to_pdf([back_svg(WATCH, style, *size) for style in STYLES], *size))
    for image, ground in zip(images, (palette(WATCH.color).deep, "#f1e4c3", "white"), strict=True):
        band = image.crop((72, image.height * 0.7, image.width - 72, image.height * 0.875))
        assert [color for _, color in band.getcolors()] == [ImageColor.getrgb(ground)]
