"""Matches a name in running text: singular or plural, in any case, with or without accents."""

import re

from inflection import pluralize, singularize

from generator.rules.core.names import fold, unaccented

# Of German, French and Spanish plurals. In English they would make a Hunter of every hunt.
_FOREIGN_ENDINGS = ("e", "en", "er", "n", "nen", "s", "x", "es")
_SHORTEST_WORD, _SHORTEST_STEM = 3, 4
# Fallgruben, in a file that names no language. A Haven is too short to be taken for one.
_WEAK_PLURAL = re.compile(r"(\w{4,}e)n")


def in_any_form(name: str, is_english: bool) -> re.Pattern[str]:
    """For folded text."""
    words = " ".join(_forms(word, is_english) for word in fold(name).split())
    return re.compile(rf"(?<!\w){words}(?!\w)")


def _forms(word: str, is_english: bool) -> str:
    """The word itself may take an ending. A guess at its other number must match exactly."""
    others = {singularize(word), pluralize(word)}
    if weak := _WEAK_PLURAL.fullmatch(word):
        others.add(weak[1])
    if not (is_english and word.isascii()):
        stems = (unaccented(word.removesuffix(e)) for e in _FOREIGN_ENDINGS if word.endswith(e))
        others |= {stem for stem in stems if len(stem) >= _SHORTEST_STEM}
    guesses = (re.escape(other) for other in sorted(others) if len(other) >= _SHORTEST_WORD)
    spellings = (re.escape(each) + r"\w{0,2}" for each in dict.fromkeys((word, unaccented(word))))
    return "(?:{})".format("|".join((*spellings, *guesses)))
