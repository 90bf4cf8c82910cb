"""One creature: what a unit is made from. What the rules need of its text is in typed fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import Literal

from generator.messages import Message
from generator.rules.core.abilities import Scores
from generator.rules.core.dice import Damage
from generator.rules.core.effects import Effect, Regeneration
from generator.rules.core.names import fold
from generator.rules.core.spell import KnownSpell


@dataclass(frozen=True)
class Range:
    normal: int
    long: int


@dataclass(frozen=True)
class Shape:
    """An area. A sphere or cylinder is a radius, and a square is a cube."""

    kind: Literal["cube", "radius", "cone", "line", "other"]
    feet: int = 0


class Fact(Flag):
    """What the rules know of a feature."""

    NONE = 0
    HEALS_ITSELF = auto()
    JOINS_AN_ATTACK = auto()
    SPELLCASTING = auto()
    UNDEAD_FORTITUDE = auto()
    MAGIC_WEAPONS = auto()
    UNMARKED_DAMAGE = auto()
    MULTIATTACK = auto()
    CHARGE = auto()
    EVERY_UNIT = auto()
    IN_THE_ODDS = auto()
    NEEDS_A_HIT = auto()
    ONCE_A_ROUND = auto()
    PACK_TACTICS = auto()
    RECKLESS = auto()
    BLOOD_FRENZY = auto()
    AGGRESSIVE = auto()
    MAGIC_RESISTANCE = auto()
    LEGENDARY_RESISTANCE = auto()
    RIDES_DOWN = auto()


@dataclass(frozen=True)
class Feature:
    """A trait, action or reaction. Its text may hold marks such as {dc 13}.
    One that the rules add has a message for its text.

    `uses` counts the boxes to tick: 1 for what must recharge, 3 for 3/day. A legendary action has
    a `cost`, and `invokes` the attacks or spells of those names.
    """

    name: str
    text: Message | str
    facts: Fact = Fact.NONE
    uses: int | None = None
    effects: tuple[Effect, ...] = ()
    regeneration: Regeneration | None = None
    spells: tuple[KnownSpell, ...] = ()
    cost: int = 1
    invokes: tuple[str, ...] = ()


FURTHER_KINDS = ("mythic_actions", "epic_actions", "lair_actions")


@dataclass(frozen=True)
class FurtherAction:
    """One of the `FURTHER_KINDS`. It is printed for the GM to use, and counts in no odds."""

    kind: str
    feature: Feature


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
    """Melee, with a reach, or ranged, with a range. A `thrown` weapon is one of each.

    `ability` is None unless it was given. `needs_roll` is the part of `on_hit` that turns on
    the attack roll, and `on_hit_with_no_roll` the rest. One that `needs_opening` is only for a
    target that is held, prone or the like. It can be made `repeats` times as a Multiattack.
    """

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
    ability: str | None = None
    srd_weapon: bool = True
    thrown: bool = False
    metals: tuple[str, ...] = ()
    uses: int | None = None
    unmarked_damage: bool = False
    needs_roll: str | None = None
    on_hit_with_no_roll: str | None = None
    effects: tuple[Effect, ...] = ()
    needs_opening: bool = False
    repeats: int = 1

    @property
    def is_melee(self) -> bool:
        return self.range is None


@dataclass(frozen=True)
class Area:
    """An action that forces a save, such as a breath. With no `shape` it has one target.

    `within` is how far off its target or its center may be, in feet.
    """

    name: str
    save: str
    dc: int
    area: Message | str | None = None
    damage: tuple[Damage, ...] = ()
    half_on_success: bool = True
    recharge: str | None = None
    text: str | None = None
    shape: Shape | None = None
    uses: int | None = None
    unmarked_damage: bool = False
    effects: tuple[Effect, ...] = ()
    needs_opening: bool = False
    within: int | None = None


@dataclass(frozen=True)
class Multiattack:
    """The routine counts attacks by name. The text, if any, says what a count cannot."""

    routine: Mapping[str, int]
    text: str | None = None


@dataclass(frozen=True)
class Ward:
    """What a `phrase` means, among the resistances, immunities or vulnerabilities (its `effect`).

    With no `types`, it holds for them all. One that turns on something unknown is not `always`.
    """

    effect: str
    phrase: str
    types: tuple[str, ...] = ()
    always: bool = True
    nonmagical_only: bool = False
    spells_only: bool = False
    pierced_by: tuple[str, ...] = ()


@dataclass(frozen=True)
class Defenses:
    """The phrases are printed, and the `wards` are counted."""

    resistances: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    condition_immunities: tuple[str, ...] = ()
    wards: tuple[Ward, ...] = ()

    def is_immune_to(self, condition: str | None) -> bool:
        return any(each.lower() == condition for each in self.condition_immunities)


@dataclass(frozen=True)
class Speed:
    feet: Mapping[str, int]
    hover: bool = False


@dataclass(frozen=True)
class Spellcasting:
    """The bonuses are what its stat block's figures have beyond the usual sums."""

    ability: str
    level: int | None = None
    dc_bonus: int = 0
    to_hit_bonus: int = 0


@dataclass(frozen=True)
class Creature:
    """`saves` and `skills` hold whole bonuses, and only where the creature is proficient.

    `level` is a character's. `assumed` names the scores, and the "proficiency", that nobody gave.
    """

    name: str
    plural: str
    ac: int
    hp: int
    abilities: Scores
    size: str = "Medium"
    type: str = "humanoid"
    is_swarm: bool = False
    tag: str | None = None
    alignment: str | None = None
    armor: str | None = None
    laid_down_shield: bool = False
    hit_dice: str | None = None
    speed: Speed = field(default_factory=lambda: Speed({"walk": 30}))
    initiative: int | None = None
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
    further_actions: tuple[FurtherAction, ...] = ()
    legendary_actions: tuple[Feature, ...] = ()
    legendary_uses: int = 3
    spellcasting: Spellcasting | None = None
    level: int | None = None
    assumed: tuple[str, ...] = ()
    emblem: str | None = None
    source: str | None = None
    license: str | None = None
