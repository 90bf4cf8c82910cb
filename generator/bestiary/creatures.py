"""The built-in creatures: one file each, read only when it is asked for."""

from functools import cache
from pathlib import Path

from generator.bestiary.data_files import DATA, read_table
from generator.bestiary.wording import worded
from generator.rules.names import fold
from generator.schema.creature import CreatureSpec

_CREDIT = {"source": "SRD 5.1", "license": "CC-BY-4.0"}
# Two SRD entries have two names each. Asked for by one, the creature goes by that one.
_PLAIN_NAMES = {
    "deep-gnome": ("deep-gnome-svirfneblin", "Deep Gnome", "Deep Gnomes"),
    "svirfneblin": ("deep-gnome-svirfneblin", "Svirfneblin", "Svirfneblin"),
    "succubus": ("succubus-incubus", "Succubus", "Succubi"),
    "incubus": ("succubus-incubus", "Incubus", "Incubi"),
}
_AS_IN_FILE_NAMES = str.maketrans("/", " ", "'()")


def find_creature(name: str) -> CreatureSpec | None:
    """Give the creature of this name, in any letter case, with spaces or hyphens."""
    stem = "-".join(fold(name).translate(_AS_IN_FILE_NAMES).split())
    if stem in _PLAIN_NAMES:
        entry, singular, plural = _PLAIN_NAMES[stem]
        return _load(entry).model_copy(update={"name": singular, "plural": plural})
    return _load(stem) if stem in _files() else None


@cache
def creature_names() -> tuple[str, ...]:
    """List every name that `find_creature` answers to, in order."""
    plain_names = [singular for _, singular, _ in _PLAIN_NAMES.values()]
    return tuple(sorted([creature.name for creature in all_creatures()] + plain_names, key=fold))


def all_creatures() -> list[CreatureSpec]:
    """List each creature once, in order of name."""
    return [_load(stem) for stem in sorted(_files())]


@cache
def _files() -> dict[str, Path]:
    # A typed name is only ever a key of this table, so it cannot lead to another file.
    return {file.stem: file for file in (DATA / "creatures").glob("*.yaml")}


@cache
def _load(stem: str) -> CreatureSpec:
    return CreatureSpec.model_validate(worded(read_table(_files()[stem])) | _CREDIT)
