"""Pasted text and Markdown as plain lines, each with what its markup said of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.importers.formats.callouts import Callouts
from generator.importers.formats.dataview import InlineField, fields_of
from generator.importers.formats.separators import punctuated
from generator.importers.formats.stat_tables import with_tables_as_lines
from generator.importers.prose.bare_dice import with_counts
from generator.importers.prose.design_remarks import without_design_remarks
from generator.importers.prose.gm_remarks import without_gm_remarks
from generator.importers.prose.markup import (
    BREAK,
    OBSIDIAN_COMMENT,
    STRUCK,
    embedded_notes,
    line_breaks_of,
    pictures_in,
    plain,
    plain_lines,
    struck_words,
    unhighlighted,
    unlinked,
    without_comments,
    without_references,
)
from generator.importers.source.draft import Aside, SourceEntry
from generator.messages import say
from generator.schema import limits
from generator.schema.files.brew_variables import with_variables
from generator.schema.problems import MusterError, Place, Problem

_FRONT_MATTER = re.compile(r"(---|\+\+\+)\n(?=[\w\"'#]).{0,20000}?\n\1(?:\n|\Z)", re.S)
STATS_IN_FRONT = re.compile(r"^\W*(?:Armou?r Class|AC)\b\W* \d", re.M)
_FRONT_PICTURE = re.compile(r"""^"?(?:image|img|token)"?: *["'!\[]*([^"'\]|\n]+)""", re.M)
# Styles, Obsidian's comments, and what Homebrewery and GM Binder print in a page's margins.
_UNSEEN = re.compile(
    rf"<style\b.*?(?:</style>|(?=\\page)|\Z)|{OBSIDIAN_COMMENT}|```(?:css|metadata)\n[^`]*```"
    r"|\{\{(?:footnote|pageNumber|artist|watermark|watercolor)[^{}]{0,400}\}\}"
    r"|<div class=.(?:footnote|pageNumber)[^<>]{0,40}>[^<>]{0,200}</div>",
    re.S,
)
_QUOTE = re.compile(r"[ \t>]*+")
_FENCE = re.compile(r"(?:```|~~~)[`~]*(?P<kind>[\w -]*)$")
_BOX_SIGN = re.compile(r"\{\{|\}\}")
_BULLET = re.compile(r"[-*+•] +(?=[*_A-Za-z<]|\d[a-z/]|\d (?:\w+ )?attacks)")
# Straight under a heading, a numbered list is one of traits or actions, and no table to roll on.
_NUMBERED_LIST = re.compile(r"^#{1,6} .*\n+(?:\d\d?[.)] +[*_]{2}.*\n*)+", re.M)
_TO_DO = re.compile(r"(?:[-*+]|\d{1,3}[.)]) +\[[^\[\]]\](?: +|$)")
# An admonition's "title:" and a callout's "[!kind]" stand for a heading.
_HEADING = re.compile(r"(?P<level>#{1,6}) ?|title: |\[![\w| -]{1,40}\][+-]? ?")
_HTML_HEADING = re.compile(r"<h([1-6])\b[^<>]{0,100}>")
_BOLD_LEAD = re.compile(
    r"(?:&\w{2,6};| |<span[^<>]{0,99}>)*+(?:[*_]{2,3}|(?:<(?:em|i)>)?<(?:b|strong)>)"
    r"(?P<lead>[^*]{1,160}?)(?:[*_]{2,3}|</(?:b|strong)>)"
)
# Homebrewery's {{class,names ...}} boxes, {style:injections}, :: and page breaks; table rules;
# footnote marks; and Obsidian's block names and options.
_LAYOUT = re.compile(
    r"\{\{[^\s{}]*+|\}\}|\{[\w#-]+[:,=][^{}]{0,300}\}|::|\\?\||\\(?:page|column)\w*"
    r"|\^\w{1,6}\^|\[\^\w{1,20}\]|(?:^| )\^[\w-]+$|^(?:collapse|icon|color): \S+$"
)
# In a legacy brew, it need not have a line to itself. It ends whatever is open.
_PAGE_BREAK = re.compile(r"\\page(?:break)?(?:Num)?(?![a-z])")
_UNDERLINE = re.compile(r"={3,}")
_BARE_RULE = re.compile(r"[-_:=~ ]*")
_RULE = re.compile(r"(?:[-*_] ?){3,}")
_TITLE_LEVEL = 2


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    depth: int = 0  # How many block quotes, {{boxes}} and fences it is in
    least_depth: int = 0  # Since the line before, so that a box that has closed can be told
    heading: int = 0  # Its level
    bold_lead: str = ""
    is_item: bool = False  # Of a list or a table, and so no wrapped part of the line before
    typed: "Line | None" = None  # Where its label has been put into English
    callouts: tuple[int, ...] = ()  # The first line of each that it is in
    is_ruled_off: bool = False  # From the line before
    had_secret: bool = False  # A remark for the GM is cut from it

    @property
    def as_typed(self) -> "Line":
        return self.typed or self


@dataclass
class SourceText:
    lines: list[Line] = field(default_factory=list)
    pictures: dict[int, str] = field(default_factory=dict)  # Local ones, by line
    callouts: dict[int, str] = field(default_factory=dict)  # Their titles, by line
    kinds: dict[int, Aside] = field(default_factory=dict)  # Of those that are not true callouts
    fields: dict[int, list[InlineField]] = field(default_factory=dict)  # By line
    around_pictures: dict[int, tuple[int, ...]] = field(default_factory=dict)  # Their callouts
    # To-dos, remarks, embedded notes and what is struck out, each with the callouts that it is in
    asides: list[tuple[SourceEntry, tuple[int, ...]]] = field(default_factory=list)


def read_page(text: str, file: Path) -> SourceText:
    """Blank lines and layout are left out."""
    callouts = Callouts()
    page = SourceText(callouts=callouts.titles, kinds=callouts.kinds)
    text = _UNSEEN.sub(_blanked, without_references(with_variables(without_comments(text), file)))
    if (front := _FRONT_MATTER.match(text)) and not STATS_IN_FRONT.search(front[0]):
        _add_pictures(page, 1, _FRONT_PICTURE.findall(front[0]))
        text = _blanked(front) + text[front.end() :]
    text = _NUMBERED_LIST.sub(lambda found: re.sub(r"(?m)^\d+[.)]", "-", found[0]), text)
    text, cut = _without_struck(with_counts(unhighlighted(text)))
    text, remarks = without_gm_remarks(text, whole_lines=False)
    text, second_thoughts = without_design_remarks(text)
    text, columns = with_tables_as_lines(text)
    for remark in (*remarks, *second_thoughts, *columns):
        cut.setdefault(remark.line or 0, []).append(remark)
    boxes = quotes = fences = folds = least = 0
    is_ruled_off = False
    for number, raw in enumerate(text.split("\n"), 1):
        margin = _QUOTE.match(raw)
        body = raw[margin.end() if margin else 0 :].rstrip()
        # Until a blank line, an unmarked line carries a block quote on.
        marks = raw.count(">", 0, margin.end() if margin else 0)
        quotes = marks or (quotes if body else 0)
        if fence := _FENCE.match(body):
            fences += 1 if fence["kind"] or not fences else -1
        folds += body.count("<details")
        around = callouts.around(number, body, marks, fences + boxes + folds)
        folds = max(0, folds - body.count("</details>"))
        asides = cut.get(number, [])
        asides += (SourceEntry(note, number, aside="embed") for note in embedded_notes(body))
        if to_do := _TO_DO.match(body):
            asides.append(SourceEntry(plain(body[to_do.end() :]), number, aside="to-do"))
        page.asides += ((aside, around) for aside in asides if aside.text)
        body = "" if fence or to_do else body
        depth = boxes + quotes + min(fences, 1)
        least = min(least, depth)
        if max(depth, len(around)) > limits.NESTING:
            message = say("Nesting is past the limit of {limit} deep.", limit=limits.NESTING)
            raise MusterError(Problem(message, Place(file, number)))
        if _UNDERLINE.fullmatch(body) and page.lines and page.lines[-1].number == number - 1:
            page.lines[-1] = replace(page.lines[-1], heading=page.lines[-1].heading or 1)
        if "![" in body or "<img" in body:
            _add_pictures(page, number, pictures_in(body))
            page.around_pictures[number] = around
        shown, fields = fields_of(body)
        if fields:
            page.fields[number] = fields
        had_secret = any(aside.aside in ("remark", "spoiler") for aside in asides)
        for line in _plain(shown, number, depth, least) if body else ():
            page.lines.append(
                replace(line, callouts=around, is_ruled_off=is_ruled_off, had_secret=had_secret)
            )
            least, is_ruled_off = depth, False
        is_ruled_off |= bool(_RULE.fullmatch(body))
        for sign in _BOX_SIGN.findall(body):
            boxes = boxes + 1 if sign == "{{" else max(0, boxes - 1)
            least = min(least, boxes + quotes + min(fences, 1))
        if _PAGE_BREAK.search(body):
            boxes = quotes = least = 0
    return page


def _blanked(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _without_struck(text: str) -> tuple[str, dict[int, list[SourceEntry]]]:
    """Every line keeps its number and its quote marks. Also gives what was struck, by line."""
    struck: dict[int, list[SourceEntry]] = {}
    number, counted = 1, 0

    def margins(found: re.Match[str]) -> str:
        nonlocal number, counted
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        words = struck_words(found)
        struck.setdefault(number, []).append(SourceEntry(words, number, aside="struck"))
        return line_breaks_of(found[0])

    return STRUCK.sub(margins, text), struck


def _add_pictures(page: SourceText, number: int, addresses: list[str]) -> None:
    if local := [address for address in addresses if address and "//" not in address]:
        page.pictures[number] = local[0].strip()


def _plain(body: str, number: int, depth: int, least: int) -> Iterator[Line]:
    body = _PAGE_BREAK.sub("<br>", punctuated(unlinked(body)))
    is_row = body.startswith("|")
    # Outside a table, Black Flag parts damage from conditions with a bar.
    body = (
        body.replace(" | ", "; ").replace("|**", ": ")
        if body.count("|") == 1 and not is_row
        else body
    )
    body = _HTML_HEADING.sub(lambda tag: f"<br>{'#' * int(tag[1])} ", _LAYOUT.sub(" ", body))
    for part in map(str.strip, BREAK.split(body)):
        bullet = _BULLET.match(part)
        part = part[bullet.end() :] if bullet else part
        heading = _HEADING.match(part)
        part = part[heading.end() :].rstrip("# ") if heading else part
        text = " ".join(plain_lines(part))
        if not _BARE_RULE.fullmatch(text):
            level = len(heading["level"] or "") or _TITLE_LEVEL if heading else 0
            bold = _BOLD_LEAD.match(part)
            lead = " ".join(plain_lines(bold["lead"])) if bold else ""
            yield Line(number, text, depth, least, level, lead, is_row or bool(bullet))
            least, is_row = depth, False
