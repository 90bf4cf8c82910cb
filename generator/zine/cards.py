"""The cards that a zine shows, fitted by the very tasks that fit the deck's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.army.model import Army, Art
from generator.render.cards.deck import Copy, Deck, army_copies, wording_for
from generator.render.tasks import Rendered
from generator.render.theme import Theme
from generator.zine.model import Directive, Part

_Results = Sequence[Sequence[Rendered]]


class ShownCards:
    """`tasks` has a group for each card. The methods take the results of those groups."""

    def __init__(self, army: Army, parts: Sequence[Part], theme: Theme) -> None:
        names = [p.name for p in parts if isinstance(p, Directive) and p.kind == "card"]
        wording = wording_for(army.print_settings, theme)
        firsts: dict[str, Copy] = {}
        for copy in army_copies(army, wording) if names else ():
            firsts.setdefault(copy.design.name, replace(copy, letter="", serial=""))
        self._decks = {name: Deck([firsts[name]], wording.card, theme) for name in names}
        self.tasks = [deck.tasks for deck in self._decks.values()]

    def markup(self, results: _Results) -> dict[str, list[str]]:
        """Every face of each card, by the card's name."""
        decks = zip(self._decks.items(), results, strict=True)
        return {name: deck.faces_html(result) for (name, deck), result in decks}

    def coarse_pictures(self, results: _Results) -> Iterator[tuple[Art, int]]:
        for deck, result in zip(self._decks.values(), results, strict=True):
            for picture, place, dpi in deck.coarse_pictures(result):
                yield Art(picture.file, place), dpi
