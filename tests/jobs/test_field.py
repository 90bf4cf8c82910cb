"""The run sheet, maps, standees and token images, through the real command."""

import re

import pypdfium2
import pytest
from PIL import Image, ImageColor

from generator.art.maps.tints import TINTS
from generator.resources import EXAMPLES
from tests.pdfs import page_images, page_texts, squeezed

ARMY = """
system: column
factions: [Watch, Horde]
battle:
  players: [Watch]
  events: {2: A flood.}
  structures: [{name: Oak Gate, faction: Watch, ac: 17, hp: 90, hp_now: 41, damage_threshold: 12}]
  siege: [{name: Sling, faction: Horde, ac: 13, hp: 55, save: dex, dc: 14, damage: 4d10,
           area: "{ft 10} radius", copies: 2}]
  map: %s
units:
  - {name: Guards, base: guard, faction: Watch, copies: 2, hp_now: [44, 19]}
  - {name: Orcs, base: orc, faction: Horde, copies: 2, arrives: [1, 3]}
  - {name: Old Troll, base: troll, faction: Horde, solo: true}
leaders: [{name: Chief, base: gladiator, faction: Horde}]
"""
DRAWN = """{size: 40 x 20, deploy: {Orcs B: east, Sling B: [30, 5]}, features: [
      {kind: water, name: Mere, at: [10, 10], size: [8, 12], text: Half move.}]}"""


@pytest.fixture(scope="module")
def kit(muster, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    (folder / "army.yaml").write_text(ARMY % DRAWN)
    muster("build", folder, "-o", folder / "out", "--make", "battle")
    return folder / "out/battle.pdf"


@pytest.mark.parametrize(
    "words",
    [
        "Run sheet", "Hopeless", "44–34", "11–1 DC 20", "Greataxe +5 1d12+3", "B from round 3",
        "Damage threshold 12", "41", "DC 14 Dex 4d10", "Multiattack: Bite, Claw ×2", "84–1",
        "A flood.", "Arriving: Orcs B at the east edge", "A turn:", "Mere. Half move.",
        "+7 +5 +6 +0 +1 +2", "Spear ×3; to throw, see card", "Healing",
    ],
)  # fmt: skip
def test_the_first_page_has_all_that_a_round_needs(kit, words):
    assert squeezed(words).lower() in squeezed(page_texts(kit)[0]).lower()


def test_no_check_is_due_for_what_was_already_lost(kit):
    sheet = squeezed(page_texts(kit)[0])
    assert (sheet.count("22–12"), sheet.count("22–12DC15")) == (2, 1)


def test_a_siege_weapon_has_a_template_and_a_place_for_each_copy(kit):
    text = squeezed(" ".join(page_texts(kit)))
    assert squeezed('Sling 2" radius') in text
    assert squeezed('Sling B: at 30" across, 5" down') in text


def test_the_map_is_to_scale(kit):
    [number] = [n for n, text in enumerate(page_texts(kit)) if "north is up" in text]
    page = pypdfium2.PdfDocument(kit)[number].render(scale=2).to_pil().convert("RGB")

    def box_of(color):
        bands = (
            band.point(lambda v, c=c: 255 * (v == c))
            for band, c in zip(page.split(), color, strict=True)
        )
        return Image.merge("RGB", list(bands)).convert("L").point(lambda v: v == 255).getbbox()

    # The light bars of the border run round the table's edge.
    left, top, right, bottom = box_of(ImageColor.getrgb(TINTS["color"].road))
    inch = (right - left) / 40
    assert (bottom - top) / inch == pytest.approx(20, abs=0.1)
    water = zip(box_of(ImageColor.getrgb(TINTS["color"].water[0])), (left, top) * 2, strict=True)
    assert [(edge - start) / inch for edge, start in water] == pytest.approx(
        [6, 4, 14, 16], abs=0.5
    )


def test_a_standee_has_its_letter_on_both_faces(kit):
    text = " ".join(page_texts(kit))
    standees = text[text.index("fold along the top") : text.rindex("Morale due")].split()
    assert [standees.count(word) for word in ("A", "B", "Guards", "Troll")] == [6, 6, 4, 2]


@pytest.mark.slow
def test_the_players_get_the_open_picture_alone(build, tmp_path):
    colors = {"open.png": (0, 200, 0), "gm.png": (200, 0, 200)}
    for name, color in colors.items():
        Image.new("RGB", (60, 40), color).save(tmp_path / name)
    source = "system: column\nbattle: {map: {file: open.png, gm_file: gm.png}}\nunits: [guard]"
    out = build(source, "--make", "battle,handouts")
    for pdf, name in (("handouts.pdf", "open.png"), ("battle.pdf", "gm.png")):
        seen = {page.getpixel((30, 25))[:3] for page in page_images(out / pdf, dpi=8)}
        assert seen & set(colors.values()) == {colors[name]}


def test_token_images_are_transparent_and_at_their_footprint(muster, army, tmp_path):
    source = """
        units:
          - {name: Guards, base: guard, copies: 2}
          - {name: Guards/A, base: orc, solo: true}
          - {name: Riders, base: guard, mount: warhorse, system: column}
    """
    muster("export", army(source), "--to", "tokens", "-o", tmp_path / "out")
    images = {path.name: Image.open(path) for path in (tmp_path / "out").glob("*.png")}
    assert {name: image.size for name, image in images.items()} == {
        "guards-a-3x3.png": (840, 840),
        "guards-b-3x3.png": (840, 840),
        "guards-a_2-1x1.png": (280, 280),
        "riders-2x4.png": (560, 1120),
        "riders-column-2x1.png": (560, 280),
    }
    for image in images.values():
        assert (image.getpixel((1, 1))[3], image.getpixel((140, 140))[3]) == (0, 255)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("example", ["siege", "siege/sequel", "mine"])
def test_an_examples_run_sheet_is_one_page(muster, tmp_path, example, paper):
    muster("build", EXAMPLES / example, "-o", tmp_path, "--make", "battle", "--paper", paper)
    first, second, *rest = page_texts(tmp_path / "battle.pdf")
    assert "A round:" in first
    assert re.search(r"Even for the players \d+% to (win|hold out)", second)
    [field] = [page for page in rest if re.search(r": (round \d, )?(secret, )?at (\d|the)", page)]
    assert "north is up" in field


@pytest.mark.slow
def test_a_larger_battle_takes_a_page_a_side(build):
    source = """
        system: column
        battle: {}
        factions: [Watch, Horde]
        units: [{base: guard, faction: Watch, copies: 18}, {base: orc, faction: Horde, copies: 18}]
    """
    pages = page_texts(build(source, "--make", "battle") / "battle.pdf")
    counts = [(page.count("44–34"), page.count("60–46")) for page in pages[:3]]
    assert counts == [(18, 0), (0, 18), (0, 0)]


@pytest.mark.slow
def test_cards_explain_what_their_figures_do_not(build):
    source = """
        system: column
        leaders: [{name: Hero, level: 5, saves: {dex: 6}}, {name: Chief, base: gladiator}]
        units: [{base: hobgoblin, rank: veteran}]
    """
    cards = squeezed(" ".join(page_texts(build(source, "--make", "cards") / "cards.pdf")))
    once = ("Character sheet.", "Saves Dex +6.", "Str +7, Dex +5, Con +6")
    assert [cards.count(squeezed(words)) for words in once] == [1, 1, 1]
    assert squeezed("so it counts for each hit") in cards


@pytest.mark.slow
@pytest.mark.parametrize("rounds", [1, 5, 12])
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_run_sheets_headings_end_within_the_margin(build, language, paper, rounds):
    text = f"""
        factions: [Watch, Horde]
        units: [{{base: guard, faction: Watch}}, {{base: orc, faction: Horde}}]
        battle: {{players: [Watch], rounds: {rounds}}}
    """
    out = build(text, "--make", "battle", "--language", language, "--paper", paper)
    page = pypdfium2.PdfDocument(out / "battle.pdf")[0]
    text = page.get_textpage()
    inked = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
    assert max(text.get_charbox(n)[2] for n in inked) < page.get_width() - 35.5
