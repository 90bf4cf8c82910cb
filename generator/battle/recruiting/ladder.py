"""Ever larger forces of the same few troops, each with the leaders that it needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, cycle, islice, product
from math import ceil

from generator.army.combatant import AnyCombatant, Copy, letters
from generator.army.load import Trial
from generator.army.look import Faction
from generator.army.model import Army
from generator.battle.recruiting.troops import Entry, Troop, tried_out
from generator.messages import Voice, phrase_as, say
from generator.rules.core.names import fold
from generator.rules.core.ranks import RANKS, REGULAR

MOST_COPIES = 200
# Only the two most numerous kinds come in other ranks.
_RANKED = 2


@dataclass(frozen=True)
class Rung:
    """So many `copies` of each troop, at those `ranks`."""

    points: int
    copies: tuple[int, ...]
    ranks: tuple[str, ...]
    leaders: int

    @property
    def ranked(self) -> int:
        return sum(rank != REGULAR.name for rank in self.ranks)


class Ladder:
    def __init__(
        self, trial: Trial, faction: Faction, troops: Sequence[Troop], leader: Entry, voice: Voice
    ) -> None:
        self._voice = voice
        self.trial, self.faction, self.troops, self.leader = trial, faction, troops, leader
        kinds = list(product(range(len(troops)), RANKS))
        units = tried_out(trial, [troops[index].entry | {"rank": rank} for index, rank in kinds])
        self._units = dict(zip(kinds, units, strict=True))
        self._leader = trial.with_entries({"leaders": [leader | {"name": "(leader)"}]}).leaders[-1]
        army = trial.army
        side = army.alliance_of(faction).factions
        waiting = (
            u for u in army.units if u.look.faction in side and u.block.formation.acts_on_orders
        )
        leading = (each for each in army.leaders if each.look.faction in side)
        self._unordered = sum(unit.copies for unit in waiting) - sum(
            each.role.orders for each in leading
        )

    def rungs(self, up_to: float) -> list[Rung]:
        """By points, to the first past `up_to`."""
        found: dict[Rung, None] = {}
        for mixes in self._mixes():
            added = [self._rung(mix, ranks) for mix in mixes for ranks in self._ranks(mix)]
            found |= dict.fromkeys(added)
            if min(rung.points for rung in added) > up_to:
                break
        return sorted(found, key=lambda rung: (rung.points, rung.ranked))

    def army_with(self, rung: Rung) -> Army:
        """As it would be with the rung's entries, but without reading its files again."""
        army, added = self.trial.army, list[AnyCombatant]()
        for index, (number, rank) in enumerate(zip(rung.copies, rung.ranks, strict=True)):
            if number:
                added.append(_in_numbers(self._units[index, rank], number))
        added += [self._leader] * rung.leaders
        return replace(army, combatants=(*army.combatants, *added))

    def entries(self, rung: Rung) -> dict[str, list[Entry]]:
        """A name prints as it is written, so each is in the army's language."""
        army, side, word = self.trial.army, self.faction.name, self._voice.word
        taken = {fold(e.name) for e in army.combatants} | {fold(s.name) for s in army.structures}
        units = []
        for troop, number, rank in zip(self.troops, rung.copies, rung.ranks, strict=True):
            if number:
                ranked = {} if rank == REGULAR.name else {"rank": rank}
                label = troop.label
                if ranked:
                    title = RANKS[rank].title
                    label = phrase_as(
                        "name of a unit", "{rank} {creatures}", rank=title, creatures=label
                    )
                if fold(word(label)) in taken:
                    label = phrase_as(
                        "name of a unit", "{faction} {units}", faction=side, units=label
                    )
                copies = {"copies": number} if number > 1 else {}
                units.append({"name": _free(word(label), taken)} | troop.entry | ranked | copies)
        chief = word(phrase_as("name of a leader", "{faction} Leader", faction=side))
        leaders = [{"name": _free(chief, taken)} | self.leader for _ in range(rung.leaders)]
        return {"leaders": leaders, "units": units} if leaders else {"units": units}

    def _mixes(self) -> Iterator[list[tuple[int, ...]]]:
        """Each troop alone. Then one copy more at a time, with and without one of each solo."""
        indexes = range(len(self.troops))
        many = [i for i in indexes if not self.troops[i].unit.block.solo] or list(indexes)
        yield [tuple(int(index == lone) for index in indexes) for lone in indexes]
        # After one of each, every other copy is of the main body.
        later = cycle([each for other in many[1:] for each in (many[0], other)] or many)
        copies: Counter[int] = Counter()
        for added in islice(chain(many, later), MOST_COPIES):
            copies[added] += 1
            # With one more of any kind too, since a small force has few steps.
            steps = (copies, *(copies + Counter([more]) for more in many))
            yield [
                tuple(step[index] if index in many else solos for index in indexes)
                for step, solos in product(steps, (0, 1))
            ]

    def _ranks(self, copies: tuple[int, ...]) -> Iterator[tuple[str, ...]]:
        is_ranked = (
            number and index < _RANKED and not self.troops[index].unit.block.solo
            for index, number in enumerate(copies)
        )
        return product(*(list(RANKS) if each else [REGULAR.name] for each in is_ranked))

    def _rung(self, copies: tuple[int, ...], ranks: tuple[str, ...]) -> Rung:
        units = [(self._units[kind], n) for kind, n in zip(enumerate(ranks), copies, strict=True)]
        waiting = self._unordered + sum(
            n for unit, n in units if unit.block.formation.acts_on_orders
        )
        leaders = max(0, ceil(waiting / self._leader.role.orders))
        points = (
            sum(unit.points.value * n for unit, n in units) + leaders * self._leader.points.value
        )
        return Rung(points, copies, ranks, leaders)


def _in_numbers(unit: AnyCombatant, copies: int) -> AnyCombatant:
    each = tuple(Copy(letter, unit.block, unit.block.hp) for letter in letters(copies))
    return replace(unit, each=each, lettered=copies)


def _free(name: str, taken: set[str]) -> str:
    numbered = (str(say("{name} {number}", name=name, number=n)) for n in count(2))
    free = name if fold(name) not in taken else next(n for n in numbered if fold(n) not in taken)
    taken.add(fold(free))
    return free
