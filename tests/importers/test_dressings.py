"""One creature in the ways that people dress a note, and what must never be lost in silence."""

import random

import pytest

from tests.importers.blocks import notes_of, one

HEAD = "# Gull\nSmall beast\nAC 13, HP 9, Speed 40\nStr 8 Dex 16 Con 10 Int 10 Wis 8 Cha 8\n\n"
KNIFE = {"name": "gutting knife", "to_hit": 5, "damage": "1d4+3 slashing", "reach": 5}
SLING = {"name": "sling", "to_hit": 4, "damage": "1d6+2 bludgeoning", "range": "40/160"}
WAYS = {
    "bullet": ["", "- ", "* "],
    "name": ["{}{}", "**{}**{}", "*{}*{}", "***{}***{}"],
    "joint": [": ", ". ", " - ", " – ", " ("],
    "heading": ["## {}", "**{}**", "{}", "{}:"],
    "gap": ["\n", "\n\n"],
    "die": ["1d", "d", "D", "1D", "W"],
    "bonus": ["+{}", "+{} to hit", "to hit +{}", "atk +{}"],
    "order": ["{bonus}, {damage}", "{damage}, {bonus}"],
    "stop": ["", "."],
    "case": [str, str.lower, str.upper],
}


def dressed(seed):
    """Each line is dressed by itself. Also tells whether the note has headings."""
    choose = random.Random(seed).choice
    has_headings = choose([True] * 4 + [False])

    def way(key):
        return choose(WAYS[key])

    def heading(title):
        return way("heading").format(title) * has_headings

    def entry(title, text):
        joint = way("joint")
        # With no figures and no stop, "**Ideas** (not used yet)" is a title.
        is_remark = "(" in joint and "+" not in text
        text += ")" * ("(" in joint) + ("." if is_remark else way("stop"))
        return way("bullet") + way("name").format(title, joint) + text

    def attack(to_hit, damage):
        return way("order").format(bonus=way("bonus").format(to_hit), damage=way("die") + damage)

    lines = [
        heading("Traits"),
        entry("Sea Legs", "Advantage on saves against being knocked prone"),
        heading("Actions"),
        entry("Gutting knife", attack(5, "4+3 slashing")),
        entry("Sling", attack(4, "6+2 bludgeoning") + ", range 40/160"),
        entry("Ink", "The water around it goes dark") * has_headings,
        heading("Reactions"),
        entry("Parry", "Adds 2 to its AC against one melee attack"),
    ]
    return way("case")(HEAD + "".join(line + way("gap") for line in lines if line)), has_headings


def warnings_of(creature):
    return [note.message for note in creature.notes if note.severity == "warning"]


def faults_of(creature, has_headings):
    data = creature.data
    attacks = [attack | {"name": attack["name"].lower()} for attack in data.get("attacks", [])]
    is_right = {
        "head": (data["ac"], data["hp"], data["speed"]) == (13, 9, 40),
        "attacks": attacks == [KNIFE, SLING],
        "trait": "sea legs" in map(str.lower, data.get("traits", ())),
        "action": not has_headings or [*map(str.lower, data.get("actions", ()))] == ["ink"],
        "reaction": not has_headings or "parry" in map(str.lower, data.get("reactions", ())),
    }
    return [part for part, holds in is_right.items() if not holds]


@pytest.mark.slow
def test_every_dressing_gives_the_right_figures():
    for note, has_headings in map(dressed, range(1200)):
        assert not faults_of(one(note), has_headings), note


@pytest.mark.parametrize("die", ["d", "D", "W"])
@pytest.mark.parametrize(
    "layout",
    [
        "Bite - +5, {}4+3 slashing",
        "Bite +5 ({}4+3 slashing)",
        "Bite +5 {}4 slashing",
        "Bite: {}4+3 (slashing), +5 to hit, 30/120",
        "Bite • +5 • {}4+3 slashing",
        "Bite\n+5, {}4+3 slashing",
        "Bite:: +5, {}4 slashing plus {}6 fire",
        "Bite x2: +5, {}4+3",
        "Bite. Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 5 ({}4 + 3) slashing damage.",
        "| Attack | To hit | Damage |\n|-|-|-|\n| Bite | +5 | {}4+3 slashing |",
        "Howl 20 ft cone, Dex DC 13, {}6 fire, save for half",
    ],
)
def test_a_die_needs_no_count(layout, die):
    bare, counted = (one(f"{HEAD}Actions\n{layout.replace('{}', d)}").data for d in (die, "1d"))
    assert bare == counted
    assert bare.keys() & {"attacks", "areas"}


def test_a_die_in_a_sentence_stays_as_typed():
    text = "Roll a d6 to add +1 to the count."
    assert one(f"{HEAD}Luck. {text}").data["traits"] == {"Luck": text}


def test_an_unread_line_is_a_warning_and_leaves_the_next_alone():
    creature = one(f"{HEAD}**Actions**\nKnife ~ five ~ 1d4\nSling - +5, 1d4+3 bludgeoning")
    assert [attack["name"] for attack in creature.data["attacks"]] == ["Sling"]
    assert "Knife" in warnings_of(creature)[0]


@pytest.mark.parametrize(
    ("text", "is_warned"),
    [
        ("- [ ] give it a 2d6 sting", True),
        ("> [!tip] Sting\n> 2d6 poison", True),
        ("> [!secret] Sting\n> 2d6 poison", False),
        ("~~Sting 2d6~~", False),
        ("Loot: 2d6 sp", False),
        ("## Playtest\nSession 4: too tough, maybe AC 14?", False),
    ],
)
def test_dice_that_are_left_out(text, is_warned):
    creature = one(f"{HEAD}## Actions\nBite: +4, 1d6 piercing\n\n{text}")
    assert bool(warnings_of(creature)) == is_warned


@pytest.mark.parametrize(
    ("text", "is_warned"),
    [
        ("Hunts the tide flats in packs of 2d4.", False),
        ("There are often 2d4 of them.", False),
        ("Packs of 2d4 can sting for 2d6.", True),
        ("> [!tip] Later\n> Multiattack: two bites", True),
    ],
)
def test_lore_that_may_hold_a_rule(text, is_warned):
    creature = one(f"{HEAD}{text}\n\n## Actions\nBite: +4, 1d6 piercing")
    assert bool(warnings_of(creature)) == is_warned


def test_a_wrapped_name_begins_no_entry():
    text = "Multiattack. It can use its Frightful\nPresence. It then makes\ntwo bite attacks."
    data = one(f"{HEAD}Actions\n{text}\nBite: +4, 1d6 cold").data
    assert data["multiattack"]["Bite"] == 2


def test_a_bold_trait_leaves_plain_actions_alone():
    actions = "Multiattack: two bites\nBite: +4, 1d6 cold\nInk: the water goes dark"
    data = one(f"{HEAD}**Legendary Resistance (2/day)**\n\n## Actions\n{actions}").data
    assert data["traits"]["Legendary Resistance (2/day)"]
    assert (data["multiattack"], data["actions"]) == ({"Bite": 2}, {"Ink": "The water goes dark."})


@pytest.mark.parametrize(
    ("line", "uses"),
    [
        ("2/round", 2),
        ("- **Uses:** 2", 2),
        ("Two a round.", 2),
        ("2 or 4, by party size", None),
        ("Uses: 2 or 4", None),
        ("It acts twice between turns.", None),
    ],
)
def test_the_count_of_legendary_actions(line, uses):
    body = f"Bite: +4, 1d6 cold\n## Legendary Actions\n{line}\n- Snap: one bite"
    creature = one(HEAD + body)
    assert creature.data.get("legendary_uses") == uses
    assert bool(warnings_of(creature)) == (uses is None)
    assert uses is None or creature.data["legendary_actions"] == {"Snap": "One bite."}


def test_dice_but_no_attack():
    assert "no attack" in warnings_of(one(f"{HEAD}Sting. It does about 2d6, I think."))[0]


@pytest.mark.parametrize("bullet", ["", "- "])
def test_a_short_line_under_a_heading(bullet):
    lines = ["Never sleeps", "Pack Tactics", "Keen Smell"]
    creature = one(HEAD + "## Traits\n" + "\n".join(bullet + line for line in lines))
    assert [*creature.data["traits"]] == lines
    assert creature.data["traits"]["Keen Smell"] == "Advantage on Perception by smell."
    assert "built-in wording" in notes_of(creature)


@pytest.mark.parametrize("layout", ["{0}\n{1}", "{1}\n{0}", "- {0}\n- {1}"])
@pytest.mark.parametrize(
    "routine", ["Two claw attacks per turn.", "Attacks twice.", "2 attacks a round"]
)
def test_a_multiattack_needs_no_name(layout, routine):
    creature = one(f"{HEAD}## Actions\n" + layout.format(routine, "Claw: +4, 1d6+2 piercing"))
    assert creature.data["multiattack"] == {"Claw": 2}
    assert "on_hit" not in creature.data["attacks"][0]


def test_what_follows_a_condition():
    bite = "Bite: +4, 1d6+2 piercing plus 1d4 cold (only in water); on a hit, DC 12 Str or prone"
    lash = "Lash: +4, 1d6 slashing plus 1d6 fire (if prone), reach 10"
    bites, lashes = one(f"{HEAD}{bite}\n{lash}").data["attacks"]
    assert "on a hit" not in bites["on_hit"]
    assert (lashes["reach"], lashes["on_hit"]) == (10, "Plus {damage 1d6} fire (if prone).")


@pytest.mark.parametrize(
    "line",
    [
        "Wereshark (the players don't know that it has advantage)",
        "Secret - a wereshark, with advantage at sea",
        "DM note - a wereshark, with advantage at sea",
        "GM only - a wereshark, with advantage at sea",
        "Wereshark (secret) - advantage at sea",
        "Wereshark (DM only, it has advantage at sea)",
        "Wereshark (hidden from the players until they take damage)",
    ],
)
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_no_dressing_lets_a_secret_out(line, case):
    creature = one(case(f"{HEAD}## Traits\n- {line}\n## Actions\nBite: +4, 1d6 piercing"))
    assert "wereshark" not in str(creature.data).lower()


def test_a_use_in_brackets_stays_with_its_name():
    howl = "**Howl (Recharges after a Long Rest)**\n20 ft cone, Dex save 13, 4d6 fire"
    (area,) = one(f"{HEAD}## Actions\n{howl}").data["areas"]
    assert (area["name"], area["recharge"]) == ("Howl", "long rest")
