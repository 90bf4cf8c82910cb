import pytest
from fontTools.ttLib import TTFont

from generator.resources import package_folder
from tests.pdfs import text_of


@pytest.mark.parametrize("sheet", ["fonts.css", "custom.css"])
def test_the_credits_name_the_fonts_in_use(build, army, tmp_path, sheet):
    face = '@font-face {{ font-family: {}; src: url("mine.ttf") }}\n'
    army("".join(map(face.format, ("Title", "Text", "Spare"))), f"theme/{sheet}")
    font = TTFont(package_folder("fontpkg_crimson_text") / "files" / "CrimsonText-Regular.ttf")
    for number, name in ((1, "Quill Hand"), (9, "A. Scribe")):
        font["name"].removeNames(nameID=number)
        font["name"].setName(name, number, 3, 1, 0x409)
    font.save(tmp_path / "theme" / "mine.ttf")
    folder = build("base: cat", "--theme", tmp_path / "theme", "--make", "reference")
    text = text_of(folder / "reference.pdf")
    assert "Quill Hand by A. Scribe." in text
    assert "Cinzel" not in text and "under the SIL" not in text
