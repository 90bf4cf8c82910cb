"""Scores that come after an attack was written: from a correction, or from a note that extends."""

import pytest

from tests.units import attack, dice

STRIDER = """
creatures:
  - name: Strider
    size: large
    ac: 12
    hp: 26
    saves: {con: 3}
    attacks: [{name: Beak, to_hit: 5, damage: 1d10+3 piercing}]
  - {name: Big, base: Strider, abilities: {str: 16, con: 12}}
  - {name: Bigger, base: Big, abilities: {str: 18}}
  - {name: Rated, base: Strider, cr: 5, abilities: {str: 14}}
  - {name: Thug, ac: 12, hp: 9, weapons: [club]}
  - {name: Brute, base: Thug, abilities: {str: 16}}
units: [{%s}]
"""
RAIDER = """```statblock
name: Raider
ac: 14
hp: 22
cr: 1/2
stats: [14, 12, 12, 9, 11, 8]
actions:
  - name: Gaff
    desc: "Melee Weapon Attack: +4 to hit, reach 10 ft. Hit: 6 (1d8 + 2) %s damage."
```"""
BOSS = "```statblock\nname: Boss\nextends: Raider\nhp: 39\nstats: [16, 12, 14, 10, 11, 14]\n```"


@pytest.mark.parametrize(
    ("keys", "to_hit", "damage"),
    [
        ("base: Big, set: {cr: 5}", 10, "5d10+7"),
        ("base: Strider, set: {cr: 5, abilities: {str: 24}}", 10, "5d10+7"),
        ("base: Big, system: column", 5, "1d10+3"),
        ("base: Strider, system: column, set: {abilities: {str: 16}}", 5, "1d10+3"),
        ("base: Rated, solo: true", 5, "1d10+3"),
        ("base: Bigger, solo: true", 6, "1d10+4"),
        ("base: Brute, solo: true", 5, "1d4+3"),
    ],
)
def test_a_score_that_was_never_given_explains_a_bonus(unit, keys, to_hit, damage):
    (found,) = unit(STRIDER % keys)["attacks"]
    assert (found["to_hit"], dice(found)[0]) == (to_hit, damage)


def test_it_explains_a_save_too(unit):
    assert unit(STRIDER % "base: Big, solo: true")["saves"]["con"] == 3


@pytest.mark.parametrize("kind", ["piercing", "fire"])
def test_an_inherited_weapon_keeps_to_strength(army, unit, kind):
    army(RAIDER % kind, "Raider.md")
    army(BOSS, "Boss.md")
    gaffs = attack(unit("{base: ./Boss.md, count: 5, set: {cr: 9}}"), "Gaffs")
    assert (gaffs["to_hit"], dice(gaffs)[0]) == (11, "5d8+7")


def test_a_weapon_fits_no_mental_score_by_chance(unit):
    gaff = "{name: Gaff, to_hit: 4, damage: 1d8+2 piercing}"
    boss = f"{{name: Boss, ac: 15, hp: 39, abilities: {{str: 16, cha: 14}}, attacks: [{gaff}]}}"
    bosses = unit(f"creatures: [{boss}]\nunits: [{{base: Boss, count: 5}}]")
    assert dice(attack(bosses, "Gaffs"))[0] == "5d8+7"
