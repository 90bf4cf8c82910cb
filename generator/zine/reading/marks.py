"""Writes out the marks in a zine's own words, such as {ft 30}, as in its army's."""

from dataclasses import replace

from generator.army.model import Army
from generator.army.resolving.halves import halves
from generator.rules.core.marks import resolve_marks
from generator.schema.languages import catalogued
from generator.schema.sizes import PrintSettings
from generator.schema.specs.stray_marks import advice_on_marks
from generator.schema.specs.values import with_english_marks
from generator.wording.locale import locale_for
from generator.zine.reading.manuscript import Manuscript


class Marks:
    """Distances are in the measure of the army's open units."""

    def __init__(self, source: Manuscript, army: Army | None, language: str) -> None:
        settings = army.print_settings if army else PrintSettings()
        locale = locale_for(replace(settings, language=catalogued(language)))
        self._locale = locale.of(*(halves(army).open.systems if army else ()))
        self._source = source

    def written(self, text: str, line: int) -> str:
        if "{" not in text:
            return text
        if advice := advice_on_marks(text):
            self._source.report(advice, line, "warning")
        return self._locale.text(resolve_marks(with_english_marks(text)))
