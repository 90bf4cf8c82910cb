"""Keeps an army's secrets out of a book, unless its author asks for them."""

from dataclasses import replace

from generator.army.model import Army
from generator.army.resolving.halves import halves, names_in
from generator.battle.secrets import halves_on_the_table
from generator.messages import Message, all_of, say
from generator.schema.grouping import some_of
from generator.schema.problems import Place, Problem, refusal
from generator.zine.model import Directive, Zine

_NAMES_IN_A_NOTE = 5


def for_readers(zine: Zine, with_secrets: bool) -> Zine:
    if zine.army is None:
        return zine
    if zine.parts is None:
        return _army_book(zine, zine.army, with_secrets)
    directives = [part for part in zine.parts if isinstance(part, Directive)]
    kinds = {directive.kind for directive in directives}
    if with_secrets or "battle" in kinds:
        return zine
    told = {directive.name for directive in directives}
    both = halves(zine.army, told)
    listed = {directive.name for directive in directives if directive.kind == "faction"}
    missed = [
        entry.name
        for entry in both.secret.combatants
        if "roster" in kinds or (entry.look.faction and entry.look.faction.name in listed)
    ]
    what = say(
        "Left out of the roster and the factions' tables, as secret: {names}. "
        "To list one, name it in a directive. To list all, add --secrets."
    )
    # Its counts and letters must agree with the cards on the table, false ones and all.
    on_the_table = halves_on_the_table(zine.army, told).open
    shown = _noting(replace(zine, army=on_the_table), what, missed)
    ranks = [
        rank.title
        for name in (directive.name for directive in directives if directive.kind == "rules")
        for rank in zine.army.known_systems[name].ranks
        if rank not in both.open.known_systems[name].ranks
    ]
    what = say(
        "Left out of the rules, as ranks of secret units alone: {names}. "
        "To print them, add --secrets."
    )
    shown = _noting(shown, what, ranks)
    maps = [army.battle.map for army in (zine.army, both.open) if army.battle]
    if "map" in kinds and maps[0] != maps[-1]:
        what = say(
            "The map's secrets are left out: add --secrets to print them. It still shows late "
            "arrivals, which the map in handouts.pdf hides."
        )
        return replace(shown, remarks=(*shown.remarks, Problem(what, Place(zine.path), "note")))
    return shown


def _army_book(zine: Zine, army: Army, with_secrets: bool) -> Zine:
    # Free cards belong to the deck alone.
    army = replace(army, cards=())
    both = halves(army)
    # Its counts must agree with the cards on the table, false ones and all.
    zine = replace(zine, army=halves_on_the_table(army).open, whole_army=army)
    hidden = names_in(both.secret)
    hidden += [str(say("the battle's events"))] if army.battle and army.battle.events else []
    if with_secrets and hidden:
        return replace(zine, tells_secrets=True)
    if not (both.open.units or both.open.leaders):
        what = say("Everything in this army is secret, so its book would be empty. Add --secrets.")
        raise refusal(what, zine.path)
    what = say(
        "Left out of the book, as secret: {names}. Add --secrets to print them as its last chapter."
    )
    return _noting(zine, what, hidden)


def _noting(zine: Zine, note: Message, hidden: list[str]) -> Zine:
    if not hidden:
        return zine
    what = note.filled(names=all_of(some_of(hidden, _NAMES_IN_A_NOTE)))
    return replace(zine, remarks=(*zine.remarks, Problem(what, Place(zine.path), "note")))
