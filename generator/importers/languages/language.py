"""A language that Muster reads. Each is one file in data/, whose notation de.yaml explains."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from generator.bestiary.data_files import read_table
from generator.importers.languages.glossary import (
    Gloss,
    Glossary,
    key_of,
    spelt_out,
    unaccented,
)
from generator.rules.core.names import fold

Part = Literal[
    "labels", "headings", "abilities", "kinds", "armor", "movement", "senses", "skills",
    "defenses", "units", "usage", "prose", "names", "secrets",
]  # fmt: skip
_DATA = Path(__file__).with_name("data")
_SLOT = re.compile(r"<(\w+)>")


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    data: dict[str, Any] = field(default_factory=dict)
    _glossaries: dict[Part, Glossary] = field(default_factory=dict)

    @property
    def is_english(self) -> bool:
        return not self.data

    @property
    def the_damage(self) -> str:
        """Stands in a sentence for the damage that has become a figure."""
        return str(self.data.get("the damage", "the damage"))

    @cached_property
    def filler(self) -> frozenset[str]:
        """Words of an area's stock sentences that have no English in the glossary."""
        return frozenset(unaccented(self.data.get("filler", "")).split())

    def glossary(self, part: Part) -> Glossary:
        if part not in self._glossaries:
            terms = {key_of(spelling): english for spelling, english in self._terms(part)}
            endings = dict(self._terms("endings")) if part == "prose" else {}
            self._glossaries[part] = Glossary(terms, endings)
        return self._glossaries[part]

    def english(self, part: Part, text: str) -> str:
        """Words that it does not know stay as they are."""
        return self.glossary(part).english(text)

    def gloss(self, prose: str) -> Gloss:
        """For the parser alone, which reads no accents."""
        if self.is_english:
            return Gloss(prose, prose)
        gloss = self.glossary("prose").gloss(prose)
        return replace(gloss, english=unaccented(gloss.english))

    def with_english_figures(self, text: str) -> str:
        """Its dice and its units, as in "2W6" and "30 Fuß"."""
        if self.is_english:
            return text
        return self._unit.sub(self._english_unit, self._die.sub("d", text))

    def spellings(self, part: Part, english: str) -> list[str]:
        return [spelling for spelling, term in self._terms(part) if term == english]

    @cached_property
    def _die(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![^\W\d]){self.data['die']}(?=\d)", re.I)

    @cached_property
    def _unit(self) -> re.Pattern[str]:
        spellings = "|".join(spelling for spelling, _ in self._terms("units"))
        return re.compile(rf"(?<=\d)[ -]?({spellings})\b", re.I)

    def _english_unit(self, unit: re.Match[str]) -> str:
        return f" {self.glossary('units').terms.get(key_of(unit[1]), unit[1])}"

    def _terms(self, table: str) -> Iterator[tuple[str, str]]:
        """Each spelling, with its English."""
        for english, patterns in self.data.get(table, {}).items():
            slot = _SLOT.search(english)
            fillings = list(self._terms(slot[1])) if slot else [("", "")]
            for pattern in patterns.split(", "):
                for spelling in spelt_out(pattern):
                    for own, filled in fillings:
                        yield _SLOT.sub(own, spelling), _SLOT.sub(filled, english)


ENGLISH = Language("English")


@cache
def foreign_languages() -> tuple[Language, ...]:
    tables = map(read_table, sorted(_DATA.glob("??.yaml")))
    return tuple(Language(table["name"], table) for table in tables)


@cache
def unread_languages() -> dict[str, dict[str, str]]:
    return read_table(_DATA / "others.yaml")


def english_name(name: str) -> str:
    """A trait's or a weapon's name, folded, and in English if the rules know it by that."""
    title, bracket, remark = name.partition("(")
    known = (language.glossary("names").terms for language in foreign_languages())
    english = next(filter(None, (names.get(key_of(title)) for names in known)), None)
    return fold(f"{english} {bracket}{remark}" if english else name)
