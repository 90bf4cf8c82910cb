"""What Muster has to say, as data. A sentence is marked where it is used, and worded when shown.

Each is whole, with named gaps in Python's format. What only the terminal and the studio show is
marked with `say`, and stays English. What can be printed is a `phrase`, which catalogues translate.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Self


@dataclass(frozen=True, slots=True)
class Message:
    """One with a `plural` has a value called `count`. As a string, it is in English and feet.

    The `context` tells a translator which of its meanings a short one has.
    """

    text: str
    plural: str | None = None
    values: tuple[tuple[str, object], ...] = ()
    context: str | None = None

    def __str__(self) -> str:
        return _PLAIN.word(self)

    def filled(self, **values: object) -> "Message":
        return Message(self.text, self.plural, (*self.values, *values.items()), self.context)


@dataclass(frozen=True, slots=True)
class Listing:
    """An `ending` joins the last item to the rest, which have only what stands `between`."""

    items: tuple[object, ...]
    ending: Message | None
    between: Message | str = ", "

    def __str__(self) -> str:
        return _PLAIN.word(self)


class Translatable(str):
    """English for the rules to read and compare, with the `source` that other languages word.

    A plain string is the user's own, and prints as typed. So does whatever a method of `str` makes
    of this one: put it in a message's gap, and never in an f-string.
    """

    source: object

    def __new__(cls, english: str, source: object) -> Self:
        made = super().__new__(cls, english)
        made.source = source
        return made

    def __reduce__(self) -> tuple[type[Self], tuple[str, object]]:
        return type(self), (str(self), self.source)

    def __repr__(self) -> str:
        return f"Translatable({str(self)!r}, {self.source!r})"


def say(text: str, /, **values: object) -> Message:
    return Message(text, None, tuple(values.items()))


def say_count(one: str, several: str, /, **values: object) -> Message:
    return Message(one, several, tuple(values.items()))


# Babel finds what to translate by these names.
phrase, phrase_count = say, say_count


def phrase_as(context: str, text: str, /, **values: object) -> Message:
    return Message(text, None, tuple(values.items()), context)


def translatable(source: Message | Listing | str) -> str:
    return source if isinstance(source, str) else Translatable(str(source), source)


def all_of(items: Iterable[object]) -> Listing:
    return Listing(tuple(items), phrase_as("end of a list", "{others} and {last}"))


def any_of(items: Iterable[object]) -> Listing:
    return Listing(tuple(items), phrase_as("end of a list", "{others} or {last}"))


def in_a_row(items: Iterable[object], between: Message | str = ", ") -> Listing:
    return Listing(tuple(items), None, between)


def sentences(*parts: object) -> Listing:
    """Those that are not empty."""
    return in_a_row(filter(None, parts), " ")


def clauses(parts: Iterable[object]) -> Listing:
    return in_a_row(parts, phrase_as("between clauses", "; "))


def listed(items: Iterable[object]) -> str:
    return _PLAIN.word(all_of(items))


class Voice:
    """Words messages in English. A `Locale` is a voice with a language and measures of its own."""

    @property
    def translations(self) -> NullTranslations:
        return _UNTRANSLATED

    def word(self, what: object) -> str:
        if type(what) is str:
            return what
        return format(self.gap(what))

    def gap(self, value: object) -> object:
        """A value as it goes into a sentence. Numbers stay numbers, for the gap's own format."""
        if isinstance(value, Message):
            values = {name: self.gap(each) for name, each in value.values}
            return self.pattern(value).format_map(values)
        return self._list(value) if isinstance(value, Listing) else value

    def pattern(self, message: Message) -> str:
        """The message in this language, with its gaps still open."""
        found, text, context = self.translations, message.text, message.context
        if message.plural is None:
            return found.pgettext(context, text) if context else found.gettext(text)
        count = dict(message.values)["count"]
        assert isinstance(count, int)
        if context:
            return found.npgettext(context, text, message.plural, count)
        return found.ngettext(text, message.plural, count)

    def _list(self, listing: Listing) -> str:
        items = [self.word(item) for item in listing.items]
        between = self.word(listing.between)
        if listing.ending is None or len(items) < 2:
            return between.join(items)
        return self.word(listing.ending.filled(others=between.join(items[:-1]), last=items[-1]))


_UNTRANSLATED = NullTranslations()
_PLAIN = Voice()
