"""Writes new values as YAML, in the style of the examples."""

import io
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

_LONGEST_ON_ONE_LINE = 72
# These start short, and would grow into one endless line if they started in braces.
_GROWING = ("battle", "events", "map", "deploy", "print", "traits", "actions")
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,11}")
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,2}[1-9]")
# Within braces, the parser that reads armies is stricter about these than ruamel's writer is.
_NEEDS_QUOTES = re.compile(r"[#\n\x85\u2028\u2029]|^[“‘?:-]|: |:$")
_NEEDS_QUOTES_IN_BRACES = re.compile(r"[?:“‘,\[\]{}]")


def inline(value: Any, in_braces: bool = True) -> str:
    if isinstance(value, dict | list):
        return _dumped(_styled(value, in_braces=True))
    if in_braces:
        return _dumped(_styled([value], in_braces=True))[1:-1]
    return _dumped(_lines([value], spread=False)).removeprefix("- ")


def block(collection: dict[str, Any] | list[Any], indent: str, spread: bool = True) -> str:
    """`indent` is a line break and what follows it. To `spread` an item gives it a line a key."""
    text = _dumped(_lines(collection, spread))
    return re.sub(r"\n" + ("  " if isinstance(collection, list) else ""), indent, text)


def _lines(collection: dict[str, Any] | list[Any], spread: bool) -> Any:
    if isinstance(collection, dict):
        return CommentedMap(
            (_styled(key), _lines(value, True) if _will_grow(key, value) else _styled(value))
            for key, value in collection.items()
        )
    return CommentedSeq(
        _lines(item, False) if spread and item and isinstance(item, dict) else _styled(item)
        for item in collection
    )


def _will_grow(key: str, value: Any) -> bool:
    return key in _GROWING and isinstance(value, dict) and bool(value)


def _styled(value: Any, in_braces: bool = False) -> Any:
    if isinstance(value, str):
        return _scalar(str(value), in_braces)
    if not isinstance(value, dict | list):
        return value
    holds_entries = isinstance(value, list) and any(isinstance(item, dict) for item in value)
    if not in_braces and (holds_entries or len(str(value)) > _LONGEST_ON_ONE_LINE):
        return _lines(value, spread=True)
    styled = (
        CommentedMap((_styled(key, True), _styled(item, True)) for key, item in value.items())
        if isinstance(value, dict)
        else CommentedSeq(_styled(item, True) for item in value)
    )
    styled.fa.set_flow_style()
    return styled


def _scalar(text: str, in_braces: bool) -> object:
    """Armies are read as text throughout, so numbers and flags are unquoted only for the eye."""
    if _WHOLE_NUMBER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    if text in ("true", "false"):
        return text == "true"
    if _NEEDS_QUOTES.search(text) or (in_braces and _NEEDS_QUOTES_IN_BRACES.search(text)):
        return DoubleQuotedScalarString(text)
    return text


def _dumped(value: Any) -> str:
    writer, out = YAML(), io.StringIO()
    writer.width = 1 << 30
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(value, out)
    return out.getvalue().strip(" \n")
