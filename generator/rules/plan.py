"""What is asked for: a unit's ingredients, and the figures that its author has set."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.rules.abilities import Scores
from generator.rules.creature import Creature, Features, Range, Speed
from generator.rules.dice import Damage
from generator.rules.leaders import Leader
from generator.rules.statblock import System, Working

SET_BY_HAND = "set in the file"


@dataclass(frozen=True)
class AttackOverrides:
    name: str | None = None
    to_hit: int | None = None
    dc: int | None = None
    damage: tuple[Damage, ...] | None = None
    damage_at_half: tuple[Damage, ...] | None = None
    reach: int | None = None
    range: Range | None = None


@dataclass(frozen=True)
class Overrides:
    hp: int | None = None
    ac: int | None = None
    armor: str | None = None
    speed: Speed | None = None
    move: float | None = None
    size: str | None = None
    tag: str | None = None
    alignment: str | None = None
    cr: str | None = None
    morale: int | None = None
    abilities: Scores = field(default_factory=dict)
    saves: Mapping[str, int | None] = field(default_factory=dict)
    skills: Mapping[str, int | None] = field(default_factory=dict)
    attacks: Mapping[str, AttackOverrides] = field(default_factory=dict)


@dataclass(frozen=True)
class UnitPlan:
    base: Creature
    system: System = "swarm"
    name: str | None = None
    count: int | None = None
    mount: Creature | None = None
    leader: Leader | None = None
    multiattack: bool = False
    drop: tuple[str, ...] = ()
    added: Features = field(default_factory=Features)
    overrides: Overrides = field(default_factory=Overrides)


class Ledger:
    """Keeps the workings and notes of one derivation."""

    def __init__(self) -> None:
        self.workings: list[Working] = []
        self.notes: list[str] = []

    def figure(
        self, name: str, derived: int, reason: str, fixed: int | None = None, signed: bool = False
    ) -> int:
        """Record a number and return it. One that was set by hand wins."""
        style = "+" if signed else ""
        if fixed is not None:
            reason = f"{SET_BY_HAND}, in place of {derived:{style}} ({reason})"
        value = derived if fixed is None else fixed
        self.record(name, f"{value:{style}}", reason)
        return value

    def record(self, name: str, value: object, reason: str) -> None:
        self.workings.append(Working(name, str(value), reason))

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)
