import re

import pytest

from generator.bestiary.bestiary import DEFAULT_BESTIARY, bestiary_of
from generator.rules.core.spell import Extent


def damage(spell):
    return " + ".join(map(str, spell.damage))


@pytest.mark.parametrize(("edition", "count"), [(2014, 319), (2024, 339)])
def test_every_spell_is_there_and_is_consistent(edition, count):
    assert len(bestiary_of(edition).spells.values()) == count
    for spell in bestiary_of(edition).spells.values():
        assert spell.deals_damage == bool(spell.damage), spell.name
        assert (spell.delivery == "save") == bool(spell.save), spell.name
        assert bool(spell.growth) == (spell.is_cantrip and spell.deals_damage), spell.name
        assert spell.range or spell.area or not spell.deals_damage, spell.name


def test_a_fireball():
    spell = DEFAULT_BESTIARY.spell("Fire-ball")
    assert (spell.name, spell.level, damage(spell), spell.range) == ("Fireball", 3, "8d6 fire", 150)
    assert (spell.save, spell.half_on_success, spell.area) == ("dex", True, Extent("sphere", 20))


def test_the_editions_differ():
    old, new = bestiary_of(2014).spell("chill touch"), bestiary_of(2024).spell("chill touch")
    assert (old.delivery, old.range, old.touch, damage(old)) == (
        "ranged",
        120,
        False,
        "1d8 necrotic",
    )
    assert (new.delivery, new.range, new.touch, damage(new)) == ("melee", 5, True, "1d10 necrotic")
    assert bestiary_of(2014).spell("starry wisp") is None
    assert bestiary_of(2024).spell("starry wisp").is_cantrip


@pytest.mark.parametrize(("level", "steps"), [(1, 1), (4, 1), (5, 2), (10, 2), (11, 3), (17, 4)])
def test_only_cantrips_grow_with_the_caster(level, steps):
    assert damage(DEFAULT_BESTIARY.spell("firebolt").cast_by(level)) == f"{steps}d10 fire"
    blast = DEFAULT_BESTIARY.spell("eldritch blast").cast_by(level)
    assert (blast.rays, damage(blast)) == (steps, "1d10 force")
    missile = DEFAULT_BESTIARY.spell("magic missile").cast_by(level)
    assert (missile.rays, damage(missile), missile.delivery) == (3, "1d4+1 force", "automatic")


def test_a_spell_that_is_no_attack_has_a_name_and_a_level():
    spell = DEFAULT_BESTIARY.spell("hunter’s mark")
    assert (spell.name, spell.level, spell.deals_damage) == ("Hunter's Mark", 1, False)


@pytest.mark.parametrize("edition", [2014, 2024])
def test_every_spell_in_a_creatures_list_is_known(edition):
    lists = [
        re.sub(r" ?\([^)]*\)|\*", "", text)
        for base in bestiary_of(edition).creatures
        for name, text in base.traits.items()
        if "Spellcasting" in name
    ]
    groups = re.findall(r"(?:will|each|day|Cantrips|\d\w\w): ([^.]+)", " ".join(lists))
    names = {name for group in groups for name in group.split(", ")}
    assert len(names) > 80
    assert [name for name in names if not bestiary_of(edition).spell(name)] == []


def test_a_mighty_caster_with_no_level_is_told_how_to_give_one(unit):
    text = "{base: archmage, edition: %s, solo: true, spells: [fire bolt]}"
    assert "as at level 1" in " ".join(unit(text % 2024)["notes"])
    assert "as at level 1" not in " ".join(unit(text % 2014)["notes"])
