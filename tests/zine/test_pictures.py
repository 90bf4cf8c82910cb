"""The covers, and the pictures that Muster draws by itself."""

from itertools import pairwise

import pikepdf
import pytest
from PIL import Image

from generator.render.engine.pictures import is_pale, picture_of
from generator.schema.problems import MusterError
from generator.schema.sizes import Size
from generator.zine.barcode import bars
from generator.zine.load import load_zine
from tests.pdfs import page_images, page_texts
from tests.zine.setting import Setting, composed

TROOPS = ("guard", "wolf", "orc", "scout", "zombie", "mage", "knight")
CHAPTERS = "".join(f"# Part {n}\n\nText.\n\n::page\n\nMore.\n\n" for n in range(6))


def look(picture):
    return picture.arms.cast, picture.lone


def red_share(page):
    colors = page.convert("RGB").getcolors(page.width * page.height)
    red = sum(count for count, (r, g, b) in colors if r > 240 and g < 15 and b < 15)
    return red / (page.width * page.height)


@pytest.mark.parametrize("count", [1, 2, 3, 7])
@pytest.mark.parametrize("more", ["", "::unit Guard Unit\n\n"], ids=["prose", "stat blocks"])
def test_facing_pages_never_have_the_same_picture(write_zine, count, more):
    units = f"units: [{', '.join(TROOPS[:count])}]"
    *_, sections = composed(write_zine(CHAPTERS.replace("More.\n\n", f"a\n\n{more}"), units=units))
    assert len(sections) == 12
    for section in sections:
        in_turn = [*map(look, section.scenes), look(section.scenes[0])]
        assert all(left != right for left, right in pairwise(in_turn))
    for one, other in pairwise(sections):
        for drawn, beside in ((one, other), (other, one)):
            shown = [*beside.scenes, *(block.art for block in beside.blocks if block.art)]
            assert set(map(look, drawn.scenes)).isdisjoint(map(look, shown))


def test_filler_can_be_turned_off_and_a_scene_asked_for(write_zine):
    def inked(body, settings):
        [page] = page_images(Setting(write_zine(body, settings)).document, 20)
        return 1 - page.convert("L").histogram()[255] / (page.width * page.height)

    assert inked("Text.", "filler: false") < 0.01
    assert inked("Text.", "") > 0.2
    assert inked("Text.\n\n::scene guard unit", "filler: false") > 0.1


def test_the_cover_shows_the_first_faction_behind_its_leader(write_zine):
    units = """
        factions: [Watch, Wild]
        leaders: [{name: Ada, level: 3, faction: Watch, figure: elf}]
        units: [{base: wolf, faction: Wild}, {base: orc, faction: Watch}]
    """
    _, book, _ = composed(write_zine("Text.", units=units))
    assert [figure.body for figure in book.cover.art.arms.cast] == ["elf", "orc"]
    assert {figure.body for figure in book.cover.back.arms.cast} == {"wolf"}


def test_a_solo_is_drawn_once(write_zine):
    _, book, _ = composed(
        write_zine("a", units="factions: [A]\nunits: [{base: ogre, solo: true, faction: A}]")
    )
    assert len(book.cover.art.arms.cast) == 1


def test_the_figure_of_a_split_stat_block_covers_no_text(write_zine):
    units = (
        "factions: [{name: A, color: red}]\nunits: [{base: frog, faction: A, traits: {Saga: %s}}]"
    )
    path = write_zine("::unit Frog Unit", "size: mini\nfiller: no", units=units % ("on " * 500))

    def is_green(page):
        colors = page.convert("RGB").getcolors(page.width * page.height)
        return any(green > red + 30 for _, (red, green, _) in colors)

    first, *rest = map(is_green, page_images(Setting(path).document))
    assert first and rest and not any(rest)


def test_an_isbn_is_checked_and_drawn_as_ean_13(write_zine):
    modules = ["0"] * 95
    for start, width in bars("978-0-306-40615-7"):
        modules[start : start + width] = "1" * width
    # Worked by hand from the standard's tables. A first digit of 9 gives the parities LGGLGL.
    left = "0111011 0001001 0100111 0111101 0100111 0101111"
    right = "1011100 1110010 1010000 1100110 1001110 1000100"
    assert "".join(modules) == f"101 {left} 01010 {right} 101".replace(" ", "")
    with pytest.raises(MusterError, match="check digit"):
        load_zine(write_zine("Text.", "isbn: 978-0-306-40615-8"))


@pytest.mark.slow
def test_a_publishers_own_covers(publish, tmp_path):
    Image.new("RGB", (60, 90), "red").save(tmp_path / "red.png")
    own = "title: Fens\ncover: red.png\nback_cover: red.png\nlogo: red.png\nlettering: false"
    publish("Text.", f"{own}\nisbn: 9780306406157\ncode: FEN-1")
    cover, _, credits, back = page_texts(tmp_path / "screen.pdf")
    assert cover == "" and back == "FEN-1 ISBN 9780306406157" and "9780306406157" in credits
    cover, _, credits, back = map(red_share, page_images(tmp_path / "screen.pdf", 30))
    assert cover > 0.97 and back > 0.9 and credits > 0.005
    with pikepdf.open(tmp_path / "print.pdf") as pdf:
        assert "/Duplex" not in pdf.Root.ViewerPreferences


def draw_logo(path, ink, ground="none"):
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">'
        f'<path d="M0 0H30V10H0Z" fill="{ground}"/><path d="M9 3H21V7H9Z" fill="{ink}"/></svg>'
    )
    return path


@pytest.mark.parametrize(
    ("ink", "ground", "pale"),
    [("black", "none", False), ("white", "none", True), ("black", "white", False)],
)
def test_only_a_see_through_light_logo_is_pale(tmp_path, ink, ground, pale):
    logo = draw_logo(tmp_path / "logo.svg", ink, ground)
    assert is_pale(picture_of(logo, Size(144, 144))) is pale


@pytest.mark.slow
@pytest.mark.parametrize(("rim", "has_ground"), [("#ffffff", True), ("#d0451b", False)])
def test_a_round_logos_ground_hugs_it_and_a_rim_needs_none(publish, tmp_path, rim, has_ground):
    (tmp_path / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">'
        f'<circle cx="10" cy="10" r="10" fill="{rim}"/><circle cx="10" cy="10" r="7" fill="#fff"/>'
        "</svg>"
    )
    publish("Text.", "logo: logo.svg\ntheme: dusk")
    page = page_images(tmp_path / "screen.pdf", 144)[-2].convert("RGB")
    top = ((x, y) for x in range(page.width) for y in range(page.height // 3))
    ground = [complex(*spot) for spot in top if page.getpixel(spot) == (0x1C, 0x1A, 0x1A)]
    assert (len(ground) > 200) is has_ground
    if has_ground:
        middle = sum(ground) / len(ground)
        reach = [abs(spot - middle) for spot in ground]
        assert max(reach) - min(reach) < 10


@pytest.mark.slow
def test_a_dark_logo_stands_on_white_on_both_covers(publish, tmp_path):
    draw_logo(tmp_path / "logo.svg", "#000080")
    publish("Text.", "logo: logo.svg\nauthor: Ann\npublisher: Gull Press")
    assert "Gull" not in page_texts(tmp_path / "screen.pdf")[0]
    front, *_, back = page_images(tmp_path / "screen.pdf", 72)
    for cover in (front.convert("RGB"), back.convert("RGB")):
        foot = ((x, y) for x in range(cover.width) for y in range(500, cover.height))
        x, y = next(spot for spot in foot if cover.getpixel(spot) == (0, 0, 128))
        assert {cover.getpixel((x, y + down)) for down in (-10, -5, 18, 23)} == {(255, 255, 255)}


@pytest.mark.slow
def test_the_publisher_is_on_the_cover_the_contents_and_the_credits(publish, tmp_path):
    publish("::contents", "title: Fens\npublisher: Gull Press\ncopyright: © Ann")
    cover, contents, credits, _ = page_texts(tmp_path / "screen.pdf")
    assert "Gull Press" in cover and "Gull Press © Ann" in contents
    assert "© ann published by gull press" in credits.lower()


@pytest.mark.parametrize(
    ("body", "artists"),
    [
        ("::roster\n\nThe Pikes march.", []),
        ("::roster\n\n::unit Pikes", ["Ann"]),
        ("::faction Watch", ["Bo"]),
    ],
)
def test_only_a_picture_that_may_print_is_credited(write_zine, tmp_path, body, artists):
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    army = """
factions: [Watch]
leaders: [{name: Ulf, level: 3, faction: Watch, art: {file: a.png, artist: Bo}}]
units: [{name: Pikes, base: guard, art: {file: a.png, artist: Ann}}]
cards: [{name: Rain, text: Wet., art: {file: a.png, artist: Cy}}]
"""
    _, book, _ = composed(write_zine(body, units=army))
    assert [text for heading, text in book.credits if heading == "Art"] == artists


def test_a_covers_quotes_curl_and_its_words_stay_plain(write_zine):
    _, book, _ = composed(write_zine("Text.", 'author: O\'Dell\nblurb: A "no" & *a* <b>'))
    assert (book.cover.author, book.cover.blurb) == ("O\u2019Dell", "A “no” & *a* <b>")


def test_a_unit_carries_its_factions_emblem_unless_it_has_its_own(write_zine):
    army = """
factions: [{name: Guild, emblem: anchor}]
units:
- {name: Plain, base: guard, faction: Guild}
- {name: Marked, base: guard, faction: Guild, emblem: skull}
"""
    _, _, [section] = composed(write_zine("::unit Plain\n\n::unit Marked", units=army))
    assert [block.art.arms.emblem for block in section.blocks] == ["anchor", "skull"]


@pytest.mark.parametrize(("words", "style"), [(1, None), (20, "capital small"), (60, "capital")])
def test_a_drop_cap_suits_the_length_of_its_paragraph(write_zine, words, style):
    _, _, [section] = composed(write_zine("# One\n\n" + "Word " * words))
    html = section.blocks[1].variables["html"]
    assert f'<span class="{style}">' in html if style else "capital" not in html
