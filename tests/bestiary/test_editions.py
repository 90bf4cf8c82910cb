import json

import pytest
from click.testing import CliRunner

from generator import MusterError, army_json, load_army
from generator.bestiary.bestiary import DEFAULT_BESTIARY, bestiary_of
from generator.cli.main import main
from generator.render.engine.theme import load_theme
from generator.render.matter.credits import credit_lines


def muster(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def units(*paths):
    return army_json(load_army(paths))["units"]


def test_a_unit_or_leader_has_its_files_edition_unless_it_names_one(army):
    file = army(
        """
        edition: 2024
        system: column
        leaders: [{name: New, base: mage}, {name: Old, base: mage, edition: 2014}]
        units:
          - {name: New Bandits, base: bandit captain}
          - {name: Old Bandits, base: bandit captain, edition: 2014}
          - {base: goblin warrior, mount: allosaurus, weapons: [lance]}
        """
    )
    loaded = army_json(load_army(file))
    assert [(each["edition"], each["hp"]) for each in loaded["leaders"]] == [(2024, 81), (2014, 40)]
    new, old, riders = loaded["units"]
    assert (new["edition"], new["hp"], old["edition"], old["hp"]) == (2024, 4 * 52, 2014, 4 * 65)
    assert (riders["hp"], riders["attacks"][0]["damage"][0]["dice"]) == (4 * 51, "1d10-1")


def test_a_creature_extends_a_base_of_its_own_files_edition(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "edition: 2024\ncreatures: [{name: Ogre, base: ogre, weapons: [musket]}]"
    )
    (tmp_path / "b.yaml").write_text("system: column\nunits: [{base: ogre}]")
    [unit] = units(tmp_path)
    assert (unit["hp"], unit["attacks"][0]["name"]) == (4 * 68, "Musket")


def test_a_spreadsheet_has_a_column_for_it(tmp_path):
    (tmp_path / "army.csv").write_text("Base,Edition\ngoblin minion,2024\ngoblin,\n")
    assert [(unit["edition"], unit["ac"]) for unit in units(tmp_path)] == [(2024, 12), (2014, 15)]


@pytest.mark.parametrize(
    ("unit", "parts"),
    [
        ("base: Goblin-Warrior", ["in the 2024 bestiary only", "'goblin'", "'edition: 2024'"]),
        ("base: veteran, edition: 2024", ["in the 2014 bestiary only", "'warrior veteran'"]),
        ("base: orc, edition: 2024", ["'tough', with 'ancestry: orc'"]),
        ("base: guard, mount: archelon", ["Archelon is in the 2024", "'plesiosaurus'"]),
        ("base: guard, weapons: [musket]", ["'musket' is only in the 2024"]),
        ("base: goblin warior, edition: 2024", ["Did you mean 'goblin warrior'?"]),
    ],
)
def test_a_name_of_the_other_edition_says_so(army, unit, parts):
    with pytest.raises(MusterError) as raised:
        load_army(army(f"units:\n  - {{{unit}}}"))
    [problem] = raised.value.problems
    assert problem.place.line == 2
    assert [part for part in parts if part not in problem.message] == []


@pytest.mark.parametrize(("edition", "other"), [(2014, 2024), (2024, 2014)])
def test_every_creature_that_an_edition_lacks_has_a_nearest(edition, other):
    own = bestiary_of(edition)
    lacking = [name for name in bestiary_of(other).creature_names if not own.creature(name)]
    assert len(lacking) > 40
    assert all(own.creature(own.nearest_to(name)) for name in lacking)


def test_initiative_and_spellcasting():
    dragon = bestiary_of(2024).creature("adult black dragon")
    assert (dragon.initiative, dragon.spellcasting.ability) == (12, "cha")
    assert dict(DEFAULT_BESTIARY.creature("mage").spellcasting) == {"ability": "int", "level": 9}
    assert dict(DEFAULT_BESTIARY.creature("drow").spellcasting) == {"ability": "cha", "level": None}


@pytest.mark.parametrize(
    ("base", "volley", "ability"),
    [("priest", "Radiant Flame", "wis"), ("iron golem", "Fiery Bolt", "con")],
)
def test_a_magical_shot_does_not_gain_by_the_units_strength(army, base, volley, ability):
    [unit] = units(army(f"{{base: {base}, edition: 2024}}"))
    [dc] = [attack["dc"] for attack in unit["attacks"] if volley in attack["name"]]
    assert dc == 8 + unit["proficiency"] + unit["modifiers"][ability]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("base: guard", ["5.1"]),
        ("{base: guard, edition: 2024}", ["5.2.1"]),
        (
            "{units: [{base: guard}], leaders: [{name: A, base: tough, edition: 2024}]}",
            ["5.1", "5.2.1"],
        ),
        (
            "{units: [{base: A}], creatures: [{name: A, ac: 9, hp: 9, source: SRD 5.2}]}",
            ["5.1", "5.2.1"],
        ),
    ],
)
def test_the_credits_have_the_notice_of_each_srd_in_use(army, text, expected):
    lines = dict(credit_lines(load_army(army(text)), load_theme("banner")))
    assert [srd for srd in ("5.1", "5.2.1") if f"Document {srd} (" in lines["SRD"]] == expected
    assert "SRD 5.2.1" not in lines.get("Creatures", "")


def test_bases_searches_one_edition_and_points_to_the_other():
    found = json.loads(muster("bases", "goblin", "w", "--edition", 2024, "--json").stdout)
    assert [base["name"] for base in found] == ["Goblin Warrior", "Hobgoblin Warrior"]
    advice = muster("bases", "orc", "--edition", 2024).stderr
    assert "--edition 2014" in advice and "Tough" in advice


def test_show_takes_an_edition_only_with_a_base(army):
    shown = json.loads(muster("show", "--base", "tough", "--edition", 2024, "--json").stdout)
    assert (shown["units"][0]["edition"], shown["units"][0]["hp"]) == (2024, 320)
    refused = muster("show", army("base: guard"), "--edition", 2024)
    assert refused.exit_code == 2 and "'edition: 2024'" in refused.stderr


def test_new_takes_the_files_edition_and_writes_one_that_is_given(tmp_path):
    file = tmp_path / "army.yaml"
    file.write_text("edition: 2024\nunits:\n  - base: guard\n")
    assert muster("new", "tough", "--to", file).exit_code == 0
    assert muster("new", "orc", "--edition", 2014, "--to", file).exit_code == 0
    assert [unit["edition"] for unit in units(file)] == [2024, 2024, 2014]
    assert file.read_text().count("edition") == 2


def test_a_units_edition_that_cannot_reach_its_creature_is_warned_of(muster, army):
    text = "{creatures: [{name: Nan, base: green hag}], units: [{base: Nan, edition: %s}]}"
    assert "extends the green hag of 2014" in muster("check", army(text % 2024)).stderr
    assert "extends" not in muster("check", army(text % 2014)).stderr


def test_a_volley_loses_advantage_on_its_attack_roll(show):
    [unit] = show("{base: bugbear warrior, edition: 2024}")["units"]
    effects = {attack["name"]: attack["on_hit"] for attack in unit["attacks"]}
    assert "Advantage" in effects["Light Hammers"] and not effects["Volley of Light Hammers"]
