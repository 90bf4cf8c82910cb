"""What the cards and the run sheet say of a battle's start."""

import pytest

from generator.army.load import load_army
from generator.battle.disguises import decoys
from generator.battle.sides import forces
from generator.render.sheets.roster import roster_rows
from generator.wording.battle.run_sheet import entries
from generator.wording.cards.words import card_words
from generator.wording.locale import Locale


def _run_sheet(loaded):
    disguises = {decoy.unit.name: decoy for decoy in decoys(loaded)}
    return list(entries(forces(loaded)[0], loaded, disguises, Locale()))


@pytest.mark.parametrize(
    ("system", "hp", "due"),
    [
        ("swarm", 56, [0, 1]),
        ("swarm", 55, [0, 0]),
        ("column", 23, [0, 0, 1, 1]),
        ("column", 22, [0, 0, 0, 1]),
    ],
)
def test_no_box_asks_for_a_check_that_is_past(army, system, hp, due):
    loaded = load_army(army(f"{{base: guard, system: {system}, hp_now: {hp}}}"))
    [unit], [[row]] = loaded.units, roster_rows(loaded, Locale())
    for track in (card_words(unit, unit.each[0], Locale()).track, row.track):
        assert ["morale" in box.label for box in track] == due
        assert ["DC" in box.brief for box in track] == due
    assert [bool(box.check) for box in _run_sheet(loaded)[0].copies[0].track] == due


def test_the_run_sheet_has_the_hp_of_a_false_card(army):
    text = """
        units:
          - {name: Guards, base: guard, copies: 2, hp_now: [40, 80]}
          - {base: spy, disguise: Guards}
    """
    loaded = load_army(army(text))
    [card] = decoys(loaded)[0].cards
    assert _run_sheet(loaded)[1].alert == f"as Guards {card.letter} (60 HP)"


@pytest.mark.parametrize("fielded", ["solo: true", "system: swarm", "system: column"])
@pytest.mark.parametrize("armor", ["15 while in shell", "hide armor"])
def test_a_card_has_an_ac_that_depends_on_something(army, fielded, armor):
    text = f"{{base: ogre, {fielded}, set: {{ac: 13, armor: {armor}}}}}"
    [unit] = load_army(army(text)).units
    items = repr(card_words(unit, unit.each[0], Locale()).items)
    assert (f"13 ({armor})" in items) == ("shell" in armor)
