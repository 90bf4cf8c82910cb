"""`muster export`, judged by the files that it writes."""

import json
import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image, ImageChops

from generator.render.homebrewery import escaped

GUARDS = "{base: guard, copies: 2}"


@pytest.fixture
def export(muster, army, tmp_path):
    def run(text, target, *flags, folder="out"):
        run.result = muster("export", army(text), "--to", target, "-o", tmp_path / folder, *flags)
        return sorted((tmp_path / folder).glob("[!.]*"))

    return run


@pytest.mark.parametrize(
    ("target", "card", "size"),
    [
        ("mpc", "poker", (822, 1122)),
        ("mpc", "tarot", (897, 1497)),
        ("tgc", "poker", (825, 1125)),
        ("png", "poker", (750, 1050)),
    ],
)
def test_images_have_the_exact_size_and_art_to_their_edges(export, target, card, size):
    files = export("base: guard", target, "--card", card, "--no-credits-card")
    assert [file.name for file in files] == [
        "001-guard-unit-1front.png",
        "001-guard-unit-2back.png",
    ]
    assert len(export.result.stdout.splitlines()) == 1
    for image in map(Image.open, files):
        assert (image.size, image.mode) == (size, "RGB")
        width, height = size
        edges = [(0, 0, width, 1), (0, 0, 1, height)]
        edges += [(0, height - 1, width, height), (width - 1, 0, width, height)]
        assert all(image.crop(edge).convert("L").getextrema()[1] < 253 for edge in edges)


def test_text_stays_inside_the_safe_zone(export, army, tmp_path):
    """The text is whatever changes when a theme gives it another color."""
    text = f"{{base: guard, copies: 2, name: {'W' * 40}}}"
    army("* { color: #f0f !important }", "pink/custom.css")
    flags = ("--card", "poker", "--only", "W" * 40 + " B", "--no-credits-card")
    plain = export(text, "tgc", *flags)
    pink = export(text, "tgc", *flags, "--theme", tmp_path / "pink", folder="pink-out")
    assert len(plain) == 2
    for one, other in zip(map(Image.open, plain), map(Image.open, pink), strict=True):
        left, top, right, bottom = ImageChops.difference(one, other).getbbox()
        assert min(left, top, one.width - right, one.height - bottom) >= 75


def test_tabletop_simulator_gets_every_card_by_name(export):
    files = export(GUARDS, "tts", "--card", "poker", "--rules-card", "--credits-card")
    [deck] = json.loads(files[0].read_text())["ObjectStates"]
    names = [card["Nickname"] for card in deck["ContainedObjects"]]
    assert names == ["Guard Unit A", "Guard Unit B", "Turn Order", "Credits"]
    assert deck["CustomDeck"]["1"]["FaceURL"] == files[1].as_uri()


def test_a_card_image_of_no_record_is_mentioned_and_kept(export, army):
    army("", "out/002-orcs-1front.png")
    army("", "out/map.png")
    assert len(export("base: guard", "png", "--card", "poker")) == 4
    assert "warning: 002-orcs-1front.png is not from this job" in export.result.stderr


@pytest.mark.parametrize(("target", "has_credits"), [("mpc", True), ("tgc", True), ("png", False)])
def test_a_deck_for_a_printer_has_its_credits_card(export, target, has_credits):
    files = export("base: guard", target, "--card", "poker")
    assert ("002-credits-1front.png" in [file.name for file in files]) == has_credits


@pytest.mark.parametrize(("target", "status"), [("mpc", 3), ("png", 0)])
def test_a_letter_that_no_font_has_is_a_fault_for_a_printer(muster, army, tmp_path, target, status):
    path, flags = army("{base: guard, name: Guards \U0010fffd}"), ("--no-credits-card",)
    muster("export", path, "--to", target, "-o", tmp_path / "out", *flags, status=status)
    assert len(list((tmp_path / "out").glob("*.png"))) == 2


def test_a_failed_export_writes_nothing(muster, army, tmp_path):
    out = tmp_path / "out"
    muster("export", army(GUARDS), "--to", "png", "--only", "Orcs", "-o", out, status=1)
    assert not out.exists()


def test_homebrewery_gets_stat_blocks_and_credits(export):
    text = "{units: [guard, orc], leaders: [{name: Ida, level: 5}]}"
    flags = ("--only", "Guard Unit", "--only", "Ida", "--metric", "--rules-card")
    brew = export(text, "homebrewery", *flags)[0].read_text()
    assert re.findall(r"\{\{monster,frame\n## (.*)", brew) == ["Guard Unit", "Ida"]
    for wanted in ("**Hit Points** :: 110", "**Speed** :: 9 m", "|21 (+5)|", "### Actions"):
        assert wanted in brew
    assert "The swarm rules in brief" in brew
    assert "Creative Commons Attribution 4.0" in brew


def test_a_long_block_goes_on_in_further_columns_and_pages(export):
    words = [f"word{number}" for number in range(1200)]
    text = f"{{base: guard, traits: {{Saga: {' '.join(words)}}}}}"
    brew = export(text, "homebrewery")[0].read_text()
    assert re.findall(r"word\d+", brew) == words
    breaks = re.findall(r"^\\(\w+)$", brew, re.M)
    assert breaks[:4] == ["column", "page", "column", "page"]
    for column in re.split(r"^\\\w+$", brew, flags=re.M):
        assert column.count("{{") == column.count("}}") > 0
        assert len(column) < 3200


def test_users_text_is_no_homebrewery_markup(export):
    text = r"""
        name: "<b>{{wide}} *A*"
        base: guard
        traits: {"a::b": "one\n\\page\n}}\n$[x] :: ![y](z)"}
    """
    brew = export(text, "homebrewery")[0].read_text()
    assert "## <b>{{wide}} *A*\n" in unescape(brew)
    assert r"***a::b.*** one \page }} $[x] :: ![y](z)" in unescape(brew)
    assert not any(mark in brew for mark in ("<b>", "{{wide", "a::b", "one \\", "$[", "!["))


@settings(max_examples=200)
@given(st.text("ab1 \n\\`*_{}[]()<>#|~^$&;:!-.=", min_size=1))
def test_escaped_text_reads_as_typed(text):
    line = escaped(f"x {text}")
    [inline] = MarkdownIt("commonmark").enable("strikethrough").parseInline(line)
    assert [(t.type, t.content) for t in inline.children] == [
        ("text", " ".join(f"x {text}".split()))
    ]
    assert not re.search(r"::|[{}\\$^]", line)


def test_credits_warn_of_an_imported_creature_with_no_licence(export):
    text = "creatures: [{name: Mudling, ac: 9, hp: 9, source: imported}]\nunits: [Mudling]"
    export(text, "homebrewery")
    assert "licence" not in export.result.stderr
    export(text, "homebrewery", "--credits-card")
    assert "licence of the imported Mudling is unknown" in export.result.stderr


@pytest.mark.parametrize(
    ("typed", "address"),
    [("https://example.org/d/", "https://example.org/d"), (r"C:\My Deck", "file:///C:/My%20Deck")],
)
def test_tabletop_simulator_looks_where_the_sheets_will_be(export, typed, address):
    files = export("base: cat", "tts", "--card", "poker", "--sheets-at", typed)
    [card] = json.loads(next(f for f in files if f.suffix == ".json").read_text())["ObjectStates"]
    assert card["CustomDeck"]["1"]["FaceURL"] == f"{address}/sheet-001-1faces.png"


@pytest.mark.parametrize(
    ("flags", "cards"),
    [(["mpc", "--no-credits-card"], 2), (["png"], 1), (["png", "--all-cards"], 2)],
)
def test_a_saved_choice_of_cards_never_narrows_a_printers_deck(export, flags, cards):
    text = "{units: [cat, rat], print: {only: Cat Unit, card: poker}}"
    assert sum(file.name.endswith("front.png") for file in export(text, *flags)) == cards
    assert "part of the deck" not in export.result.stderr


def test_part_of_a_printers_deck_is_called_so(export):
    export("[cat, rat]", "mpc", "--card", "poker", "--no-credits-card", "--only", "Cat Unit")
    assert "This is only part of the deck" in export.result.stderr


@pytest.mark.parametrize("command", ["build", "export --to tokens"])
def test_a_list_after_only_is_told_to_repeat_the_flag(muster, army, tmp_path, command):
    path = army("units: [cat, rat, {base: orc, name: 'Grub, the Bold'}]")

    def said(name):
        return muster(*command.split(), path, "--only", name, "-o", tmp_path / "o", status=1).stderr

    assert 'repeat the flag: --only "Cat Unit" --only "Rat Unit"' in said("Cat Unit, Rat Unit")
    assert "Did you mean 'Grub, the Bold'?" in said("Grub, the Bolt")


@pytest.mark.slow
def test_a_printers_deck_tells_of_house_rules_that_it_lacks(export):
    system = "systems: [{name: fen, extends: column, rules: {Bog: Half move.}}]\nsystem: fen\n"
    for flags, is_told in (([], True), (["--rules-card"], False)):
        export(f"{system}units: [cat]", "mpc", "--card", "poker", *flags)
        assert ("house rules are on no card" in export.result.stderr) == is_told


def test_a_list_in_one_name_of_a_files_only_is_told_to_use_brackets(muster, army, tmp_path):
    path = army("units: [cat, rat]\nprint:\n  only: Cat Unit, Rat Unit")
    said = muster("build", path, "-o", tmp_path / "o", status=1).stderr
    assert "write a list: only: [Cat Unit, Rat Unit]" in said
