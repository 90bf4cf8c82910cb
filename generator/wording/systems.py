"""Finds the wording of a formation: the package here that its `kind` names."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from generator.army.model import Army
from generator.messages import (
    Message,
)
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import Formation, StatBlock, System
from generator.rules.shared.leaders import Leader
from generator.wording.attacks import Halving, Sentences
from generator.wording.locale import Locale
from generator.wording.phrases import Line


class FormationProse(Protocol):
    """A `prose` module."""

    def shared_trait_in_full(self, block: StatBlock) -> Message | str: ...

    def vitals(self, block: StatBlock, locale: Locale) -> dict[Message, str]:
        """The lines after Armor Class."""

    def attack_sentences(
        self, attack: UnitAttack, block: StatBlock, locale: Locale
    ) -> Sentences: ...


class SystemProse(FormationProse, Protocol):
    SIEGE_RULES: dict[Message, Message]
    SOURCE: Message

    def half_on_a_save(self, system: System) -> Message: ...

    def halving(self, system: System) -> Halving: ...

    def leader_rules(self, leader: Leader, system: System, locale: Locale) -> list[Line]: ...

    def terms(self, system: System, locale: Locale) -> dict[str, Any]:
        """Its settings in words, for the files in `rules/`."""

    def departures(self, system: System) -> list[str]:
        """The rules that are turned off or about, as `cards.yaml` and `signs.yaml` name them."""

    def changes(self, system: System, locale: Locale) -> Iterator[Message]:
        """Each setting of its own family that is not as published, with **its label**."""


class SystemBattle(Protocol):
    """A `battle` module. The kit prints so many of its lesser strengths."""

    WEAKENED_ON_PAPER: int
    WHEN_WEAKENED: Message
    TOKEN_ADVICE: Message | str

    def weakened(self, system: System) -> list[str]:
        """The names of its lesser strengths."""

    def markers(self, systems: Sequence[System]) -> dict[Message, Message]:
        """What each means in a battle of these variants."""

    def round_rules(self, system: System, army: Army, locale: Locale) -> list[Message]:
        """The turn order and the rulings, short enough for the run sheet, each with **a label**."""


def wording_module(formation: Formation, name: str) -> Any:
    return import_module(f"generator.wording.{formation.kind}.{name}")


def prose_of(formation: Formation) -> FormationProse:
    return cast(FormationProse, wording_module(formation, "prose"))


def system_prose(system: System) -> SystemProse:
    return cast(SystemProse, wording_module(system, "prose"))


def battle_words(system: System) -> SystemBattle:
    return cast(SystemBattle, wording_module(system, "battle"))
