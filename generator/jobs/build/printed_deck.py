"""A laid-out deck, on sheets of paper."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from generator.messages import Message, say, say_count
from generator.press.grid import card_grid
from generator.render.cards.deck import Deck
from generator.render.engine.tasks import Rendered
from generator.render.pages import Card
from generator.runtime.task_runner import TaskRunner
from generator.schema.sizes import PrintSettings


@dataclass(frozen=True)
class PrintedDeck:
    deck: Deck
    faces: list[Rendered]
    settings: PrintSettings
    title: str

    @property
    def is_one_sided(self) -> bool:
        return self.settings.layout == "fronts"

    def pdf(self, runner: TaskRunner, only: Collection[int] | None = None) -> bytes:
        def make() -> bytes:
            # Imported here so that a build from the cache needs no PDF library.
            from generator.press.impose import impose

            cards = self.deck.cards(self.faces, self.is_one_sided, only)
            return impose(cards, self.settings, self.title)

        designs = {design: number for number, design in enumerate(self.deck.designs)}
        copies = [c for n, c in enumerate(self.deck.copies) if only is None or n in only]
        order = [(designs[copy.design], copy.name, copy.serial, copy.secret) for copy in copies]
        return runner.assemble(self.faces, (order, self.settings, self.title), make)

    def summary(self) -> Iterator[Message]:
        cards, layout = self.deck.cards(self.faces, self.is_one_sided), self.settings.layout
        if layout == "pages":
            yield say_count(
                "Made {count:,} card on {pages:,} pages",
                "Made {count:,} cards on {pages:,} pages",
                count=len(cards),
                pages=2 * len(cards),
            )
        else:
            sheets = self._sheets(cards)
            paper = self.settings.paper.title()
            yield say(
                "Made {cards} on {sheets} of {paper} paper",
                cards=say_count("{count:,} card", "{count:,} cards", count=len(cards)),
                sheets=say_count("{count:,} sheet", "{count:,} sheets", count=len(sheets)),
                paper=paper,
            )
        yield from self.where_the_secrets_are("cards.pdf")

    def where_the_secrets_are(
        self, file: str, only: Collection[int] | None = None
    ) -> Iterator[Message]:
        sheets = self._sheets(self.deck.cards(self.faces, self.is_one_sided, only))
        if hidden := sum(sheet[0].secret for sheet in sheets):
            pages_a_sheet = 2 if self.settings.layout in ("duplex", "pages") else 1
            first = (len(sheets) - hidden) * pages_a_sheet + 1
            yield say_count(
                "The last sheet holds the secrets, from page {page} of {file} on. "
                "Keep it from the players",
                "The last sheets hold the secrets, from page {page} of {file} on. "
                "Keep them from the players",
                count=hidden,
                page=first,
                file=file,
            )

    def _sheets(self, cards: Sequence[Card]) -> list[Sequence[Card]]:
        if self.settings.layout == "pages":
            return [[card] for card in cards]
        return list(card_grid(self.settings).sheets(cards))
