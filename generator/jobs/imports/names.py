"""Decides which of several creatures of one name keeps it."""

from collections.abc import Sequence

from generator.importers.reader import ImportedCreature
from generator.importers.source.folders import distance_from_original
from generator.importers.source.remarks import doubt
from generator.importers.unique import UniqueNames
from generator.messages import Message, say
from generator.rules.core.names import fold


def names_of(creatures: Sequence[ImportedCreature]) -> list[tuple[str, list[Message]]]:
    """Each one's name, with what there is to say of it."""
    names = UniqueNames()
    holders: dict[str, ImportedCreature] = {}
    given: dict[int, tuple[str, list[Message]]] = {}
    ranked = sorted(
        enumerate(creatures),
        key=lambda each: distance_from_original(each[1].spec.name, each[1].place.file),
    )
    for at, creature in ranked:
        name = names.claim(creature.spec.name)
        holders[fold(name)] = creature
        holder = holders.get(fold(creature.spec.name), creature)
        given[at] = name, [] if holder is creature else [_renamed(creature, holder, name)]
    return [given[at] for at in range(len(creatures))]


def _renamed(creature: ImportedCreature, holder: ImportedCreature, name: str) -> Message:
    if creature.data == holder.data:
        return say("that name is taken, so this one is {name}.", name=name)
    return doubt(
        "that name is taken, so this one is {name}. It differs from the one at {place}. "
        "Rename one, so that a unit always gets the one that you mean.",
        name=name,
        place=holder.place,
    )
