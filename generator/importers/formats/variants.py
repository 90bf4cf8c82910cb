"""Finds the variants that a note describes after its stat block."""

import re
from collections.abc import Iterator

from generator.importers.formats.page import Line
from generator.importers.source.draft import SourceEntry

_VARIANT = re.compile(r"\bvariant(?:s|e[ns]?)?\b", re.I)
_OWN_FIGURES = re.compile(r"\b(?:AC|Armou?r Class):? \d.*\b(?:HP|Hit Points):? \d")


def with_variants(entries: list[SourceEntry], lines: list[Line]) -> list[SourceEntry]:
    """A variant among `lines` is told of as one, and not also as a section that is left out."""
    variants = {variant.line: variant for variant in _variants_in(lines)}
    others = (entry for entry in entries if entry.aside != "side" or entry.line not in variants)
    return [*others, *variants.values()]


def _variants_in(lines: list[Line]) -> Iterator[SourceEntry]:
    """Unlike lore, a section with figures of its own may be expected to come along."""
    title = None
    for line in lines:
        is_title = line.heading or (line.bold_lead and _VARIANT.match(line.text))
        title = line if is_title else title
        if title and (_VARIANT.search(title.text) or _OWN_FIGURES.search(line.text[:200])):
            name = title.text if title.heading else title.bold_lead
            yield SourceEntry(name, title.number, aside="variant")
            title = None
