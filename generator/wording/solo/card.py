"""A solo on a card."""

from generator.rules.measures import Measure
from generator.rules.statblock import Band, StatBlock, UnitAttack
from generator.wording.cards import attacks
from generator.wording.cards.parts import AttackRow, Figure, Paragraph

SAVES_LEAD = False
COMMON_IMMUNITIES: tuple[str, ...] = ()
SPEED = "Speed"


def headings(block: StatBlock) -> tuple[tuple[str, ...], tuple[Figure, ...]]:
    numbers = (attacks.TO_HIT, attacks.DAMAGE)
    return ("Attack", *numbers), tuple(map(Figure, numbers))


def rows(block: StatBlock, measure: Measure) -> list[AttackRow]:
    return attacks.rolled_rows(block.attacks, measure, _damage)


def about_attacks(block: StatBlock, measure: Measure) -> list[Paragraph]:
    return []


def reminders(block: StatBlock, measure: Measure) -> list[Paragraph]:
    return []


def band_labels(band: Band) -> tuple[str, str]:
    return "hit points", "hit points"


def _damage(attack: UnitAttack) -> Figure:
    return attacks.averaged(attack.damage, "half on a save" if attack.half_on_success else "")
