"""Finds the force that gives a wanted verdict, or costs a sum of points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.army.combatant import AnyCombatant
from generator.army.load import Trial
from generator.army.look import Faction
from generator.army.model import Army, Host
from generator.battle.balance import Balance, balance
from generator.battle.recruiting.ladder import Ladder, Rung
from generator.battle.recruiting.troops import Entry, Roll
from generator.battle.search import Search
from generator.messages import Voice, say
from generator.rules.core.names import fold
from generator.rules.fight.field import Field
from generator.rules.fight.kinds import Kinds
from generator.rules.fight.tally import FULL_EFFORT, WORDS, Tally, Word, tally
from generator.schema.problems import Candidates, MusterError, Problem, refusal

# The effort and the neighbors to try: for mixed forces of regulars, with ranks, and of any kind.
_EFFORTS = ((FULL_EFFORT, 4), (2 * FULL_EFFORT, 30), (FULL_EFFORT // 2, 10))
_FEWEST_COPIES, _USUAL_COPIES, _MOST_COPIES = 3, 6, 12
_MOST_TIMES_THE_FOE = 6
# A sum of points is met within the first share. A rank, or a kind left out, counts as a miss.
_NEAR, _COST_OF_A_RANK, _COST_OF_A_GAP = 0.05, 0.01, 0.02


@dataclass(frozen=True)
class Proposal:
    """`sections` are those of an army file, and empty if more troops would not help.

    `tally` is the battle's with them, if it has a verdict. `unused` are bases that were asked for.
    """

    faction: Faction
    sections: dict[str, list[Entry]]
    points: int
    tally: Tally | None
    is_as_asked: bool
    unused: tuple[str, ...] = ()


def propose(
    trial: Trial, name: str, wanted: Word | int, bases: Sequence[str], voice: Voice
) -> Proposal:
    """`wanted` is the players' verdict, or a sum of points. The `voice` words their names."""
    army, faction = trial.army, _faction(trial.army, name)
    friends, foes = _opposed(army, faction)
    foes_points = sum(each.points_of(copy) for each in foes.combatants for copy in each.each)
    if isinstance(wanted, int):
        needed, copies = wanted, _USUAL_COPIES
    elif not foes_points:
        raise refusal(
            say(
                "{name} has no enemy to be matched against. Give the other units a faction of "
                "their own, or ask for a sum of points.",
                name=faction.name,
            )
        )
    else:
        own = sum(each.points_of(copy) for each in friends.combatants for copy in each.each)
        needed = max(foes_points - own, foes_points // 4, 1)
        like_the_foe = sum(unit.copies for unit in foes.units) * needed // foes_points
        copies = min(max(like_the_foe, _FEWEST_COPIES), _MOST_COPIES)
    troops, leader = Roll(trial, faction, foes.units, needed / copies).chosen(bases)
    ladder = Ladder(trial, faction, troops, leader, voice)
    if isinstance(wanted, int):
        proposal = _for_points(ladder, wanted)
    else:
        proposal = _for_verdict(
            ladder, wanted, needed, _MOST_TIMES_THE_FOE * foes_points, bool(bases)
        )
    used = {unit["base"] for unit in proposal.sections.get("units", ())}
    return replace(proposal, unused=tuple(base for base in bases if used and base not in used))


def _for_points(ladder: Ladder, wanted: int) -> Proposal:
    """Within the sum, if any is."""

    def cost(rung: Rung) -> tuple[bool, float]:
        flaws = _COST_OF_A_RANK * rung.ranked + _COST_OF_A_GAP * rung.copies.count(0)
        return rung.points > wanted, abs(rung.points - wanted) / wanted + flaws

    rung = min(ladder.rungs(wanted), key=cost)
    lineup = _weighed(ladder.army_with(rung)).lineup
    is_near = abs(rung.points - wanted) <= _NEAR * wanted
    return Proposal(
        ladder.faction,
        ladder.entries(rung),
        rung.points,
        tally(lineup.field) if lineup else None,
        is_near,
    )


def _for_verdict(ladder: Ladder, wanted: Word, needed: int, most: int, insists: bool) -> Proposal:
    """If it `insists`, it first tries forces that have every kind."""
    every, kinds = ladder.rungs(most), Kinds()
    smallest = _weighed(ladder.army_with(every[0]))
    if smallest.lineup is None:
        raise refusal(
            say(
                "There is no verdict to aim at. Name the players' factions as the battle's "
                "'players', or ask for a sum of points."
            )
        )
    players = (force.faction for force in smallest.strengths[0].side.forces)
    gaining = int(ladder.faction not in players)
    if before := _weighed(ladder.trial.army).lineup:
        now = tally(before.field, kinds)
        if now.word == wanted or (now.win_chance < WORDS[wanted]) == bool(gaining):
            return Proposal(ladder.faction, {}, 0, now, now.word == wanted)

    def field_with(rung: Rung) -> Field:
        lineup = _weighed(ladder.army_with(rung)).lineup
        assert lineup
        return lineup.field

    found: list[tuple[float, Rung, Tally]] = []
    mixed = [rung for rung in every if all(rung.copies[:2])]
    regulars = [rung for rung in mixed if not rung.ranked and (all(rung.copies) or not insists)]
    for rungs, (effort, neighbors) in zip((regulars, mixed, every), _EFFORTS, strict=True):
        search = Search(wanted, kinds, effort)
        guess = sum(rung.points < needed for rung in rungs)
        index, result = search.among(rungs, field_with, guess, gaining, neighbors)
        found.append((search.miss(result), rungs[index], result))
        needed = rungs[index].points
        if not search.miss(result) or (result.word == wanted and rungs is mixed):
            break
    _, rung, result = min(found, key=lambda each: each[0])
    if result.word != wanted:
        result = tally(field_with(rung), kinds)
    return Proposal(
        ladder.faction, ladder.entries(rung), rung.points, result, result.word == wanted
    )


def _weighed(army: Army) -> Balance:
    return balance(army, lambda _: None)


def _opposed(army: Army, faction: Faction) -> tuple[Host, Host]:
    """Its camp and the other. All but the players' side are one camp."""
    players = army.battle.players if army.battle else ()
    first = army.alliance_of(players[0] if players else faction)
    camps: dict[bool, list[AnyCombatant]] = {True: [], False: []}
    for each in army.combatants:
        camps[army.alliance_of(each.look.faction) == first].append(each)
    is_first = army.alliance_of(faction) == first
    return Host(tuple(camps[is_first])), Host(tuple(camps[not is_first]))


def _faction(army: Army, name: str) -> Faction:
    if found := next((each for each in army.factions if fold(each.name) == fold(name)), None):
        return found
    advice = say("Add it under 'factions' first. It needs no units.")
    near = Candidates(name, tuple(each.name for each in army.factions), advice)
    raise MusterError(
        Problem(say("There is no faction called '{name}'.", name=name), candidates=near)
    )
