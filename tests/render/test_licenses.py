"""What other people's licences ask for is printed wherever the credits are."""

import json
import re
from pathlib import Path

import pytest

from generator import load_army
from generator.army.license_names import attribution_in, is_ogl
from generator.army.licenses import unknown_licenses
from generator.importers.reader import read_monsters
from generator.render.engine.theme import load_theme
from generator.render.matter.credits import credit_lines
from generator.resources import OPEN_GAME_LICENSE
from tests.pdfs import page_texts

MONSTERS = Path(__file__).parents[1] / "importers/monsters"
NOTICE = "Marsh Bestiary © 2021 Reed Press; Author Ann Reed."
OWN_NOTICE = "Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc."
ARMY = f"""
title: Marsh War
print: {{copyright: © 2026 Me}}
creatures:
  - name: Bog Lancer
    base: guard
    source: Marsh Bestiary
    license: OGL
    copyright: |
      {OWN_NOTICE}
      {NOTICE}
  - {{name: Fen Archer, base: scout, source: Fen Folk, license: CC-BY-SA-4.0, author: Tom Sedge}}
units: [Bog Lancer, Fen Archer]
"""


@pytest.fixture
def loaded(army):
    def load(keys, more=""):
        return load_army(army(f"creatures: [{{name: Imp, ac: 9, hp: 9, {keys}}}{more}]\nbase: Imp"))

    return load


def credits(army):
    return dict(credit_lines(army, load_theme("banner")))


def letters(text):
    return re.sub(r"[^a-z]", "", text.lower())


@pytest.mark.parametrize(
    "typed",
    ["OGL", "ogl1.0a", "OGL-1.0a", "Open Game License v1.0a", "open gaming licence", "O.G.L."],
)
def test_the_ogl_is_known_by_any_name(typed):
    assert is_ogl(typed)
    assert attribution_in(typed) is None


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("CC-BY-4.0", "CC BY 4.0"),
        ("ccby4", "CC BY 4.0"),
        ("cc by-sa 3.0 Unported", "CC BY-SA 3.0"),
        ("CC BY NC ND 2.5", "CC BY-NC-ND 2.5"),
        ("Creative Commons Attribution-NonCommercial-ShareAlike 4.0", "CC BY-NC-SA 4.0"),
        ("https://creativecommons.org/licenses/by-nd/4.0/legalcode", "CC BY-ND 4.0"),
        ("CC BY and OGL 1.0a", "CC BY"),
    ],
)
def test_creative_commons_is_known_by_any_name(typed, name):
    assert attribution_in(typed).name == name


@pytest.mark.parametrize("typed", ["CC0", "MIT", "Google Docs", "Used with permission", "ORC"])
def test_other_licences_are_printed_as_given(loaded, typed):
    army = loaded(f"license: {typed}")
    assert credits(army)["Creatures"] == f"Imp ({typed})."
    assert "15" not in credits(army)
    assert unknown_licenses(army) == []


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("license: OGL", ["'copyright'"]),
        ("license: OGL, copyright: Imps 2020", []),
        ("license: CC BY 4.0", ["'author'"]),
        ("license: CC BY, author: Ann", ["'license: CC BY 4.0'"]),
        ("license: CC BY 4.0, source: Imps by Ann Reed", []),
        ("license: CC BY 4.0, source: SRD 5.2", []),
        ("license: 'https://example.com/legal'", ["only an address"]),
    ],
)
def test_a_warning_says_what_to_add(loaded, keys, advice):
    warnings = unknown_licenses(loaded(keys))
    assert len(warnings) == len(advice)
    assert all(words in str(found.message) for words, found in zip(advice, warnings, strict=True))


def test_section_15_holds_each_notice_once(army):
    notices = f"{OWN_NOTICE} {NOTICE} Marsh War, © 2026 Me."
    assert credits(load_army(army(ARMY)))["15"] == f"COPYRIGHT NOTICE {notices} END OF LICENSE"


def test_a_new_work_keeps_the_credit_of_the_one_that_it_extends(loaded):
    parent = ", {name: Sprite, ac: 9, hp: 9, author: Ann, license: CC BY 3.0}"
    text = credits(loaded("base: Sprite, author: Tom", parent))["Creatures"]
    assert "Imp (by Tom, CC BY 3.0" in text
    assert "Sprite (by Ann, CC BY 3.0" in text


def test_a_creature_fills_in_what_its_file_lacks(army):
    army((MONSTERS / "text-2014.txt").read_text("utf-8"), "lancer.txt")
    text = "creatures: [{name: Imp, base: ./lancer.txt, license: OGL, copyright: Imps}]\nbase: Imp"
    filled = load_army(army(text))
    assert unknown_licenses(filled) == []
    assert credits(filled)["15"].endswith("Imps. END OF LICENSE")


@pytest.mark.parametrize(
    ("command", "file"),
    [
        (["build", "--card", "poker", "--credits-card", "--layout", "pages"], "cards.pdf"),
        (["build"], "reference.pdf"),
        (["zine"], "screen.pdf"),
        (["export", "--to", "homebrewery"], "*.md"),
    ],
)
def test_every_output_holds_what_is_owed(muster, army, tmp_path, command, file):
    done = muster(command[0], army(ARMY), *command[1:], "-o", tmp_path / "out")
    assert "warning" not in done.stderr
    [path] = (tmp_path / "out").rglob(file)
    text = letters(" ".join(page_texts(path)) if file != "*.md" else path.read_text("utf-8"))
    for owed in (NOTICE, "Tom Sedge", "creativecommons.org/licenses/by-sa/4.0", "Lorc"):
        assert letters(owed) in text
    # A page's furniture may come between any two words.
    rest = iter(text)
    assert all(letter in rest for letter in letters(OPEN_GAME_LICENSE.read_text("utf-8")))
    assert "endoflicense" in text


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["banner", "parchment", "ink"])
@pytest.mark.parametrize("size", ["digest", "a5", "letter", "a4"])
def test_the_licence_takes_one_page_of_a_zine(muster, army, tmp_path, size, theme):
    army(ARMY)
    zine = army(f"---\narmies: army.yaml\nsize: {size}\ntheme: {theme}\n---\n::roster", "zine.md")
    muster("zine", zine, "-o", tmp_path)
    pages = page_texts(tmp_path / "screen.pdf")
    [page] = [text for text in map(letters, pages) if "endoflicense" in text]
    assert "thefollowingtextistheproperty" in page


def test_a_mini_zine_is_refused(muster, army, tmp_path):
    done = muster("zine", army(ARMY), "--size", "mini", "-o", tmp_path / "out", status=1)
    assert "must be printed whole with Bog Lancer" in done.stderr


ADDRESS = "https://example.com/_marsh_"
FIVE_E = {"name": "Imp", "source": "MB", "str": 9, "ac": [9], "hp": {"average": 9}}
BOOK = {"json": "MB", "authors": ["Ann Reed"], "url": ADDRESS}
DOCUMENT = {"name": "Marsh", "publisher": {"name": "Ann Reed"}, "permalink": ADDRESS}
OPEN5E = {"name": "Imp", "armor_class": 9, "hit_points": 9}


@pytest.mark.parametrize(
    ("file", "text", "author", "notices"),
    [
        ("a.json", json.dumps({"_meta": {"sources": [BOOK]}, "monster": [FIVE_E]}), "Ann Reed", []),
        ("a.json", json.dumps(OPEN5E | {"document__url": ADDRESS}), None, []),
        (
            "a.json",
            json.dumps(OPEN5E | {"ability_scores": {}, "document": DOCUMENT}),
            "Ann Reed",
            [],
        ),
        (
            "a.md",
            f"```statblock\nname: Imp\nac: 9\nhp: 9\nauthor: Ann Reed\nurl: {ADDRESS}\n"
            "copyright: [One, Two]\n```",
            "Ann Reed",
            ["One", "Two"],
        ),
        (
            "a.csv",
            f"Name,AC,HP,Author,URL,Section 15\nImp,9,9,Ann Reed,{ADDRESS},One",
            "Ann Reed",
            ["One"],
        ),
    ],
)
def test_an_import_keeps_the_attribution(file, text, author, notices):
    [creature] = read_monsters(text, Path(file)).creatures
    spec = creature.spec
    assert (spec.author, spec.url, spec.copyright) == (author, ADDRESS, notices)
