"""Words messages, names and game terms in one language."""

from dataclasses import dataclass
from gettext import NullTranslations

from generator.messages import (
    Translatable,
    Voice,
    phrase,
    phrase_as,
    phrase_count,
)
from generator.rules.core.dice import Damage, Dice
from generator.rules.core.terms import Kind, MidSentence, Swapped, Term, term
from generator.schema.languages import ENGLISH, translations_of
from generator.wording.numbers import Number

# A language's habits are entries of its catalogue too.
_NOUNS_KEEP_CAPITALS = phrase_as(
    "setting: nouns keep capitals? Write yes or no, untranslated", "no"
)


@dataclass(frozen=True, kw_only=True)
class Translator(Voice):
    language: str = ENGLISH

    @property
    def translations(self) -> NullTranslations:
        return translations_of(self.language)

    def phrase(self, text: str, /, **values: object) -> str:
        return self.word(phrase(text, **values))

    def phrase_count(self, one: str, several: str, /, **values: object) -> str:
        return self.word(phrase_count(one, several, **values))

    def phrase_as(self, context: str, text: str, /, **values: object) -> str:
        return self.word(phrase_as(context, text, **values))

    def term(self, kind: Kind, word: str) -> str:
        return self.word(term(kind, word))

    def look_up(self, context: str, text: str) -> str:
        """For a line of a data file, which has no gaps. The user's own is in no catalogue."""
        return self.translations.pgettext(context, text)

    def in_small_letters(self, noun: str) -> str:
        return noun if self.word(_NOUNS_KEEP_CAPITALS) == "yes" else noun.lower()

    def number(self, value: float, spec: str = "") -> str:
        return format(self.gap(value), spec)

    def gap(self, value: object) -> object:
        if self.language == ENGLISH:
            return super().gap(value)
        match value:
            case Translatable():
                return self.word(value.source)
            case Term():
                return self._term(value)
            case MidSentence(name):
                return self.in_small_letters(self.word(name))
            case Swapped():
                return value.worded(self.word)
            case Dice():
                return str(value).replace("d", self.phrase_as("the d of 2d6", "d"))
            case Damage(dice, kind):
                return f"{self.word(dice)} {self.term('damage type', kind or '')}".strip()
            case int() | float():
                return Number(value, self.language)
        return super().gap(value)

    def _term(self, wanted: Term) -> str:
        """Catalogues have each in small letters. One that was given a capital keeps it."""
        key = wanted.word.lower()
        found = self.look_up(wanted.kind, key) if key else key
        if wanted.count > 1:
            found = self.translations.npgettext(wanted.kind, key, key, wanted.count)
        if found == key:
            return wanted.word
        return capitalized(found) if wanted.word[0].isupper() else found


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
