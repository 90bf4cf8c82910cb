"""Knows a damage type as German, French or Spanish writes it."""

import re
from functools import cache

from generator.rules.core.dice import DAMAGE_TYPES
from generator.rules.core.names import search_key
from generator.schema.languages import names_in_other_languages

# As in "de dégâts d'acide", "de daño por frío", "Stichschaden" and "psychischer Schaden".
_WORD_FOR_DAMAGE = re.compile(
    r"^(?:(?:points?|puntos?) )?(?:de )?(?:(?:degats?|dano) ?)?(?:de |por |d')?| ?schaden$"
)
# An adjective agrees with that word.
_ENDINGS = ("", "s", "es", "e", "er", "en", "em")


def in_english(kind: str) -> str:
    """Any other is the user's own, and stays. The word for damage alone names no type."""
    if all(each in DAMAGE_TYPES for each in kind.lower().split(" or ")):
        return kind
    word = _WORD_FOR_DAMAGE.sub("", search_key(kind))
    return word and _english_types().get(word, kind)


@cache
def _english_types() -> dict[str, str]:
    return {
        search_key(foreign) + ending: english
        for foreign, english in names_in_other_languages("damage type")
        for ending in _ENDINGS
        if english in DAMAGE_TYPES
    }
