"""Pasted and Markdown stat blocks, and the figures at their head."""

import pytest

from tests.importers.blocks import BITE, block, entries, notes_of, one, read, record


def test_a_faulty_block_is_named_with_its_line_and_the_rest_are_read():
    found = read(
        block(name="First") + block(name="Second").replace("9 (2d6 + 2)", "lots") + block()
    )
    assert [creature.spec.name for creature in found.creatures] == ["First", "Mudling"]
    (failure,) = found.failures
    assert failure.place.line == 11
    assert failure.message.startswith("Cannot import Second. Its Hit Points, 'lots'")


def test_a_suit_of_armor_is_no_monster():
    found = read(block() + "# Eel Mail\n*Medium Armor, rare*\n\n- **Armor Class**: 13 + Dex\n")
    assert [creature.spec.name for creature in found.creatures] == ["Mudling"]
    assert not found.failures


def test_size_and_type_may_stand_in_a_sentence():
    text = "# " + block().replace("Small ooze", "The mudling is a Small ooze")
    assert one(text).data == one(block()).data


def test_a_misscanned_modifier_does_not_spoil_its_score():
    assert one(block().replace("(+0)", "(+O)")).data == one(block()).data


def test_a_garbled_table_is_a_failure():
    (failure,) = read(block().replace("10 (+0) ", "")).failures
    assert "table of abilities is garbled" in failure.message


@pytest.mark.parametrize(
    "table",
    [
        "STR\n10 (+0)\nDEX\n14 (+2)\nCON\n12 (+1)\nINT\n3 (-4)\nWIS\n8 (-1)\nCHA\n5 (-3)",
        "STR DEX CON\n10 14 12\nINT WIS CHA\n3 8 5",
        "Strength 10, Dexterity 14, Constitution 12, Intelligence 3, Wisdom 8, Charisma 5",
        "|Str|10|+0|+0|\n|Int|3|\u00ad4|\u00ad4|\n|Dex|14|+2|+2|\n|Wis|8|−1|−1|\n"
        "|Con|12|+1|+1|\n|Cha|5|–3|–3|",
    ],
)
def test_abilities_in_any_layout(table):
    text = f"Mudling\nSmall ooze\nAC 12\nHP 9\nSpeed 20 ft.\n{table}\nCR 1"
    creature = one(text)
    assert creature.data["abilities"] == {
        "str": 10,
        "dex": 14,
        "con": 12,
        "int": 3,
        "wis": 8,
        "cha": 5,
    }
    assert not creature.notes


def test_the_black_flag_layout():
    creature = one(
        "Mudling CR 1/2\nSmall Ooze\nArmor Class 12\nHit Points 9\nSpeed 20 ft.\n"
        "Perception 9 Stealth 14\nResistant fire\nImmune acid | prone\nSenses keensense 30 ft.\n"
        f"Languages —\nSTR DEX CON INT WIS CHA\n+0 +2 +1 −4 −1 −3\nACTIONS\nBite. {BITE}"
    )
    data = creature.data
    assert (data["name"], data["cr"], data["skills"]) == ("Mudling", "1/2", {"stealth": 4})
    assert data["abilities"] == {"str": 10, "dex": 14, "con": 12, "int": 2, "wis": 8, "cha": 4}
    assert (data["immunities"], data["condition_immunities"]) == (["acid"], ["prone"])


def test_the_level_up_layout():
    creature = one(
        "MUD KING CHALLENGE 3\nLEGENDARY TITANIC OOZE 700 XP\nAC 12\nHP 90 (12d12+12; bloodied 45)"
        "\nSpeed 20 ft.\nSTR DEX CON INT WIS CHA\n10 (+0) 14 (+2) 12 (+1) 3 (-4) 8 (-1) 5 (-3)\n"
        "Proficiency +3; Maneuver DC 13\nSkills Stealth +5 (+1d4), Engineering +2"
    )
    data = creature.data
    assert (data["name"], data["size"], data["type"]) == ("Mud King", "gargantuan", "ooze")
    assert (data["cr"], data["proficiency"], data["skills"]) == (3, 3, {"stealth": 5})
    assert all(word in notes_of(creature) for word in ("Titanic", "expertise", "Engineering"))


def test_labels_inside_words_and_names_are_not_labels():
    data = one(block("Speed Burst. It dashes.", "Languages Common, Goblin CR 2")).data
    assert (data["languages"], data["traits"]) == ("Common, Goblin", {"Speed Burst": "It dashes."})


def test_a_wrapped_sentence_does_not_begin_a_trait():
    body = "Ooze. A target it touches has the condition\nProne. The target stays so for 10 ft.\n"
    traits = one(block(body + "Slick. It slides.")).data["traits"]
    assert list(traits) == ["Ooze", "Slick"]


def test_lore_and_regional_effects_are_left_out_with_a_note():
    creature = one(block(f"Actions\nBite. {BITE}\nMudlings like rain.\n"))
    assert "on_hit" not in creature.data["attacks"][0]
    assert "'Mudlings like rain.' is taken for lore" in notes_of(creature)
    assert "'Regional Effects' is left out" in notes_of(
        one(block("Regional Effects\nFlood. It floods."))
    )


def test_a_spell_list_stays_whole_and_unmarked():
    body = "Spellcasting. Its save is DC 12.\nAt will: light\n1/day each: fog cloud,\njump\n"
    assert one(block(body + "Slick. It slides.")).data["traits"] == {
        "Spellcasting": "Its save is DC 12. At will: light. 1/day each: fog cloud, jump.",
        "Slick": "It slides.",
    }


@pytest.mark.parametrize(
    ("fields", "key", "value", "note"),
    [
        ({"armor_desc": "15 with mage armor"}, "armor", None, "comes from a spell"),
        ({"speed": "30 ft. (40 ft. as a wolf), glide 20 ft."}, "speed", 30, "glide 20"),
        ({"speed": "fly 60 ft. (bat form only)"}, "speed", {"fly": 60}, "kept for every form"),
        ({"speed": None}, "speed", None, "30 ft is used"),
        ({"speed": "fly 40 ft. (hover)"}, "speed", {"fly": 40, "hover": True}, ""),
        ({"size": "Middling"}, "size", None, "Medium is used"),
        ({"challenge_rating": "35"}, "cr", None, "not a challenge rating"),
        ({"challenge_rating": 0}, "cr", 0, ""),
        ({"challenge_rating": 0.125}, "cr", "1/8", ""),
        ({"strength": None}, "hp", 9, "no score for Strength"),
        ({"wisdom_save": 400}, "saves", None, "'saves' is out of range"),
        ({"wisdom": 20, "wisdom_save": 1}, "saves", {"wis": 1}, "below its modifier for Wis"),
        ({"skills": {"Percepton": 3}}, "skills", {"perception": 3}, ""),
        ({"senses": "passive Perception 14"}, "skills", {"perception": 4}, "worked out"),
        ({"alignment": "x" * 500}, "alignment", "x" * 119 + "…", ""),
        ({"languages": "Aquan,telepathy 60'"}, "languages", "Aquan, telepathy {ft 60}", ""),
        (
            {"damage_resistances": "cold, bludgeoning, and slashing from spells; fire"},
            "resistances",
            ["cold", "bludgeoning, and slashing from spells", "fire"],
            "",
        ),
        (
            {
                "special_abilities": entries(
                    ("Swarm", "It fits a gap large enough for a Tiny ooze.")
                )
            },
            "type",
            "swarm of Tiny oozes",
            "",
        ),
    ],
)
def test_an_odd_figure_never_sinks_the_creature(fields, key, value, note):
    creature = one(record(**fields))
    assert creature.data.get(key) == value
    assert note in notes_of(creature) if note else not creature.notes


def test_a_heading_may_name_an_action_or_end_the_block():
    data = one(block(f"### Actions\n#### Bite\n{BITE}\n## Tactics\nIt takes 2 turns.")).data
    assert data["attacks"] == [
        {"name": "Bite", "to_hit": 4, "damage": "1d6+2 piercing", "reach": 5}
    ]


@pytest.mark.parametrize("joint", [": ", "\n", " - ", " ", ".\n"])
def test_an_attack_follows_its_name_in_any_way(joint):
    attacks = one(block(f"Actions\nBite{joint}{BITE}\nTail Slap{joint}{BITE}")).spec.attacks
    assert [(a.name, a.on_hit) for a in attacks] == [("Bite", None), ("Tail Slap", None)]


def test_a_block_with_no_size_keeps_its_heading_for_a_name():
    data = one(block(name="## Mudling").replace("Small ooze", "Ooze")).data
    assert (data["name"], data["type"]) == ("Mudling", "ooze")
