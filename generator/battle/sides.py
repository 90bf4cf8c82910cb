"""Who fights on which side, and against whom."""

from dataclasses import dataclass

from generator.army.model import Army, ArmyLeader, Faction, SiegeWeapon, Unit
from generator.rules.system import System

NO_FACTION = "No faction"


@dataclass(frozen=True)
class Side:
    """All that have no faction make one side."""

    faction: Faction | None
    is_players: bool
    units: tuple[Unit, ...]
    leaders: tuple[ArmyLeader, ...]
    siege: tuple[SiegeWeapon, ...]

    @property
    def name(self) -> str:
        return self.faction.name if self.faction else NO_FACTION

    def opposes(self, other: "Side") -> bool:
        """The players' factions are allies. Any other two may come to blows."""
        return self.faction != other.faction and not (self.is_players and other.is_players)


def sides(army: Army) -> list[Side]:
    """The players' come first. A faction that fields nothing is no side."""
    players = army.battle.players if army.battle else ()
    every = (
        Side(
            faction,
            faction in players,
            tuple(unit for unit in army.units if unit.look.faction == faction),
            tuple(leader for leader in army.leaders if leader.look.faction == faction),
            tuple(weapon for weapon in army.siege if weapon.look.faction == faction),
        )
        for faction in dict.fromkeys((*players, *army.factions, None))
    )
    return [side for side in every if side.units or side.leaders or side.siege]


def enemies(side: Side, every: list[Side], system: System) -> list[Unit]:
    """Where a side has no enemy of this system, its own units stand in, so as to compare them."""
    opposed = [unit for other in every if side.opposes(other) for unit in other.units]
    allied = [unit for other in every if not side.opposes(other) for unit in other.units]
    return _of_system(opposed, system) or _of_system(allied, system)


def arrives_late(unit: Unit) -> bool:
    return (unit.arrives or 1) > 1


def _of_system(units: list[Unit], system: System) -> list[Unit]:
    return [unit for unit in units if unit.block.system == system]
