"""The odds, held against every roll of the dice, counted one by one."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.army.load import army_of_one
from generator.army.resolving.reading import read_area, read_defenses
from generator.rules.core.creature import Area, Defenses
from generator.rules.core.dice import Damage, Dice
from generator.rules.core.strikes import Source
from generator.rules.odds import exact as odds
from generator.rules.odds.actions import actions, left_out
from generator.rules.odds.defenses import Mitigation, guard_against
from generator.rules.swarm import covers


def defended(**phrases):
    return read_defenses(Defenses(**phrases))


D20 = range(1, 21)
GUARDS = {
    Defenses(): lambda damage: damage,
    defended(resistances=("piercing",)): lambda damage: damage // 2,
    defended(vulnerabilities=("piercing",)): lambda damage: damage * 2,
    defended(immunities=("piercing",)): lambda damage: 0,
}
small_dice = st.builds(Dice, st.integers(1, 2), st.integers(2, 4), st.integers(-3, 3))
guards = st.sampled_from(list(GUARDS))


@cache
def block(base, system="swarm", **keys):
    unit = {"base": base, "system": system, **keys}
    return army_of_one(unit, Path("army.yaml"), Path()).units[0].block


def armed(attacker, kind, dice, **changes):
    attack = next(attack for attack in attacker.attacks if attack.kind == kind)
    damage = (Damage(dice, "piercing"),)
    half = attack.damage_at_half and damage
    return replace(
        attacker, attacks=(replace(attack, damage=damage, damage_at_half=half, **changes),)
    )


def totals(dice, times=1):
    return [sum(roll) for roll in product(range(1, dice.sides + 1), repeat=dice.count * times)]


def rolls(dice, times=1):
    return [max(0, total + dice.bonus) for total in totals(dice, times)]


def mean(values):
    return Fraction(sum(values), len(values))


def hits(face, to_hit, ac):
    return face == 20 or (face != 1 and face + to_hit >= ac)


@settings(max_examples=40)
@given(small_dice, st.integers(-2, 12), st.integers(5, 30), guards)
def test_swarm_melee(dice, to_hit, ac, defenses):
    [action] = actions(armed(block("guard"), "melee", dice, to_hit=to_hit))
    target = replace(block("guard"), ac=ac, defenses=defenses)
    for strikes, above_half in zip(action.by_strength, (True, False), strict=True):
        by_face = []
        for face in D20:
            dealt = rolls(dice, 2 if face == 20 else 1)
            if not hits(face, to_hit, ac):
                dealt = [damage // 2 if above_half else 0 for damage in dealt]
            by_face.append(mean([GUARDS[defenses](damage) for damage in dealt]))
        assert odds.expected_damage(strikes, target) == mean(by_face)


@settings(max_examples=30)
@given(small_dice, st.integers(5, 25), st.sampled_from(["Huge", "Gargantuan"]), guards)
def test_volleys(dice, dc, size, defenses):
    [action] = actions(armed(block("guard"), "volley", dice, dc=dc))
    target = replace(block("guard"), size=size, defenses=defenses)
    for strikes, above_half in zip(action.by_strength, (True, False), strict=True):
        dealt = [
            GUARDS[defenses](roll if face + 1 < dc else roll // 2 if above_half else 0)
            for face, roll in product(D20, rolls(dice))
        ]
        assert odds.expected_damage(strikes, target) == mean(dealt) * (2 if size == "Huge" else 1)


@settings(max_examples=10)
@given(st.integers(-2, 3), st.integers(0, 8), st.integers(8, 28), guards)
def test_column_attacks_and_charges(bonus, to_hit, ac, defenses):
    dice = Dice(1, 3, bonus)
    riders = armed(block("guard", "column", mount="warhorse"), "melee", dice, to_hit=to_hit)
    target = replace(block("guard", "column"), ac=ac, defenses=defenses)
    standing, charging = actions(riders)
    for index, columns in enumerate((4, 3, 2, 1)):
        faces = [(hits(face, to_hit, ac), face == 20) for face in D20]
        throws = Counter(product(faces, repeat=columns))
        for action, roll in ((standing, dice), (charging, replace(dice, bonus=bonus + 5))):
            total = 0
            for throw, ways in throws.items():
                landed, twenties = map(sum, zip(*throw, strict=True))
                dealt = product(rolls(roll), totals(dice, twenties))
                total += ways * mean([GUARDS[defenses](r * landed + extra) for r, extra in dealt])
            assert odds.expected_damage(action.by_strength[index], target) == total / 20**columns


@pytest.mark.parametrize(("area", "saves"), [("{ft 15} cone", 4), ("one creature", 1)])
def test_column_saves(area, saves):
    dice, defenses = Dice(2, 3), defended(resistances=("piercing",))
    shape = read_area(Area("", "dex", 12, area)).shape
    [breath] = actions(armed(block("hell hound", "column"), "area", dice, dc=12, shape=shape))
    target = replace(block("guard", "column"), defenses=defenses)
    failures = Counter(map(sum, product([face + 1 < 12 for face in D20], repeat=saves)))
    total = sum(ways * mean([r * n // 2 for r in rolls(dice)]) for n, ways in failures.items())
    for strikes in breath.by_strength:
        assert odds.expected_damage(strikes, target) == total / 20**saves


def test_rounds_to_morale_by_playing_every_round():
    dice = Dice(2, 4, 1)
    [action] = actions(armed(block("guard"), "melee", dice))
    a_round = Counter()
    for face in D20:
        dealt = rolls(dice, 2 if face == 20 else 1)
        for damage in dealt:
            a_round[damage if hits(face, 8, 16) else damage // 2] += 1 / 20 / len(dealt)
    steady, expected = {110: 1.0}, 0.0
    while steady:
        expected += sum(steady.values())
        after = Counter()
        for (hp, chance), (damage, share) in product(steady.items(), a_round.items()):
            after[hp - damage] += chance * share
        steady = {hp: chance for hp, chance in after.items() if hp > 55}
    assert odds.rounds_to_morale(action, block("guard")) == pytest.approx(expected)


def test_a_harmless_attack_never_forces_a_check():
    assert odds.rounds_to_morale(actions(block("guard"))[0], block("werewolf")) is None


def test_multiattack_is_the_sum_of_its_attacks():
    slam, both = actions(block("doppelganger", "column", multiattack=True))
    one, two = (
        odds.expected_damage(a.by_strength[0], block("guard", "column")) for a in (slam, both)
    )
    assert two == 2 * one > 0


def test_saves_have_no_natural_one_or_twenty():
    assert [odds.save_chance(bonus, 20) for bonus in (-1, 0, 19)] == [0, Fraction(1, 20), 1]


@pytest.mark.parametrize(
    ("area", "size", "covered"),
    [
        ("{ft 15} cone", "Huge", False),
        ("{ft 30} cone", "Huge", True),
        ("{ft 90} by {ft 5} line", "Large", False),
        ("{ft 20} radius", "Gargantuan", True),
        ("{ft 10} radius", "Huge", False),
    ],
)
def test_covering(area, size, covered):
    assert covers(read_area(Area("", "dex", 10, area)).shape, size) is covered


@pytest.mark.parametrize(
    ("phrase", "source", "resists"),
    [
        ("piercing and slashing from nonmagical attacks", Source(weapon=True), True),
        ("piercing from non-magical weapons", Source(weapon=True, magical=True), False),
        ("piercing from nonmagical attacks", Source(spell=True), False),
        ("piercing from nonmagical attacks", Source(), False),
        ("piercing from nonmagical attacks that aren't silvered", Source(True), True),
        ("piercing from nonmagical attacks not silvered", Source(True, metals=("silver",)), False),
        ("damage from spells", Source(spell=True), True),
        ("damage from spells", Source(weapon=True), False),
        ("piercing from magic weapons wielded by good creatures", Source(weapon=True), False),
        ("fire", Source(weapon=True), False),
        ("Stich", Source(weapon=True), True),
        ("feu et perforant", Source(weapon=True), True),
        ("Feuer", Source(weapon=True), False),
        ("Stich, solange es regnet", Source(weapon=True), False),
        ("Kälte, Stich und Hieb durch nichtmagische Angriffe", Source(weapon=True), True),
        ("perforante de ataques no mágicos", Source(weapon=True, magical=True), False),
    ],
)
def test_resistance_phrases(phrase, source, resists):
    assert guard_against(defended(resistances=(phrase,)), "piercing", source) == Mitigation(resists)


@pytest.mark.parametrize("typed", ["poisoned", "Poisoned", "vergiftet", "empoisonné", "envenenado"])
def test_a_condition_immunity_counts_however_it_is_written(typed):
    defenses = defended(condition_immunities=(typed,))
    assert defenses.is_immune_to("poisoned") and not defenses.is_immune_to("prone")


def test_what_is_left_out_is_named():
    assert {"Pack Tactics", "the effect of Bites"} <= set(left_out(block("wolf")))
    assert "Magic Weapons" not in left_out(block("iron golem", "column"))
    assert any("good creatures" in name for name in left_out(block("rakshasa")))
    assert left_out(armed(block("guard"), "melee", Dice(999, 999))) == ["Spears (too many dice)"]
