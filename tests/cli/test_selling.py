"""Files for sale, through the command line."""

import sys

import pytest
from PIL import Image, ImageCms

from generator.press.inks import Inks
from generator.press.pdfx import convert
from generator.resources import EXAMPLES
from tests.pdfs import letters_by_page, page_images, page_sizes, page_texts, text_of
from tests.press import shop

BLEED = (0.125,) * 4
# Left, foot, right and top, of a right-hand page and then of a left-hand one.
OUTER_BLEEDS = [(0, 0.125, 0.125, 0.125), (0.125, 0.125, 0, 0.125)]
ISBN = "978-0-306-40615-7"
DECK = """
title: Night Watch
print: {card: poker, copyright: © 2026 Lantern Games}
factions: [{name: Watch, color: navy}]
units: [{base: guard, faction: Watch, copies: 2, art: night.jpg}]
"""
BOOK = "---\ntitle: Short Work\ntexture: no\nfiller: no\n%s---\n\nWords of [mine](https://example.org).\n"


@pytest.fixture
def run(muster, army, tmp_path):
    """Runs a command on a file of this text, and writes to `out`."""
    Image.new("RGB", (900, 900), "#000006").save(tmp_path / "night.jpg")

    def command(name, text, *flags, status=0):
        file = army(text, "zine.md" if name == "zine" else "army.yaml")
        return muster(name, file, "-o", tmp_path / "out", *flags, status=status)

    return command


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@shop.needs_tools
def test_a_deck_for_drivethru_has_each_back_before_its_front(run, out):
    result = run("export", DECK, "--to", "dtc", "--no-credits-card")
    [pdf] = out.glob("*.pdf")
    assert pdf.name == "deck.pdf"
    shop.assert_pdfx(pdf, 2003)
    assert shop.boxes(pdf) == [(2.5, 3.5, *BLEED)] * 4
    assert ["Spears" in text for text in page_texts(pdf)] == [False, True] * 2
    assert ["2/2" in text for text in page_texts(pdf)] == [False, False, False, True]
    assert 180 < max(map(shop.heaviest, shop.separations(pdf))) <= 240
    assert "no fault" in result.stdout


@pytest.mark.parametrize(
    ("command", "text", "flags", "fault"),
    [
        ("export", "base: cat\nname: Cat \U0010ff00", "--to dtc", "deck.pdf: warning: Page"),
        ("zine", BOOK % "" + "\U0010ff00", "--press lulu", "print.pdf: warning: Page 1"),
    ],
    ids=["deck", "book"],
)
def test_a_letter_that_no_font_has_ends_with_status_3(run, command, text, flags, fault):
    lines = run(command, text, *flags.split(), status=3).stderr.splitlines()
    assert any(fault in line and "U+10FF00" in line for line in lines)


def test_the_same_deck_gives_the_same_bytes_from_the_cache(run, out, monkeypatch, tmp_path):
    monkeypatch.setenv("MUSTER_CACHE_DIR", str(tmp_path / "cache"))
    run("export", DECK, "--to", "dtc")
    first, inked, picture = (out / "deck.pdf").read_bytes(), set(), Inks.picture
    monkeypatch.setattr(Inks, "picture", lambda inks, of: inked.add(of.size) or picture(inks, of))
    run("export", DECK, "--to", "dtc")
    assert (out / "deck.pdf").read_bytes() == first
    # A solid color is converted as a picture of one pixel.
    assert inked == {(1, 1)}


@shop.needs_tools
@pytest.mark.parametrize(("opacity", "faces"), [(1, 2), (0.5, 3)])
def test_copies_are_flattened_once_unless_their_letters_are_see_through(
    run, out, army, monkeypatch, opacity, faces
):
    theme = army(f".stamp .letter {{ opacity: {opacity} }}", "theme/custom.css").parent
    pages, flattened = [], convert.flattened
    monkeypatch.setattr(convert, "flattened", lambda *page: pages.append(1) or flattened(*page))
    run("export", DECK, "--to", "dtc", "--no-credits-card", "--theme", theme)
    assert len(pages) == faces
    shop.assert_pdfx(out / "deck.pdf", 2003)
    fronts = shop.words(out / "deck.pdf")[1::2]
    assert [letter in words for letter, words in zip("AB", fronts, strict=True)] == [True, True]


def test_a_shops_profile_stands_in_for_the_general_one(run, out, monkeypatch):
    from generator.press.inks import load_inks

    (profile := out.parent / "press.icc").write_bytes(load_inks(None).profile)
    monkeypatch.setitem(sys.modules, "pyvips", None)
    flags = ("--to", "dtc", "--card", "poker", "--theme", "ink", "--profile", profile)
    assert "PDF/X-1a" in run("export", "base: cat", *flags).stdout


@pytest.mark.parametrize(
    "content",
    [
        None,
        b"",
        b"not a profile",
        ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
    ],
    ids=["missing", "empty", "text", "rgb"],
)
def test_a_bad_profile_is_a_message(run, out, content):
    profile = out.parent / "press.icc"
    if content is not None:
        profile.write_bytes(content)
    result = run("export", DECK, "--to", "dtc", "--profile", profile, status=1)
    assert f"{profile}: error" in result.stderr


@pytest.mark.parametrize(
    ("command", "flags", "cause"),
    [
        ("export", "--to png --profile a.icc", "only for --to dtc"),
        ("export", "--to dtc --thickness 1mm", "only for --to tuckbox"),
        ("export", "--to tuckbox --thickness 0.3in", "Check its unit"),
        ("zine", "--spine 5mm", "only for --press"),
        ("zine", "--press lulu --profile a.icc", "only for --press drivethru"),
        ("zine", "--press lulu --spine 5", "and its unit"),
        ("zine", "--press lulu --spine -1mm", "not a length"),
    ],
)
def test_a_flag_that_makes_no_sense_is_bad_usage(run, command, flags, cause):
    assert cause in run(command, "", *flags.split(), status=2).stderr


@pytest.mark.slow
@shop.needs_tools
def test_drivethru_pads_past_pages_and_gets_a_cover_in_one_piece(run, out):
    result = run("zine", BOOK % "size: a5\npages: 8\n", "--press", "drivethru")
    assert "18 pages: 2 of your book, 15 for notes and 1 blank" in result.stderr
    assert "18 pages or more, in multiples of 6" in result.stderr
    assert "is an estimate" in result.stderr and "warning" not in result.stderr
    assert len(page_sizes(out / "screen.pdf")) == 8 + 2
    assert len(page_sizes(out / "booklet.pdf")) == 6 and "Booklet: 3 sheets" in result.stdout
    assert shop.boxes(out / "print.pdf") == [(5.827, 8.268, *bleed) for bleed in OUTER_BLEEDS] * 9
    assert shop.boxes(out / "cover.pdf") == [(11.754, 8.268, *BLEED)]
    assert "Words of mine." in page_texts(out / "print.pdf")[0]
    assert shop.heaviest(shop.separations(out / "print.pdf", 9)[-1]) == 0
    for name in ("print.pdf", "cover.pdf"):
        shop.assert_pdfx(out / name, 2001)


@shop.needs_tools
def test_drivethru_gets_bare_gutters_and_room_for_its_barcode(run, out):
    Image.new("RGB", (1725, 2625), "#234").save(out.parent / "plate.png")
    plates = '\n![](plate.png "full bleed")\n' * 2
    result = run("zine", BOOK % f"isbn: {ISBN}\ncode: LG-1\n" + plates, "--press", "drivethru")
    assert result.stderr.count("prints its own barcode") == 1 and "warning" not in result.stderr
    assert page_sizes(out / "print.pdf") == [(5.625 * 72, 8.75 * 72)] * 18
    pages = shop.separations(out / "print.pdf", 48)
    shop.assert_gutters_are_bare(pages, 48)
    left, right = (page.convert("L").point(lambda level: level < 200) for page in pages[1:3])
    assert (left.getbbox(), right.getbbox()) == ((0, 0, 264, 420), (6, 0, 270, 420))
    assert ISBN in text_of(out / "cover.pdf") and "LG-1" in text_of(out / "cover.pdf")
    # In the box, only a label or a barcode's ground would be pale.
    [cover], back = page_images(out / "cover.pdf"), page_images(out / "screen.pdf")[-1]
    assert cover.crop((225, 513, 405, 621)).convert("L").getextrema()[1] < 230
    assert back.crop((216, 504, 396, 612)).convert("L").getextrema() == (0, 255)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("front_matter", "chapters", "usual", "note"),
    [
        ("", 16, 20, "18 pages: 17 of your book and 1 blank"),
        ("", 17, 20, "24 pages: 18 of your book, 5 for notes and 1 blank"),
        ("pages: 20\n", 1, 20, "24 pages: 2 of your book, 21 for notes and 1 blank"),
        ("size: letter\n", 1, 4, "20 pages: 2 of your book, 17 for notes and 1 blank"),
    ],
)
def test_only_print_pdf_has_drivethrus_length(run, out, front_matter, chapters, usual, note):
    text = BOOK % f"theme: ink\n{front_matter}" + "\n# More\n\nWords.\n" * (chapters - 1)
    assert note in run("zine", text, "--press", "drivethru").stderr
    assert len(page_sizes(out / "print.pdf")) == int(note.split()[0])
    assert len(page_sizes(out / "booklet.pdf")) == (usual + 4) / 2
    assert len(page_sizes(out / "screen.pdf")) == 2 + (usual if "pages" in text else chapters + 1)


@pytest.mark.slow
def test_drivethru_without_a_spine_is_remarked_on(run):
    result = run("zine", BOOK % "theme: ink\n", "--press", "drivethru", "--spine", "0")
    assert "glues every book" in result.stderr


@pytest.mark.parametrize(
    ("front_matter", "flags", "pages", "spine"),
    [
        ("", "--press lulu", 4, 0),
        pytest.param("pages: 32\n", "--press lulu", 32, 32 / 444 + 0.06, marks=pytest.mark.slow),
        pytest.param("pages: 32\n", "--press lulu --spine 0", 32, 0, marks=pytest.mark.slow),
        ("", "--press mixam --spine 12.7mm", 4, 0.5),
    ],
)
def test_a_cover_is_back_spine_and_front(run, out, front_matter, flags, pages, spine):
    run("zine", BOOK % f"blurb: Zz\n{front_matter}", *flags.split())
    assert shop.boxes(out / "print.pdf") == [(5.5, 8.5, *BLEED)] * pages
    assert shop.boxes(out / "cover.pdf") == [(round(11 + spine, 3), 8.5, *BLEED)]
    assert b"GTS_PDFX" not in (out / "cover.pdf").read_bytes()
    [letters], [(width, _)] = letters_by_page(out / "cover.pdf"), page_sizes(out / "cover.pdf")
    assert all(letter.right < width / 2 for letter in letters if letter.text == "z")
    on_spine = [n for n in letters if max(abs(n.left - width / 2), abs(n.right - width / 2)) < 13.5]
    assert "".join(letter.text for letter in on_spine) == ("ShortWork" if spine == 0.5 else "")


@pytest.mark.slow
def test_mixam_keeps_its_covers_in_the_one_file(run, out):
    run("zine", BOOK % "", "--press", "mixam")
    assert not (out / "cover.pdf").exists()
    assert shop.boxes(out / "print.pdf") == [(5.5, 8.5, *BLEED)] * 4
    assert "mini" in run("zine", BOOK % "size: mini\n", "--press", "mixam", status=1).stderr


def test_a_box_is_as_deep_as_its_deck(run, out):
    army = "title: Night <b> Watch\nunits: [{base: guard, copies: 26}]"
    flags = ("--card", "poker", "--thickness", "0.5mm", "--no-credits-card")
    result = run("export", army, "--to", "tuckbox", *flags)
    assert "26 cards" in result.stdout and "65.5 x 90.9 x 15 mm" in result.stdout
    assert page_sizes(out / "tuckbox.pdf") == [(612, 792)]
    assert text_of(out / "tuckbox.pdf").count("<b>") == 5
    [page] = page_images(out / "tuckbox.pdf", 254)
    left, _, right, _ = page.convert("L").point(lambda level: level < 200).getbbox()
    # Two faces, two sides and the tab, and a little bleed.
    assert (right - left) / 10 == pytest.approx(2 * 65.5 + 2 * 15 + 10 + 2.5, abs=0.5)


@pytest.mark.slow
def test_a_box_says_what_it_cannot_show_well(run, out):
    army = "print: {back: night.jpg}\nunits: [cat, rat, bat, owl, frog, goat, wolf, boar]"
    assert "night.jpg prints at 189 dpi" in run("export", army, "--to", "tuckbox").stderr
    assert "and 2 more" in text_of(out / "tuckbox.pdf")


@pytest.mark.slow
def test_a_box_too_large_for_the_paper_keeps_its_size(run, out):
    result = run("export", "base: cat", "--to", "tuckbox", "--card", "6x9in")
    assert "does not fit on Letter" in result.stderr
    assert page_sizes(out / "tuckbox.pdf")[0][0] > 13 * 72


def test_the_credits_take_the_publishers_lines_and_name_only_what_is_used(run, army, out):
    army("base: cat\nprint: {copyright: © Army, credits: {Playtesters: [Ann, Bo]}}", "a.yaml")
    own = "armies: a.yaml\ncopyright: © Book\ncredits: [Editing: Cy <i>, Thanks to all]\n"
    run("zine", BOOK % own)
    text = text_of(out / "print.pdf")
    assert all(line in text for line in ("© Book", "Cy <i>", "Thanks to all", "Ann and Bo"))
    assert "DMDave" in text and "Thorin" not in text and "© Army" not in text
    run("export", (out.parent / "a.yaml").read_text("utf-8"), "--to", "homebrewery")
    assert "© Army" in next(out.glob("*.md")).read_text("utf-8")


def test_a_credit_with_no_text_is_an_error(errors):
    assert "'Editing' has no text" in errors("base: cat\nprint: {credits: {Editing: }}")[0]


def test_a_leaders_unknown_licence_is_a_warning(run):
    army = "creatures: [{name: Mudling, ac: 9, hp: 9, source: imported}]\n"
    army += "leaders: [{name: A, base: Mudling}]"
    result = run("export", army, "--to", "homebrewery", "--credits-card")
    assert "A: The licence of the imported Mudling" in result.stderr


@pytest.mark.slow
@shop.needs_tools
@pytest.mark.parametrize("theme", ["banner", "parchment", "ink"])
def test_the_examples_pass_for_each_shop(muster, tmp_path, theme):
    flags = ("--theme", theme, "-o")
    deck = ("--to", "dtc", "--card", "poker", "--credits-card", "--rules-card")
    results = [muster("export", EXAMPLES / "siege", *deck, *flags, tmp_path / "dtc")]
    for press in ("drivethru", "lulu", "mixam"):
        results += [
            muster("zine", EXAMPLES / "zine/zine.md", "--press", press, *flags, tmp_path / press)
        ]
        step = 6 if press == "drivethru" else 4
        assert len(shop.boxes(tmp_path / press / "print.pdf")) % step == 0
    assert [result.stderr for result in results if "warning" in result.stderr] == []
    assert sum(result.stdout.count("found no fault") for result in results) == 6
    files = [pdf for name in ("deck", "print", "cover") for pdf in tmp_path.glob(f"*/{name}.pdf")]
    assert len(files) == 6
    for pdf in files:
        shop.assert_fonts_embedded(pdf)
        is_glued = pdf == tmp_path / "drivethru/print.pdf"
        assert {box[2:] for box in shop.boxes(pdf)} == set(OUTER_BLEEDS if is_glued else [BLEED])
        if pdf.parent.name in ("dtc", "drivethru"):
            shop.assert_pdfx(pdf, 2003 if pdf.parent.name == "dtc" else 2001)
            plates = shop.separations(pdf)
            if is_glued:
                shop.assert_gutters_are_bare(plates, 100)
            ink = max(map(shop.heaviest, plates))
            assert 99 < ink <= (100 if theme == "ink" else 240)
    for press, rgb in zip(
        *(shop.words(tmp_path / n / "print.pdf")[:9] for n in ("drivethru", "lulu")), strict=True
    ):
        assert sorted("".join(press)) == sorted("".join(rgb))
