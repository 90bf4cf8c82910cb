"""What stands on the table."""

from generator import load_army
from generator.render.battle.stands import stands
from generator.wording.locale import Locale


def test_a_units_columns_show_as_many_models_as_it_has(army):
    [stand] = stands(load_army(army("{base: guard, system: column, count: 10}")), Locale())
    assert [token.models for token in stand] == [3, 3, 2, 2]
    assert {token.width for token in stand} == {3}
