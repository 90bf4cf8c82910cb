"""Every printed price is explained, and every total is the sum of the printed prices."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.army.load import load_army
from generator.jobs.verdicts import weighed
from generator.wording.battle.verdict import stages
from generator.wording.cards.words import card_words
from generator.wording.locale import Locale


@pytest.mark.parametrize("system", ["swarm", "column"])
def test_a_hurt_copys_price_is_explained(muster, army, system):
    path = army(f"""
        system: {system}
        leaders: [{{name: Ida, level: 9, hp: 60, hp_now: 15, points: 52}}]
        units: [{{name: Orcs, base: orc, copies: 2, hp_now: [60, 30]}}]
    """)
    said, [orcs] = muster("show", path, "--explain").stdout, load_army(path).units
    points = orcs.points_of(orcs.each[1])
    assert points == pytest.approx(orcs.points.value * (30 / orcs.block.hp) ** 0.5, abs=1)
    [line] = (line for line in said.splitlines() if f"Points of Orcs B {points} = " in line)
    assert f"30 of its {orcs.block.hp} HP" in line and "at full strength" in line
    assert orcs.workings(orcs.each[1])[-1].value == str(points)
    assert "Points of Ida 26 = 52 x the square root of 15/60 HP" in said


_UNITS = st.fixed_dictionaries(
    {"base": st.sampled_from(["guard", "orc", "wolf", "troll"]), "copies": st.integers(1, 3)},
    optional={"hp_now": st.integers(1, 44), "arrives": st.integers(1, 3)},
)
_LEADERS = st.fixed_dictionaries(
    {"level": st.integers(1, 9), "hp": st.just(40), "hp_now": st.integers(1, 40)},
    optional={"points": st.integers(5, 90)},
)
_SIDES = st.builds(
    list.__add__, st.lists(_UNITS, min_size=1, max_size=2), st.lists(_LEADERS, max_size=1)
)


def _check_totals(path):
    loaded = load_army(path)
    balance = weighed(loaded, None, False)
    for index, strength in enumerate(balance.strengths):
        printed = [
            (int(card_words(each, copy, Locale()).seal.value), copy.is_late)
            for each in loaded.combatants
            for copy in each.each
            if each.look.faction.name == strength.side.name
        ]
        whole, at_start = sum(n for n, _ in printed), sum(n for n, late in printed if not late)
        assert strength.points == strength.by_round[-1] == whole
        assert stages(balance, Locale())[0].points[index] == strength.by_round[0] == at_start
        if balance.lineup.field.share == 1:
            assert balance.lineup.field.camps[index].points == whole
            assert balance.verdict.tally.camps[index].strength[0].mean == at_start


@settings(max_examples=8)
@given(ours=_SIDES, theirs=_SIDES, system=st.sampled_from(["swarm", "column"]))
def test_totals_are_sums_of_the_cards(battle, ours, theirs, system):
    _check_totals(battle(ours, theirs, system))


@pytest.mark.slow
def test_so_are_those_of_a_battle_fought_in_small(battle):
    side = [
        {"base": base, "copies": 23, "hp_now": 31} for base in ("orc", "guard", "wolf", "troll")
    ]
    _check_totals(battle(side, side[:3] * 2))
