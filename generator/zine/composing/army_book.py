"""The book that an army gets when nobody has written one."""

from dataclasses import replace
from functools import partial
from html import escape

from generator.army.look import Faction
from generator.army.model import Army
from generator.army.resolving.halves import halves
from generator.army.terrain import BattleMap
from generator.messages import (
    Message,
    phrase,
    translatable,
)
from generator.wording.locale import Locale, locale_for
from generator.zine.composing.live import ROSTER, rules_heading
from generator.zine.model import Directive, Heading, Part


def army_book(army: Army, pocket: bool) -> tuple[Part, ...]:
    """A `pocket` book has room for the stat blocks alone."""
    chapter = partial(heading_of, 1, locale=locale_for(army.print_settings))
    if pocket:
        return tuple(part for side in (*army.factions, None) for part in _troops(army, side))
    parts: list[Part] = [Directive("contents")]
    if army.battle:
        parts += [chapter(army.battle.name), Directive("battle"), *_map(army)]
    for faction in army.factions:
        if troops := _troops(army, faction):
            parts += [Directive("faction", faction.name), *troops]
    if troops := _troops(army, None):
        parts += [
            chapter(phrase("Other Troops") if army.factions else phrase("The Troops")),
            *troops,
        ]
    if army.cards:
        parts += [chapter(phrase("Cards")), *_free_cards(army)]
    for system in army.systems:
        parts += [chapter(rules_heading(system.name))]
        parts += [Directive("rules", system.name)]
    if sum(unit.copies for unit in army.units) > 1:
        parts += [chapter(ROSTER), Directive("roster")]
    return tuple(parts)


def secret_chapter(whole: Army) -> tuple[Part, ...]:
    both = halves(whole)
    directives = [Directive("battle")] if whole.battle else []
    directives += (
        _map(whole) if _map_of(whole) != _map_of(both.open) or both.secret.combatants else []
    )
    directives += (each for side in (*whole.factions, None) for each in _troops(both.secret, side))
    directives += _free_cards(both.secret)
    for system in whole.systems:
        if system not in both.open.systems:
            directives.append(Directive("rules", system.name))
        elif system != both.open.known_systems[system.name]:
            # The open chapter on its rules lacks some ranks.
            directives.append(Directive("house", system.name))
    return (
        heading_of(1, phrase("Secrets"), locale_for(whole.print_settings)),
        *(replace(each, secret=True) for each in directives),
    )


def _map_of(army: Army) -> BattleMap | None:
    return army.battle.map if army.battle else None


def _map(army: Army) -> list[Directive]:
    return [Directive("map")] if _map_of(army) else []


def _free_cards(army: Army) -> list[Directive]:
    return [Directive("card", card.name) for card in army.cards]


def _troops(army: Army, faction: Faction | None) -> list[Directive]:
    kinds = (("leader", army.leaders), ("unit", army.units), ("unit", army.siege))
    return [
        Directive(kind, entry.name)
        for kind, entries in kinds
        for entry in entries
        if entry.look.faction == faction
    ]


def heading_of(level: int, title: Message | str, locale: Locale) -> Heading:
    """Links know it by its English."""
    return Heading(level, escape(locale.word(title)), translatable(title))
