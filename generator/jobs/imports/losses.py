"""Warns of the creatures and corrections that an army file loses when an import replaces it."""

from collections.abc import Iterable
from pathlib import Path

from generator.bestiary.bestiary import BESTIARIES
from generator.bestiary.foreign_names import in_any_language
from generator.messages import all_of, say, say_count
from generator.rules.core.names import fold
from generator.schema import limits
from generator.schema.files.text import read_text
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.grouping import some_of
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.specs.army_file import read_army
from generator.schema.specs.creature import CreatureSpec

_MOST_NAMES = 40


def losses(file: Path, content: bytes, new_names: Iterable[str]) -> list[Problem]:
    """To be asked before the file is replaced."""
    kept = set(map(fold, new_names))
    old = _creatures_in(file)
    new = {fold(spec.name): spec for spec in _creatures_in(file, content)} if old else {}
    changed = [
        spec.name for spec in old if _values(new.get(fold(spec.name), spec)) != _values(spec)
    ]
    lost = [spec.name for spec in old if fold(spec.name) not in kept]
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
    if changed:
        told.append(
            say(
                "The new import has other values than this file had for {names}. To keep a "
                "correction, make it in the source, or in a creature of your own in another file, "
                "with the imported one as its 'base'.",
                names=all_of(some_of(changed, _MOST_NAMES)),
            )
        )
    return [Problem(what, Place(file), "warning") for what in told]


def _values(spec: CreatureSpec) -> dict[str, object]:
    return {key: value for key, value in spec if key != "name"}


def _creatures_in(file: Path, content: bytes | None = None) -> list[CreatureSpec]:
    """A file that cannot be read gave no unit its creature."""
    try:
        text = content.decode() if content else read_text(file, limits.IMPORT_BYTES, [])
        return [entry.spec for entry in read_army(parse_yaml(text, file), []).creatures]
    except MusterError:
        return []


def _is_built_in(name: str) -> bool:
    return any(in_any_language(each.creature, "creature", name) for each in BESTIARIES.values())
