"""Finds how far an item of a Markdown list reaches."""

import re

from generator.importers.prose.markup import margin_of
from generator.importers.prose.tags import runs_on

ITEM = re.compile(r"[ \t>]*+(?:[-*+•]|\d{1,3}[.)])[ \t]+")
# With a number and no full stop but that of "ft.", or with a size and a type.
_FIGURES = re.compile(
    r"(?=.*\d)(?:.*[^.]|[*_]*(?:speed|senses|darkvision)\b.* ft\.)"
    r"|[*_]*(?:tiny|small|medium|large|huge|gargantuan) \w+(?: \([^()]*\))?(?:, [\w -]+)?[*_]*",
    re.I,
)


def is_under(line: str, item: str) -> bool:
    """Whether it is indented, or quoted, further than the item."""
    inner, outer = margin_of(line), margin_of(item)
    if inner.count(">") != outer.count(">"):
        return inner.count(">") > outer.count(">") and _indent(inner.rpartition(">")[0]) > 1
    return _indent(inner) > _indent(outer)


def item_end(lines: list[str], at: int) -> int:
    """The line after its last, with its sub-items and the lines that carry it on."""
    end = at + 1
    for below in range(at + 1, len(lines)):
        line = lines[below]
        if not (body := line.removeprefix(margin_of(line)).rstrip()):
            continue
        # With no indent, a line of figures is more likely the stat block's.
        is_figures = _FIGURES.fullmatch(body[:200])
        is_lazy = below == end and runs_on(body) and not (is_figures or body.startswith("[!"))
        if not (is_lazy or is_under(line, lines[at])):
            break
        end = below + 1
    return end


def _indent(margin: str) -> int:
    return len(margin.rpartition(">")[2].expandtabs(4))
