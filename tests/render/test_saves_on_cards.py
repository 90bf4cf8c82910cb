"""A card promises half damage on a save only as its system gives it."""

import pytest

from generator.army.load import load_army
from generator.wording.cards.words import card_words
from generator.wording.locale import Locale

ARMY = """
systems: [{name: Kind, extends: column, on_save: half}]
system: %s
creatures:
  - name: Hound
    base: wolf
    areas:
      - {name: Howl, save: wis, dc: 11, area: '{ft 30} radius', damage: 2d6 psychic,
         text: 'Each enemy takes the damage, half on a success.'}
leaders: [{name: Alpha, base: Hound}]
units: [{base: Hound}, {name: Lone, base: Hound, solo: true}]
"""


@pytest.mark.parametrize("system", ["column", "Kind", "swarm"])
def test_a_column_that_saves_takes_none(army, system):
    for each in load_army(army(ARMY % system)).combatants:
        card = repr(card_words(each, each.each[0], Locale()))
        assert ("half on a save (none for a column)" in card) == (system == "column")
        assert ("takes no damage, not half" in card) == (system == "column")
