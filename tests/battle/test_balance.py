"""Each side's points, the verdict with its reasons, and what would even it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.army.load import load_army
from generator.battle import verdict
from generator.jobs.verdicts import weighed
from generator.resources import EXAMPLES
from generator.rules.fight.tally import word_for
from generator.wording.battle.verdict import chance_text
from scripts.duels import upsets


def orcs(copies=1, **rest):
    return {"base": "orc", "copies": copies} | rest


@pytest.mark.parametrize(
    ("chance", "word", "text"),
    [(1, "easy", ">99%"), (0.9, "easy", "90%"), (0.899, "favorable", "89%"),
     (0.65, "favorable", "65%"), (0.649, "even", "64%"), (0.35, "even", "35%"),
     (0.349, "hard", "34%"), (0.1, "hard", "10%"), (0.099, "hopeless", "9%"),
     (0, "hopeless", "<1%")],
)  # fmt: skip
def test_the_borders_of_each_verdict(chance, word, text):
    assert (word_for(chance), str(chance_text(chance))) == (word, text)


def test_guards_cannot_beat_what_they_cannot_hurt(odds):
    watch = [{"name": "Guards", "base": "guard", "copies": 8}, {"level": 9}, {"level": 9}]
    pack = [{"name": "Werewolves", "base": "werewolf"}, {"base": "werewolf", "proficiency": 2}]
    data = odds(watch, pack, system="swarm")
    assert data["sides"][0]["points"] > 2 * data["sides"][1]["points"]
    assert (data["verdict"], data["why"][0]) == ("hopeless", "Guards cannot hurt Werewolves.")
    assert data["to_even"] == []


def test_berserkers_never_reach_manticores_but_can_outlast_them(odds):
    sides = [{"name": "Clan", "base": "berserker", "copies": 4}], [{"base": "manticore"}]
    data = odds(*sides)
    assert (data["win_chance"], data["why"][0]) == (0, "Clan cannot reach B0 in the air.")
    assert data["hold_chance"] > 0.95
    assert odds(*sides, goal="hold")["win_chance"] > 0.95


def test_a_joined_leader_neither_fights_nor_commands_others(muster, battle):
    watch = [{"level": 3}, {"base": "guard", "leader": "A0"}, {"base": "commoner"}]
    path = battle(watch, [{"level": 3}, orcs(2)], system="swarm", distance=300)
    said = muster("odds", path, "--json", "--story")
    data = json.loads(said.stdout)
    guards, levy, *_ = json.loads(muster("show", path, "--json").stdout)["units"]
    assert data["sides"][0]["points"] == guards["points"] + levy["points"]
    assert "A has 2 units, but its leaders can command only 1" in said.stderr
    assert "A2: no orders, so Dodges." in data["story"][0]
    assert any("without orders" in sentence for sentence in data["why"])


def test_the_result_names_what_it_assumed_and_left_out(odds):
    data = odds([{"base": "knight"}], [{"base": "wolf"}], system="swarm", events={2: "A flood."})
    assert data["left_out"] == [
        "With no leader, A is taken to have orders.",
        "With no leader, B is taken to have orders.",
        "events",
        "Brave (A0)",
        "Leadership (1/rest) (A0)",
        "Parry (A0)",
        "the effect of Bites (B0)",
    ]


def test_a_late_wave_turns_the_fight(odds):
    data = odds([orcs(3)], [orcs(2), orcs(4, name="Reavers", arrives=3)], rounds=4)
    assert "Most fights turn with the arrival of Reavers in round 3." in data["why"]
    assert [side["by_round"] for side in data["sides"]] == [[135] * 4, [90, 90, 270, 270]]
    assert data["sides"][1]["points"] == 270
    assert data["sides"][0]["kept"] < 0.1 < data["sides"][1]["kept"] < 1


@pytest.mark.parametrize(
    ("terms", "names", "wins"),
    [
        ("", ["A", "B", "C"], None),
        ("players: [B]", ["B", "A", "C"], False),
        ("alliances: [[A, C]]", ["A and C", "B"], True),
        ("players: [C], alliances: {League: [A, C]}", ["League", "B"], True),
        ("players: [A, B, C]", ["A, B and C"], None),
    ],
)
def test_who_is_the_enemy(muster, army, terms, names, wins):
    units = ", ".join(f"{{name: Orcs {side}, base: orc, faction: {side}}}" for side in "ABC")
    text = f"system: column\nfactions: [A, B, C]\nbattle: {{{terms}}}\nunits: [{units}]"
    data = json.loads(muster("odds", army(text), "--json").stdout)
    assert [side["name"] for side in data["sides"]] == names
    if wins is None:
        assert (data["verdict"], data["win_chance"], data["fights"]) == (None, None, 0)
    else:
        assert (data["win_chance"] > 0.65) == wins and data["fights"] >= 20


@pytest.mark.parametrize(
    ("terms", "feet"),
    [
        ({}, 60),
        (
            {
                "map": {
                    "size": "36 x 36 in",
                    "deploy": {"A": [6, 2], "B": {"at": [6, 30], "size": 8}},
                }
            },
            120,
        ),
        (
            {"distance": 15, "map": {"size": "36 x 36 in", "deploy": {"A": "north", "B": "south"}}},
            15,
        ),
    ],
)
def test_how_far_apart_they_start(battle, terms, feet):
    lined_up = weighed(load_army(battle([orcs()], [orcs(9)], **terms)), None, False).lineup
    assert lined_up.field.distance == feet


@settings(max_examples=4)
@given(st.integers(1, 3), st.integers(4, 6), st.sampled_from(["swarm", "column"]), st.booleans())
@pytest.mark.slow
def test_taking_the_advice_gives_the_chance_that_it_promised(odds, fought, few, many, system, swap):
    copies = dict(zip(("A0", "B0"), (many, few) if swap else (few, many), strict=True))
    changes = odds(*([orcs(n)] for n in copies.values()), system=system)["to_even"]
    assert changes
    for change in changes:
        after = copies | {change["unit"]: copies[change["unit"]] + change["copies"]}
        assert all(after.values())
        tally = fought(*([orcs(n)] for n in after.values()), system=system)
        assert (tally.word, round(tally.win_chance, 6)) == ("even", change["win_chance"])


def test_the_odds_open_with_the_verdict_and_can_tell_a_fight(muster, battle):
    path = battle([orcs(3)], [orcs(2, arrives=[1, 3])])
    opening = muster("odds", path).stdout.partition("Match-ups")[0]
    for words in ("Easy for the players.", "to win", "can expect to lose", "Why", "░"):
        assert words in opening
    assert "To make it even: 1 more B0 (" in muster("odds", battle([orcs(3)], [orcs(2)])).stdout
    story = muster("odds", path, "--story").stdout
    assert "Match-ups" not in story
    for words in ("Round 3\n  Arriving: B0 B.", "Greataxe at B0 A: ", "B: beaten"):
        assert words in story


def test_an_unchanged_battle_is_not_fought_again(muster, battle, tmp_path, monkeypatch):
    path = battle([orcs(2)], [orcs(1, rank="levy")])
    first = muster("odds", path).stdout
    monkeypatch.setattr(verdict, "tally", None)
    monkeypatch.setattr(verdict, "Search", None)
    assert muster("odds", path).stdout == first
    muster("build", path, "-o", tmp_path, "--make", "battle", "--theme", "ink")


def test_a_large_battle_is_fought_in_small_and_matched_against_a_spread(odds):
    def many(count):
        return [orcs(4, set={"ac": 10 + number % 8}) for number in range(count)]

    data = odds(many(50), many(30))
    assert (
        data["verdict"] == "easy" and "A sample of 50% of each side was fought." in data["left_out"]
    )
    faced = {m["defender"] for m in data["matchups"] if m["attacker"] == "B0"}
    assert len(faced) == 45


def test_match_ups_start_from_the_losses(odds):
    fresh, hurt = odds([orcs()], [orcs()]), odds([orcs(hp_now=30)], [orcs()])
    assert hurt["matchups"][0]["expected_damage"] == fresh["matchups"][0]["expected_damage"] / 2
    assert hurt["units"][0]["fireball_damage"] == fresh["units"][0]["fireball_damage"] / 2


@pytest.mark.parametrize("example", ["siege", "siege/sequel", "mine"])
def test_the_example_battles_are_even(muster, example):
    said = muster("odds", EXAMPLES / example)
    assert "Even for the players" in said.stdout and "warning" not in said.stderr


@pytest.mark.slow
@pytest.mark.parametrize("system", ["column", "swarm"])
def test_more_points_win_most_duels(system):
    assert len(upsets(system, pairings=1000, duels=21, seed=2)) <= 1000 * 0.1


def test_an_area_rolls_its_damage_once(muster, battle):
    breath = {"name": "Breath", "save": "dex", "dc": 40, "area": "60 ft cone", "damage": "9d20"}
    drake = {"name": "Drake", "ac": 30, "hp": 999, "initiative": 30, "areas": [breath]}
    giants = [{"base": "storm giant", "solo": True, "copies": 2}]
    path = battle(
        [{"base": "Drake", "solo": True}], giants, creatures=[drake], rounds=1, goal="hold"
    )
    [lines] = json.loads(muster("odds", path, "--json", "--story").stdout)["story"]
    one, other = (line.split(". ")[1] for line in lines if "Breath at" in line)
    assert one == other


def test_it_says_when_the_leaders_outlast_their_units(odds):
    party = [{"level": 8}, {"level": 8}, {"base": "commoner"}]
    data = odds(party, [{"base": "goblin"}], system="swarm")
    assert any("once the units of A are gone" in sentence for sentence in data["why"])
