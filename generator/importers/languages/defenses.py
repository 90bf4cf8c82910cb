"""Resistances and immunities in German, French or Spanish, as the English that the rules read."""

from generator.importers.languages.language import Language, foreign_languages
from generator.messages import all_of
from generator.rules.core.dice import DAMAGE_TYPES

_PHYSICAL = ("bludgeoning", "piercing", "slashing")


def against_nonmagical(group: str, language: Language) -> list[str]:
    """Its phrases, if it is about nonmagical attacks. That holds only for the weapons' types."""
    terms = [swap.english.lower() for swap in language.glossary("defenses").gloss(group).swaps]
    if "nonmagical" not in terms:
        return []
    types = [term for term in terms if term in DAMAGE_TYPES]
    physical = all_of(term for term in types if term in _PHYSICAL)
    metals = " or ".join(term for term in terms if term in ("silvered", "adamantine"))
    ward = f"{physical} from nonmagical attacks" + f" that aren't {metals}" * bool(metals)
    return [*(term for term in types if term not in _PHYSICAL), ward]


def english_defenses(phrase: str) -> list[str]:
    """A phrase that no other language accounts for is given back as it is."""
    for language in foreign_languages():
        if phrases := against_nonmagical(phrase, language):
            return phrases
        gloss = language.glossary("defenses").gloss(phrase)
        if gloss.swaps and not gloss.unknown_words:
            return [gloss.english.lower()]
    return [phrase]
