"""Cuts out what a bare marker, such as "(secret)" or "(players don't know)", is about.

In or right after a name, or in a table's row, it hides the whole. Elsewhere it hides its sentence.
"""

import re
from collections.abc import Iterator

from generator.importers.languages.secrets import is_marker, is_secret_heading, kind_of
from generator.importers.prose.list_items import ITEM, item_end
from generator.importers.prose.markup import RULES_TALK, line_breaks_of, margin_of
from generator.importers.prose.tags import marked_lines, runs_on
from generator.importers.source.draft import SourceEntry

_LONGEST_LINE = 4000
_WORDS = r"(?P<words>[^\W\d_](?:[^\W\d_]|['’]|[ -](?=[^\W\d_])){1,60}+)"
_BRACKETED = re.compile(
    r"(?<![\[{])[(\[{](?![!^])[*_]{0,3}(?P<words>[^()\[\]{}:*]{2,60}?)[.!*_]{0,4}[)\]}](?![(\]])"
)
# As in "**Hidden: Gold Tooth.**", where "**Hidden:** It is unseen" would be a trait.
_BEFORE_NAME = re.compile(rf"(?:[-*+] )?\*\*{_WORDS}(?::| [-–—]) (?=\w)")
_PADLOCK = re.compile("(?P<words>[🔒🔐🤫])")
_SET_OFF = re.compile(
    rf"(?:[.:|–—]|[*_]{{1,3}}(?= )| --?(?= ))[*_ ]*+{_WORDS}(?=[*_]{{0,3}} ?(?:[.:|–—-]|$))"
)
# As in "It is the heir. Players don't know yet!"
_CLOSING = re.compile(rf"(?:(?<=[.!?] )|(?:<-+|←) ?)[*_]{{0,3}}(?=\S+ \S+ \S){_WORDS}[.!*_]*$")
_NAME = re.compile(
    r"(?:#{1,6} |[-*+•] |\d{1,2}[.)] )?[*_]*+[^\W\d_](?:[^.:!?,|()*_\s\d]*+ ?){1,6}"
    r"(?:\([^()]{1,40}\))?[*_.:–— -]*+"
)
_HEADING = re.compile(r"#{1,6} ")
_BOLD_TITLE = re.compile(r"\*\*[^*.]+(?<!:)\*\*")
_TABLE_RULE = re.compile(r"\|?[ :]*-[-:| ]*")
_SENTENCE_END = re.compile(r"(?<!\bft)[.!?][*_]*\s+(?=[^\s(\[])")
_ATTACK = re.compile(r"\d ?[dwW]\d")
_FILL = " \t\n*_.:–—-"


def without_marked(text: str, is_page: bool) -> tuple[str, list[SourceEntry]]:
    """Every line keeps its number. A page's titles keep their markers, as more lies under them."""
    typed = text.split("\n")
    margins = [margin_of(line) for line in typed]
    bodies = [line.removeprefix(margin_of(line)).rstrip() for line in typed]
    first = next((at for at, body in enumerate(bodies) if body), 0)
    remarks = []
    for at in range(len(bodies)):
        while len(body := bodies[at]) < _LONGEST_LINE and (mark := next(_marks(body), None)):
            before, after = body[: mark.start()], body[mark.end() :]
            is_named = is_page and bool(_NAME.fullmatch(before))
            opens_section = mark.re is _BEFORE_NAME or is_secret_heading(after.strip(_FILL))
            if is_page and opens_section and _BOLD_TITLE.fullmatch(body):
                break
            has_text = runs_on("".join(bodies[at + 1 : at + 2]))
            if is_page and _is_title(before, after, is_named and at == first, has_text):
                name = re.sub(r"[*_]", "", before).rstrip(_FILL)
                if is_named:
                    titled = f"{name} ({'secret' if mark.re is _PADLOCK else mark['words']})"
                    bodies[at] = f"**{titled}**" if body.startswith("**") else titled
                elif _HEADING.match(body) and after.strip(_FILL) and mark.re is not _SET_OFF:
                    bodies[at] = f"{before}{after.strip()} (secret)"
                break
            if body.startswith("|"):
                if _TABLE_RULE.fullmatch("".join(bodies[at + 1 : at + 2])):
                    break
                span, kept = range(at, at + 1), ""
            elif mark.re is _SET_OFF and not is_named:
                break
            elif is_page and not before.strip(_FILL) and not after.strip(_FILL):
                span, kept = marked_lines(bodies, at, is_alone=True), ""
                if _HEADING.match(bodies[span.start]):
                    bodies[span.start], bodies[at] = f"{bodies[span.start]} {mark[0]}", ""
                    break
            else:
                span = marked_lines(bodies, at, is_alone=False)
                before = "\n".join([*bodies[span.start : at], before])
                after = "\n".join([after, *bodies[at + 1 : span.stop]])
                kept = "" if is_named else _beside(before, after, is_page)
            if not kept.strip() and is_page:
                span = range(span.start, max(span.stop, _end(typed, bodies, span)))
            hidden = "\n".join(bodies[span.start : span.stop])
            label = mark["words"]
            remarks.append(SourceEntry(f"{label}\n{hidden}", span.start + 1, aside="remark"))
            left = kept.split("\n") + [""] * len(span)
            bodies[span.start : span.stop] = left[: len(span)]
    lines = (
        line if line.rstrip() == margin + body else margin + body
        for line, margin, body in zip(typed, margins, bodies, strict=True)
    )
    return "\n".join(lines), remarks


def _marks(line: str) -> Iterator[re.Match[str]]:
    for mark in _BRACKETED.finditer(line):
        # In "while unseen (hidden) it heals", it is a word of the rule.
        is_inside = re.match(r",? [a-z]", line[mark.end() :]) and line[: mark.start()].strip(_FILL)
        is_weak = kind_of(mark["words"]) == "heading" and not _NAME.fullmatch(line[: mark.start()])
        if is_marker(mark["words"]) and not (is_inside and is_weak):
            yield mark
    if (lead := _BEFORE_NAME.match(line)) and is_marker(lead["words"]):
        yield lead
    yield from _PADLOCK.finditer(line)
    for pattern in (_CLOSING, _SET_OFF):
        yield from (mark for mark in pattern.finditer(line) if is_marker(mark["words"]))


def _is_title(before: str, after: str, names_monster: bool, has_text: bool) -> bool:
    """A bold line with its text straight below is only a feature's name."""
    if _HEADING.match(before) or before.startswith("[!"):
        return True
    is_bold = _BOLD_TITLE.fullmatch(before.strip()) or _BOLD_TITLE.fullmatch(f"{before}x{after}")
    return bool((is_bold and not has_text) or names_monster) and not after.strip("*_ ")


def _beside(before: str, after: str, is_page: bool) -> str:
    """What is left of a passage without the marked words. A name is not left with no text."""
    ends_sentence = before.rstrip(" *_").endswith((".", "!", "?"))
    stops = [stop.end() for stop in _SENTENCE_END.finditer(before)]
    start, rest = max(stops, default=0), ""
    if ends_sentence and after.strip(_FILL):
        start = len(before)
    elif ends_sentence and not _ATTACK.search(before):
        start = 0  # After the last full stop, it marks the line
    elif re.match(r"[*_]*[.!?]", after):
        rest = after.lstrip("*_.!? ")
    kept = before[:start]
    if not kept.strip(_FILL) or (is_page and _NAME.fullmatch(kept)):
        return ""
    return (kept + line_breaks_of(before[start:]) + rest).rstrip(" ")


def _end(typed: list[str], bodies: list[str], span: range) -> int:
    """The line after a passage's last, with its list and its further paragraphs."""
    if ITEM.match(typed[span.start]):
        return item_end(typed, span.start)
    end = span.stop
    if bodies[span.start].startswith("|") or re.search(r"\d", bodies[span.start][:12]):
        return end
    for at in range(end, len(bodies)):
        if not (body := bodies[at]):
            continue
        is_listed = ITEM.match(body) and (at == end or not body[2:].startswith("*"))
        is_prose = runs_on(body) and body.endswith(".") and (at == end or RULES_TALK.search(body))
        if not (is_listed or is_prose):
            break
        end = at + 1
    return end
