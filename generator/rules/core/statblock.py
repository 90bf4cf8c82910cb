"""A derived stat block, and what the formation that it fights in must say of it.

Nothing outside a system's own modules asks which system a block has.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil
from typing import ClassVar, Protocol, Self

from generator.messages import Message, say
from generator.rules.core.abilities import SQUARES_ACROSS, Scores, modifiers
from generator.rules.core.creature import (
    Creature,
    Defenses,
    Feature,
    Features,
    FurtherAction,
    Speed,
)
from generator.rules.core.dice import Dice
from generator.rules.core.parts import Band, Charge, Morale, Routine, UnitAttack
from generator.rules.core.ranks import RANKS, Rank
from generator.rules.core.strikes import ForcedSave, Saving, Strike
from generator.rules.core.workings import Working


@dataclass(frozen=True)
class Footprint:
    """On the table, in inches: its `models` stand in `files`, side by side."""

    model_width: int
    model_depth: int
    files: int = 1
    models: int = 1

    def models_in(self, file: int) -> int:
        """They are spread as evenly as they go, so the first file is the deepest."""
        return ceil((self.models - file) / self.files)


class Leadership(Protocol):
    """What a system needs to know of a leader."""

    @property
    def name(self) -> str: ...
    @property
    def level(self) -> int | None: ...
    @property
    def cha(self) -> int: ...
    @property
    def saves(self) -> Mapping[str, int]: ...
    @property
    def commands(self) -> int: ...
    @property
    def rally_bonus(self) -> int: ...
    @property
    def commander_bonus(self) -> int: ...


@dataclass(frozen=True)
class Formation(ABC):
    """A way to field creatures: as a system's unit, or alone.

    `kind` names its package in `wording`, and its templates. One that never `saves` fails them all.
    """

    kind: ClassVar[str]
    is_one_creature: ClassVar[bool] = False
    saves: ClassVar[bool] = True

    @property
    def acts_on_orders(self) -> bool:
        """Then it rolls no initiative, and takes its turn with a leader."""
        return False

    @abstractmethod
    def strike(self, attack: UnitAttack, block: "StatBlock", band: Band, charging: bool) -> Strike:
        """How an attack is rolled at this strength."""

    @abstractmethod
    def saving(self, effect: ForcedSave, target: "StatBlock", band: Band) -> Saving:
        """How it saves at this strength."""

    def can_charge(self, block: "StatBlock", attacks: list[UnitAttack]) -> bool:
        return False

    def footprint(self, block: "StatBlock") -> Footprint:
        return Footprint(SQUARES_ACROSS[block.size], SQUARES_ACROSS[block.size])


@dataclass(frozen=True)
class System(Formation):
    """Its fields are its settings, which a house system changes. `rules` are further ones.

    `on_table` is true if it measures in inches. `options` are its optional rules. A leader who
    `joins_in` is inside its unit, and does nothing of its own.

    Siege weapons act on `siege_initiative`, or roll if it is None. Initiative is rolled once,
    unless it `rolls_each_round`.
    """

    name: str
    multiattack: bool = False
    ranks: tuple[Rank, ...] = tuple(RANKS.values())
    rules: tuple[tuple[str, str], ...] = ()
    on_table: ClassVar[bool]
    joins_in: ClassVar[bool] = False
    options: ClassVar[tuple[str, ...]] = ()
    siege_initiative: ClassVar[int | None] = None
    rolls_each_round: ClassVar[bool] = False

    @property
    def as_published(self) -> Self:
        return type(self)(self.name)

    @property
    def is_varied(self) -> bool:
        return self != self.as_published

    def differs_in(self, setting: str) -> bool:
        return bool(getattr(self, setting) != getattr(self.as_published, setting))

    def weakened(self, dice: Dice) -> Dice:
        """Damage that was set by hand, at half strength."""
        return dice.halved()

    def takes(self, creature: Creature) -> bool:
        """Whether a unit can be made of it."""
        return True

    @abstractmethod
    def leader_morale(self, leader: Leadership) -> tuple[int, Message]:
        """What a leader rolls for the unit that it is with, and why."""

    @abstractmethod
    def usual_saving(self, effect: ForcedSave) -> Saving:
        """How a whole unit of this system saves, for the points."""

    def leader_figures(self, leader: Leadership) -> list[tuple[str, str, Message]]:
        """Its other figures in this system: the key, value and reason of each."""
        return []


@dataclass(frozen=True)
class StatBlock:
    """Distances are in feet, and in text they are still marks: a locale writes them out.

    `formation` is the `system`, unless it is a solo, a leader or a siege weapon.
    `description` is the `type_line` with the tag and alignment.
    `routine` is the Multiattack, if it is on: each attack with how often it is made.
    `moves` has the inches for each way of moving, where they do not simply follow from `speed`.
    `morale` means nothing unless it `has_morale`.
    """

    name: str
    system: System
    formation: Formation
    base: str
    count: int
    size: str
    member_size: str
    creature_type: str
    type_line: Message
    description: Message
    tag: str | None
    alignment: str | None
    mount: str | None
    leader: str | None
    rank: str | None
    ancestry: str | None
    ac: int
    armor: str | None
    hp: int
    bands: tuple[Band, ...]
    speed: Speed
    initiative: int
    abilities: Scores
    saves: Mapping[str, int]
    skills: Mapping[str, int]
    senses: Mapping[str, int]
    languages: str | None
    defenses: Defenses
    morale: Morale
    attacks: tuple[UnitAttack, ...]
    routine: Routine
    features: Features
    notes: tuple[Message, ...]
    workings: tuple[Working, ...]
    has_morale: bool = True
    half_hp: int | None = None
    cr: str | None = None
    xp: int | None = None
    proficiency: int | None = None
    move_inches: float | None = None
    moves: Mapping[str, float] = field(default_factory=dict)
    charge: Charge | None = None
    further_actions: tuple[FurtherAction, ...] = ()
    legendary_actions: tuple[Feature, ...] = ()
    legendary_uses: int | None = None

    @property
    def solo(self) -> bool:
        return self.formation.is_one_creature

    @property
    def every_feature(self) -> tuple[Feature, ...]:
        """With its legendary and further actions."""
        further = (action.feature for action in self.further_actions)
        return (*self.features.all(), *self.legendary_actions, *further)

    @property
    def rank_title(self) -> str:
        """Empty for the usual rank."""
        return next((rank.title for rank in self.system.ranks if rank.name == self.rank), "")

    @property
    def modifiers(self) -> dict[str, int]:
        return modifiers(self.abilities)

    @property
    def trained_saves(self) -> dict[str, int]:
        """The saves that differ from their ability's modifier."""
        plain = self.modifiers
        return {name: bonus for name, bonus in self.saves.items() if bonus != plain[name]}

    @property
    def passive_perception(self) -> int:
        return 10 + self.skills.get("perception", self.modifiers["wis"])

    @property
    def footprint(self) -> Footprint:
        return self.formation.footprint(self)

    def band_at(self, hp: int) -> Band:
        return next(band for band in self.bands if hp >= band.hp_from)

    @property
    def attack_workings(self) -> tuple[Working, ...]:
        return tuple(
            replace(
                working,
                key=f"attacks.{attack.name}.{working.key}",
                label=say("{attack} {figure}", attack=attack.name, figure=working.figure),
            )
            for attack in self.attacks
            for working in attack.workings
        )
