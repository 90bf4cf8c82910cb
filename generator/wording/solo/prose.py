"""A solo in a stat block."""

from generator.rules.measures import Measure
from generator.rules.statblock import StatBlock, UnitAttack
from generator.wording.attacks import plain_sentences
from generator.wording.phrases import movement

SHARED_TRAIT_IN_FULL = ""


def vitals(block: StatBlock, measure: Measure) -> dict[str, str]:
    return {
        "Hit Points": str(block.hp),
        "Speed": movement(block, measure),
        "Initiative": f"{block.initiative:+}",
    }


def attack_sentences(attack: UnitAttack, block: StatBlock, measure: Measure) -> list[str]:
    return plain_sentences(attack, measure)
