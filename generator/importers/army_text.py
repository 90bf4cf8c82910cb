"""Writes creatures as an army file that is ready to build and easy to edit."""

import re
from dataclasses import dataclass
from typing import get_args

import yaml

from generator.importers.prose.markup import plain
from generator.importers.source.draft import Data, Section
from generator.rules.core.editions import DEFAULT_EDITION, Edition
from generator.schema.problems import Problem
from generator.schema.specs.army_file import FORMAT

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_WIDTH = 100
_LONGEST_ONE_LINE_TEXT = 40
_TEXT_TABLES = get_args(Section)
_OPENING = re.compile(r"format: \d+\r?\n(?:edition: .*\n)?\r?\ncreatures:")
_TAG = "tag:yaml.org,2002:"


@dataclass(frozen=True)
class ArmyEntry:
    creature: Data
    unit: Data
    notes: tuple[Problem, ...] = ()


def army_text(
    listings: list[ArmyEntry], edition: Edition = DEFAULT_EDITION, with_notes: bool = False
) -> str:
    """The creatures and the units must already have names of their own."""
    creatures = (
        _comments(each.notes) * with_notes + _list_entry(each.creature) for each in listings
    )
    sections = {
        "creatures": "\n".join(creatures),
        "units": "".join(_list_entry(each.unit) for each in listings if each.unit),
    }
    head = f"format: {FORMAT}\n" + f"edition: {edition}\n" * (edition != DEFAULT_EDITION)
    return head + "".join(f"\n{key}:\n{text}" for key, text in sections.items() if text)


def is_imported(text: str, data: object) -> bool:
    """Whether an army file is as an import lays it out, so that the next one may replace it."""
    keys = {"format", "edition", "creatures", "units"}
    return bool(_OPENING.match(text)) and isinstance(data, dict) and data.keys() <= keys


def _comments(notes: tuple[Problem, ...]) -> str:
    lines = (plain(f"{note.severity}: {note.message}") for note in notes)
    return "".join(f"  # {line}\n" for line in lines)


def _list_entry(entry: Data) -> str:
    node = yaml.SequenceNode(
        _TAG + "seq", [_node(entry, one_line="base" in entry and len(entry) < 4)]
    )
    text = yaml.serialize(node, Dumper=_DUMPER, width=_WIDTH, allow_unicode=True)
    return "".join(f"  {line}\n" for line in text.split("\n")[:-1])


def _node(value: object, one_line: bool = True) -> yaml.Node:
    if isinstance(value, dict):
        pairs = [(_node(k), _node(v, k not in _TEXT_TABLES)) for k, v in value.items()]
        is_short = all(len(str(v)) <= _LONGEST_ONE_LINE_TEXT for v in value.values())
        return yaml.MappingNode(_TAG + "map", pairs, flow_style=one_line and is_short)
    if isinstance(value, list):
        has_tables = any(isinstance(item, dict) for item in value)
        return yaml.SequenceNode(_TAG + "seq", list(map(_node, value)), flow_style=not has_tables)
    if isinstance(value, bool):
        return yaml.ScalarNode(_TAG + "bool", str(value).lower())
    return yaml.ScalarNode(_TAG + ("int" if isinstance(value, int) else "str"), str(value))
