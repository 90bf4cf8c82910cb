"""One creature: what a unit is made from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from generator.rules.abilities import Scores
from generator.rules.dice import Damage
from generator.rules.names import fold


@dataclass(frozen=True)
class Range:
    normal: int
    long: int


@dataclass(frozen=True)
class Feature:
    """A trait, action or reaction. Its text may hold marks such as {dc 13}."""

    name: str
    text: str


@dataclass(frozen=True)
class Features:
    traits: tuple[Feature, ...] = ()
    actions: tuple[Feature, ...] = ()
    bonus_actions: tuple[Feature, ...] = ()
    reactions: tuple[Feature, ...] = ()

    def by_kind(self) -> dict[str, tuple[Feature, ...]]:
        return dict(vars(self))

    def all(self) -> list[Feature]:
        return [feature for features in self.by_kind().values() for feature in features]

    def map(self, change: Callable[[Feature], Feature]) -> "Features":
        return Features(*(tuple(map(change, kind)) for kind in self.by_kind().values()))

    def without(self, names: set[str]) -> "Features":
        return Features(
            *(tuple(f for f in kind if f.name not in names) for kind in self.by_kind().values())
        )

    def __add__(self, other: "Features") -> "Features":
        """Both sets; where they share a name, the second's feature stands."""
        taken = {fold(feature.name) for feature in other.all()}
        kept = self.without({f.name for f in self.all() if fold(f.name) in taken}).by_kind()
        return Features(*(kept[kind] + added for kind, added in other.by_kind().items()))


@dataclass(frozen=True)
class Attack:
    """Melee, with a reach, or ranged, with a range. A thrown weapon is one of each."""

    name: str
    to_hit: int
    damage: tuple[Damage, ...] = ()
    reach: int | None = None
    range: Range | None = None
    on_hit: str | None = None
    recharge: str | None = None
    spell: bool = False
    finesse: bool = False
    ammunition: bool = False

    @property
    def is_melee(self) -> bool:
        return self.range is None


@dataclass(frozen=True)
class Area:
    """An action that forces a save, such as a breath."""

    name: str
    save: str
    dc: int
    area: str | None = None
    damage: tuple[Damage, ...] = ()
    half_on_success: bool = True
    recharge: str | None = None
    text: str | None = None


@dataclass(frozen=True)
class Multiattack:
    """The routine counts attacks by name. The text, if any, says what a count cannot."""

    routine: Mapping[str, int]
    text: str | None = None


@dataclass(frozen=True)
class Defenses:
    resistances: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    condition_immunities: tuple[str, ...] = ()


@dataclass(frozen=True)
class Speed:
    feet: Mapping[str, int]
    hover: bool = False


@dataclass(frozen=True)
class Creature:
    """`saves` and `skills` hold whole bonuses, and only where the creature is proficient."""

    name: str
    plural: str
    ac: int
    hp: int
    abilities: Scores
    size: str = "Medium"
    type: str = "humanoid"
    tag: str | None = None
    alignment: str | None = None
    armor: str | None = None
    hit_dice: str | None = None
    speed: Speed = field(default_factory=lambda: Speed({"walk": 30}))
    cr: str | None = None
    proficiency: int = 2
    saves: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    senses: Mapping[str, int] = field(default_factory=dict)
    languages: str | None = None
    defenses: Defenses = field(default_factory=Defenses)
    attacks: tuple[Attack, ...] = ()
    areas: tuple[Area, ...] = ()
    multiattack: Multiattack | None = None
    features: Features = field(default_factory=Features)
    legendary_actions: tuple[Feature, ...] = ()
    emblem: str | None = None
    source: str | None = None
    license: str | None = None
