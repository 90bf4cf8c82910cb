"""Writes creatures as an army file that is ready to build and easy to edit."""

from dataclasses import dataclass

import yaml

from generator.bestiary.creatures import find_creature
from generator.importers.draft import Data
from generator.importers.prose.markup import plain
from generator.importers.unique import UniqueNames
from generator.rules.abilities import is_larger
from generator.rules.editions import Edition
from generator.rules.names import fold, plural
from generator.schema.army_file import FORMAT
from generator.schema.problems import Problem

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_WIDTH = 100
_LONGEST_ONE_LINE_TEXT = 40
_TEXT_TABLES = {"traits", "actions", "bonus_actions", "reactions", "legendary_actions"}
_TAG = "tag:yaml.org,2002:"


@dataclass(frozen=True)
class Listing:
    data: Data
    edition: Edition | None = None
    notes: tuple[Problem, ...] = ()


def army_text(listings: list[Listing], with_notes: bool = False) -> str:
    """The creatures must already have names of their own."""
    unit_names = UniqueNames()
    creatures = (_comments(each.notes) * with_notes + _list_entry(each.data) for each in listings)
    sections = {
        "creatures": "\n".join(creatures),
        "units": "".join(_list_entry(_unit(each.data, unit_names)) for each in listings),
    }
    return f"format: {FORMAT}\n" + "".join(f"\n{key}:\n{text}" for key, text in sections.items())


def _comments(notes: tuple[Problem, ...]) -> str:
    lines = (plain(f"{note.severity}: {note.message}") for note in notes)
    return "".join(f"  # {line}\n" for line in lines)


def _unit(creature: Data, unit_names: UniqueNames) -> Data:
    name = creature["name"]
    unit = {"base": name} | ({} if _can_swarm(creature) else {"system": "column"})
    # Wolf and Wolves would both make a column unit called Wolves.
    usual = plural(name) if "system" in unit else f"{name} Unit"
    free = unit_names.claim(usual)
    return unit if fold(free) == fold(usual) else {"name": free} | unit


def _can_swarm(creature: Data) -> bool:
    base = find_creature(creature["base"]) if "base" in creature else None
    size = creature.get("size") or (base and base.size) or "Medium"
    kind = creature.get("type") or (base and base.type) or ""
    return not is_larger(size.title(), "Large") and "swarm" not in kind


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
