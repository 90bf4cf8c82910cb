"""A saved web page as the simple markup that a brew has, with each paragraph on its own line."""

import re
from collections import defaultdict
from html import escape
from html.parser import HTMLParser
from pathlib import Path

from generator.importers.prose.hidden_html import SECRET_CLASS, without_hidden_html
from generator.importers.prose.markup import without_comments
from generator.messages import say
from generator.rules.core.abilities import ABILITIES
from generator.schema import limits
from generator.schema.problems import MusterError, Place, Problem

PAGE_SUFFIXES = (".html", ".htm")
_DOCUMENT = re.compile(
    r"(?:\s|<!--.{0,500}?-->|<\?xml[^<>]*>)*+<(?:!doctype html|html)\b", re.I | re.S
)
_UNSEEN = {"title", "script", "style", "nav", "footer", "svg", "noscript", "template", "select"}
_UNSEEN |= {"s", "del", "strike"}
_INLINE = {
    "a", "abbr", "big", "code", "dd", "em", "font", "i", "label", "mark", "small", "span", "sub",
    "sup", "u", "wbr",
}  # fmt: skip
_BOLD = {"b", "strong", "dt"}
_CELLS = {"td", "th"}
_NO_TAG = re.compile(r"<(?![^<>]*+>)")
_HEADING = re.compile(r"h[1-6]")


def is_web_page(text: str, file: Path) -> bool:
    return file.suffix.lower() in PAGE_SUFFIXES or bool(_DOCUMENT.match(text))


def simple_markup(text: str, file: Path) -> str:
    """A paragraph stays on the line where it began, so that notes can point to it."""
    page = _Page()
    text, _ = without_hidden_html(without_comments(text), leaves_mark=True)
    try:
        # The parser searches the rest of the page for the end of each tag that has none.
        page.feed(_NO_TAG.sub("&lt;", text))
        page.close()
    except AssertionError:
        what = say("This page's markup is broken here. Copy its text into a .txt file instead.")
        raise MusterError(Problem(what, Place(file, page.getpos()[0]))) from None
    page.end_paragraph()
    last = max(page.paragraphs, default=0)
    return "\n".join("<br>".join(page.paragraphs.get(line, ())) for line in range(1, last + 1))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: dict[int, list[str]] = defaultdict(list)
        self._pieces: list[str] = []
        self._line = 0
        self._unseen = ""  # The tag that ends what is not shown
        self._property = ""  # Likewise, for a label and its value in the statblock5e layout
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if self._unseen or tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag == "span" and SECRET_CLASS.fullmatch(given.get("class", "")):
            # Its text is gone, and a note is still to tell of it.
            self._line = self._line or self.getpos()[0]
            self._pieces.append(f'<span class="{given["class"]}"></span>')
        elif tag == "img":
            self._pieces.append(
                f'<img src="{escape(given.get("src", "")[: limits.NAME_LENGTH * 4])}">'
            )
        elif tag in _BOLD or (self._property and _HEADING.fullmatch(tag)):
            if tag == "dt":
                self.end_paragraph()
            self._pieces.append("<b>")
        elif tag in _CELLS or tag == "dd" or (self._property and tag == "p"):
            self._pieces.append(" ")
        elif tag not in _INLINE:
            self._begin_block(tag, given)

    def _begin_block(self, tag: str, given: dict[str, str]) -> None:
        self.end_paragraph()
        self._keeps_lines |= tag == "pre"
        if re.search(r"\bproperty-(?:line|block)\b", f"{tag} {given.get('class', '')}"):
            self._property = tag
        if "data-str" in given:
            self.handle_data(" ".join(f"{a} {given.get(f'data-{a}', '')}" for a in ABILITIES))
        self._pieces += [f"<{tag}>"] if _HEADING.fullmatch(tag) else ["- "] * (tag == "li")

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag == self._unseen else self._unseen
        elif tag in _BOLD or (self._property and _HEADING.fullmatch(tag)):
            self._pieces.append("</b> " if tag not in ("b", "strong") else "</b>")
        elif tag not in (*_INLINE, *_CELLS, "img"):
            self.end_paragraph()
            self._keeps_lines &= tag != "pre"
            self._property = "" if tag == self._property else self._property

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        line = self.getpos()[0]
        for below, text in enumerate(data.split("\n")):
            if below and self._keeps_lines:
                self.end_paragraph()
            if text.strip() and not self._line:
                self._line = line + below
            self._pieces.append(" " * bool(below) + escape(text, quote=False))

    def end_paragraph(self) -> None:
        text = " ".join("".join(self._pieces).split()).replace("<b> ", "<b>")
        if self._line or "<img" in text:
            self.paragraphs[self._line or self.getpos()[0]].append(text)
        self._pieces, self._line = [], 0
