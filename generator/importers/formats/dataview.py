"""The inline fields of Obsidian's Dataview, such as "cr:: 5", and the queries that show them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from generator.schema.specs.fields import field_name

_KEY = r"[*_]{0,3}(?P<key>[^\W\d_](?:[\w -]{0,38}[^\W_])?)[*_]{0,3}::[*_]{0,3} *"
_WHOLE_LINE = re.compile(rf"(?:[-*+] )?{_KEY}(?P<value>(?:[^:\n]|:(?!:))*+)$")
_IN_BRACKETS = re.compile(
    rf"[\[(]{_KEY}(?P<value>(?:[^()\[\]\n]|\[\[[^\[\]\n]{{0,200}}\]\]|\([^()\n]{{0,99}}\)){{0,300}}+)[\])]"
)
_BETWEEN = re.compile(r"(?!\|)[-*+ ,;.|·•]*")
# Dataview's, and Meta Bind's.
_QUERY = re.compile(
    r"`(?:= ?this\.|VIEW\[\{|INPUT\[\w+:)(?P<key>[\w.-]{1,40}) ?(?:\}?\](?:\[\w+\])?)?`"
)
_LONGEST_SHOWN = 200


@dataclass(frozen=True)
class InlineField:
    key: str
    value: str
    stands_alone: bool  # Its line holds nothing but fields


def fields_of(line: str) -> tuple[str, list[InlineField]]:
    """Also gives the line as plain Markdown would have it."""
    if "::" not in line:
        return line, []
    if whole := _WHOLE_LINE.match(line):
        field = InlineField(whole["key"], whole["value"].strip(), stands_alone=True)
        return line.replace("::", ":", 1), [field]
    is_alone = bool(_BETWEEN.fullmatch(_IN_BRACKETS.sub("", line)))
    fields = [InlineField(f["key"], f["value"], is_alone) for f in _IN_BRACKETS.finditer(line)]
    if is_alone and fields:
        return "<br>".join(f"{field.key}: {field.value}" for field in fields), fields
    return _IN_BRACKETS.sub(r"\g<value>", line), fields


def with_queries_answered(text: str, properties: Mapping[str, str]) -> str:
    """As in "**HP** `= this.hp`". One that asks for no known value stays."""
    if not _QUERY.search(text):
        return text
    lines = (line.strip("> %") for line in text.split("\n"))
    inline = {field_name(f.key): f.value for line in lines for f in fields_of(line)[1]}
    values = {**inline, **properties}

    def answer(query: re.Match[str]) -> str:
        return (
            " ".join(values.get(field_name(query["key"]), "")[:_LONGEST_SHOWN].split()) or query[0]
        )

    return _QUERY.sub(answer, text)
