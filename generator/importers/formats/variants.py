"""Finds the variants that a note describes after its stat block."""

import re
from collections.abc import Iterator

from generator.importers.formats.page import Line
from generator.importers.source.draft import SourceEntry

_VARIANT = re.compile(r"\bvariant(?:s|e[ns]?)?\b", re.I)
_OWN_FIGURES = re.compile(r"\b(?:AC|Armou?r Class):? \d.*\b(?:HP|Hit Points):? \d")


def variants_in(lines: list[Line]) -> Iterator[SourceEntry]:
    """Unlike lore, a section with figures of its own may be expected to come along."""
    title = None
    for line in lines:
        is_title = line.heading or (line.bold_lead and _VARIANT.match(line.text))
        title = line if is_title else title
        if title and (_VARIANT.search(title.text) or _OWN_FIGURES.search(line.text[:200])):
            name = title.text if title.heading else title.bold_lead
            yield SourceEntry(name, title.number, aside="variant")
            title = None
