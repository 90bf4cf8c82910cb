"""A creature with every kind of figure and entry, in the ways that people dress a note."""

import random
import re

import pytest

from tests.importers.blocks import notes_of, one

SCORES = {"str": 16, "dex": 14, "con": 12, "int": 6, "wis": 10, "cha": 8}
NAMES = [name.upper() for name in SCORES]
# Drawn afresh for each line.
LINE_WAYS = {
    "bullet": ["", "- "],
    "name": ["{}: ", "{}. ", "{} - ", "**{}** ", "**{}.** ", "**{}:** ", "***{}.*** ", "**{}** - "],
    "heading": ["## {}", "**{}**", "{}"],
    "stop": ["", "."],
    "place": ["name", "after", "first", "among", "last", "last in brackets"],
}
WAYS = {
    "gap": ["\n", "\n\n"],
    "uses": ["2 per round", "2/round", "Uses: 2", "Two a round.", "2 legendary actions per round"],
    "limit": [("recharge 5-6", "5-6"), ("Recharge 6", "6"), ("1/day", "1/day")],
    "shape": [("15 ft cone", "cone"), ("15-foot line", "line"), ("15 ft. radius", "radius")],
    "save": ["DC 12 Con", "Con save 12", "CON DC 12", "DC 12 Constitution save"],
    "half": ["half on save", "save for half", "half on a success", "half damage on a save"],
    "area": ["{shape}, {save}, {dice}, {half}", "{shape}, {dice}, {save}, {half}",
             "{save}, {shape}, {dice} ({half})"],
    "routine": ["Two claws and one bite", "2 claws, 1 bite", "Makes one Bite and two Claw attacks"],
    "plus": ["plus", "+", "and"],
    "label": ["{} {}", "{}: {}", "**{}** {}", "**{}:** {}"],
    "cr": ["1/2", "0.5", "½"],
    "defenses": [("Resistances", "Immunities"), ("Resist", "Immune"),
                 ("Damage Resistances", "Damage Immunities")],
    "scores": [
        ", ".join(f"{name.title()} {score}" for name, score in SCORES.items()),
        " ".join(f"{name.upper()} {(score - 10) // 2:+}" for name, score in SCORES.items()),
        f"|{'|'.join(NAMES)}|\n{'|-' * 6}|\n|{'|'.join(map(str, SCORES.values()))}|",
    ],
    "order": range(1000),
    "properties": [(), ("CR",), ("AC", "HP", "CR"), ("Speed", "CR")],
    "bare": ["Pack Tactics", "Undead Fortitude", "Legendary Resistance (2/day)"],
    "traits": [True, False],
    "before": ["", "Wet dogs with too many teeth.\n\n"],
    "after": ["", "\n\n## Lore\nThey follow the herring boats."],
}  # fmt: skip


def entry(way, title, text, use=""):
    way = way["line"]()
    if not way["name"].startswith("{}."):
        text = text[0].lower() + text[1:] if way["stop"] == "" and text[1].islower() else text
    first, comma, rest = text.partition(", ")
    if use:
        title, text = {
            "name": (f"{title} ({use})", text),
            "after": (title, f"({use}) {text}"),
            "first": (title, f"{use}, {text}"),
            "among": (title, f"{first}, {use}{comma}{rest}"),
            "last": (title, f"{text}, {use}"),
            "last in brackets": (title, f"{text} ({use})"),
        }[way["place"]]
    return way["bullet"] + way["name"].format(title) + text + way["stop"]


def dressed(way):
    resists, immune = way["defenses"]
    figures = {"AC": 13, "HP": 19, "CR": way["cr"], "Speed": "40 ft, fly 60 ft, swim 30 ft"}
    figures |= {"Saves": "Con +3", "Skills": "Stealth +4", resists: "cold", immune: "poison"}
    front = "".join(f"{key.lower()}: {figures.pop(key)}\n" for key in way["properties"])
    head = [way["label"].format(*figure) for figure in figures.items()] + [way["scores"]]
    random.Random(way["order"]).shuffle(head)
    area = way["area"].format_map(way | {"shape": way["shape"][0], "dice": "6d6 acid"})
    bite = f"+5 to hit, 1d8+3 piercing {way['plus']} 1d4 cold, DC 13 Str save or prone"
    body = [
        way["line"]()["heading"].format("Traits") * way["traits"],
        way["line"]()["bullet"] + way["bare"],
        entry(way, "Innate Spellcasting", "DC 11. At will: light. 1/day: fog cloud"),
        way["line"]()["heading"].format("Actions"),
        entry(way, "Multiattack", way["routine"]),
        entry(way, "Bite", bite),
        entry(way, "Claw", "+5 to hit, 1d6+3 slashing"),
        entry(way, "Ink", "The water goes dark"),
        entry(way, "Brine Spit", area, way["limit"][0]),
        entry(way, "Coil", "The target is grappled"),
        entry(way, "Snap", "+4 to hit, 4d6+2 piercing", "bonus action"),
        way["line"]()["heading"].format("Legendary Actions"),
        way["uses"],
        entry(way, "Snip", "One Claw attack", "costs 2 actions"),
    ]
    top = f"---\n{front}---\n" * bool(front) + f"# Hound\n{way['before']}Medium monstrosity\n"
    return f"{top}{way['gap'].join(head)}\n\n{way['gap'].join(filter(None, body))}{way['after']}"


def faults_of(way, note):
    data = one(note).data
    area = {"name": "Brine Spit", "save": "con", "dc": 12, "area": f"{{ft 15}} {way['shape'][1]}"}
    bite = {"name": "Bite", "to_hit": 5, "damage": "1d8+3 piercing", "plus": ["1d4 cold"]}
    right = {
        "ac": 13, "hp": 19, "cr": "1/2", "size": "medium", "abilities": SCORES,
        "speed": {"walk": 40, "fly": 60, "swim": 30}, "saves": {"con": 3}, "skills": {"stealth": 4},
        "resistances": ["cold"], "immunities": ["poison"], "multiattack": {"Bite": 1, "Claw": 2},
        "legendary_uses": 2,
        # With no text, so that nothing repeats the figures.
        "areas": [area | {"damage": "6d6 acid", "recharge": way["limit"][1]}],
        "attacks": [
            bite | {"reach": 5, "on_hit": "{dc 13} Str save or prone."},
            {"name": "Claw", "to_hit": 5, "damage": "1d6+3 slashing", "reach": 5},
        ],
    }  # fmt: skip
    names = {
        "traits": [way["bare"], "Innate Spellcasting"],
        "actions": ["Ink", "Coil"],
        "bonus_actions": ["Snap"],
        "legendary_actions": ["Snip (costs 2 actions)"],
    }
    wrong = [key for key, value in right.items() if data.get(key) != value]
    wrong += [k for k, v in names.items() if str([*data.get(k, ())]).lower() != str(v).lower()]
    if not re.search("light.*1/day: fog cloud", str(data.get("traits"))) or "herring" in str(data):
        wrong.append("traits")
    return {key: data.get(key) for key in wrong}


def dressing(seed):
    choose = random.Random(seed).choice

    def drawn(table):
        return {key: choose(ways) for key, ways in table.items()}

    return drawn(WAYS) | {"line": lambda: drawn(LINE_WAYS)}


@pytest.mark.slow
def test_every_dressing_gives_the_right_figures():
    for way in map(dressing, range(600)):
        note = dressed(way)
        assert not faults_of(way, note), note


HEAD = "# Hound\nMedium beast\nAC 12, HP 19\n**Vulnerable:** lightning\n\n"


def test_a_use_after_a_bold_name():
    spit = "- **Spit** (recharge 5-6) 15 ft cone, DC 12 Con, 6d6 acid, half on save"
    data = one(f"{HEAD}## Actions\n{spit}\n- **Snap** (bonus action, 1/day) +4, 4d6 cold").data
    assert (data["areas"][0]["recharge"], data["areas"][0].get("text")) == ("5-6", None)
    assert [*data["bonus_actions"]] == ["Snap (1/day)"]


@pytest.mark.parametrize("use", [", recharge 5-6,", " recharge 5-6", " [Recharge 5-6]"])
def test_a_use_after_a_plain_name(use):
    spit = f"Brine Spit{use} 15 ft cone, DC 12 Con, 6d6 acid"
    (area,) = one(f"{HEAD}## Actions\nBite: +4, 1d6 cold\n{spit}").data["areas"]
    assert (area["name"], area["recharge"]) == ("Brine Spit", "5-6")


def test_a_sentence_keeps_its_bonus_action():
    text = "As a bonus action, it can move up to its speed."
    assert one(f"{HEAD}Eager. {text}").data["traits"] == {"Eager": text}


@pytest.mark.parametrize(
    "rider",
    [
        " plus 2d6 poison (1/day)",
        "; if the target is prone, it can claw as a bonus action",
        "; 1/day, it also poisons",
        ", and the target loses its action, bonus action, or reaction.",
    ],
)
def test_a_use_in_a_rider_is_not_the_attacks(rider):
    (bite,) = one(f"{HEAD}Bite: +4, 1d6 piercing{rider}").data["attacks"]
    assert "recharge" not in bite


def test_a_known_trait_below_the_figures():
    data = one(f"{HEAD}Undead Fortitude\n\n### Actions\n**Pin.** +3 to hit, 1d6 cold").data
    assert data["traits"]["Undead Fortitude"]


def test_a_word_that_breaks_after_two_letters():
    data = one(f"{HEAD}Slippery. It provokes no Opportunity At-\ntacks.").data
    assert data["traits"] == {"Slippery": "It provokes no Opportunity Attacks."}


def test_prose_below_the_properties_is_no_field():
    front = "---\nac: 12\nhp: 19\ncr: 1\nstatus: draft\n---\n"
    creature = one(f"{front}Wet dogs with many teeth.\n\n## Actions\nBite: +4, 1d6 cold")
    assert "teeth.' is taken for lore" in notes_of(creature)
