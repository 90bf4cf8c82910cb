from fractions import Fraction
from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.rules.column import derivation as column
from generator.rules.column.settings import ColumnSettings
from tests.units import attack, dice, texts


@given(st.integers(1, 400), st.integers(1, 4))
def test_every_hp_lies_in_the_one_right_band(most, columns):
    bands = column.bands(most, columns, ColumnSettings.morale_dcs)
    for hp in range(1, most + 1):
        [band] = [band for band in bands if band.hp_from <= hp <= band.hp_to]
        assert band.standing == ceil(Fraction(columns * hp, most))
        assert band.morale_dc == [None, 10, 15, 20][columns - band.standing]


@pytest.mark.parametrize(
    ("entry", "count", "hp", "move"),
    [
        ("base: knight", 12, 208, 6),
        ("base: wolf", 12, 44, 6),
        ("base: ogre", 4, 236, 6),
        ("base: ogre, count: 2", 2, 118, 6),
        ("base: guard, mount: warhorse", 4, 76, 12),
        ("base: guard, mount: pony", 4, 44, 12),
        ("base: griffon", 4, 236, 16),
        ("base: griffon, set: {speed: fly 200}", 4, 236, 36),
        ("base: guard, set: {move: 8}", 12, 44, 8),
    ],
)
def test_models_hit_points_and_move(unit, entry, count, hp, move):
    derived = unit(f"{{system: column, {entry}}}")
    assert (derived["count"], derived["hp"], derived["move_inches"]) == (count, hp, move)
    assert (derived["charge"] is not None) == ("mount" in entry)


def test_models_are_spread_evenly():
    assert str(column.formation(10, 4).filled(troops="Ten")) == "Ten in 4 columns of 3, 3, 2 and 2"


def test_nothing_scales_and_text_is_in_inches(unit):
    derived = unit("{system: column, base: hobgoblin}")
    assert dice(attack(derived, "Longsword")) == ("1d8+1", "")
    assert "7 (2d6)" in texts(derived)["Martial Advantage"]
    assert '1"' in texts(derived)["Martial Advantage"]
    assert (derived["name"], derived["cr"], derived["half_hp"]) == ("Hobgoblins", None, None)
    assert "Unit" not in texts(derived)


def test_a_thickness_stays_in_feet(unit):
    assert "3 ft of wood" in texts(unit("{system: column, base: doppelganger}"))["Read Thoughts"]


def test_set_abilities_move_attacks_and_saves(unit):
    knights = unit("{system: column, base: knight, set: {abilities: {str: 20, con: 10}}}")
    sword = attack(knights, "Greatsword")
    assert (sword["to_hit"], dice(sword)[0], knights["saves"]["con"]) == (7, "2d6+5", 2)


def test_charge_chances():
    chances = ColumnSettings.charge.chances()
    assert (chances[2], chances[7], chances[12]) == (1, Fraction(21, 36), Fraction(1, 36))
