"""Where a book shows its army's secrets, and what it says of them."""

import pytest

from generator.render.engine.theme import theme_for
from generator.zine.composing.compose import Composer
from generator.zine.formats import page_format
from generator.zine.load import load_zine
from tests.pdfs import page_images, page_texts

ARMY = """
print: {theme: ink}
factions: [{name: Watch, color: navy}, {name: Bog, color: darkgreen}]
units:
  - {name: Cats, base: cat, faction: Watch}
  - {name: Rats, base: rat, faction: Bog}
%s
"""
SECRET = "  - {name: King's Own, base: wight, faction: Bog, secret: true}"
CARDS = "cards: [{name: Ford, text: Wade.}, {name: Flood, text: Swim., secret: true}]"
OPEN = "# Fen\n\nMud.\n\n::faction Bog\n\n::roster\n\n# For the GM\n\nHush.\n\n::page\n\n"


@pytest.fixture
def written(army):
    def write(body, front="", more=SECRET):
        army(ARMY % more)
        return army(f"---\narmies: army.yaml\n{front}\n---\n{body}", "z.md")

    return write


@pytest.fixture
def book(muster, tmp_path):
    def run(path, *flags):
        run.said = muster("zine", path, "-o", tmp_path / "out", *flags).stderr
        return tmp_path / "out/screen.pdf"

    return run


def pixels(pdf):
    return [page.tobytes() for page in page_images(pdf, 20)]


@pytest.mark.parametrize(
    "kind", ["unit", *(pytest.param(k, marks=pytest.mark.slow) for k in ("card", "scene"))]
)
def test_a_named_secret_is_on_its_own_page_and_no_other(book, written, kind):
    plain = pixels(book(written(f"::contents\n\n{OPEN}Later.", more="")))
    told = pixels(book(written(f"::contents\n\n{OPEN}::{kind} King's Own")))
    assert f"page numbered {len(told) - 2} from the players" in book.said
    # The credits may grow too.
    assert told[:-3] == plain[:-3] and told[-1] == plain[-1] and told[-3] != plain[-3]


def test_a_printed_secret_is_noted_by_line_and_not_as_left_out(muster, written):
    more = f"{SECRET}\n  - {{name: Moles, base: rat, secret: true}}\n{CARDS}"
    said = muster("check", written("::unit King's Own\n\n::roster\n\n::card Flood", more=more))
    assert "as secret: Moles. To list" in said.stderr
    assert "z.md:5: note: The book prints these secrets: King's Own and Flood (line 9)." in (
        said.stderr
    )


def test_a_book_of_the_battle_has_no_page_that_is_safe(muster, written):
    path = written("Mud.\n\n::battle", more=f"{SECRET}\nbattle: {{name: Fen}}")
    assert "z.md:7: note: The book prints these secrets: King's Own. Any page" in (
        muster("check", path).stderr
    )


@pytest.mark.slow
def test_the_covers_of_the_gms_book_show_no_secret(book, written):
    front, *_, back = pixels(book(written(OPEN, more="")))
    pdf = book(written(OPEN), "--secrets")
    assert "Own" in " ".join(page_texts(pdf))
    assert (pixels(pdf)[0], pixels(pdf)[-1]) == (front, back)


@pytest.mark.parametrize("key", ["title", "subtitle", "blurb"])
def test_a_secrets_name_on_the_cover_is_warned_of_once(muster, written, key):
    path = written("The King's Own.\n\n::unit King's Own", f"{key}: The King's Own rise")
    [warning] = (line for line in muster("check", path).stderr.splitlines() if "warning" in line)
    assert "z.md:3: warning: This prints on the cover, and it names King's Own," in warning


@pytest.mark.parametrize(
    ("body", "warnings"),
    [
        ("The *King's*\nOwn wait.\n\nThe King's Own!", 1),
        ("# The King's Own", 1),
        ("::footer King's Own\n\nMud.", 1),
        ("Mud. <!-- King's Own -->", 0),
        ("The King's Own wait.\n\n::card King's Own", 0),
    ],
)
def test_so_is_one_in_the_text_unless_the_book_prints_it(muster, written, body, warnings):
    said = muster("check", written(body)).stderr
    assert said.count("names King's Own") == said.count("z.md:5: warning") == warnings


def test_a_printed_secret_that_the_text_names_too_gets_a_note(muster, written):
    note = "z.md:5: note: The text names the secret King's Own too"
    assert note in muster("check", written("The King's Own wait.\n\n::card King's Own")).stderr
    assert note not in muster("check", written("Mud.\n\n::card King's Own")).stderr


@pytest.mark.slow
def test_an_army_book_has_its_free_cards(book, army):
    path = army(ARMY % CARDS)
    text = " ".join(page_texts(book(path)))
    assert "Wade." in text and "Swim." not in text and "as secret: Flood" in book.said
    assert "Swim." in " ".join(page_texts(book(path, "--secrets")))
    book(path, "--size", "mini")
    assert "no room for the free cards" in book.said


def sections(path):
    zine = load_zine(path)
    page = page_format("digest", "letter", zine.settings.columns, False)
    theme = theme_for(zine.army.print_settings)
    return Composer(zine, zine.parts, page, theme, {}).book(False)[1]


@pytest.mark.parametrize("heading", ["", "# Foes\n\n"])
def test_a_faction_of_secrets_alone_is_not_listed(army, heading):
    army("factions: [Bog]\nunits: [cat, {base: rat, faction: Bog, secret: true}]")
    path = army(f"---\narmies: army.yaml\n---\n::contents\n\n{heading}::faction Bog", "z.md")
    _, contents, chapter, *_ = sections(path)
    assert "Bog" not in [line.text for line in contents.blocks[-1].variables["lines"]]
    assert chapter.blocks[-1].entry.level == 0 and chapter.blocks[0].opens


@pytest.mark.parametrize("side", ["Watch", "Bog"])
def test_an_open_faction_is_listed_and_gives_the_heading_above_its_one_picture(written, side):
    heading, faction = sections(written(f"# Foes\n\n::faction {side}"))[1].blocks
    assert heading.art == faction.art and heading.art.name == side
    assert heading.art_height and not faction.art_height and faction.entry.level == 2
