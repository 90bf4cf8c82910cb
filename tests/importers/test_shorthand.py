"""Stat blocks that are jotted down, with short labels, no headings and no full stops."""

import pytest

from generator.importers.prose.shared_traits import shared_wording
from tests.importers.blocks import block, notes_of, one, read

HEAD = "Ash Hound (CR 1/2)\nmed beast\nAC 13, HP 19, spd 40\n"
HEAD += "Str 14 Dex 14 Con 12 Int 4 Wis 12 Cha 6\n"
BITE = "Bite +4, 1d8+2 piercing, reach 5"
BITES = [{"name": "Bite", "to_hit": 4, "damage": "1d8+2 piercing", "reach": 5}]
PACK = {"Pack Tactics": shared_wording("Pack Tactics")}
HOWL = {"name": "Howl", "save": "dex", "dc": 13, "area": "{ft 20} cone", "damage": "4d6 fire"}


def has(creature, **expected):
    assert {key: creature.data.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    "head",
    [
        HEAD,
        HEAD.replace("med beast\n", "Med. beast; "),
        HEAD.replace("AC 13, HP 19, spd 40", "hp 19 | ac 13 | mv 40"),
        HEAD.replace("AC 13, HP 19, spd 40", "HP: 19\nAC: 13\nSpd: 40"),
    ],
)
def test_the_head(head):
    creature = one(head)
    has(creature, name="Ash Hound", cr="1/2", size="medium", type="beast", ac=13, hp=19, speed=40)
    assert not creature.notes


def test_a_line_under_the_name_is_not_the_name():
    has(one(HEAD.replace("med beast", "beast")), name="Ash Hound", type="beast")
    creature = one(HEAD.replace("med beast", "quick little thing"))
    has(creature, name="Ash Hound", cr="1/2")
    assert "'quick little thing' is left out" in notes_of(creature)


def test_a_name_may_share_the_line_of_figures():
    hound, rat = read(f"{HEAD}{BITE}\n\nRat: AC 10, HP 2\nNip +2, 1d4 piercing").creatures
    has(hound, attacks=BITES, traits=None)
    has(rat, name="Rat", ac=10, hp=2)


@pytest.mark.parametrize("layout", ["{howl}\n{bite}", "{bite}\n{howl}", "Actions\n{howl}\n{bite}"])
@pytest.mark.parametrize(
    "howl",
    [
        "Howl: 20 ft cone, Dex save 13, 4d6 fire, half on a save",
        "Howl 20 ft cone, Dex DC 13, 4d6 fire, save for half",
        "Howl: 4d6 fire, 20 ft cone, Dex 13 half",
        "Howl. Each creature in a 20-foot cone must make a DC 13 Dexterity saving throw, taking "
        "14 (4d6) fire damage on a failed save, or half as much damage on a successful one.",
    ],
)
def test_an_area_needs_no_heading(layout, howl):
    creature = one(HEAD + layout.format(howl=howl, bite=BITE))
    has(creature, areas=[HOWL], attacks=BITES, traits=None)
    assert not creature.notes


@pytest.mark.parametrize(
    "trait",
    [
        "Death Burst: 10 ft radius, Dex save 12, 2d6 acid",
        "Last Gasp: when it dies, 10 ft cone, Dex save 12, 2d6 acid",
        "Fire Aura: 5 ft radius, Dex save 13, 1d6 fire",
        "Thorns: 5 ft radius, start of its turn, Dex save 12, 1d4 piercing",
        "Charge: if it moves 20 ft in a line, Str save 12, 2d8 piercing",
    ],
)
def test_what_has_a_trigger_stays_a_trait(trait):
    creature = one(f"{HEAD}{BITE}\n{trait}")
    has(creature, areas=None, attacks=BITES)
    assert [*creature.data["traits"]] == [trait.partition(":")[0]]


@pytest.mark.parametrize("layout", ["{lines}\n{bite}", "{bite}\n{lines}"])
@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            "immune fire, vuln cold\ndarkvision 60",
            {"immunities": ["fire"], "vulnerabilities": ["cold"], "senses": {"darkvision": 60}},
        ),
        (
            "Vulnerable: cold\ndarkvision 60\ntremorsense 30",
            {"vulnerabilities": ["cold"], "senses": {"darkvision": 60, "tremorsense": 30}},
        ),
        ("Resist: acid\nres cold", {"resistances": ["acid", "cold"]}),
        ("immune to fire and poison", {"immunities": ["fire", "poison"]}),
        ("cond imm prone\nlang Ignan", {"condition_immunities": ["prone"], "languages": "Ignan"}),
        ("stealth +4\nsaves wis +3", {"skills": {"stealth": 4}, "saves": {"wis": 3}}),
        (
            "Howl: 20 ft cone, Dex save 13, 4d6 fire, no damage on save\nPack Tactics.",
            {"areas": [HOWL | {"on_success": "none"}], "traits": PACK},
        ),
        (
            "Keen Smell: Advantage on smell checks\nPack Tactics",
            {"traits": {"Keen Smell": "Advantage on smell checks."} | PACK},
        ),
        ("Mend: 10 hp a turn unless\nburned", {"traits": {"Mend": "10 hp a turn unless burned."}}),
        ("Mend: 1 hp\nper cold\nnight.", {"traits": {"Mend": "1 hp per cold night."}}),
        ("Parry (reaction): +2 AC", {"reactions": {"Parry": "+2 AC."}}),
    ],
)
def test_each_line_is_read_by_itself(layout, lines, expected):
    creature = one(HEAD + layout.format(lines=lines, bite=BITE))
    has(creature, attacks=BITES, **expected)
    assert all("built-in wording" in note.message for note in creature.notes)


@pytest.mark.parametrize("above", ["vuln cold", "Languages: Common", "dv 60", BITE])
def test_a_stray_line_is_quoted_and_joins_nothing(above):
    creature = one(f"{HEAD}{above}\nregen 5")
    assert creature.data == one(HEAD + above).data
    assert "'regen 5' is left out" in notes_of(creature)


@pytest.mark.parametrize(
    ("line", "quote"),
    [
        ("res cold, hates bells", "'hates bells'"),
        ("Net: +3, 5/15, restrained", "'+3, 5/15, restrained'"),
        ("Gaze: DC 12 Wis save, 2d6 psychic", "'DC 12 Wis save, 2d6 psychic'"),
    ],
)
def test_a_doubtful_line_is_quoted(line, quote):
    assert quote in notes_of(one(HEAD + line))


@pytest.mark.parametrize(
    "head",
    [
        "Damage Resistances cold; bludgeoning from nonmagical attacks not made with\nsilvered arms",
        "Senses blindsight 10 ft.,\ndarkvision 60 ft., passive\nPerception 9",
        "Languages understands Deep\nSpeech but can't\nspeak",
    ],
)
def test_a_wrapped_line_still_runs_on(head):
    assert one(block(head=head)).data == one(block(head=head.replace("\n", " "))).data


CONE = "20 ft cone, Dex save 13, 4d6 fire, half on a save"
AREA = HOWL | {"name": "Area"}


@pytest.mark.parametrize(
    "cone",
    [
        CONE,
        f"{CONE}.",
        CONE.replace("20 ft", "6 m"),
        CONE.replace("cone, ", "cone,\n"),
        "Dex save 13, 20 ft cone, 4d6 fire, half on a save",
        "DC 13 Dex save, 20 ft cone, 4d6 fire, half on a save",
    ],
)
@pytest.mark.parametrize(
    "above",
    [BITE, f"{BITE}.", f"{BITE}\nMultiattack x2", "Pack Tactics.", "Pack Tactics", "Actions", ""],
)
def test_a_nameless_area_stands_apart(above, cone):
    creature, without = one(f"{HEAD}{above}\n{cone}\nimmune fire"), one(f"{HEAD}{above}\n")
    has(creature, areas=[AREA], attacks=without.data.get("attacks"))
    assert "fire" in creature.data["immunities"]
    assert ("Pack Tactics" in creature.data.get("traits", ())) == above.startswith("Pack")
    assert "has no name, so it is given this one" in notes_of(creature)


def test_a_nameless_area_lends_no_reach():
    (bite,) = one(f"{HEAD}Bite: 1d6 piercing, +4 to hit\n{CONE}").data["attacks"]
    assert bite == {"name": "Bite", "to_hit": 4, "damage": "1d6 piercing", "reach": 5}


@pytest.mark.parametrize("above", ["spd 40", "spd 40\ndarkvision 60", "spd 40\nimmune cold"])
def test_a_nameless_area_is_no_part_of_the_head(above):
    has(one(f"Ash Hound\nAC 13, HP 19\n{above}\n{CONE}"), speed=40, areas=[AREA])


@pytest.mark.parametrize("line", ["+5 to hit, 1d6 fire", "1d6 fire, +5 to hit"])
def test_a_nameless_attack_stands_apart(line):
    second = {"name": "Attack", "to_hit": 5, "damage": "1d6 fire", "reach": 5}
    has(one(f"{HEAD}{BITE}\n{line}"), attacks=[*BITES, second])


def test_a_second_area_stands_apart():
    has(one(f"{HEAD}Howl: {CONE}\n{CONE}"), areas=[HOWL, AREA])


@pytest.mark.parametrize(
    "wrapped",
    [
        f"Howl:\n{CONE}",
        f"Howl (Recharge 5-6)\n{CONE}",
        f"Fire Breath.\n{CONE}",
        f"Howl: fire in a\n{CONE}",
        "Howl: Dex save 13, 4d6 fire\n20 ft cone",
        "Howl: 20 ft cone\nDex save 13, 4d6 fire",
        "Howl: 20 ft cone,\nDex save 13, 4d6 fire",
        "Bite: +4 to hit\n1d6 piercing",
        "Bite: 1d6 piercing\n+4 to hit",
        "Spear: 1d6 piercing, +4 to hit\n20/60",
        "Bite: 1d6 piercing, +4 to hit, and\nDC 13 Con save or 2d6 poison",
    ],
)
def test_a_wrapped_line_still_joins(wrapped):
    creature = one(HEAD + wrapped)
    assert creature.data == one(HEAD + wrapped.replace("\n", " ")).data
    assert "has no name" not in notes_of(creature)


@pytest.mark.parametrize(
    "lines",
    [
        f"Howl.\n{CONE}",
        f"Smoulder: its coat glows\n{CONE}",
        f"{BITE}\nDC 13 Con save or 2d6 poison",
        f"{BITE}\n2 attacks",
    ],
)
def test_a_line_that_may_or_may_not_belong_is_joined_with_a_note(lines):
    assert "has no name, so it is taken as part of this" in notes_of(one(HEAD + lines))


@pytest.mark.parametrize(
    ("given", "scores"),
    [
        ("\nStr 14", {"str": 14}),
        ("\nStr 14 (+2), Wis 8 (-1)", {"str": 14, "wis": 8}),
        ("\nStr 14 +2\nWis 8 -1", {"str": 14, "wis": 8}),
        ("\nSTR WIS\n14 8", {"str": 14, "wis": 8}),
        ("\nWis +3", {"wis": 16}),
        ("\nStr 14\nSaves Str +4,\nCon +3", {"str": 14}),
    ],
)
def test_the_scores_that_are_given_are_taken(given, scores):
    creature = one(f"Ash Hound\nAC 13, HP 19{given}\n{BITE}")
    assert {a: n for a, n in creature.data["abilities"].items() if n != 10} == scores


@pytest.mark.parametrize("given", ["Str Dex 14", "Str 14 12 Con 10"])
def test_some_scores_that_do_not_pair_off_are_garbled(given):
    assert "garbled" in read(f"Ash Hound\nAC 13, HP 19\n{given}").failures[0].message


@pytest.mark.parametrize(
    ("line", "name", "reach", "limits"),
    [
        ("**Trident** +5 to hit, 1d6+3 piercing + 1d4 fire, thrown 20/60", "Trident", 5, "20/60"),
        ("Spear: +1, 1d6-1 piercing, melee or thrown 20/60", "Spear", 5, "20/60"),
        ("Fang: +1, 1d6 piercing, melee/thrown 20/60", "Fang", 5, "20/60"),
        ("Fang: +1, melee or thrown 20/60, 1d6 piercing", "Fang", 5, "20/60"),
        ("Handaxe: +1, 1d6-1 slashing, thrown (20/60)", "Handaxe", 5, "20/60"),
        ("Handaxe: +1, 1d6-1 slashing (thrown 30/90)", "Handaxe", 5, "30/90"),
        ("Handaxe: +1, 1d6-1 slashing, thrown (range 30/90)", "Handaxe", 5, "30/90"),
        ("Bone Javelin: +1, 1d6 piercing, thrown", "Bone Javelin", 5, "30/120"),
        ("Dagger (melee or thrown 20/60): +5, 1d4+3 piercing", "Dagger", 5, "20/60"),
        ("Spit (range 30/60): +5, 1d4 acid", "Spit", None, "30/60"),
        ("Tail (reach 10 ft): +5, 1d4 slashing", "Tail", 10, None),
        ("Dart: +5, 1d4 piercing, thrown 20/60", "Dart", None, "20/60"),
        ("Rock: +5, 2d6 bludgeoning, thrown 20/60", "Rock", None, "20/60"),
        ("Longbow: +5, 1d8+3 piercing", "Longbow", None, "150/600"),
        ("Yew Longbow: +5, 1d8+3 piercing", "Yew Longbow", None, "150/600"),
        ("Langbogen: +5, 1d8+3 piercing", "Langbogen", None, "150/600"),
        ("Longbow: +5, 1d8+3 piercing, range 60", "Longbow", None, 60),
        ("Bow: +5, 1d8+3 piercing", "Bow", None, 30),
        ("Pike: +5, 1d10 piercing", "Pike", 10, None),
        ("Spear: +5, 1d6 piercing", "Spear", 5, "20/60"),
        ("Spear: +5, 1d6 piercing, reach 10", "Spear", 10, None),
        ("Spear (melee): +5, 1d6 piercing", "Spear (melee)", 5, None),
        ("Spear (thrown): +5, 1d6 piercing", "Spear (thrown)", None, "20/60"),
        ("Tail Whip: +5, 1d4 slashing", "Tail Whip", 5, None),
    ],
)
def test_a_weapons_reach_and_range(line, name, reach, limits):
    (attack,) = one(f"{HEAD}- {line}").data["attacks"]
    assert [*map(attack.get, ("name", "reach", "range", "on_hit"))] == [name, reach, limits, None]


def test_what_is_assumed_of_a_weapon_is_told():
    assert "SRD weapon's 150/600 ft" in notes_of(one(f"{HEAD}Yew Longbow: +5, 1d8+3 cold"))
    assert "only thrown" in notes_of(one(f"{HEAD}Rock: +5, 2d6 bludgeoning, thrown 20/60"))
