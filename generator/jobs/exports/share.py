"""What an export is given to work from, and what it gives back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

from generator.army.model import Army
from generator.battle.secrets import halves_on_the_table
from generator.jobs.exports import EXPORTS
from generator.messages import Message
from generator.output.folder import GM_FOLDER
from generator.output.job import OutputFile, Part
from generator.render.cards.deck import Deck
from generator.render.cards.designer import title_of
from generator.render.cards.extras import Extras, whole_deck
from generator.render.engine.theme import Theme
from generator.render.picking import picked
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Problem
from generator.schema.sizes import PrintSettings
from generator.wording.locale import locale_for

T = TypeVar("T")


@dataclass(frozen=True)
class ExportOrder:
    """`target` names one of EXPORTS. With no word on the credits card, that decides."""

    target: str
    folder: Path
    rules_card: bool = False
    credits_card: bool | None = None
    profile: Path | None = None
    thickness: float | None = None
    sheets_at: str | None = None

    @property
    def extras(self) -> Extras:
        for_printer = EXPORTS[self.target].for_printer
        credits = for_printer if self.credits_card is None else self.credits_card
        return Extras(self.rules_card, credits, secrets_apart=not for_printer)


@dataclass(frozen=True)
class Made:
    """`summary` is given the number of files. One that `is_faulty` would not print right."""

    files: Iterable[OutputFile]
    summary: Callable[[int], Message]
    warnings: Sequence[Problem] = ()
    left_out: Sequence[Part] = ()
    is_faulty: bool = False


@dataclass(frozen=True)
class Share:
    """All of an army, or what is open, or what is secret. It shows an export nothing else."""

    half: Literal["whole", "open", "secret"]
    settings: PrintSettings
    theme: Theme
    order: ExportOrder
    runner: TaskRunner
    _whole: Army = field(repr=False)

    @cached_property
    def open_army(self) -> Army:
        return halves_on_the_table(self._whole).open

    @cached_property
    def army(self) -> Army:
        if self.half == "secret":
            return halves_on_the_table(self._whole).secret
        return self.open_army if self.half == "open" else self._whole

    @property
    def title(self) -> str:
        title = title_of(self._whole, self.settings)
        return (
            locale_for(self.settings).phrase("GM: {title}", title=title)
            if self.half == "secret"
            else title
        )

    @property
    def folder(self) -> Path:
        return self.order.folder / GM_FOLDER if self.half == "secret" else self.order.folder

    @property
    def address(self) -> str:
        """Where another program will find its files."""
        if (given := self.order.sheets_at) is None:
            return self.folder.resolve().as_uri()
        return f"{given}/{GM_FOLDER}" if self.half == "secret" else given

    @cached_property
    def deck(self) -> Deck:
        """The cards that `--only` asks for, which may be none."""
        return self._deck(self.settings)

    @cached_property
    def full_deck(self) -> Deck:
        return self._deck(replace(self.settings, only=())) if self.settings.only else self.deck

    def pick(
        self, things_of: Callable[[Army], list[T]], names_of: Callable[[T], tuple[str, str]]
    ) -> list[T]:
        """Those that `--only` asks for. It may also name some of the other half's."""
        both = halves_on_the_table(self._whole)
        every = (*things_of(both.open), *things_of(both.secret))
        known = [name for thing in every for name in names_of(thing)]
        return picked(things_of(self.army), self.settings.only, names_of, known)

    def _deck(self, settings: PrintSettings) -> Deck:
        deck = whole_deck(self._whole, settings, self.theme, self.order.extras)
        if self.half == "whole":
            return deck
        copies = [copy for copy in deck.copies if copy.secret == (self.half == "secret")]
        return Deck(copies, deck.card, self.theme)
