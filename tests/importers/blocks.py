"""Small monsters to import."""

import json
from pathlib import Path

from generator.importers.reader import read_monsters

MONSTERS = Path(__file__).parent / "monsters"
SAMPLES = sorted(MONSTERS.iterdir())
FILE = Path("monster.txt")
BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."


def record(**fields):
    """A monster in Open5e's first shape."""
    scores = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    plain = {"name": "Mudling", "size": "Small", "type": "ooze", "challenge_rating": "5"}
    figures = {"armor_class": 12, "hit_points": 9, "speed": {"walk": 20}}
    return plain | figures | dict.fromkeys(scores, 10) | {"charisma": 8} | fields


def entries(*pairs):
    return [{"name": name, "desc": text} for name, text in pairs]


def block(body="", head="", name="Mudling"):
    return (
        f"{name}\nSmall ooze, unaligned\nArmor Class 12\nHit Points 9 (2d6 + 2)\nSpeed 20 ft.\n"
        f"STR DEX CON INT WIS CHA\n10 (+0) 14 (+2) 12 (+1) 3 (-4) 8 (-1) 5 (-3)\n{head}\n"
        f"Challenge 1/4 (50 XP)\n{body}\n"
    )


def read(source):
    return read_monsters(source if isinstance(source, str) else json.dumps(source), FILE)


def one(source):
    found = read(source)
    assert not found.failures
    (creature,) = found.creatures
    return creature


def with_action(text, name="Strike"):
    return one(record(actions=entries((name, text))))


def notes_of(creature):
    return " ".join(note.message for note in creature.notes)
