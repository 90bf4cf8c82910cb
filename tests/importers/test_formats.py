"""One invented monster, as each tool writes it, and what is particular to each format."""

import json

import pytest

from generator.importers.recognize import is_monster_file
from generator.schema.problems import MusterError
from tests.importers.blocks import (
    BITE,
    MONSTERS,
    SAMPLES,
    block,
    entries,
    notes_of,
    one,
    read,
    record,
)

LANCER = {
    "name": "Bog Lancer",
    "size": "medium",
    "type": "humanoid",
    "alignment": "lawful neutral",
    "ac": 15,
    "hp": 26,
    "speed": {"walk": 30, "swim": 20},
    "abilities": {"str": 16, "dex": 12, "con": 14, "int": 8, "wis": 11, "cha": 10},
    "cr": 1,
    "saves": {"con": 4},
    "skills": {"stealth": 3},
    "senses": {"darkvision": 60},
    "languages": "Common",
    "resistances": ["poison"],
    "condition_immunities": ["frightened"],
    "attacks": [
        {"name": "Spear", "to_hit": 5, "damage": "1d6+3 piercing", "reach": 5, "range": "20/60"}
    ],
    "areas": [
        {
            "name": "Marsh Gas",
            "save": "con",
            "dc": 12,
            "area": "{ft 15} cone",
            "damage": "3d6 poison",
            "recharge": "5-6",
        }
    ],
    "multiattack": {"Spear": 2},
    "traits": {
        "Reek": "A creature that starts its turn within {ft 10} of the lancer takes "
        "{damage 1d4 area} poison damage."
    },
    "reactions": {"Duck": "The lancer adds 2 to its AC against one ranged attack."},
}
NOT_IN_EVERY_FORMAT = ("tag", "armor", "hit_dice", "source", "license")


def sample(name):
    text = (MONSTERS / name).read_text(encoding="utf-8")
    return text if name.endswith((".md", ".txt", ".yml")) else json.loads(text)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_format_gives_the_same_creature(path):
    text = path.read_text(encoding="utf-8")
    assert is_monster_file(text)
    data = one(text).data
    assert {key: data[key] for key in data if key not in NOT_IN_EVERY_FORMAT} == LANCER


@pytest.mark.parametrize(
    "text",
    [
        "base: guard",
        "creatures:\n  - name: Imp\n    ac: 13\n    hp: 9\n    abilities: {str: 6, dex: 17}\n",
        '{"creatures": [{"name": "Imp", "ac": 13, "hp": 9, "abilities": {"str": 6, "dex": 17}}]}',
        "---\ntitle: Marsh\narmies: [marsh.yaml]\n---\n" + block(),
        "# Marsh\n\n::unit Guard Unit\n\n" + block(),
        "The gate has AC 15 and 30 hit points. It takes Strength or Dexterity to climb.",
        "",
    ],
)
def test_armies_zines_and_prose_are_not_monster_files(text):
    assert not is_monster_file(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Dear diary.", "No monster was found"),
        ('{"name": "A spell", "level": 3}', "No monster was found"),
        ("units:\n  - base: guard", "This is an army file"),
        ('{"name": "Imp",\n "armor_class" 3}', "monster.txt:2: error: This JSON is broken"),
    ],
)
def test_text_in_no_known_format_is_refused(text, message):
    with pytest.raises(MusterError, match=message):
        read(text)


@pytest.mark.parametrize("key", ["results", "monster", "creatures"])
def test_records_are_found_in_any_wrapper(key):
    found = read({"_license": "CC0-1.0", key: [record(), record(name="Siltling")]})
    assert [(c.spec.name, c.spec.license) for c in found.creatures] == [
        ("Mudling", "CC0-1.0"),
        ("Siltling", "CC0-1.0"),
    ]


def test_source_and_licence_come_from_the_file():
    spec = one(sample("foundry-new.yml")).spec
    assert (spec.source, spec.license) == ("Marsh Tales", "CC0-1.0")


def test_open5e_data_files_keep_lists_as_text():
    fields = record(actions_json=json.dumps(entries(("Bite", BITE))), reactions_json="null")
    assert one([{"model": "api.monster", "fields": fields}]).spec.attacks[0].to_hit == 4


def test_black_flag_skills_are_passive_and_its_scores_pass_thirty():
    creature = one(record(document__slug="blackflag", skills={"stealth": 14}, constitution=36))
    assert creature.data["skills"] == {"stealth": 4}
    assert (creature.data["abilities"]["con"], creature.data["saves"]) == (30, {"con": 13})
    assert "Constitution 36 is out of range" in notes_of(creature)


def test_a_5etools_copy_changes_a_monster_of_its_file():
    tusk = {"name": "Tusk", "entries": [BITE]}
    changes = {
        "action": {"mode": "replaceArr", "replace": "Marsh Gas {@recharge 5}", "items": tusk},
        "*": {"mode": "replaceTxt"},
    }
    chief = {"name": "Bog Chief", "str": 18, "_copy": {"name": "Bog Lancer", "_mod": changes}}
    copy = read({"monster": [chief, sample("5etools.json")]}).creatures[0]
    assert (copy.spec.ac, copy.spec.abilities["str"], copy.spec.abilities["dex"]) == (15, 18, 12)
    assert ([a.name for a in copy.spec.attacks], copy.spec.areas) == (["Spear", "Tusk"], [])
    assert "replaceTxt" in notes_of(copy)


@pytest.mark.parametrize(
    ("copies", "reason"),
    [({"A": "B", "B": "A"}, "in a circle"), ({"A": "Nobody"}, "neither built in nor in this file")],
)
def test_a_copy_of_nothing_is_a_failure(copies, reason):
    found = read([{"name": name, "_copy": {"name": base}} for name, base in copies.items()])
    assert [reason in failure.message for failure in found.failures] == [True] * len(copies)


def test_5etools_spells_are_one_trait_with_an_unmarked_dc():
    casting = {
        "name": "Innate Spellcasting",
        "headerEntries": ["It casts at {@dc 11}:"],
        "will": ["{@spell light}"],
        "daily": {"2e": ["{@spell fog cloud}", "{@spell jump}"]},
    }
    traits = one(sample("5etools.json") | {"spellcasting": [casting]}).spec.traits
    expected = "It casts at DC 11: At will: light. 2/day each: fog cloud, jump."
    assert traits["Innate Spellcasting"] == expected


def test_an_obsidian_note_may_extend_a_built_in_creature():
    fields = f'monster: Goblin\nname: Snag\nhp: 12\nactions:\n  - {{name: Bite, desc: "{BITE}"}}'
    data = one(f"```statblock\n{fields}\n```").data
    assert (data["base"], data["hp"], data["drop"]) == ("Goblin", 12, ["Scimitar", "Shortbow"])


def test_a_broken_obsidian_block_is_named_with_its_line():
    broken = "```statblock\nname: Snag\nstats: [1, 2\nhp: 3\n```\n"
    found = read(broken + sample("obsidian.md"))
    assert len(found.creatures) == 1
    assert "Cannot import Snag" in found.failures[0].message
    assert found.failures[0].place.line in (3, 4)


@pytest.mark.parametrize(
    ("fields", "ac", "hp"),
    [
        ({"armorName": "natural armor", "shieldBonus": 0}, 14, 26),
        ({"armorName": "plate", "customHP": True, "hpText": "40 (special)"}, 20, 40),
        ({"armorName": "mage armor", "shieldBonus": 0}, 11, 26),
        ({"armorName": "other", "otherArmorDesc": "17 (shell)"}, 17, 26),
    ],
)
def test_tetra_cube_figures_are_worked_out(fields, ac, hp):
    data = one(sample("tetra-cube.monster") | fields).data
    assert (data["ac"], data["hp"]) == (ac, hp)
