"""Picks out the cards or tokens that `only` names."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from generator.messages import in_a_row, say
from generator.rules.core.names import fold
from generator.schema.files.located import PlacedName
from generator.schema.problems import Candidates, MusterError, Problem

T = TypeVar("T")


def picked(
    copies: Sequence[T],
    names: Sequence[str],
    names_of: Callable[[T], tuple[str, str]],
    elsewhere: Sequence[str] = (),
) -> list[T]:
    """A name picks every copy, and a name with a letter picks one. No names pick all.

    A name that picks nothing is an error, unless it is known `elsewhere`.
    """
    wanted = {fold(name) for name in names}
    known = tuple(
        dict.fromkeys((*(name for copy in copies for name in names_of(copy)), *elsewhere))
    )
    folded = {fold(name) for name in known}
    if problems := [_unknown(name, known) for name in names if fold(name) not in folded]:
        raise MusterError(*problems)
    return [copy for copy in copies if not names or wanted & set(map(fold, names_of(copy)))]


def _unknown(name: str, known: tuple[str, ...]) -> Problem:
    """A name may have a comma in it, so a list is known for one only once it has picked nothing."""
    what = say("There is no card called '{name}'.", name=name)
    place = name.place if isinstance(name, PlacedName) else None
    candidates = Candidates(name, known, say("'muster show' lists them."))
    if "," not in name or "," in (candidates.nearest or ""):
        return Problem(what, place, candidates=candidates)
    names = list(filter(None, map(str.strip, name.split(","))))
    advice = (
        say("For several cards, write a list: only: [{names}]", names=in_a_row(names))
        if place
        else say(
            "For several cards, repeat the flag: {flags}",
            flags=" ".join(f'--only "{each}"' for each in names),
        )
    )
    return Problem(say("{problem} {advice}", problem=what, advice=advice), place)
