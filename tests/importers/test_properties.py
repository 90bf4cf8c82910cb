"""A note's figures may stand in its properties, its Dataview fields or its stat block."""

from pathlib import Path

import pytest

from generator.importers.reader import NoMonsterError, read_monsters
from tests.importers.blocks import notes_of

BITE = "**Bite.** +7 to hit, reach 5 ft, 2d8+4 piercing.\n"
ACTIONS = f"## Actions\n{BITE}"
BARE = "# Newt\n**AC** 13\n**HP** 60\n"
WHOLE = "# Newt\n*Large beast*\n**AC** 13\n**HP** 60\n**Speed** 40 ft\nSTR 18 DEX 12\n**CR** 5\n"
FENCE = "```statblock\nname: Newt\nac: 13\nhp: 60\n```\n"
REST = "cr: 5\nsize: Large\ntype: beast\nspeed: 40\nstr: 18\ndex: 12\n"
FIELDS = REST.replace(":", "::")


def front(lines):
    return f"---\n{lines.strip()}\n---\n"


def creatures(text):
    return read_monsters(text, Path("Newt.md")).creatures


def warnings(creature):
    return [note.message for note in creature.notes if note.severity == "warning"]


@pytest.mark.parametrize(
    "head",
    [
        front(REST) + BARE,
        front(REST) + FENCE,
        front(REST) + WHOLE,
        front(f"ac: 13\nhp: 60\n{REST}") + BARE,
        front(f"AC: 13\nHP: 60\n{REST.title()}") + "# Newt\n",
        front(f"statblock: true\nname: Newt\n{REST}") + BARE,
        front(f"statblock: true\nac: 13\nhp: 60\n{REST}"),
        front(f"monster: true\nac: 13\nhp: 60\n{REST}"),
        front(f"hp: 60\n{REST}") + "# Newt\nSlimy things.\n\n**AC** 13\n",
        front("ac: 13\nhp: 60") + WHOLE.replace("**AC** 13\n**HP** 60\n", ""),
        front(
            "Armor Class: 13\nhp: 7\nmax_hp: 60\nchallenge: 5\ntype: monster\nsize: large\n"
            "creature_type: '[[Beast]]'\nmovement: {walk: 40}\nabilities: {str: 18, dex: 12}"
        ),
        front("size: Large\ndex: 12\ntype: npc")
        + "# Newt (CR 5)\nbeast\nAC 13, HP 60, spd 40\nStr 18\n",
        front(f"ac: 13\nhp: 60\n{REST}")
        + "# `= this.file.name`\nAC `= this.ac`\nHP `VIEW[{hp}]`\n",
        FIELDS + BARE,
        BARE + FIELDS,
        FENCE + FIELDS,
        f"# Newt\nstatus:: alive\n{FIELDS}ac:: 13\nhp:: 60\n",
        f"# Newt\n[ac:: 13] [hp:: 60]\n{FIELDS}",
        "# Newt\nIt grows (size:: Large) in the fen.\n[ac:: 13] [hp:: 60]\n" + FIELDS,
        f"# Newt\n**AC** (ac:: 13)\n**HP** [hp:: 60]\n{FIELDS}",
        f"{FIELDS}{BARE}\n> [!secret]\n> con:: 20\n\n%% wis:: 20 %%\n",
        f"%%\n{FENCE.replace('60', '9')}%%\n{FENCE}{FIELDS}",
    ],
)  # fmt: skip
def test_figures_may_stand_anywhere(head):
    (creature,) = creatures(head + ACTIONS)
    assert creature.data == creatures(WHOLE + ACTIONS)[0].data
    assert warnings(creature) == []


@pytest.mark.parametrize(
    "line",
    ["ac: 11", "hp: 20", "cr: 1/2", "size: Small", "type: fey", "speed: 30", "str: 14", "dex: +3"],
)
def test_a_property_that_disagrees_gives_way_with_a_warning(line):
    (creature,) = creatures(front(line) + WHOLE + ACTIONS)
    assert creature.data == creatures(WHOLE + ACTIONS)[0].data
    (warning,) = warnings(creature)
    assert f"'{line.split()[1].lower()}', but its stat block has" in warning.lower()


@pytest.mark.parametrize(
    ("above", "said"),
    [(front("cr: 4") + "cr:: 5\n", "given twice"), (front("cr: 5\nplot: a: b"), "cannot be read")],
)
def test_properties_that_cannot_be_used_get_a_warning(above, said):
    (warning,) = warnings(creatures(f"{above}{BARE}Str 18\n{ACTIONS}")[0])
    assert said in warning


def test_properties_belong_to_the_monster_that_the_note_is_named_for():
    eft, newt = creatures(front(REST) + BARE.replace("Newt", "Eft") + ACTIONS + BARE + ACTIONS)
    assert (eft.data.get("cr"), newt.data["cr"]) == (None, 5)


def test_a_hero_with_attacks_is_no_monster():
    with pytest.raises(NoMonsterError):
        creatures(front("ac: 15\nhp: 31\nlevel: 4") + ACTIONS)


@pytest.mark.parametrize(
    "rest",
    [
        "\nLocation:: [[The heir]]",
        "\nsecret:: he is the heir",
        "\n**Motive:** he killed the heir",
        "[^1]\n\n[^1]: He is the heir",
        " ^[he is the heir]",
        " ||he is the heir||",
        "\n\n```dataview\nLIST FROM #heir WHERE cr > 3\n```",
        "\n<details><summary>Spoiler</summary>\n\n**Heir.** He has 3 rings.\n</details>",
    ],
)
def test_what_a_vault_keeps_beside_an_action_is_no_part_of_it(rest):
    after = "\n\n## Reactions\n**Duck.** It takes no damage."
    (creature,) = creatures(WHOLE + ACTIONS.rstrip() + rest + after)
    assert creature.data == creatures(WHOLE + ACTIONS + after)[0].data
    assert "left out" in notes_of(creature)


def test_a_secret_property_is_not_quoted():
    (creature,) = creatures(front("secret: he is the heir") + WHOLE)
    assert "Its 'secret' is for the GM" in notes_of(creature)
    assert "heir" not in notes_of(creature)
