"""What goes into a fight: two camps, and the terms."""

from dataclasses import dataclass
from math import sqrt

from generator.rules.core.statblock import Leadership, StatBlock, System


@dataclass(frozen=True)
class Entrant:
    """One copy of the combatant called `unit`. Its `points` are those on its card, at this `hp`.

    A `leader` leads in the `system`, and may have `joined` the entrant of that name.
    """

    name: str
    unit: str
    block: StatBlock
    system: System
    hp: int
    points: int
    first_round: int = 1
    leader: Leadership | None = None
    joined: str | None = None

    def points_at(self, hp: int) -> float:
        return self.points * sqrt(hp / self.hp)


@dataclass(frozen=True)
class Camp:
    """One that `has_walls` has half cover."""

    name: str
    entrants: tuple[Entrant, ...]
    has_walls: bool = False

    @property
    def points(self) -> int:
        return sum(each.points for each in self.entrants)


@dataclass(frozen=True)
class Field:
    """The first camp is the players'. With `hold`, they win by lasting the `rounds`.

    Of a very large battle, only a `share` is fought.
    """

    camps: tuple[Camp, Camp]
    distance: int
    rounds: int
    hold: bool = False
    share: float = 1

    def keeps_its_place(self, camp: int) -> bool:
        """If both did, they might never meet."""
        return self.camps[camp].has_walls and not self.camps[1 - camp].has_walls
