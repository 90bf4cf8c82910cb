"""Knows the traits that built-in creatures share, such as Pack Tactics."""

import re

from generator.bestiary.bestiary import DEFAULT_BESTIARY, Bestiary
from generator.rules.core.names import fold


def shared_wording(name: str, bestiary: Bestiary = DEFAULT_BESTIARY) -> str:
    """Empty for any other name, and for a trait whose figures differ by creature."""
    title = _title(name)
    wording = bestiary.data.wordings.get(title)
    if wording is None or re.search(r"\$|\{d", wording):
        return ""
    # Effects of actions have wordings too. Reading every creature is slow, so it comes last.
    is_trait = any(title in map(_title, creature.traits) for creature in bestiary.creatures)
    return wording if is_trait else ""


def _title(name: str) -> str:
    """The wording is the same however often it may be used."""
    return fold(re.sub(r" ?\(\d+ ?(?:/|per|a) ?day\b[^()]*\)$", "", name, flags=re.I))
