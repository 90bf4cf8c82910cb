"""Whether a battle is fair: each side's points, and the verdict where there is one."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.army.model import Army
from generator.battle.lineup import Lineup, counted_points, lineup
from generator.battle.sides import Side, sides
from generator.battle.verdict import Verdict


@dataclass(frozen=True)
class Strength:
    """`by_round` has the points on the field in each round, if nobody were hurt."""

    side: Side
    points: int
    by_round: tuple[int, ...]
    at_start: int


@dataclass(frozen=True)
class Balance:
    """The first side is the players' if `has_players`, and else only stands in for them.

    It has a `lineup` if it can be fought, and a `verdict` once it has been.
    """

    army: Army
    strengths: tuple[Strength, ...]
    has_players: bool
    lineup: Lineup | None
    verdict: Verdict | None


def balance(army: Army, judge: Callable[[Lineup], Verdict | None]) -> Balance:
    every = sides(army)
    players = army.battle.players if army.battle else ()
    has_players = bool(players and every) and (
        every[0].forces[0].alliance == army.alliance_of(players[0])
    )
    has_verdict = len(every) > 1 if has_players else not players and len(every) == 2
    lined_up = lineup(army, every[0], every[1:]) if has_verdict else None
    strengths = tuple(_strength(side, army) for side in every)
    return Balance(army, strengths, has_players, lined_up, judge(lined_up) if lined_up else None)


def _strength(side: Side, army: Army) -> Strength:
    arrivals = [
        (copy.first_round, counted_points(each, copy))
        for force in side.forces
        for each in force.combatants
        for copy in each.each
    ]

    def by(number: int) -> int:
        return sum(points for first, points in arrivals if first <= number)

    whole = sum(points for _, points in arrivals)
    by_round = tuple(map(by, range(1, army.battle.rounds + 1))) if army.battle else (whole,)
    return Strength(side, whole, by_round, by(1))
