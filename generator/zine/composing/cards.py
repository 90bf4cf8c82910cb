"""The cards that a zine shows, fitted by the very tasks that fit the deck's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.render.cards.deck import CardCopy, Deck, army_copies, wording_for
from generator.render.engine.coarse import Coarse
from generator.render.engine.pictures import PRINT_DPI, Picture
from generator.render.engine.tasks import Rendered
from generator.render.engine.theme import Theme
from generator.schema.problems import Place
from generator.zine.composing.summaries import card_setting
from generator.zine.formats import PageFormat
from generator.zine.model import Directive, Part, Zine

_Results = Sequence[Sequence[Rendered]]


@dataclass(frozen=True)
class Shown:
    """The markup of every face of a card, and the user's pictures on them."""

    faces: Sequence[str]
    pictures: tuple[Picture, ...]


class ShownCards:
    """`tasks` has a group for each card. The methods take the results of those groups."""

    def __init__(self, zine: Zine, parts: Sequence[Part], theme: Theme) -> None:
        asked = [p for p in parts if isinstance(p, Directive) and p.kind == "card"]
        self._places = {p.name: Place(zine.path, p.line) for p in reversed(asked) if p.line}
        self._decks: dict[str, Deck] = {}
        for secret, source in ((False, zine.army), (True, zine.told_army)):
            names = [directive.name for directive in asked if directive.secret == secret]
            army = zine.in_its_language(source)
            wording = wording_for(army.print_settings, theme)
            firsts: dict[str, CardCopy] = {}
            for copy in army_copies(army, wording) if names else ():
                firsts.setdefault(copy.design.known_as, replace(copy, letter="", serial=""))
            self._decks |= {name: Deck([firsts[name]], wording.card, theme) for name in names}
        self.tasks = [deck.tasks for deck in self._decks.values()]

    def shown(self, results: _Results) -> dict[str, Shown]:
        """By the card's name."""
        decks = zip(self._decks.items(), results, strict=True)
        return {
            name: Shown(deck.faces_html(result), _pictures(deck)) for (name, deck), result in decks
        }

    def coarse_pictures(self, results: _Results, page: PageFormat) -> Iterator[Coarse]:
        """A page may shrink a card, and leave out its back."""
        for (name, deck), result in zip(self._decks.items(), results, strict=True):
            faces = deck.faces_html(result)
            shown, _, scale = card_setting(faces, deck.card, page)
            for use in deck.coarse_pictures(result, backs=len(shown) == len(faces)):
                if (dpi := round(use.dpi / scale)) < PRINT_DPI:
                    yield replace(use, dpi=dpi, place=self._places.get(name, use.place))


def _pictures(deck: Deck) -> tuple[Picture, ...]:
    return tuple(picture for copy in deck.copies for picture in copy.design.pictures)
