"""Chooses the back of each card."""

from dataclasses import dataclass
from pathlib import Path

from generator.army.look import Look
from generator.art.paint.arms import Arms
from generator.render.cards.design import Back, back_of
from generator.render.cards.format import CardFormat
from generator.render.engine.pictures import Picture, picture_of
from generator.schema.sizes import PrintSettings, Size

# Of no faction, so that a shared back gives nothing away.
_DECK_COLOR, _DECK_EMBLEM = "#3d4a66", "crossed-swords"


@dataclass(frozen=True)
class Backs:
    """`title` is the deck's. `grey` turns the user's pictures grey, for a theme of one ink."""

    settings: PrintSettings
    title: str
    grey: bool

    def of(self, name: str, look: Look) -> Back:
        faction = look.faction
        if faction is None or self.settings.backs == "shared":
            return self.in_place_of(back_of(name, look))
        own = back_of(name, look)
        picture = self._whole(faction.back or self.settings.back)
        return Back(own.arms, own.title, self.crest(look), picture, is_common=True)

    def in_place_of(self, own: Back) -> Back:
        """The deck's back, unless a card of no faction may keep its own."""
        if self.settings.backs == "text" and not self.settings.back:
            return own
        return self.of_the_deck

    @property
    def of_the_deck(self) -> Back:
        arms = Arms(self.title, _DECK_COLOR, _DECK_EMBLEM)
        return Back(arms, self.title, None, self._whole(self.settings.back), is_common=True)

    def crest(self, look: Look) -> Picture | None:
        if not (look.faction and look.faction.crest):
            return None
        side = 0.7 * self.settings.card.width
        return picture_of(look.faction.crest, Size(side, side), self.grey)

    def _whole(self, file: Path | None) -> Picture | None:
        card = CardFormat(self.settings.card)
        return picture_of(file, Size(card.width, card.height), self.grey) if file else None
