"""The rules know a trait or a weapon by its German, French or Spanish name."""

import pytest

from generator.army.resolving.reading import read_feature
from generator.importers.languages.language import english_name
from generator.rules.core.creature import Fact, Feature


@pytest.mark.parametrize(
    ("name", "fact"),
    [
        ("Régénération", Fact.HEALS_ITSELF),
        ("REGENERACIÓN (solo de noche)", Fact.HEALS_ITSELF),
        ("Untote Ausdauer", Fact.UNDEAD_FORTITUDE),
        ("Armes magiques", Fact.MAGIC_WEAPONS),
        ("Lanzamiento de conjuros", Fact.SPELLCASTING),
    ],
)
def test_a_trait_is_known_by_its_name(name, fact):
    assert fact in read_feature(Feature(name, "…")).facts


def test_a_name_is_only_changed_as_a_whole():
    assert english_name("Schwere Armbrust") == "heavy crossbow"
    assert english_name("Arco Lightning") == "arco lightning"


def test_a_base_that_differs_from_the_english_by_an_accent_is_found(unit):
    assert unit("base: Doppelgänger")["base"] == "Doppelganger"
