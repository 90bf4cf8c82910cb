"""The rounds of a battle, with their events and arrivals."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from generator.army.combatant import Copy
from generator.army.model import Army, Battle
from generator.battle.deployment import zone_of
from generator.battle.sides import sides
from generator.wording.battle.cells import lettered
from generator.wording.battle.maps import feature_name, place_of
from generator.wording.locale import Locale
from generator.wording.phrases import Line

# With more sides than this, the holder is written in and not ticked.
_MOST_TICK_BOXES = 4


@dataclass(frozen=True)
class Round:
    """`entrances` has the name of each arrival, and where it comes."""

    number: int
    events: tuple[str, ...]
    entrances: tuple[Line, ...]


def rounds(army: Army, battle: Battle, locale: Locale) -> list[Round]:
    locale = locale.of(*army.systems)
    arrivals: dict[int, list[Line]] = defaultdict(list)
    for number, arrival in _arrivals(army, locale):
        arrivals[number].append(arrival)
    for feature in battle.map.features if battle.map else ():
        if feature.arrives > 1:
            arrivals[feature.arrives].append(
                (feature_name(feature, locale), locale.phrase("on the map"))
            )
    return [
        Round(
            n,
            tuple(map(locale.text, battle.events.get(n, ()))),
            tuple((name, where.replace(" ", "\u00a0")) for name, where in arrivals[n]),
        )
        for n in range(1, battle.rounds + 1)
    ]


def holders(army: Army, locale: Locale) -> tuple[str, ...]:
    """The sides to tick, as holding the objective."""
    every = sides(army)
    return (
        tuple(locale.word(side.name) for side in every)
        if 1 < len(every) <= _MOST_TICK_BOXES
        else ()
    )


def _arrivals(army: Army, locale: Locale) -> Iterator[tuple[int, Line]]:
    """Copies that come in one round to one place are named together."""
    for unit in (each for each in army.combatants if not each.leads):
        waves: dict[tuple[int, str], list[Copy]] = {}
        for copy in unit.each:
            if copy.is_late:
                zone = zone_of(unit, copy, army)
                where = place_of(zone, locale) if zone else ""
                waves.setdefault((copy.first_round, where), []).append(copy)
        for (number, where), wave in waves.items():
            yield number, (locale.word(lettered(unit.name, *(copy.letter for copy in wave))), where)
