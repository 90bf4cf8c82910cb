import re

import pytest

from generator.bestiary.creatures import all_creatures
from generator.bestiary.spells import all_spells, find_spell
from generator.rules.spell import Extent


def damage(spell):
    return " + ".join(map(str, spell.damage))


@pytest.mark.parametrize(("edition", "count"), [(2014, 319), (2024, 339)])
def test_every_spell_is_there_and_is_consistent(edition, count):
    assert len(all_spells(edition)) == count
    for spell in all_spells(edition):
        assert spell.deals_damage == bool(spell.damage), spell.name
        assert (spell.delivery == "save") == bool(spell.save), spell.name
        assert bool(spell.growth) == (spell.is_cantrip and spell.deals_damage), spell.name
        assert spell.range or spell.area or not spell.deals_damage, spell.name


def test_a_fireball():
    spell = find_spell("Fire-ball")
    assert (spell.name, spell.level, damage(spell), spell.range) == ("Fireball", 3, "8d6 fire", 150)
    assert (spell.save, spell.half_on_success, spell.area) == ("dex", True, Extent("sphere", 20))


def test_the_editions_differ():
    old, new = find_spell("chill touch", 2014), find_spell("chill touch", 2024)
    assert (old.delivery, old.range, old.touch, damage(old)) == (
        "ranged",
        120,
        False,
        "1d8 necrotic",
    )
    assert (new.delivery, new.range, new.touch, damage(new)) == ("melee", 5, True, "1d10 necrotic")
    assert find_spell("starry wisp", 2014) is None
    assert find_spell("starry wisp", 2024).is_cantrip


@pytest.mark.parametrize(("level", "steps"), [(1, 1), (4, 1), (5, 2), (10, 2), (11, 3), (17, 4)])
def test_only_cantrips_grow_with_the_caster(level, steps):
    assert damage(find_spell("firebolt").cast_by(level)) == f"{steps}d10 fire"
    blast = find_spell("eldritch blast").cast_by(level)
    assert (blast.rays, damage(blast)) == (steps, "1d10 force")
    missile = find_spell("magic missile").cast_by(level)
    assert (missile.rays, damage(missile), missile.delivery) == (3, "1d4+1 force", "automatic")


def test_a_spell_that_is_no_attack_has_a_name_and_a_level():
    spell = find_spell("hunter’s mark")
    assert (spell.name, spell.level, spell.deals_damage) == ("Hunter's Mark", 1, False)


@pytest.mark.parametrize("edition", [2014, 2024])
def test_every_spell_in_a_creatures_list_is_known(edition):
    lists = [
        re.sub(r" ?\([^)]*\)|\*", "", text)
        for base in all_creatures(edition)
        for name, text in base.traits.items()
        if "Spellcasting" in name
    ]
    groups = re.findall(r"(?:will|each|day|Cantrips|\d\w\w): ([^.]+)", " ".join(lists))
    names = {name for group in groups for name in group.split(", ")}
    assert len(names) > 80
    assert [name for name in names if not find_spell(name, edition)] == []
