"""Who stands in each zone of the map, and from when."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.army.combatant import AnyCombatant, Copy
from generator.army.look import Look
from generator.army.model import Army
from generator.army.terrain import Zone
from generator.battle.sides import forces


@dataclass(frozen=True)
class Post:
    """A zone, with the color and the first rounds of those that it is for."""

    zone: Zone
    color: str
    rounds: tuple[int, ...] = (1,)
    secret: bool = False


def posts(army: Army) -> Iterator[Post]:
    """A zone for which the army fields nobody is left out."""
    held: dict[str, tuple[str, Look, tuple[Copy, ...], bool]] = {}
    for unit in (*army.units, *army.siege):
        held |= {copy.name: (copy.name, unit.look, (copy,), unit.is_hidden) for copy in unit.each}
        held[unit.name] = (unit.name, unit.look, unit.each, unit.is_hidden)
    colors = {f.faction.name: f.faction.color for f in forces(army) if f.faction and f.fights}
    for zone in _zones(army):
        if zone.name in colors:
            yield Post(zone, colors[zone.name])
        elif zone.name in held:
            # The unit's own name is the one that can be translated.
            name, look, copies, secret = held[zone.name]
            rounds = sorted({copy.first_round for copy in copies}) or [1]
            yield Post(replace(zone, name=name), look.color, tuple(rounds), secret)


def waves(unit: AnyCombatant) -> dict[int, list[str]]:
    """The letters of its late copies, by round."""
    found: dict[int, list[str]] = {}
    for copy in sorted(unit.each, key=lambda copy: copy.first_round):
        if copy.is_late:
            found.setdefault(copy.first_round, []).append(copy.letter)
    return found


def zone_of(unit: AnyCombatant, copy: Copy, army: Army) -> Zone | None:
    """Its own, or else its unit's, or else its faction's."""
    zones = {zone.name: zone for zone in _zones(army)}
    names = (copy.name, unit.name, unit.look.faction.name if unit.look.faction else "")
    return next((zones[name] for name in names if name in zones), None)


def _zones(army: Army) -> tuple[Zone, ...]:
    return army.battle.map.zones if army.battle and army.battle.map else ()
