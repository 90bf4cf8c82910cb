"""Each card gets the figure of its own creature, with what it really wears, holds and rides."""

from collections import Counter

import pytest
from PIL import Image

from generator.army.load import load_army
from generator.army.resolving.creatures import build_creature
from generator.army.resolving.figure_choice import figure_by_name
from generator.army.resolving.likeness import nearest_body
from generator.art.troops.attire import facts_of
from generator.bestiary.bestiary import bestiary_of
from generator.bestiary.figures import bodies, grips
from generator.rules.core.editions import EDITIONS
from generator.schema.problems import MusterError
from generator.wording.army_json import army_json

BITE = "attacks: [{name: Bite, to_hit: 4, damage: 1d6 piercing}]"


@pytest.fixture
def army_of(tmp_path):
    def load(text, name="army.yaml"):
        (tmp_path / name).write_text(text)
        return load_army([tmp_path / name])

    return load


def drawn(entry):
    figure = entry.look.figure
    return figure.body, figure.weapon, figure.mount


def test_every_base_of_both_editions_has_a_body_of_its_own_kind():
    chosen = {
        (edition, spec.name): nearest_body(
            build_creature(spec, bestiary=bestiary_of(edition)), [spec.name]
        )
        for edition in EDITIONS
        for spec in bestiary_of(edition).creatures
    }
    assert [base for base, body in chosen.items() if body.family == "neutral"] == []
    assert len({body.drawing for body in chosen.values()}) >= 90


def test_every_weapon_has_a_likeness():
    assert {
        w.name.lower() for edition in EDITIONS for w in bestiary_of(edition).weapons.values()
    } <= set(grips())


def test_no_name_chooses_two_bodies():
    names = Counter(name for body in bodies().values() for name in {body.name, *body.names})
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        ("base: guard", ("soldier", "spear", None)),
        ("base: scout, mount: griffon", ("scout", "longbow", "griffon")),
        ("base: goblin, mount: worg", ("goblin", "scimitar", "worg")),
        ("base: goblin, name: Goblin Archers", ("goblin", "shortbow", None)),
        ("base: goblin, drop: scimitars", ("goblin", "shortbow", None)),
        ("base: guard, weapons: [pike, dagger]", ("soldier", "pike", None)),
        ("base: guard, ancestry: dwarf", ("dwarf", "spear", None)),
        ("base: veteran, name: Dwarf Crossbowmen", ("dwarf", "heavy crossbow", None)),
        ("base: veteran, name: Orc Slayers", ("soldier", "longsword", None)),
        ("base: mage", ("mage", "staff", None)),
        ("base: zombie", ("zombie", None, None)),
        ("base: giant wolf spider", ("wolf spider", None, None)),
        ("base: guard, figure: Orcs", ("orc", "spear", None)),
        ("base: knight, figure: {weapon: lance, mount: pegasus}", ("knight", "lance", "pegasus")),
        ("base: goblin, mount: worg, figure: {weapon: none, mount: none}", ("goblin", None, None)),
    ],
)
def test_a_unit_shows_what_it_has(army_of, unit, expected):
    army = army_of(f"system: column\nunits: [{{{unit}}}]")
    assert drawn(army.units[0]) == expected
    assert tuple(army_json(army)["units"][0]["figure"].values()) == expected


@pytest.mark.parametrize(
    ("creature", "body"),
    [
        ("name: Cave Bear", "bear"),
        ("name: Wolf Knight, type: monstrosity, weapons: lance", "wolf"),
        (f"name: Wolf Matriarch, {BITE}", "wolf"),
        ("name: Dragon Cultist, weapons: dagger", "cultist"),
        ("name: Knight of the Dragon, weapons: lance", "knight"),
        ("name: Kraken Priest, weapons: mace", "priest"),
        ("name: Devil Worshipper, weapons: dagger", "human"),
        ("name: Solar Knight, weapons: lance", "knight"),
        ("name: Imp Legionary, type: fiend, weapons: spear", "imp"),
        ("name: Sea Dog, weapons: scimitar", "human"),
        ("name: Wolf Rider, base: goblin", "goblin"),
        ("name: Old Greyback, base: wolf", "wolf"),
        ("name: Booyahg, tag: goblinoid, weapons: club", "goblin"),
        ("name: Prowler, tag: tabaxi, weapons: club", "stranger"),
        ("name: Swarm of Cave Crabs, type: swarm of Tiny beasts", "crab"),
        ("name: Giant Pangolin, type: beast", "lurker"),
        ("name: Giant Sea Lion, type: beast", "lurker"),
        ("name: Komodo Dragon, type: beast", "lizard"),
        ("name: Giant Horror, type: monstrosity", "lurker"),
        ("name: Mountain Giant, type: giant", "hill giant"),
        ("name: Shadow Assassin, weapons: dagger", "assassin"),
        ("name: Vampire Familiar, weapons: dagger", "noble"),
        ("name: Tiger Quoll, type: beast", "lurker"),
        ("name: Gulper, type: beast, speed: {swim: 40}", "swimming lurker"),
        ("name: Drowned Sailor, type: undead, abilities: {int: 3}", "zombie"),
        ("name: Pale Clerk, type: undead", "undead stranger"),
        (
            "name: Gnasher, type: undead, attacks: [{name: Bite, to_hit: 3, damage: 1d6}]",
            "undead lurker",
        ),
        (
            "name: Mother Kelp, type: fey, alignment: neutral evil, speed: {walk: 30, swim: 40}, "
            "attacks: [{name: Claw, to_hit: 6, damage: 2d6}]",
            "sea hag",
        ),
        ("name: Zzyx, type: aberration", "aberration lurker"),
        ("name: Pit Reaver, type: fiend, weapons: glaive", "fiend stranger"),
        ("name: Ashmaw, type: dragon", "dragon"),
        ("name: Riptide, type: elemental, speed: {swim: 60}", "water elemental"),
        ("name: Zzyx, figure: owlbear", "owlbear"),
    ],
)
def test_homebrew_gets_the_nearest_body_and_never_a_wrong_animal(army_of, creature, body):
    name = creature.split(",")[0].removeprefix("name: ")
    army = army_of(
        f"creatures: [{{{creature}, ac: 12, hp: 9}}]\nunits: [{{base: {name}, solo: true}}]"
    )
    assert army.units[0].look.figure.body == body


def test_dress_shield_and_company_follow_the_stat_block(army_of):
    army = army_of(
        "system: column\nunits: [{base: hobgoblin}, {base: knight}, {base: swarm of rats},"
        "{base: troll, solo: true}]"
    )
    hobgoblins, knights, rats, troll = (unit.look.figure for unit in army.units)
    assert (hobgoblins.dress, hobgoblins.shield, hobgoblins.company) == ("mail", True, "ranks")
    assert (knights.dress, knights.shield) == ("plate", False)
    assert (rats.company, troll.company) == ("throng", "alone")


def test_dress_is_neither_invented_nor_hides_a_calling(army_of):
    army = army_of("edition: 2024\nunits: [{base: kobold warrior}, {base: cultist}]")
    assert [unit.look.figure.dress for unit in army.units] == ["bare", "robe"]


def test_units_of_one_base_have_their_own_light(army_of):
    army = army_of("units: [{base: guard, ancestry: elf}, {base: guard, ancestry: dwarf}]")
    assert len({unit.look.figure.seed for unit in army.units}) == 2


def test_leaders_stand_alone_as_their_people_and_calling(army_of):
    army = army_of(
        """leaders:
  - {name: The Grey Wolf, level: 5}
  - {name: Orc Warlord, base: gladiator}
  - {name: Ilsa, level: 9, ancestry: elf, spells: fireball, mount: elk}
  - {name: Queen Maud, level: 9}"""
    )
    assert [drawn(leader) for leader in army.leaders] == [
        ("commander", "longsword", None),
        ("orc", "spear", None),
        ("elf", "staff", "elk"),
        ("queen", "longsword", None),
    ]
    assert {leader.look.figure.company for leader in army.leaders} == {"leader"}


def test_a_leader_has_no_beard_but_by_choice(army_of):
    army = army_of(
        """leaders:
  - {name: Queen Maud, level: 9}
  - {name: King Osric, level: 9}
  - {name: Robin, level: 9}
  - {name: The Queen's Champion, level: 9}
  - {name: Knight of the Lady, level: 9}
  - {name: Lady Ash, level: 9, figure: man}
  - {name: King Brand, level: 9, figure: {hair: beard}}
  - {name: Thane, level: 9, figure: dwarf}"""
    )
    figures = [each.look.figure for each in army.leaders]
    assert [figure.hair for figure in figures[:2]] == ["tresses", "shaven"]
    assert [figure.seed for figure in figures if "beard" in facts_of(figure)] == ["king brand"]


def test_a_leaders_look_can_be_chosen(army_of, errors):
    look = "{dress: robe, hair: long, headgear: crown, complexion: dark}"
    [leader] = army_of(f"leaders: [{{name: Robin, level: 9, figure: {look}}}]").leaders
    assert facts_of(leader.look.figure) >= {"robe", "tresses", "crown"}
    assert leader.look.figure.complexion == "dark"
    [error] = errors("leaders: [{name: Robin, level: 9, figure: {headgear: crwn}}]")
    assert "Did you mean 'crown'" in error


def test_rank_changes_the_dress_and_the_weapon_the_pose(army_of):
    army = army_of(
        """units:
  - {name: A, base: guard, rank: levy}
  - {name: B, base: guard, weapons: [pike]}
  - {name: C, base: guard, weapons: [heavy crossbow], rank: veteran}
  - {name: D, base: guard, rank: elite}"""
    )
    levy, pikes, crossbows, elite = (facts_of(unit.look.figure) for unit in army.units)
    assert levy >= {"tunic", "levy"} and "shield" not in levy
    assert len({facts_of(army.units[0].look.figure, place) for place in range(3)}) == 3
    assert "brace" in pikes and "shield" not in pikes
    assert crossbows >= {"aim", "veteran"}
    assert elite >= {"plate", "plumed", "shield"}


def test_an_undead_beast_is_pale(army_of):
    army = army_of(
        "creatures: [{name: Zombie Wolf, base: wolf, type: undead}]\n"
        "units: [{base: Zombie Wolf}, {base: wolf}, {base: zombie}]"
    )
    assert [unit.look.figure.is_risen for unit in army.units] == [True, False, False]


def test_with_no_faction_the_color_suits_the_creature(army_of):
    army = army_of("units: [{base: fire elemental}, {base: reef shark}, {base: wolf}]")
    strongest = [max(range(3), key=bytes.fromhex(u.look.color[1:]).__getitem__) for u in army.units]
    assert ["RGB"[channel] for channel in strongest] == ["R", "B", "G"]


def test_a_creature_hands_down_its_figure_and_art(army_of, tmp_path):
    Image.new("RGB", (900, 600)).save(tmp_path / "fen.png")
    army = army_of(
        """creatures:
  - {name: Fen Stalker, base: guard, figure: {body: lizardfolk, weapon: trident}, art: fen.png}
  - {name: Fen Chief, base: Fen Stalker, figure: {weapon: maul}}
units: [{base: Fen Stalker}, {base: Fen Chief, figure: {mount: crocodile}}]"""
    )
    assert [drawn(unit) for unit in army.units] == [
        ("lizardfolk", "trident", None),
        ("lizardfolk", "maul", "crocodile"),
    ]
    assert {unit.look.art.file.name for unit in army.units} == {"fen.png"}


def test_a_spreadsheet_may_choose_figures(army_of):
    army = army_of("base,figure\nguard,orc\nbandit,\n", "army.csv")
    assert [unit.look.figure.body for unit in army.units] == ["orc", "bandit"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("base: guard\nfigure: gobiln", ["army.yaml:2", "no figure called 'gobiln'", "'goblin'"]),
        ("base: guard\nfigure:\n  weapon: halbred", ["army.yaml:3", "'halberd'"]),
        ("base: guard\nfigure: {mount: qqq}", ["muster figures"]),
        ("base: guard\nfigure: {steed: horse}", ["steed"]),
        ("creatures:\n- {name: X, base: orc, figure: qqq}\nunits: [{base: orc}]", ["army.yaml:2"]),
    ],
)
def test_an_unknown_figure_is_an_error_with_advice(army_of, text, words):
    with pytest.raises(MusterError) as caught:
        army_of(text)
    [problem] = caught.value.problems
    assert all(word in str(problem) for word in words), str(problem)


def test_a_weapon_that_cannot_be_held_is_warned_of(army_of):
    army = army_of("base: wolf\nfigure: {weapon: lance}")
    assert drawn(army.units[0]) == ("wolf", None, None)
    assert any("cannot hold a weapon" in str(remark) for remark in army.remarks)


def test_a_name_alone_is_enough():
    assert figure_by_name("Goblin Shaman").weapon == "staff"
    assert figure_by_name("Ancient Red Dragon", "dragon").body == "ancient red dragon"
