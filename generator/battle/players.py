"""What the players see as a battle starts. Handouts are made from nothing else."""

from dataclasses import dataclass, replace

from generator.army.combatant import (
    AnyCombatant,
    Combatant,
    Commander,
    RoleT,
    SiegeWeapon,
    Unit,
)
from generator.army.look import Faction
from generator.army.model import Army, Battle, Host, Structure
from generator.army.resolving.halves import halves, without_ranks
from generator.army.terrain import BattleMap
from generator.battle.deployment import Post, posts
from generator.battle.sides import forces
from generator.messages import Message
from generator.rules.core.statblock import System


@dataclass(frozen=True)
class Sighting:
    """Another faction, as far as it shows. `units` pairs a name with what it looks like.

    `leaders` pairs a name with the units that it is with.
    It holds no counts, which the tokens of disguised units would belie.
    """

    faction: Faction | None
    is_ally: bool
    units: tuple[tuple[str, Message], ...]
    leaders: tuple[tuple[str, tuple[str, ...]], ...]
    siege: tuple[str, ...]
    structures: tuple[str, ...]


@dataclass(frozen=True)
class PlayersView:
    """`own` is an army of the players' open forces alone, whose battle has no events."""

    name: str
    objective: str | None
    rounds: int
    systems: tuple[System, ...]
    own: Army
    others: tuple[Sighting, ...]
    map: BattleMap | None
    posts: tuple[Post, ...]
    ranks: frozenset[str | None]

    def as_told(self, system: System) -> System:
        """Without the house ranks that no unit in sight has, whose names would tell of others."""
        return without_ranks(system, {rank.name for rank in system.ranks} - self.ranks)


def players_view(whole: Army) -> PlayersView:
    army = halves(whole).open
    battle = army.battle
    assert battle, "Only a battle has handouts."
    seen = _in_sight(army, battle)
    ours = Host(tuple(each for each in seen.combatants if each.look.faction in battle.players))
    used = dict.fromkeys(unit.block.system for unit in ours.units or seen.units)
    # With no unit in sight, the players still need rules to play by.
    systems = tuple(used) or army.systems[:1] or whole.systems[:1]
    at_hand = filter(None, map(_at_the_start, army.leaders))
    leaders = tuple(filter(None, (_own_leader(e, ours.units, battle, systems) for e in at_hand)))
    siege = tuple(_in_system(weapon, systems[0]) for weapon in ours.siege)
    combatants: tuple[AnyCombatant, ...] = (*ours.units, *leaders, *siege)
    structures = tuple(each for each in seen.structures if each.look.faction in battle.players)
    shown = {each.look.faction for group in (combatants, structures) for each in group}
    fielded = tuple(faction for faction in battle.players if faction in shown)
    own = Army(
        combatants=combatants,
        title=battle.name,
        factions=fielded,
        options=army.options,
        battle=Battle(battle.name, battle.objective, battle.rounds, fielded, {}, structures),
        print_settings=army.print_settings,
    )
    # The zone of one copy would tell how many there are.
    countless = (u if u in ours.units else replace(u, each=()) for u in seen.units)
    on_map = replace(seen, combatants=(*countless, *leaders, *seen.siege))
    return PlayersView(
        battle.name,
        battle.objective,
        battle.rounds,
        systems,
        own,
        _others(seen, battle),
        _map_at_the_start(battle.map),
        tuple(posts(on_map)),
        frozenset(unit.block.rank for unit in seen.units),
    )


def _in_sight(army: Army, battle: Battle) -> Army:
    """A faction with no unit in sight shows nothing, lest that betray it.

    A leader who is with a unit is known only by that unit's block. One with neither a unit nor a
    faction may not be on the field at all.
    """
    units = tuple(filter(None, map(_at_the_start, army.units)))
    present = {None, *battle.players, *(unit.look.faction for unit in units)}

    def shows(entry: AnyCombatant | Structure) -> bool:
        return entry.look.faction in present

    alone = (entry for entry in army.leaders if entry.look.faction and not entry.leads)
    apart: tuple[AnyCombatant, ...] = (*alone, *army.siege)
    others = filter(None, map(_at_the_start, filter(shows, apart)))
    seen = replace(battle, structures=tuple(filter(shows, battle.structures)))
    return replace(army, combatants=(*units, *others), battle=seen)


def _in_system(weapon: SiegeWeapon, system: System) -> SiegeWeapon:
    """The one that it was given may be that of units which are not in sight."""
    block = replace(weapon.block, system=system)
    return replace(weapon, block=block, each=tuple(replace(c, block=block) for c in weapon.each))


def _at_the_start(unit: Combatant[RoleT]) -> Combatant[RoleT] | None:
    each = [copy for copy in unit.each if not copy.is_late]
    if not each:
        return None
    started = unit.lettered - sum(copy.is_late for copy in unit.each)
    if started == 1 and each[0].letter == "A":
        # Its letter would tell of others to come.
        each = [replace(each[0], letter="")]
    return replace(unit, block=each[0].block, each=tuple(each), lettered=started)


def _own_leader(
    entry: Commander, own_units: tuple[Unit, ...], battle: Battle, systems: tuple[System, ...]
) -> Commander | None:
    """A leader who comes only with late units is hidden with them."""
    led = [unit for unit in own_units if unit.block.leader == entry.name]
    is_own = entry.look.faction in battle.players
    if not led:
        return (
            replace(entry, role=replace(entry.role, systems=systems))
            if is_own and not entry.leads
            else None
        )
    look = entry.look
    if not is_own:
        look = replace(look, faction=led[0].look.faction, color=led[0].look.color)
    led_in = tuple(dict.fromkeys(unit.block.system for unit in led))
    role = replace(
        entry.role, leads=tuple(unit.name for unit in led), systems=led_in, as_written=None
    )
    return replace(entry, look=look, role=role)


def _others(seen: Army, battle: Battle) -> tuple[Sighting, ...]:
    """In the order of the factions, which an alliance with a hidden one does not move."""
    by_faction = {force.faction: force for force in forces(seen) if not force.is_players}
    allies = seen.alliance_of(battle.players[0]).factions if battle.players else ()
    return tuple(
        Sighting(
            faction,
            faction in allies,
            tuple((unit.name, unit.block.type_line) for unit in force.units),
            _leaders_of(force),
            tuple(weapon.name for weapon in force.siege),
            tuple(structure.name for structure in force.structures),
        )
        for faction in (*seen.factions, None)
        if (force := by_faction.get(faction))
    )


def _leaders_of(force: Host) -> tuple[tuple[str, tuple[str, ...]], ...]:
    led: dict[str, tuple[str, ...]] = {entry.name: () for entry in force.leaders}
    for unit in force.units:
        if leader := unit.block.leader:
            led[leader] = (*led.get(leader, ()), unit.name)
    return tuple(led.items())


def _map_at_the_start(drawn: BattleMap | None) -> BattleMap | None:
    """Its zones are the view's `posts`."""
    if drawn is None or not (drawn.size or drawn.picture):
        return None
    features = tuple(feature for feature in drawn.features if feature.arrives == 1)
    return replace(drawn, features=features, zones=())
