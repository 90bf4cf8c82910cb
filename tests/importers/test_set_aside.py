"""What a note sets aside is in no part of its creature, and the import says so."""

import json
import random
import re

import pytest

from generator.rules.core.names import plural
from tests.importers.blocks import notes_of, one, read

HEAD = "# Eel Knight\n*Medium monstrosity*\nAC 15\nHP 33\nCR 2\n\n"
TRIDENT = "- **Trident.** +5 to hit, 1d6+3 piercing\n"
NOTE = f"{HEAD}## Actions\n{TRIDENT}"
TAIL = "- **Tail.** +5 to hit, 4d10+3 bludgeoning, maybe?\n"
TITLES = ["Ideas", "Cut", "Old version", "Later", "Truth", "At half HP", "Phase 2 (if they ring)"]
STYLES = ["## {}", "### {}", "**{}**", "**{}:**"]


def names(creature):
    return [attack["name"] for attack in creature.data["attacks"]]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("title", TITLES)
def test_an_attack_under_an_unknown_title_is_left_out_with_a_warning(title, style):
    eel = one(f"{NOTE}\n{style.format(title)}\n{TAIL}\n## Reactions\n- **Parry.** +2 AC\n")
    assert names(eel) == ["Trident"]
    assert "Parry" in eel.data["reactions"]
    assert any(title in note.message and "attack" in note.message for note in eel.notes)


@pytest.mark.parametrize("style", STYLES[1:])
def test_a_title_may_name_an_attack_or_group_some(style):
    tail, ranged = style.format("Lash"), style.format("Ranged")
    eel = one(f"{NOTE}\n{tail}\n+5 to hit, 1d8 cold\n\n{ranged}\n- **Spit.** +5 to hit, 1d4 acid\n")
    assert names(eel) == ["Trident", "Lash", "Spit"]


@pytest.mark.parametrize("seed", range(60))
def test_the_ledger_keeps_its_word(seed):
    dice = random.Random(seed)
    tokens = (f"Zq{a}{b}" for a in "bcdfg" for b in "aeiou")
    rules = ["- **{}.** +5 to hit, 2d6+3 cold", "- **{}.** It has advantage on saving throws."]
    others = [*rules, "It once served {} of the marsh.", "- {}: +4 to hit, 1d8 fire"]
    own = ["## Reactions", "## Bonus Actions", "## Traits"]
    text, titles = NOTE, {}
    for style in dice.choices([*STYLES, "own"], k=3):
        title = f"Ideas {next(tokens)}"
        text += f"\n{own.pop() if style == 'own' else style.format(title)}\n"
        for form in [dice.choice(rules), *dice.choices(rules if style == "own" else others, k=2)]:
            token = next(tokens)
            text += form.format(token) + "\n"
            titles[token] = None if style == "own" else title
    eel = one(text)
    data = json.dumps(eel.data)
    told = [e.text for e in eel.ledger if e.aside and e.text.split("\n")[0] in notes_of(eel)]
    for token, title in titles.items():
        assert (token in data) == (title is None), text
        assert (token in data) != any(token in entry for entry in told), text
    assert not any(
        token in data for token in re.findall(r"Zq\w+", notes_of(eel)) if token not in titles
    )


def test_a_heading_whose_lines_are_kept_is_not_said_to_be_left_out():
    eel = one(f"{HEAD}## Quirks\n- **Slick.** It has advantage on saves.\n\n## Actions\n{TRIDENT}")
    assert "Slick" in eel.data["traits"]
    assert "left out" not in notes_of(eel)


def test_ideas_above_the_actions_are_left_out():
    assert names(one(f"{HEAD}## Ideas\n{TAIL}\n## Actions\n{TRIDENT}")) == ["Trident"]


def test_a_table_of_people_is_no_action():
    eel = one(f"{NOTE}\n| Name | Description | Notes |\n|-|-|-|\n| **Odo** | A squire | Lies. |\n")
    assert "Odo" not in json.dumps(eel.data)
    assert "Name | Description | Notes" in notes_of(eel)


def test_a_phase_is_named_after_its_monster():
    found = read(f"{NOTE}\n## Phase 2\nAC 17\nHP 50\n{TAIL}")
    assert [c.data["name"] for c in found.creatures] == ["Eel Knight", "Eel Knight (Phase 2)"]


@pytest.mark.parametrize(
    "aside",
    [
        "(1d8+3 two-handed)", "(versatile 1d8+3)", "(versatile)", "(2d6+3 if prone)", "(avg 7)",
        "(2d6+3 piercing on a crit)", "(plus 1d6 fire if prone)", "(magical)", "(see [[Eels]])",
        "(was 2d8, too strong)", "(its favourite)",
    ],
)  # fmt: skip
@pytest.mark.parametrize(
    "line",
    [
        "+5 to hit|, range 20/60|, 1d6+3| piercing| and 1d4| lightning|",
        "+5|, 1d6+3 piercing| plus 1d4 lightning|, range 20/60|",
        "Melee Weapon Attack: +5 to hit|, reach 10 ft.|, one target. Hit: 6 (1d6 + 3) piercing "
        "damage| plus 2 (1d4) lightning damage|.",
    ],
)
def test_an_aside_changes_no_figure(line, aside):
    def figures(text):
        (attack,) = one(f"{HEAD}## Actions\n- **Prong.** {text}\n").data["attacks"]
        effect = attack.pop("on_hit", "")
        assert "range" not in attack or "two-handed" not in effect
        return attack

    parts = line.split("|")
    plain = figures("".join(parts))
    for at in range(1, len(parts)):
        text = f"{''.join(parts[:at])} {aside}{''.join(parts[at:])}"
        assert figures(text) == plain, text


def test_further_damage_on_a_condition_is_not_sure():
    (attack,) = one(NOTE.rstrip() + " and 1d4 fire (if prone)").data["attacks"]
    assert "plus" not in attack


@pytest.mark.parametrize("line", ["Human, captain of the watch. (she is tall)", "A captain."])
def test_a_sentence_is_no_name(line):
    text = f"# Ilse\n{line}\n\nMedium humanoid, CR 3\nAC 17\nHP 58\n{TRIDENT}"
    assert one(text).data["name"] == "Ilse"


@pytest.mark.parametrize("mark", ["(REMOVED)", "(cut)", "(unused)", "not using this anymore"])
@pytest.mark.parametrize("line", ["**Tail {}.** +5 to hit, 4d10", "**Tail.** +5 to hit, 4d10 {}"])
def test_a_withdrawn_attack_is_left_out(line, mark):
    eel = one(f"{NOTE}- {line.format(mark)}\n- **Spit.** +5 to hit, 1d4 acid\n")
    assert names(eel) == ["Trident", "Spit"]
    assert "no longer used" in notes_of(eel)


def test_a_nameless_bullet_is_not_joined_in_silence():
    assert "'Flees at half HP' has no name" in notes_of(one(f"{NOTE}- Flees at half HP\n"))


@pytest.mark.parametrize(
    "actions",
    [
        "**Bite** x2 +4 to hit, 1d6+2 piercing",
        "| Attack | Count | To hit | Damage |\n|-|-|-|-|\n| Bite | 2 | +4 | 1d6+2 piercing |",
    ],
)
def test_a_count_is_a_multiattack(actions):
    assert one(f"{HEAD}## Actions\n{actions}\n").data["multiattack"] == {"Bite": 2}


@pytest.mark.parametrize("line", ["AC was 12, now 15", "AC: was 12 now 15"])
def test_a_figure_that_was_another_is_the_new_one(line):
    assert one(NOTE.replace("AC 15", line)).data == one(NOTE).data


@pytest.mark.parametrize(
    "many", ["Bog Ox/Bog Oxen", "Fen Fox/Fen Foxes", "Dire Goose/Dire Geese", "War-Ox/War-Oxen"]
)
def test_a_compound_name_has_the_plural_of_its_noun(many):
    assert plural(many.split("/")[0]) == many.split("/")[1]
