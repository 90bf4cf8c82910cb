"""An army, resolved and derived: what everything that prints reads."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

from generator.army.combatant import (
    AnyCombatant,
    Combatant,
    Command,
    Commander,
    Engine,
    Role,
    SiegeWeapon,
    Troops,
    Unit,
)
from generator.army.look import Faction, Look
from generator.army.terrain import BattleMap
from generator.rules.core.statblock import System
from generator.rules.systems import DEFAULT_SYSTEM, SYSTEMS
from generator.schema.problems import Problem
from generator.schema.sizes import PrintSettings

_Role = TypeVar("_Role", bound=Role)


@dataclass(frozen=True)
class Structure:
    """`standing` has each copy's letter and HP. Its `width` and `depth` are in feet."""

    name: str
    ac: int
    hp: int
    threshold: int
    standing: tuple[tuple[str, int], ...]
    width: int | None
    depth: int | None
    text: str | None
    look: Look
    secret: bool = False


@dataclass(frozen=True)
class FreeCard:
    """A card of the user's own words, which takes no part in the rules. `text` is in paragraphs."""

    name: str
    kind: str
    text: tuple[str, ...]
    look: Look
    kind_emblem: str
    copies: int = 1
    secret: bool = False


@dataclass(frozen=True)
class Alliance:
    """Factions that fight as one side. All that have no faction make an alliance of none."""

    name: str | None
    factions: tuple[Faction, ...]


@dataclass(frozen=True)
class Battle:
    name: str
    objective: str | None
    rounds: int
    players: tuple[Faction, ...]
    events: Mapping[int, tuple[str, ...]]
    structures: tuple[Structure, ...] = ()
    alliances: tuple[Alliance, ...] = ()
    map: BattleMap | None = None
    hold: bool = False
    distance: int | None = None


@dataclass(frozen=True)
class Host:
    """Some combatants, which can be had by kind."""

    combatants: tuple[AnyCombatant, ...]

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        return self._with_role(Troops)

    @cached_property
    def leaders(self) -> tuple[Commander, ...]:
        return self._with_role(Command)

    @cached_property
    def siege(self) -> tuple[SiegeWeapon, ...]:
        return self._with_role(Engine)

    def _with_role(self, kind: type[_Role]) -> tuple[Combatant[_Role], ...]:
        found = (each for each in self.combatants if isinstance(each.role, kind))
        return tuple(cast("Iterable[Combatant[_Role]]", found))


@dataclass(frozen=True)
class Army(Host):
    """Its combatants are its units, then its leaders, then its siege weapons.

    `remarks` holds the warnings and notes.

    `sources` are the paths that were given, and `files` all those that were read.
    """

    title: str | None
    factions: tuple[Faction, ...]
    options: tuple[str, ...]
    battle: Battle | None
    print_settings: PrintSettings
    house_systems: tuple[System, ...] = ()
    remarks: tuple[Problem, ...] = ()
    sources: tuple[Path, ...] = ()
    files: tuple[Path, ...] = ()
    cards: tuple[FreeCard, ...] = ()

    @property
    def structures(self) -> tuple[Structure, ...]:
        return self.battle.structures if self.battle else ()

    @property
    def known_systems(self) -> dict[str, System]:
        """By name, whether it uses them or not."""
        return SYSTEMS | {system.name: system for system in self.house_systems}

    @property
    def system_of_feats(self) -> System:
        return next((system for system in self.systems if system.joins_in), DEFAULT_SYSTEM)

    def only(self, names: Container[str]) -> "Army":
        """With the combatants and free cards of these names alone."""
        return replace(
            self,
            combatants=tuple(each for each in self.combatants if each.name in names),
            cards=tuple(card for card in self.cards if card.name in names),
        )

    def alliance_of(self, faction: Faction | None) -> Alliance:
        alliances = self.battle.alliances if self.battle else ()
        alone = Alliance(None, (faction,) if faction else ())
        return next((each for each in alliances if faction in each.factions), alone)

    @property
    def looks(self) -> list[Look]:
        return [*(each.look for each in self.combatants), *(card.look for card in self.cards)]

    @property
    def systems(self) -> tuple[System, ...]:
        used = [unit.block.system for unit in self.units]
        return tuple(dict.fromkeys(used or [s for entry in self.leaders for s in entry.systems]))
