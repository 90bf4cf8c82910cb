"""Which factions fight together, and whether their leaders can command them all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.army.context import Context, Register, Unusable
from generator.army.model import Alliance, Army, Faction, Unit
from generator.messages import say
from generator.schema.battle import AllianceSpec
from generator.schema.located import Origin
from generator.schema.problems import Place, Problem


def resolve_alliances(
    specs: Sequence[AllianceSpec],
    origin: Origin,
    players: Sequence[Faction],
    factions: Register[Faction],
    context: Context,
) -> tuple[Alliance, ...]:
    """The players' factions are one, with all their allies, and come first."""
    joined: dict[Faction, Place] = {}
    alliances = []
    for index, spec in enumerate(specs):
        at, members = _origin_of(origin, index, spec), []
        if len(set(spec.factions)) < 2:
            context.refuse(at, say("battles.lone_ally"))
        for number, name in enumerate(dict.fromkeys(spec.factions)):
            with suppress(Unusable):
                faction = factions.get(name, at.at(number))
                if faction in joined:
                    twice = say("battles.two_alliances", name=faction.name, place=joined[faction])
                    raise context.refuse(at.at(number), twice)
                joined[faction] = at.place
                members.append(faction)
        alliances.append(Alliance(spec.name, tuple(members)))
    if not players:
        return tuple(alliances)
    theirs = [each for each in alliances if not set(players).isdisjoint(each.factions)]
    together = dict.fromkeys((*players, *(ally for each in theirs for ally in each.factions)))
    called = next((each.name for each in theirs if each.name), None)
    return (Alliance(called, tuple(together)), *(a for a in alliances if a not in theirs))


def beyond_command(army: Army) -> Iterator[Problem]:
    """A leader who has joined a unit may step out, so each counts for all that it can command."""
    if army.battle is None:
        return
    waiting: dict[Alliance, list[Unit]] = {}
    for unit in army.units:
        if unit.block.formation.acts_on_orders:
            waiting.setdefault(army.alliance_of(unit.look.faction), []).append(unit)
    commands: Counter[Alliance] = Counter()
    for entry in army.leaders:
        commands[army.alliance_of(entry.look.faction)] += entry.leader.commands
    for side, units in waiting.items():
        if (copies := sum(unit.copies for unit in units)) > commands[side]:
            names = tuple(f.name for f in side.factions) or (say("battles.unaligned"),)
            key = "battles.too_few_leaders" if commands[side] else "battles.no_leader"
            message = say(
                key, side=tuple(names), factions=len(names), units=copies, commands=commands[side]
            )
            yield Problem(message, units[-1].place, "warning")


def _origin_of(origin: Origin, index: int, spec: AllianceSpec) -> Origin:
    """Of its factions, in whichever way the alliances were written."""
    entry = origin.at(spec.name or "") if isinstance(origin.value, dict) else origin.at(index)
    return entry.at("factions") if isinstance(entry.value, dict) else entry
