"""Is it fair? The verdict in words, and the figures of its chart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from generator.army.combatant import Unit
from generator.battle.balance import Balance
from generator.battle.left_out import left_out
from generator.battle.verdict import Change, Verdict
from generator.messages import (
    Message,
    any_of,
    phrase,
    phrase_as,
    say,
    translatable,
)
from generator.rules.core.distances import Feet
from generator.rules.core.terms import many
from generator.rules.fight.field import Camp, Field
from generator.rules.fight.kinds import Kinds
from generator.rules.fight.plans import Plans
from generator.rules.fight.rounds import ROUND, fight
from generator.rules.fight.tally import WORDS, CampTally, Tally
from generator.wording.battle.reasons import reasons, some_of
from generator.wording.locale import Locale

HEADING = phrase("Is it fair?")
CHART_TITLE = phrase("Points left as each round ends: the mean, and where 8 fights in 10 fall")
_VERDICTS = {
    "easy": phrase_as("verdict on a battle", "easy"),
    "favorable": phrase_as("verdict on a battle", "favorable"),
    "even": phrase_as("verdict on a battle", "even"),
    "hard": phrase_as("verdict on a battle", "hard"),
    "hopeless": phrase_as("verdict on a battle", "hopeless"),
}
_MOST_LEFT_OUT = 8


@dataclass(frozen=True)
class VerdictWords:
    """With no verdict, `word` is empty and `summary` says why. `caveat` is what was left out."""

    word: str
    for_whom: str
    summary: str
    advice: str = ""
    caveat: str = ""
    chance: str = ""
    losses: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()


@dataclass(frozen=True)
class Phase:
    """A round of the chart, with each camp's mean `points`, and their spread."""

    label: str
    points: tuple[int, ...]
    lows: tuple[int, ...]
    highs: tuple[int, ...]
    arrivals: str


def verdict_words(balance: Balance, locale: Locale) -> VerdictWords:
    verdict, word = balance.verdict, locale.of(*balance.army.systems).word
    if verdict is None or balance.lineup is None:
        return VerdictWords("", "", word(why_no_verdict(balance)))
    field, tally = balance.lineup.field, verdict.tally
    for_whom = (
        phrase("for the players")
        if balance.has_players
        else phrase("for {side}", side=field.camps[0].name)
    )
    chance, holding = word(chance_text(tally.win_chance)), chance_text(tally.hold_chance)
    summary = [phrase("{chance} to win.", chance=chance)]
    if field.hold:
        summary = [
            phrase(
                "{chance} to hold out to the end of round {last}.", chance=chance, last=field.rounds
            )
        ]
    elif balance.army.battle:
        summary.append(
            phrase(
                "{chance} to be still in the field after round {last}.",
                chance=holding,
                last=field.rounds,
            )
        )
    return VerdictWords(
        word(_VERDICTS[tally.word]),
        word(for_whom),
        " ".join(map(word, summary)),
        word(_advice(verdict, balance)),
        " ".join(map(word, _caveats(balance, field, tally))),
        chance,
        tuple(
            word(_losses(*pair, field.share)) for pair in zip(field.camps, tally.camps, strict=True)
        ),
        tuple(map(word, reasons(verdict, field))),
    )


def why_no_verdict(balance: Balance) -> Message:
    if len(balance.strengths) > 1:
        return phrase("For a verdict, name the players’ factions as the battle’s “players”.")
    return phrase("A verdict needs two sides. Give the units their factions.")


def stages(balance: Balance, locale: Locale) -> list[Phase]:
    if balance.verdict is None or balance.lineup is None:
        return []
    field, (own, *others) = balance.lineup.field, balance.strengths
    # Summed, and not taken from the fights, which may be of a sample.
    start = (own.at_start, sum(other.at_start for other in others))
    found = [Phase(locale.phrase("Start"), start, start, start, "")]
    spreads = zip(*(camp.strength[1:] for camp in balance.verdict.tally.camps), strict=True)
    for number, pair in enumerate(spreads, 1):
        every = (each for camp in field.camps for each in camp.entrants if not each.joined)
        late = list(dict.fromkeys(e.unit for e in every if e.first_round == number > 1))
        means, lows, highs = (
            tuple(round(getattr(spread, key) / field.share) for spread in pair)
            for key in ("mean", "low", "high")
        )
        label = phrase("Round {number}", number=number)
        arrivals = say("+ {units}", units=some_of(late, 2)) if late else ""
        found.append(Phase(locale.word(label), means, lows, highs, locale.word(arrivals)))
    return found


def story(balance: Balance, locale: Locale) -> list[tuple[str, list[str]]]:
    """A typical fight: the heading and the lines of each round."""
    if balance.verdict is None or balance.lineup is None:
        return []
    told: list[Message] = []
    fight(Plans(balance.lineup.field, Kinds()), balance.verdict.tally.typical, told)
    rounds: list[tuple[str, list[str]]] = []
    for message in told:
        text = locale.of(*balance.army.systems).word(message)
        if message.text == ROUND.text:
            rounds.append((text, []))
        else:
            rounds[-1][1].append(text)
    return rounds


def chance_text(chance: float) -> Message:
    """No number of fights makes a certainty, and rounding never crosses to another verdict."""
    above = (round(100 * least) for least in WORDS.values() if least > chance)
    rounded = min(round(100 * chance), min(above, default=101) - 1)
    sign = "<" if rounded < 1 else ">" if rounded > 99 else ""
    return say("{sign}{share:.0%}", sign=sign, share=min(max(rounded, 1), 99) / 100)


def _losses(camp: Camp, result: CampTally, share: float) -> Message:
    copies = Counter(e.unit for e in camp.entrants if not e.leader and e.block.formation.saves)
    lost = sum(result.lost.get(unit, 0) for unit in copies)
    values = {"side": camp.name, "share": 1 - result.kept}
    if share < 1 or copies.total() < 2 or not round(lost):
        return phrase("{side} can expect to lose {share:.0%} of their points.", **values)
    return phrase(
        "{side} can expect to lose {share:.0%} of their points, and {lost:,} of {units:,} units.",
        lost=round(lost),
        units=copies.total(),
        **values,
    )


def _advice(verdict: Verdict, balance: Balance) -> Message | str:
    if verdict.changes is None or verdict.tally.word == "even":
        return ""
    if not verdict.changes:
        return phrase("More or fewer of any one unit did not make it even. Try recruiting.")
    units = {unit.name: unit for unit in balance.army.units}
    changes = (_change(change, units[change.unit]) for change in verdict.changes)
    return phrase("To make it even: {changes}.", changes=any_of(changes))


def _change(change: Change, unit: Unit) -> Message:
    count = abs(change.copies)
    is_singular = unit.block.solo or unit.name.endswith(" Unit")
    name = many(unit.name) if is_singular and count > 1 else unit.name
    if change.copies == -unit.copies:
        sentence, name = phrase("no {name} ({chance})"), unit.name
    elif change.copies > 0:
        sentence = phrase("{count:,} more {name} ({chance})")
    else:
        sentence = phrase("{count:,} fewer {name} ({chance})")
    return sentence.filled(count=count, name=name, chance=chance_text(change.win_chance))


def _caveats(balance: Balance, field: Field, tally: Tally) -> Iterator[Message]:
    yield phrase(
        "From {count:,} fights on open ground, starting {feet} apart. "
        "The chance is good to {margin:.0%} either way.",
        count=tally.fights,
        feet=Feet(field.distance),
        margin=tally.margin,
    )
    yield from assumptions(field)
    if names := [*map(translatable, _of_the_battle(balance)), *left_out(balance.army)]:
        yield phrase("Left out: {things}.", things=some_of(names, _MOST_LEFT_OUT))


def assumptions(field: Field) -> Iterator[Message]:
    if field.share < 1:
        yield phrase("A sample of {share:.0%} of each side was fought.", share=field.share)
    for camp in field.camps:
        takes_orders = any(each.block.formation.acts_on_orders for each in camp.entrants)
        if takes_orders and not any(each.leader for each in camp.entrants):
            yield phrase("With no leader, {side} is taken to have orders.", side=camp.name)


def all_left_out(balance: Balance) -> list[str]:
    owned = (f"{name} ({some_of(owners)})" for name, owners in left_out(balance.army).items())
    return [*map(str, _of_the_battle(balance)), *owned]


def _of_the_battle(balance: Balance) -> Iterator[Message]:
    battle = balance.army.battle
    if battle and battle.map and battle.map.features:
        yield phrase("the ground")
    if battle and battle.events:
        yield phrase("events")
    if any(each.is_hidden for each in balance.army.combatants):
        yield phrase("surprise")
    if "flanking" in balance.army.options:
        yield phrase("flanking")
