"""Backs, small print, and what a build makes."""

import pytest
from PIL import Image

from tests.pdfs import page_images, page_texts

PAGES = ("--layout", "pages", "--make", "cards")
SAGA = "and on " * 170
TWO_SIDES = f"""
title: War
factions: [Moot, Horde]
units:
  - {{base: cat, faction: Moot, copies: 2, traits: {{Saga: {SAGA}}}}}
  - {{base: rat, faction: Horde}}
  - bat
"""


@pytest.mark.parametrize(
    ("backs", "titles"),
    [("faction", ["Moot"] * 4 + ["Horde", "War", "War"]), ("shared", ["War"] * 7)],
)
def test_alike_backs_hold_no_text(build, backs, titles):
    pdf = build(TWO_SIDES, *PAGES, "--backs", backs, "--credits-card") / "cards.pdf"
    texts, images = page_texts(pdf), page_images(pdf, 20)
    assert texts[1::2] == titles
    assert len({image.tobytes() for image in images[1::2]}) == len(set(titles))
    assert "Cat Unit continued" in texts[2]
    assert " ".join(texts[:4]).split().count("on") >= 170
    assert "System Reference Document" in texts[-2]


def test_crests_and_backs_are_the_users_pictures(muster, army, tmp_path):
    for color in ("lime", "blue", "magenta"):
        Image.new("RGB", (300, 500), color).save(tmp_path / f"{color}.png")
    path = army("""
        print: {back: blue.png}
        factions: [{name: Moot, crest: magenta.png, back: lime.png}]
        units: [{base: cat, faction: Moot}, rat]
    """)
    result = muster("build", path, "-o", tmp_path, *PAGES)
    assert "lime.png prints at 100 dpi" in result.stderr
    cat, cats_back, rat, rats_back = (i.convert("RGB") for i in page_images(tmp_path / "cards.pdf"))
    assert (cats_back.getpixel((99, 99)), rats_back.getpixel((99, 99))) == (
        (0, 255, 0),
        (0, 0, 255),
    )
    assert cat.getpixel((99, 302)) == (255, 0, 255) != rat.getpixel((99, 302))


def test_a_missing_crest_is_an_error_at_its_line(errors):
    [error] = errors("units: [cat]\nfactions:\n  - {name: Moot, crest: gone.png}")
    assert "army.yaml:3: error: There is no file 'gone.png'" in error


def test_a_portrait_needs_its_backs(muster, army, errors):
    flags = ("--style", "portrait", "--backs", "shared")
    assert "cannot be 'shared'" in muster("build", army("base: cat"), *flags, status=2).stderr
    [error] = errors("base: cat\nprint:\n  style: portrait\n  backs: faction")
    assert "army.yaml:4: error: The portrait style" in error


def test_a_deck_for_sale_has_numbers_and_small_print(build, tmp_path):
    Image.new("RGB", (900, 900)).save(tmp_path / "cat.png")
    text = """
        title: War
        print: {copyright: © 2026 Moot Games}
        units: [rat, {base: cat, copies: 2, art: {file: cat.png, artist: A. Painter}}]
    """
    [front, _] = page_texts(build(text, *PAGES, "--only", "Cat Unit A") / "cards.pdf")
    assert all(words in front for words in ("Art: A. Painter", "War · © 2026 Moot Games", "2/3"))


def test_further_cards_carry_the_number_and_the_copyright(build):
    text = f"print: {{copyright: Moot Games}}\nbase: guard\ntraits: {{Saga: {'word ' * 900}}}"
    faces = page_texts(build(text, *PAGES, "--backs", "shared") / "cards.pdf")[::2]
    assert len(faces) > 2
    assert all("Moot Games" in face and "1/1" in face for face in faces)


def test_make_builds_only_what_it_names_and_counts_the_sheets(muster, army, tmp_path):
    path, out = army("base: cat\ncopies: 5"), tmp_path / "out"
    made = muster("build", path, "-o", out, "--make", "cards").stdout
    assert made.splitlines()[-1] == "Made 5 cards on 2 sheets of Letter paper"
    assert [file.name for file in out.glob("*.pdf")] == ["cards.pdf"]
    assert "Did you mean 'cards'" in muster("build", path, "--make", "card", status=2).stderr
    assert "no battle" in muster("build", path, "-o", out, "--make", "handouts", status=1).stderr


def test_changed_reprints_only_the_cards_that_differ(muster, army, tmp_path):
    out = tmp_path / "out"

    def run(units, *flags):
        return muster("build", army(f"units: {units}"), "-o", out, *PAGES, *flags)

    first = run("[{base: cat, copies: 2}]", "--changed")
    assert "no record of an earlier build" in first.stderr
    assert len(page_texts(out / "reprint.pdf")) == 4
    run("[{base: cat, copies: 2}, bat]")
    assert len(page_texts(out / "reprint.pdf")) == 4

    hurt = "[rat, {base: cat, copies: 2, hp_now: [20, 3]}, bat]"
    second = run(hurt, "--changed")
    assert "To reprint: Rat Unit, Cat Unit B\n" in second.stdout
    assert "In case you have yet to print them" in second.stderr
    assert len(page_texts(out / "replaced/reprint.pdf")) == 4
    rat, cat = page_texts(out / "reprint.pdf")[::2]
    assert "Rat Unit" in rat
    assert "3 OF 20 HP" in cat

    run(hurt, "--only", "Rat Unit")
    reprint = (out / "reprint.pdf").read_bytes()
    assert "reprint.pdf is still current" in run(hurt, "--changed").stdout
    muster("build", army("base: cat"), "-o", out, "--changed", "--only", "Dog", status=1)
    assert (out / "reprint.pdf").read_bytes() == reprint

    assert "reprint.pdf was out of date, and was removed" in run("[bat]").stderr
    said = run("[bat]", "--changed").stdout
    assert "there is no reprint.pdf" in said and "Sheets that have changed" not in said
    assert not (out / "reprint.pdf").exists()

    (out / ".muster-record").write_text("[")
    assert "no record of an earlier build" in run(hurt, "--changed").stderr


def test_changed_says_which_cards_to_put_away(muster, army, tmp_path):
    def run(units, *flags):
        return muster("build", army(f"units: {units}"), "-o", tmp_path / "out", *PAGES, *flags)

    run("[{base: cat, copies: 3}, bat, rat]")
    assert "put away" not in run("[cat, bat]", "--changed", "--only", "Bat Unit").stdout
    said = run("[{base: cat, copies: 2}, bat]", "--changed").stdout
    assert "no longer in the deck: Cat Unit C and Rat Unit\n" in said
    run("[cat, {base: rat, secret: true}]")
    assert "in the deck: 1 secret card\n" in run("[cat]", "--changed").stdout


@pytest.mark.parametrize(
    "job", ["build", "build --only Cats", "build --make reference", "export --to homebrewery"]
)
def test_a_card_that_turns_secret_leaves_no_name_in_the_record(muster, army, tmp_path, job):
    text, out = (
        "units: [{name: Cats, base: cat}, {base: rat, copies: 2, secret: %s}]",
        tmp_path / "o",
    )
    muster("build", army(text % "no"), "-o", out, "--make", "cards")
    assert "Rat Unit B" in (out / ".muster-record").read_text()
    muster(*job.split(), army(text % "yes"), "-o", out)
    assert "Rat Unit" not in (out / ".muster-record").read_text()


def test_changed_says_why_a_numbered_set_is_reprinted_whole(muster, army, tmp_path):
    def run(units):
        path = army(f"print: {{set_name: War}}\nunits: {units}")
        return muster("build", path, "-o", tmp_path / "out", *PAGES, "--changed").stdout

    assert "count" not in run("[cat]").replace(str(tmp_path), "")
    assert "count went from 1 to 2" in run("[cat, bat]")
    assert "count went" not in run("[cat, bat, {base: rat, secret: true}]")


def test_a_secret_leader_reprints_no_open_card(muster, army, tmp_path):
    text = "leaders: [{name: Ulf, level: 1, secret: true}]\nunits: [{base: cat%s}]"
    muster("build", army(text % ""), "-o", tmp_path / "out", *PAGES)
    said = muster(
        "build", army(text % ", leader: Ulf"), "-o", tmp_path / "out", *PAGES, "--changed"
    )
    assert "To reprint: Cat Unit (secret)" in said.stdout
    assert "from page 1 of reprint.pdf on" in said.stdout


def test_the_gm_holds_back_the_card_that_names_a_secret_leader(build):
    out = build(
        """
        leaders: [{name: Ulf, level: 1, secret: true}]
        units: [{base: cat, copies: 2, leader: Ulf}]
        battle: {name: Ford}
        """,
        "--make",
        "battle",
    )
    assert "cards of Ulf and Cat Unit A with Ulf." in " ".join(
        " ".join(page_texts(out / "battle.pdf")).split()
    )
