import json

import pytest

from tests.units import attack, dice


def test_all_errors_come_at_once_and_in_order(errors):
    found = errors("""
        color: red
        creatures:
          - {name: Broken, ac: high, hp: 5}
        units:
          - base: gaurd
            cont: 8
            faction: Nobody
          - {base: Broken}
          - {base: orc, leader: Nobody, count: 3, emblem: towr}
    """)
    assert [int(error.split(":")[1]) for error in found] == [1, 3, 5, 6, 7, 9, 9, 9]


def test_files_share_creatures_but_not_their_system(muster, army, tmp_path):
    army("title: First\nsystem: column\nunits: [Sergeant]", "a.yaml")
    army("title: Second\ncreatures: [{name: Sergeant, base: guard}]\nunits: [Sergeant]", "b.yml")
    army("base: orc", "deeper/c.yaml")
    units = json.loads(muster("show", tmp_path, tmp_path / "a.yaml", "--json").stdout)["units"]
    assert [(unit["name"], unit["system"]) for unit in units] == [
        ("Sergeants", "column"),
        ("Sergeant Unit", "swarm"),
    ]


@pytest.mark.parametrize(
    "entry",
    ["units: [guard]", "leaders: [{name: A, level: 1}]", "creatures: [{name: A, base: orc}]"],
)
def test_two_of_one_name_is_an_error_that_names_both_places(muster, army, tmp_path, entry):
    army(entry, "a.yaml")
    army(entry.upper(), "b.yaml")
    [error] = muster("check", tmp_path, status=1).stderr.splitlines()
    assert "a.yaml:1" in error
    assert "b.yaml:1" in error


@pytest.mark.parametrize("text", ["", "# nothing", "title: Empty", "units: []"])
def test_an_army_needs_a_unit_or_a_leader(errors, text):
    assert "no unit or leader" in errors(text)[0]


def test_a_missing_file_suggests_a_near_one(muster, army, tmp_path):
    army("base: guard")
    assert "Did you mean 'army.yaml'" in muster("check", tmp_path / "amry.yaml", status=1).stderr


def test_a_creature_may_take_the_name_of_the_built_in_one_it_extends(unit):
    assert unit("creatures: [{name: Guard, base: guard, ac: 17}]\nunits: [guard]")["ac"] == 17


def test_an_extension_moves_what_depends_on_its_scores(unit):
    strong = unit("""
        system: column
        creatures:
          - {name: Brute, base: knight, abilities: {str: 20}, cr: 5, drop: [heavy crossbow],
             attacks: [{name: Kick, to_hit: 1, damage: 2 bludgeoning}]}
        units: [Brute]
    """)
    assert [a["name"] for a in strong["attacks"]] == ["Greatsword", "Kick"]
    sword = attack(strong, "Greatsword")
    assert (sword["to_hit"], dice(sword)[0], strong["saves"]["con"]) == (8, "2d6+5", 5)


def test_weapons_are_worked_out_from_the_abilities(unit):
    armed = unit("{system: column, base: scout, weapons: [rapier, handaxe, longbow, blowgun]}")
    assert [(a["kind"], a["to_hit"], dice(a)[0]) for a in armed["attacks"]] == [
        ("melee", 4, "1d8+2"),
        ("melee", 2, "1d6"),
        ("ranged", 2, "1d6"),
        ("ranged", 4, "1d8+2"),
        ("ranged", 4, "1"),
    ]


def test_flat_damage_and_the_constitution_bonus(unit):
    assert dice(unit("base: cat")["attacks"][0]) == ("10", "5")
    assert unit("base: bandit")["hp"] == 110


MONSTER = """Bog Imp
Small fiend, chaotic evil
Armor Class 13
Hit Points 9 (2d6 + 2)
Speed 30 ft.
STR DEX CON INT WIS CHA
8 (-1) 16 (+3) 12 (+1) 9 (-1) 10 (+0) 8 (-1)
Challenge 1/4 (50 XP)
Actions
Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) slashing damage.
"""


def test_a_monster_file_is_a_base_and_an_unused_one_is_noted(muster, army, tmp_path):
    army(MONSTER, "imp.txt")
    army(MONSTER, "spare.md")
    army("Just some notes.", "README.md")
    army("base: ./imp.txt")
    result = muster("show", tmp_path, "--json")
    assert json.loads(result.stdout)["units"][0]["hp"] == 90
    [note] = result.stderr.splitlines()
    assert "spare.md: note: Passed over" in note
    assert "muster import" in muster("check", tmp_path / "imp.txt", status=1).stderr


@pytest.mark.parametrize(
    "entry", ["base: ../imp.txt", "{base: guard, art: ../imp.txt}", "base: ./link.txt"]
)
def test_files_outside_the_armys_folder_are_not_read(muster, army, tmp_path, entry):
    outside = army(MONSTER, "imp.txt")
    path = army(entry, "theirs/army.yaml")
    (path.parent / "link.txt").symlink_to(outside)
    assert "outside the army's folder" in muster("check", path, status=1).stderr


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("battle:\n  rounds: 3\n  events:\n    4: Dawn.\nunits: [guard]", 4, "after the last"),
        ("battle: {rounds: 3}\nunits:\n  - {base: guard, arrives: 4}", 3, "after the last"),
        ("battle:\n  players: [Watch]\nunits: [guard]", 2, "no faction called"),
        ("units:\n  - guard\n  - {base: orc, disguise: Gaurd Unit}", 3, "mean 'Guard Unit'"),
    ],
)
def test_a_battle_that_cannot_be_fought(errors, text, line, cause):
    [error] = errors(text)
    assert f"army.yaml:{line}:" in error
    assert cause in error


def test_a_battle_of_both_systems_is_a_warning(muster, army):
    path = army("battle: {rounds: 3}\nunits: [guard, {base: orc, system: column}]")
    assert "warning: This battle mixes" in muster("check", path).stderr


def test_a_monster_file_may_extend_a_built_in_base(unit, army):
    army("```statblock\nmonster: Goblin\nname: Big Goblin\nhp: 20\n```", "note.md")
    derived = unit("base: ./note.md")
    assert (derived["name"], derived["hp"], derived["ac"]) == ("Big Goblin Unit", 200, 15)


def statblock(lines):
    return f"```statblock\n{lines}\n```"


def test_a_monster_file_may_extend_the_notes_beside_it(unit, army):
    army("Goblins live in the fen.", "v/Goblin.md")
    army(statblock("extends: Goblin\nname: Raider\nac: 17"), "v/Raider.md")
    army(statblock("extends: Raider\nname: Fen Archer\nhp: 11"), "v/Fen Archer.md")
    derived = unit("base: ./v/Fen Archer.md")
    assert (derived["hp"], derived["ac"]) == (110, 17)


def test_notes_that_extend_each_other_are_refused(errors, army):
    army(statblock("extends: Archer\nname: Raider"), "Raider.md")
    army(statblock("extends: Raider\nname: Archer"), "Archer.md")
    assert "in a circle" in " ".join(errors("base: ./Archer.md"))


def test_an_extended_note_must_be_in_the_armys_folder(muster, army, tmp_path):
    outside = army(statblock("name: Raider\nac: 17\nhp: 9"), "Raider.md")
    army(statblock("extends: Raider\nname: Archer"), "in/Archer.md")
    (tmp_path / "in/Raider.md").symlink_to(outside)
    found = muster("check", army("base: ./Archer.md", "in/army.yaml"), status=1)
    assert "inside the army's folder" in found.stderr


def test_a_zine_warns_of_a_pasted_monster_that_went_through_import(muster, army, tmp_path):
    muster("import", "-", "-o", tmp_path / "imp.yaml", stdin=MONSTER)
    zine = army("---\narmies: [imp.yaml]\n---\n::unit Bog Imp Unit", "zine.md")
    assert "licence of the imported Bog Imp is unknown" in muster("check", zine).stderr


@pytest.mark.parametrize(
    ("given", "tag"),
    [
        ("type: undead", None),
        ("type: undead, tag: sailor", "sailor"),
        ("type: Humanoid", "any race"),
    ],
)
def test_a_bases_tag_goes_with_its_type(unit, given, tag):
    assert unit(f"creatures: [{{name: Own, base: guard, {given}}}]\nunits: [Own]")["tag"] == tag
