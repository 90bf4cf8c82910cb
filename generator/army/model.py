"""An army, resolved and derived: what everything that prints reads."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.rules.creature import Range
from generator.rules.dice import Damage
from generator.rules.leaders import Leader
from generator.rules.names import copy_letter
from generator.rules.statblock import StatBlock, System
from generator.schema.problems import Place, Problem
from generator.schema.sizes import PrintSettings

Troop = Literal[
    "foot", "archers", "cavalry", "beasts", "undead", "casters", "giants", "fliers", "monsters",
    "leader", "siege",
]  # fmt: skip


@dataclass(frozen=True)
class Faction:
    name: str
    color: str
    emblem: str


@dataclass(frozen=True)
class Art:
    """`focus` is the point to keep in view, in percent across and down."""

    file: Path
    place: Place
    focus: tuple[int, int] = (50, 50)
    artist: str | None = None


@dataclass(frozen=True)
class Look:
    """How a card looks. `color` is the faction's, if there is one."""

    troop: Troop
    color: str
    emblem: str
    faction: Faction | None = None
    art: Art | None = None
    flavor: str | None = None


@dataclass(frozen=True)
class Credit:
    """Where a creature came from. `imported` is true of one read from another tool's file."""

    creature: str
    source: str | None
    license: str | None
    imported: bool = False


@dataclass(frozen=True)
class Unit:
    """`block` is the first copy, which the leader joins. `unled_block` is every other."""

    block: StatBlock
    unled_block: StatBlock
    look: Look
    place: Place
    copies: int = 1
    credits: tuple[Credit, ...] = ()
    arrives: int | None = None
    secret: bool = False
    disguise: str | None = None

    @property
    def name(self) -> str:
        return self.block.name

    def each_copy(self) -> list[tuple[str, StatBlock]]:
        """Every copy's letter and stat block. A lone copy has no letter."""
        return [
            (letter, self.unled_block if index else self.block)
            for index, letter in enumerate(letters(self.copies))
        ]

    @property
    def unled_letters(self) -> list[str]:
        """The copies that go without the unit's leader, if it has one."""
        return letters(self.copies)[1:] if self.block.leader else []


@dataclass(frozen=True)
class ArmyLeader:
    """`systems` are those of the units it leads or, if it leads none, those that it could."""

    leader: Leader
    look: Look
    place: Place
    systems: tuple[System, ...]
    leads: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.leader.name


@dataclass(frozen=True)
class SiegeWeapon:
    name: str
    ac: int
    hp: int
    to_hit: int
    damage: tuple[Damage, ...]
    range: Range | None
    text: str | None
    system: System
    look: Look
    place: Place
    copies: int = 1


@dataclass(frozen=True)
class Battle:
    name: str
    objective: str | None
    rounds: int
    players: tuple[Faction, ...]
    events: Mapping[int, tuple[str, ...]]
    siege: tuple[SiegeWeapon, ...]


@dataclass(frozen=True)
class Army:
    """`remarks` holds the warnings and notes. `files` are all those that were read."""

    title: str | None
    units: tuple[Unit, ...]
    leaders: tuple[ArmyLeader, ...]
    factions: tuple[Faction, ...]
    options: tuple[str, ...]
    battle: Battle | None
    print_settings: PrintSettings
    remarks: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()

    @property
    def siege(self) -> tuple[SiegeWeapon, ...]:
        return self.battle.siege if self.battle else ()

    @property
    def looks(self) -> list[Look]:
        kinds = (self.units, self.leaders, self.siege)
        return [entry.look for entries in kinds for entry in entries]

    @property
    def systems(self) -> tuple[System, ...]:
        used = [unit.block.system for unit in self.units]
        return tuple(dict.fromkeys(used or [s for entry in self.leaders for s in entry.systems]))


def letters(copies: int) -> list[str]:
    return [copy_letter(index) for index in range(copies)] if copies > 1 else [""]
