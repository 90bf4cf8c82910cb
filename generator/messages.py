"""What Muster has to say, as data. The words are in `wording/messages/`, a file for each area."""

import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Any

from generator.resources import MESSAGES

Formats = Mapping[str, Callable[[Any], str]]


@dataclass(frozen=True)
class Message:
    """`key` is the area, a dot, and the name of a sentence in that area's file."""

    key: str
    values: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return self.worded({})

    def worded(self, formats: Formats) -> str:
        """`formats` word the values that depend on where they are shown, such as distances."""
        return _Wording(formats).vformat(sentence(self.key), (), dict(self.values))


def say(key: str, /, **values: object) -> Message:
    return Message(key, tuple(values.items()))


def sentence(key: str) -> str:
    area, _, name = key.partition(".")
    return _sentences(area)[name]


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *first, last = [*map(str, items)] or [""]
    if not first:
        return last
    return str(say(f"common.{conjunction}", first=sentence("common.comma").join(first), last=last))


@cache
def _sentences(area: str) -> dict[str, str]:
    return tomllib.loads((MESSAGES / f"{area}.toml").read_text(encoding="utf-8"))


class _Wording(Formatter):
    """Python's own formats, and those that `wording/messages/common.toml` describes."""

    def __init__(self, formats: Formats) -> None:
        self._formats = formats

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in self._formats:
            return self._formats[format_spec](value)
        if format_spec in ("and", "or"):
            return listed(self._each(value), format_spec)
        if format_spec == "commas":
            return sentence("common.comma").join(self._each(value))
        if "|" in format_spec:
            one, several = format_spec.split("|")
            return one if value == 1 else several
        if isinstance(value, Message):
            value = value.worded(self._formats)
        return format(value, format_spec)

    def _each(self, values: Iterable[object]) -> list[str]:
        return [self.format_field(value, "") for value in values]
