"""battle.pdf and handouts.pdf, through the real command."""

import re
from collections import Counter

import pikepdf
import pypdfium2
import pytest

from tests.pdfs import page_sizes, page_texts, text_of

OPEN = """
system: {system}
battle:
  name: The Ford & <Co>
  objective: Hold the ford, {{ft 30}} wide.
  players: [Watch]
  events: {events}
  alliances: {alliances}
  structures: [{{name: Gate, faction: Watch, ac: 15, hp: 90, width: 25}}{structures}]
  siege: [{{name: Sling, faction: Cult, ac: 15, hp: 50, save: dex, dc: 13, damage: 3d10}}]
  map:
    size: 36 x 24
    features: [{{kind: woods, name: Copse, at: [9, 9], size: 9}}{features}]
    deploy: {{Watch: south, Horde: north, Cult: east, Riders: [9, 9]{deploy}}}
factions: [{{name: Watch}}, {{name: Horde}}, {{name: Cult}}]
leaders: [{{name: Captain, level: 5}}{leaders}]
units:
  - {{name: Guards, base: guard, faction: Watch, leader: Captain, copies: {guards}}}
  - {{name: Riders, base: goblin, mount: worg, faction: Horde, copies: {riders}}}
"""
HIDDEN = """
  - {name: Shifters, base: doppelganger, faction: Horde, disguise: Guards}
  - {name: Zealots, base: cultist, faction: Cult, secret: true}
  - {name: Relief, base: guard, faction: Watch, arrives: 3, leader: Duke}
  - {name: Wyrm, base: wyvern, faction: Horde, solo: true, secret: true}
"""
WITHOUT_AND_WITH = {
    "events": ("{}", "{2: A flood.}"),
    "leaders": ("", ", {name: Duke, level: 9}"),
    "alliances": ("[]", "[[Cult, Horde]]"),
    "guards": ("1", "2, arrives: [1, 2]"),
    "riders": ("1", "2, arrives: [1, 4]"),
    "structures": ("", ", {name: Postern, faction: Watch, ac: 9, hp: 9, width: 30, secret: true}"),
    "features": (
        "",
        ", {kind: woods, at: [12, 9], secret: true, text: Snares.}"
        ", {kind: water, at: [20, 9], arrives: 2}, {kind: gate, name: Postern, at: [9, 20]}",
    ),
    "deploy": ("", ", Zealots: [9, 10], Relief: west, Shifters: [3, 3], Guards B: [5, 5]"),
}
# The tokens of the Sling and the Wyrm, and those of the Gate and the Postern.
OTHERS = {(2, 2): 2, (5, 1): 1, (6, 1): 1}


def battle(system="swarm", secrets=False):
    parts = {key: pair[secrets] for key, pair in WITHOUT_AND_WITH.items()}
    return OPEN.format(system=system, **parts) + HIDDEN * secrets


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
    plain = (build(battle(), "--make", "handouts") / "handouts.pdf").read_bytes()
    out = build(battle(secrets=True), "--make", "battle,handouts")
    assert (out / "handouts.pdf").read_bytes() == plain
    for words in ("The Ford & <Co>", "30 ft wide", "Leads Guards", "Copse", "Turn Order"):
        assert words.lower() in text_of(plain).lower()
    assert "XP" not in text_of(out / "battle.pdf")
    assert "to win" not in text_of(plain)
    kit = text_of(out / "battle.pdf")
    for words in (
        "Passes for Guards C",
        "Arriving: Relief",
        "A flood.",
        "Snares.",
        "Postern",
        "3 units · 30 creatures · 330 HP",
        "Nimble Escape",
    ):
        assert words in kit
    # Three of Guards, the Shifters' own, Zealots, Relief and the volley template.
    assert cutouts(out / "battle.pdf") == {(3, 3): 7, (4, 4): 2, (1, 1): 2 + 28} | OTHERS


@pytest.mark.slow
def test_column_tokens_are_true_to_scale_on_a4(build):
    flags = (
        "--paper",
        "a4",
        "--theme",
        "ink",
        "--metric",
        "--flip",
        "short",
        "--make",
        "battle,handouts",
    )
    out = build(battle("column", secrets=True), *flags)
    assert (
        cutouts(out / "battle.pdf")
        == {(3, 1): 6 * 4, (2, 1): 8, (3, 3): 1, (1, 1): 2 + 28} | OTHERS
    )
    assert "15 cm wide" in text_of(out / "battle.pdf")
    with pikepdf.open(out / "handouts.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_cards_start_on_a_new_sheet_after_a_long_briefing(build):
    long = battle().replace("Hold the ford,", "Hold the ford at all costs. " * 110)
    long = re.sub(r"  map:\n(    .*\n)+", "", long)
    texts = page_texts(build(long, "--make", "handouts") / "handouts.pdf")
    assert [bool(text) for text in texts[:5]] == [True, True, True, False, True]
    assert len(texts) % 2 == 0


def test_with_no_players_no_unit_card_is_handed_out(muster, army, tmp_path):
    result = muster("build", army("battle: {}\nunits: [{base: guard}]"), "-o", tmp_path / "out")
    assert "names no 'players'" in result.stderr
    assert "Guard Unit" in text_of(tmp_path / "out/handouts.pdf")
    assert "Spears" not in text_of(tmp_path / "out/handouts.pdf")
    assert set(page_sizes(tmp_path / "out/battle.pdf")) == {(612, 792)}


@pytest.mark.parametrize(
    ("system", "sides", "count"),
    [("swarm", "AB", 15), ("column", "ABCDE", 2)],
)
@pytest.mark.slow
def test_the_matchups_keep_to_a_page(build, system, sides, count):
    units = [
        f"{{name: The Long Named Company {side}{n}, base: ghoul, faction: {side}, "
        f"weapons: [heavy crossbow, light hammer], set: {{ac: {5 + n}}}}}"
        for side in sides
        for n in range(count)
    ]
    text = f"system: {system}\nbattle: {{}}\nfactions: {list(sides)}\nunits: [{', '.join(units)}]"
    pages = page_texts(build(text, "--make", "battle", "--theme", "ink") / "battle.pdf")
    [page] = [page for page in pages if ": attacks" in page.lower()]
    assert "A selection" in page


@pytest.mark.slow
def test_the_credits_take_no_page_of_their_own(build):
    # So many fill the page of odds to its foot.
    units = ", ".join(f"{{name: U{n}, base: guard, faction: {'AB'[n % 2]}}}" for n in range(7))
    out = build(f"factions: [A, B]\nbattle: {{players: [A]}}\nunits: [{units}]", "--make", "battle")
    [page] = [text for text in page_texts(out / "battle.pdf") if "Made with Muster" in text]
    assert "U6" in page
