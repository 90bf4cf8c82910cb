"""Warns of the creatures and corrections that an army file loses when an import replaces it."""

from collections.abc import Iterable
from pathlib import Path

from generator.bestiary.bestiary import BESTIARIES
from generator.bestiary.foreign_names import in_any_language
from generator.importers.source.draft import Data
from generator.messages import all_of, say, say_count
from generator.rules.core.names import fold
from generator.schema import limits
from generator.schema.files.located import Origin
from generator.schema.files.text import read_text
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.grouping import some_of
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.specs.army_file import read_army
from generator.schema.specs.creature import CreatureSpec
from generator.schema.specs.validate import salvage

_MOST_NAMES = 40


def losses(file: Path, creatures: Iterable[Data]) -> list[Problem]:
    """To be asked before the file is replaced with one of these creatures."""
    new = {fold(creature["name"]): creature for creature in creatures}
    old = _creatures_in(file)
    lost = [spec.name for spec in old if fold(spec.name) not in new]
    changed = [s.name for s in old if fold(s.name) in new and _differs(s, new[fold(s.name)], file)]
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


def _differs(old: CreatureSpec, creature: Data, file: Path) -> bool:
    new = salvage(CreatureSpec, Origin(file, creature), [])
    return new is None or any(getattr(new.spec, key) != v for key, v in old if key != "name")


def _creatures_in(file: Path) -> list[CreatureSpec]:
    """A file that cannot be read gave no unit its creature."""
    try:
        text = read_text(file, limits.IMPORT_BYTES, [])
        return [entry.spec for entry in read_army(parse_yaml(text, file), []).creatures]
    except MusterError:
        return []


def _is_built_in(name: str) -> bool:
    return any(in_any_language(each.creature, "creature", name) for each in BESTIARIES.values())
