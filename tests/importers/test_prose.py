"""Attacks, save actions, Multiattack and marks, as people write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.rules.core.creature import Range
from generator.rules.core.dice import DAMAGE_TYPES, Damage, Dice
from tests.importers.blocks import BITE, entries, notes_of, one, record, with_action

AIM = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: "
CUT = "5 (1d6 + 2) slashing damage"


@pytest.mark.parametrize(
    ("opening", "to_hit", "reach", "limits"),
    [
        ("_Melee Weapon Attack:_ +4 to hit, reach 10 ft., one target. _Hit:_", 4, 10, None),
        ("<i>Melee Attack Roll:</i> −1, reach 5 ft. <b>Hit:</b>", -1, 5, None),
        ("MeleeWeaponAttack:+4tohit,reach5ft.,onetarget.Hit:", 4, 5, None),
        ("Melee Weapon Attack: 4 to hit, 10 ft., one creature,.", 4, 10, None),
        ("Meele Wepon Atack: + 4 to hit, raech 5 ft., one target. Hit", 4, 5, None),
        ("Melee Weapon Attack +4, range 15 ft., one target.", 4, 15, None),
        ("Melee: 4, reach 5 ft. Hit:", 4, 5, None),
        ("+4 to hit, reach 5 feet. Hit:", 4, 5, None),
        ("+4 to hit, 15 ft. range, one target. Deals", 4, None, 15),
        ("Me lee Weap on Attack: +4 to hit, reach 5 ft., one tar get. Hit:", 4, 5, None),
        (
            "Ranged Weapon Attack: +4 to hit, range 30 ft./120 ft., one target. Hit:",
            4,
            None,
            "30/120",
        ),
        ("Ranged Weapon Attack: +4 to hit, ranged 150/600, one target. Hit:", 4, None, "150/600"),
        ("Ranged Weapon Attack: +4 to hit 30/120' one target", 4, None, "30/120"),
        ("Ranged Spell Attack: +4 to hit, reach 1,000 ft., one target. Hit:", 4, None, 1000),
        ("Melee or Ranged Spell Attack: +4 to hit 5 ft. or range 60' one target", 4, 5, 60),
        ("Melee or Ranged Attack Roll: +4, reach 5 ft. or 20/60 ft. Hit:", 4, 5, "20/60"),
    ],
)
def test_the_opening_of_an_attack(opening, to_hit, reach, limits):
    creature = with_action(f"{opening} {CUT}.")
    (attack,) = creature.data["attacks"]
    assert (attack["to_hit"], attack.get("reach"), attack.get("range")) == (to_hit, reach, limits)
    assert (attack["damage"], attack.get("on_hit")) == ("1d6+2 slashing", None)
    assert attack.get("spell", False) == ("Spell" in opening)
    assert not creature.notes


@pytest.mark.parametrize(
    ("hit", "damage", "on_hit"),
    [
        ("1 piercing damage.", ["1 piercing"], None),
        ("1d8+2 slahsing damage", ["1d8+2 slashing"], None),
        ("1 (1d4 – 1) void damage.", ["1d4-1 void"], None),
        ("7 (2d6) damage.", ["2d6"], None),
        ("7 {2d6) bludgeon ing darnage p lus 2 acid.", ["2d6 bludgeoning", "2 acid"], None),
        ("7 (2d6) bludg. + 2 (1d4) acid.", ["2d6 bludgeoning", "1d4 acid"], None),
        ("7 (2d6) P/S damage.", ["2d6 piercing"], "It deals piercing or slashing damage."),
        ("9 (1d8 + 2 cold + 1d4 acid) damage.", ["1d8+2 cold", "1d4 acid"], None),
        ("4 (1d8) or 5 (1d10) slashing damage if two-handed.", ["1d8 slashing"], None),
        (
            f"{CUT}. The target also takes 2 (1d4) fire damage.",
            ["1d6+2 slashing", "1d4 fire"],
            None,
        ),
        (
            f"{CUT}, and it takes an extra 2 (1d4) fire damage.",
            ["1d6+2 slashing", "1d4 fire"],
            None,
        ),
        (
            f"{CUT}, and the target takes 2 (1d4) fire damage until it is doused.",
            ["1d6+2 slashing"],
            "The target takes {damage 1d4} fire damage until it is doused.",
        ),
        ("7 (2d6) ongoing acid damage.", [], "The target takes {damage 2d6} ongoing acid damage."),
        ("9 cold damage (2d6 + 2).", ["2d6+2 cold"], None),
        ("2d6 + 3 + 1d6 fire damage", ["2d6+3 fire", "1d6 fire"], None),
        ("5(1d6+2)pierc- ingdamageplus3(1d6)firedamage.", ["1d6+2 piercing", "1d6 fire"], None),
        (f"{CUT} + 7 (2d6) cold and 2 acid.", ["1d6+2 slashing", "2d6 cold", "2 acid"], None),
        (
            f"{CUT}, or 6 (1d8 + 2) if wielded in two hands in melee, plus 3 (1d6) fire damage.",
            ["1d6+2 slashing", "1d6 fire"],
            None,
        ),
        (
            f"{CUT} plus 3 (1d6) fire damage if the target is dry.",
            ["1d6+2 slashing"],
            "Plus {damage 1d6} fire damage if the target is dry.",
        ),
        (
            f"{CUT}, or 3 (1d6) if it is bloodied.",
            ["1d6+2 slashing"],
            "Or {damage 1d6} if it is bloodied.",
        ),
        (
            "7 (2d6) cold or fire damage (its choice), plus 2 (1d4) acid damage.",
            ["2d6 cold", "1d4 acid"],
            "It deals cold or fire damage (its choice).",
        ),
        (
            f"{CUT}, and the target's Strength drops by 1d4 (escape DC 12).",
            ["1d6+2 slashing"],
            "The target's Strength drops by 1d4 (escape {dc 12}).",
        ),
        (
            "The target must make a DC 11 Con save or take 7 (2d6) poison damage.",
            [],
            "The target must make a {dc 11} Con save or take {damage 2d6} poison damage.",
        ),
        (
            "The target is stuck and takes 7 (2d6) acid damage.",
            ["2d6 acid"],
            "The target is stuck and takes the damage.",
        ),
        (
            "The target is tied until someone deals 5 slashing damage to the rope.",
            [],
            "The target is tied until someone deals 5 slashing damage to the rope.",
        ),
    ],
)
def test_what_a_hit_does(hit, damage, on_hit):
    (attack,) = with_action(AIM + hit).spec.attacks
    assert ([*map(str, attack.damage + attack.plus)], attack.on_hit) == (damage, on_hit)


@pytest.mark.parametrize(
    ("text", "damage", "note"),
    [
        (AIM + "30 (1d8 + 2) cold damage.", "1d8+2 cold", "'30 (1d8+2)' does not fit"),
        (AIM + "3 (1d6) rounds of sleep.", None, "not read as the damage"),
        (AIM + "1d8 + PB cold damage.", "1d8+3 cold", "'+ PB' is read as +3"),
        (AIM + "5 (ld10) cold damage.", "1d10 cold", "'ld10' is read as 1d10"),
        (AIM + "14 (3d6 4) cold damage.", "3d6+4 cold", "is read as 14 (3d6+4)"),
        ("Ranged Attack: +4 to hit. Hit: 3 cold damage.", "3 cold", "30 ft is used"),
    ],
)
def test_no_figure_is_guessed_without_a_note(text, damage, note):
    creature = with_action(text)
    assert creature.data["attacks"][0].get("damage") == damage
    assert note in notes_of(creature)


def test_different_dice_at_range_make_two_attacks():
    attacks = with_action(
        "Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 30/120 ft., one target. "
        "Hit: 9 (2d6 + 2) cold damage in melee or 5 (1d6 + 2) cold damage at range."
    ).data["attacks"]
    assert attacks == [
        {"name": "Strike", "to_hit": 4, "damage": "2d6+2 cold", "reach": 5},
        {"name": "Strike", "to_hit": 4, "damage": "1d6+2 cold", "range": "30/120"},
    ]


def test_a_limit_on_the_target_is_kept():
    (attack,) = with_action(BITE.replace("one target", "one prone creature")).spec.attacks
    assert attack.on_hit == "Targets one prone creature."


def test_an_attack_that_cannot_be_read_stays_as_text_with_a_note():
    creature = with_action("Melee Spell Attack: its master's bonus to hit. Hit: 1d8 cold damage.")
    assert list(creature.data["actions"]) == ["Strike"]
    assert "cannot be read as an attack" in notes_of(creature)


@pytest.mark.parametrize(
    ("title", "name", "recharge"),
    [
        ("Spit (Recharge 4–6)", "Spit", "4-6"),
        ("Spit (Recharge 6)", "Spit", "6"),
        ("Spit (1/Day, While Bloodied)", "Spit (While Bloodied)", "1/day"),
        ("Spit (Recharges after a Short or Long Rest)", "Spit", "short rest"),
    ],
)
def test_a_recharge_leaves_the_name(title, name, recharge):
    (attack,) = with_action(BITE, title).spec.attacks
    assert (attack.name, attack.recharge) == (name, recharge)


@settings(max_examples=40)
@given(
    st.integers(-5, 20),
    st.builds(Dice, st.integers(1, 40), st.sampled_from([4, 6, 8, 12]), st.integers(-1, 12)),
    st.sampled_from(DAMAGE_TYPES),
    st.sampled_from(["Hit: {0.average} ({0})", "{0.average}({0})", "*Hit:* {0}"]),
)
def test_a_written_attack_reads_back(to_hit, dice, kind, wording):
    text = f"Ranged Attack: {to_hit:+} to hit, range 20/60 ft. {wording.format(dice)} {kind} damage"
    (attack,) = with_action(text).spec.attacks
    assert (attack.to_hit, attack.range) == (to_hit, Range(20, 60))
    assert attack.damage == (Damage(dice, kind),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "It spits tar in a 30-foot line that is 5 feet wide. Each creature in that line must "
            "succeed on a DC 13 Dexterity saving throw or take 7 (2d6) acid damage.",
            {"area": "{ft 30} line, {ft 5} wide", "damage": "2d6 acid", "on_success": "none"},
        ),
        (
            "Each creature within 20': 7 (2d6) fire and 3 (1d6) force (DC 13 Dex half).",
            {"area": "{ft 20} radius", "damage": "2d6 fire plus 1d6 force"},
        ),
        ("Each creature in area: 7 (2d6) fire (DC 13 Dex half)", {"damage": "2d6 fire"}),
        (
            "It spits a 90-foot-long 5-foot-wide stream. Each creature in it must make a DC 13 "
            "Dex save, taking 7 (2d6) fire damage on a failure or half on a success.",
            {"area": "{ft 90} line, {ft 5} wide", "damage": "2d6 fire"},
        ),
        (
            "Dexterity Saving Throw: DC 13, one creature within 30 feet. Failure: 7 (2d6) Cold "
            "damage, and the target slides 10 feet. Success: Half damage.",
            {
                "area": "one creature within {ft 30}",
                "damage": "2d6 cold",
                "text": "Failure: The target slides {ft 10}.",
            },
        ),
    ],
)
def test_a_save_with_damage_is_an_area(text, expected):
    assert with_action(text).data["areas"] == [
        {"name": "Strike", "save": "dex", "dc": 13} | expected
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Each creature within 30 feet must succeed on a DC 13 Wisdom saving throw or flee.",
        "The target must succeed on a DC 13 Strength save or sink. A sunk creature takes "
        "7 (2d6) acid damage at the start of each of its turns.",
    ],
)
def test_a_save_with_no_damage_of_its_own_stays_as_text(text):
    data = with_action(text).data
    assert "areas" not in data
    assert "{dc 13}" in data["actions"]["Strike"]


@pytest.mark.parametrize("label", ["Area attack:", "Area:", "Range: 60,", "Touch:"])
def test_a_bare_figure_after_a_label_is_no_attack_bonus(label):
    data = with_action(f"{label} 21 (6d6) fire (DC 13 Dex half)").data
    assert "attacks" not in data
    assert data["areas"][0]["damage"] == "6d6 fire"


def test_a_save_for_a_few_targets_is_no_radius():
    text = "Up to three creatures within 60' take 7 (2d6) fire damage (DC 13 Dex half)."
    assert with_action(text).data["areas"][0]["area"] == "up to three creatures within {ft 60}"


@pytest.mark.parametrize(
    ("hit", "on_hit"),
    [
        (
            "—or 2 (1d4) slashing damage if it is Bloodied—plus 3 (1d6) poison damage.",
            "Or {damage 1d4} slashing damage if it is Bloodied.",
        ),
        (". On a hit the target also takes 3 (1d6) poison damage.", None),
        (
            ", or 2 (1d4) slashing damage if it has half its HP, plus 3 (1d6) poison damage.",
            "Or {damage 1d4} slashing damage if it has half its HP.",
        ),
    ],
)
def test_sure_damage_is_counted_wherever_it_stands(hit, on_hit):
    (attack,) = with_action(AIM + CUT + hit).data["attacks"]
    assert (attack["plus"], attack.get("on_hit")) == (["1d6 poison"], on_hit)


def test_advantage_on_an_attack_is_a_sentence():
    (attack,) = with_action(AIM.replace("hit,", "hit with advantage,") + CUT).data["attacks"]
    assert attack["on_hit"] == "It is made with advantage."


def test_breath_weapons_are_told_apart():
    data = with_action(
        "It uses one of the following.\nMud Breath. Each creature in a 15-foot cone must make a "
        "DC 11 Dex save, taking 7 (2d6) acid damage on a failure.\nFog Breath. It hides.",
        "Breath Weapons (Recharge 6)",
    ).data
    assert [(area["name"], area["recharge"]) for area in data["areas"]] == [("Mud Breath", "6")]
    assert list(data["actions"]) == ["Fog Breath (Recharge 6)"]


@pytest.mark.parametrize(
    ("text", "routine", "keeps_text"),
    [
        (
            "It makes three attacks: one with its bite and two with its claws.",
            "Bite 1 Claw 2",
            False,
        ),
        ("One Bite and 2 Claws.", "Bite 1 Claw 2", False),
        ("The mudling attacks with its bite and its claw.", "Bite 1 Claw 1", False),
        ("It attacks with its claws three times.", "Claw 3", False),
        ("The mudling attacks twice.", "Bite 2", True),
        ("It makes two melee attacks or three ranged attacks.", "Mud Ball 3", True),
        ("It makes two Claw or Bite attacks.", "Bite 2", True),
        ("It makes one Bite attack, or it makes four Claw attacks.", "Claw 4", True),
        ("It makes two attacks, using Claw and Mud Ball in any combination.", "Mud Ball 2", True),
        ("It makes two melee attacks, only one of which can be a bite.", "Bite 1 Claw 1", True),
        ("It makes two Claw attacks. It can replace one with a Bite.", "Claw 2", True),
        ("It makes two Claw attacks. If wet, it can also make a bite.", "Claw 2 Bite 1", True),
        ("It makes three Claw or Mud Ball attacks and one Bite.", "Mud Ball 3 Bite 1", True),
        ("It bites once with each of its three heads.", "Bite 3", True),
        ("It makes one bite attack with each of its three heads.", "Bite 3", True),
        ("It attacks once with each of its two claws.", "Claw 2", True),
        ("It makes one Bite attack with each of its heads.", "", True),
        ("It makes 1d4 Claw attacks.", "", True),
    ],
)
def test_multiattack_is_the_strongest_routine(text, routine, keeps_text):
    actions = entries(
        ("Multiattack", text),
        ("Bite", AIM + "7 (2d6) piercing damage."),
        ("Claw", AIM + "3 (1d6) slashing damage."),
        ("Mud Ball", "Ranged Weapon Attack: +4 to hit, range 30 ft. Hit: 5 (2d4) acid damage."),
    )
    multiattack = one(record(actions=actions)).spec.multiattack
    assert " ".join(f"{name} {count}" for name, count in multiattack.routine.items()) == routine
    assert multiattack.text == (text if keeps_text else None)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("It deals an extra 7 (2d6) damage.", "It deals an extra {damage 2d6} damage."),
        (
            "A melee hit deals an extra 1d6 cold.",
            "A melee hit deals an extra {damage 1d6 melee} cold.",
        ),
        ("Creatures near it take 3 (1d6) fire.", "Creatures near it take {damage 1d6 area} fire."),
        ("If a creature salts it, the mudling takes 3 (1d6) acid damage.", None),
        ("It slips through creatures. It takes 5 (1d10) force damage inside a wall.", None),
        ("It regains 5 (1d10) hit points after 1d4 hours.", None),
        ("It saves against DC 5 + the damage, or a DC 15 Wisdom (Insight) check.", None),
        ("It glows in a 5- to 20-foot radius.", "It glows in a {ft 5} to {ft 20} radius."),
        ("It leaps 10 ft. or 1,000 ft. It lands.", "It leaps {ft 10} or {ft 1000}. It lands."),
        ("It throws 20/60 feet.", "It throws {ft 20/60}."),
    ],
)
def test_marks_in_a_trait(text, marked):
    traits = one(record(special_abilities=entries(("Knack", text)))).data["traits"]
    assert traits == {"Knack": marked or text}


def test_a_paragraph_that_was_taken_for_a_name_goes_back():
    stray = "If the target is salted, the mudling lets it go at once"
    (attack,) = one(record(actions=entries(("Bite (1/Day", BITE), (stray, "")))).spec.attacks
    assert (attack.name, attack.recharge, attack.on_hit) == ("Bite", "1/day", f"{stray}.")


def test_a_full_stop_after_feet_is_kept_before_a_dc():
    creature = with_action("It picks one creature within 120 ft. DC 15 Wisdom save or flee.")
    assert "{ft 120}. {dc 15}" in creature.data["actions"]["Strike"]
