"""The SRDs' races and species."""

from collections.abc import Mapping
from typing import Any

from generator.bestiary.data_files import DataFolder
from generator.bestiary.phrasing import phrased_feature, text_of
from generator.rules.core.ancestry import Ancestry, Breath
from generator.rules.core.names import fold
from generator.rules.core.spell import Extent
from generator.rules.core.terms import built_in_name
from generator.schema.specs.creature import FeaturesSpec
from generator.schema.specs.fields import (
    Ability,
    CreatureSize,
    Damages,
    Movement,
    Senses,
    Skill,
    Spec,
)


class _BreathSpec(Spec):
    name: str
    save: Ability
    area: Extent
    damage: Damages
    recharge: str

    def built(self) -> Breath:
        return Breath(
            text_of(self.name, "trait"), self.save, self.area, self.damage[0], self.recharge
        )


class _AncestrySpec(FeaturesSpec):
    size: CreatureSize
    speed: Movement
    languages: str
    senses: Senses | None = None
    resistances: tuple[str, ...] = ()
    skills: tuple[Skill, ...] = ()
    breath: _BreathSpec | None = None
    also: tuple[str, ...] = ()


def read_ancestries(data: DataFolder) -> Mapping[str, Ancestry]:
    """By every folded word for each."""
    found: dict[str, Ancestry] = {}
    for people, entry in data.table("ancestries").items():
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
        built_in_name("ancestry", name),
        people.lower(),
        spec.size,
        spec.speed,
        text_of(spec.languages, "languages"),
        spec.senses or {},
        spec.resistances,
        spec.skills,
        spec.features().map(phrased_feature),
        spec.breath.built() if spec.breath else None,
    )
