"""Lines two camps up for the fights: who takes part, how far apart, and what could be changed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import sqrt

from generator.army.combatant import AnyCombatant, Command, Copy, Unit
from generator.army.model import Army
from generator.army.terrain import Zone
from generator.battle.deployment import zone_of
from generator.battle.sides import Side, forces
from generator.messages import (
    all_of,
    translatable,
)
from generator.rules.core.distances import FEET_PER_INCH
from generator.rules.fight.field import Camp, Entrant, Field

USUAL_DISTANCE, _USUAL_ROUNDS = 60, 5
# A battle of more than so many is fought in small, while the lesser camp keeps the second number.
_MOST_FOUGHT, _FEWEST_KEPT = 160, 40


@dataclass(frozen=True)
class Spare:
    """One more copy of a unit, and how many of its copies could go."""

    camp: int
    entrant: Entrant
    removable: int


@dataclass(frozen=True)
class Lineup:
    """All that a verdict depends on. The `spares` of the rank and file come first."""

    field: Field
    spares: tuple[Spare, ...]


def lineup(army: Army, players: Side, enemies: Sequence[Side]) -> Lineup:
    battle, opposed = army.battle, ([players], enemies)
    own, other = (_camp(army, sides) for sides in opposed)
    distance = battle.distance if battle else None
    field = Field(
        (own, other),
        _gap_on_the_map(army, opposed) if distance is None else distance,
        battle.rounds if battle else _USUAL_ROUNDS,
        bool(battle and battle.hold),
    )
    sizes = [len(camp.entrants) for camp in field.camps]
    if (share := max(_MOST_FOUGHT / sum(sizes), _FEWEST_KEPT / min(sizes))) < 1:
        return Lineup(
            replace(field, camps=(_part(own, share), _part(other, share)), share=share), ()
        )
    every = [(u, n, side) for n, sides in enumerate(opposed) for side in sides for u in side.units]
    every.sort(key=lambda each: _is_special(each[0]))
    return Lineup(field, tuple(_spare(*each) for each in every))


def counted_points(each: AnyCombatant, copy: Copy) -> int:
    """A leader who has joined a swarm unit does not act, and counts 0."""
    is_idle = each.leads and any(system.joins_in for system in each.systems)
    return 0 if is_idle else each.points_of(copy)


def _camp(army: Army, sides: Sequence[Side]) -> Camp:
    alliances = {side.forces[0].alliance for side in sides}
    has_walls = any(force.structures for force in forces(army) if force.alliance in alliances)
    combatants = [each for side in sides for force in side.forces for each in force.combatants]
    led = {unit.block.leader: unit.each[0].name for side in sides for unit in side.units}
    entrants = (_entrant(e, copy, led.get(e.name)) for e in combatants for copy in e.each)
    return Camp(translatable(all_of(side.name for side in sides)), tuple(entrants), has_walls)


def _entrant(each: AnyCombatant, copy: Copy, joined: str | None = None) -> Entrant:
    system = max(each.systems, key=lambda system: (system.joins_in, system.acts_on_orders))
    points = counted_points(each, copy)
    entrant = Entrant(
        copy.name, each.name, copy.block, system, copy.hp_now, points, copy.first_round
    )
    if not isinstance(each.role, Command):
        return entrant
    leader = each.role.leader
    hp = max(1, round(leader.fighting.hp * copy.hp_now / copy.block.hp))
    return replace(entrant, block=leader.fighting, hp=hp, leader=leader, joined=joined)


def _spare(unit: Unit, camp: int, side: Side) -> Spare:
    """It is like the others where they are all alike. A led copy stays, as does a side's last."""
    block, last = unit.role.unled_block, unit.each[-1]
    hp = last.hp_now if len({copy.hp_now for copy in unit.each}) == 1 else block.hp
    arrives = last.arrives if len({copy.arrives for copy in unit.each}) == 1 else None
    keeps_one = bool(unit.block.leader) or len(side.units) == 1
    return Spare(camp, _entrant(unit, Copy("+", block, hp, arrives)), unit.copies - keeps_one)


def _is_special(unit: Unit) -> tuple[bool, bool]:
    """Rank and file are the ones to add or take away: best of all, those that come in numbers."""
    return (unit.block.solo or unit.is_hidden), unit.lettered == 1


def _gap_on_the_map(army: Army, opposed: Sequence[Sequence[Side]]) -> int:
    """Between the zones in which most of each camp's units start."""
    zones: list[Zone] = []
    for sides in opposed:
        units = (unit for side in sides for unit in side.units)
        places = Counter(zone_of(u, c, army) for u in units for c in u.each if not c.is_late)
        zones += [zone for zone, _ in places.most_common() if zone][:1]
    if len(zones) < len(opposed):
        return USUAL_DISTANCE
    apart, sizes = zones[0].middle - zones[1].middle, (zones[0].size + zones[1].size) / 2
    across, down = max(0, abs(apart.real) - sizes.real), max(0, abs(apart.imag) - sizes.imag)
    return FEET_PER_INCH * max(1, round(sqrt(across * across + down * down)))


def _part(camp: Camp, share: float) -> Camp:
    """A like share of its leaders and of the rest. A leader who has joined a unit goes with it."""
    free = [each for each in camp.entrants if not each.joined]
    leaders = _sample([each for each in free if each.leader], share)
    others = list(_sample([each for each in free if not each.leader], share))
    names = {each.name for each in others}
    joined = (each for each in camp.entrants if each.joined in names)
    return replace(camp, entrants=(*others, *leaders, *joined))


def _sample(entrants: list[Entrant], share: float) -> Iterator[Entrant]:
    """One of each run of like points: the one that keeps their sum nearest to its share."""
    entrants.sort(key=lambda each: -each.points)
    count, owed = max(round(len(entrants) * share), bool(entrants)), 0.0
    for index in range(count):
        run = entrants[index * len(entrants) // count : (index + 1) * len(entrants) // count]
        owed += share * sum(each.points for each in run)
        gaps = [abs(each.points - owed) for each in run]
        yield (chosen := run[gaps.index(min(gaps))])
        owed -= chosen.points
