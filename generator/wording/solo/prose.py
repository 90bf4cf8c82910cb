"""A solo in a stat block."""

from generator.messages import (
    Message,
)
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.wording.attacks import Sentences, plain_sentences
from generator.wording.locale import Locale
from generator.wording.phrases import HIT_POINTS, INITIATIVE, SPEED, movement
from generator.wording.systems import system_prose


def vitals(block: StatBlock, locale: Locale) -> dict[Message, str]:
    return {
        HIT_POINTS: str(block.hp),
        SPEED: movement(block, locale),
        INITIATIVE: f"{block.initiative:+}",
    }


def attack_sentences(attack: UnitAttack, block: StatBlock, locale: Locale) -> Sentences:
    return plain_sentences(attack, locale, system_prose(block.system).halving(block.system).in_full)


def shared_trait_in_full(block: StatBlock) -> str:
    return ""
