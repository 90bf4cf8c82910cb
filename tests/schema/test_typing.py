"""Army files as people type and save them."""

import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import MusterError, load_army
from generator.schema.files.text import decode, tidy
from generator.schema.specs.army import SetSpec, UnitSpec
from generator.schema.specs.army_file import ArmySpec
from generator.schema.specs.battle import BattleSpec
from generator.schema.specs.creature import AttackSpec, CreatureSpec

CREATURE = """
creatures:
  - name: Test
    %s
units: [Test]
"""
CLEAN = """title: "Élite Stráž"
factions:
  - {name: "King's Own", color: "#27508a"}
units:
  - name: "Gate: North"
    base: dire wolf
    faction: King's Own
    flavor: They said “hold”, and held.
    set: {speed: 40 ft., hp: 150}
"""


@pytest.fixture
def creature(unit):
    def derive(*lines):
        usual = {"ac": "ac: 12", "hp": "hp: 10"}
        keys = usual | {line.split(":")[0]: line for line in lines}
        return unit(CREATURE % "\n    ".join(keys.values()) + "system: column")

    return derive


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("ž", "").encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "  \t\n").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        CLEAN.replace(': "', ": “").replace('"', "”").encode(),
        CLEAN.replace("faction: King's", "faction: KING’S").encode(),
        CLEAN.replace("base: dire wolf", "Base: Dire-Wolf").replace("hp", "HP").encode(),
        CLEAN.replace("color", "Colour").replace("flavor", "flavour").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        f"---\n{CLEAN}...\n".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(muster, show, tmp_path, saved):
    folder = tmp_path / "mes armées"
    folder.mkdir()
    (folder / "Siège 2.YML").write_bytes(saved)
    read = json.loads(muster("show", folder, "--json").stdout)
    assert read == show(CLEAN)
    assert read["units"][0]["flavor"] == "They said “hold”, and held."


@pytest.mark.parametrize("name", ["No", "1066", "010", "true", "1e3", "Null", "2020-01-01"])
def test_a_name_is_always_text(unit, name):
    assert unit(f"base: guard\nname: {name}")["name"] == name


@pytest.mark.parametrize("hp", ["5d8+5", "27", "27 (5d8 + 5)", '"27"', "27.0"])
def test_hit_points(creature, hp):
    assert creature(f"hp: {hp}")["hp"] == 4 * 27


@pytest.mark.parametrize("damage", ["1d4-1", "1d4 − 1", "1D4 - 1", "d4–1", "1 (1d4 - 1)"])
def test_a_minus_in_damage(creature, damage):
    [attack] = creature(f"attacks: [{{name: Nip, to_hit: 1, damage: {damage}}}]")["attacks"]
    assert attack["damage"] == [{"dice": "1d4-1", "average": 1, "type": None}]


def test_damage_of_two_kinds_in_one_line(creature):
    typed = "attacks: [{name: Brand, to_hit: 1, damage: 1d8 + 3 Slashing damage plus 2d6 fire}]"
    damage = creature(typed)["attacks"][0]["damage"]
    assert [(d["dice"], d["type"]) for d in damage] == [("1d8+3", "slashing"), ("2d6", "fire")]


@pytest.mark.parametrize(("typed", "bonus"), [('"+04"', 4), ("010", 10), ("−1", -1), ("+ 3", 3)])
def test_numbers_are_decimal(creature, typed, bonus):
    derived = creature(f"attacks: [{{name: Nip, To Hit: {typed}}}]", 'abilities: {str: "20"}')
    assert (derived["attacks"][0]["to_hit"], derived["abilities"]["str"]) == (bonus, 20)


@pytest.mark.parametrize("cr", ["1/4", "0.25", "¼", ".25", "1 / 4", "1/4 (50 XP)"])
def test_challenge_ratings(unit, cr):
    assert unit(f"base: guard\nset:\n  cr: {cr}")["cr"] == "1/4"


@pytest.mark.parametrize(
    ("typed", "speed"),
    [
        ("30 ft.", {"walk": 30}),
        ("30 ft., fly 60 ft.", {"walk": 30, "fly": 60}),
        ("{Fly: 60 feet}", {"walk": 0, "fly": 60}),
    ],
)
def test_speeds(creature, typed, speed):
    assert creature(f"speed: {typed}")["speed"] == speed


def test_saves_and_senses_as_a_stat_block_writes_them(creature):
    derived = creature(
        "saves: Con +4, Wisdom −1", "senses: darkvision 60 ft., passive Perception 9"
    )
    assert (derived["saves"]["con"], derived["saves"]["wis"]) == (4, -1)
    assert derived["senses"] == {"darkvision": 60}


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ('base: guard\nset:\n  ac: ""', 3, "empty"),
        ("factions:\n  - name: A\n    color: #27508a\nunits: [guard]", 3, "# began a comment"),
        ("factions:\n  - {name: A, color: #27508a}\nunits: [guard]", 2, "# began a comment"),
        ("base: guard\ncount: 6\nCount: 7", 3, "lines 2 and 3"),
        ("units:\n\t- base: guard", 2, "tab"),
        ("units:\n  - base: guard\n\tcount: 6", 3, "tab"),
        ("```yaml\nbase: guard\n```", 1, "code fence"),
        ("base: orge", 1, "Did you mean 'ogre'"),
        ("base: guard\nname: Company #2", 2, "#2 was lost"),
        ("- name:Orcs\n  base:orc", 1, "space after"),
        ("base: guard\nweapons: [pike, shield]", 2, "'ac'"),
        ("base: guard\nweapons: [trebuchet]", 2, "whip"),
        ("base: gaurd", 1, "Did you mean 'guard'"),
        ("base: guard\ncont: 8", 2, "Did you mean 'count'"),
        ("base: guard\nflavor: Motto: hold", 2, "colon"),
        ("base:guard\ncount: 6", 1, "space after"),
        ("base:guard", 1, "space after"),
        ("base: guard\ntraits:\n  Oil: {damage 2d6} fire", 3, "quotes"),
        ("base: guard\ntraits: {Wall: Holds, then strikes.}", 2, "comma"),
        ("units:\n  - {base: guard\n  - base: orc", 2, "not closed"),
        ("base: guard\n---\nbase: orc", 3, "second document"),
        ("format: 2\nbase: guard", 1, "newer Muster"),
        ("base: guard\nname: \x07", 2, "control character"),
        ("base: guard\nset: {attacks: {Spear: {damage: 1d6 peircing}}}", 2, "'piercing'"),
    ],
)
def test_an_error_names_the_line_and_the_cause(errors, text, line, advice):
    [error] = errors(text)
    assert f"army.yaml:{line}: error:" in error
    assert advice in error


def test_anchors_and_merges(show):
    units = show("units:\n  - &a {base: guard, count: 6}\n  - {<<: *a, name: B}")["units"]
    assert [(unit["name"], unit["hp"]) for unit in units] == [("Guard Unit", 66), ("B", 66)]


KEYS = st.sampled_from(
    sorted(
        {
            key
            for spec in (ArmySpec, UnitSpec, SetSpec, CreatureSpec, AttackSpec, BattleSpec)
            for key in spec.model_fields
        }
    )
)
WORDS = st.sampled_from(["guard", "0", "-1", "1d6", "", "x/y", "{", "9" * 30, "\0", "1/0", None])
DATA = st.recursive(WORDS, lambda d: st.lists(d, max_size=2) | st.dictionaries(KEYS, d, max_size=3))


@settings(max_examples=200)
@given(st.dictionaries(KEYS, DATA, max_size=3), st.sampled_from(["", "units", "creatures"]))
def test_no_shape_of_file_gives_a_traceback(tmp_path_factory, data, section):
    entry = {"base": "guard", "name": "A"} | data
    path = tmp_path_factory.getbasetemp() / "odd.yaml"
    path.write_text(json.dumps({section: [entry]} if section else entry))
    try:
        assert load_army(path).units
    except MusterError as error:
        assert all(problem.place.file == path for problem in error.problems)


@given(
    st.text(st.characters(exclude_categories=["C"]), max_size=40),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_is_never_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding), Path()) == tidy(text)


@pytest.mark.parametrize("typed", ["battle axe", "Battle-Axes"])
def test_a_weapons_words_may_be_parted(show, typed):
    [unit] = show(f"{{base: guard, weapons: [{typed}]}}")["units"]
    assert [attack["name"] for attack in unit["attacks"]] == ["Battleaxes"]


def test_a_round_may_be_called_one(army):
    loaded = load_army(
        army("battle: {events: {Round 2: Rain.}}\nunits: [{base: orc, arrives: round 3}]")
    )
    assert (list(loaded.battle.events), loaded.units[0].arrives) == ([2], 3)


def test_an_unquoted_color_of_a_look_is_not_lost(errors):
    [error] = errors("units: [{base: cat}]\nprint:\n  look:\n    accent: #d0451b\n")
    assert ":4:" in error and '"#d0451b"' in error
