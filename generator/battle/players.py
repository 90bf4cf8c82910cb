"""The one view of a battle that the players may see. Handouts are made from nothing else."""

from dataclasses import dataclass, replace

from generator.army.model import Army, ArmyLeader, Battle, Faction, Unit
from generator.battle.sides import arrives_late, sides
from generator.rules.system import System


@dataclass(frozen=True)
class Sighting:
    """Another side, as far as it shows: pairs of a name and what it looks like.

    It holds no counts, which the tokens of disguised units would belie.
    """

    faction: Faction | None
    troops: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class PlayersView:
    """`own` is an army of the players' open forces alone, whose battle has no events."""

    name: str
    objective: str | None
    rounds: int
    systems: tuple[System, ...]
    own: Army
    others: tuple[Sighting, ...]


def is_hidden(unit: Unit) -> bool:
    """Even a disguised unit of the players' own is: it may be a traitor, and only the GM knows."""
    return unit.secret or unit.disguise is not None or arrives_late(unit)


def players_view(army: Army, battle: Battle) -> PlayersView:
    in_sight = [unit for unit in army.units if not is_hidden(unit)]
    own_units = tuple(unit for unit in in_sight if unit.look.faction in battle.players)
    used = dict.fromkeys(unit.block.system for unit in own_units or in_sight)
    # With no unit in sight, the players still need rules to play by.
    systems = tuple(used) or army.systems[:1]
    leaders = tuple(
        filter(None, (_own_leader(e, own_units, battle, systems) for e in army.leaders))
    )
    siege = tuple(
        replace(weapon, system=systems[0])
        for weapon in battle.siege
        if weapon.look.faction in battle.players
    )
    shown = {entry.look.faction for group in (own_units, leaders, siege) for entry in group}
    fielded = tuple(faction for faction in battle.players if faction in shown)
    own = Army(
        title=battle.name,
        units=own_units,
        leaders=leaders,
        factions=fielded,
        options=army.options,
        battle=replace(battle, events={}, siege=siege, players=fielded),
        print_settings=army.print_settings,
    )
    return PlayersView(battle.name, battle.objective, battle.rounds, systems, own, _others(army))


def _own_leader(
    entry: ArmyLeader, own_units: tuple[Unit, ...], battle: Battle, systems: tuple[System, ...]
) -> ArmyLeader | None:
    """A leader who comes only with hidden units is hidden with them."""
    led = [unit for unit in own_units if unit.name in entry.leads]
    is_own = entry.look.faction in battle.players
    if not led:
        return replace(entry, systems=systems) if is_own and not entry.leads else None
    look = entry.look
    if not is_own:
        look = replace(look, faction=led[0].look.faction, color=led[0].look.color)
    return replace(
        entry,
        look=look,
        leads=tuple(unit.name for unit in led),
        systems=tuple(dict.fromkeys(unit.block.system for unit in led)),
    )


def _others(army: Army) -> tuple[Sighting, ...]:
    sightings = []
    for side in sides(army):
        troops = [(unit.name, unit.block.type_line) for unit in side.units if not is_hidden(unit)]
        # Where every unit of a side is hidden, its siege weapons would betray it.
        if troops or not side.units:
            troops += [(weapon.name, "Siege weapon") for weapon in side.siege]
        if troops and not side.is_players:
            sightings.append(Sighting(side.faction, tuple(troops)))
    return tuple(sightings)
