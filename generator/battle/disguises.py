"""The false cards that disguised units show on the table."""

from dataclasses import dataclass

from generator.army.combatant import Unit
from generator.army.model import Army
from generator.rules.core.statblock import StatBlock


@dataclass(frozen=True)
class Decoy:
    """One false card for each copy of `unit`, showing `block` under these letters."""

    unit: Unit
    mimicked: Unit
    block: StatBlock
    letters: tuple[str, ...]

    @property
    def is_secret(self) -> bool:
        return self.unit.secret or self.mimicked.secret


def decoys(army: Army) -> list[Decoy]:
    """A false card has no leader."""
    by_name = {unit.name: unit for unit in army.units}
    pairs = ((unit, by_name[unit.disguise]) for unit in army.units if unit.disguise)
    return [
        Decoy(unit, mimicked, mimicked.role.unled_block, unit.false_letters)
        for unit, mimicked in sorted(pairs, key=lambda pair: pair[0].secret)
    ]
