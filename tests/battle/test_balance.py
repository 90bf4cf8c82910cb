"""Each side's points, the verdict, and what would even it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.battle.balance import word_for
from generator.resources import EXAMPLES
from scripts.duels import upsets

SIDES = """
system: column
factions: [A, B, C]
battle: {%s}
leaders: [%s]
units: [%s]
"""


def orcs(faction, copies=1, rest=""):
    return f"{{name: Orcs {faction}, base: orc, faction: {faction}, copies: {copies}{rest}}}"


@pytest.fixture(scope="module")
def odds(muster, tmp_path_factory):
    path = tmp_path_factory.mktemp("odds") / "army.yaml"

    def run(battle, *units, leaders=""):
        path.write_text(SIDES % (battle, leaders, ", ".join(units)))
        return json.loads(muster("odds", path, "--json").stdout)

    return run


@pytest.mark.parametrize(
    ("enemy", "word"),
    [(49, "easy"), (50, "favorable"), (79, "favorable"), (80, "even"), (120, "even"),
     (121, "hard"), (200, "hard"), (201, "hopeless")],
)  # fmt: skip
def test_the_borders_of_each_verdict(enemy, word):
    assert word_for(100, enemy) == word


def test_late_copies_and_their_leader_count_for_their_share(odds):
    data = odds(
        "rounds: 4, players: [B]",
        orcs("A", 2, ", arrives: [3, 1], leader: Chief"),
        orcs("B", 1, ", hp_now: 15"),
        leaders="{name: Chief, level: 1, points: 100}",
    )
    # A unit of orcs is worth 45, and about half that with a quarter of its HP.
    assert data["sides"] == [
        {"name": "B", "points": 23, "by_round": [23] * 4},
        {"name": "A", "points": 118, "by_round": [45, 45, 190, 190]},
    ]
    assert data["verdict"] == "hopeless"


@pytest.mark.parametrize(
    ("battle", "names", "verdict"),
    [
        ("", ["A", "B", "C"], None),
        ("players: [B]", ["B", "A", "C"], "hard"),
        ("alliances: [[A, C]]", ["A and C", "B"], "favorable"),
        ("players: [C], alliances: {League: [A, C]}", ["League", "B"], "favorable"),
        ("players: [A, B, C]", ["A, B and C"], None),
        ("players: [A], structures: [{name: Gate, ac: 9, hp: 9}]", ["A", "B", "C"], "hard"),
    ],
)
def test_who_is_the_enemy(odds, battle, names, verdict):
    data = odds(battle, orcs("A"), orcs("B"), orcs("C"))
    assert ([side["name"] for side in data["sides"]], data["verdict"]) == (names, verdict)


@settings(max_examples=12)
@given(st.integers(1, 9), st.integers(1, 9))
def test_taking_the_advice_makes_it_even(odds, ours, theirs):
    data = odds("players: [A]", orcs("A", ours), orcs("B", theirs))
    assert bool(data["to_even"]) == (data["verdict"] != "even")
    for change in data["to_even"]:
        copies = {"Orcs A": ours, "Orcs B": theirs}
        copies[change["unit"]] += change["copies"]
        assert odds("players: [A]", *map(orcs, "AB", copies.values()))["verdict"] == "even"


def test_the_odds_open_with_the_verdict(muster, army):
    source = SIDES % ("", "", f"{orcs('A', 3)}, {orcs('B', 2, ', arrives: [1, 5]')}")
    opening = muster("odds", army(source)).stdout.partition("Match-ups")[0]
    for words in ("135 points", "Easy for A.", "two more Orcs B", "estimate", "5  + Orcs B B"):
        assert words in opening


def test_match_ups_start_from_the_losses(odds):
    fresh = odds("", orcs("A"), orcs("B"))
    hurt = odds("", orcs("A", 1, ", hp_now: 30"), orcs("B"))
    assert hurt["matchups"][0]["expected_damage"] == fresh["matchups"][0]["expected_damage"] / 2
    assert hurt["units"][0]["fireball_damage"] == fresh["units"][0]["fireball_damage"] / 2


def test_the_siege_is_even_and_its_sequel_has_losses(muster):
    assert "Even for the players" in muster("odds", EXAMPLES / "siege").stdout
    sequel = muster("check", EXAMPLES / "siege/sequel").stderr
    assert "Town Militia A has no HP left" in sequel
    assert "warning" not in sequel


@pytest.mark.slow
@pytest.mark.parametrize("system", ["column", "swarm"])
def test_more_points_win_most_duels(system):
    assert len(upsets(system, pairings=300, duels=101, seed=2)) <= 300 * 0.07
