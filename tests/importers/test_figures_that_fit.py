"""A figure is right, or a note quotes it. Each kind of slip comes in many wordings."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.rules.core.abilities import ABILITIES, SIZES
from tests.importers.blocks import BITE, block, entries, notes_of, one, record, with_action

CASES = st.sampled_from([str, str.upper, str.lower, str.title])
QUICK = settings(max_examples=60)


def in_each_format(name="Mudling", kind=("Small", "ooze")):
    """With no CR of its own."""
    line = f"{' '.join(kind)}, unaligned"
    text = (
        block(name=name).replace("Small ooze, unaligned", line).replace("Challenge 1/4 (50 XP)", "")
    )
    title, _, rest = text.partition("\n")
    return st.sampled_from(
        [
            text,
            f"## {title}\n" + rest.replace(line, f"*{line}*"),
            json.dumps(record(name=name, size=kind[0], type=kind[1], challenge_rating=None)),
            f'Name,Size,Type,AC,HP\n"{name}","{kind[0]}",{kind[1]},12,9',
        ]
    )


@QUICK
@given(
    st.sampled_from(["Bog Sneak", "Goblin Minion", "Crab", "Soldier of the Fen"]),
    st.sampled_from([("1/4", "1/4"), ("½", "1/2"), ("0.25", "1/4"), ("12", 12), ("0", 0)]),
    st.sampled_from(["CR ", "CR: ", "cr", "Challenge ", "CHALLENGE RATING "]),
    st.sampled_from(["minion", "solo", "artillery", "elite brute"]),
    st.sampled_from(
        [
            "{name} {cr} {role}", "{name} ({cr}, {role})", "{name} ({role}, {cr})", "{name} [{cr}]",
            "{name} - {cr} - {role}", "{name}, {cr} (50 XP) {role}", "{cr} {name}", "({cr}) {name}",
            "{name} ({role}) {cr}", "{name} — {role}, {cr}", "{name} {cr} ({role})", "{name} {cr}",
        ]
    ),
    CASES,
    st.data(),
)  # fmt: skip
def test_a_rating_and_a_role_are_no_part_of_a_name(name, rating, label, role, layout, case, data):
    if layout.startswith(("{cr}", "({cr}")):
        name = name.replace("Soldier of", "Ogre of")
    title = layout.format(name=name, cr=label + rating[0], role=case(role))
    found = one(data.draw(in_each_format(title))).data
    assert (found["name"], found["cr"]) == (name, rating[1])
    assert found.get("tag") == (role if "{role}" in layout else None)


@pytest.mark.parametrize("name", ["Goblin Minion", "Crag 2", "Orc, War Leader", "Wolf (Dire)"])
def test_a_name_that_only_looks_so_stays_whole(name):
    assert one(block(name=name)).data["name"] == name


@QUICK
@given(
    st.sampled_from(SIZES),
    st.sampled_from(
        [
            "{} or smaller", "{} or Larger", "{} (or smaller)", "{} and up", "up to {}", "{}+",
            "{} or Small", "{}/Large", "{} to Gargantuan", "{}-sized", "{}, Large, or Huge",
            "{} size or less",
        ]
    ),
    st.sampled_from(["beast", "undead", "construct"]),
    CASES,
    st.data(),
)  # fmt: skip
def test_a_qualified_size_leaves_nothing_in_the_type(size, wording, kind, case, data):
    found = one(data.draw(in_each_format(kind=(case(wording.format(size)), kind)))).data
    assert (found["name"], found["size"], found["type"]) == ("Mudling", size.lower(), kind)
    assert found.get("alignment") in (None, "unaligned")


@pytest.mark.parametrize(
    "line", ["Ooze, Small, neutral", "Ooze (Small), neutral", "Small, ooze, neutral"]
)
def test_the_size_may_stand_apart_from_the_type(line):
    found = one(block().replace("Small ooze, unaligned", line)).data
    assert [found[key] for key in ("size", "type", "alignment")] == ["small", "ooze", "neutral"]


WHOLE = block(
    "Actions\nMaul. Melee Weapon Attack: +11 to hit, reach 10 ft., one target. "
    "Hit: 76 (12d10 + 10) cold damage. It must make a DC 14 Strength save.",
    head="Skills Stealth +12\nSenses darkvision 60 ft.",
).replace("9 (2d6 + 2)", "65 (10d10 + 10)")
SPLITS = [
    "Class 12", "Points 65", "(10d", "d10 + 10)", "+ 10)", "Speed 20", "14 (+2)", "Stealth +12",
    "vision 60", "+11", "reach 10", "Hit: 76", "(12d", "DC 14",
]  # fmt: skip


@pytest.mark.parametrize("whole", SPLITS)
def test_a_number_that_a_pdf_has_split_is_joined(whole):
    first = next(at for at, sign in enumerate(whole) if sign.isdigit()) + 1
    creature = one(WHOLE.replace(whole, f"{whole[:first]} {whole[first:]}"))
    assert creature.data == one(WHOLE).data
    assert "is read as" in notes_of(creature)


@QUICK
@given(st.sampled_from(ABILITIES), st.integers(-4, 9), st.sampled_from(range(4)))
def test_one_signed_score_is_a_modifier(ability, bonus, layout):
    cells = dict.fromkeys(ABILITIES, "12") | {ability: f"{bonus:+}"}
    head, names, row = (
        "Mudling\nSmall ooze\nAC 12\nHP 9\n",
        " ".join(cells),
        " ".join(cells.values()),
    )
    sources = [
        f"{head}{names}\n{row}",
        head + ", ".join(f"{name.title()} {cell}" for name, cell in cells.items()),
        f"name ac hp {names}\nMudling 12 9 {row}".replace(" ", ","),
        f"```statblock\nname: Mudling\nac: 12\nhp: 9\nstats: [{row.replace(' ', ', ')}]\n```",
    ]
    creature = one(sources[layout])
    assert creature.data["abilities"] == dict.fromkeys(ABILITIES, 12) | {ability: 10 + 2 * bonus}
    assert f"{bonus:+}' is a modifier" in notes_of(creature)


def test_a_row_of_saves_under_the_scores_is_kept():
    rows = "10 14 12 3 8 5\nMod +0 +2 +1 -4 -1 -3\nSave +0 +4 +1 -4 -1 -3"
    text = block().replace("10 (+0) 14 (+2) 12 (+1) 3 (-4) 8 (-1) 5 (-3)", rows)
    assert one(text).data["saves"] == {"dex": 4}


@QUICK
@given(
    st.permutations(["Claw", "Mace", "Spear"]),
    st.sampled_from(["{} Warden", "Giant {} Eel", "Iron {}", "{}"]),
    st.sampled_from(["The {name}", "{name}", "The {word}", "In a rage, the {name}"]),
    st.sampled_from(
        [
            "makes three {} attacks",
            "makes three attacks with its {}",
            "attacks three times with its {}",
        ]
    ),
    CASES,
)
def test_a_creatures_own_name_is_no_attack(weapons, named, subject, routine, case):
    name = named.format(weapons[0])
    text = (
        f"{subject.format(name=case(name), word=weapons[0].lower())} {routine.format(weapons[1])}."
    )
    actions = entries(("Multiattack", text), *((weapon, BITE) for weapon in sorted(weapons)))
    assert one(record(name=name, actions=actions)).spec.multiattack.routine == {weapons[1]: 3}


@pytest.mark.parametrize("claw", ["Melee Weapon Attack: its spell modifier to hit.", "2d4 + 2", ""])
@pytest.mark.parametrize(
    "text",
    [
        "It makes three attacks: one with its bite and two with its claws.",
        "It makes one Bite attack and two Claw attacks.",
        "It attacks with its bite and its claws.",
    ],
)
def test_a_routine_does_not_shrink_when_an_attack_is_unread(text, claw):
    creature = one(record(actions=entries(("Multiattack", text), ("Bite", BITE), ("Claw", claw))))
    assert creature.data["multiattack"] == text
    assert "names Claw, whose attack could not be read" in notes_of(creature)


@pytest.mark.parametrize(
    ("right", "wrong", "quoted"),
    [
        ("9 (2d6 + 2)", "19 (2d6 + 2)", "'19 (2d6 + 2)' does not fit"),
        ("14 (+2)", "14 (+4)", "'Dexterity 14 (+4)' does not fit"),
        ("5 (1d6 + 2)", "4 (1d6 + 2)", "'4 (1d6+2)' does not fit"),
        ("7 (2d6)", "17 (2d6)", "'17 (2d6)' does not fit"),
        ("20 ft.", "9", "'9' is no multiple of 5 ft"),
        ("reach 5 ft.", "reach 3 ft.", "'3 ft' is no multiple"),
        ("Class 12", "Class 10 (chain mail)", "'AC 10 (chain mail)' seems too low"),
        (BITE, "It gnaws.", "no attack and no action that deals damage"),
    ],
)
def test_what_does_not_fit_is_quoted(right, wrong, quoted):
    text = block(f"Heat. A creature near it takes 7 (2d6) fire damage.\nActions\nBite. {BITE}")
    assert not one(text).notes
    assert quoted in notes_of(one(text.replace(right, wrong)))


def test_hit_dice_may_leave_out_constitution():
    assert not one(record(hit_points=13, hit_dice="2d6", constitution=16)).notes


@pytest.mark.parametrize(
    ("five", "thirty"), [("1,5 m", "9 m"), ("1.5m", "9 metres"), ("1 square", "6 squares")]
)
def test_metres_and_squares_come_to_feet(five, thirty):
    def worded(near, far):
        body = f"Glow. It lights {far}.\nActions\nBite. {BITE.replace('5 ft.', near)}"
        head = f"Senses darkvision {far}\nLanguages telepathy {far}"
        return one(block(body, head).replace("20 ft.", f"{near}, fly {far}"))

    assert worded(five, thirty).data == worded("5 ft", "30 ft").data
    assert not worded(five, thirty).notes


@QUICK
@given(
    st.tuples(
        st.sampled_from(["+5 to hit", "+5", "attack +5", "to hit: +5"]),
        st.sampled_from(
            [
                "1d6+3 cold",
                "6 (1d6 + 3) cold damage",
                "1d6+3 (cold)",
                "1d6+3 [Cold]",
                "Damage: 1d6+3 cold",
            ]
        ),
        st.sampled_from(["range 20/60", "20/60 ft", "Range: 20/60 ft."]),
    ).flatmap(st.permutations),
    st.sampled_from([", ", "; ", " | "]),
)
def test_the_parts_of_an_attack_come_in_any_order(parts, joint):
    creature = with_action(joint.join(parts))
    attack = {"name": "Strike", "to_hit": 5, "damage": "1d6+3 cold", "range": "20/60"}
    assert (creature.data["attacks"], creature.notes) == ([attack], ())


@pytest.mark.parametrize(
    "line",
    ["Bite +4 (1d6+2 piercing)", "- Bite: +4, 1d6+2 piercing", "Bite - 1d6+2 piercing, +4 to hit"],
)
def test_a_jotted_attack_needs_no_full_stop_after_its_name(line):
    attack = {"name": "Bite", "to_hit": 4, "damage": "1d6+2 piercing", "reach": 5}
    assert one(block(f"Actions\n{line}")).data["attacks"] == [attack]


@pytest.mark.parametrize("text", ["+5 to initiative.", "+2 to hit and damage.", "+1 to all saves."])
def test_a_bonus_to_something_else_is_a_trait(text):
    creature = one(block(f"Keen. {text}"))
    assert (creature.data["traits"], creature.data.get("attacks")) == ({"Keen": text}, None)


@pytest.mark.parametrize("save", ["Dex save 12", "Dex 12 save", "Dex save (12)", "DC12 Dex save"])
def test_a_save_may_be_jotted(save):
    (area,) = with_action(f"15 ft cone, {save}, 2d6 fire, half on a success.").spec.areas
    assert (area.save, area.dc, area.on_success) == ("dex", 12, "half")


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("Extra Attack", "", 2),
        ("Extra Attack (2)", "", 3),
        ("Multiattack x3", "", 3),
        (
            "Extra Attack",
            "It can attack twice, instead of once, whenever it takes the Attack action.",
            2,
        ),
    ],
)
def test_extra_attack_is_a_multiattack(name, text, count):
    source = record(special_abilities=entries((name, text)), actions=entries(("Bite", BITE)))
    assert one(source).spec.multiattack.routine == {"Bite": count}


@pytest.mark.parametrize(
    "roll",
    ["`dice: d20+4` (+4 to hit)", "1d20+4 to hit", "1d20 + 4", "`dice: 1d20+4|text(+4)` to hit"],
)
def test_the_roll_to_hit_is_not_the_damage(roll):
    creature = with_action(BITE.replace("+4 to hit", roll))
    assert (creature.data, creature.notes) == (with_action(BITE).data, ())


def test_an_attack_may_be_a_list_under_its_name():
    parts = (
        "- **Attack:** +4 to hit\n- **Reach:** 5 ft.\n- **Hit:** 1d6 + 2 piercing damage (avg. 5)"
    )
    routine = "#### Multiattack\nMog makes two attacks."
    body = f"### Actions\n{routine}\n#### Strike (Melee Attack)\n{parts}"
    creature = one(block(body, name="## Mog"))
    assert creature.data["attacks"] == with_action(BITE).data["attacks"]
    assert (creature.spec.multiattack.routine, creature.notes) == ({"Strike": 2}, ())


def test_a_line_may_name_its_own_section():
    creature = one(
        block(f"Action: Bite. {BITE}\nReaction|**Duck**. It ducks.\nAction Surge. Twice.")
    )
    assert [attack.name for attack in creature.spec.attacks] == ["Bite"]
    assert (creature.spec.reactions, [*creature.spec.traits]) == (
        {"Duck": "It ducks."},
        ["Action Surge"],
    )
    assert not creature.notes


@pytest.mark.parametrize(
    "title", ["# Mog\n- Book: Fen Tales\n- Also called: Mud Imp", "Mog\n====\n_[ Mud Imp ]_"]
)
def test_facts_under_a_heading_are_no_name(title):
    assert one(block(name=title)).spec.name == "Mog"


def test_a_line_that_ends_in_an_alignment_is_no_name():
    text = block(name="### Mog").replace("Small ooze, unaligned", "##### Varies, chaotic evil")
    assert one(text).spec.name == "Mog"


def test_a_link_by_reference_is_its_words():
    text = block(head="Skills [Stealth] +4\nCondition Immunities [prone][c]")
    data = one(f"{text}\n[stealth]: skills.md\n[c]: conditions.md#prone").data
    assert (data["skills"], data["condition_immunities"]) == ({"stealth": 4}, ["prone"])


def test_jotted_lines_need_no_full_stops_to_stay_apart():
    body = (
        "Immune: poison\nUndead Fortitude.\nExtra Attack\n"
        "- Bolt: +5 to hit, 2d10 piercing\n"
        "- Shrapnel (recharge 6): 20ft cone, Dex save 13, 4d6 piercing\n"
        "Howl (recharge 6): it is loud"
    )
    spec = one(block().replace("Challenge 1/4 (50 XP)", body)).spec
    assert (spec.immunities, [*spec.traits]) == (["poison"], ["Undead Fortitude"])
    assert (spec.multiattack.routine, spec.attacks[0].on_hit) == ({"Bolt": 2}, None)
    assert ([area.name for area in spec.areas], [*spec.actions]) == (
        ["Shrapnel"],
        ["Howl (recharge 6)"],
    )


def test_words_under_a_line_of_immunities_do_not_join_it():
    creature = one(block(head="Immunities Cold,\nPoison\nPack Tactics"))
    assert creature.data["immunities"] == ["cold", "poison"]
    assert "Pack Tactics" in creature.data["traits"]
