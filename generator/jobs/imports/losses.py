"""Warns of the creatures that an army file loses when an import replaces it."""

from collections.abc import Iterable
from pathlib import Path

from generator.bestiary.bestiary import BESTIARIES
from generator.bestiary.foreign_names import in_any_language
from generator.messages import all_of, say_count
from generator.rules.core.names import fold
from generator.schema import limits
from generator.schema.files.text import read_text
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.grouping import some_of
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.specs.army_file import read_army

_MOST_NAMES = 40


def losses(file: Path, new_names: Iterable[str]) -> list[Problem]:
    """To be asked before the file is replaced."""
    kept = set(map(fold, new_names))
    lost = [name for name in _creatures_in(file) if fold(name) not in kept]
    shadowed = [name for name in lost if _is_built_in(name)]
    others = [name for name in lost if name not in shadowed]
    told = []
    if others:
        told.append(
            say_count(
                "{names} was in this file, and is not in the new import. Change any 'base' or "
                "'mount' that names it.",
                "{names} were in this file, and are not in the new import. Change any 'base' or "
                "'mount' that names them.",
                count=len(others),
                names=all_of(some_of(others, _MOST_NAMES)),
            )
        )
    if shadowed:
        told.append(
            say_count(
                "Your own {names} is not in the new import, so a unit that names it now gets the "
                "built-in creature instead. Mend its source and import again, or change the unit.",
                "Your own {names} are not in the new import, so units that name them now get the "
                "built-in creatures instead. Mend their sources and import again, or change the "
                "units.",
                count=len(shadowed),
                names=all_of(some_of(shadowed, _MOST_NAMES)),
            )
        )
    return [Problem(what, Place(file), "warning") for what in told]


def _creatures_in(file: Path) -> list[str]:
    """A file that cannot be read gave no unit its creature."""
    try:
        origin = parse_yaml(read_text(file, limits.IMPORT_BYTES, []), file)
        return [entry.spec.name for entry in read_army(origin, []).creatures]
    except MusterError:
        return []


def _is_built_in(name: str) -> bool:
    return any(in_any_language(each.creature, "creature", name) for each in BESTIARIES.values())
