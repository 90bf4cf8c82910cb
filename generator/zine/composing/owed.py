"""Whose creatures and pictures a book prints, and so must credit."""

from collections.abc import Sequence
from dataclasses import replace
from html import unescape

from generator.army.combatant import AnyCombatant
from generator.army.look import Look
from generator.army.model import Army
from generator.rules.core.names import fold
from generator.zine.model import Directive, Part

_OF_EVERYONE = ("roster", "battle")
_OF_A_NAME = ("unit", "leader", "card", "faction", "scene")


def as_credited(army: Army, parts: Sequence[Part]) -> Army:
    """A combatant that the book never names owes nothing, though a picture may show its figure."""
    directives = [part for part in parts if isinstance(part, Directive)]
    lists_everyone = any(directive.kind in _OF_EVERYONE for directive in directives)
    named = {directive.name for directive in directives if directive.kind in _OF_A_NAME}
    # The author may have written out a creature's stat block.
    prose = fold(unescape(" ".join(p.html for p in parts if not isinstance(p, Directive))))

    def is_called_for(name: str, look: Look) -> bool:
        return name in named or bool(look.faction and look.faction.name in named)

    def as_pictured(name: str, look: Look) -> Look:
        return look if is_called_for(name, look) else replace(look, art=None)

    def as_printed(each: AnyCombatant) -> AnyCombatant:
        names = (each.name, *(credit.creature for credit in each.credits))
        is_in_prose = any(fold(name) in prose for name in names)
        owes = lists_everyone or is_in_prose or is_called_for(each.name, each.look)
        look = as_pictured(each.name, each.look)
        return replace(each, look=look, credits=each.credits if owes else ())

    cards = (replace(card, look=as_pictured(card.name, card.look)) for card in army.cards)
    return replace(army, combatants=tuple(map(as_printed, army.combatants)), cards=tuple(cards))
