"""Arranges a card's words for its style."""

import re
from dataclasses import replace

from generator.render.cards.design import Design
from generator.render.cards.format import CardFormat
from generator.wording.cards.parts import CREDIT, FACTS, Item, Paragraph

# The space in "30 ft", "12 HP", "DC 15" and "Dex +2", in any language.
_WITHIN_A_FIGURE = re.compile(
    r"(?<=\d) (?=(?:ft|m|cm|[A-Z]{2})\b)|(?<=\b[A-Z]{2}) (?=\d)|(?<=\w) (?=[+-]\d)"
)


def arranged(design: Design, card: CardFormat) -> Design:
    items = _facts_on_one_line(list(design.items))
    credits = [item.text for item in items if isinstance(item, Paragraph) and item.kind == CREDIT]
    text = tuple(_with_whole_figures(item) for item in items if item.kind != CREDIT)
    design = replace(design, artist=" ".join(credits), track=design.ladder or design.track)
    if card.style == "portrait" and design.vitals:
        return replace(design, items=(), overleaf=text)
    return replace(design, items=text)


def _with_whole_figures(item: Item) -> Item:
    """No line ends in the middle of one."""
    if isinstance(item, Paragraph):
        return replace(item, text=_WITHIN_A_FIGURE.sub("\u00a0", item.text))
    return replace(item, brief=_WITHIN_A_FIGURE.sub("\u00a0", item.brief))


def _facts_on_one_line(items: list[Item]) -> list[Item]:
    facts = [item for item in items if isinstance(item, Paragraph) and item.kind == FACTS]
    if not facts:
        return items
    line = Paragraph(
        "",
        " ".join(f"{fact.label} {fact.text}" for fact in facts),
        FACTS,
        tuple(words for fact in facts for words in (fact.label, *fact.strong)),
    )
    return [line if item is facts[0] else item for item in items if item not in facts[1:]]
