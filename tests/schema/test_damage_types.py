"""Damage types as other languages write them."""

import pytest

from generator.schema.specs import values


@pytest.mark.parametrize(
    ("typed", "types"),
    [
        ("3W10 Stich", ["piercing"]),
        ("3W10 Stichschaden + 1W6 Kälteschaden", ["piercing", "cold"]),
        ("3W10 Hieb-Schaden und 1W6 gleißender Schaden", ["slashing", "radiant"]),
        ("3d10 dégâts perforants et 1d6 dégâts d’acide", ["piercing", "acid"]),
        ("3d10 de dégâts de feu", ["fire"]),
        ("3d10 de daño contundente más 1d6 de daño por frío", ["bludgeoning", "cold"]),
        ("3d10 ácido", ["acid"]),
        ("3W10 Schaden", [None]),
        ("3d10 void", ["void"]),
    ],
)
def test_a_type_is_known_in_any_language(typed, types):
    assert [part.type for part in values.damage(typed)] == types


def test_a_mark_takes_one_too():
    assert values.text("{damage 2W6 Feuer area}") == "{damage 2W6 fire area}"
    assert values.text("{damage 2d6 melee}") == "{damage 2d6 melee}"
