"""Digests that change when an army does, to tell which files were made before."""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass, replace
from functools import cached_property
from pathlib import Path

from generator.army.combatant import AnyCombatant
from generator.army.model import Army
from generator.battle.secrets import halves_on_the_table
from generator.output.job import digest
from generator.output.transaction import checksum
from generator.schema.files.located import Origin
from generator.schema.problems import Place


class ArmyState:
    def __init__(self, army: Army) -> None:
        self._army = army

    def of(self, for_players: bool) -> str:
        return self._open if for_players else self._whole

    @cached_property
    def _whole(self) -> str:
        return digest(sorted({str(checksum(file.resolve())) for file in self._army.files}))

    @cached_property
    def _open(self) -> str:
        """The record lies among the players' files, so no secret may change what it has of them."""
        shown = halves_on_the_table(self._army).open
        every = tuple(map(_as_dealt, shown.combatants))
        return _content(replace(shown, combatants=every, remarks=(), sources=(), files=()), {})


def _as_dealt(each: AnyCombatant) -> AnyCombatant:
    """Without what would tell its true copies from its false ones."""
    copies = tuple(replace(copy, arrives=copy.first_round) for copy in each.each)
    return replace(each, each=copies, lettered=0)


def _content(value: object, seen: dict[int, str]) -> str:
    """What it says, wherever that was written. `seen` spares going through shared parts again."""
    if value is None or isinstance(value, str | int | float):
        return repr(value)
    if id(value) not in seen:
        seen[id(value)] = digest(_parts(value, seen))
    return seen[id(value)]


def _parts(value: object, seen: dict[int, str]) -> object:
    if isinstance(value, Origin | Place):
        return None
    if isinstance(value, Path):
        return checksum(value.resolve())
    if is_dataclass(value):
        return [_content(getattr(value, each.name), seen) for each in fields(value) if each.compare]
    if isinstance(value, Mapping):
        return [(_content(key, seen), _content(each, seen)) for key, each in value.items()]
    if isinstance(value, Set):
        return sorted(_content(each, seen) for each in value)
    if isinstance(value, tuple | list):
        return [_content(each, seen) for each in value]
    # The repr of a function has its address, which differs from run to run.
    return getattr(value, "__qualname__", None) or repr(value)
