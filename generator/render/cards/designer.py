"""Puts a card's words and pictures together, for the chosen size, style and backs."""

from dataclasses import dataclass, replace

from generator.army.look import TROOP_SIGNS, Look
from generator.army.model import Army, FreeCard
from generator.art.paint.arms import Arms
from generator.art.scenery.views import view_for
from generator.render.cards.arrangement import arranged
from generator.render.cards.backs import Backs
from generator.render.cards.design import Back, Design, arms_of
from generator.render.cards.format import CardFormat
from generator.render.engine.pictures import picture_of_art
from generator.schema.sizes import PrintSettings
from generator.wording.cards.parts import Words
from generator.wording.cards.words import free_card_words
from generator.wording.locale import Locale, locale_for

UNTITLED = "Muster"


def title_of(army: Army, settings: PrintSettings) -> str:
    """That of a battle with no name is Muster's own, and so is translated."""
    return locale_for(settings).word(army.title or UNTITLED)


@dataclass(frozen=True)
class Designer:
    """`title` is the deck's. `grey` turns the user's pictures grey, for a theme of one ink."""

    settings: PrintSettings
    card: CardFormat
    grey: bool = False
    title: str | None = None

    @property
    def backs(self) -> Backs:
        return Backs(
            self.settings, locale_for(self.settings).word(self.title or UNTITLED), self.grey
        )

    @property
    def is_for_sale(self) -> bool:
        """Whether its cards carry small print and a number."""
        return bool(self.settings.set_name or self.settings.copyright)

    @property
    def imprint(self) -> str:
        settings = self.settings
        if not self.is_for_sale:
            return ""
        title = settings.set_name or (self.title and self.backs.title)
        return " · ".join(filter(None, (title, settings.copyright)))

    def design(self, words: Words, look: Look, variant: int = 0) -> Design:
        art, arms = look.art, arms_of(words.name, look)
        word, back = locale_for(self.settings).word, self.backs.of(words.name, look)
        design = Design(
            **vars(
                replace(words, name=word(words.name), subtitle=look.type_line or words.subtitle)
            ),
            known_as=str(words.name),
            arms=replace(arms, color=look.card_color or arms.color),
            shield=arms if look.faction else replace(arms, color=look.card_color or arms.color),
            troop=look.troop,
            back=replace(back, title=word(back.title)),
            faction=look.faction.name if look.faction else "",
            crest=self.backs.crest(look),
            imprint=self.imprint,
            sign=TROOP_SIGNS[look.troop],
            variant=variant,
        )
        if art:
            picture = picture_of_art(art, self.card.largest_art, self.grey)
            design = replace(design, picture=picture, focus=art.focus)
        return arranged(design, self.card)

    def free_card(self, card: FreeCard, locale: Locale, variant: int) -> Design:
        """Its emblem is its sign, so its shield is its faction's or none."""
        look = replace(card.look, own_emblem=False)
        design = self.design(free_card_words(card, locale), look, variant)
        arms = replace(design.arms, seed=look.figure.seed, cast=())
        if look.faction is None:
            # Such cards are shuffled and drawn, so a back may tell no more than their kind.
            title = design.troop_name or self.backs.title
            kind = Back(Arms(title, look.color, card.kind_emblem), title, is_common=True)
            design = replace(design, back=self.backs.in_place_of(kind))
        return replace(design, arms=arms, sign=look.emblem, view=view_for(card.name, card.kind))
