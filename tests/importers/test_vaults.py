"""A whole vault: imported, imported again, and named note by note as bases."""

import pytest
from PIL import Image

from generator.army.load import load_army
from generator.rules.core.names import plural

HOUND = "# Bog Hound\nMedium beast\nAC 12\nHP 13\nSpeed 40 ft\nStr 13\n"
ALPHA = "```statblock\nname: Alpha\nextends: Bog Hound\nac: 16\n```"


@pytest.fixture
def picture(tmp_path):
    def save(name):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (9, 9)).save(tmp_path / name)
        return tmp_path / name

    return save


@pytest.mark.parametrize("copy", ["Bog Hound 1", "Bog Hound copy", "Archive/Bog Hound", "Wolf"])
def test_the_note_of_that_name_keeps_it(muster, army, show, tmp_path, copy):
    army(HOUND, "v/Monsters/Bog Hound.md")
    army(HOUND.replace("HP 13", "HP 18"), f"v/{copy}.md")
    army(ALPHA, "v/Alpha.md")
    result = muster("import", tmp_path / "v")
    hit_points = {unit["name"]: unit["hp"] for unit in show(result.stdout)["units"]}
    assert (hit_points["Bog Hound Unit"], hit_points["Alpha Unit"]) == (130, 130)
    assert "warning: Bog Hound: that name is taken" in result.stderr


def test_an_exact_duplicate_gets_no_warning(muster, army):
    files = army(HOUND, "Bog Hound 1.md"), army(HOUND, "Bog Hound.md")
    assert "warning" not in muster("import", *files).stderr


def test_a_base_extends_a_note_in_another_folder(unit, army):
    army(HOUND, "v/Beasts/Bog Hound.md")
    army(ALPHA, "v/Bosses/Alpha.md")
    alpha = unit("base: ./v/Bosses/Alpha.md")
    assert (alpha["ac"], alpha["hp"]) == (16, 130)


def test_a_base_brings_its_picture(army, picture):
    art = picture("v/attachments/hound.png")
    army(f"![[hound.png]]\n{HOUND}", "v/Monsters/Bog Hound.md")
    (unit,) = load_army([army("base: ./v/Monsters/Bog Hound.md")]).units
    assert unit.look.art.file == art


def test_a_picture_outside_the_armys_folder_is_named_once(muster, army, picture):
    picture("hound.png")
    army("{}", ".obsidian/app.json")
    army(f"![[../hound.png]]\n{HOUND}", "in/Bog Hound.md")
    units = "units: [{base: ./Bog Hound.md}, {base: ./Bog Hound.md, name: Pack, edition: 2024}]"
    assert muster("check", army(units, "in/army.yaml")).stderr.count("hound.png, is not found") == 1


def test_creatures_alone_leave_the_units_to_another_file(muster, army, picture, tmp_path):
    picture("v/hound.png")
    army(f"![[hound.png]]\n{HOUND}", "v/Bog Hound.md")
    army(ALPHA, "v/Alpha.md")
    army("units: [{base: Bog Hound, name: Pack}]", "a/units.yaml")
    muster("import", tmp_path / "v", "-o", tmp_path / "a/monsters.yaml", "--no-units")
    (unit,) = load_army([tmp_path / "a"]).units
    assert (unit.name, unit.look.art.file.name) == ("Pack", "hound.png")


@pytest.mark.parametrize(
    "name", ["Drowned", "The Damned", "Faceless", "Fallen", "Dragonborn", "Chosen of the Fen"]
)
def test_an_adjective_takes_no_plural(name):
    assert plural(name) == name


@pytest.mark.parametrize("name", ["Steed", "Dog Sled", "Biped", "Raven", "Drowned Sailor", "Shed"])
def test_a_noun_takes_one(name):
    assert plural(name) == f"{name}s"


def test_a_large_construct_is_no_giant(army):
    (unit,) = load_army([army("base: stone golem\nsolo: true")]).units
    assert unit.look.troop == "monsters"
