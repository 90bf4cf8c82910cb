"""Resolves the links, pictures and footnotes within a paragraph."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.army.look import Art
from generator.zine.model import PICTURE_SLOT
from generator.zine.reading.manuscript import Manuscript
from generator.zine.reading.marks import Marks
from generator.zine.reading.styles import take_style

PICTURE_STYLES = (".left", ".right", ".wide", "width")

_LIVE_LINKS = ("http://", "https://", "mailto:")
_BREAKS = ("softbreak", "hardbreak")


class Inlines:
    """`notes` has each footnote's tokens by its label. `links` are those within the book."""

    def __init__(
        self,
        source: Manuscript,
        markdown: MarkdownIt,
        env: dict[str, Any],
        notes: Mapping[str, Sequence[Token]],
        marks: Marks,
    ) -> None:
        self.links: list[tuple[str, int]] = []
        self._source = source
        self._markdown = markdown
        self._env = env
        self._notes = notes
        self._marks = marks
        self._pictures: list[Art] = []
        self._numbers: dict[int, int] = {}

    def start_chapter(self) -> None:
        self._numbers.clear()

    def take_pictures(self) -> tuple[Art, ...]:
        """Those since the last call."""
        pictures, self._pictures = self._pictures, []
        return tuple(pictures)

    def html(self, words: Sequence[Token], line: int, in_note: bool = False) -> str:
        resolved, live = [], True
        for index, token in enumerate(words):
            if token.tag in ("a", "img"):
                # These are changed, and a footnote's may be read again.
                token = token.copy(attrs=dict(token.attrs), meta=dict(token.meta))
            if token.type in _BREAKS:
                line = self._source.line_after(line)
            elif token.type == "text":
                # In place, since a heading's words are read again for the contents.
                token.content = self._marks.written(token.content, line)
            elif token.type == "image":
                style = take_style(token, ("width",), line, self._source)
                token = raw(self.picture(token, line, style.share))
            elif token.type == "footnote_ref":
                token = raw(self._footnote(token, line, in_note))
            elif token.type == "link_open":
                live = self._link(token, line, empty=words[index + 1].type == "link_close")
            if token.tag == "a":
                token.hidden = not live
            resolved.append(token)
        renderer: Any = self._markdown.renderer
        return str(renderer.renderInline(resolved, self._markdown.options, self._env))

    def picture(self, image: Token, line: int, share: float | None = None) -> str:
        """Nothing, if it cannot be had."""
        if not (art := self._source.picture(unquote(str(image.attrs["src"])), line)):
            return ""
        self._pictures.append(art)
        width = f' style="width:{share:.0%}"' if share else ""
        return f'<img {PICTURE_SLOT} alt="{escape(plain(image.children or []))}"{width}>'

    def _link(self, token: Token, line: int, empty: bool) -> bool:
        """Whether it may be live."""
        target = str(token.attrs["href"])
        style = take_style(token, (".page",), line, self._source)
        if target.startswith("#"):
            self.links.append((unquote(target[1:]), line))
            token.attrs = {"href": "#" + self._source.anchor(unquote(target[1:]))}
            if empty or "page" in style.classes:
                token.attrs["class"] = "page-number" if empty else "with-page"
        elif not target.lower().startswith(_LIVE_LINKS):
            self._source.dead_link(unquote(target), line)
            return False
        return True

    def _footnote(self, call: Token, line: int, in_note: bool) -> str:
        """A note prints where its chapter first calls it. Within another, it is in brackets."""
        key, label = call.meta["id"], call.meta.get("label")
        if key in self._numbers:
            return f'<sup class="call">{self._numbers[key]}</sup>'
        if label:
            paragraphs = [t.children or [text(t.content)] for t in self._notes[label] if t.content]
        else:
            paragraphs = [self._env["footnotes"]["list"][key]["tokens"]]
        if in_note:
            return f" ({escape(self._marks.written(' '.join(map(plain, paragraphs)), line))})"
        number = self._numbers[key] = len(self._numbers) + 1
        body = "<br>".join(self.html(words, line, in_note=True) for words in paragraphs)
        note = f'<span class="footnote"><b class="number">{number}</b> {body}</span><!--note-->'
        return f'<sup class="call">{number}</sup>{note}'


def raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def text(words: str) -> Token:
    return Token("text", "", 0, content=words)


def plain(words: Sequence[Token]) -> str:
    return "".join(
        " " if token.type in _BREAKS or token.content == "<br>" else token.content
        for token in words
        if token.type != "html_inline" or token.content == "<br>"
    )
