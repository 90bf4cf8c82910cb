"""Undoes what the pages of a PDF do to pasted text: broken labels, headers and footers."""

import re
from collections import defaultdict
from dataclasses import replace

from generator.importers.formats.labels import FIRST_LABEL, KIND_LINE, heading_of
from generator.importers.formats.page import Line
from generator.importers.formats.score_table import is_table_row

_BROKEN_LABEL = re.compile(
    r"(?:.* )?(?:Armou?r\nClass|Hit\nPoints(?=:? \d|$)|Saving\nThrows|Challenge\nRating"
    r"|(?:Damage|Condition)\n(?:Resistance|Immunit|Vulnerabilit)|Proficiency\nBonus).*"
    r"|(?:Bonus|Legendary|Lair|Mythic)\nActions",
    re.I,
)
_MARGIN = re.compile(
    r"(?:\d{1,3} )?System Reference Document 5[.\d]*(?: \d{1,3})?|Page \d{1,3}(?: of \d+)?"
    r"|(?:\d{1,3} )?(?:Chapter|Appendix|Part) \w{1,5} ?[:;.-] [^.]{1,60}|-? ?\d{1,3} -"
    r"|Not for resale\..{0,130}|(?:©|Copyright (?:©|\d)).{0,99}",
    re.I,
)
_NUMBERED = re.compile(
    r"(?P<before>\d{1,3}[ ;.•·–—-]+)?(?P<words>[A-Z][^\d.,:()]{3,60}?)(?P<after>[ ;•·–—-]+\d{1,3})?"
)
_RULES_WORD = re.compile(r"\b(?:perception|stealth|DC|CR|challenge|damage|level)$", re.I)
_LONGEST_MARGIN = 200


def with_whole_labels(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    for line in lines:
        if joined and _BROKEN_LABEL.fullmatch(f"{joined[-1].text[-80:]}\n{line.text}"):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined


def without_margins(lines: list[Line]) -> list[Line]:
    """A running header or footer is known by its stock wording, or by coming back."""
    running = _running_titles(lines)
    margins = {at for at, line in enumerate(lines) if _is_margin(line, running)}
    margins |= {at for at in range(len(lines)) if _is_page_number(lines, at, margins)}
    kept = (line for at, line in enumerate(lines) if at not in margins)
    return [_without_glued_margin(line, running) for line in kept]


def numbered_title(line: Line) -> re.Match[str] | None:
    """Such as "12 Marsh Bestiary", or the same with its number after it or on another line."""
    is_plain = not (line.heading or line.bold_lead or line.is_item or line.depth)
    title = _NUMBERED.fullmatch(line.text) if is_plain else None
    if not title or _RULES_WORD.search(title["words"]) or heading_of(line):
        return None
    words = title["words"]
    is_rules = FIRST_LABEL.match(words) or KIND_LINE.match(words) or is_table_row(words, False)
    return None if is_rules else title


def _running_titles(lines: list[Line]) -> set[str]:
    pages: dict[str, set[str]] = defaultdict(set)
    not_names = set()
    for at, line in enumerate(lines):
        if title := numbered_title(line):
            beside = [near.text for near in lines[max(0, at - 1) : at + 2] if near.text.isdecimal()]
            if number := title["before"] or title["after"] or "".join(beside):
                pages[title["words"]].add(number)
                # "Guard 1" and "Guard 2" are each above a line of size and type.
                below = lines[at + 1].text if at + 1 < len(lines) else ""
                if not (KIND_LINE.match(below) and title["after"]):
                    not_names.add(title["words"])
    return {words for words in not_names if len(pages[words]) > 1}


def _is_margin(line: Line, running: set[str]) -> bool:
    if not line.heading and len(line.text) < _LONGEST_MARGIN and _MARGIN.fullmatch(line.text):
        return True
    title = _NUMBERED.fullmatch(line.text) if running else None
    return bool(title and title["words"] in running)


def _is_page_number(lines: list[Line], at: int, margins: set[int]) -> bool:
    if not (lines[at].text.isdecimal() and len(lines[at].text) <= 3):
        return False
    before = lines[at - 1].text if at else "."
    after = lines[at + 1].text if at + 1 < len(lines) else "A"
    if FIRST_LABEL.fullmatch(before) or is_table_row(before, is_in_table=True):
        return False
    is_above_kind = bool(KIND_LINE.match(after))
    is_between_sentences = before.endswith(".") and after[0].isupper()
    return is_above_kind or is_between_sentences or bool({at - 1, at + 1} & margins)


def _without_glued_margin(line: Line, running: set[str]) -> Line:
    """A footer may run into the first line of the next page."""
    glued = re.match(r"(\D{4,60}?|System Reference Document 5[.\d]*) \d{1,3} (?=[A-Z])", line.text)
    if glued and (glued[1] in running or _MARGIN.fullmatch(glued[1])):
        return replace(line, text=line.text[glued.end() :])
    return line
