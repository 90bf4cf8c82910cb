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
