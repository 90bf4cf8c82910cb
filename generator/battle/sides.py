"""Who fights on which side, and against whom."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from generator.army.combatant import AnyCombatant, Unit
from generator.army.look import Faction
from generator.army.model import Alliance, Army, Host, Structure
from generator.messages import (
    all_of,
    phrase,
    translatable,
)
from generator.rules.core.statblock import System

_Entry = TypeVar("_Entry", AnyCombatant, Structure)


@dataclass(frozen=True)
class Force(Host):
    """What one faction fields. All that have no faction make one force."""

    faction: Faction | None
    alliance: Alliance
    is_players: bool
    structures: tuple[Structure, ...]

    @property
    def name(self) -> str:
        return self.faction.name if self.faction else translatable(phrase("No faction"))

    @property
    def fights(self) -> bool:
        return bool(self.combatants)


@dataclass(frozen=True)
class Side:
    """The forces of one alliance, or one that stands alone."""

    forces: tuple[Force, ...]

    @property
    def name(self) -> str:
        return self.forces[0].alliance.name or translatable(all_of(f.name for f in self.forces))

    @property
    def units(self) -> list[Unit]:
        return [unit for force in self.forces for unit in force.units]


def forces(army: Army) -> list[Force]:
    """The players' come first, and allies stand together. One that fields nothing is left out."""
    players = army.battle.players if army.battle else ()
    alliances = dict.fromkeys(map(army.alliance_of, (*players, *army.factions, None)))
    combatants, structures = _by_faction(army.combatants), _by_faction(army.structures)
    every = (
        Force(
            tuple(combatants.get(faction, ())),
            faction,
            alliance,
            faction in players,
            tuple(structures.get(faction, ())),
        )
        for alliance in alliances
        for faction in alliance.factions or (None,)
    )
    return [force for force in every if force.fights or force.structures]


def sides(army: Army) -> list[Side]:
    """The players' comes first. Structures alone make no side."""
    allied: dict[Alliance, list[Force]] = {}
    for force in forces(army):
        if force.fights:
            allied.setdefault(force.alliance, []).append(force)
    return [Side(tuple(members)) for members in allied.values()]


def enemies(force: Force, every: list[Force], system: System) -> list[Unit]:
    """Where a force has no enemy of this system, its own side stands in, so as to compare them."""
    opposed = [u for other in every if other.alliance != force.alliance for u in other.units]
    allied = [u for other in every if other.alliance == force.alliance for u in other.units]
    return _of_system(opposed, system) or _of_system(allied, system)


def _by_faction(entries: Iterable[_Entry]) -> dict[Faction | None, list[_Entry]]:
    grouped: dict[Faction | None, list[_Entry]] = {}
    for entry in entries:
        grouped.setdefault(entry.look.faction, []).append(entry)
    return grouped


def _of_system(units: list[Unit], system: System) -> list[Unit]:
    return [unit for unit in units if unit.block.system.kind == system.kind]
