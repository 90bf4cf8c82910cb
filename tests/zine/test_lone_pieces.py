"""Nothing is left alone on a page of a book."""

import pytest

from generator.zine.composing.army_book import army_book
from generator.zine.load import load_zine
from tests.pdfs import page_texts


@pytest.mark.slow
@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_a_roster_row_has_company(muster, army, tmp_path, count):
    units = ", ".join(f"{{name: Band{number}, base: guard}}" for number in range(count))
    army(f"units: [{units}]\ncards: [{{name: Ford, text: Wade.}}]")
    path = army("---\narmies: army.yaml\n---\n::card Ford\n\n::roster", "z.md")
    muster("zine", path, "-o", tmp_path / "out")
    assert 1 not in [text.count("Band") for text in page_texts(tmp_path / "out/screen.pdf")]


@pytest.mark.slow
def test_a_chapters_picture_makes_room_for_its_first_card(muster, army, tmp_path):
    muster("zine", army("units: [cat]\ncards: [{name: Ford, text: Wade.}]"), "-o", tmp_path / "out")
    [page] = (text for text in page_texts(tmp_path / "out/screen.pdf") if "Wade." in text)
    assert "cards" in page.lower()


def test_a_faction_of_secrets_alone_has_no_chapter(army):
    path = army("factions: [Bog]\nunits: [cat, {base: rat, faction: Bog, secret: true}]")
    assert "Bog" not in repr(army_book(load_zine(path).army, pocket=False))
