"""The false cards that disguised units show on the table."""

from collections import Counter
from dataclasses import dataclass

from generator.army.combatant import Copy, Unit
from generator.army.model import Army
from generator.rules.core.statblock import StatBlock

# In eighths of the way from the weakest real copy to the strongest, so that no two are twins.
_BETWEEN = (4, 2, 6, 3, 5, 1, 7)


@dataclass(frozen=True)
class Decoy:
    """One false card for each copy of `unit`, showing `block` under these letters and HP."""

    unit: Unit
    mimicked: Unit
    block: StatBlock
    letters: tuple[str, ...]
    hp_shown: tuple[int, ...]

    @property
    def cards(self) -> list[Copy]:
        shown = zip(self.letters, self.hp_shown, strict=True)
        return [Copy(letter, self.block, hp) for letter, hp in shown]

    @property
    def is_secret(self) -> bool:
        return self.unit.secret or self.mimicked.secret


def decoys(army: Army) -> list[Decoy]:
    """A false card has no leader."""
    by_name = {unit.name: unit for unit in army.units}
    pairs = ((unit, by_name[unit.disguise]) for unit in army.units if unit.disguise)
    dealt: Counter[str] = Counter()
    found = []
    for unit, mimicked in sorted(pairs, key=lambda pair: pair[0].secret):
        numbered = enumerate(unit.each, dealt[mimicked.name])
        hp = tuple(_hp_among(mimicked, copy.first_round, number) for number, copy in numbered)
        dealt[mimicked.name] += unit.copies
        found.append(Decoy(unit, mimicked, mimicked.role.unled_block, unit.false_letters, hp))
    return found


def _hp_among(mimicked: Unit, first_round: int, number: int) -> int:
    """Like the copies on the table when it comes: unhurt only if one of them is."""
    beside = [copy for copy in mimicked.each if copy.first_round <= first_round] or mimicked.each
    most = mimicked.role.unled_block.hp
    if not all(copy.is_hurt for copy in beside):
        return most
    low, high = min(copy.hp_now for copy in beside), max(copy.hp_now for copy in beside)
    return min(most, low + (high - low) * _BETWEEN[number % len(_BETWEEN)] // 8)
