"""Distances in a message. The locale says in which unit they print."""

from dataclasses import dataclass

FEET_PER_INCH = 5
FEET_PER_SQUARE = 5
# As the translated rulebooks have it: 5 ft are 1.5 m.
METRES_PER_FOOT = 0.3
# As wargames have it, which keeps the numbers round.
CENTIMETRES_PER_INCH = 2.5


@dataclass(frozen=True)
class Feet:
    """In inches where the system measures on the table."""

    feet: float


@dataclass(frozen=True)
class WorldFeet:
    """Never in inches."""

    feet: float


@dataclass(frozen=True)
class Inches:
    inches: float
