"""Dice and damage."""

import re
from dataclasses import dataclass, replace

from generator.messages import say

MOST_DICE = 1000
MOST_SIDES = 1000

DAMAGE_TYPES = (
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
    "piercing", "poison", "psychic", "radiant", "slashing", "thunder",
)  # fmt: skip

_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑\u00ad", "-"))
_DICE = re.compile(r"(?:(\d{0,9})d(\d{1,9})((?:[+-]\d{1,6}){0,4})|(\d{1,6}))", re.ASCII)


@dataclass(frozen=True, slots=True)
class Dice:
    """Flat damage has no dice: it is all bonus."""

    count: int
    sides: int
    bonus: int = 0

    @classmethod
    def flat(cls, amount: int) -> "Dice":
        return cls(0, 0, amount)

    @property
    def is_flat(self) -> bool:
        return self.count == 0

    @property
    def average(self) -> int:
        return max(0, self.count * (self.sides + 1) // 2 + self.bonus)

    def times(self, factor: int, bonus: int) -> "Dice":
        """Multiply the dice and give them a new bonus. Flat damage takes no bonus."""
        if self.is_flat:
            return Dice.flat(self.bonus * factor)
        return Dice(self.count * factor, self.sides, bonus)

    def halved(self) -> "Dice":
        if self.is_flat:
            return Dice.flat(half_rounded_up(self.bonus))
        return replace(self, count=half_rounded_up(self.count))

    def __str__(self) -> str:
        if self.is_flat:
            return str(self.bonus)
        return f"{self.count}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"


@dataclass(frozen=True, slots=True)
class Damage:
    dice: Dice
    type: str | None = None

    def __str__(self) -> str:
        return f"{self.dice} {self.type}" if self.type else str(self.dice)


def half_rounded_up(number: int) -> int:
    return (number + 1) // 2


def average_of(damage: tuple[Damage, ...]) -> int:
    return sum(part.dice.average for part in damage)


def plain_minus(text: str) -> str:
    """Word processors and PDFs put dashes and soft hyphens where a minus was typed."""
    return text.translate(_MINUS_SIGNS)


def _as_english(dice: str) -> str:
    """German has 2W6."""
    return plain_minus(dice).lower().replace("w", "d")


def parse_dice(text: str) -> Dice:
    match = _DICE.fullmatch(re.sub(r" ?([d+-]) ?", r"\1", " ".join(_as_english(text).split())))
    if not match:
        raise ValueError(
            say("'{text}' is not dice. Write them like 2d6+3, or give a plain number.", text=text)
        )
    count, sides, bonuses, flat = match.groups()
    if flat:
        return Dice.flat(int(flat))
    dice = Dice(int(count or 1), int(sides), sum(map(int, re.findall(r"[+-]\d+", bonuses))))
    if not (1 <= dice.count <= MOST_DICE and 1 <= dice.sides <= MOST_SIDES):
        raise ValueError(
            say(
                "'{text}' is past the limit. Use 1 to {dice:,} dice of 1 to {sides:,} sides.",
                text=text,
                dice=MOST_DICE,
                sides=MOST_SIDES,
            )
        )
    return dice
