"""The rules systems of an army: the published two, and its own variants of them."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from generator.army.resolving.context import Context, Register, Unusable
from generator.bestiary.foreign_names import in_any_language
from generator.messages import any_of, say, say_count
from generator.rules.column.settings import ColumnSettings, usual_morale_dcs
from generator.rules.core.marks import resolve_marks
from generator.rules.core.names import fold
from generator.rules.core.ranks import RANKS, REGULAR, Rank
from generator.rules.core.statblock import System
from generator.rules.systems import SYSTEMS
from generator.schema.files.located import Origin
from generator.schema.problems import Candidates
from generator.schema.specs.systems import RankSpec, SystemSpec
from generator.schema.specs.validate import Entry

_MOST_RANKS, _MOST_RULES = 12, 20


class Systems:
    def __init__(self, entries: Iterable[Entry[SystemSpec]], context: Context) -> None:
        self._context = context
        self._own: Register[System] = Register(say("system"), context)
        for entry in entries:
            if fold(entry.spec.name) in SYSTEMS:
                message = say(
                    "'{name}' is built in. Give yours another name.", name=entry.spec.name
                )
                context.refuse(entry.origin.at("name"), message)
                continue
            try:
                system = _variant(entry, context) if entry.whole else None
            except Unusable:
                system = None
            self._own.add(entry.spec.name, entry.origin.at("name"), system)

    @property
    def own(self) -> tuple[System, ...]:
        return tuple(self._own.values())

    def get(self, name: str, origin: Origin) -> System:
        if fold(name) in SYSTEMS:
            return SYSTEMS[fold(name)]
        if name in self._own:
            return self._own.get(name, origin)
        known = (*SYSTEMS, *self._own.names())
        advice = say(
            "Use {names}, or declare it under 'systems:'. If another file does, name that file "
            "too, or the folder of both.",
            names=any_of(known),
        )
        message = say("system: '{name}' is not a rules system.", name=name)
        raise self._context.refuse(origin, message, Candidates(name, known, advice))


def rank_in(system: System, typed: str, origin: Origin, context: Context) -> Rank:
    by_name = {each.name: each for each in system.ranks}
    if rank := in_any_language(lambda name: by_name.get(fold(name)), "rank", typed):
        return rank
    names = tuple(each.name for each in system.ranks)
    near = Candidates(typed, names, say("Use {names}.", names=any_of(names)))
    what = say(
        "rank: '{name}' is not a rank of the {system} rules.", name=typed, system=system.name
    )
    raise context.refuse(origin, what, near)


def _variant(entry: Entry[SystemSpec], context: Context) -> System:
    spec, origin = entry.spec, entry.origin
    parent = SYSTEMS[spec.extends]
    typed = spec.model_fields_set - {"extends"}
    given = {key: value for key, value in spec if key in typed and value is not None}
    strangers = [key for key in given if key not in _keys_of(parent)]
    for key in strangers:
        owner = next(name for name, system in SYSTEMS.items() if key in _keys_of(system))
        message = say(
            "'{key}' is a setting of the {owner} system, and {name} extends {parent}. "
            "Remove it, or change 'extends'.",
            key=key,
            owner=owner,
            name=spec.name,
            parent=parent.name,
        )
        context.refuse(origin.at(key), message)
    for key, limit in (("ranks", _MOST_RANKS), ("rules", _MOST_RULES)):
        if len(given.get(key, ())) > limit:
            message = say(
                "'{key}' is past the limit of {limit}. Remove some.", key=key, limit=limit
            )
            raise context.refuse(origin.at(key), message)
    if strangers:
        raise Unusable
    rules = tuple((name, resolve_marks(text)) for name, text in spec.rules.items())
    given |= {"ranks": _ranks(spec.ranks), "rules": rules}
    if isinstance(parent, ColumnSettings):
        given |= _column_settings(entry, parent, context)
    return replace(parent, **given)


def _keys_of(system: System) -> set[str]:
    return {field.name for field in fields(system)}


def _ranks(given: Mapping[str, RankSpec]) -> tuple[Rank, ...]:
    """A figure that is left out is the usual rank's of that name, or else a regular's."""
    ranks = dict(RANKS)
    for typed, spec in given.items():
        name = fold(typed)
        figures = {"attack": spec.to_hit, "morale": spec.morale, "hp": spec.hp}
        changes: dict[str, Any] = {key: n for key, n in figures.items() if n is not None}
        ranks[name] = replace(ranks.get(name, REGULAR), name=name, typed=typed, **changes)
    return tuple(ranks.values())


def _column_settings(
    entry: Entry[SystemSpec], parent: ColumnSettings, context: Context
) -> dict[str, Any]:
    spec, charge = entry.spec, parent.charge
    columns = spec.columns or parent.columns
    dcs = usual_morale_dcs(columns) if spec.morale_dcs is None else tuple(spec.morale_dcs)
    if len(dcs) != columns - 1:
        message = say(
            "'morale_dcs' lists {given}, but with {columns} it needs {needed}: "
            "one for each column that can be lost before the last.",
            given=len(dcs),
            columns=say_count("{count} column", "{count} columns", count=columns),
            needed=columns - 1,
        )
        raise context.refuse(entry.origin.at("morale_dcs"), message)
    if spec.charge:
        damage = charge.damage_bonus if spec.charge.damage is None else spec.charge.damage
        charge = replace(charge, roll=spec.charge.roll or charge.roll, damage_bonus=damage)
    return {"morale_dcs": dcs, "charge": charge}
