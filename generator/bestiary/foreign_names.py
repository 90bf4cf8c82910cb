"""Finds what is built in by the name that another language prints for it."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from generator.rules.core.names import search_key
from generator.schema.languages import names_in_other_languages

T = TypeVar("T")


def in_any_language(find: Callable[[str], T | None], kind: str, typed: str) -> T | None:
    """English comes first, so the catalogues are read only for a name that it lacks."""
    if found := find(typed):
        return found
    return next(filter(None, map(find, _english_names(kind).get(search_key(typed), ()))), None)


def english_names_holding(kind: str, words: str) -> set[str]:
    wanted = set(search_key(words).split())
    table = _english_names(kind)
    return {name for key in table if wanted <= set(key.split()) for name in table[key]}


def translated_names(kind: str) -> dict[str, list[str]]:
    """By English name, folded and with no accents."""
    found: dict[str, list[str]] = {}
    for key, names in _english_names(kind).items():
        for name in names:
            found.setdefault(name, []).append(key)
    return found


@cache
def _english_names(kind: str) -> dict[str, list[str]]:
    """The editions may have two names for what another language calls by one."""
    found: dict[str, list[str]] = {}
    for foreign, english in names_in_other_languages(kind):
        found.setdefault(search_key(foreign), []).append(english)
    # What is an English name in either edition means that, and nothing else.
    taken = {search_key(name) for names in found.values() for name in names}
    return {
        key: [name for name in names if key not in taken or search_key(name) == key]
        for key, names in found.items()
    }
