"""`muster import` of a vault or a pack, through the real command."""

import json

import pytest
import yaml
from openpyxl import Workbook
from PIL import Image

from tests.importers.blocks import BITE, block, entries, record


def note(name, more=""):
    figures = "size: Small\nac: 12\nhp: 9\nspeed: 20 ft.\nstats: [8, 14, 10, 10, 8, 8]"
    return f"# {name}\n```statblock\nname: {name}\n{figures}\n{more}\n```\n"


@pytest.fixture
def vault(tmp_path):
    files = {
        "Beasts/Mog.md": note("Mog", "image: [[mog.png]]"),
        "Beasts/Deep/Chief.md": "```statblock\nname: Chief\nextends: Tog\nhp: 30\n```",
        "Tog.md": note("Tog", "image: ../secret.png"),
        "Diary.md": "Dear diary.",
        "army.yaml": "units:\n  - base: guard",
        "broken.json": '{"name": "Imp", "armor_class" 3}',
        ".trash/Old.md": note("Old"),
    }
    for name, text in files.items():
        (tmp_path / "vault" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "vault" / name).write_text(text)
    (tmp_path / "vault/Pictures").mkdir()
    for name in ("vault/Pictures/mog.png", "secret.png"):
        Image.new("RGB", (40, 40), "green").save(tmp_path / name)
    return tmp_path / "vault"


def pictures_of(file):
    army = yaml.safe_load(file.read_text(encoding="utf-8"))
    return [entry["art"] for entry in army["creatures"] + army["units"] if "art" in entry]


def test_a_folder_is_read_whole_and_summed_up(muster, vault):
    result = muster("import", vault)
    creatures = yaml.safe_load(result.stdout)["creatures"]
    assert {c["name"]: c["hp"] for c in creatures} == {"Tog": 9, "Mog": 9, "Chief": 30}
    *_, error, summary = result.stderr.splitlines()
    assert "broken.json:1: error: This JSON is broken" in error
    assert summary == (
        "note: Imported 3 creatures. None has a warning. 1 could not be read: see the error "
        "above. 2 files with no monster were passed over: army.yaml and Diary.md."
    )


def test_a_picture_comes_along_but_none_from_outside(muster, vault, tmp_path):
    output = tmp_path / "out/marsh.yaml"
    for _ in range(2):
        muster("import", vault, "-o", output, "--force")
    assert pictures_of(output) == ["marsh-art/mog.png"]
    assert [file.name for file in (output.parent / "marsh-art").iterdir()] == ["mog.png"]
    muster("check", output)


def test_a_picture_under_the_army_file_stays_where_it_is(muster, vault):
    muster("import", vault, "-o", vault / "army.yaml", "--force")
    assert pictures_of(vault / "army.yaml") == ["Pictures/mog.png"]


def test_a_token_is_cropped_about_its_middle(muster, vault):
    (vault / "Pictures/mog.png").rename(vault / "Pictures/mog-token.png")
    (vault / "Beasts/Mog.md").write_text(note("Mog", "image: [[mog-token.png]]"))
    muster("import", vault, "-o", vault / "army.yaml", "--force")
    token = {"file": "Pictures/mog-token.png", "focus": "center"}
    assert pictures_of(vault / "army.yaml") == [token]


def test_the_summary_names_those_in_another_system(muster, vault):
    (vault / "Tog.md").write_text(note("Tog").replace("Small", "Huge"))
    told = "2 cannot be a swarm unit, and have 'system: column'"
    assert told in muster("import", vault).stderr


def test_a_monster_in_the_folder_is_never_replaced(muster, vault):
    muster("import", vault, "-o", vault / "Tog.md", "--force", status=1)
    assert "statblock" in (vault / "Tog.md").read_text()


def test_a_folder_with_no_monster_is_an_error(muster, tmp_path):
    assert "No file in this folder" in muster("import", tmp_path, status=1).stderr


def test_many_notes_of_a_kind_are_one_line_and_stay_in_the_file(muster):
    monsters = [record(name=f"Mog {letter}", speed=None) for letter in "ABCDEFGHIJ"]
    result = muster("import", "-", stdin=json.dumps([*monsters, record(name="Large")]))
    group, warning, summary = result.stderr.splitlines()
    assert "30 ft is used. There are 9 more like this, for Mog B, Mog C," in group
    assert "warning: Large: This does not look like" in warning
    assert "Imported 11 creatures. 1 to look at: Large." in summary
    assert result.stdout.count("# note: Mog") == 10


def test_a_workbook_has_a_monster_a_row(muster, show, tmp_path):
    book = Workbook()
    book.active.append(["Name", "AC", "HP", "Str", "Actions"])
    book.active.append(["Mog", 13, 22, 14, f"Bite. {BITE}"])
    book.save(tmp_path / "monsters.xlsx")
    (unit,) = show(muster("import", tmp_path / "monsters.xlsx").stdout)["units"]
    assert (unit["ac"], unit["hp"], unit["attacks"][0]["name"]) == (13, 220, "Bites")


def test_editions_and_legendary_actions_reach_the_units(muster, show):
    new = BITE.replace("Weapon Attack: +4 to hit", "Attack Roll: +4")
    legend = record(name="Bog King", legendary_actions=entries(("Hop", "It hops.")))
    monsters = [record(name=name, actions=entries(("Bite", new))) for name in ("Mog", "Tog")]
    legend["actions"] = entries(("Bite", BITE))
    text = muster("import", "-", stdin=json.dumps([*monsters, legend])).stdout
    units = show(text)["units"]
    assert [unit["edition"] for unit in units] == [2024, 2024, 2014]
    assert [action["name"] for action in units[2]["legendary_actions"]] == ["Hop"]
    assert "edition" not in muster("import", "-", stdin=block()).stdout


def test_a_new_import_warns_of_the_creatures_that_it_loses(muster, tmp_path):
    source, output = tmp_path / "fen.md", tmp_path / "monsters.yaml"
    source.write_text(note("Ghoul") + note("Mog") + note("Tog"))
    muster("import", source, "-o", output, "--no-units")
    source.write_text(note("Bog Ghoul") + note("Tog"))
    told = " ".join(muster("import", source, "-o", output, "--force").stderr.split())
    assert "warning: Mog was in this file, and is not in the new import" in told
    assert "Ghoul is not in the new import, so a unit that names it now gets the built-in" in told
    assert "Tog" not in told
