"""Joins two changes that were each made to the same version, unless they collide."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, TypeVar

from generator.army.edits.matching import sources
from generator.army.edits.prose import is_prose
from generator.army.edits.values import KeyPath

T = TypeVar("T")

_WORDS = re.compile(r"\w+|\W")

# A stretch of the common version, and what takes its place.
_Hunk = tuple[int, int, tuple[str, ...]]


class Collision(Exception):
    """Both changed the same thing, in different ways."""


def merged_text(base: str, one: str, other: str, *, is_order_free: bool = False) -> str:
    """Line by line, and where both changed one line, word by word.

    Lines that both inserted at one place collide, unless `is_order_free`. Then `one`'s come first.
    """

    def merged(*versions: str) -> str:
        if len(set(versions)) < 3:
            return _either(*versions)
        if is_order_free and not versions[0]:
            return "".join(versions)
        return "".join(_either(*each) for each in _stretches(*map(_WORDS.findall, versions)))

    lines = (text.splitlines(keepends=True) for text in (base, one, other))
    return "".join(merged(*each) for each in _stretches(*lines))


def merged_data(base: Any, one: Any, other: Any, path: KeyPath = ()) -> Any:
    """What `other` leaves alone is the very object that `one` has, which keeps its lines."""
    versions = (base, one, other)
    if base not in (one, other) and one != other:
        if all(isinstance(version, dict | None) for version in versions):
            base, one, other = (version or {} for version in versions)
            pairs = (
                (k, merged_data(base.get(k), one.get(k), other.get(k), (*path, k)))
                for k in one | other
            )
            return {k: v for k, v in pairs if v is not None or one.get(k, 0) is None} or None
        if all(isinstance(version, list | None) for version in versions):
            return _merged_list(base or [], one or [], other or [], path) or None
        if is_prose(path) and all(isinstance(version, str) for version in versions):
            return merged_text(*versions)
    return _either(base, one, other)


def _either(base: T, one: T, other: T) -> T:
    if other in (base, one):
        return one
    if one == base:
        return other
    raise Collision


def _merged_list(base: list[Any], one: list[Any], other: list[Any], path: KeyPath) -> list[Any]:
    def by_source(items: list[Any], side: str) -> dict[object, Any]:
        pairs = enumerate(zip(sources(base, items), items, strict=True))
        return {(side, n) if source is None else source: item for n, (source, item) in pairs}

    ones, others = by_source(one, "one"), by_source(other, "other")
    dropped = [n for n in range(len(base)) if n not in ones or n not in others]
    for n in dropped:
        # Raises if the side that kept it has changed it, or if each has put another in its place.
        _either(base[n], ones.get(n), others.get(n))
        if n not in ones and n not in others:
            raise Collision
    kept = [n for n in range(len(base)) if n not in dropped]
    in_order = _either(kept, *([n for n in side if n in kept] for side in (ones, others)))
    order: list[object] = [*in_order]
    for side in (others, ones):
        place = 0
        for key in side:
            if not isinstance(key, int):
                order.insert(place, key)
            if key in order:
                place = order.index(key) + 1
    return [
        merged_data(base[key], ones[key], others[key], (*path, key))
        if isinstance(key, int)
        else ones.get(key, others.get(key))
        for key in order
    ]


def _stretches(
    base: Sequence[str], one: Sequence[str], other: Sequence[str]
) -> Iterator[tuple[str, str, str]]:
    """The three versions side by side, cut where neither side's changes overlap the other's."""
    hunks = sorted(
        (hunk, side) for side, version in enumerate((one, other)) for hunk in _hunks(base, version)
    )
    done = 0
    while hunks:
        group = [hunks.pop(0)]
        start, end, _ = group[0][0]
        # Two insertions at one place overlap too, since their order would be a guess.
        while hunks and (hunks[0][0][0] < end or hunks[0][0][1] == start):
            group.append(hunks.pop(0))
            end = max(end, group[-1][0][1])
        same = "".join(base[done:start])
        yield same, same, same
        own = ([hunk for hunk, whose in group if whose == side] for side in (0, 1))
        first, second = (_patched(base, start, end, each) for each in own)
        yield "".join(base[start:end]), first, second
        done = end
    same = "".join(base[done:])
    yield same, same, same


def _hunks(base: Sequence[str], version: Sequence[str]) -> list[_Hunk]:
    steps = SequenceMatcher(None, base, version).get_opcodes()
    return [(a, b, tuple(version[c:d])) for tag, a, b, c, d in steps if tag != "equal"]


def _patched(base: Sequence[str], start: int, end: int, hunks: list[_Hunk]) -> str:
    parts: list[str] = []
    for first, last, new in hunks:
        parts += (*base[start:first], *new)
        start = last
    return "".join((*parts, *base[start:end]))
