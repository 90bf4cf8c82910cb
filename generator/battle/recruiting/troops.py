"""Chooses the few kinds of troops that a faction would field, and who would lead them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Any, TypeVar

from generator.army.combatant import Unit
from generator.army.load import Trial
from generator.army.look import Faction
from generator.bestiary.bestiary import bestiary_of
from generator.bestiary.warbands import warbands_for
from generator.messages import Message, phrase_as
from generator.rules.core.abilities import is_larger
from generator.rules.core.creature import Creature
from generator.rules.core.editions import DEFAULT_EDITION
from generator.rules.fight.kinds import Kind
from generator.rules.systems import DEFAULT_SYSTEM
from generator.schema.specs.fields import field_name

Entry = dict[str, Any]
_T = TypeVar("_T")

# What a faction's own unit hands on to its like.
_INHERITED = (
    "base",
    "edition",
    "solo",
    "ancestry",
    "mount",
    "weapons",
    "spells",
    "multiattack",
    "drop",
    "figure",
)
_BOWS = ["longbow", "shortsword"]
_SHOOTS_FROM = 60
_HEAVY = 1.7
# A band suits if its nearest troops are within this factor of the points wanted for each.
_SUITS = 1.8
_COMMANDS, _LEADERS_HP = 3, 45


@dataclass(frozen=True)
class Troop:
    """An entry with no name, rank or copies, and one such unit."""

    entry: Entry
    label: Message | str
    creature: Creature
    unit: Unit

    @property
    def shoots(self) -> bool:
        ranges = (attack.range for attack in self.unit.block.attacks if not attack.recharge)
        return any(span and span.normal >= _SHOOTS_FROM for span in ranges)


class Roll:
    """What may be recruited for a faction, against those `foes`, at about so many points `each`."""

    def __init__(self, trial: Trial, faction: Faction, foes: Sequence[Unit], each: float) -> None:
        self.trial, self.faction, self.each = trial, faction, each
        units = trial.army.units
        self.own = [u for u in units if u.look.faction == faction and not u.is_hidden]
        self.system = _commonest([u.block.system for u in self.own or units]) or DEFAULT_SYSTEM
        edition = _commonest([u.edition for u in self.own or units])
        self.edition = edition or DEFAULT_EDITION
        weightiest = sorted(foes, key=lambda unit: -unit.points.value * unit.copies)
        self._foes = [Kind(unit.block, has_cover=False) for unit in weightiest[:3]]

    def chosen(self, bases: Sequence[str]) -> tuple[list[Troop], Entry]:
        """The troops, the most numerous first, and the entry of a leader."""
        leader = None
        if bases:
            troops = self._troops([{"base": name} for name in dict.fromkeys(bases)])
            troops.sort(key=lambda troop: troop.unit.block.solo)
            if not any(troop.shoots for troop in troops):
                troops[1:1] = self._archers(troops[0])
        elif own := self._troops(self._own_entries()):
            troops = self._mixed(own)
        else:
            troops, leader = self._warband()
        return troops, self._leader(leader or str(troops[0].entry["base"]), troops[0])

    def _own_entries(self) -> list[Entry]:
        """Its solos are one of a kind."""
        entries: list[Entry] = []
        for unit in (unit for unit in self.own if not unit.block.solo):
            written = (
                unit.origin.value
                if isinstance(unit.origin.value, dict)
                else {"base": unit.origin.value}
            )
            given = {field_name(key): value for key, value in written.items()}
            entry = {key: _plain(given[key]) for key in _INHERITED if given.get(key) is not None}
            if (entry := entry | {"edition": unit.edition}) not in entries:
                entries.append(entry)
        return entries

    def _warband(self) -> tuple[list[Troop], str]:
        """The first that suits, or else the nearest."""
        tried = []
        for band in warbands_for(self.faction.name, bestiary_of(self.edition)):
            troops = self._mixed(self._troops([{"base": name.lower()} for name in band.troops]))
            misfit = self._misfit(troops[0], 1) + _SUITS * (not self._can_fight(troops[0]))
            tried.append((misfit, troops, band.leader.lower()))
            if misfit <= log(_SUITS):
                break
        return min(tried, key=lambda each: each[0])[1:]

    def _mixed(self, troops: list[Troop]) -> list[Troop]:
        """A main body, some who shoot, and something heavier."""
        able = list(filter(self._can_fight, troops)) or troops
        main = min(able, key=lambda t: (t.unit.block.solo, self._misfit(t, 1) + t.shoots / 2))
        rest = [troop for troop in able if troop is not main]
        shooters = [t for t in rest if t.shoots and self._misfit(t, 1) <= log(2 * _SUITS)]
        ranged = sorted(shooters, key=lambda t: self._misfit(t, 1))[:1]
        if not ranged and not main.shoots:
            ranged = self._archers(main)
        heavier = (
            t for t in rest if t not in ranged and self._misfit(t, _HEAVY) <= log(2 * _SUITS)
        )
        return [main, *ranged, *sorted(heavier, key=lambda t: self._misfit(t, _HEAVY))[:1]]

    def _archers(self, troop: Troop) -> list[Troop]:
        """The same folk with bows, if they bear weapons."""
        bears_arms = any(attack.srd_weapon for attack in troop.creature.attacks)
        if not bears_arms or troop.unit.block.solo:
            return []
        label = phrase_as("name of a unit", "{creature} Archers", creature=troop.creature.name)
        return self._troops([troop.entry | {"weapons": _BOWS}], label)

    def _troops(self, entries: Sequence[Entry], label: Message | None = None) -> list[Troop]:
        if not entries:
            return []
        common: Entry = {"faction": self.faction.name, "system": self.system.name}
        whole, creatures = [], []
        for entry in entries:
            entry = entry | common | {"edition": entry.get("edition", self.edition)}
            creature = self.trial.creature(str(entry["base"]), entry["edition"])
            is_great = creature.legendary_actions or is_larger(creature.size, "Large")
            whole.append(
                entry | ({"solo": True} if is_great or not self.system.takes(creature) else {})
            )
            creatures.append(creature)
        units = tried_out(self.trial, whole)
        return [
            Troop(
                entry,
                label or (creature.name if unit.block.solo else creature.plural),
                creature,
                unit,
            )
            for entry, creature, unit in zip(whole, creatures, units, strict=True)
        ]

    def _leader(self, base: str, main: Troop) -> Entry:
        """Hardy enough not to fall to the first blow."""
        edition = main.unit.edition
        creature = self.trial.creature(base, edition)
        entry: Entry = {"base": base, "faction": self.faction.name, "edition": edition}
        if creature.proficiency < _COMMANDS:
            entry["proficiency"] = _COMMANDS
        if creature.hp < _LEADERS_HP:
            entry["hp"] = _LEADERS_HP
        return entry

    def _misfit(self, troop: Troop, times: float) -> float:
        return round(abs(log(max(troop.unit.points.value, 1) / (times * self.each))), 6)

    def _can_fight(self, troop: Troop) -> bool:
        """Whether it can hurt, and reach, each of the weightiest foes."""
        kind = Kind(troop.unit.block, has_cover=False)
        return all(
            any(
                kind.flies or not (foe.flies and aim.option.is_melee)
                for aim in kind.aims_at(foe, 0)
            )
            for foe in self._foes
        )


def tried_out(trial: Trial, entries: Sequence[Entry]) -> tuple[Unit, ...]:
    named = [entry | {"name": f"(recruit {number})"} for number, entry in enumerate(entries)]
    return trial.with_entries({"units": named}).units[-len(named) :]


def _plain(value: object) -> object:
    """Without the lines that it was read from."""
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, list) else value


def _commonest(items: Sequence[_T]) -> _T | None:
    return next((item for item, _ in Counter(items).most_common(1)), None)
