"""Narrows the built-in creatures by name, type, size and challenge rating."""

import re
from fractions import Fraction

from generator.bestiary.bestiary import DEFAULT_BESTIARY, Bestiary
from generator.bestiary.foreign_names import english_names_holding
from generator.rules.core.names import fold, plural
from generator.rules.shared.challenge import ROWS
from generator.schema.specs import values
from generator.schema.specs.creature import CreatureSpec


def search(
    query: str = "",
    kind: str | None = None,
    size: str | None = None,
    ratings: list[str] | None = None,
    bestiary: Bestiary = DEFAULT_BESTIARY,
) -> list[CreatureSpec]:
    """List the creatures that pass every filter given. The query may be in any language."""
    named = [creature for creature in bestiary.creatures if _answers_to(creature, query)]
    if not named:
        translated = english_names_holding("creature", query)
        named = [creature for creature in bestiary.creatures if creature.name in translated]
    return [
        creature
        for creature in named
        if (kind is None or kind in _kinds_of(creature))
        and (size is None or size == creature.size)
        and (ratings is None or creature.cr in ratings)
    ]


def read_kind(typed: str, bestiary: Bestiary = DEFAULT_BESTIARY) -> str:
    """A type such as undead, or a tag such as goblinoid."""
    kinds = sorted({kind for creature in bestiary.creatures for kind in _kinds_of(creature)})
    return values.one_of("a creature type", kinds, {plural(kind): kind for kind in kinds})(typed)


def read_ratings(typed: str) -> list[str]:
    """One rating, or all those of a range such as 1/2-3."""
    ends = re.split("[-–]", typed)
    if len(ends) > 2 or not all(end.strip() for end in ends):
        raise ValueError(f"Cannot read '{typed}'. Give one rating, or a range such as 1/2-3.")
    limits = [Fraction(values.challenge_rating(end)) for end in ends]
    return [rating for rating in ROWS if min(limits) <= Fraction(rating) <= max(limits)]


def _answers_to(creature: CreatureSpec, query: str) -> bool:
    names = (creature.name, creature.plural or plural(creature.name))
    return any(all(word in fold(name) for word in fold(query).split()) for name in names)


def _kinds_of(creature: CreatureSpec) -> list[str]:
    # A "swarm of Tiny beasts" is of the type swarm.
    types = [creature.type.partition(" of ")[0]] if creature.type else []
    return types + (creature.tag.split(", ") if creature.tag else [])
