"""Where the right reading is what the other tool itself does with its file."""

import json

import pytest
import yaml

from generator.schema.problems import MusterError
from tests.importers.blocks import BITE, MONSTERS, block, notes_of, one, read, record


def sample(name):
    return yaml.safe_load((MONSTERS / name).read_text(encoding="utf-8"))


def actor(text="[[/attack extended]]. [[/damage extended]].", base=None, ability="", **system):
    """A Foundry actor with Str 16, Cha 14, a proficiency bonus of 2 and one natural weapon."""
    attack = {"type": "attack", "activation": {"type": "action"}, "attack": {"ability": ability}}
    weapon = {
        "description": {"value": text},
        "type": {"value": "natural"},
        "range": {"reach": 5},
        "damage": {"base": base or {"number": 1, "denomination": 6, "types": ["piercing"]}},
        "activities": {"a": attack | {"damage": {"includeBase": True}}},
    }
    scores = {"str": 16, "dex": 12, "con": 10, "int": 10, "wis": 10, "cha": 14}
    attributes = {"ac": {"calc": "default"}, "hp": {"max": 9}, "movement": {"walk": 30}}
    data = {
        "abilities": {name: {"value": score} for name, score in scores.items()},
        "attributes": attributes | system.pop("attributes", {}),
        "skills": {"ath": {"value": 1}},
        "traits": {"size": "med"},
        "details": {"cr": 1},
    }
    items = [{"name": "Bite", "type": "weapon", "system": weapon}]
    return {"name": "Mudling", "type": "npc", "system": data | system, "items": items}


@pytest.mark.parametrize("dice", [{"number": 1, "denomination": 0}, {"denomination": 4}])
def test_foundry_damage_has_dice_only_with_a_number_and_sides(dice):
    creature = one(actor(base=dice | {"bonus": "1", "types": ["piercing"]}))
    assert (creature.data["attacks"][0]["damage"], creature.notes) == ("1 piercing", ())


def test_foundry_works_out_passive_skills_and_dcs():
    text = "[[/attack extended]]. [[/damage extended]]. Escape DC [[lookup @skills.ath.passive]], "
    creature = one(actor(text + "or DC [[lookup @abilities.cha.dc]]."))
    assert creature.spec.attacks[0].on_hit == "Escape {dc 15}, or {dc 12}."


def test_what_foundry_alone_can_work_out_is_a_warning():
    creature = one(actor("[[/attack extended]]. [[/damage extended]]. DC [[lookup @scale.x]]."))
    assert [note.severity for note in creature.notes] == ["warning"]


def test_foundry_gives_the_edition_the_initiative_and_the_attack_ability():
    source = {"rules": "2024", "book": "", "license": "CC-BY-4.0"}
    creature = one(actor(ability="cha", source=source, attributes={"init": {"bonus": "@prof * 2"}}))
    assert (creature.edition, creature.spec.source, creature.spec.initiative) == (
        2024,
        "SRD 5.2",
        5,
    )
    assert (creature.spec.attacks[0].ability, creature.spec.attacks[0].to_hit) == ("cha", 4)


@pytest.mark.parametrize(
    ("key", "ac", "note"), [("ac.bonus", 13, ""), ("hp.max", 11, "'Ward' changes its figures")]
)
def test_a_foundry_effect_is_applied_or_named(key, ac, note):
    effect = {"name": "Ward", "changes": [{"key": f"system.attributes.{key}", "value": "+2"}]}
    creature = one(actor() | {"effects": [effect]})
    assert creature.spec.ac == ac
    assert note in notes_of(creature) if note else not creature.notes


def test_a_foundry_pack_has_a_record_a_line():
    pack = "\n".join(json.dumps(actor() | {"name": name}) for name in ("Mog", "Tog"))
    assert [creature.spec.name for creature in read(pack).creatures] == ["Mog", "Tog"]


def test_open5e_names_the_srd_in_full_and_gives_no_licence():
    document = {"name": "System Reference Document 5.2"}
    creature = one(sample("open5e-v2.json") | {"document": document, "initiative_bonus": 4})
    spec = creature.spec
    assert (spec.source, spec.license, creature.edition) == ("SRD 5.2", "CC-BY-4.0", 2024)
    assert spec.initiative == 4


def copy_of(name, source):
    return {"name": "Chief", "_copy": {"name": name, "source": source}}


def test_a_5etools_copy_goes_by_name_and_source():
    lancer = sample("5etools.json")
    monsters = [lancer | {"source": "A", "ac": [11]}, lancer | {"source": "B", "ac": [12]}]
    found = read([copy_of("Bog Lancer", "A"), copy_of("Bog Lancer", "C"), *monsters])
    assert found.creatures[0].spec.ac == 11
    assert "It copies 'Bog Lancer (C)'" in found.failures[0].message


@pytest.mark.parametrize(("source", "edition"), [("MM", 2014), ("XMM", 2024)])
def test_a_5etools_copy_of_a_built_in_creature_has_its_edition(source, edition):
    creature = one(copy_of("Guard", source))
    assert (creature.spec.base, creature.edition) == ("Guard", edition)


def test_every_kind_of_5etools_spell_list_is_kept():
    counted = {"recharge": "5", "legendary": "1", "charges": "2e", "monthly": "1", "yearly": "3"}
    casting = {key: {uses: [f"{{@spell {key}}}"]} for key, uses in counted.items()}
    casting |= {"name": "Spellcasting", "constant": ["{@spell fly}"], "ritual": ["{@spell alarm}"]}
    casting["headerEntries"] = [
        "It is a 3rd-level spellcaster. Its spellcasting ability is Wisdom."
    ]
    data = one(sample("5etools.json") | {"spellcasting": [casting]}).data
    assert data["spellcasting"] == {"ability": "wis", "level": 3}
    assert data["traits"]["Spellcasting"].endswith(
        "Constant: fly. Rituals: alarm. Recharge 5-6: recharge. 1 legendary action: legendary. "
        "2 charges each: charges. 1/month: monthly. 3/year: yearly."
    )


def test_5etools_versions_are_creatures_too():
    gasless = {"name": "Dry Lancer", "_mod": {"trait": {"mode": "removeArr", "names": "Reek"}}}
    colored = {
        "_abstract": {"name": "{{color}} Lancer", "resist": ["{{type}}"]},
        "_implementations": [{"_variables": {"color": "Red", "type": "fire"}}],
    }
    _, dry, red = read(sample("5etools.json") | {"_versions": [gasless, colored]}).creatures
    assert (dry.spec.name, dry.data["hp"], dry.spec.traits) == ("Dry Lancer", 26, {})
    assert (red.spec.name, red.data["resistances"]) == ("Red Lancer", ["fire"])


def test_fantasy_statblocks_extends_a_list_in_turn():
    notes = ["name: A\nac: 11\nhp: 5\ncr: 1", "name: B\nac: 12\nhp: 6", "name: C\nextends: [A, B]"]
    last = read("".join(f"```statblock\n{note}\n```\n" for note in notes)).creatures[-1].data
    assert (last["name"], last["ac"], last["hp"], last["cr"]) == ("C", 12, 6, 1)


def test_an_obsidian_name_and_text_may_be_a_pair_or_two_entries():
    actions = f'actions:\n  - [Bite, "{BITE}"]\n  - name: Claw\n  - desc: "{BITE}"'
    creature = one(f"```statblock\nname: A\nac: 11\nhp: 5\nlanguages: -\n{actions}\n```")
    assert [attack.name for attack in creature.spec.attacks] == ["Bite", "Claw"]


def test_the_dice_roller_shows_its_text():
    rolled = BITE.replace("+4", "`dice:1d20+4|noform|text(+4)`").replace(
        "5 (1d6 + 2)", "`dice:1d6+2|avg|text(5)` (`1d6 + 2`)"
    )
    assert one(block(f"Bite. {rolled}")).data == one(block(f"Bite. {BITE}")).data


@pytest.mark.parametrize(("stated", "initiative"), [("+2 (12)", None), ("+6 (16)", 6)])
def test_initiative_is_kept_where_it_is_not_the_dex_modifier(stated, initiative):
    assert (
        one(block().replace("Class 12", f"Class 12 Initiative {stated}")).spec.initiative
        == initiative
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("// My monsters\n" + json.dumps(record()), ":1: error: This line has a comment"),
        ('[\n/* A */ {"name": "Imp"}]', ":2: error: This line has a comment"),
        ('{"name": "Imp",\n "hp": 3 // low\n}', ":2: error: This line has a comment"),
        ('{"name": "Imp",}', ":1: error: There is a comma before the closing bracket"),
    ],
)
def test_json_that_is_not_strict_is_told_why(text, message):
    with pytest.raises(MusterError, match=message):
        read(text)


def test_a_sheet_may_have_titles_dates_and_whole_blocks():
    whole = block(f"Actions\nBite. {BITE}")
    text = f'My monsters\nMonster;AC;Hit Points;CR;Full text;Mood\nMog;14;9;4-Jan;"{whole}";glum\n'
    creature = one(text)
    assert (creature.spec.name, creature.spec.ac, creature.spec.cr) == ("Mog", 14, "1/4")
    assert (creature.spec.attacks[0].name, creature.place.line) == ("Bite", 3)
    assert notes_of(creature) == "Mog: Its 'Mood' is left out: 'glum'."
