"""Anything that fights: a unit, a solo, a leader or a siege weapon."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import sqrt
from typing import Generic, TypeVar

from generator.army.look import Look
from generator.messages import say
from generator.rules.core.editions import Edition
from generator.rules.core.names import copy_letter, letter_order
from generator.rules.core.parts import Band
from generator.rules.core.statblock import StatBlock, System
from generator.rules.core.terms import with_letter
from generator.rules.core.workings import Working
from generator.rules.odds.points import Points, unit_points
from generator.rules.shared.leaders import Leader
from generator.schema.files.located import Origin
from generator.schema.problems import Place


@dataclass(frozen=True)
class Credit:
    """Where a creature came from. `imported` is true of one read from another tool's file.

    `adapted_from` is for a creature that extends the work of another author.
    """

    creature: str
    source: str | None
    license: str | None
    imported: bool = False
    author: str | None = None
    copyright: tuple[str, ...] = ()
    url: str | None = None
    adapted_from: tuple["Credit", ...] = ()


@dataclass(frozen=True)
class Copy:
    """One of a combatant's copies. Its `block` has its own leader, speed and morale.

    A lone copy has no letter.
    """

    letter: str
    block: StatBlock
    hp_now: int
    arrives: int | None = None

    @property
    def name(self) -> str:
        return with_letter(self.block.name, self.letter)

    @property
    def first_round(self) -> int:
        return self.arrives or 1

    @property
    def is_late(self) -> bool:
        return self.first_round > 1

    @property
    def is_hurt(self) -> bool:
        return self.hp_now < self.block.hp

    @property
    def band(self) -> Band:
        """The strength that it starts at."""
        return self.block.band_at(self.hp_now)


@dataclass(frozen=True)
class Role:
    """What one kind of combatant has that the others lack."""

    def systems_for(self, block: StatBlock) -> tuple[System, ...]:
        return (block.system,)

    def points(self, block: StatBlock, hp: int) -> Points:
        return unit_points(block, hp)

    def workings(self, block: StatBlock, points: Points) -> tuple[Working, ...]:
        return (*block.workings, *block.attack_workings, points.working)


@dataclass(frozen=True)
class Troops(Role):
    """Of a unit or a solo. Every copy but the one that the leader joins has the `unled_block`."""

    unled_block: StatBlock


@dataclass(frozen=True)
class Command(Role):
    """Of a leader. `systems` are those of the units that it `leads` or, with none, that it could.

    `as_written` is the leader before it took up any unit, and that unit's faction and arrival.
    """

    leader: Leader
    systems: tuple[System, ...]
    leads: tuple[str, ...] = ()
    as_written: "Commander | None" = None

    @property
    def orders(self) -> int:
        """The copies that act on its turn. Joined, it leads that copy, and commands no other."""
        return 1 if self.leads else self.leader.commands

    def systems_for(self, block: StatBlock) -> tuple[System, ...]:
        return self.systems

    def points(self, block: StatBlock, hp: int) -> Points:
        whole = self.leader.points
        if hp == block.hp:
            return whole
        reason = say(
            "{whole} x the square root of {hp}/{most} HP, where {whole} is {reason}",
            whole=whole.value,
            hp=hp,
            most=block.hp,
            reason=whole.reason,
        )
        return Points(round(whole.value * sqrt(hp / block.hp)), reason)

    def workings(self, block: StatBlock, points: Points) -> tuple[Working, ...]:
        return (*self.leader.workings(self.systems), points.working, *block.attack_workings)


@dataclass(frozen=True)
class Engine(Role):
    """Of a siege weapon. `text` is any rule of its own."""

    text: str | None = None


RoleT = TypeVar("RoleT", bound=Role, covariant=True)


@dataclass(frozen=True)
class Combatant(Generic[RoleT]):
    """`block` is the first copy's. `each` has the copies that are left, and `fallen` the rest.

    `lettered` counts the copies that it started with, whose letters stay taken. One with a
    `disguise` has `false_letters`: those of its false cards, copy by copy.
    """

    role: RoleT
    block: StatBlock
    each: tuple[Copy, ...]
    look: Look
    origin: Origin = field(repr=False, compare=False)
    lettered: int = 1
    edition: Edition | None = None
    credits: tuple[Credit, ...] = ()
    secret: bool = False
    disguise: str | None = None
    false_letters: tuple[str, ...] = ()
    fallen: tuple[Copy, ...] = field(default=(), repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.block.name

    @property
    def place(self) -> Place:
        return self.origin.place

    @property
    def systems(self) -> tuple[System, ...]:
        return self.role.systems_for(self.block)

    @property
    def is_hidden(self) -> bool:
        """Even a disguised unit of the players' own is: it may be a traitor."""
        return self.secret or self.disguise is not None

    @property
    def copies(self) -> int:
        return len(self.each)

    @property
    def letters(self) -> list[str]:
        return [copy.letter for copy in self.each]

    @property
    def by_letter(self) -> tuple[Copy, ...]:
        """For a list of the copies. `each` starts with the led one, whatever its letter."""
        return alphabetical(self.each)

    @property
    def unled_letters(self) -> list[str]:
        """The copies that go without its leader, if it has one."""
        return self.letters[1:] if self.block.leader else []

    @property
    def leads(self) -> tuple[str, ...]:
        """The units that it has joined, and comes and goes with."""
        return self.role.leads if isinstance(self.role, Command) else ()

    @property
    def arrives(self) -> int | None:
        return min((copy.arrives for copy in self.each if copy.arrives), default=None)

    @cached_property
    def points(self) -> Points:
        """Those of one copy at full strength."""
        return self.role.points(self.block, self.block.hp)

    def points_of(self, copy: Copy) -> int:
        return self._price(copy).value

    def workings(self, copy: Copy | None = None) -> tuple[Working, ...]:
        """Of one copy's card: by default the first's."""
        copy = copy or self.each[0]
        return self.role.workings(copy.block, self._price(copy))

    def all_workings(self) -> tuple[Working, ...]:
        """Of its stat block, and then of each copy that has another price."""
        others = (
            replace(price.working, label=say("Points of {name}", name=copy.name))
            for copy in self.by_letter
            if (price := self._price(copy)).value != self.points.value
        )
        return (*self.role.workings(self.block, self.points), *others)

    def _price(self, copy: Copy) -> Points:
        is_usual = copy.block is self.block and not copy.is_hurt
        return self.points if is_usual else self.role.points(copy.block, copy.hp_now)


AnyCombatant = Combatant[Role]
Unit = Combatant[Troops]
Commander = Combatant[Command]
SiegeWeapon = Combatant[Engine]


def alphabetical(copies: Iterable[Copy]) -> tuple[Copy, ...]:
    return tuple(sorted(copies, key=lambda copy: letter_order(copy.letter)))


def in_order(copies: Iterable[Copy]) -> tuple[Copy, ...]:
    """The one that is led, and then by letter."""
    return tuple(sorted(alphabetical(copies), key=lambda copy: not copy.block.leader))


def letters(copies: int) -> list[str]:
    return [copy_letter(index) for index in range(copies)] if copies > 1 else [""]
