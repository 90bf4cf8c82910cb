"""Reads a zine's prose into headings, passages and directives."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from urllib.parse import unquote

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from generator.army.context import Context, Unusable
from generator.army.model import Art
from generator.rules.names import fold
from generator.schema import limits
from generator.schema.located import Origin
from generator.schema.problems import MusterError, Severity
from generator.zine.files import find_picture
from generator.zine.model import Directive, Heading, Part, Passage, picture_slot
from generator.zine.syntax import parser

_LIVE_LINKS = ("http://", "https://", "mailto:")
_NESTING = ("blockquote", "li")
_BREAKS = ("softbreak", "hardbreak")


def anchor_of(name: str) -> str:
    """The id of a heading or stat block, which `[text](#its-name)` links to."""
    return "at-" + "-".join(re.sub(r"[^\w ]", "", fold(name)).split())


class ProseReader:
    """Faults go to the context. `links` are those within the book, as typed, with their lines."""

    def __init__(self, text: str, file: Path, context: Context) -> None:
        self.pictures: list[Art] = []
        self.links: list[tuple[str, int]] = []
        self._file = file
        self._context = context
        self._lines = text.split("\n")
        self._markdown = parser()
        self.parts = list(map(self._part, _top_level(self._markdown.parse(text))))

    def _part(self, tokens: list[Token]) -> Part:
        first, line = tokens[0], _line_of(tokens[0])
        if first.type == "directive":
            return Directive(first.info, first.content, line)
        self._check_structure(tokens)
        inside = (tokens[1].children or []) if first.type == "paragraph_open" else []
        if [token.type for token in inside] == ["image"]:
            return self._figure(inside[0], line)
        inner_line = line
        for token in tokens:
            inner_line = _line_of(token) if token.map else inner_line
            self._resolve(token.children or [], inner_line)
        if first.type == "heading_open":
            words = tokens[1].children or []
            return Heading(int(first.tag[1]), self._html(tokens[1:2]), _plain(words), line)
        return Passage(self._html(tokens), line)

    def _html(self, tokens: Sequence[Token]) -> str:
        return str(self._markdown.renderer.render(tokens, self._markdown.options, {}))

    def _check_structure(self, tokens: list[Token]) -> None:
        depth = columns = 0
        for token in tokens:
            line = _line_of(token)
            depth += token.nesting if token.tag in _NESTING else 0
            if depth > limits.NESTING:
                message = f"Nesting is past the limit of {limits.NESTING} deep."
                raise MusterError(Origin(self._file, line=line).problem(message))
            if token.type == "directive":
                self._report("A directive cannot stand in a list or box. Unindent it.", line)
            elif token.type == "table_open":
                columns = 0
            elif token.type == "th_open":
                columns += 1
            elif token.type == "tr_open" and columns and token.level == 2:
                cells = escapedSplit(self._lines[line - 1].strip().removeprefix("|"))
                if "".join(cells[columns:]).strip():
                    message = "This row has more cells than the table. Write \\| for a | in a cell."
                    self._report(message, line)

    def _figure(self, image: Token, line: int) -> Passage:
        title, alt = str(image.attrs.get("title", "")), _plain(image.children or [])
        whole_page = fold(title) in ("full page", "full bleed")
        caption = escape(alt if whole_page else title or alt)
        picture = self._picture(image, line)
        html = f"<figure>{picture}{caption and f'<figcaption>{caption}</figcaption>'}</figure>"
        if whole_page:
            return Passage(html, line, "plate" if fold(title) == "full page" else "bleed")
        return Passage(html, line)

    def _resolve(self, words: list[Token], line: int) -> None:
        """Put pictures in their slots, and leave live only the links that may be."""
        live = True
        for token in words:
            if token.type in _BREAKS:
                line += 1
            elif token.type == "image":
                token.type, token.content = "html_inline", self._picture(token, line)
            elif token.type == "link_open":
                live = self._link(token, line)
            if token.tag == "a":
                token.hidden = not live

    def _link(self, token: Token, line: int) -> bool:
        target = str(token.attrs["href"])
        if target.startswith("#"):
            self.links.append((unquote(target[1:]), line))
            token.attrs["href"] = "#" + anchor_of(unquote(target[1:]))
        elif not target.lower().startswith(_LIVE_LINKS):
            message = (
                f"The link to '{unquote(target)[:80]}' prints as plain text. "
                "A live one starts with https://, http://, mailto: or #."
            )
            self._report(message, line, "warning")
            return False
        return True

    def _picture(self, image: Token, line: int) -> str:
        origin = Origin(self._file, line=line)
        with suppress(Unusable):
            file = find_picture(unquote(str(image.attrs["src"])), origin, self._context)
            self.pictures.append(Art(file, origin.place))
        alt = escape(_plain(image.children or []))
        return f'<img {picture_slot(len(self.pictures) - 1)} alt="{alt}">'

    def _report(self, message: str, line: int, severity: Severity = "error") -> None:
        origin = Origin(self._file, line=line)
        self._context.problems.append(origin.problem(message, severity=severity))


def _top_level(tokens: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for index, token in enumerate(tokens):
        if token.level == 0 and token.nesting <= 0:
            yield tokens[start : index + 1]
            start = index + 1


def _line_of(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0


def _plain(words: list[Token]) -> str:
    return "".join(
        " " if token.type in _BREAKS else token.content
        for token in words
        if token.type != "html_inline"
    )
