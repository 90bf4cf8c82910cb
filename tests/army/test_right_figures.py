"""Kinds of figure that are easy to get wrong."""

import json

import pytest

from tests.units import attack, dice, texts

MAGE = "{name: Mage, ac: 15, hp: 81, cr: 6, abilities: [9, 14, 11, 17, 12, 11], attacks: [%s]}"
ARCHER = "{name: Archer, ac: 13, hp: 11, abilities: [%d, %d, 12, 10, 11, 10], attacks: [%s]}"
BURST = "{name: Burst, to_hit: 6, damage: 3d8+3 force, reach: 5, range: 120%s}"


def of_creature(unit, creature, base, more=""):
    return unit(f"creatures: [{creature}]\nunits: [{{base: {base}, {more}}}]")


def test_an_attack_that_fits_only_the_mind_uses_it(unit):
    mages = of_creature(unit, MAGE % (BURST % ""), "mage", "count: 5")
    assert attack(mages, "Bursts")["to_hit"] == 8
    assert dice(attack(mages, "Bursts"))[0] == "15d8+3"
    assert attack(mages, "Volley of Bursts")["dc"] == 16
    assert mages["notes"] == []


def test_it_follows_the_mind_of_a_creature_that_extends_it(unit):
    creatures = MAGE % (BURST % "") + ", {name: Sage, base: mage, abilities: {int: 19, str: 19}}"
    sages = of_creature(unit, creatures, "sage", "count: 5, set: {cr: 16}")
    assert (attack(sages, "Bursts")["to_hit"], dice(attack(sages, "Bursts"))[0]) == (9, "15d8+4")


def test_the_key_ability_has_the_last_word(unit):
    mages = of_creature(unit, MAGE % (BURST % ", ability: dex"), "mage", "set: {cr: 16}")
    assert attack(mages, "Bursts")["to_hit"] == 5 + 2 + 1
    assert "+1 that no ability explains" in mages["notes"][0]


@pytest.mark.parametrize(
    ("scores", "keys", "dc"),
    [
        ((14, 14), "name: Thornspitter", 13),
        ((14, 14), "name: Longbow", 13),
        ((14, 14), "name: Darting Thorn", 13),
        ((14, 10), "name: Thornspitter", 17),
        ((14, 14), "name: Barbed Javelin", 17),
        ((14, 14), "name: Thornspitter, reach: 5", 17),
        ((14, 14), "name: Thornspitter, ability: str", 17),
        ((14, 14), "name: Barbed Javelin, ammunition: true", 13),
    ],
)
def test_the_ability_of_a_ranged_attack(unit, scores, keys, dc):
    shot = f"{{{keys}, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}}"
    archers = of_creature(unit, ARCHER % (*scores, shot), "archer", "set: {cr: 5}")
    assert archers["attacks"][-1]["dc"] == dc


@pytest.mark.parametrize(
    ("base", "name", "roll", "full", "cr"),
    [
        ("ghost", "Withering Touches", 9, "40d6+3", "19"),
        ("manticore", "Volley of Tail Spikes", 15, "3d8", "12"),
        ("ettercap", "Volley of Webs", 16, "", "18"),
        ("guardian naga", "Volley of Spit Poison", 18, "", "17"),
    ],
)
def test_built_in_attacks_that_are_no_weapon(unit, base, name, roll, full, cr):
    derived = unit(f"base: {base}")
    found = attack(derived, name)
    assert (found["to_hit"] or found["dc"], dice(found)[0], derived["cr"]) == (roll, full, cr)


@pytest.mark.parametrize(
    ("trait", "text", "kept"),
    [
        ("Field Medic", "An ally that it tends regains 5 hit points.", True),
        ("Field Medic", "It binds the wounds of an ally, who regains 5 HP.", True),
        ("Blessing", "Each creature within 10 feet of it regains 3 hit points.", True),
        ("Touch", "It touches a creature, and the target regains 5 hit points.", True),
        ("Regenerating Aura", "Allies within 10 feet regain 5 hit points.", True),
        ("Feast", "When an ally dies, it regains 5 hit points.", False),
        ("Feast", "If it kills a creature it regains 5 hit points.", False),
        ("Feast", "The bearer regains 5 hit points at the start of its turn.", False),
        ("Absorb", "It takes no fire damage, and instead regains that many hit points.", False),
        ("Regeneration", "10 a round.", False),
    ],
)
def test_only_a_trait_that_heals_the_unit_itself_is_dropped(unit, trait, text, kept):
    creature = f'{{name: Bearer, base: guard, traits: {{{trait}: "{text}"}}}}'
    assert (trait in texts(of_creature(unit, creature, "bearer"))) is kept


@pytest.mark.parametrize(
    ("rider", "kept"),
    [
        ("Plus {damage 1d4} damage if the attack roll had Advantage.", None),
        ("If it has advantage, the target falls. The target bleeds.", "The target bleeds."),
        ("On a critical hit the target is pinned.", None),
        ("The target has disadvantage on its next attack roll.", ...),
    ],
)
def test_a_volley_loses_what_turns_on_the_attack_roll(unit, rider, kept):
    shot = f'{{name: Shortbow, to_hit: 4, damage: 1d6+2, range: 80/320, on_hit: "{rider}"}}'
    archers = of_creature(unit, ARCHER % (10, 14, shot), "archer")
    assert archers["attacks"][0]["on_hit"] == (rider if kept is ... else kept)
    assert any("no attack roll" in note for note in archers["notes"]) is (kept is not ...)


def test_each_copy_has_its_own_leader_speed_and_morale(unit):
    riders = unit("""
        leaders:
          - {name: Outrider, level: 5, wis: 14, feats: [mounted combatant, mounted leader]}
        units: [{base: guard, mount: warhorse, leader: Outrider, copies: 3}]
    """)
    assert [(c["letter"], c["leader"], c["speed"], c["morale"]) for c in riders["each"]] == [
        ("A", "Outrider", {"walk": 70}, 2),
        ("B", None, {"walk": 60}, 0),
        ("C", None, {"walk": 60}, 0),
    ]


@pytest.mark.parametrize(
    ("keys", "moves", "move_inches"),
    [
        ("base: young red dragon", {"walk": 6, "climb": 8, "fly": 16}, 16),
        ("base: young red dragon, set: {move: 20}", {"walk": 6, "climb": 8, "fly": 20}, 20),
        ("base: reef shark", {"swim": 8}, 6),
        ("base: guard, mount: griffon", {"walk": 12, "fly": 16}, 16),
        ("base: guard, set: {move: 7.5}", {"walk": 7.5}, 7.5),
    ],
)
def test_each_way_of_moving_has_its_own_distance(unit, keys, moves, move_inches):
    derived = unit(f"{{system: column, {keys}}}")
    assert (derived["moves"], derived["move_inches"]) == (moves, move_inches)


def test_a_unit_of_one_model_prints_no_morale(muster, army, unit):
    text = "{system: column, base: young red dragon, count: 1}"
    assert "Morale" not in muster("show", army(text), "--explain").stdout
    assert unit(text)["morale"]["bonus"] == 8


def test_a_unit_of_one_hit_point_has_one_strength(muster, army, unit):
    text = "{base: bugbear, set: {hp: 1}}"
    assert {found["damage_at_half"] for found in unit(text)["attacks"]} == {None}
    shown = " ".join(muster("show", army(text), "--explain").stdout.split())
    assert " 0 HP" not in shown
    assert "half HP" not in shown


def test_explanations_use_the_figures_and_units_of_the_card(muster, army):
    file = army("""
        system: column
        print: {metric: true}
        leaders: [{name: Reeve, level: 11}]
        units: [{base: guard, mount: warhorse, leader: Reeve}]
    """)
    shown = json.loads(muster("show", file, "--json", "--explain").stdout)
    [explained], [of_leader] = ([e["explain"] for e in shown[k]] for k in ("units", "leaders"))
    assert "Move 30 cm = a speed of 18 m to scale, held between 30 cm and 90 cm" in explained
    assert "HP 76 = 4 columns x 19 HP (the mount's)" in explained
    assert len(explained) == len(set(explained))
    assert [line.split()[0] for line in of_leader] == ["Morale", "Points"]


def test_a_copy_and_a_unit_of_one_name_get_a_warning(muster, army):
    file = army("units: [{name: Guard, base: guard, copies: 2}, {name: guard a, base: orc}]")
    assert "warning: Copy A of Guard prints under the same name" in muster("check", file).stderr
