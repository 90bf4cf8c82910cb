"""The SRDs' races and species."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from generator.bestiary.data_files import folder_of, read_table
from generator.bestiary.wording import worded
from generator.rules.ancestry import Ancestry, Breath
from generator.rules.editions import DEFAULT_EDITION, Edition
from generator.rules.names import fold
from generator.rules.spell import Extent
from generator.schema.creature import FeaturesSpec
from generator.schema.fields import Ability, CreatureSize, Damages, Movement, Senses, Skill, Spec


class _BreathSpec(Spec):
    name: str
    save: Ability
    area: Extent
    damage: Damages
    recharge: str

    def built(self) -> Breath:
        return Breath(self.name, self.save, self.area, self.damage[0], self.recharge)


class _AncestrySpec(FeaturesSpec):
    size: CreatureSize
    speed: Movement
    languages: str
    senses: Senses | None = None
    resistances: tuple[str, ...] = ()
    skills: tuple[Skill, ...] = ()
    breath: _BreathSpec | None = None
    also: tuple[str, ...] = ()


def find_ancestry(typed: str, edition: Edition = DEFAULT_EDITION) -> Ancestry | None:
    """By its name or another word for it: "dwarves" and "Dwarven" are the Dwarf."""
    return _ancestries(edition).get(fold(typed))


def all_ancestries(edition: Edition = DEFAULT_EDITION) -> list[Ancestry]:
    return list({ancestry.name: ancestry for ancestry in _ancestries(edition).values()}.values())


def ancestry_words(edition: Edition) -> dict[str, str]:
    """Every folded word for an ancestry, with the name that it stands for."""
    return {word: ancestry.name for word, ancestry in _ancestries(edition).items()}


@cache
def _ancestries(edition: Edition) -> Mapping[str, Ancestry]:
    found: dict[str, Ancestry] = {}
    for people, entry in worded(
        read_table(folder_of(edition) / "ancestries.yaml"), edition
    ).items():
        kinds = entry.pop("kinds", {})
        entries = {people: entry} | {name: _kind_of(entry, kind) for name, kind in kinds.items()}
        for name, given in entries.items():
            spec = _AncestrySpec.model_validate(given)
            ancestry = _ancestry(name, people, spec)
            found |= {fold(known_as): ancestry for known_as in (name, *spec.also)}
    return found


def _kind_of(people: dict[str, Any], kind: dict[str, Any]) -> dict[str, Any]:
    """A subrace adds to its people's tables, and replaces their other values."""
    tables = {key: people.get(key, {}) | new for key, new in kind.items() if isinstance(new, dict)}
    return people | {"also": []} | kind | tables


def _ancestry(name: str, people: str, spec: _AncestrySpec) -> Ancestry:
    return Ancestry(
        name,
        people.lower(),
        name,
        spec.size,
        spec.speed,
        spec.languages,
        spec.senses or {},
        spec.resistances,
        spec.skills,
        spec.features(),
        spec.breath.built() if spec.breath else None,
    )
