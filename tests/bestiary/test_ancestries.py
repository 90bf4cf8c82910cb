import pytest

from generator.bestiary.ancestries import all_ancestries, find_ancestry
from generator.rules.spell import Extent


@pytest.mark.parametrize(
    ("edition", "peoples"),
    [
        (2014, "dragonborn dwarf elf gnome half-elf half-orc halfling human tiefling"),
        (2024, "dragonborn dwarf elf gnome goliath halfling human orc tiefling"),
    ],
)
def test_every_people_is_there(edition, peoples):
    assert {ancestry.people for ancestry in all_ancestries(edition)} == set(peoples.split())
    assert all(find_ancestry(each.name, edition) is each for each in all_ancestries(edition))


@pytest.mark.parametrize(
    ("typed", "edition", "name", "size", "speed", "darkvision", "resistances"),
    [
        ("Dwarves", 2014, "Dwarf", "Medium", 25, 60, ("poison",)),
        ("dwarven", 2024, "Dwarf", "Medium", 30, 120, ("poison",)),
        ("half orc", 2014, "Half-Orc", "Medium", 30, 60, ()),
        ("halfling", 2014, "Halfling", "Small", 25, None, ()),
        ("wood elf", 2024, "Wood Elf", "Medium", 35, 60, ()),
        ("drow", 2024, "Drow", "Medium", 30, 120, ()),
        ("abyssal tiefling", 2024, "Abyssal Tiefling", "Medium", 30, 60, ("poison",)),
    ],
)
def test_figures(typed, edition, name, size, speed, darkvision, resistances):
    found = find_ancestry(typed, edition)
    assert (found.name, found.size, found.speed.feet) == (name, size, {"walk": speed})
    assert (found.senses.get("darkvision"), found.resistances) == (darkvision, resistances)


def test_a_subrace_adds_to_its_peoples_traits():
    traits = [trait.name for trait in find_ancestry("lightfoot").features.traits]
    assert traits == ["Brave", "Halfling Nimbleness", "Lucky", "Naturally Stealthy"]
    assert len(find_ancestry("halfling").features.traits) == 3


def test_a_dragonborn_breathes_by_its_color():
    breath = find_ancestry("blue dragonborn").breath
    assert (breath.save, breath.area) == ("dex", Extent("line", 30))
    assert str(breath.damage) == "2d6 lightning"
    assert str(find_ancestry("white dragonborn", 2024).breath.damage) == "1d10 cold"
