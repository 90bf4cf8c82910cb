"""A solo on a card."""

from generator.messages import (
    Message,
    phrase,
)
from generator.rules.core.parts import Band, UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.wording.cards import attacks, stats
from generator.wording.cards.parts import AttackRow, Paragraph, Stat
from generator.wording.locale import Locale

SAVES_LEAD = False
COMMON_IMMUNITIES: tuple[str, ...] = ()
SPEED = stats.SPEED
SHOWS_INITIATIVE = HAS_LADDER = True
PERCEPTION_FOR_ALL = 0


def headings(block: StatBlock, locale: Locale) -> tuple[tuple[str, ...], tuple[Stat, ...]]:
    return attacks.headed(locale, attacks.ATTACK, attacks.TO_HIT, attacks.DAMAGE)


def rows(block: StatBlock, locale: Locale) -> list[AttackRow]:
    def damage(attack: UnitAttack) -> Stat:
        label = attacks.halved(block.system) if attack.half_on_success else ""
        return attacks.averaged(attack.damage, locale, label)

    return attacks.rolled_rows(block.attacks, block.system, locale, damage)


def about_attacks(block: StatBlock, locale: Locale) -> list[Paragraph]:
    return []


def band_labels(band: Band, block: StatBlock) -> tuple[Message, Message]:
    return (phrase("hit points"),) * 2
