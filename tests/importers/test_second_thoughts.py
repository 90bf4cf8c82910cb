"""What a homebrewer adds to a note later, and words in their own way."""

import pytest

from generator.army.resolving.creatures import build_creature
from generator.importers.languages.language import ENGLISH
from generator.importers.prose.casting import read_casting
from generator.importers.prose.corrections import with_corrections
from generator.jobs.imports.run import import_paths, write_army
from generator.rules.shared.casting import Caster
from tests.importers.blocks import BITE, block, notes_of, one, read

SPELLS = " Cantrips (at will): fire bolt. 1st level (4 slots): mage armor."
ARMED = f"Actions\nBite. {BITE}\n"


def fence(text):
    return f"```statblock\n{text}\n```\n"


@pytest.mark.parametrize(
    ("words", "ability", "level"),
    [
        ("5th-level spellcaster, Charisma (spell save DC 13, +5 to hit).", "cha", 5),
        ("She is an 11th-level spellcaster (Wisdom, spell save DC 16).", "wis", 11),
        ("Level 5 caster, Cha, DC 15.", "cha", 5),
        ("Caster level: 7, Int.", "int", 7),
        ("Casts as a ninth-level druid.", None, 9),
        ("Lvl 6 wizard.", None, 6),
        ("Wis caster.", "wis", None),
        ("It knows these wizard spells:", None, None),
    ],
)
def test_a_casters_level_is_read_in_any_wording(words, ability, level):
    found = read_casting({"Spellcasting": words + SPELLS}, ENGLISH)
    assert (found.get("ability"), found.get("level")) == (ability, level)
    creature = one(block(f"Spellcasting. {words}{SPELLS}"))
    assert Caster.of(build_creature(creature.spec)).level == (level or 1)
    assert ("caster level" in notes_of(creature)) == (level is None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HP 22 -> 30", "HP 30"),
        ("HP 22 -> 26 => HP 30", "HP 30"),
        ("**Hit Points** 138 (12d12 + 60) → 161 now", "**Hit Points** 161"),
        ("AC 12 (hide) --> 14", "AC 14 (hide)"),
        ("Speed 30 ft. -> 40, fly 20 ft -> 60 ft", "Speed 40 ft., fly 60 ft"),
        ("CR 1/2 (100 XP) -> 1", "CR 1"),
        ("+4 -> +6 to hit, 5 (1d6 + 2) -> 2d6+2 fire", "+6 to hit, 2d6+2 fire"),
        ("DC 12->14 Con save (Recharge 5-6 -> 4-6)", "DC 14 Con save (Recharge 4-6)"),
        ("Small -> Medium beast", "Medium beast"),
        ("Dex save DC 13 -> 7 (2d6) fire", None),
        ("DC 13 -> 5 fire damage", None),
        ("on a 6 -> 2 targets", None),
    ],
)
def test_an_arrow_corrects_a_figure(typed, meant):
    text, told = with_corrections(typed)
    assert (text, bool(told)) == (meant or typed, bool(meant))


@pytest.mark.parametrize("hp", ["22 -> 30", "~~22~~ 30", "~~22~~ → 30"])
@pytest.mark.parametrize(
    "shape",
    [
        "Newt\nSmall beast\nAC 12\nHP {}\n",
        fence("name: Newt\nac: 12\nhp: {}"),
        "---\nname: Newt\nac: 12\ncr: 1\nhp: {}\n---\n",
    ],
)
def test_a_correction_counts_in_any_format_and_is_told(shape, hp):
    creature = one(shape.format(hp))
    assert creature.data["hp"] == 30
    assert "'22" in notes_of(creature)


def test_a_score_is_corrected():
    assert one(block().replace("10 (+0)", "10 (+0) -> 16 (+3)")).data["abilities"]["str"] == 16


@pytest.mark.parametrize(
    ("update", "severity"),
    [
        ("UPDATE after playtest: AC 15, HP 34", "warning"),
        ("**Edit (session 4):** bite is 2d6+2", "warning"),
        ("Playtest notes:\n- AC 15\n- HP 34", "warning"),
        ("Update: AC 12, HP 9 work well", "note"),
    ],
)
def test_an_update_is_left_out(update, severity):
    creature = one(block(f"{ARMED}\n{update}\n\n---\nIdea: 2 albino ones for the finale?"))
    assert creature.data == one(block(ARMED)).data
    assert [n.severity for n in creature.notes if "Idea" not in n.message][-1] == severity


def test_an_action_may_begin_with_such_a_word():
    assert "Edit Memory" in one(block(f"{ARMED}Edit Memory: It is forgotten.")).data["actions"]


@pytest.mark.parametrize(
    "remark",
    [" (players don't know this marks them)", ". The PCs must not learn it marks them", ""],
)
def test_what_players_do_not_know_is_left_out(remark):
    (area,) = one(block(f"Actions\nHex. DC 13 Wis save or 2d8 psychic{remark}.")).data["areas"]
    assert "text" not in area


def test_a_jotted_save_gets_a_verb():
    creature = one(block("Actions\nHex. DC 13 Wis save or 2d8 psychic and fall prone."))
    assert "fails will also fall prone" in creature.data["areas"][0]["text"]


@pytest.mark.parametrize(
    ("actions", "routine"),
    [
        ("Claw x2: +3, 1d6+1 slashing", {"Claw": 2}),
        (f"**Claw (×2).** {BITE}\n**Bite x1.** {BITE}", {"Claw": 2, "Bite": 1}),
        (f"Multiattack. It makes three Claw attacks.\nClaw x2. {BITE}", {"Claw": 3}),
        ("Claw x2: +3, 1d6 slashing\nBow x2: +3, 80/320, 1d6 piercing", {"Claw": 2}),
    ],
)
def test_a_count_in_a_name_is_a_multiattack(actions, routine):
    creature = one(block(f"Actions\n{actions}"))
    assert creature.spec.multiattack.routine == routine
    assert "Multiattack" in notes_of(creature)


def test_a_parents_fault_is_not_laid_on_its_child():
    found = read(fence("name: Rat\nac: 9\nhp: a: b") + fence("name: Boss\nextends: Rat"))
    assert "It copies Rat, which cannot be read. Mend line 4" in found.failures[1].message


def test_a_new_import_names_what_it_changes(muster, army, tmp_path):
    source, output = army(block(ARMED), "mudling.md"), tmp_path / "a/monsters.yaml"
    muster("import", source, "-o", output)
    first = output.read_text()
    for edited, is_named in [(f"{first}# mine\n", False), (first.replace("hp: 9", "hp: 34"), True)]:
        output.write_text(edited)
        told = write_army(import_paths([source], output, {}), output, overwrite=True)
        assert ("had for Mudling" in told[0].message) == is_named
