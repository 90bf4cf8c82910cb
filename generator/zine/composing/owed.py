"""Whose creatures a book prints, and so must credit."""

from collections.abc import Sequence
from dataclasses import replace
from html import unescape

from generator.army.combatant import AnyCombatant
from generator.army.model import Army
from generator.rules.core.names import fold
from generator.zine.model import Directive, Part

_OF_EVERYONE = ("roster", "battle")
_OF_A_NAME = ("unit", "leader", "card", "faction", "scene")


def as_credited(army: Army, parts: Sequence[Part]) -> Army:
    """A combatant that the book never names owes nothing, though a picture may show its figure."""
    directives = [part for part in parts if isinstance(part, Directive)]
    if any(directive.kind in _OF_EVERYONE for directive in directives):
        return army
    named = {directive.name for directive in directives if directive.kind in _OF_A_NAME}
    # The author may have written out a creature's stat block.
    prose = fold(unescape(" ".join(p.html for p in parts if not isinstance(p, Directive))))

    def is_printed(each: AnyCombatant) -> bool:
        if each.name in named or (each.look.faction and each.look.faction.name in named):
            return True
        return any(fold(name) in prose for name in (each.name, *(c.creature for c in each.credits)))

    every = (each if is_printed(each) else replace(each, credits=()) for each in army.combatants)
    return replace(army, combatants=tuple(every))
