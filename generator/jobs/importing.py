"""The job of `muster import`: monster files in, the text of one army file out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.importers.army_text import army_text
from generator.importers.reader import read_monsters
from generator.importers.unique import UniqueNames
from generator.messages import say
from generator.schema import limits
from generator.schema.problems import MusterError, Place, Problem

_TOO_LONG = say("jobs.import_too_long", limit=limits.ARMY_FILE_BYTES // limits.MEGABYTE)


@dataclass(frozen=True)
class ImportedArmy:
    content: bytes
    count: int
    problems: tuple[Problem, ...]


def import_monsters(files: Iterable[Path], read: Callable[[Path], str]) -> ImportedArmy:
    """Raises MusterError only if no creature at all can be read."""
    names = UniqueNames()
    creatures = []
    problems: list[Problem] = []
    for file in files:
        try:
            found = read_monsters(read(file), file)
        except MusterError as error:
            problems += error.problems
            continue
        for creature in found.creatures:
            problems += creature.notes
            name = names.claim(creature.spec.name)
            if name != creature.spec.name:
                message = say("jobs.name_taken", taken=creature.spec.name, name=name)
                problems.append(Problem(message, Place(file), "note"))
            creatures.append(creature.data | {"name": name})
        problems += found.failures
    if not creatures:
        raise MusterError(*problems)
    content = army_text(creatures).encode()
    if len(content) > limits.ARMY_FILE_BYTES:
        problems.append(Problem(_TOO_LONG, severity="warning"))
    return ImportedArmy(content, len(creatures), tuple(problems))
