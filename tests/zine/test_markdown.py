"""Boxes, footnotes, insets and the rest: what is read, and where it lands on the page."""

import pytest
from PIL import Image

from generator.zine.load import load_zine
from tests.pdfs import letters_by_page, page_texts, text_of
from tests.zine.setting import Setting

WORDS = "word " * 70


@pytest.fixture
def read(write_zine):
    """The parts, and the messages of any remarks."""

    def run(body):
        zine = load_zine(write_zine(body))
        return zine.parts, [remark.message for remark in zine.remarks]

    return run


@pytest.fixture
def setting(write_zine, tmp_path):
    Image.new("RGB", (90, 90)).save(tmp_path / "a.png")
    return lambda body, more="", **army: Setting(write_zine(body, f"filler: no\n{more}", **army))


@pytest.mark.parametrize(
    ("opening", "kind", "wide"),
    [
        ("::: sidebar Tolls", "sidebar", False),
        (":::Note Tolls", "sidebar", False),
        ("::: Tolls", "sidebar", False),
        ("::: readaloud Tolls", "read-aloud", False),
        ("::: {.sidebar .wide} Tolls", "sidebar", True),
    ],
)
def test_boxes_as_people_open_them(read, opening, kind, wide):
    [box], remarks = read(f"{opening}\nA copper.\n:::")
    assert box.html.startswith(f'<div class="{kind}"><h5>Tolls</h5>')
    assert (box.wide, remarks) == (wide, [])


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("::: sidebar\nKept.", "never closed"),
        ("[^a]: Kept.", "Nothing refers to the footnote 'a'"),
        ("{.wdie}\nKept.", "Did you mean '.wide'?"),
        ("{onclick=x}\nKept.", "'onclick' means nothing here"),
    ],
)
def test_a_slip_gets_a_warning_and_loses_no_words(read, body, advice):
    [passage], [remark] = read(body)
    assert advice in remark
    assert "Kept." in passage.html and "onclick" not in passage.html


def test_br_breaks_a_line_and_other_tags_are_text(read):
    [table, paragraph], _ = read("| a<br/>b |\n|-|\n\nc <br>\nd `<br>` <i>e</i>")
    assert "a<br>b" in table.html
    assert paragraph.html.count("<br") == 1 and "&lt;i&gt;" in paragraph.html


def test_footnotes_are_numbered_afresh_in_each_chapter(read):
    parts, _ = read("# A\n\nx[^p] y^[Inline.] z[^p]\n\n# B\n\nx[^q]\n\n[^p]: P.\n[^q]: Q.")
    calls = [part.html.split('class="call">')[1:] for part in parts[1::2]]
    assert [[call[0] for call in chapter] for chapter in calls] == [["1", "2", "1"], ["1"]]
    assert parts[1].html.count("P.") == 1


def test_a_page_of_one_column(setting):
    page = setting(
        f"# Head\n\nTallow {WORDS}[^n]\n\n![Coin](a.png){{.left width=40%}}\n\nBeside {WORDS * 2}"
        "\n\nBelow.\n\n[^n]: Footnote."
    )
    left, text = page.format.inner, page.format
    assert page["Beside"].left > left + 0.4 * text.text_width
    assert page["Below"].left < left + 15
    assert text.text_foot - 12 < page["Footnote"].top < text.text_foot
    # The drop cap is large, and its word can still be searched for.
    [letters] = letters_by_page(page.document)
    assert max(c.size for c in letters if c.text == "T") > 2.5 * text.type_size
    assert page["Tallow"]


@pytest.mark.parametrize("size", ["mini", "a5", "letter", "a4"])
def test_a_footnote_is_on_the_page_of_its_call(setting, size):
    assert setting("Alpha^[Slowly.]", f"size: {size}")["Slowly"].page == 0


def test_a_page_of_two_columns(setting):
    page = setting("Alpha\n\n::column\n\nBeta\n\n{.wide}\n| Gamma | Delta |\n|-|-:|", "columns: 2")
    assert (page["Alpha"].column, page["Beta"].column) == (0, 1)
    assert page["Alpha"].top == pytest.approx(page["Beta"].top, abs=1)
    assert (page["Gamma"].column, page["Delta"].column) == (0, 1)


def test_a_short_table_is_kept_together(setting):
    page = setting("x\\\n" * 37 + "x\n\n| Head |\n|-|\n| One |\n| Two |\n| Three |\n| Four |")
    assert {page[word].page for word in ("Head", "One", "Four")} == {1}


@pytest.mark.slow
def test_a_long_word_and_a_deep_list_stay_in_the_column(setting):
    deep = "".join(f"{'  ' * level}- item{level}x\n" for level in range(49))
    page = setting(f"{'w' * 3000}\n\n{deep}")
    assert page.pages <= 4 and page["item48x"].left < page.format.trim.width / 2
    assert text_of(page.document).count("w") == 3000
    right = page.format.trim.width - page.format.outer + 1
    assert all(c.right <= right for letters in letters_by_page(page.document) for c in letters)


@pytest.mark.slow
def test_references_print_pages_and_the_authors_credits_are_the_only_ones(publish, tmp_path):
    body = "::contents\n\n# One\n\n[Far](#far){.page}, p. [](#credits).\n\n::page\n\n## Far\n\nx"
    publish(f"{body}\n\n# Credits\n\nMy thanks.")
    _, contents, one, far, credits, _ = page_texts(tmp_path / "screen.pdf")
    assert "Far (page 4), p. 5." in one and "Far" in far
    assert contents.count("Credits") == 1 and contents.split("Credits")[1].strip(" .")[0] == "5"
    assert "My thanks." in credits and "System Reference Document" in credits


@pytest.mark.slow
def test_ranks_solos_spells_and_points_are_printed_and_explained(setting, show):
    units = """
        system: column
        factions: [Watch]
        units:
          - {name: Pikes, base: guard, rank: elite, faction: Watch}
          - {name: Adepts, base: mage, spells: [fireball], faction: Watch}
          - {name: Grum, base: ogre, solo: true, faction: Watch}
    """
    pikes, _, grum = show(units)["units"]
    text = text_of(setting("::faction Watch\n::unit Adepts\n::rules column", units=units).document)
    assert "2 units and 1 solo" in text
    assert f'Pikes Elite 16 {pikes["hp"]} 6" +4 {pikes["points"]}' in text
    assert f'Grum solo 11 59 8" – {grum["points"]}' in text
    assert "Fireball (4/battle)" in text
    assert "Elite +2 +4 150%" in text and "Points†" in text and "† marks a ruling" in text
