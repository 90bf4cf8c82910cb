"""Follows which of Obsidian's callouts, admonitions and GM's sections each line of a note is in."""

import re
from dataclasses import dataclass, field

from generator.importers.languages.language import foreign_languages
from generator.importers.languages.secrets import is_secret_heading, is_secret_name, mentions_secret
from generator.importers.prose.gm_remarks import label_of_line
from generator.importers.prose.list_items import ITEM
from generator.importers.prose.lore import jotted_label
from generator.importers.prose.markup import RULES_TALK, plain
from generator.importers.prose.tags import secret_tag_in
from generator.importers.source.draft import Aside

_CALLOUT = re.compile(r"(?P<kind>\[![^\[\]]{1,80}\])[+-]?(?P<title>.*)")
# An admonition, or code for a plugin.
_FENCED = re.compile(
    r"[`~]{3,}(ad-[\w-]+|dataview(?:js)?|encounter[\w-]*|leaflet|button|meta-bind[\w-]*|query|tasks"
    r"|mermaid|base|spoiler[\w-]*)$"
)
_SUMMARY = re.compile(r"<summary>(?:<\w{1,9}>)*([^<>]{1,80})")
_HEADING = re.compile(r"(?P<level>#{1,6}) [\W_]*+(?P<title>.{1,80}?)[ #*_:!]*")
# Bold or italic type on a line of its own, which stands for a heading.
_BOLD_LINE = re.compile(
    r"[^\w*<-]{0,4}(?:[*_]{1,3}(?! )|<(?:b|strong|u)>)[^\w*]*+(?P<title>[^*<>]{1,80}?)"
    r"(?P<stop>[.:]?)(?:[*_]{1,3}|</\w{1,6}>)(?P<colon>:?)"
    r"(?P<tail> \([^()]{1,60}\)| #[\w/# -]{1,80})?"
)
_PLAIN_TITLE = re.compile(r"[A-ZÀ-Ü][\w'’-]*(?: (?:of|the|[A-ZÀ-Ü][\w'’-]*)){0,4}")
_RULES_TITLE = re.compile(
    r"(?:(?:bonus|legendary|mythic|epic|villain|lair) )?actions?|reactions?|attacks|features"
    r"|(?:special )?traits|special abilities",
    re.I,
)
_RULE = re.compile(r"(?:[-*_=] ?){3,}")
# Any other line with too few marks carries the quoted paragraph on.
_NEW_BLOCK = re.compile(r"$|#{1,6} |[-*+] |[-*_]{3,}$|```|~~~|\|")


def _is_for_gm(title: str) -> bool:
    return bool(secret_tag_in(title)) or is_secret_heading(title)


def _is_rules_title(body: str) -> bool:
    title = plain(body[:80]).strip("*_: ")
    glossed = (language.english("headings", title) for language in foreign_languages())
    return any(map(_RULES_TITLE.fullmatch, [title, *glossed]))


def _secret_fold(body: str, depth: int) -> re.Match[str] | None:
    summary = _SUMMARY.search(body) if depth else None
    return summary if summary and mentions_secret(summary[1]) else None


@dataclass(frozen=True)
class _Open:
    start: int
    quotes: int = 0
    fences: int = 0  # And Homebrewery's boxes, and HTML's folded details
    level: int = 0  # Of the heading that opens it, if it is a section


@dataclass
class _BoldSection:
    """It has no level, so only a true heading or a section of the stat block ends it."""

    start: int
    quotes: int
    fences: int
    is_label: bool  # With a colon, it may be one note among the rules, until a title follows

    def takes(self, body: str, quotes: int, fences: int, is_in_note: bool) -> bool:
        is_outside = fences < self.fences or (quotes < self.quotes and _NEW_BLOCK.match(body))
        if is_outside or _HEADING.fullmatch(body[:200]) or _is_rules_title(body):
            return False
        bold = _BOLD_LINE.fullmatch(body)
        if (bold and bold["stop"] != ".") or _PLAIN_TITLE.fullmatch(body) or _RULE.fullmatch(body):
            self.is_label = False
        return not self.is_label or is_in_note or not RULES_TALK.search(body)


@dataclass
class Callouts:
    titles: dict[int, str] = field(default_factory=dict)  # By the line that opens each
    kinds: dict[int, Aside] = field(default_factory=dict)  # Of those that are not true callouts
    _open: list[_Open] = field(default_factory=list)
    _note: tuple[int, ...] = ()  # Where the GM's note that is being read begins
    _is_note_below: bool = False  # Its label has a line to itself
    _bold: _BoldSection | None = None
    _last: str = ""  # The last line of the note that is not blank
    _after_blank: bool = False

    def around(self, number: int, body: str, quotes: int, fences: int) -> tuple[int, ...]:
        """Given each line in turn, gives where its callouts begin, the outermost first."""
        opening = _CALLOUT.match(body) if quotes else None
        self._open = [callout for callout in self._open if callout.fences <= fences]
        if opening or _NEW_BLOCK.match(body):
            deepest = quotes - bool(opening)
            self._open = [callout for callout in self._open if callout.quotes <= deepest]
        heading = _HEADING.fullmatch(body[:200])
        level = len(heading["level"]) if heading else 0
        if heading:
            self._open = [c for c in self._open if c.level < level or c.quotes < quotes]
        if heading and _is_for_gm(heading["title"]):
            self._open.append(_Open(number, quotes, fences, level))
            self.titles[number], self.kinds[number] = f"# {heading['title']}", "section"
        elif opening:
            self._open.append(_Open(number, quotes=quotes))
            self.titles[number] = f"{opening['kind']} {opening['title'].strip()}".strip()
        elif admonition := _FENCED.match(body) or _secret_fold(body, fences):
            self._open.append(_Open(number, fences=fences))
            self.titles[number] = admonition[1]
            if not admonition[1].startswith("ad-"):
                self.kinds[number] = "code" if admonition.re is _FENCED else "section"
        elif body.startswith("title: ") and number - 1 in self.titles:
            self.titles[number - 1] += body.removeprefix("title:")
        self._follow_note(number, body)
        self._follow_bold(number, body, quotes, fences)
        self._after_blank = not body
        bold = [self._bold.start] if self._bold else []
        return tuple(dict.fromkeys([*(one.start for one in self._open), *bold, *self._note]))

    def _follow_bold(self, number: int, body: str, quotes: int, fences: int) -> None:
        if self._bold and self._bold.takes(body, quotes, fences, bool(self._note)):
            return
        self._bold = None
        bold = _BOLD_LINE.fullmatch(body)
        title = bold["title"] + (bold["tail"] or "") if bold and bold["stop"] != "." else ""
        if _PLAIN_TITLE.fullmatch(body) and self._after_blank and is_secret_name(body):
            title = body
        is_free = number not in self.titles or self._note == (number,)
        if title and is_free and _is_for_gm(title):
            self.titles[number], self.kinds[number] = title, "remark"
            is_label = bool(bold and (bold["stop"] or bold["colon"]))
            self._bold = _BoldSection(number, quotes, fences, is_label)

    def _follow_note(self, number: int, body: str) -> None:
        """With no marks to bound it, a note takes only the lines that clearly carry it on."""
        if number not in self.titles and (note := label_of_line(body) or jotted_label(body)):
            self.titles[number], self.kinds[number] = note[0], "remark"
            self._note, self._is_note_below, self._last = (number,), not note[1], ""
        elif body and not self._carries_note_on(body):
            self._note = ()
        elif body:
            self._last = body

    def _carries_note_on(self, body: str) -> bool:
        if body[0] == "#" or not self._after_blank:
            is_over = body[0] == "#" or _is_rules_title(body)
            return not is_over and (self._is_note_below or body[0].islower())
        # Blank lines may stand between a label and its text, and among the items of its list.
        is_listed = ITEM.match(body) and ITEM.match(self._last)
        is_first = not self._last and not (_is_rules_title(body) or _RULE.fullmatch(body))
        return self._is_note_below and bool(is_first or is_listed)
