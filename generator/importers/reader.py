"""Reads the monsters of a file in any known format."""

from dataclasses import dataclass
from pathlib import Path

from generator.importers.assemble import ImportedCreature, assemble
from generator.importers.draft import Draft, UnreadableError, excerpt
from generator.importers.formats import obsidian, stat_block
from generator.importers.inheritance import Family
from generator.importers.prose.markup import plain
from generator.importers.recognize import family_of
from generator.importers.records import drafts_in, parse_json
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.yaml_source import parse_yaml

__all__ = ["Import", "ImportedCreature", "read_monsters"]

_UNKNOWN_FORMAT = (
    "No monster was found. Muster reads stat blocks as text or Markdown, each with its Armor "
    "Class and Hit Points, and the files of 5etools, Obsidian Fantasy Statblocks, Open5e, "
    "5e-bits, Improved Initiative, CritterDB, Tetra-cube and Foundry."
)
_ARMY_FILE = "This is an army file, which needs no import. Give it to 'muster build'."


@dataclass(frozen=True)
class Import:
    creatures: tuple[ImportedCreature, ...]
    failures: tuple[Problem, ...]


def read_monsters(text: str, file: Path) -> Import:
    """Raises MusterError if the text is in no known format."""
    drafts = _drafts(text, file)
    if not drafts:
        raise MusterError(Problem(_UNKNOWN_FORMAT, Place(file)))
    family = Family(drafts)
    creatures, failures = [], []
    for number, draft in enumerate(drafts, 1):
        try:
            creatures.append(assemble(family.completed(draft), file))
        except UnreadableError as reason:
            name = excerpt(plain(draft.name)) or f"monster {number}"
            failures.append(Problem(f"Cannot import {name}. {reason}", Place(file, draft.line)))
    return Import(tuple(creatures), tuple(failures))


def _drafts(text: str, file: Path) -> list[Draft]:
    match family_of(text):
        case "json":
            return drafts_in(parse_json(text, file))
        case "foundry yaml":
            return drafts_in(parse_yaml(text, file).value)
        case "obsidian":
            return obsidian.drafts(text, file)
        case "stat block":
            return stat_block.drafts(text, file)
    raise MusterError(Problem(_ARMY_FILE, Place(file)))
