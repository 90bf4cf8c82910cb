"""Sets a jotted entry as "Name: text", be it typed "name - text" or "Name (text)"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.importers.formats.labels import FIRST_LABEL, heading_of, section_of
from generator.importers.formats.page import Line
from generator.importers.formats.score_table import is_table_row
from generator.importers.formats.wrapping import ends_open
from generator.importers.languages.language import Language
from generator.importers.languages.secrets import lore_kind
from generator.importers.prose.lore import has_figure
from generator.importers.prose.markup import RULES_TALK
from generator.importers.prose.shared_traits import shared_wording
from generator.importers.prose.shorthand import reads_as_attack

_ENTRY = re.compile(
    r"(?!(?:the|an?|its?|if|on|and|or|plus|when|while|hit|melee|ranged|damage|attack)\b)"
    r"(?P<name>[^\W\d][\w'’-]*(?: [^\W\d][\w'’-]*){0,3}(?: \([^()]{1,20}\))?)"
    r"(?:(?P<joint> [-–—]|[:.]) (?P<text>.+)| \((?P<bracketed>[^()]{15,})\)(?P<stop>\.?))",
    re.I,
)
# In brackets, these belong to the name.
_USE = re.compile(
    r"recharg|costs|\d ?/ ?[a-z]|\b(?:only|per day|once|bonus action|reaction)\b", re.I
)
_GAME_TERM = re.compile(r"\b(?:AC|HP|attacks?)\b", re.I)
_LONGEST = 300


def with_plain_names(lines: list[Line], language: Language) -> Iterator[Line]:
    # Where no line has a capital, a small letter is no sign of a wrapped sentence.
    is_lower = not any(line.text[0].isupper() for line in lines if not _is_frame(line))
    above, is_under_entry, is_listed = None, True, False
    lines = [*map(_as_heading, lines)] if is_lower else lines
    inner = amid_rules(lines)
    for line in lines:
        is_open = above and ends_open(above.text) and not heading_of(above)
        is_apart = is_under_entry or (above and line.number > above.number + 1)
        found = None if is_open or _is_frame(line) else _named(line, is_lower)
        # In the run of lines under a section's heading, each is meant as a rule.
        is_listed &= bool(above and (heading_of(above) or line.number == above.number + 1))
        is_listed |= line.number in inner
        is_placed = bool(is_apart or is_listed or line.is_item or line.bold_lead)
        is_entry = found and (
            reads_as_attack(_text(found), language)
            or (is_placed and (_is_rule(_text(found)) or (is_listed and _is_told(found))))
        )
        entry = _entry(line, found) if found and is_entry else None
        is_listed |= bool(section_of(line))
        yield entry or line
        is_named = entry or line.is_item or line.bold_lead or _ENTRY.fullmatch(line.text)
        above, is_under_entry = line, bool(is_named or _is_frame(line) or shared_wording(line.text))


def amid_rules(lines: list[Line]) -> range:
    """The numbers of the lines from the first section's heading to the last heading or figure."""
    first = next((line.number for line in lines if section_of(line)), None)
    sure = [line.number for line in lines if section_of(line) or has_figure(line.text)]
    return range(0) if first is None else range(first, max(sure))


def _as_heading(line: Line) -> Line:
    titled = replace(line, text=_capital(line.text))
    return titled if heading_of(titled) else line


def _is_told(found: re.Match[str]) -> bool:
    """In brackets, only a sentence is an entry's text."""
    return bool(found["text"] or re.match(r"(?:the|its?) ", found["bracketed"], re.I))


def _is_frame(line: Line) -> bool:
    """A heading or a line of figures."""
    is_scores = is_table_row(line.text[:_LONGEST], is_in_table=False)
    return bool(line.heading or heading_of(line) or FIRST_LABEL.match(line.text) or is_scores)


def _named(line: Line, is_lower: bool) -> re.Match[str] | None:
    """Unless it is set as the books set it."""
    found = _ENTRY.fullmatch(line.text) if len(line.text) < _LONGEST else None
    if not found or lore_kind(found["name"]) or _USE.search(found["bracketed"] or ""):
        return None
    if line.text[0].islower():
        return found if is_lower else None
    return found if line.text.isupper() or found["joint"] not in (":", ".") else None


def _text(found: re.Match[str]) -> str:
    return found["text"] or found["bracketed"] + found["stop"]


def _is_rule(text: str) -> bool:
    """A mere number may be a year or an age."""
    return has_figure(text) or any(
        p.search(re.sub(r"\d", "", text)) for p in (RULES_TALK, _GAME_TERM)
    )


def _entry(line: Line, found: re.Match[str]) -> Line:
    """As an item, it is never taken for the rest of the line above."""
    name, text = _capital(found["name"]), _text(found)
    text = text if line.bold_lead else _capital(text)
    return replace(line, text=f"{name}: {text}", bold_lead=line.bold_lead and name, is_item=True)


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
