"""battle.pdf and handouts.pdf, through the real command."""

from collections import Counter

import pikepdf
import pypdfium2
import pytest

from generator.army.load import load_army
from generator.render.battle.odds_pages import matchup_pieces
from tests.pdfs import page_sizes, page_texts, text_of

OPEN = """
system: {system}
battle:
  name: The Ford & <Co>
  objective: Hold the ford, {{ft 30}} wide.
  players: [Watch]
  events: {events}
factions: [{{name: Watch}}, {{name: Horde}}, {{name: Cult}}]
leaders: [{{name: Captain, level: 5}}{leaders}]
units:
  - {{name: Guards, base: guard, faction: Watch, leader: Captain, copies: 2}}
  - {{name: Riders, base: goblin, mount: worg, faction: Horde}}
"""
HIDDEN = """
  - {name: Shifters, base: doppelganger, faction: Horde, disguise: Guards}
  - {name: Zealots, base: cultist, faction: Cult, secret: true}
  - {name: Relief, base: guard, faction: Watch, arrives: 3, leader: Duke}
"""


def battle(system="swarm", secrets=False):
    if not secrets:
        return OPEN.format(system=system, events="{}", leaders="")
    leaders = ", {name: Duke, level: 9}"
    return OPEN.format(system=system, events="{2: A flood.}", leaders=leaders) + HIDDEN


def cutouts(pdf):
    """How many filled boxes of each whole size in inches there are, all well inside the paper."""
    sizes = Counter()
    for page in pypdfium2.PdfDocument(pdf):
        boxes = set()
        for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=3):
            box, form = shape.get_bounds(), shape.container
            while form:
                box, form = form.get_matrix().on_rect(*box), form.container
            boxes.add(tuple(round(edge, 2) for edge in box))
        for left, bottom, right, top in boxes:
            size = ((right - left) / 72, (top - bottom) / 72)
            if all(side > 0.5 and abs(side - round(side)) < 0.001 for side in size):
                assert min(left, bottom, page.get_width() - right, page.get_height() - top) >= 18
                sizes[tuple(map(round, size))] += 1
    return sizes


def test_secrets_change_no_byte_of_the_handouts(build):
    plain = (build(battle()) / "handouts.pdf").read_bytes()
    out = build(battle(secrets=True))
    assert (out / "handouts.pdf").read_bytes() == plain
    for words in ("The Ford & <Co>", "30 ft wide", "Leads Guards", "Riders", "Turn Order"):
        assert words.lower() in text_of(plain).lower()
    kit = text_of(out / "battle.pdf")
    for words in (
        "Passes for Guards C",
        "Arriving: Relief (Watch), with Duke",
        "A flood.",
        "3 units · 30 creatures · 330 HP · 5,400 XP",
        "Nimble Escape",
    ):
        assert words in kit
    # Three of Guards, the Shifters' own, Zealots, Relief and the volley template.
    assert cutouts(out / "battle.pdf") == {(3, 3): 7, (4, 4): 1, (1, 1): 2 + 28}


def test_column_tokens_are_true_to_scale_on_a4(build):
    flags = ("--paper", "a4", "--theme", "ink", "--metric", "--flip", "short")
    out = build(battle("column", secrets=True), *flags)
    assert cutouts(out / "battle.pdf") == {(3, 1): 6 * 4, (2, 1): 4, (3, 3): 1, (1, 1): 2 + 28}
    assert "15 cm wide" in text_of(out / "battle.pdf")
    with pikepdf.open(out / "handouts.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_cards_start_on_a_new_sheet_after_a_long_briefing(build):
    long = battle().replace("Hold the ford,", "Hold the ford at all costs. " * 110)
    texts = page_texts(build(long) / "handouts.pdf")
    assert [bool(text) for text in texts[:5]] == [True, True, True, False, True]
    assert len(texts) % 2 == 0


def test_with_no_players_no_unit_card_is_handed_out(muster, army, tmp_path):
    result = muster("build", army("battle: {}\nunits: [{base: guard}]"), "-o", tmp_path / "out")
    assert "names no 'players'" in result.stderr
    assert "Guard Unit" in text_of(tmp_path / "out/handouts.pdf")
    assert "Spears" not in text_of(tmp_path / "out/handouts.pdf")
    assert set(page_sizes(tmp_path / "out/battle.pdf")) == {(612, 792)}


@pytest.mark.parametrize("count", [15, 60])
def test_matchups_grow_no_wider_in_a_large_battle(army, count):
    units = [
        f"{{name: {side}{n}, base: zombie, faction: {side}, set: {{ac: {5 + n % 15}}}}}"
        for side in "AB"
        for n in range(count)
    ]
    text = f"factions: [{{name: A}}, {{name: B}}]\nunits: [{', '.join(units)}]"
    tables = [piece.variables["table"] for piece in matchup_pieces(load_army(army(text)))[2:]]
    assert sum(len(table.rows) for table in tables) == 2 * count
    assert {len(table.columns) for table in tables} == {2 + 7}


def test_every_sides_initiative_shares_a_page(build):
    text = """
        system: column
        battle: {rounds: 10}
        factions: [Watch, Horde, Cult]
        units:
          - {base: guard, faction: Watch, copies: 6}
          - {base: orc, faction: Horde, copies: 6}
          - {base: cultist, faction: Cult, copies: 6}
    """
    [grid] = [page for page in page_texts(build(text) / "battle.pdf") if "Who acts" in page]
    assert grid.count("Who acts") == 3
