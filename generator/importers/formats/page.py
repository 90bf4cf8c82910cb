"""Pasted text and Markdown as plain lines, each with what its markup said of it."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.importers.prose.markup import plain_lines, without_comments
from generator.schema import limits
from generator.schema.problems import MusterError, Place, Problem

_QUOTE = re.compile(r"[ \t>]*+")
_BULLET = re.compile(r"[-*+•] +(?=[*_A-Za-z<]|\d[a-z/])")
_HEADING = re.compile(r"#{1,6} ?|<h[1-6]\b[^<>]{0,100}>")
_BOLD_LEAD = re.compile(
    r"(?:<p>|&\w{2,6};)*+(?:[*_]{2,3}|(?:<(?:em|i)>)?<(?:b|strong)>)(?P<lead>[^*]{1,160}?)"
    r"(?:[*_]{2,3}|</(?:b|strong)>)"
)
# Homebrewery's {{class,names ...}} boxes and spans, its :: in definitions, and table rules.
_LAYOUT = re.compile(r"\{\{[^\s{}]*+|\}\}|::|\||\\(?:page|column)(?:break)?\w*|\^\w{1,6}\^")
_BARE_RULE = re.compile(r"[-_:=~ ]*")
_PAGE_FOOT = re.compile(r"(?:\d{1,3} )?System Reference Document 5[.\d]*(?: \d{1,3})?")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    depth: int  # How many block quotes and {{boxes}} it is in
    is_heading: bool
    bold_lead: str


def lines_of(text: str, file: Path) -> list[Line]:
    """Blank lines, rules and page feet are left out."""
    lines: list[Line] = []
    boxes = quotes = 0
    for number, raw in enumerate(without_comments(text).split("\n"), 1):
        margin = _QUOTE.match(raw)
        body = raw[margin.end() if margin else 0 :]
        # Until a blank line, an unmarked line carries a block quote on.
        marked = raw.count(">", 0, len(raw) - len(body))
        quotes = marked or (quotes if body else 0)
        if not body:
            continue
        depth = boxes + quotes
        if depth > limits.NESTING:
            message = f"Nesting is past the limit of {limits.NESTING} deep."
            raise MusterError(Problem(message, Place(file, number)))
        boxes = max(0, boxes + body.count("{{") - body.count("}}"))
        lines += _plain(body, number, depth)
    return lines


def _plain(body: str, number: int, depth: int) -> list[Line]:
    opening = _BULLET.match(body) or _HEADING.match(body)
    body = body[opening.end() if opening else 0 :]
    # Outside a table, Black Flag parts damage from conditions with a bar.
    body = body.replace(" | ", "; ") if body.count("|") == 1 else body
    body = _LAYOUT.sub(" ", body).strip()
    bold = _BOLD_LEAD.match(body)
    lead = " ".join(plain_lines(bold["lead"])) if bold else ""
    is_heading = opening is not None and opening.re is _HEADING
    texts = [
        t for t in plain_lines(body) if not (_BARE_RULE.fullmatch(t) or _PAGE_FOOT.fullmatch(t))
    ]
    return [
        Line(number, text, depth, is_heading and not index, "" if index else lead)
        for index, text in enumerate(texts)
    ]
