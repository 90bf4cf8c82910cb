"""Why a battle goes as it does, in a few plain sentences."""

from collections.abc import Iterator
from itertools import islice

from generator.battle.verdict import Verdict
from generator.messages import (
    Listing,
    Message,
    all_of,
    phrase,
)
from generator.rules.fight.field import Camp, Field
from generator.rules.fight.tally import WORDS, CampTally, Tally

_MOST_REASONS, _MOST_MISMATCHES, _MOST_NAMED = 3, 2, 3
# The shares from which each is worth telling.
_LEADERS_LEFT = 0.35
_IDLE, _LEADERLESS, _ROUTED, _DAMAGE, _MORE_POINTS = 0.25, 0.5, 0.25, 0.4, 1.25


def reasons(verdict: Verdict, field: Field) -> list[Message]:
    plain = phrase(
        "No one thing decides it. Half the fights are over by round {number}.",
        number=verdict.tally.rounds,
    )
    return list(islice(_all_reasons(verdict, field), _MOST_REASONS)) or [plain]


def some_of(names: list[str], most: int = _MOST_NAMED) -> Listing:
    if len(names) <= most:
        return all_of(names)
    return all_of([*names[: most - 1], phrase("{count:,} more", count=len(names) - most + 1)])


def _all_reasons(verdict: Verdict, field: Field) -> Iterator[Message]:
    """The weightiest first."""
    tally = verdict.tally
    for each in verdict.mismatches[:_MOST_MISMATCHES]:
        sentence = (
            phrase("{attacker} cannot reach {target} in the air.")
            if each.is_aloft
            else phrase("{attacker} cannot hurt {target}.")
        )
        yield sentence.filled(
            attacker=_named(each.attacker, field), target=_named(each.target, field)
        )
    loser = int(tally.win_chance >= 0.5)
    camps = [(field.camps[index], tally.camps[index]) for index in (loser, 1 - loser)]
    for camp, result in camps[: 2 if tally.word == "even" else 1]:
        yield from _orders(camp, result, is_loser=camp is field.camps[loser])
        if result.leaders_left >= _LEADERS_LEFT and not verdict.mismatches:
            yield phrase(
                "The fight ends once the units of {side} are gone, though leaders with "
                "{share:.0%} of their points are still standing.",
                side=camp.name,
                share=result.leaders_left,
            )
    yield from _turning(tally, field, 1 - loser)
    yield from _points(field, 1 - loser, tally)
    camp, result = camps[0]
    if result.routed >= _ROUTED and not verdict.mismatches:
        yield phrase(
            "Failed morale costs {side} {share:.0%} of their points.",
            side=camp.name,
            share=result.routed,
        )
    for camp, result in reversed(camps):
        yield from _hardest_hitter(camp, result, field)
    for camp in (camp for camp in field.camps if camp.has_walls):
        yield phrase("Structures give {side} half cover.", side=camp.name)


def _orders(camp: Camp, result: CampTally, is_loser: bool) -> Iterator[Message]:
    if is_loser and result.idle and result.leaderless >= _LEADERLESS:
        leaders = some_of([each.name for each in camp.entrants if each.leader])
        yield phrase(
            "Most defeats of {side} come with the fall of {leaders}, after which nobody gives "
            "orders.",
            side=camp.name,
            leaders=leaders,
        )
    elif result.idle >= _IDLE:
        yield phrase(
            "The units of {side} spend {share:.0%} of their turns without orders.",
            side=camp.name,
            share=result.idle,
        )


def _turning(tally: Tally, field: Field, winner: int) -> Iterator[Message]:
    """The last round with arrivals for the winner, before which it was mostly behind."""
    late = [each for each in field.camps[winner].entrants if 1 < each.first_round <= field.rounds]
    rounds = {each.first_round for each in late if tally.turned[each.first_round - 1] > 0.5}
    if rounds and not field.hold:
        names = [each.unit for each in late if each.first_round == max(rounds)]
        yield phrase(
            "Most fights turn with the arrival of {units} in round {number}.",
            units=some_of(list(dict.fromkeys(names))),
            number=max(rounds),
        )


def _points(field: Field, winner: int, tally: Tally) -> Iterator[Message]:
    own, other = field.camps[winner], field.camps[1 - winner]
    if own.points >= _MORE_POINTS * other.points > 0 and tally.word != "even":
        times = own.points / other.points
        yield phrase("The points favor {side}, by {times:.1f} to 1.", side=own.name, times=times)
    elif (
        field.hold
        and tally.hold_chance >= WORDS["even"]
        and field.camps[1].points >= _MORE_POINTS * field.camps[0].points
    ):
        yield phrase("The enemy is stronger, but must win by round {last}.", last=field.rounds)


def _hardest_hitter(camp: Camp, result: CampTally, field: Field) -> Iterator[Message]:
    totals = {unit: sum(attacks.values()) for unit, attacks in result.dealt.items()}
    if len(totals) < 2:
        return
    unit = max(totals, key=totals.__getitem__)
    if (share := totals[unit] / sum(totals.values())) >= max(_DAMAGE, 1.2 / len(totals)):
        attacks = result.dealt[unit]
        yield phrase(
            "{share:.0%} of the damage by {side} comes from {unit}, chiefly with {attack}.",
            share=share,
            side=camp.name,
            unit=_named(unit, field),
            attack=_named(max(attacks, key=attacks.__getitem__), field, unit),
        )


def _named(english: str, field: Field, owner: str | None = None) -> str:
    """A verdict is kept as plain text. This finds the unit, or the owner's attack or trait, whose
    own name can be translated.
    """
    entrants = [each for camp in field.camps for each in camp.entrants]
    names = [each.unit for each in entrants]
    for block in (each.block for each in entrants if each.unit == owner):
        features = (*block.features.all(), *block.legendary_actions)
        names = [*(attack.name for attack in block.attacks), *(each.name for each in features)]
    return next((name for name in names if name == english), english)
