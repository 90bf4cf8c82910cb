"""A warning of too few pixels names the use that has them."""

import re

import pytest
from PIL import Image


def warned(said):
    return re.findall(r"([\w.]+(?::\d+)?): warning: (.*) prints at", said)


@pytest.mark.slow
def test_a_book_blames_the_line_that_prints_it_coarse(muster, army, tmp_path):
    for name, side in (("a.png", 400), ("b.png", 20)):
        Image.new("RGB", (side, side)).save(tmp_path / name)
    army("print: {theme: ink, look: {logo: b.png}}\nunits: [{name: Cats, base: cat, art: a.png}]")
    body = "![Sharp](a.png){width=20%}\n\n::unit Cats\n\n::card Cats\n\n![Two](a.png)"
    said = muster("zine", army(f"---\narmies: army.yaml\n---\n{body}", "z.md"), "-o", tmp_path)
    lines = {(f"z.md:{line}", "a.png") for line in (6, 8, 10)}
    assert set(warned(said.stderr)) == {*lines, ("b.png", "The logo b.png")}


def test_a_printers_deck_names_a_coarse_logo_symbol_or_crest(muster, army, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    path = army(
        "print: {card: 2x3in, theme: ink, look: {logo: a.png, set_symbol: a.png}}\n"
        "factions: [{name: Moot, crest: a.png}]\nunits: [{base: cat, faction: Moot}]"
    )
    flags = ("--to", "mpc", "--no-credits-card", "-o", tmp_path / "out")
    said = muster("export", path, *flags, status=3).stderr
    assert [name for _, name in warned(said)] == [
        f"The {role} a.png" for role in ("crest", "logo", "set symbol")
    ]
