"""The built-in creatures: one file each, read only when it is asked for."""

from functools import cache
from pathlib import Path

from generator.bestiary.data_files import folder_of, read_table
from generator.bestiary.wording import worded
from generator.rules.editions import DEFAULT_EDITION, Edition
from generator.rules.names import fold
from generator.schema.creature import CreatureSpec

SOURCES: dict[Edition, str] = {2014: "SRD 5.1", 2024: "SRD 5.2.1"}
_LICENSE = "CC-BY-4.0"
# Two SRD entries have two names each. Asked for by one, the creature goes by that one.
_PLAIN_NAMES = {
    "deep-gnome": ("deep-gnome-svirfneblin", "Deep Gnome", "Deep Gnomes"),
    "svirfneblin": ("deep-gnome-svirfneblin", "Svirfneblin", "Svirfneblin"),
    "succubus": ("succubus-incubus", "Succubus", "Succubi"),
    "incubus": ("succubus-incubus", "Incubus", "Incubi"),
}
_AS_IN_FILE_NAMES = str.maketrans("/", " ", "'()")


def find_creature(name: str, edition: Edition = DEFAULT_EDITION) -> CreatureSpec | None:
    """Give the creature of this name, in any letter case, with spaces or hyphens."""
    stem = "-".join(fold(name).translate(_AS_IN_FILE_NAMES).split())
    if stem in _files(edition):
        return _load(stem, edition)
    if stem in _plain_names(edition):
        entry, singular, plural = _PLAIN_NAMES[stem]
        return _load(entry, edition).model_copy(update={"name": singular, "plural": plural})
    return None


@cache
def creature_names(edition: Edition = DEFAULT_EDITION) -> tuple[str, ...]:
    """List every name that `find_creature` answers to, in order."""
    names = [creature.name for creature in all_creatures(edition)]
    return tuple(sorted([*names, *_plain_names(edition).values()], key=fold))


def all_creatures(edition: Edition = DEFAULT_EDITION) -> list[CreatureSpec]:
    """List each creature once, in order of name."""
    return [_load(stem, edition) for stem in sorted(_files(edition))]


def nearest_to(name: str, edition: Edition) -> str:
    """The creature of this edition that stands in for one that only another has."""
    return str(read_table(folder_of(edition) / "nearest.yaml")[name])


def _plain_names(edition: Edition) -> dict[str, str]:
    files = _files(edition)
    return {stem: name for stem, (entry, name, _) in _PLAIN_NAMES.items() if entry in files}


@cache
def _files(edition: Edition) -> dict[str, Path]:
    # A typed name is only ever a key of this table, so it cannot lead to another file.
    return {file.stem: file for file in (folder_of(edition) / "creatures").glob("*.yaml")}


@cache
def _load(stem: str, edition: Edition) -> CreatureSpec:
    entry = worded(read_table(_files(edition)[stem]), edition)
    return CreatureSpec.model_validate(entry | {"source": SOURCES[edition], "license": _LICENSE})
