"""`muster odds`."""

import json
import subprocess
import sys

import pytest

SOLDIERS = """
    system: column
    name: Soldiers
    base: knight
    weapons: [longsword]
    set: {hp: 200, attacks: {Longsword: {damage: 1d8+2}}}
"""


@pytest.fixture
def odds(muster, army):
    return lambda text: json.loads(muster("odds", army(text), "--json").stdout)


def pairs(data):
    return {(each["attacker"], each["defender"]) for each in data["matchups"]}


def test_guards_against_ac_16(odds, muster, army):
    data = odds("base: guard")
    assert data["format"] == 1
    assert data["matchups"][0]["attack"] == "Spears"
    assert data["matchups"][0]["expected_damage"] == 34.6625
    # Of 20 faces, 13 fail for 28 and 7 pass for 13.75; then it is doubled.
    assert data["units"][0]["fireball_damage"] == 2 * (13 * 28 + 7 * 13.75) / 20
    assert "34.66" in muster("odds", army("base: guard")).stdout


def test_soldiers_against_ac_18(odds):
    data = odds(SOLDIERS)
    assert data["matchups"][0]["expected_damage"] == 11.3
    assert data["matchups"][0]["weakened_damage"] == [8.475, 5.65, 2.825]
    assert [check["chance"] for check in data["units"][0]["morale"]] == [0.65, 0.4, 0.15]
    assert "Parry" in data["units"][0]["left_out"]


def test_with_no_factions_all_pairs_of_a_system_meet(odds):
    data = odds(
        "units: [{name: A, base: orc}, {name: B, base: orc}, {name: C, base: orc, system: column}]"
    )
    assert pairs(data) == {("A", "A"), ("A", "B"), ("B", "A"), ("B", "B"), ("C", "C")}


def test_the_players_factions_are_allies(odds):
    data = odds("""
        battle: {players: [A, B]}
        factions: [{name: A}, {name: B}, {name: C}]
        units:
          - {name: A, base: orc, faction: A}
          - {name: B, base: orc, faction: B}
          - {name: C, base: orc, faction: C}
    """)
    assert pairs(data) == {("A", "C"), ("B", "C"), ("C", "A"), ("C", "B")}


def test_it_never_loads_weasyprint(army):
    script = (
        "import sys; from generator.cli.main import main; "
        "main(['odds', sys.argv[1]], standalone_mode=False); assert 'weasyprint' not in sys.modules"
    )
    run = subprocess.run([sys.executable, "-c", script, army("base: guard")], capture_output=True)
    assert run.returncode == 0, run.stderr
