"""Cards of plain text: the rules with the turn order, and the credits."""

from collections.abc import Iterable
from dataclasses import replace

from generator.army.model import Army
from generator.art import Arms
from generator.messages import say
from generator.render.cards.deck import Copy, Deck, army_copies, only_named, wording_for
from generator.render.cards.design import Back, Design
from generator.render.cards.designer import Designer
from generator.render.credits import credit_lines
from generator.render.signs import key_to_signs, lines_in
from generator.render.theme import Theme
from generator.rules.system import System
from generator.schema.sizes import PrintSettings
from generator.wording.cards.parts import Paragraph

_PLAIN_ARMS = Arms("Muster", "#4a5568", "crossed-swords")


def whole_deck(
    army: Army, settings: PrintSettings, theme: Theme, rules: bool = False, credits: bool = False
) -> Deck:
    """The army's cards that `settings` ask for, and then the cards of rules and credits."""
    designer = wording_for(settings, theme)
    extras = [rules_card(system, theme, settings.metric) for system in army.systems if rules]
    extras += [credits_card(army, theme)] if credits else []
    copies = only_named(army_copies(army, designer), settings.only)
    return Deck([*copies, *extra_copies(extras, army, designer)], designer.card, theme)


def extra_copies(extras: Iterable[Design], army: Army, designer: Designer) -> list[Copy]:
    backs = replace(designer, title=army.title).backs
    return [Copy(replace(card, back=backs.in_place_of(card.back))) for card in extras]


def rules_card(system: System, theme: Theme, metric: bool) -> Design:
    """The key to the signs is on its back."""
    measure = system.measure(metric)
    rules = lines_in(theme, "rules/cards.yaml", system.kind)
    lines = [(label, measure.text(text)) for label, text in rules.items()]
    subtitle = say("cards.rules_in_brief", system=system.name)
    card = text_card(str(say("cards.turn_order")), str(subtitle), lines)
    key = key_to_signs(system, theme, metric)
    return replace(card, overleaf=key, overleaf_title=str(say("cards.key")))


def credits_card(army: Army, theme: Theme) -> Design:
    return text_card(str(say("cards.credits")), army.title or "", credit_lines(army, theme))


def text_card(name: str, subtitle: str, lines: list[tuple[str, str]]) -> Design:
    return Design(
        kind="text",
        name=name,
        subtitle=subtitle,
        items=tuple(Paragraph(f"{label}.", text) for label, text in lines),
        arms=_PLAIN_ARMS,
        troop="foot",
        back=Back(_PLAIN_ARMS, name),
    )
