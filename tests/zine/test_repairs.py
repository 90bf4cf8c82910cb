"""Each repair of a layout: the fault that shows without it, and the page with it."""

import pytest
from PIL import Image

from generator.zine.layout import repairs
from tests.pdfs import page_texts
from tests.zine.setting import Setting

pytestmark = pytest.mark.slow

TWO_COLUMNS = "columns: 2"


def lines(count):
    return "Line.\n\n" * count


def depth(count):
    """One paragraph of this many lines, which is quicker to set than as many paragraphs."""
    return "x\\\n" * (count - 1) + "x\n\n"


def box(rows, title="Boxed"):
    return f"::: sidebar {title}\n{lines(rows)}:::\n\n"


def busy_unit(deeds, art=""):
    actions = "".join(f"\n    Deed {n}: It does deed{n}x." for n in range(deeds))
    return f"units:\n- name: Busy\n  base: guard\n{art}  actions:{actions}\n    Last: Omega."


@pytest.fixture
def compare(write_zine, monkeypatch):
    """Sets a section without one repair, and then with it."""

    def run(repair, body, settings="", filler=False, **army):
        path = write_zine(body, f"{settings}\nfiller: {filler}", **army)
        with monkeypatch.context() as patch:
            patch.setattr(repairs, repair, lambda *_: ())
            without = Setting(path)
        mended = Setting(path)
        assert mended.lost == []
        return without, mended

    return run


def test_a_footnote_taller_than_the_page_is_set_in_the_text(compare):
    body = "Alpha[^n]\n\n[^n]: First " + "word " * 400 + "Omega"
    without, mended = compare("_long_notes", body, "size: mini")
    assert without["First"] is None or without["First"].top < without.format.top
    assert mended["Alpha"].top <= mended["First"].top + 1 and mended["First"].page == 0
    assert mended["Omega"].page > 0


def test_a_stat_block_taller_than_a_column_spans_the_page(compare):
    without, mended = compare("_oversized", "::unit Busy", TWO_COLUMNS, units=busy_unit(14))
    assert without["Omega"].column == 1
    assert (mended.pages, mended["Omega"].column) == (1, 0)


def test_one_too_tall_even_for_that_runs_on_in_its_columns(compare):
    _, mended = compare("_oversized", "::unit Busy", TWO_COLUMNS, units=busy_unit(24))
    assert (mended.pages, mended["Omega"].column) == (1, 1)


def test_a_picture_shrinks_to_keep_its_stat_block_on_one_page(compare, tmp_path):
    Image.new("RGB", (90, 60)).save(tmp_path / "a.png")
    without, mended = compare("_oversized", "::unit Busy", units=busy_unit(9, "  art: a.png\n"))
    assert (without.pages, mended.pages) == (2, 1)
    assert mended["Busy"].top > mended.format.top + 40


def test_a_stat_block_taller_than_a_page_starts_where_it_stands(compare):
    without, mended = compare("_oversized", "Alpha.\n\n::unit Busy", units=busy_unit(40))
    assert (without["Busy"].page, mended["Busy"].page) == (1, 0)


def test_a_heading_is_not_left_alone_on_a_page(compare):
    without, mended = compare("_stranded", "## Head\n\n::unit Busy", units=busy_unit(15))
    assert (without["Head"].page, without["Busy"].page) == (0, 1)
    assert (mended["Head"].page, mended["Busy"].page) == (0, 0)


def test_a_heading_at_the_end_of_the_columns_follows_its_wide_block(compare):
    body = f"{box(2, 'Top')}{depth(44)}## Head\n\n### Under\n\n{{.wide}}\n{box(18)}"
    without, mended = compare("_stranded", body, TWO_COLUMNS)
    assert without["Head"].page < without["Boxed"].page
    assert mended["Head"].page == mended["Boxed"].page


def test_a_break_of_column_that_was_overtaken_turns_no_page(compare):
    without, mended = compare("_overrun", f"{depth(55)}::column\n\nOmega", TWO_COLUMNS)
    assert (without["Omega"].page, mended["Omega"].page) == (1, 0)


def test_text_is_not_carried_overleaf_by_a_tall_block_after_it(compare):
    body = f"{{.wide}}\n{depth(36)}Alpha.\n\n{box(14)}"
    without, mended = compare("_held_back", body, TWO_COLUMNS)
    assert (without["Alpha"].page, mended["Alpha"].page, mended["Boxed"].page) == (1, 0, 1)


def test_boxes_share_the_last_columns_evenly(compare):
    without, mended = compare("_uneven", box(8) + box(8, "Second"), TWO_COLUMNS)
    assert (without["Second"].column, mended["Second"].column) == (0, 1)


def test_a_chapters_picture_shrinks_to_save_a_page_of_two_lines(compare):
    without, mended = compare("_spilled", f"# Head\n\n{lines(29)}Omega", filler=True)
    assert (without.pages, mended.pages) == (2, 1)


def test_a_heading_and_its_one_line_go_overleaf_with_their_stat_block(compare):
    body = depth(28) + "## Collector\n\nAlpha.\n\n::unit Busy"
    without, mended = compare("_introduces", body, units=busy_unit(1))
    assert (without["Alpha"].page, without["Omega"].page) == (0, 1)
    assert (mended["Alpha"].page, mended["Omega"].page) == (1, 1)


def test_credits_close_up_to_keep_to_one_page(publish, tmp_path):
    roles = "".join(f"\n  Role {n}: Somebody" for n in range(5))
    publish("Text.", f"subtitle: Sub\nauthor: Ann\ncredits:{roles}")
    _, _, credits, _ = page_texts(tmp_path / "screen.pdf")
    assert "Somebody" in credits and "Made with Muster" in credits


@pytest.mark.parametrize(
    ("troops", "directive"),
    [
        ("units: [{name: Dead, base: zombie, faction: Mire}]", "::unit Dead"),
        ("units: [cat]\nleaders: [{name: Ulf, base: lich, faction: Mire}]", "::leader Ulf"),
    ],
)
def test_a_factions_title_stays_under_its_picture(write_zine, troops, directive):
    units = f"factions: [Mire]\n{troops}"
    setting = Setting(write_zine(f"::faction Mire\n\n{directive}", TWO_COLUMNS, units=units))
    assert setting["Mire"].page == 0
