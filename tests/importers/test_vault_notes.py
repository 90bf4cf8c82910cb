"""Notes as people keep them: with secrets, second thoughts and reminders among the rules."""

from pathlib import Path

import pytest

from generator.importers.reader import NoMonsterError, read_monsters
from generator.importers.recognize import is_monster_file
from tests.importers.blocks import BITE, block, notes_of, one, read, with_action

BRAVE = "***Brave.*** It has advantage against fear."
ACTIONS = f"## Actions\n***Bite.*** {BITE}"
JOTTED = "AC 18, HP 65, spd 30\nStr +3 Dex +0 Con +2 Int +0 Wis +1 Cha +3\nCR 3\n"
PROPERTIES = "---\nac: 15\nhp: 9\ncr: 1/4\ntype: fey\nsize: tiny\n---\n"
SECRETS = [
    "> [!secret]- DM only\n> **True Name.** He is the heir.",
    "> [!note]\n> **True Name.** He is the heir.\n>\n> **Heir.** He has 3 rings.",
    "> [!info|wide]+ Later\n> **True Name.** He is\nthe heir.",
    "> [!tip] Later\n> > [!quote]\n> > **Heir.** Yes.\n>\n> **True Name.** He is the heir.",
    "> [!gm] Later\n> ### Reactions\n> **True Name.** He is the heir.",
    "> [!secret] True form\n> AC 19\n> HP 90\n> **True Name.** He is the heir.",
    "> [!secret]\n> - [ ] name the heir\n> He is ~~the heir~~ nobody.",
    "DM note: he is\nthe heir.",
    "**GM only:**\n- **True Name.** He is the heir.",
    "```ad-secret\ntitle: Later\n**True Name.** He is the heir.\n```",
]


def quoted(text):
    return "\n".join(f"> {line}" for line in text.split("\n"))


def in_file(text, name="Captain Reed.md"):
    (creature,) = read_monsters(text, Path(name)).creatures
    return creature


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("is_framed", [False, True])
@pytest.mark.parametrize("place", range(3))
def test_a_callout_is_left_out_whole_with_one_note(secret, is_framed, place):
    parts = [BRAVE, ACTIONS]
    parts.insert(place, secret)
    text = block("\n" + "\n\n".join(parts))
    creature = one(f"> [!statblock]\n{quoted(text)}" if is_framed else text)
    assert creature.data == one(block(f"{BRAVE}\n{ACTIONS}")).data
    (note,) = creature.notes
    assert ("The callout" if secret[0] in ">`" else "is for the GM") in note.message
    assert "heir" not in note.message


def test_a_callout_may_frame_a_block_or_a_section():
    plain = one(block(f"{BRAVE}\n{ACTIONS}")).data
    assert one("> [!secret]-\n" + quoted(block(f"{BRAVE}\n{ACTIONS}"))).data == plain
    assert one(block(f"{BRAVE}\n\n> [!danger] Actions\n> ***Bite.*** {BITE}")).data == plain


def test_an_attack_in_a_callout_gets_a_warning():
    creature = one(block(f"{ACTIONS}\n\n> [!note] Later\n> ***Gore.*** {BITE}"))
    assert [note.severity for note in creature.notes] == ["warning"]


def test_a_comment_may_hold_a_percent_sign():
    hidden = "%%It flees at 50% HP.%%"
    assert "flees" not in str(one(block(f"{BRAVE} {hidden}")).data)
    assert "flees" not in str(with_action(f"{BITE} {hidden}").data)


@pytest.mark.parametrize(
    "damage", ["==5 (1d6 + 2)==", "~~9 (2d6 + 2)~~ 5 (1d6 + 2)", "<del>9 (2d8)</del> 5 (1d6 + 2)"]
)
def test_a_revised_figure_is_read_as_it_now_stands(damage):
    text = BITE.replace("5 (1d6 + 2)", damage)
    expected = with_action(BITE, "Bite").data["attacks"]
    assert with_action(text, "Bite").data["attacks"] == expected
    assert one(block(f"## Actions\n==***Bite.***== {text}")).data["attacks"] == expected


def test_what_is_struck_out_is_named_in_a_note():
    text = block(f"{ACTIONS}\n\n~~***Axe.*** It chops\nfor 9 damage.~~")
    text = text.replace("Class 12", "Class ~~12~~ 15")
    creature = one(text)
    assert is_monster_file(text)
    assert creature.data == one(block(ACTIONS)).data | {"ac": 15}
    assert [note.place.line for note in creature.notes] == [3, 13]
    assert "'Axe. It chops for 9 damage.' is struck out" in notes_of(creature)


@pytest.mark.parametrize("mark", ["- [ ]", "* [x]", "1. [/]"])
def test_a_to_do_joins_no_trait(mark):
    creature = one(block(f"{BRAVE}\n{mark} give it 2 dogs\n{ACTIONS}"))
    assert creature.data["traits"] == {"Brave": "It has advantage against fear."}
    assert "The to-do 'give it 2 dogs' is left out" in notes_of(creature)


@pytest.mark.parametrize(
    "remark", ["Gruff, owes a giant money", "Gruff, owes the miller money. Voice: tired"]
)
@pytest.mark.parametrize("above", ["", "# Captain Reed\n", "# Captain Reed\nOld.\nBald.\n"])
def test_a_remark_is_neither_a_name_nor_a_type(remark, above):
    creature = in_file(f"{above}{remark}\n\n{JOTTED}")
    assert creature.data["name"] == "Captain Reed"
    assert not creature.data.keys() & {"type", "alignment"}
    assert "'Gruff, owes" in notes_of(creature)


@pytest.mark.parametrize(
    ("lines", "kind"),
    [
        ("undead", ("undead", None)),
        ("Humanoid (elf), chaotic good", ("humanoid", "chaotic good")),
        ("Large spirit", ("spirit", None)),
        ("Medium fey,\nneutral", ("fey", "neutral")),
        ("Medium fey\nGruff, owes money", ("fey", None)),
    ],
)
def test_a_line_that_names_a_size_or_a_type_is_read(lines, kind):
    data = in_file(f"# Reed\n{lines}\n{JOTTED}").data
    assert (data["type"], data.get("alignment")) == kind


@pytest.mark.parametrize("name", ["Giant fire beetle", "Reed, Captain of the Watch", "St. Orla"])
def test_a_plain_name_is_no_remark(name):
    assert in_file(f"{name}\n{JOTTED}").data["name"] == name


def test_properties_make_a_monster():
    text = f"{PROPERTIES}Floaty lights. They zap."
    wisp = in_file(text, "Wisp.md")
    assert is_monster_file(text)
    figures = [wisp.data[key] for key in ("name", "ac", "hp", "cr", "size")]
    assert figures == ["Wisp", 15, 9, "1/4", "tiny"]
    assert "traits" not in wisp.data
    assert "Only its properties" in notes_of(wisp)
    armed = in_file(f"{PROPERTIES}# Lantern\n{SECRETS[0]}\n\n{ACTIONS}").data
    assert (armed["name"], armed["attacks"][0]["to_hit"]) == ("Lantern", 4)
    assert "heir" not in str(armed)


def test_properties_give_way_to_a_block_and_a_hero_is_no_monster():
    assert one(PROPERTIES + block()).data["ac"] == 12
    with pytest.raises(NoMonsterError):
        read("---\nac: 15\nhp: 31\nlevel: 4\n---\nPlayed by Sam.")


def test_a_spell_list_ends_in_a_full_stop():
    creature = one(block("***Spellcasting.*** It knows:\n- 1st level (2 slots): sleep"))
    assert creature.data["traits"]["Spellcasting"].endswith("sleep.")


HEADS = [f"{PROPERTIES}# Reed\n", PROPERTIES, f"# Reed\n{JOTTED}"]
HEIR = "**True allegiance.** He serves the heir."


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize("title", ["Secrets", "GM only", "DM Notes", "**DM's notes:**", "Spoilers"])
@pytest.mark.parametrize("place", range(3))
def test_a_secret_section_is_left_out_whole(head, title, place):
    parts = [f"## Traits\n{BRAVE}", ACTIONS]
    plain = in_file(head + "\n\n".join(parts)).data
    parts.insert(place, f"## {title}\n{HEIR}\n### Reactions\n{HEIR}")
    creature = in_file(head + "\n\n".join(parts))
    assert creature.data == plain
    assert "The section" in notes_of(creature)
    assert "heir" not in notes_of(creature)


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize("rest", [*SECRETS, f"## Plot\n{HEIR}", f"## Lore\n{HEIR}"])
def test_the_same_is_left_out_with_properties_as_without(head, rest):
    assert in_file(f"{head}{ACTIONS}\n\n{rest}").data == in_file(head + ACTIONS).data


@pytest.mark.parametrize("name", ["Secret Agent", "Hidden One", "Keeper of Secrets"])
def test_a_name_is_no_secret_section(name):
    assert "attacks" in in_file(f"{PROPERTIES}# {name}\n{ACTIONS}").data


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize("title", ["After session 5", "Once promoted"])
def test_later_changes_are_no_trait(head, title):
    later = f"## {title}\nNow has AC 20 (magic shield)\nFlame Tongue +7 to hit, 1d8+3 slashing"
    before = f"{head}**Bite.** {BITE}\n"
    creature = in_file(f"{before}\n{later}")
    assert creature.data == in_file(before).data
    assert f"'{title}' is left out" in notes_of(creature)


@pytest.mark.parametrize("keys", [("str", "wis"), ("Strength", "wisdom"), ("STR", "WIS")])
def test_scores_may_be_properties(keys):
    text = PROPERTIES.replace("cr:", f"{keys[0]}: 9\n{keys[1]}: 17\ncr:")
    assert in_file(text).data["abilities"] == {"str": 9, "wis": 17}


@pytest.mark.parametrize("figure", ["14", "+4", "2d6", "[9, 14]"])
def test_a_figure_that_is_not_used_is_named(figure):
    creature = in_file(PROPERTIES.replace("cr:", f"morale: {figure}\ncr:"))
    assert "Its 'morale' is left out" in notes_of(creature)


@pytest.mark.parametrize(
    ("line", "alignment"),
    [
        ("Large beast. The raiders ride these.", None),
        ("Large beast, the raiders ride these", None),
        ("Large beast that the raiders ride", None),
        ("Large beast (newt) - raiders ride these", None),
        ("Large beast, unaligned. The raiders ride these.", "unaligned"),
        ("Large beast. Neutral evil. The raiders ride these.", "neutral evil"),
    ],
)
def test_a_remark_after_the_type_is_left_out(line, alignment):
    creature = in_file(f"# Newt\n{line}\n{JOTTED}")
    assert (creature.data["type"], creature.data.get("alignment")) == ("beast", alignment)
    assert "raiders ride" in notes_of(creature)


@pytest.mark.parametrize("lead", ["gegen", "gegen einen", "mit"])
def test_the_words_before_a_dc_are_kept(lead):
    text = f"Jede Kreatur muss einen Konstitutionsrettungswurf {lead} SG 12 bestehen."
    creature = one(block(f"***Gestank.*** {text} Sonst ist sie bis zum Ende des Zuges vergiftet."))
    assert f"rettungswurf {lead} {{dc 12}} bestehen" in creature.data["traits"]["Gestank"]


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize("box", ["{{{{note\n### GM Notes\n{}\n}}}}", "> ### GM Notes\n> {}"])
def test_a_secret_section_ends_with_its_box(head, box):
    gore = f"\n\n***Gore.*** {BITE}"
    creature = in_file(f"{head}{ACTIONS}\n\n{box.format(HEIR)}{gore}")
    assert creature.data == in_file(head + ACTIONS + gore).data
