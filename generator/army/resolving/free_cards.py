"""Cards of the user's own words: orders, events, terrain and objectives."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.army.combatant import AnyCombatant
from generator.army.look import Faction
from generator.army.model import FreeCard
from generator.army.resolving.context import Context, Register
from generator.army.resolving.looks import resolve_look
from generator.bestiary.figures import Figure
from generator.bestiary.foreign_names import in_any_language
from generator.messages import say
from generator.rules.core.marks import resolve_marks
from generator.rules.core.names import fold
from generator.schema.specs.army import FREE_KINDS, FreeCardSpec
from generator.schema.specs.validate import Entry

# The emblem and the color of each usual kind, and then those of any other.
_BY_KIND = dict(zip(FREE_KINDS, (
    ("horn-call", "#8a2440"), ("hourglass", "#4d3a73"), ("pine-tree", "#2f6b3c"),
    ("on-target", "#9a5a1b"),
), strict=True))  # fmt: skip
_OF_ANY_OTHER = ("scroll-unfurled", "#4a5568")


def resolve_free_cards(
    entries: Iterable[Entry[FreeCardSpec]],
    combatants: Iterable[AnyCombatant],
    factions: Register[Faction],
    context: Context,
) -> tuple[FreeCard, ...]:
    cards: Register[FreeCard] = Register("card", context)
    taken = {fold(each.name): each for each in combatants}
    for entry in entries:
        name, origin = entry.spec.name, entry.origin.at("name")
        if other := taken.get(fold(name)):
            what = say("'{name}' already has a card, from {place}. Give this one another name.")
            context.refuse(origin, what.filled(name=name, place=other.place))
        cards.add(name, origin, _card(entry, factions, context))
    return tuple(cards.values())


def _card(entry: Entry[FreeCardSpec], factions: Register[Faction], context: Context) -> FreeCard:
    spec, kind = entry.spec, entry.spec.kind or ""
    emblem, color = _usual_for(kind) or _OF_ANY_OTHER
    nobody = Figure("soldier", seed=fold(spec.name))
    look = resolve_look(spec, entry.origin, "foot", nobody, factions, context, emblem)
    look = look if look.faction else replace(look, color=color)
    text = tuple(_paragraphs(spec.text))
    return FreeCard(spec.name, kind, text, look, emblem, spec.copies, spec.secret)


def _usual_for(kind: str) -> tuple[str, str] | None:
    def usual(english: str) -> tuple[str, str] | None:
        return _BY_KIND.get(fold(english).removesuffix("s"))

    return in_any_language(usual, "kind of card", kind) if kind else None


def _paragraphs(text: str | None) -> Iterator[str]:
    return (resolve_marks(line.strip()) for line in (text or "").splitlines() if line.strip())
