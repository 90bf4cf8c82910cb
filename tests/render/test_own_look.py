"""A publisher's own colors, fonts, marks and cards, in real output."""

import shutil

import pytest
from PIL import Image

from generator.colors import contrast
from generator.render.engine.recoloring import Recoloring
from generator.render.engine.theme import load_theme
from generator.resources import font_folder
from generator.schema.own_look import OwnLook, darkest_tint
from tests.pdfs import page_images, page_texts, text_of

PAGES = ("--layout", "pages", "--make", "cards")
PAPER, LOGO, SYMBOL, CREST = (224, 240, 255), (0, 255, 0), (0, 255, 255), (255, 0, 255)
BRANDED = """
print:
  layout: pages
  look:
    paper: "#e0f0ff"
    accent: "#a02800"
    title_font: Crimson Text
    text_font: fonts/Mine.ttf
    logo: logo.png
    set_symbol: symbol.png
factions: [{name: Moot, crest: crest.png}]
units: [{base: cat, faction: Moot}]
"""
FREE = """
units: [cat]
cards:
  - {name: Hold Fast, kind: order, text: "Within {ft 30}, <b>none</b> move.\\nAt all.", copies: 2}
  - {name: The Traitor, kind: event, text: The gate opens., secret: true}
"""


def count_of(color, image):
    colors = image.convert("RGB").getcolors(1 << 24)
    return sum(count for count, each in colors if each == color)


@pytest.fixture(scope="module")
def branded(muster, tmp_path_factory):
    folder = tmp_path_factory.mktemp("look")
    for name, color in (("logo", LOGO), ("symbol", SYMBOL), ("crest", CREST)):
        Image.new("RGB", (700, 700), color).save(folder / f"{name}.png")
    (folder / "fonts").mkdir()
    for own, style in (("Mine", "Regular"), ("Other", "Bold")):
        file = font_folder("crimson-text") / f"CrimsonText-{style}.ttf"
        shutil.copy(file, folder / "fonts" / f"{own}.ttf")
    (folder / "army.yaml").write_text(BRANDED)
    assert "warning" not in muster("build", folder / "army.yaml", "-o", folder / "out").stderr
    return folder


def test_a_look_goes_through_cards_and_sheets(branded):
    front, back = page_images(branded / "out/cards.pdf", 150)
    sheet = page_images(branded / "out/reference.pdf")[-1]
    for image, colors in (
        (front, (PAPER, SYMBOL, CREST, (160, 40, 0))),
        (back, (LOGO, CREST)),
        (sheet, (PAPER, LOGO, SYMBOL, CREST)),
    ):
        assert [color for color in colors if count_of(color, image) < 20] == []
    assert "Crimson Text" in text_of(branded / "out/reference.pdf")
    assert "Cinzel" not in text_of(branded / "out/reference.pdf")


@pytest.mark.slow
def test_a_look_goes_through_the_box_and_the_book(muster, branded):
    muster("export", branded / "army.yaml", "--to", "tuckbox", "-o", branded / "box")
    muster("zine", branded / "army.yaml", "-o", branded / "book")
    [box], book = page_images(branded / "box/tuckbox.pdf"), page_images(branded / "book/screen.pdf")
    assert min(count_of(color, box) for color in (LOGO, SYMBOL, CREST)) > 20
    assert count_of(LOGO, book[0]) > 20 and count_of(PAPER, book[1]) > 50_000


@pytest.mark.parametrize("theme", ["banner", "parchment", "dusk"])
@pytest.mark.parametrize("accent", ["#ffff00", "#000010", "#ff0000"])
def test_any_accent_can_be_read_on_paper_and_on_a_dark_frame(theme, accent):
    look = OwnLook(paper="#e4dcc8", accent=accent)
    colors = Recoloring(load_theme(theme).with_look(look))
    assert contrast(colors.palette("#c9a227").accent, darkest_tint(look.paper)) >= 4.5
    gold = {"banner": "#e2bf68", "parchment": "#dcb45c", "dusk": "#d9bf8a"}[theme]
    for faction in ("#ffffff", "#27508a", "#00ff00"):
        assert contrast(colors.color(gold), colors.palette(faction).dark) >= 4.5


def test_colors_that_cannot_be_read_are_mended_with_a_note(muster, army):
    notes = muster("check", army("base: cat\nprint:\n  look: {paper: navy, ink: silver}")).stderr
    assert "army.yaml:3: note: This paper is too dark" in notes
    assert "This ink is too pale" in notes


@pytest.mark.parametrize(
    ("font", "advice"),
    [("Cinzle", "Did you mean 'Cinzel'"), ("bad.ttf", "not a font"), ("../a.ttf", "outside")],
)
def test_a_font_that_cannot_be_used_is_an_error_at_its_line(errors, army, font, advice):
    army("not a font", "bad.ttf")
    [error] = errors(f"base: cat\nprint:\n  look: {{title_font: {font}}}")
    assert "army.yaml:3: error" in error and advice in error


def test_one_card_takes_its_own_color_and_type_line_and_a_zoom(build, tmp_path):
    picture = Image.new("RGB", (2000, 2000), CREST)
    picture.paste(LOGO, (0, 0, 1000, 1000))
    picture.save(tmp_path / "a.png")
    art = "{file: a.png, zoom: 200%, focus: top left}"
    own = f"{{base: cat, faction: Moot, color: green, type_line: Mousers, art: {art}}}"
    text = f"factions: [{{name: Moot, color: red}}]\nunits: [{own}, {{base: rat, faction: Moot}}]"
    pdf = build(text, *PAGES) / "cards.pdf"
    cat, cats_back, rat, rats_back = (image.convert("RGB") for image in page_images(pdf))
    assert "Mousers" in page_texts(pdf)[0] and "unit of" not in page_texts(pdf)[0]
    assert count_of(LOGO, cat) > 10_000 and count_of(CREST, cat) == 0
    (red, green, _), (rats_red, rats_green, _) = (i.getpixel((2, 338)) for i in (cat, rat))
    assert green > red and rats_red > rats_green
    assert cats_back.tobytes() == rats_back.tobytes()


def test_art_of_the_size_once_asked_for_is_not_enlarged_past_its_pixels(muster, army, tmp_path):
    Image.new("RGB", (900, 500)).save(tmp_path / "a.png")
    assert (
        "dpi"
        not in muster(
            "build", army("{base: cat, art: a.png}"), "-o", tmp_path / "out", *PAGES
        ).stderr
    )


def test_a_small_picture_and_a_long_type_line_fit_together(build, tmp_path):
    Image.new("RGB", (900, 300)).save(tmp_path / "a.png")
    pdf = build(f"{{base: cat, art: a.png, type_line: {'Very ' * 22}long}}", *PAGES) / "cards.pdf"
    front, _ = page_texts(pdf)
    assert "Very long" in front and "Claws" in front and "continued" not in front


def test_free_cards_are_in_the_deck_and_the_secret_ones_apart(muster, army, tmp_path):
    path = army(FREE)
    muster("build", path, "-o", tmp_path / "out", *PAGES, "--metric")
    _, _, first, back, second, _, secret, _ = page_texts(tmp_path / "out/cards.pdf")
    assert first == second and "Within 9 m, <b>none</b> move. At all." in first
    assert back == "Order" and "The gate opens." in secret
    muster("export", path, "--to", "png", "-o", tmp_path / "png")
    traitors = (tmp_path / "png").rglob("*traitor*")
    assert {file.parent.name for file in traitors} == {"gm"}


def test_a_free_card_cannot_take_the_name_of_a_unit(errors):
    [error] = errors("units: [cat]\ncards:\n  - {name: cat unit}")
    assert "army.yaml:3: error: 'cat unit' already has a card" in error


def test_mockups_are_on_a_clear_ground_and_show_no_secret(muster, army, tmp_path):
    def made(text, folder):
        flags = ("--to", "mockups", "--card", "2x2.5in", "--theme", "dusk", "-o", tmp_path / folder)
        said = muster("export", army(text), *flags).stderr
        return said, {file.name: file.read_bytes() for file in (tmp_path / folder).rglob("*.png")}

    said, files = made(FREE.replace("[cat]", "[cat, {base: ogre, secret: true}]"), "with")
    assert "Left out of the mock-ups, as secret: Ogre Unit and The Traitor" in said
    assert files == made(FREE.rpartition("  - {name: The")[0], "without")[1]
    assert sorted(files) == ["deck-and-box.png", "fan.png"]
    alpha = Image.open(tmp_path / "with/fan.png").getchannel("A")
    assert (alpha.getpixel((0, 0)), alpha.getpixel((alpha.width // 2, alpha.height // 2))) == (
        0,
        255,
    )


@pytest.mark.slow
def test_art_of_the_guides_size_keeps_all_that_it_calls_always_seen(muster, army, build, tmp_path):
    muster("export", army("base: cat"), "--to", "artguide", "-o", tmp_path / "guide")
    guide = Image.open(tmp_path / "guide/art-guide.png").convert("RGBA")
    clear = guide.getchannel("A").point(lambda alpha: 255 * (alpha == 0))
    clear.paste(0, (0, guide.height - 3, *guide.size))
    picture = Image.new("RGB", guide.size, CREST)
    picture.paste(LOGO, mask=clear)
    picture.save(tmp_path / "a.png")
    pdf = build("{base: drider, art: {file: a.png, focus: top}}", *PAGES) / "cards.pdf"
    assert count_of(LOGO, page_images(pdf, 300)[0]) > 0.9 * count_of(LOGO, picture) > 100_000


@pytest.mark.slow
def test_dusk_passes_the_checks_of_a_card_printer(muster, army, tmp_path):
    flags = ("--to", "dtc", "--card", "2x2.5in", "--theme", "dusk", "--no-credits-card")
    made = muster("export", army("base: commoner"), *flags, "-o", tmp_path / "out")
    assert "found no fault" in made.stdout


def test_wide_art_reaches_down_to_a_leaders_text(build, tmp_path):
    Image.new("RGB", (1500, 400), LOGO).save(tmp_path / "a.png")
    text = "leaders: [{name: Orla, level: 5, art: a.png}]"
    front = page_images(build(text, *PAGES) / "cards.pdf", 72)[0].convert("RGB")
    column = [front.getpixel((front.width * 3 // 4, y)) for y in range(front.height)]
    foot = max(y for y, color in enumerate(column) if color == LOGO)
    # Only the type line's bar lies between the picture and the paper.
    assert max(map(min, column[foot : foot + 20])) > 200
