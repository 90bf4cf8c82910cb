"""Edits through the studio, as far as the files on disk."""

import shutil
from pathlib import Path

import pytest

from generator import MusterError
from generator.schema.specs.army_file import ArmySpec
from generator.schema.specs.json_schema import spec_schema
from generator.studio.editor.forms import forms
from generator.studio.editor.history import Author
from generator.studio.editor.imports import understood
from generator.studio.editor.overview import overview
from generator.studio.editor.pictures import add_picture, picture_in
from generator.studio.editor.proof import Proof
from tests.studio.desk import Desk

MONSTERS = Path(__file__).parents[1] / "importers/monsters"
DISC = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'
BATTLE = """
    factions: [Reds, Blues]
    creatures: [{name: Hound, base: wolf}]
    units:
      - {name: Van, base: guard, faction: Reds, copies: 2}
      - {base: Hound, faction: Blues}
      - {name: Spies, base: spy, faction: Blues, disguise: Hound Unit}
    battle:
      players: [Reds]
      map: {size: 36 x 24, deploy: {Blues: north, Van B: [3, 4]}}
    print: {only: [Van A]}
"""


def test_every_key_of_a_file_has_a_field():
    def keys(field):
        inner = [*field.get("fields", {}).values(), *filter(None, [field.get("item")])]
        return set(field.get("fields", ())).union(*map(keys, inner))

    specs = spec_schema(ArmySpec)["$defs"].values()
    in_files = {key for spec in specs for key in spec.get("properties", ())}
    assert in_files - set().union(*map(keys, forms().values())) == set()


def test_references_follow_a_name(army, tmp_path):
    file, zine = army(BATTLE), army("---\narmies: [.]\n---\n::unit Hound Unit\n", "zine.md")
    first, desk = file.read_text(), Desk(tmp_path)
    for section, old, new in [
        ("units", "Van", "Rear"),
        ("factions", "Blues", "Greens"),
        ("creatures", "Hound", "Cur"),
    ]:
        desk.set(section, old, "name", new)
        first = first.replace(old, new)
    # Each keeps the look that its old name gave it.
    first = first.replace("Greens]", '{name: Greens, color: "#b3571b", emblem: tower}]', 1)
    assert file.read_text() == first.replace("wolf}", "wolf, figure: {body: mastiff}}", 1)
    desk.set("units", "Cur Unit", "base", "orc")
    assert "disguise: Orc Unit" in file.read_text()
    assert zine.read_text().endswith("::unit Orc Unit\n")


def test_deleting_takes_a_name_off_what_used_it(army, tmp_path):
    file, desk = army(BATTLE), Desk(tmp_path)
    with pytest.raises(MusterError, match="base or the mount of Hound Unit"):
        desk.delete("creatures")
    answer = desk.delete("factions", "Blues")
    assert "Blues was taken off" in str(answer["notes"][-1])
    assert "Blues" not in file.read_text()


@pytest.mark.parametrize("typed", ["[A, B]", "[[A, B]]", "['A, B']", "{North: [A, B]}"])
def test_a_key_is_edited_whichever_shape_the_file_gives_it(army, tmp_path, typed):
    army(f"{{factions: [A, B, C], units: [cat], battle: {{alliances: {typed}}}}}")
    desk = Desk(tmp_path)
    desk.set("battle", None, "alliances.0.name", "League")
    assert list(desk.entry("battle")["value"]["alliances"].values()) == [
        {"name": "League", "factions": ["A", "B"]}
    ]


def test_a_value_that_is_not_valid_is_not_saved(army, tmp_path):
    file, desk = army("base: guard\n"), Desk(tmp_path)
    with pytest.raises(MusterError, match="5 to 10"):
        desk.set("units", None, "count", 40)
    assert (file.read_text(), desk.overview()["undo"]) == ("base: guard\n", None)


def test_a_save_keeps_the_mode_and_hard_links(army, tmp_path):
    file = army("base: guard\n", "in/army.yaml")
    file.chmod(0o600)
    (other := tmp_path / "other.yaml").hardlink_to(file)
    Desk(file.parent).set("units", None, "copies", 2)
    assert (other.read_text(), file.stat().st_mode & 0o777) == ("base: guard\ncopies: 2\n", 0o600)


def test_what_cannot_be_edited_safely_says_why(army, tmp_path):
    army("units:\n  - &g {base: guard}\n  - {<<: *g, name: B}\n  - {base: beast.json}\n")
    army("base\nrat\n", "b.csv")
    (tmp_path / "c.yaml").write_bytes("{name: Café, base: cat}".encode("cp1252"))
    shutil.copy(MONSTERS / "5e-bits.json", tmp_path / "beast.json")
    desk = Desk(tmp_path)
    for section, name, reason in [
        ("units", "B", "anchor &g"),
        ("units", "Rat Unit", "spreadsheet b.csv"),
        ("units", "Café", "UTF-8"),
        ("creatures", "beast.json", "another tool's file"),
    ]:
        assert reason in str(desk.entry(section, name)["fixed"])
        with pytest.raises(MusterError, match=reason):
            desk.set(section, name, "emblem", "tower")


def test_links_out_of_the_folder_are_neither_read_nor_written(army, tmp_path):
    outside = army("{name: Private, base: guard}\n", "outside/secret.yaml")
    (outside.parent / "disc.svg").write_bytes(DISC)
    army("base: cat\n", "in/army.yaml")
    desk = Desk(tmp_path / "in")
    (tmp_path / "in/art").symlink_to(outside.parent)
    for reach in (
        lambda: add_picture(desk.studio, Author(), "new.svg", DISC),
        lambda: picture_in(desk.studio.folder, "art/disc.svg"),
        lambda: picture_in(desk.studio.folder, "../outside/disc.svg"),
        lambda: desk.set("print", None, "theme", "../outside"),
    ):
        with pytest.raises(MusterError):
            reach()
    (tmp_path / "in/link.yaml").symlink_to(outside)
    told = overview(Desk(tmp_path / "in").studio)
    assert "Private" not in str(told)
    assert "outside the studio's folder" in told["problems"][0]["message"]
    assert sorted(path.name for path in outside.parent.iterdir()) == ["disc.svg", "secret.yaml"]


@pytest.mark.parametrize("name", ["5etools.json", "foundry-new.yml", "text-2024.txt"])
def test_an_import_is_the_one_that_the_command_makes(muster, tmp_path, name):
    muster("import", MONSTERS / name, "-o", tmp_path / "command.yaml")
    found = understood(name, (MONSTERS / name).read_bytes())["found"]
    Desk(tmp_path / "in").add(
        creatures=[one["creature"] for one in found], units=[one["unit"] for one in found]
    )
    made, wanted = (muster("show", tmp_path / p, "--json").stdout for p in ("in", "command.yaml"))
    assert made == wanted


def test_only_an_edited_unit_is_derived_again(army, tmp_path):
    army("units: [guard, orc]")
    desk = Desk(tmp_path)
    before = desk.studio.army().units
    desk.set("units", "Orc Unit", "set.hp", 77)
    guards, orcs = desk.studio.army().units
    assert (guards.block is before[0].block, orcs.block.hp) == (True, 77)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("section", "text"),
    [
        ("units", "base: knight"),
        ("units", "{base: knight, system: column, leader: Ida, set: {move: 7}}"),
        ("units", "{base: mage, spells: [fireball]}"),
        ("units", "base: spy"),
        ("units", "{base: orc, set: {hp: 1200}}"),
        ("units", "{base: young red dragon, solo: true}"),
        ("leaders", "cat"),
    ],
)
def test_the_same_numbers_can_be_clicked_in_every_language(army, tmp_path, section, text):
    army(f"leaders: [{{name: Ida, level: 5, ac: 17, hp: 44}}]\nunits:\n  - {text}\n")
    desk = Desk(tmp_path)
    proof, entry = Proof(desk.studio), desk.entry(section)["id"]

    def clickable():
        workings = proof.of(entry)["items"][0]["workings"]
        return [(one["figure"], one["value"], one["reason"]) for one in workings if "spot" in one]

    english = clickable()
    assert english or section == "leaders"
    for language in ("de", "fr", "es"):
        desk.set("print", None, "language", language)
        assert clickable() == english, language


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "base: knight",
        "{base: knight, system: column, leader: Ida}",
        "{base: mage, spells: [fireball]}",
        "{base: young red dragon, solo: true}",
    ],
)
def test_every_number_that_is_offered_can_be_overruled(army, tmp_path, text):
    army(f"leaders: [{{name: Ida, level: 5}}]\nunits:\n  - {text}\n")
    desk = Desk(tmp_path)
    proof, unit = Proof(desk.studio), desk.entry("units")["id"]
    workings = proof.of(unit)["items"][0]["workings"]
    offered = [working for working in workings if working["key"]]
    assert {"hp", "ac"} <= {working["key"][-1] for working in offered if "spot" in working}
    for working in offered:
        value = "9d4+1" if "damage" in working["key"][-1] else "9"
        desk.set("units", None, working["key"], value)
        [card] = proof.of(unit)["items"]
        [now] = [one for one in card["workings"] if one["figure"] == working["figure"]]
        assert value in str(now["value"]), working
        desk.do("undo")


def test_house_rules_show_only_a_card_that_follows_them(army, tmp_path):
    army("systems: [{name: Law, extends: column}]\nunits: [cat, {name: Van, base: guard}]\n")
    desk = Desk(tmp_path)
    proof, rules = Proof(desk.studio), desk.entry("systems")["id"]
    assert proof.of(rules)["items"] == []
    desk.set("units", "Van", "system", "Law")
    assert proof.of(rules)["items"][0]["name"] == "Van"


def test_a_leader_with_no_hit_points_is_given_none(army, tmp_path):
    army("leaders: [{name: Ona, level: 5}, {name: Bo, level: 5, hp: 40}]")
    assert [entry["hp"] for entry in Desk(tmp_path).entries("leaders")] == [None, 40]


@pytest.mark.parametrize("has_army", [True, False])
def test_nothing_new_goes_into_an_imports_file(army, tmp_path, has_army):
    text = "format: 1\n\ncreatures:\n  - {name: Hound, base: wolf}\n"
    imported = army(text, "a-monsters.yaml")
    if has_army:
        army("units: [Hound]\n", "army.yaml")
    Desk(tmp_path).add(creatures=[{"name": "Newt", "base": "rat"}], units=[{"base": "Newt"}])
    assert imported.read_text() == text
    assert (tmp_path / "army.yaml").read_text().count("Newt") == 2
