"""Cards of plain text: the rules with the turn order, and the credits."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.army.model import Army
from generator.army.resolving.halves import halves
from generator.art.paint.arms import Arms
from generator.messages import (
    Message,
    phrase,
)
from generator.render.cards.deck import CardCopy, Deck, army_copies, wording_for
from generator.render.cards.design import Back, Design
from generator.render.cards.designer import Designer
from generator.render.engine.theme import Theme
from generator.render.matter.credits import Besides, credit_lines
from generator.render.matter.signs import key_to_signs, lines_in
from generator.rules.core.statblock import System
from generator.rules.core.terms import term
from generator.schema.sizes import PrintSettings
from generator.wording.cards.parts import Paragraph
from generator.wording.locale import Locale, locale_for

_PLAIN_ARMS = Arms("Muster", "#4a5568", "crossed-swords")


@dataclass(frozen=True)
class Extras:
    """With `secrets_apart`, those that the players get tell of nothing hidden."""

    rules: bool = False
    credits: bool = False
    secrets_apart: bool = True

    def cards(
        self, army: Army, copies: Iterable[CardCopy], theme: Theme, locale: Locale
    ) -> list[Design]:
        """They tell only of these copies of the army's."""
        printed = army.only({copy.design.known_as for copy in copies})
        systems = printed.systems or halves(army).open.systems or army.systems
        rules = [rules_card(system, theme, locale) for system in systems if self.rules]
        return [*rules, credits_card(printed, systems, theme, locale)] if self.credits else rules


NO_EXTRAS = Extras()


def whole_deck(
    army: Army, settings: PrintSettings, theme: Theme, extras: Extras = NO_EXTRAS
) -> Deck:
    """The cards that `settings` ask for. Those of rules and credits follow what they serve."""
    designer = wording_for(settings, theme)
    copies = army_copies(army, designer, settings.only)
    wanted = extras.cards(army, copies, theme, locale_for(settings))
    if not extras.secrets_apart:
        return Deck([*copies, *extra_copies(wanted, army, designer)], designer.card, theme)
    shown, hidden = ([copy for copy in copies if copy.secret == s] for s in (False, True))
    for_all = extras.cards(halves(army).open, shown, theme, locale_for(settings)) if shown else []
    for_gm = [card for card in wanted if card not in for_all and hidden]
    shown += extra_copies(for_all, army, designer)
    hidden += (replace(copy, secret=True) for copy in extra_copies(for_gm, army, designer))
    return Deck([*shown, *hidden], designer.card, theme)


def extra_copies(extras: Iterable[Design], army: Army, designer: Designer) -> list[CardCopy]:
    backs = replace(designer, title=army.title).backs
    return [CardCopy(replace(card, back=backs.in_place_of(card.back))) for card in extras]


def rules_card(system: System, theme: Theme, locale: Locale) -> Design:
    """The key to the signs is on its back."""
    rules = lines_in(theme, "rules/cards.yaml", system, locale)
    lines = [*rules.items(), *((name, locale.of(system).text(text)) for name, text in system.rules)]
    subtitle = phrase("The {system} rules in brief", system=term("system", system.name))
    card = text_card(phrase("Turn Order"), subtitle, lines, locale)
    key = key_to_signs(system, theme, locale)
    return replace(card, overleaf=key, overleaf_title=locale.phrase("Reading a card"))


def credits_card(army: Army, systems: tuple[System, ...], theme: Theme, locale: Locale) -> Design:
    lines = credit_lines(army, theme, Besides(systems=systems))
    return text_card(phrase("Credits"), army.title or "", lines, locale)


def text_card(
    name: Message, subtitle: Message | str, lines: list[tuple[str, str]], locale: Locale
) -> Design:
    return Design(
        kind="text",
        name=locale.word(name),
        known_as=str(name),
        subtitle=locale.word(subtitle),
        items=tuple(Paragraph(f"{label}.", text) for label, text in lines),
        arms=_PLAIN_ARMS,
        troop="foot",
        back=Back(_PLAIN_ARMS, locale.word(name)),
    )
