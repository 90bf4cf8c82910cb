"""A race or species: what it gives a humanoid in a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.rules.core.creature import Features, Speed
from generator.rules.core.dice import Damage
from generator.rules.core.spell import Extent


@dataclass(frozen=True)
class Breath:
    """Its DC is 8 + PB + Con, and a success takes half."""

    name: str
    save: str
    area: Extent
    damage: Damage
    recharge: str


@dataclass(frozen=True)
class Ancestry:
    """`people` is the race of a subrace, as a tag has it: a Hill Dwarf's is "dwarf"."""

    name: str
    people: str
    size: str
    speed: Speed
    languages: str
    senses: Mapping[str, int] = field(default_factory=dict)
    resistances: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    features: Features = field(default_factory=Features)
    breath: Breath | None = None
