"""Finds the monsters in JSON, however they are wrapped, and hands each to its adapter."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from generator.importers.draft import Draft
from generator.importers.formats import (
    critterdb,
    five_e_bits,
    five_e_tools,
    foundry,
    improved_initiative,
    open5e,
    tetra_cube,
)
from generator.importers.loose import Loose, loads
from generator.importers.recognize import JSON_FENCE
from generator.schema import limits
from generator.schema.problems import MusterError, Place, Problem

_ALL_BUT_SIGNS = bytes(set(range(256)) - set(b'"[]{}'))
# A record goes to the first adapter for which it has one of the keys.
_ADAPTERS: list[tuple[set[str], Callable[[Loose], Draft]]] = [
    ({"strPoints"}, tetra_cube.draft),
    ({"HP", "Abilities"}, improved_initiative.draft),
    ({"ability_scores"}, open5e.draft_v2),
    ({"proficiencies", "hit_points_roll"}, five_e_bits.draft),
    ({"armor_class", "hit_points"}, open5e.draft_v1),
    ({"_copy", "str", "action", "trait"}, five_e_tools.draft),
]


def parse_json(text: str, file: Path) -> object:
    if _depth(text) > limits.NESTING:
        raise MusterError(
            Problem(f"Nesting is past the limit of {limits.NESTING} deep.", Place(file))
        )
    try:
        return loads(_unfenced(text))
    except json.JSONDecodeError as error:
        fault = f"This JSON is broken at column {error.colno} ({error.msg.removesuffix(' at')})."
        advice = "Mend it there, or export it again."
        raise MusterError(Problem(f"{fault} {advice}", Place(file, error.lineno))) from None


def drafts_in(value: object) -> list[Draft]:
    return list(_drafts(value, credit=""))


def _depth(text: str) -> int:
    """Counted from the brackets, so that a refusal comes before the time and memory are spent."""
    unescaped = text.encode(errors="ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    signs = unescaped.translate(None, _ALL_BUT_SIGNS).replace(b'""', b"")
    brackets = re.sub(rb'"[^"]*"?', b"", signs)
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)


def _unfenced(text: str) -> str:
    """JSON copied from a web page or a chat may come in a Markdown fence."""
    fence = JSON_FENCE.match(text)
    return "\n" * fence[0].count("\n") + text[fence.end() :].rstrip("`\n ") if fence else text


def _drafts(value: object, credit: str) -> Iterator[Draft]:
    record = Loose(value)
    if isinstance(value, dict) and (adapter := _adapter(record, set(value))):
        draft = adapter(record)
        yield draft if draft.license else replace(draft, license=credit)
        return
    credit = record["_license"].text or record["license"].text or credit
    for child in _children(value):
        yield from _drafts(child, credit)


def _adapter(record: Loose, keys: set[str]) -> Callable[[Loose], Draft] | None:
    if record["type"].text == "npc" and keys & {"system", "data"}:
        return foundry.draft
    if "abilityScores" in record["stats"]:
        return critterdb.draft
    if not keys & {"name", "Name"}:
        return None
    return next((adapter for signs, adapter in _ADAPTERS if keys & signs), None)


def _children(value: object) -> list[object]:
    """The tables and lists directly inside a value."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [item for item in items if isinstance(item, dict | list)]
