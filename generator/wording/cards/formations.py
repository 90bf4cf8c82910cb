"""What the `card` module of a formation must say."""

from typing import Protocol, cast

from generator.messages import (
    Message,
)
from generator.rules.core.parts import Band
from generator.rules.core.statblock import Formation, StatBlock, System
from generator.rules.shared.leaders import Leader
from generator.wording.cards.parts import AttackRow, Paragraph, Stat
from generator.wording.locale import Locale
from generator.wording.systems import wording_module


class FormationCard(Protocol):
    """`SAVES_LEAD` if it rolls saves and never checks. Every one has `COMMON_IMMUNITIES`.

    `SPEED` labels its pace, if it moves. One that `HAS_LADDER` crosses off its HP a few at a time.
    `PERCEPTION_FOR_ALL` is how many times every one of them adds its proficiency to Perception.
    """

    SAVES_LEAD: bool
    COMMON_IMMUNITIES: tuple[str, ...]
    SPEED: Message | None
    SHOWS_INITIATIVE: bool
    HAS_LADDER: bool
    PERCEPTION_FOR_ALL: int

    def headings(
        self, block: StatBlock, locale: Locale
    ) -> tuple[tuple[str, ...], tuple[Stat, ...]]:
        """Those of the table of attacks in full, and those of its numbers in brief."""

    def rows(self, block: StatBlock, locale: Locale) -> list[AttackRow]: ...

    def about_attacks(self, block: StatBlock, locale: Locale) -> list[Paragraph]:
        """What its table of attacks cannot say."""

    def band_labels(self, band: Band, block: StatBlock) -> tuple[Message, Message | str]:
        """In full, and in brief."""


class SystemCard(FormationCard, Protocol):
    """`LEADERS_SAVES` are those among a leader's vitals."""

    LEADERS_SAVES: tuple[str, ...]

    def leader_vitals(self, leader: Leader, system: System, locale: Locale) -> list[Stat]: ...


def card_of(formation: Formation) -> FormationCard:
    return cast(FormationCard, wording_module(formation, "card"))


def system_card(system: System) -> SystemCard:
    return cast(SystemCard, wording_module(system, "card"))
