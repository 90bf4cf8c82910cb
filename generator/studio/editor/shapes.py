"""A file may write one value in several shapes, and a form shows it in one.

In a form, rows are a mapping from each row's id to its group, so that no path holds a position.
`shaped` leaves them as a list, for identities.py to label.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from generator.army.edits.values import typed_key, value_at, with_value
from generator.rules.core.names import fold
from generator.schema.files.located import Key
from generator.schema.specs import values
from generator.schema.specs.battle import as_alliances
from generator.schema.specs.credits import OwnCredits
from generator.schema.specs.fields import (
    Abilities,
    CommaList,
    FeatureTable,
    Modifiers,
    Saves,
    Skills,
    Text,
    as_list,
    field_name,
)
from generator.studio.editor.forms import TEXT
from generator.studio.views import Json

# Tables that a file may also give as a list or as text.
_TABLES = {
    "abilities": Abilities, "modifiers": Modifiers, "saves": Saves, "skills": Skills,
    "credits": OwnCredits,
}  # fmt: skip


def inner(field: Json, key: str) -> Json:
    """The field one key further in."""
    found: Json = field["fields"].get(key, TEXT) if "fields" in field else field.get("item", TEXT)
    return found


def shaped(field: Json, written: Any) -> Any:
    if written is None:
        return None
    shape: Callable[[Json, Any], Any] | None = _SHAPES.get(field["kind"])
    with suppress(ValueError, ValidationError):
        return shape(field, written) if shape else written
    return written


def plain(field: Json, value: Any) -> Any:
    """A form's value as a new file would write it."""
    if not isinstance(value, dict) or field["kind"] not in ("group", "table", "rows"):
        return value
    parts = {key: plain(inner(field, key), part) for key, part in value.items() if part is not None}
    if field.get("is_table"):
        return {row.get("name"): row.get("text") for row in parts.values()}
    if field["kind"] == "rows":
        return list(parts.values())
    is_bare_place = "edge" in field.get("fields", ()) and list(parts) in (["edge"], ["at"])
    return next(iter(parts.values())) if is_bare_place else parts


def written_back(field: Json, written: Any, was: Any, now: Any) -> Any:
    """`was` is what the form showed of `written`. The result keeps the file's own shape, and
    shares with it all that has not changed.
    """
    if now == was:
        return written
    if field["kind"] != "rows" and isinstance(written, dict) and isinstance(now, dict):
        return _kept_keys(field, written, was or {}, now)
    fresh = plain(field, now)
    keeper = _KEEPERS.get(field["kind"])
    if not (keeper and written and was and type(now) in (dict, list) and now):
        return None if fresh in ({}, []) else fresh
    kept = keeper(field, written, was, now)
    return kept if shaped(field, kept) == shaped(field, fresh) else fresh


def keys_in_form(field: Json, value: Any, keys: Sequence[Key]) -> list[str]:
    """The field that a file's keys lead to, or the nearest one above it."""
    if not keys or field["kind"] not in ("group", "table", "rows"):
        return []
    value, (key, *rest) = value if isinstance(value, dict) else {}, keys
    own: str | None
    if field["kind"] == "group":
        own = field_name(key) if field_name(key) in field["fields"] else None
    elif field["kind"] == "table":
        own = typed_key(value, key)
    elif isinstance(key, int):
        own = next(iter(list(value)[key:]), None)
    elif field.get("is_table"):
        own = next((id for id, row in value.items() if fold(row["name"]) == fold(key)), None)
        rest = ["text"]
    else:
        # One row, written with no dash.
        own, rest = next(iter(value), None), list(keys)
    return [] if own is None else [own, *keys_in_form(inner(field, own), value.get(own), rest)]


def _group(field: Json, written: Any) -> Any:
    fields = field["fields"]
    # A place on the map is an edge's name, or else a point.
    if "edge" in fields and not isinstance(written, dict) and not str(written).isalpha():
        return {"at": written}
    if isinstance(written, str):
        return {field.get("word") or next(iter(fields)): written}
    if not isinstance(written, dict):
        return written
    named = ((field_name(key), item) for key, item in written.items())
    return {key: shaped(fields[key], _spelt_out(key, item)) for key, item in named if key in fields}


def _spelt_out(key: str, written: Any) -> Any:
    if key in _TABLES and isinstance(written, str | list):
        with suppress(ValidationError):
            return dict(_reader(_TABLES[key]).validate_python(written))
    return written


def _list(field: Json, written: Any) -> Any:
    is_typed = isinstance(written, str) and field["has_commas"]
    items = _reader(CommaList[Text]).validate_python(written) if is_typed else as_list(written)
    return [shaped(field["item"], item) for item in items]


def _table(field: Json, written: Any) -> Any:
    if not isinstance(written, dict):
        return written
    return {key: shaped(field["item"], item) for key, item in written.items()}


def _rows(field: Json, written: Any) -> Any:
    if field.get("is_table"):
        is_table = isinstance(written, dict)
        table = written if is_table else _reader(FeatureTable).validate_python(written)
        return [{"name": name, "text": text} for name, text in table.items()]
    items = as_alliances(written) if _holds_alliances(field) else as_list(written)
    rows = (shaped(field["item"], item) for item in items)
    return [row if isinstance(row, dict) else {} for row in rows]


def _holds_alliances(field: Json) -> bool:
    return "factions" in field["item"]["fields"]


def _kept_keys(field: Json, written: Any, was: Any, now: Any) -> Any:
    if isinstance(written, dict):
        if field["kind"] == "table":
            written, was = _renamed_in_place(written, was, now)
        for key in was | now:
            old = value_at(written, [key])
            new = written_back(inner(field, key), old, was.get(key), now.get(key))
            written = written if new is old else with_value(written, [key], new)
        return written
    if field["kind"] == "group" and isinstance(was, dict) and len(was) == 1:
        # It is written as the value of its one key.
        [(key, old)] = was.items()
        own = written_back(inner(field, key), written, old, now.get(key))
        return own if list(now) == [key] else plain(field, now)
    return plain(field, now)


def _renamed_in_place(written: Json, was: Json, now: Json) -> tuple[Json, Json]:
    """So that a renamed row does not move to the end of its table."""
    pairs = zip(was, now, strict=False)
    names = {a: b for a, b in pairs if a not in now and b not in was and was[a] == now[b]}
    if not names:
        return written, was
    return (
        {names.get(key, key): row for key, row in written.items()},
        {names.get(key, key): row for key, row in was.items()},
    )


def _kept_rows(field: Json, written: Any, was: Any, now: Any) -> Any:
    item = field["item"]
    body = "text" if field.get("is_table") else "factions" if _holds_alliances(field) else None
    if body and isinstance(written, dict) and (body == "text" or body not in written):
        # Each row is a name with its value.
        old = dict(zip(was, written.values(), strict=True))
        return {
            row.get("name"): written_back(
                inner(item, body), old.get(id), was.get(id, {}).get(body), row.get(body)
            )
            for id, row in now.items()
        }
    is_bare = not isinstance(written, list) or len(written) != len(was)
    if is_bare and len(was) > 1:
        return plain(field, now)
    old = dict(zip(was, [written] if is_bare else written, strict=True))

    def kept(id: str, row: Json) -> Any:
        if row == was.get(id):
            return old[id]
        if body == "text" and not value_at(old.get(id, next(iter(old.values()))), ["text"]):
            return {row["name"]: row["text"]}
        if body == "factions" and not isinstance(old.get(id, {}), dict) and list(row) == [body]:
            return written_back(inner(item, body), old[id], was[id][body], row[body])
        return written_back(item, old.get(id), was.get(id), row)

    items = [kept(id, row) for id, row in now.items()]
    return items[0] if is_bare and list(now) == list(was) else items


def _kept_list(field: Json, written: Any, was: Any, now: Any) -> Any:
    is_text = isinstance(written, str) and field["has_commas"]
    return ", ".join(map(str, now)) if is_text else now


_SHAPES: dict[str, Callable[[Json, Any], Any]] = {
    "group": _group,
    "list": _list,
    "table": _table,
    "rows": _rows,
    "flag": lambda field, written: values.yes_or_no(written),
}
_KEEPERS = {"group": _kept_keys, "table": _kept_keys, "rows": _kept_rows, "list": _kept_list}


@cache
def _reader(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
