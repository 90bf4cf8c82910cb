"""The parts of a stat block that are values of their own: attacks, strengths and morale."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal

from generator.messages import Message
from generator.rules.core.creature import Range, Shape
from generator.rules.core.dice import Damage, Dice
from generator.rules.core.effects import Effect
from generator.rules.core.workings import Working

AttackKind = Literal["melee", "volley", "ranged", "area"]


@dataclass(frozen=True)
class UnitAttack:
    """`base_name` is the creature's name for it. `uses` counts the boxes to tick.

    `damage_at_half` is None unless the attack weakens at half HP. With neither `to_hit` nor
    `dc`, it always strikes. Spells with the same `slot_level` share their uses. Where `on_hit`
    `says_when` it holds, nothing need lead it in. The rest is
    as for a creature's `Attack` and `Area`.
    """

    name: str
    base_name: str
    kind: AttackKind
    damage: tuple[Damage, ...]
    damage_at_half: tuple[Damage, ...] | None = None
    to_hit: int | None = None
    dc: int | None = None
    save: str | None = None
    reach: int | None = None
    range: Range | None = None
    area: Message | str | None = None
    shape: Shape | None = None
    on_hit: str | None = None
    says_when: bool = False
    recharge: str | None = None
    uses: int | None = None
    ammunition: bool = False
    spell: bool = False
    magical: bool = False
    metals: tuple[str, ...] = ()
    half_on_success: bool = False
    half_on_miss: bool = False
    effects: tuple[Effect, ...] = ()
    needs_opening: bool = False
    within: int | None = None
    repeats: int = 1
    slot_level: int | None = None
    workings: tuple[Working, ...] = ()


Routine = tuple[tuple[UnitAttack, int], ...]


@dataclass(frozen=True)
class Band:
    """A stretch of HP. `morale_dc` is the check due on falling into it."""

    hp_to: int
    hp_from: int
    morale_dc: int | None
    standing: int | None = None

    def check_from(self, hp: int) -> int | None:
        """Its DC, for a copy that starts with `hp`. None is due for what was already lost."""
        return self.morale_dc if hp > self.hp_to else None


@dataclass(frozen=True)
class Morale:
    bonus: int
    unled_bonus: int
    dc: int | None


@dataclass(frozen=True)
class Charge:
    roll: Dice
    damage_bonus: int

    def chances(self) -> dict[int, Fraction]:
        """For each distance in inches, the chance that the roll reaches it."""
        faces = range(1, self.roll.sides + 1)
        totals = [sum(roll) + self.roll.bonus for roll in product(faces, repeat=self.roll.count)]
        return {
            inches: Fraction(sum(total >= inches for total in totals), len(totals))
            for inches in range(min(totals), max(totals) + 1)
        }
