"""What stands on the table."""

import pytest

from generator import load_army
from generator.render.battle.stands import stands
from generator.wording.locale import Locale


def test_a_units_columns_show_as_many_models_as_it_has(army):
    [stand] = stands(load_army(army("{base: guard, system: column, count: 10}")), Locale())
    assert [token.models for token in stand] == [3, 3, 2, 2]
    assert {token.width for token in stand} == {3}


@pytest.mark.parametrize(
    ("structure", "shape"),
    [
        ("name: Old Meg", ("tower", 2, 2)),
        ("name: Old Meg, width: 20, depth: 20", ("tower", 4, 4)),
        ("name: Zollturm", ("tower", 3, 3)),
        ("name: Gatehouse", ("building", 3, 3)),
        ("name: Puerta de la Torre", ("gate", 3, 1)),
        ("name: Dike", ("wall", 4, 1)),
    ],
)
def test_a_structure_is_shaped_by_the_map_or_its_name(army, structure, shape):
    text = f"""
        units: [guard]
        battle:
          structures: [{{{structure}, ac: 15, hp: 90}}]
          map:
            size: 90 x 60 cm
            features: [{{kind: tower, name: Old Meg, at: [55, 44], size: [6, 6]}}]
    """
    _, [token] = stands(load_army(army(text)), Locale())
    assert (token.masonry, token.width, token.height) == shape


@pytest.mark.parametrize(
    ("name", "body"),
    [("Schwere Balliste", "ballista"), ("Bélier", "ram"), ("Torre de asedio", "siege tower")],
)
def test_a_siege_weapon_is_known_in_other_languages(show, name, body):
    weapon = f"{{name: {name}, ac: 15, hp: 50, to_hit: 6, damage: 3d10}}"
    assert (
        show(f"units: [guard]\nbattle: {{siege: [{weapon}]}}")["siege"][0]["figure"]["body"] == body
    )
