"""Deals the letters of copies in the order in which they reach the table.

The players see the letters, so a gap among them would tell of a copy that is yet to come, and a
lone card with none would show up the false card beside it. The fallen are dealt letters too,
so that a loss moves no other's.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from generator.army.combatant import (
    AnyCombatant,
    Combatant,
    Copy,
    RoleT,
    Unit,
    alphabetical,
    in_order,
)
from generator.army.model import Battle
from generator.messages import Listing, Message, all_of, say, say_count, sentences
from generator.rules.core.names import copy_letter, fold
from generator.schema.problems import Problem


def lettered_units(
    units: Sequence[Unit], battle: Battle | None, problems: list[Problem]
) -> list[Unit]:
    """A disguised unit's false cards are dealt among the copies of the unit that it mimics."""
    dealt = {unit.name: lettered(unit, battle, problems) for unit in units if unit.disguise}
    mimics: dict[str, list[Unit]] = {}
    for unit in dealt.values():
        mimics.setdefault(fold(unit.disguise or ""), []).append(unit)
    for unit in (unit for unit in units if not unit.disguise):
        # A lone card needs no letter once its mimic is gone.
        others = [m for m in mimics.get(fold(unit.name), ()) if m.each or unit.lettered > 1]
        # A secret one comes last, or the letters of the others would skip it.
        others.sort(key=lambda each: each.secret)
        false = [copy for each in others if not each.secret for copy in _every(each)]
        dealt[unit.name], spare = _dealt(unit, false, battle, problems)
        for each in others:
            shown = {copy.letter: next(spare) for copy in _every(each)}
            dealt[each.name] = replace(
                each, false_letters=tuple(map(shown.__getitem__, each.letters))
            )
    return [dealt[unit.name] for unit in units]


def lettered(
    each: Combatant[RoleT], battle: Battle | None, problems: list[Problem]
) -> Combatant[RoleT]:
    return _dealt(each, (), battle, problems)[0]


def _dealt(
    each: Combatant[RoleT], false: Sequence[Copy], battle: Battle | None, problems: list[Problem]
) -> tuple[Combatant[RoleT], Iterator[str]]:
    """With the letters of the `false` cards, and after them the free ones."""
    listed = _every(each)
    rounds = [copy.first_round for copy in (*listed, *false)]
    as_listed = map(copy_letter, count(each.lettered))
    if len(rounds) == 1 or not each.each:
        return each, as_listed
    if rounds != sorted(rounds) and _is_named_by_letter(each, battle):
        what = say(
            "The letters of {name} on the table will skip a late copy, which tells of it. They "
            "stay as listed, because the battle names a copy by its letter.",
            name=each.name,
        )
        told = sentences(what, _how_to_close_the_gap(each, rounds[: len(listed)]))
        problems.append(
            each.origin.problem(say("{told}", told=told), "arrives", severity="warning")
        )
        return each, as_listed
    by_arrival = sorted(range(len(rounds)), key=rounds.__getitem__)
    place_of = {index: place for place, index in enumerate(by_arrival)}
    places = [place_of[index] for index in range(len(listed))]
    # 'hp_now' is read off the cards, so the order of the letters must not change its order.
    hp_by_arrival = [listed[index].hp_now for index in by_arrival if index < len(listed)]
    is_unclear = hp_by_arrival != [copy.hp_now for copy in listed]
    copies = [
        replace(copy, letter=copy_letter(place))
        for copy, place in zip(listed, sorted(places) if is_unclear else places, strict=True)
    ]
    taken = [copy_letter(n) for n in range(len(listed)) if n not in places]
    if is_unclear:
        told = sentences(
            _which_has_which(each, copies), _taken(taken, copies), _of_its_leader(each)
        )
        problems.append(each.origin.problem(say("{told}", told=told), "hp_now", severity="warning"))
    elif taken or places != sorted(places):
        advice = _list_them_last(each) if places != sorted(places) else ""
        told = sentences(_which_are_late(each, copies), _taken(taken, copies), advice)
        problems.append(each.origin.problem(say("{told}", told=told), "arrives", severity="note"))
    left, fallen = (c for c in copies if c.hp_now), (c for c in copies if not c.hp_now)
    spare = (copy_letter(place_of.get(index, index)) for index in count(len(listed)))
    return replace(each, each=in_order(left), fallen=alphabetical(fallen)), spare


def _every(each: AnyCombatant) -> tuple[Copy, ...]:
    return alphabetical((*each.each, *each.fallen))


def _which_are_late(each: AnyCombatant, copies: Sequence[Copy]) -> Message:
    late = [copy.letter for copy in alphabetical(copies) if copy.is_late]
    return say_count(
        "Copies are lettered as they arrive, so the late one of {name} is {letters}.",
        "Copies are lettered as they arrive, so the late ones of {name} are {letters}.",
        name=each.name,
        letters=all_of(late),
        count=len(late),
    )


def _which_has_which(each: AnyCombatant, copies: Sequence[Copy]) -> Message:
    shares = (
        say(
            "{letter} has {hp} HP (round {round})",
            letter=c.letter,
            hp=c.hp_now,
            round=c.first_round,
        )
        for c in copies
    )
    return say(
        "The copies of {name} are lettered as listed, because their 'hp_now' differ: {shares}. "
        "Cards printed without those losses were lettered as they arrive, so theirs may be other "
        "letters. To settle it, list the late copies last, in both 'arrives' and 'hp_now'.",
        name=each.name,
        shares=all_of(shares),
    )


def _taken(letters: Sequence[str], copies: Sequence[Copy]) -> Message | str:
    if not letters:
        return ""
    return say_count(
        "A false card takes the letter {letters}, so the unit itself has {real}.",
        "False cards take the letters {letters}, so the unit itself has {real}.",
        letters=all_of(letters),
        real=all_of(copy.letter for copy in alphabetical(copies)),
        count=len(letters),
    )


def _how_to_close_the_gap(each: AnyCombatant, own_rounds: list[int]) -> Listing | Message:
    if own_rounds == sorted(own_rounds):
        return say("A false card is lettered after them, so name the whole unit instead.")
    advice = say(
        "Name the whole unit, or list the late copies last in 'arrives' and mend that letter."
    )
    return sentences(advice, _of_its_leader(each))


def _list_them_last(each: AnyCombatant) -> Listing:
    advice = say(
        "List the late copies last in 'arrives', so that 'hp_now' can later follow the letters."
    )
    return sentences(advice, _of_its_leader(each))


def _of_its_leader(each: AnyCombatant) -> Message | str:
    """To list the late copies last would move a leader who comes with one."""
    if not (each.block.leader and each.each[0].is_late):
        return ""
    return say(
        "{leader} joins the first copy listed: to keep that one late, make it a unit of its own.",
        leader=each.block.leader,
    )


def _is_named_by_letter(each: AnyCombatant, battle: Battle | None) -> bool:
    if battle is None or each.lettered == 1:
        return False
    zones = (zone.name for zone in (battle.map.zones if battle.map else ()))
    events = (text for texts in battle.events.values() for text in texts)
    letters = "|".join(copy.letter for copy in _every(each))
    name = re.compile(rf"(?i:{re.escape(each.name)}) (?:{letters})\b")
    return any(map(name.search, (*zones, *events, battle.objective or "")))
