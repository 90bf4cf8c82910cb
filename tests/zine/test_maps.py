"""Maps, cards and leaders' art in a book."""

import pytest
from PIL import Image

from tests.pdfs import page_images, text_of

ARMY = """
factions: [Moot]
leaders: [{name: Chief, level: 1, faction: Moot, art: chief.png}]
units: [{base: cat, faction: Moot}]
battle:
  map:
    size: 24x24in
    features:
      - {kind: woods, name: Elm Wood, at: [6, 6], size: 6, text: Half move.}
      - {kind: rough, name: Pit Trap, at: [18, 18], size: 3, secret: true}
"""


def published(muster, army, tmp_path, body, *flags):
    Image.new("RGB", (1800, 1200), "lime").save(tmp_path / "chief.png")
    army(ARMY)
    zine = army(f"---\narmies: [army.yaml]\n---\n{body}", "zine.md")
    return muster("zine", zine, "-o", tmp_path / "out", *flags).stderr, tmp_path / "out/screen.pdf"


def test_a_map_is_the_players_unless_secrets_are_asked_for(muster, army, tmp_path):
    said, pdf = published(muster, army, tmp_path, "::map")
    assert "Elm Wood. Half move." in text_of(pdf) and "Pit Trap" not in text_of(pdf)
    assert "The map's secrets are left out: add --secrets" in said
    assert "Pit Trap" in text_of(published(muster, army, tmp_path, "::map", "--secrets")[1])


def test_a_map_needs_a_battle_that_has_one(muster, army):
    army("base: cat")
    zine = army("---\narmies: [army.yaml]\n---\n::map", "zine.md")
    assert "zine.md:4: error: No army here has a map" in muster("zine", zine, status=1).stderr


@pytest.mark.slow
def test_a_faction_opens_with_its_leaders_art_and_dusk_suits_a_shop(muster, army, tmp_path):
    flags = ("--theme", "dusk", "--press", "mixam")
    said, pdf = published(muster, army, tmp_path, "::faction Moot", *flags)
    red, green, blue = page_images(pdf)[1].convert("RGB").getpixel((100, 60))
    assert green > 250 and red + blue < 10
    assert "dpi" not in said


def test_a_card_in_a_book_has_no_ground_behind_its_seal(muster, army, tmp_path):
    [page] = page_images(published(muster, army, tmp_path, "::card Chief")[1])[1:2]
    seal = page.convert("RGB").crop((262, 62, 298, 98))
    assert sum(count for count, color in seal.getcolors(1 << 16) if min(color) > 250) < 40


def test_a_secret_units_stat_block_does_not_put_it_on_the_map(muster, army, tmp_path):
    army("""
        units: [{base: guard}, {name: Lurkers, base: ghoul, secret: true}]
        battle: {map: {size: 36x24, deploy: {Guard Unit: south, Lurkers: north}}}
    """)
    zine = army("---\narmies: [army.yaml]\n---\n::map\n\n::unit Lurkers", "zine.md")
    muster("zine", zine, "-o", tmp_path / "out")
    printed = " ".join(text_of(tmp_path / "out/screen.pdf").split())
    assert "south edge" in printed and "north edge" not in printed
