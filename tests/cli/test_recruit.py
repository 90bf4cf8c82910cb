"""`muster recruit`."""

import json

import pytest
import yaml

from generator.army.load import load_army
from generator.bestiary.bestiary import BESTIARIES
from generator.bestiary.warbands import warbands_for
from generator.jobs.verdicts import weighed

ARMY = """\
system: {system}  # as we play it
battle: {{players: [Watch]}}
factions: [Watch, Horde]
leaders:
  - {{name: Captain, level: 5, faction: Watch}}
units:
  # The gate.
  - {{base: guard, faction: Watch, copies: 3}}
{more}"""


@pytest.fixture
def recruit(muster, army):
    def run(*flags, system="column", more="", status=0):
        run.file = army(ARMY.format(system=system, more=more))
        run.said = muster("recruit", run.file, "--faction", "Horde", *flags, status=status)
        return yaml.safe_load(run.said.stdout)

    return run


@pytest.mark.parametrize(("system", "word"), [("swarm", "even"), ("column", "hard")])
def test_the_printed_recruits_give_the_verdict(muster, recruit, army, system, word):
    units = recruit("--verdict", word, system=system)["units"]
    both = recruit.file, army(recruit.said.stdout, "recruits.yaml")
    tally = weighed(load_army(both), None, False).verdict.tally
    assert tally.word == word and f"at {tally.win_chance:.0%}" in recruit.said.stderr
    assert 2 <= len(units) <= 3
    assert "warning" not in muster("check", *both).stderr


def test_they_are_added_without_touching_a_line(muster, recruit, tmp_path):
    recruit("--to", tmp_path / "army.yaml", "--from", "orc", system="swarm")
    lines = iter(recruit.file.read_text().splitlines())
    assert all(line in lines for line in ARMY.format(system="swarm", more="").splitlines())
    shown = json.loads(muster("show", recruit.file, "--json").stdout)
    orcs = [unit for unit in shown["units"] if unit["faction"] == "Horde"]
    assert {unit["base"] for unit in orcs} == {"Orc"}
    assert any("Longbow" in attack["name"] for unit in orcs for attack in unit["attacks"])
    commands = sum(each["commands"] for each in shown["leaders"] if each["faction"] == "Horde")
    assert commands >= sum(unit["copies"] for unit in orcs)
    written = recruit.file.read_text()
    again = muster("recruit", recruit.file, "--faction", "horde", "--to", recruit.file)
    assert "Nothing need be added" in again.stderr and recruit.file.read_text() == written


def test_a_sum_of_points_is_spent_on_the_factions_open_units(muster, recruit, army):
    more = (
        "  - {name: Skeletons, base: skeleton, faction: Horde, edition: 2024}\n"
        "  - {base: ghoul, faction: Horde, secret: true}"
    )
    units = recruit("--points", 400, more=more)["units"]
    assert {(unit["base"], unit["edition"]) for unit in units} == {("skeleton", 2024)}
    both = recruit.file, army(recruit.said.stdout, "recruits.yaml")
    added = json.loads(muster("show", *both, "--json").stdout)["units"][3:]
    assert 380 <= sum(unit["points"] * unit["copies"] for unit in added) <= 400


def test_it_says_how_close_it_came(recruit):
    [dragon] = recruit("--from", "ancient red dragon")["units"]
    assert dragon["solo"] and "copies" not in dragon
    assert "hopeless for the players" in recruit.said.stderr
    assert "warning: That is the nearest to even" in recruit.said.stderr


def test_more_for_the_stronger_side_is_not_proposed(recruit):
    assert recruit(more="  - {base: ogre, faction: Horde, copies: 4}") is None
    assert "Recruit for the other side" in recruit.said.stderr


@pytest.mark.parametrize(
    ("flags", "status", "error"),
    [
        (("--faction", "Hord"), 1, "Did you mean 'Horde'"),
        (("--faction", "Watch"), 1, "no enemy to be matched against"),
        (("--from", "gobblin"), 1, "Did you mean"),
        (("--to", "list.csv"), 1, "Give --to a .yaml file"),
        (("--points", 9, "--verdict", "easy"), 2, "not both"),
    ],
)
def test_a_bad_request_says_how_to_mend_it(recruit, flags, status, error):
    recruit(*flags, status=status)
    assert error in recruit.said.stderr


@pytest.mark.parametrize("bestiary", BESTIARIES.values(), ids=BESTIARIES)
def test_a_name_suggests_a_band_whose_creatures_exist(bestiary):
    [undead] = warbands_for("The Undead Horde", bestiary)
    assert "Zombie" in undead.troops
    bands = warbands_for("Task Force", bestiary)
    assert len(bands) > 9
    assert all(bestiary.creature(name) for band in bands for name in (band.leader, *band.troops))


def test_a_base_that_found_no_place_is_named(recruit):
    units = recruit("--from", "orc", "--from", "tarrasque")["units"]
    assert {unit["base"] for unit in units} == {"orc"}
    assert "No force with tarrasque" in recruit.said.stderr


def test_recruits_are_named_in_the_armys_language(recruit):
    flags = ("--from", "orc", "--points", "700")
    added = recruit(*flags, system="swarm", more="print: {language: es}")
    assert added["leaders"][0]["name"] == "Líder (Horde)"
    assert added["units"][0]["name"].startswith("Orcos")
