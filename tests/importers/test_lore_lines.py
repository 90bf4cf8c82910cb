"""A GM's jottings neither print, nor change how the rest of a note is read."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.importers.blocks import BITE, block, entries, notes_of, one, record

JOTTED = """# Eel Archer
small humanoid
AC 13, HP 9, spd 25, swim 30
Dex +3, Str -1
CR 1/4
darkvision 60, stealth +5

Shortbow: +5, 1d6+3 piercing
knife: +5, 1d4+3 piercing
Slippery (reaction): +2 AC vs one attack
Wet Skin: advantage to escape a grapple
Pack Tactics."""
LISTED = """# Militia
*Medium humanoid*

AC 14, HP 11, Speed 30 ft, CR 1/8
STR 13 DEX 12 CON 12 INT 10 WIS 11 CHA 10

**Actions**
- Multiattack: two boathook attacks
- Boathook: +3 to hit, reach 10, 1d8+1 piercing
- Oil (Recharge 6): 15 ft cone, DC 12 Dex save, 2d6 fire

**Reactions**
- Brace: +2 AC against one attack"""
BOLD = """# Captain
Medium humanoid, lawful good
**AC** 17 (half plate)
**HP** 58
**Speed** 30 ft.
**STR** 16 **DEX** 14 **CON** 14 **INT** 11 **WIS** 13 **CHA** 16
**CR** 3

**Brave.** Advantage on saves against being frightened.

## Actions
**Multiattack.** Three cutlass attacks.
**Cutlass.** +5 to hit, 7 (1d8+3) slashing.

## Reactions
**Parry.** She adds 2 to her AC against one attack."""
PASTED = f"""Mudling
Small ooze, unaligned
Armor Class 12
Hit Points 9 (2d6 + 2)
Speed 20 ft.
Senses darkvision 60 ft.
Challenge 1/4 (50 XP)
Sticky. It has advantage on checks to grapple.
Actions
Bite. {BITE}
Ooze Away. It moves 10 feet.
Reactions
Squelch. When it is hit, it slides 5 feet."""
NOTES = [JOTTED, LISTED, BOLD, PASTED]
SURE = ["Note", "Loot", "Treasure", "Reward", "TODO", "Twist", "Secret", "DM note", "Botín"]
KNOWN = [*SURE, "Hook", "Tactics", "Tactique"]
STORIES = ["they work for Oddny", "They work for Oddny.", "Oddny pays 2d6 sp, at night"]
DRESSINGS = ["{}: {}", "**{}:** {}", "**{}**: {}", "- {}: {}", "- **{}:** {}", "*{}:* {}"]
HEADINGS = ["## {}\n{}", "### {}\n- {}", "**{}**\n{}", "{}:\n- {}", "**{}.** {}"]


@st.composite
def notes_with_lore(draw):
    note = draw(st.sampled_from(NOTES))
    lines = note.split("\n")
    at = draw(st.just(len(lines)) | st.integers(1, len(lines)))
    is_last = at == len(lines)
    # A heading takes what is under it, so it may stand only above another or at the foot.
    takes_heading = is_last or lines[at].startswith("## ")
    dressing = draw(st.sampled_from(DRESSINGS + HEADINGS * takes_heading))
    gap = draw(st.sampled_from(["", "\n"]))
    # Right under a section's heading or among its lines, an unknown label is meant as a rule.
    is_loose = note is JOTTED or (gap and is_last)
    label = draw(st.sampled_from(KNOWN + ["Employer"] * bool(is_loose and dressing in DRESSINGS)))
    lore = dressing.format(label, draw(st.sampled_from(STORIES[: 3 if label in SURE else 2])))
    return note, "\n".join([*lines[:at], gap + lore + gap, *lines[at:]])


@settings(max_examples=60)
@given(notes_with_lore())
@example((PASTED, PASTED.replace("\nSmall", "\n- Secret: old\nSmall")))
@example((PASTED, PASTED.replace("\nSenses", "\n- Secret: old\nSenses")))
def test_a_line_of_lore_changes_nothing(notes):
    plain, with_lore = notes
    assert one(with_lore).data == one(plain).data


@pytest.mark.parametrize(
    "line",
    ["Loot: 2d6 sp, a letter", "Note: DC 15 Insight shows a letter", "Hook: 50 gp for a letter",
     "Trésor : une lettre", "Employer: the man with the letter", "Loot:\n- 3 gp\n- a letter"],
)  # fmt: skip
def test_a_jotting_is_left_out_and_named(line):
    creature = one(f"{JOTTED}\n\n{line}")
    assert creature.data == one(JOTTED).data
    assert f"'{line.partition(':')[0].strip()}" in notes_of(creature)
    assert "lett" not in notes_of(creature)


def test_a_tool_may_hold_a_jotting_as_a_trait():
    assert "traits" not in one(record(special_abilities=entries(("Loot", "2d6 sp")))).data


@pytest.mark.parametrize(
    "line",
    ["Hook: +4, 1d6+2 piercing", "Hook: pulls a target 10 ft", "Amphibious: air and water",
     "Gills: can stay under", "Glow. It shines.", "Actions\nHowl: calls the pack"],
)  # fmt: skip
def test_a_rule_that_looks_like_one_stays(line):
    assert line.rpartition("\n")[2][:4] in str(one(f"{JOTTED}\n\n{line}").data)


def test_a_hook_may_have_its_attack_below_it():
    assert one(block(f"Actions\n**Hook:**\n{BITE}")).data["attacks"][0]["name"] == "Hook"


def test_one_bold_rule_does_not_unname_a_reaction():
    assert "Slippery" in one(f"{JOTTED}\n\n**Keen.** Advantage on checks.").data["reactions"]


@pytest.mark.parametrize("title", ["**Secrets**", "**Secrets:**"])
@pytest.mark.parametrize("second", ["**The Mayor**", "The Mayor", "---", "**Past Actions**"])
@pytest.mark.parametrize("after", ["", f"\n**Actions**\nBite. {BITE}"])
def test_only_the_stat_block_ends_a_bold_section(title, second, after):
    secrets = f"\n{title}\nIt is old.\n\n{second}\nCurse. The heir has advantage.\n"
    assert one(block(secrets + after)).data == one(block(after)).data


def test_a_foreign_section_ends_a_bold_one():
    wolf = (
        "Wolf\nMittelgroßes Tier\nRüstungsklasse 13\nTrefferpunkte 11\n\n**Geheimnisse**\nAlt.\n\n"
    )
    bite = (
        "**Aktionen**\n**Biss.** Nahkampfwaffenangriff: +4 zum Treffen. Treffer: 2W4 Stichschaden."
    )
    assert one(wolf + bite).data["attacks"]
