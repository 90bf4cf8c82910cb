"""Deals the letters of copies in the order in which they reach the table.

The players see the letters, so a gap among them would tell of a copy that is yet to come, and a
lone card with none would show up the false card beside it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from generator.army.combatant import AnyCombatant, Combatant, RoleT, Unit, in_order
from generator.army.model import Battle
from generator.messages import all_of, say, say_count
from generator.rules.core.names import copy_letter
from generator.schema.problems import Problem


def lettered_units(
    units: Sequence[Unit], battle: Battle | None, problems: list[Problem]
) -> list[Unit]:
    """A disguised unit's false cards are dealt among the copies of the unit that it mimics."""
    dealt = {unit.name: lettered(unit, battle, problems) for unit in units if unit.disguise}
    mimics: dict[str | None, list[Unit]] = {}
    for unit in dealt.values():
        mimics.setdefault(unit.disguise, []).append(unit)
    for unit in (unit for unit in units if not unit.disguise):
        # A secret one comes last, or the letters of the others would skip it.
        others = sorted(mimics.get(unit.name, ()), key=lambda each: each.secret)
        rounds = [copy.first_round for each in others if not each.secret for copy in each.each]
        dealt[unit.name], spare = _dealt(unit, rounds, battle, problems)
        for each in others:
            dealt[each.name] = replace(each, false_letters=tuple(next(spare) for _ in each.each))
    return [dealt[unit.name] for unit in units]


def lettered(
    each: Combatant[RoleT], battle: Battle | None, problems: list[Problem]
) -> Combatant[RoleT]:
    return _dealt(each, (), battle, problems)[0]


def _dealt(
    each: Combatant[RoleT], false: Sequence[int], battle: Battle | None, problems: list[Problem]
) -> tuple[Combatant[RoleT], Iterator[str]]:
    """`false` has the first round of each false card. Their letters follow, and then the free."""
    rounds = [*(copy.first_round for copy in each.each), *false]
    as_listed = map(copy_letter, count(each.lettered))
    if len(rounds) == each.lettered == 1 or _has_fought(each):
        return each, as_listed
    if rounds != sorted(rounds) and _is_named_by_letter(each, battle):
        what = say(
            "The letters of {name} on the table will skip a late copy, which tells of it. They "
            "stay as listed, because the battle names a copy by its letter. List the late copies "
            "last in 'arrives', or name the whole unit.",
            name=each.name,
        )
        problems.append(each.origin.problem(what, "arrives", severity="warning"))
        return each, as_listed
    by_arrival = sorted(range(len(rounds)), key=rounds.__getitem__)
    letter_of = {index: copy_letter(place) for place, index in enumerate(by_arrival)}
    copies = in_order(replace(copy, letter=letter_of[n]) for n, copy in enumerate(each.each))
    if (own := rounds[: each.copies]) != sorted(own):
        late = [copy.letter for copy in copies if copy.is_late]
        what = say_count(
            "Copies are lettered as they arrive, so the late one of {name} is {letters}.",
            "Copies are lettered as they arrive, so the late ones of {name} are {letters}.",
            name=each.name,
            letters=all_of(late),
            count=len(late),
        )
        problems.append(each.origin.problem(what, "arrives", severity="note"))
    spare = (letter_of.get(index, copy_letter(index)) for index in count(each.copies))
    return replace(each, each=copies), spare


def _has_fought(each: AnyCombatant) -> bool:
    """Its letters then say which card took which losses, and the players know them."""
    return each.copies < each.lettered or len({copy.hp_now for copy in each.each}) > 1


def _is_named_by_letter(each: AnyCombatant, battle: Battle | None) -> bool:
    if battle is None or each.lettered == 1:
        return False
    zones = (zone.name for zone in (battle.map.zones if battle.map else ()))
    events = (text for texts in battle.events.values() for text in texts)
    name = re.compile(rf"(?i:{re.escape(each.name)}) (?:{'|'.join(each.letters)})\b")
    return any(map(name.search, (*zones, *events, battle.objective or "")))
