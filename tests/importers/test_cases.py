"""Small stand-ins for what goes wrong in the collections that people keep."""

from pathlib import Path

import pytest

from generator.importers.reader import read_monster_file

CASES = Path(__file__).parent / "cases"
BILLHOOK = [{"name": "Billhook", "to_hit": 5, "damage": "1d10+3 slashing", "reach": 5}]
SURE_STEP = {"Sure Step": "Mud does not slow it."}
HOUND = {"name": "Peat Hound", "type": "beast", "ac": 13, "hp": 22}
HOUND["abilities"] = {"str": 14, "dex": 14, "con": 12, "int": 3, "wis": 12, "cha": 6}


def melee(name, damage, reach=5, to_hit=5):
    return {"name": name, "to_hit": to_hit, "damage": damage, "reach": reach}


# Each file's creature, in part, and a piece of each of its notes.
EXPECTED = {
    "heading-before-actions.md": ({"attacks": BILLHOOK, "traits": SURE_STEP}, "Playing the Reeve"),
    "ad-statblock.md": ({"name": "Ditch Warden", "attacks": BILLHOOK, "hit_dice": "6d8+12"},),
    "wikilinks-refused.md": (
        HOUND | {"senses": {"darkvision": 60}, "condition_immunities": ["charmed", "prone"]},
    ),
    "wikilink-type.md": (HOUND,),
    "multiattack-short-name.txt": ({"multiattack": {"Greatclub": 1, "Kick": 1}},),
    "cr-at-end.txt": ({"cr": 3, "attacks": [melee("Knife", "1d6+3 slashing")]},),
    "scores-before-ac.txt": (
        {
            "name": "Marsh Raider",
            "abilities": {"str": 15, "dex": 12, "con": 14, "int": 8, "wis": 11, "cha": 9},
        },
    ),
    "block-in-table.md": (
        {
            "name": "Block In Table",
            "size": "large",
            "attacks": [melee("Slap", "2d6+3 bludgeoning")],
            "reactions": {"Squelch": "When it is hit, it slides {ft 5}."},
        },
        "named for its file",
    ),
    "brew-taken-for-army.md": ({"name": "Mill Lookout", "attacks": BILLHOOK},),
    "br-before-first-trait.md": (
        {"traits": {"Marsh Sight": "Fog does not hinder its sight."} | SURE_STEP},
    ),
    "image-attributes.md": ({"speed": 30},),
    "variant-sidebar.md": ({"name": "Fen Dog", "ac": 14, "attacks": BILLHOOK}, "Old Fen Dog"),
    "loose-wording.txt": (
        {"speed": {"walk": 30, "fly": 60}, "attacks": [melee("Bite", "1d10+3 piercing", 10)]},
    ),
    "ocr-attack.txt": (
        {"attacks": [melee("Pike", "1d10+3 piercing", 10), melee("Dirk", "1d4+3 piercing")]},
    ),
    "monster-sheet.csv": (HOUND | {"cr": "1/2"}, "no speed"),
    "rpg-cards.json": (HOUND, "no speed"),
    "foundry-natural-armor.json": (
        {"ac": 17, "speed": 30, "attacks": [melee("Pincer", "2d6+3 bludgeoning")]},
        "taken for lore",
    ),
    "french.json": (
        {
            "speed": 30,
            "attacks": [
                {"name": "Arc court", "to_hit": 4, "damage": "1d6+2 piercing", "range": "80/320"}
            ],
        },
    ),
    "spanish.md": (
        {"size": "medium", "type": "humanoid", "ac": 15, "hp": 27, "speed": 30, "cr": 1}
        | {"attacks": [melee("Pica", "1d10+2 piercing", 10, 4)], "multiattack": {"Pica": 2}},
    ),
    "hp-range.txt": ({"hp": 12}, "'9-15' is a range"),
    "shorthand.md": (
        {
            "attacks": [
                melee("Hooked Pole", "1d10+3 slashing") | {"plus": ["1d6 cold"]},
                {"name": "Hunting Bow", "to_hit": 4, "damage": "1d6+2 piercing", "range": "80/320"},
                melee("Lantern Swing", "1d4+3 bludgeoning")
                | {"on_hit": "{dc 12} Con save or blinded for a round."},
                {
                    "name": "Thrown Weight",
                    "to_hit": 5,
                    "damage": "1d6+3 bludgeoning",
                    "range": "20/60",
                },
            ],
            "multiattack": {
                "Hooked Pole": 2,
                "text": "Attacks twice when it takes the Attack action.",
            },
            "traits": {"Watchful": "+5 to initiative.", "Darkvision": ""},
        },
    ),
    "brew-variables.md": ({"name": "Cairn Wight", "ac": 14},),
    "fight-club.xml": (
        {"name": "Weir Guard", "attacks": [melee("Boat Hook", "1d8+2 piercing", 10, 4)]},
    ),
    "herald.html": ({"name": "Salt Herald", "attacks": [melee("Rapier", "1d8+2 piercing", 5, 4)]},),
    "statblocks-data.json": (
        {"name": "Peat Cutter", "attacks": [melee("Spade", "1d6+1 slashing", 5, 3)]},
    ),
    "tracker.csv": (
        {"cr": "1/8", "attacks": [melee("Bite", "1d4+2 piercing", 5, 4)]},
        "no speed",
    ),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_gives_the_right_creature_and_no_more_notes(name):
    expected, *notes = EXPECTED[name]
    found = read_monster_file(CASES / name)
    (creature,) = found.creatures
    assert {key: creature.data.get(key) for key in expected} == expected
    assert [problem.severity for problem in found.problems] == ["note"] * len(notes)
    assert all(note in p.message for note, p in zip(notes, found.problems, strict=True))


@pytest.mark.parametrize(
    ("name", "routines"),
    [
        ("multiattack-any-weapon.txt", [{"Tusks": 1, "Maul": 2}]),
        ("multiattack-own-name.txt", [{"Mace": 3}, {"Bite": 2}]),
        ("multiattack-overcount.txt", [{"Gaff": 2}, {"Gaff": 3}]),
        ("multiattack-uncounted.txt", [{"Mark-2 Bolter Rifle": 2}, {"Tide Edge +1": 3}]),
    ],
)
def test_a_routine_is_counted(name, routines):
    found = read_monster_file(CASES / name)
    assert [creature.spec.multiattack.routine for creature in found.creatures] == routines
    assert not found.problems


def test_half_on_a_success_may_be_said_last():
    (creature,) = read_monster_file(CASES / "half-on-success.txt").creatures
    assert [(area.name, area.on_success) for area in creature.spec.areas] == [("Updraft", "half")]


def test_a_swarm_unit_drops_regeneration_by_its_french_name(army, unit):
    army((CASES / "french.json").read_text(encoding="utf-8"), "french.json")
    found = unit("units: [{base: ./french.json}]")
    assert "Régénération" not in str(found["traits"])
    assert any("Régénération" in note for note in found["notes"])
