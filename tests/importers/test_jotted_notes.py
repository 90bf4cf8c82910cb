"""Notes typed in a hurry: dice with no type, tags, second thoughts, infoboxes and templates."""

import re
from pathlib import Path

import pytest

from generator.army.load import load_army
from generator.importers.reader import read_monsters
from tests.importers.blocks import notes_of, one
from tests.units import attack, dice

HEAD = "# Toad\nmed beast, CR 1\nAC 12, HP 20, spd 20\nStr 14 Dex 12 Con 12 Int 2 Wis 10 Cha 3\n"
BITE = "## Actions\n**Bite.** +4 to hit, reach 5 ft, 1d8+2 piercing"
INFOBOX = "> [!infobox]\n> # Strider\n> *Large beast*\n> **AC** 12\n> **HP** 26\n> **CR** 1\n"
TABLE = "| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|\n| 16 | 14 | 12 | 2 | 12 | 5 |\n"
LORE = "\nGiant herons of the fen, which the raiders ride.\n\n"


def with_trait(lines):
    return one(f"{HEAD}**Slick.** It is wet.\n{lines}\n**Cold.** It is cold.\n{BITE}")


@pytest.fixture
def printed(army, unit):
    def run(note):
        army(note, "Toad.md")
        return unit("{base: ./Toad.md}")

    return run


@pytest.mark.parametrize(
    ("typed", "scaled"),
    [
        (", or 2d4+2 if the target is prone", "56 (20d4+6"),
        (" (2d4+2 if prone)", "56 (20d4+6"),
        (" (1d10+2 two-handed)", "61 (10d10+6"),
        (" plus 1d6 on a charge", "35 (10d6"),
        (" plus 1d6 fire on a charge", "35 (10d6"),
        (" plus 1d6 bleed", "35 (10d6"),
        (". Extra 2d6", "70 (20d6"),
        (", DC 11 Con save or 2d6", "70 (20d6"),
    ],
)
def test_further_dice_scale_with_no_type(printed, typed, scaled):
    toads = printed(HEAD + BITE + typed)
    assert dice(attack(toads, "Bites"))[0] == "10d8+6"
    assert scaled in attack(toads, "Bites")["on_hit"]
    assert toads["notes"] == []


@pytest.mark.parametrize(
    "typed",
    [
        "stunned for 1d4 rounds", "it heals 1d4", "the target loses 1d4 Str", "1d4 leeches attach",
        "its max HP is reduced by 1d4", "pushed 1d4 x 5 ft", "roll 1d4: on a 1 it falls",
        "it has -1d4 to attacks",
    ],
)  # fmt: skip
def test_dice_that_are_no_damage_stay_with_no_note(printed, typed):
    toads = printed(f"{HEAD}{BITE}, and {typed}")
    assert re.findall(r"\d+d\d+", attack(toads, "Bites")["on_hit"]) == ["1d4"]
    assert toads["notes"] == []


@pytest.mark.parametrize("text", ["Or 2d4+2 if it is prone.", "Extra 2d6.", "Plus 1d6 fire."])
def test_unmarked_dice_in_an_army_file_get_a_note(unit, text):
    bite = f"{{name: Bite, to_hit: 4, damage: 1d4+2, on_hit: {text}}}"
    eels = unit(f"creatures: [{{name: Eel, base: rat, attacks: [{bite}]}}]\nunits: [Eel]")
    assert "The dice in Bite have no {damage} mark" in eels["notes"][0]


@pytest.mark.parametrize(
    "remark",
    [
        " (was 2d8+2, too strong)", ", was 2d8+2 fire", " - nerfed from 2d8+2", " // too strong?",
        " *(used to be 2d8+2)*", " [TODO: try 2d6]", " (down from 2d8)", " (war 2W8)", " #fen/mud",
    ],
)  # fmt: skip
def test_a_design_remark_or_a_tag_is_left_out_with_a_note(remark):
    creature = one(HEAD + BITE + remark)
    assert creature.data == one(HEAD + BITE).data
    assert "left out" in notes_of(creature)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("It flies (unless the wind is too strong).", ...),
        ("It is #1 in the fen, if it was 10 years there.", ...),
        ("It hates #undead foes. #lore", "It hates undead foes."),
    ],
)
def test_rules_that_look_like_remarks_are_kept(typed, kept):
    assert with_trait(f"**Odd.** {typed}").data["traits"]["Odd"] == (typed if kept is ... else kept)


@pytest.mark.parametrize(
    "lines",
    [
        *(
            f"**Egg.** The heir. #{tag}"
            for tag in ("secret", "DM", "gm", "dm-only", "lore/spoiler")
        ),
        *(f"- Egg: the heir (#{tag})" for tag in ("geheim", "mj", "secreto")),
        "#gm **Egg.** The heir.",
        "#Secret He is the heir.",
        "**Egg #secret.** The heir.",
        "**Egg.** #spoiler\nHe is the heir.",
        "**Heir.** He is\nthe heir. #secret",
        "**Egg.** The heir.\n#secret",
        "\n#secret\n**Egg.** The heir.\n",
    ],
)
def test_what_is_tagged_secret_is_left_out(lines):
    creature = with_trait(lines)
    assert creature.data == with_trait("").data
    assert "is for the GM" in notes_of(creature)
    assert "heir" not in notes_of(creature).lower()


@pytest.mark.parametrize("heading", ["## Egg #secret", "## Egg\n#dm"])
def test_a_tagged_heading_hides_its_section(heading):
    creature = one(f"{HEAD}{BITE}\n#{heading}\n**Heir.** The heir has 3 turns.")
    assert creature.data == one(HEAD + BITE).data


@pytest.mark.parametrize("desc", ["The heir. #secret", '"The heir." #dm', '"The #gm heir."'])
def test_a_secret_tag_in_a_fence_is_no_mere_comment(desc):
    fence = f"```statblock\nname: Eel\nac: 12\nhp: 9\ntraits:\n  - name: Egg\n    desc: {desc}\n```"
    assert "traits" not in one(fence).data


@pytest.mark.parametrize("title", ["# Toad #secret", "#secret\n# Toad", "# Toad\n#fen #dm"])
def test_a_monster_that_is_secret_as_a_whole_gets_a_warning(title):
    creature = one(HEAD.replace("# Toad", title) + BITE)
    assert creature.data == one(HEAD + BITE).data
    assert "give its unit 'secret: true'" in notes_of(creature)


@pytest.mark.parametrize(
    ("typed", "called"),
    [
        ("**Egg.** Hard. ^[the heir]", "A footnote"),
        ("**Egg.** Hard. ||the heir||", "A spoiler"),
        ("**Egg.** Hard. (DM note: the heir)", "What is marked 'DM note'"),
        ("```dataview\nlist\n```", "'dataview' code"),
    ],
)
def test_only_a_callout_is_called_one(typed, called):
    assert called in notes_of(with_trait(typed))


@pytest.mark.parametrize(
    "scores",
    [
        TABLE,
        "Str 16 Dex 14 Con 12 Int 2 Wis 12 Cha 5\n",
        "**STR** 16 **DEX** 14 **CON** 12\n**INT** 2 **WIS** 12 **CHA** 5\n",
        f"## Stats\n{TABLE}",
        f"## Lore\n{LORE}## Ability Scores\n{TABLE}",
        f"**Speed** 30 ft.\n{TABLE}",
        LORE + TABLE,
    ],
)
def test_scores_under_an_infobox_are_read(scores):
    boxed = "> " + BITE.replace("\n", "\n> ")
    for text in (f"{INFOBOX}\n{scores}{LORE}{BITE}", f"{INFOBOX}{boxed}\n\n{scores}{LORE}"):
        data = one(text).data
        assert [*data["abilities"].values()] == [16, 14, 12, 2, 12, 5]
        assert data["attacks"] == one(HEAD + BITE).data["attacks"]
        assert "herons" not in str(data)


def test_scores_may_have_the_last_section_but_not_a_variants():
    assert one(f"{INFOBOX}\n{BITE}\n## Stats\n{TABLE}").data["abilities"]["str"] == 16
    assert "abilities" not in one(f"{INFOBOX}\n## Variant: Giant\n{TABLE}\n{BITE}").data


@pytest.mark.parametrize(
    ("file", "text", "is_template"),
    [
        ("Templates/Monster.md", HEAD.replace("Toad", "{{title}}"), True),
        ("Meta/New.md", HEAD.replace("Toad", "<% tp.file.title %>") + BITE, True),
        ("Meta/New.md", "```statblock\nname: {{VALUE:name}}\nac: 10\nhp: 1\n```", True),
        ("_templates/Beast.md", HEAD, True),
        ("Templates/Toad.md", HEAD + BITE, False),
        ("Fen/Toad.md", f"Made on {{{{date}}}}\n\n{HEAD}{BITE}", False),
    ],
)
def test_a_template_is_passed_over_with_a_note(file, text, is_template):
    found = read_monsters(text, Path(file))
    assert len(found.creatures) == (not is_template)
    assert ["a template" in remark.message for remark in found.remarks] == [True] * is_template
    assert not found.failures


@pytest.mark.parametrize("kind", ["beast", "monstrosity"])
def test_a_maul_that_bites_makes_no_infantry(army, kind):
    army(HEAD.replace("beast", kind) + BITE.replace("Bite", "Maul"), "Toad.md")
    (toads,) = load_army(army("{base: ./Toad.md}")).units
    assert (toads.look.troop, toads.look.figure.weapon) == ("beasts", None)


@pytest.mark.parametrize("title", ["Variant: Burning Toad", "Burning Toad"])
@pytest.mark.parametrize(
    "note",
    [
        HEAD + BITE,
        (HEAD + BITE).replace("\n", "\n> ").replace("# Toad", "> # Toad"),
        f"---\nac: 12\nhp: 20\ncr: 1\n---\n# Toad\n{BITE}",
        "```statblock\nname: Toad\nac: 12\nhp: 20\n```",
    ],
)
def test_a_variant_after_the_lore_is_told_of(note, title):
    variant = f"\n## {title}\nAC 14, HP 40. Its bite deals an extra 1d6 fire."
    creature = one(f"{note}\n\n## Lore{LORE}{variant}")
    assert creature.data == one(note).data
    assert notes_of(creature).count(f"'{title}' is left out") == 1
