"""Names and game terms on their way into a sentence, in forms that any language can word."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from generator.messages import Message, Translatable, sentences
from generator.rules.core.names import plural

Kind = Literal[
    "ability", "ability, short", "alignment", "creature type", "damage type", "defense",
    "kind of card", "rank", "sense", "size", "skill", "system",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Term:
    """A word of the game, whoever typed it. One that no catalogue knows prints as typed."""

    kind: Kind
    word: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class MidSentence:
    """A name in small letters, unless the language gives its nouns capitals."""

    name: Message


@dataclass(frozen=True, slots=True)
class Swapped:
    """A text in which, once it is worded, the first of each pair gives way to the second."""

    text: object
    pairs: tuple[tuple[object, object], ...]

    def worded(self, word: Callable[[object], str]) -> str:
        text, swaps = word(self.text), {word(old): word(new) for old, new in self.pairs}
        wanted = "|".join(map(re.escape, swaps))
        return re.sub(wanted, lambda found: swaps[found[0]], text) if swaps else text


@lru_cache(maxsize=1024)
def term(kind: Kind, word: str) -> Translatable:
    return Translatable(word, Term(kind, str(word)))


def terms(kind: Kind, word: str, count: int) -> Translatable:
    return Translatable(plural(word), Term(kind, word, count))


def short_ability(ability: str) -> Translatable:
    return term("ability, short", ability.title())


def swapped(text: object, pairs: Iterable[tuple[object, object]]) -> Translatable:
    source = Swapped(text, tuple(pairs))
    return Translatable(source.worded(str), source)


@cache
def built_in_name(kind: str, name: str, several: str | None = None) -> Translatable:
    return Translatable(name, Message(name, several, (("count", 1),), kind))


def with_letter(name: str, letter: str) -> str:
    return Translatable(f"{name} {letter}", sentences(name, letter)) if letter else name


def many(name: str) -> Translatable:
    """Only English makes a plural of the user's own name."""
    return counting(Translatable(plural(name), _source(name)), 2)


def counting(name: str, count: int) -> Translatable:
    """In English it stays as it is. Other languages take the form that goes with the number."""
    source = _source(name)
    if isinstance(source, Message) and source.plural:
        source = source.filled(count=count)
    return Translatable(name, source)


def mid_sentence(name: str) -> Translatable:
    """A built-in name loses its capitals. The user's own may be a proper name, and keeps them."""
    source = _source(name)
    if isinstance(source, Message):
        return Translatable(name.lower(), MidSentence(source))
    return Translatable(name, source)


def _source(name: str) -> object:
    return name.source if isinstance(name, Translatable) else name
