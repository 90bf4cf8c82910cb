"""Ranks, ancestries, solos, spells, leaders, losses and points, worked by hand."""

import pytest

from tests.units import attack, dice, texts


@pytest.mark.parametrize(
    ("rank", "swarm_hp", "column_hp", "bonus", "morale"),
    [("levy", 82, 33, -1, -2), ("regular", 110, 44, 0, 0), ("veteran", 137, 55, 1, 2),
     ("elite", 165, 66, 2, 4)],
)  # fmt: skip
def test_ranks(unit, rank, swarm_hp, column_hp, bonus, morale):
    swarm = unit(f"{{base: guard, rank: {rank}, set: {{cr: 5}}}}")
    column = unit(f"{{base: guard, rank: {rank}, system: column}}")
    assert (swarm["rank"], swarm["hp"], column["hp"]) == (rank, swarm_hp, column_hp)
    assert (swarm["morale"]["bonus"], column["morale"]["bonus"]) == (morale, morale)
    assert attack(swarm, "Spears")["to_hit"] == 8 + bonus
    assert attack(swarm, "Volley of Spears")["dc"] == 16 + bonus
    assert column["attacks"][0]["to_hit"] == 3 + bonus


def test_rank_moves_the_cr_but_not_a_leader_or_what_is_set(unit):
    assert [unit(f"{{base: guard, rank: {r}}}")["cr"] for r in ("levy", "elite")] == ["4", "7"]
    led = unit("""
        leaders: [{name: Ada, level: 5, wis: 12}]
        units:
          - {base: guard, rank: elite, leader: Ada, set: {hp: 50, attacks: {spear: {to_hit: 1}}}}
    """)
    assert (led["morale"]["bonus"], led["morale"]["unled_bonus"]) == (1, 4)
    assert (led["hp"], attack(led, "Spears")["to_hit"]) == (50, 1)


def test_veteran_dwarf_guards(unit):
    dwarves = unit("{base: guard, ancestry: dwarf, rank: veteran, weapons: [heavy crossbow]}")
    assert (dwarves["name"], dwarves["ancestry"]) == ("Veteran Dwarf Guards", "dwarf")
    assert "(dwarf)" in dwarves["type_line"]
    assert (dwarves["speed"], dwarves["senses"]) == ({"walk": 25}, {"darkvision": 60})
    assert (dwarves["resistances"], dwarves["languages"]) == (["poison"], "Common, Dwarvish")
    assert dwarves["abilities"] == unit("base: guard")["abilities"]


def test_other_ancestries(unit):
    halflings = unit("{base: guard, ancestry: halflings, system: column}")
    assert (halflings["size"], "Lucky" in texts(halflings)) == ("Small", True)
    later = unit("{base: guard, ancestry: dwarf, edition: 2024}")
    assert (later["speed"], later["senses"]) == ({"walk": 30}, {"darkvision": 120})
    breath = attack(unit("{base: guard, ancestry: dragonborn, system: column}"), "Breath Weapon")
    assert (breath["dc"], dice(breath)[0], breath["uses"]) == (8 + 2 + 1, "2d6", 1)
    assert dice(attack(unit("{base: guard, ancestry: dragonborn}"), "Breath Weapon"))[0] == "12d6"


@pytest.mark.parametrize(("system", "reach"), [("swarm", "120 ft"), ("column", '24"')])
def test_a_solo_is_the_creature_as_it_is(unit, system, reach):
    dragon = unit(f"{{base: adult red dragon, solo: true, system: {system}}}")
    assert (dragon["name"], dragon["solo"], dragon["count"]) == ("Adult Red Dragon", True, 1)
    assert (dragon["hp"], dragon["cr"], dragon["xp"], dragon["size"]) == (256, "17", 18000, "Huge")
    assert [dragon[key] for key in ("morale", "half_hp", "columns")] == [None] * 3
    assert (attack(dragon, "Bite")["to_hit"], attack(dragon, "Fire Breath")["dc"]) == (14, 21)
    assert "Multiattack" in texts(dragon)
    assert len(dragon["legendary_actions"]) == 3
    assert reach in str(dragon["attacks"]) + str(dragon["actions"])
    assert dragon["notes"] == []


def test_a_solo_keeps_regeneration_and_its_own_initiative(unit):
    assert "Regeneration" in texts(unit("{base: troll, solo: true}"))
    assert unit("{base: adult red dragon, solo: true, edition: 2024}")["initiative"] == 12


# The mage has Int +3 and PB +3, and casts at level 9. As a unit of CR 16 its PB is +5.
SPELLS = "[fire bolt, shocking grasp, sacred flame, fireball, scorching ray, magic missile, bless]"


def figures(found):
    keys = ("kind", "to_hit", "dc", "save", "uses")
    return (*(found[key] for key in keys), *dice(found))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Volley of Fire Bolts", ("volley", None, 16, "dex", None, "12d10", "6d10")),
        ("Shocking Grasps", ("melee", 8, None, None, None, "20d8", "10d8")),
        ("Fireball", ("area", None, 14, "dex", 5, "8d6", "")),
        ("Scorching Ray", ("ranged", 6, None, None, 5, "6d6", "")),
        ("Magic Missile", ("area", None, None, None, 5, "3d4+3", "")),
    ],
)
def test_a_swarm_units_spells(unit, name, expected):
    mages = unit(f"{{base: mage, spells: {SPELLS}, set: {{cr: 16}}}}")
    assert figures(attack(mages, name)) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Fire Bolt", ("ranged", 6, None, None, None, "2d10", "")),
        ("Shocking Grasp", ("melee", 6, None, None, None, "2d8", "")),
        ("Sacred Flame", ("area", None, 14, "dex", None, "2d8", "")),
        ("Fireball", ("area", None, 14, "dex", 4, "8d6", "")),
        ("Scorching Ray", ("area", None, 14, "dex", 4, "6d6", "")),
    ],
)
def test_a_column_units_spells(unit, name, expected):
    mages = unit(f"{{base: mage, spells: {SPELLS}, system: column}}")
    assert figures(attack(mages, name)) == expected


def test_a_cantrip_keeps_its_own_save_and_counts_in_the_cr(unit):
    plain, casting = unit("base: commoner"), unit("{base: commoner, spells: [poison spray]}")
    volley = attack(casting, "Volley of Poison Sprays")
    assert (volley["save"], volley["range"]["long"], dice(volley)[0]) == ("con", 10, "6d12")
    assert casting["xp"] > plain["xp"]


def test_a_spell_that_is_no_attack_prints_by_name_with_a_note(unit):
    priests = unit("{base: priest, spells: [bless], system: column}")
    assert texts(priests)["Other Spells"] == "Bless. Its spell save DC is 13."
    assert "Bless makes no attack" in priests["notes"][0]


def test_a_leader_keeps_what_its_base_can_do_and_gains_more(show):
    [knight, wizard] = show("""
        leaders:
          - name: Dame Ysolde
            base: knight
            ancestry: elf
            mount: griffon
            drop: [brave]
            traits: {Oath: "Allies within {ft 10} stand firm."}
          - {name: Orrin, level: 5, abilities: {int: 18}, spells: [fire bolt, fireball]}
    """)["leaders"]
    assert {"Multiattack", "Parry", "Fey Ancestry"} <= set(texts(knight))
    assert "Brave" not in texts(knight)
    assert texts(knight)["Oath"] == "Allies within 10 ft stand firm."
    assert (knight["speed"]["fly"], knight["hp"], knight["mount"]) == (80, 52, "Griffon")
    assert figures(attack(wizard, "Fire Bolt")) == ("ranged", 7, None, None, None, "2d10", "")
    assert figures(attack(wizard, "Fireball")) == ("area", None, 15, "dex", 1, "8d6", "")
    assert (wizard["ac"], wizard["hp"], wizard["speed"]) == (None, None, None)


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("base: ogre\n    solo: true\n    count: 2", "use 'copies'"),
        ("base: guard\n    name: X\n    rank: vetran", "Did you mean 'veteran'?"),
        ("base: wolf\n    name: X\n    ancestry: dwarf", "Only a humanoid"),
        ("base: guard\n    name: X\n    ancestry: dwarff", "Did you mean 'dwarf'?"),
        ("base: guard\n    name: X\n    ancestry: goliath", "'edition: 2024'"),
        ("base: mage\n    name: X\n    spells: [firebal]", "Did you mean 'Fireball'?"),
        ("name: X\n    count: 5\n    base: hill giant", "'solo: true'"),
        ("base: guard\n    name: X\n    hp_now: 111", "above its maximum of 110"),
        ("base: guard\n    copies: 3\n    hp_now: [1, 2]", "it has 3 copies"),
    ],
)
def test_bad_combinations_name_their_line_and_a_way_out(errors, keys, advice):
    [error] = errors(f"units:\n  - {keys}\n")
    assert ":4: " in error
    assert advice in error


def test_losses_keep_their_letters_and_the_leader_joins_the_first_left(muster, army, unit):
    text = """
        leaders: [{name: Ada, level: 5}]
        units: [{base: guard, copies: 3, hp_now: [0, 40, 110], leader: Ada}]
    """
    guards = unit(text)
    each = [(copy["letter"], copy["hp_now"], copy["leader"]) for copy in guards["each"]]
    assert (each, guards["hp"]) == ([("B", 40, "Ada"), ("C", 110, None)], 110)
    assert "Guard Unit A has no HP left" in muster("check", army(text)).stderr


def test_points(show):
    shown = show("""
        leaders:
          - {name: A, level: 5}
          - {name: B, proficiency: 4}
          - {name: C, base: ogre}
          - {name: D, level: 5, points: 7}
        units: [guard, {base: guard, system: column}, {base: hell hound, solo: true}, frog]
    """)
    # The volley: 2 targets x 21 x (0.65 + 0.35 / 2), or the spears: 0.7 x 40 + 1.75 + 0.3 x 20.
    swarm = (110 / 0.5 * 35.75) ** 0.5
    column = (44 / 0.5 * 4 * (0.45 * 4.5 + 3.5 / 20)) ** 0.5
    bite, breath = 0.55 * 14.5 + 11.5 / 20, 2 * 21 * (0.45 + 0.55 / 2)
    # It breathes in the first round, and in a third of the other two.
    hound = (45 / 0.55 * (bite + (breath - bite) * (1 + 2 / 3) / 3)) ** 0.5
    assert [u["points"] for u in shown["units"]] == [*map(round, (swarm, column, hound)), 0]
    fifth = (39 / 0.5 * (0.65 * 16 + 14 / 20)) ** 0.5
    tenth = (74 / 0.45 * (0.7 * 26 + 21 / 20)) ** 0.5
    ogre = round((59 / 0.75 * (0.6 * 13 + 9 / 20)) ** 0.5)
    assert [leader["points"] for leader in shown["leaders"]] == [
        round(fifth),
        round(tenth),
        ogre,
        7,
    ]


def test_the_new_keys_work_in_a_spreadsheet(muster, tmp_path):
    sheet = tmp_path / "army.csv"
    sheet.write_text(
        "Base,Edition,Rank,Race,Solo,Spells,Copies,Current HP\n"
        'mage,2024,elite,elf,no,"fire bolt, fireball",2,"30, 40"\n'
        "troll,,,,yes,,,\n"
    )
    shown = muster("show", sheet).stdout
    assert all(text in shown for text in ("Elite Elf Mages", "30 (A), 40 (B)", "Fireball", "Troll"))


@pytest.mark.parametrize(("rank", "dc"), [("levy", 10), ("regular", 11), ("elite", 13)])
def test_a_rank_moves_the_dc_of_what_a_hit_does(unit, rank, dc):
    [bite] = unit(f"{{base: wolf, system: column, rank: {rank}}}")["attacks"]
    assert f"DC {dc} Str save" in bite["on_hit"]
