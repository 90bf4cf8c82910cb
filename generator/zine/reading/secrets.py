"""Keeps an army's secrets out of a book, unless its author asks for them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from generator.army.model import Army
from generator.army.resolving.halves import factions_in, halves, names_in
from generator.army.resolving.spoilers import secret_names
from generator.battle.secrets import halves_on_the_table
from generator.messages import Message, all_of, say
from generator.schema.grouping import some_of
from generator.schema.problems import Place, Problem, refusal
from generator.zine.model import Directive, Part, Zine
from generator.zine.reading.spoilers import Text, further_mentions, spoilers

_NAMES_IN_A_NOTE = 5
_OF_ONE = ("unit", "leader", "card", "scene")
_PRINTS = say("The book prints these secrets: {names}.")
_PRINTS_ANYWHERE = say(
    "The book prints these secrets: {names}. Any page may show them, so keep it from the players."
)


def for_readers(zine: Zine, with_secrets: bool, on_the_cover: Sequence[Text] = ()) -> Zine:
    if (whole := zine.army) is None:
        return zine
    # Its counts and letters must agree with the cards on the table, false ones and all.
    shown = halves_on_the_table(whole).open
    zine = replace(zine, army=shown, open_army=shown, whole_army=whole)
    if (parts := zine.parts) is None:
        return _army_book(zine, whole, with_secrets)
    directives = [part for part in parts if isinstance(part, Directive)]
    kinds = {directive.kind for directive in directives}
    secrets = secret_names(whole)
    lines = dict(_named(whole, reversed(directives)))
    if with_secrets or "battle" in kinds:
        printed = {*lines, *_told_to_the_gm(whole, kinds)}
        told = [name for name in secrets if name in printed]
        events = _events(whole) if "battle" in kinds else []
        line = None if with_secrets else next(d.line for d in directives if d.kind == "battle")
        zine = _noting(replace(zine, army=whole), _PRINTS_ANYWHERE, told + events, line)
    else:
        told = [name for name in secrets if name in lines]
        zine = _with_named_secrets(zine, whole, shown, parts, told)
        zine = _noting_lines(zine, {name: lines[name] for name in told})
        zine = replace(zine, remarks=(*zine.remarks, *further_mentions(zine, whole, told)))
    warnings = spoilers(zine, whole, on_the_cover, secrets if with_secrets else told)
    return replace(zine, remarks=(*zine.remarks, *warnings))


def _with_named_secrets(
    zine: Zine, whole: Army, shown: Army, parts: Sequence[Part], printed: Collection[str]
) -> Zine:
    """A directive that names a secret prints it there, and nowhere else."""
    both = halves(whole)
    hidden = {each.name for kind in (both.secret.combatants, both.secret.cards) for each in kind}
    unknown = {faction.name for faction in factions_in(both.secret) - set(shown.factions)}

    def marked(directive: Directive) -> Directive:
        if directive.kind == "faction":
            return replace(directive, unlisted=directive.name in unknown)
        return replace(directive, secret=directive.kind in _OF_ONE and directive.name in hidden)

    parts = [marked(part) if isinstance(part, Directive) else part for part in parts]
    directives = [part for part in parts if isinstance(part, Directive)]
    kinds = {directive.kind for directive in directives}
    told = halves_on_the_table(whole, {each.name for each in directives if each.secret}).open
    sides = {each.name for each in directives if each.kind in ("faction", "scene")}
    # The rules must explain the rank of any stat block that is printed.
    ruled = halves(whole, {each.name for each in directives if each.kind in ("unit", "card")}).open
    army = replace(
        shown,
        factions=tuple(f for f in whole.factions if f in shown.factions or f.name in sides),
        house_systems=ruled.house_systems,
    )
    zine = replace(zine, parts=tuple(parts), army=army, told_army=told)

    listed = {directive.name for directive in directives if directive.kind == "faction"}
    missed = [
        entry.name
        for entry in both.secret.combatants
        if entry.name not in printed
        if "roster" in kinds or (entry.look.faction and entry.look.faction.name in listed)
    ]
    what = say(
        "Left out of the roster and the factions' tables, as secret: {names}. "
        "To list them, add --secrets."
    )
    zine = _noting(zine, what, missed)
    ranks = [
        rank.title
        for name in (directive.name for directive in directives if directive.kind == "rules")
        for rank in whole.known_systems[name].ranks
        if rank not in army.known_systems[name].ranks
    ]
    what = say(
        "Left out of the rules, as ranks of secret units alone: {names}. "
        "To print them, add --secrets."
    )
    zine = _noting(zine, what, ranks)
    maps = [each.battle.map for each in (whole, shown) if each.battle]
    if "map" in kinds and maps[0] != maps[-1]:
        what = say(
            "The map's secrets are left out: add --secrets to print them. It still shows late "
            "arrivals, which the map in handouts.pdf hides."
        )
        return replace(zine, remarks=(*zine.remarks, Problem(what, Place(zine.path), "note")))
    return zine


def _named(whole: Army, directives: Iterable[Directive]) -> Iterator[tuple[str, int]]:
    """Each with its line: what they name, the leader of a hidden unit, and a card's faction."""
    leaders = {entry.name for entry in whole.leaders if not entry.is_hidden}
    led = {u.name: u.block.leader for u in whole.units if u.is_hidden and u.block.leader in leaders}
    sides = {e.name: e.look.faction for kind in (whole.combatants, whole.cards) for e in kind}
    for directive in directives:
        kind, name, line = directive.kind, directive.name, directive.line or 0
        if kind in (*_OF_ONE, "faction"):
            yield name, line
        if kind in ("unit", "card") and (leader := led.get(name)):
            yield leader, line
        if kind == "card" and (faction := sides.get(name)):
            yield faction.name, line


def _told_to_the_gm(whole: Army, kinds: set[str]) -> Iterator[str]:
    """Any combatant may be in a picture, if not in a table."""
    for each in whole.combatants:
        yield each.name
        yield from [each.look.faction.name] if each.look.faction else []
    if "battle" in kinds:
        yield from (structure.name for structure in whole.structures)
    if "map" in kinds and whole.battle and whole.battle.map:
        yield from (feature.name for feature in whole.battle.map.features if feature.name)


def _events(army: Army) -> list[str]:
    return [str(say("the battle's events"))] if army.battle and army.battle.events else []


def _army_book(zine: Zine, army: Army, with_secrets: bool) -> Zine:
    both = halves(army)
    hidden = names_in(both.secret) + _events(army)
    if with_secrets and hidden:
        return _noting(replace(zine, told_army=army, tells_secrets=True), _PRINTS, hidden)
    if not (both.open.units or both.open.leaders):
        what = say("Everything in this army is secret, so its book would be empty. Add --secrets.")
        raise refusal(what, zine.path)
    what = say(
        "Left out of the book, as secret: {names}. Add --secrets to print them as its last chapter."
    )
    return _noting(zine, what, hidden)


def _noting_lines(zine: Zine, lines: Mapping[str, int]) -> Zine:
    """The note stands at the first line that prints one, and gives the lines of the others."""
    first = min(lines.values(), default=None)
    names = [
        name if line == first else str(say("{name} (line {line})", name=name, line=line))
        for name, line in sorted(lines.items(), key=lambda pair: pair[1])
    ]
    return _noting(zine, _PRINTS, names, first)


def _noting(zine: Zine, note: Message, hidden: list[str], line: int | None = None) -> Zine:
    if not hidden:
        return zine
    what = note.filled(names=all_of(some_of(hidden, _NAMES_IN_A_NOTE)))
    return replace(zine, remarks=(*zine.remarks, Problem(what, Place(zine.path, line), "note")))
