"""A derived unit: every number that is printed, and how it came about."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from generator.rules.abilities import Scores, modifiers
from generator.rules.creature import Defenses, Features, Range, Speed
from generator.rules.dice import Damage, Dice
from generator.rules.measures import Measure

System = Literal["swarm", "column"]
AttackKind = Literal["melee", "volley", "ranged", "area"]


@dataclass(frozen=True)
class Working:
    figure: str
    value: str
    reason: str

    def __str__(self) -> str:
        return f"{self.figure} {self.value} = {self.reason}"


@dataclass(frozen=True)
class UnitAttack:
    """`base_name` is the creature's name for it. `damage_at_half` is None in a column unit."""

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
    area: str | None = None
    on_hit: str | None = None
    recharge: str | None = None
    ammunition: bool = False
    spell: bool = False
    half_on_success: bool = False
    workings: tuple[Working, ...] = ()


Routine = tuple[tuple[UnitAttack, int], ...]


@dataclass(frozen=True)
class Band:
    """A stretch of HP. `morale_dc` is the check due on falling into it."""

    hp_to: int
    hp_from: int
    morale_dc: int | None
    standing: int | None = None


@dataclass(frozen=True)
class Morale:
    bonus: int
    unled_bonus: int
    dc: int | None


@dataclass(frozen=True)
class Charge:
    roll: Dice
    damage_bonus: int


@dataclass(frozen=True)
class StatBlock:
    """Distances are in feet, and in text they are still marks: `measure` writes them out.

    `description` is the `type_line` with the tag and alignment.
    `routine` is the Multiattack, if it is on: each attack with how often it is made.
    """

    name: str
    system: System
    base: str
    count: int
    size: str
    type_line: str
    description: str
    tag: str | None
    alignment: str | None
    mount: str | None
    leader: str | None
    ac: int
    armor: str | None
    hp: int
    bands: tuple[Band, ...]
    speed: Speed
    abilities: Scores
    saves: Mapping[str, int]
    skills: Mapping[str, int]
    senses: Mapping[str, int]
    languages: str | None
    defenses: Defenses
    morale: Morale
    attacks: tuple[UnitAttack, ...]
    routine: Routine
    features: Features
    notes: tuple[str, ...]
    workings: tuple[Working, ...]
    half_hp: int | None = None
    cr: str | None = None
    xp: int | None = None
    proficiency: int | None = None
    move_inches: float | None = None
    charge: Charge | None = None

    @property
    def modifiers(self) -> dict[str, int]:
        return modifiers(self.abilities)

    @property
    def trained_saves(self) -> dict[str, int]:
        """The saves that differ from their ability's modifier."""
        plain = self.modifiers
        return {name: bonus for name, bonus in self.saves.items() if bonus != plain[name]}

    @property
    def passive_perception(self) -> int:
        return 10 + self.skills.get("perception", self.modifiers["wis"])

    def all_workings(self) -> tuple[Working, ...]:
        of_attacks = (
            replace(working, figure=f"{attack.name} {working.figure}")
            for attack in self.attacks
            for working in attack.workings
        )
        return (*self.workings, *of_attacks)

    def measure(self, metric: bool = False) -> Measure:
        return Measure(on_table=self.system == "column", metric=metric)
