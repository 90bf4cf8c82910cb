"""Reads a zine's prose into headings, passages and directives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from markdown_it.token import Token

from generator.messages import say
from generator.rules.core.names import fold
from generator.zine.model import FOOTER, Directive, Heading, Part, Passage, PassageKind, anchor_of
from generator.zine.reading.inline import PICTURE_STYLES, Inlines, plain, raw
from generator.zine.reading.manuscript import Manuscript
from generator.zine.reading.marks import Marks
from generator.zine.reading.structure import check_structure, take_footnotes, top_level
from generator.zine.reading.styles import box_of, take_style
from generator.zine.reading.syntax import BOX

_PARAGRAPH_STYLES = (".dropcap", ".hanging", ".center")
_BLOCK_STYLES = (".wide", "#id", *_PARAGRAPH_STYLES)
_PLACES: dict[str, PassageKind] = {"full page": "plate", "full bleed": "bleed", "opener": "opener"}
_MORE_THAN_SPACE = re.compile(r"<img|<sup|page-number|\u00a0")
_INSET_SHARE, _WIDEST_INSET = 0.42, 0.7


class ProseReader:
    """`links` are those within the book, as typed, with their lines."""

    def __init__(self, source: Manuscript, quotes: Sequence[str], marks: Marks) -> None:
        self._marks = marks
        self._source = source
        self._markdown = source.parser()
        self._markdown.options["quotes"] = quotes
        self._env: dict[str, Any] = {}
        tokens = self._markdown.parse(source.text, self._env)
        check_structure(tokens, source)
        tokens, notes = take_footnotes(tokens, self._env, source)
        self._inlines = Inlines(source, self._markdown, self._env, notes, marks)
        self.parts = list(self._parts(tokens, wide=False))
        self.links = self._inlines.links

    def _parts(self, tokens: list[Token], wide: bool) -> Iterator[Part]:
        for block in top_level(tokens):
            first, line = block[0], self._source.line_of(block[0])
            style = take_style(first, _BLOCK_STYLES, line, self._source)
            box = box_of(first) if first.type == f"{BOX}_open" else None
            spans = wide or "wide" in style.classes or bool(box and box.wide)
            if first.type == "paragraph_open":
                first.attrs["class"] = " ".join(style.classes - {"wide"})
            anchors = (anchor_of(style.anchor),) if style.anchor else ()
            spread = box and box.kind == "wide"
            for part in self._parts(block[1:-1], True) if spread else self._read(block, line):
                yield replace(part, wide=part.wide or spans, anchors=part.anchors + anchors)
                anchors = ()

    def _read(self, block: list[Token], line: int) -> Iterator[Part]:
        first = block[0]
        if first.type == "directive":
            name = first.content
            name = self._marks.written(name, line) if first.info == FOOTER else name
            yield Directive(first.info, name, line)
        elif first.type == "heading_open":
            level, words = int(first.tag[1]), block[1].children or []
            if level == 1:
                self._inlines.start_chapter()
            html = self._inlines.html(words, line)
            pictures = self._inlines.take_pictures()
            yield Heading(level, html, " ".join(plain(words).split()), line, pictures)
        else:
            words = (block[1].children or []) if first.type == "paragraph_open" else []
            if words and _is_figure(words):
                yield from self._figure(words.pop(0), line)
            yield from self._passage(block, line)

    def _passage(self, block: list[Token], line: int) -> Iterator[Passage]:
        texts = [plain(token.children).strip() if token.children else "" for token in block]
        headings = [texts[i + 1] for i, token in enumerate(block) if token.type == "heading_open"]
        is_monster = block[0].type == f"{BOX}_open" and box_of(block[0]).kind == "monster"
        html = self._html(block, line)
        pictures = self._inlines.take_pictures()
        passage = Passage(html, line, pictures=pictures, anchors=tuple(map(anchor_of, headings)))
        if is_monster and headings:
            name, kind, *_ = (*filter(None, texts), "", "")
            yield replace(passage, kind="monster", caption=(name, kind), anchors=())
        elif block[0].type != "paragraph_open" or texts[1] or _MORE_THAN_SPACE.search(html):
            yield passage

    def _html(self, block: list[Token], line: int) -> str:
        tokens = []
        for token in block:
            line = self._source.line_of(token) or line
            if token.attrs or token.meta:
                style = take_style(token, _PARAGRAPH_STYLES, line, self._source)
                if style.classes and token.type == "paragraph_open":
                    token.attrs["class"] = " ".join(sorted(style.classes))
            if token.type == "directive":
                what = say("A directive cannot stand in a list or box. Unindent it.")
                self._source.report(what, line)
            elif token.type == "inline":
                words = self._inlines.html(token.children or [], line)
                token.children = [raw(words)]
                tokens.append(token)
            elif token.type == f"{BOX}_open":
                box = box_of(token)
                [title] = self._markdown.parseInline(box.title, self._env)
                words = self._inlines.html(title.children or [], line)
                tokens.append(raw(f'<div class="{box.kind}">{words and f"<h5>{words}</h5>"}'))
            elif token.type == f"{BOX}_close":
                tokens.append(raw("</div>"))
            else:
                tokens.append(token)
        return str(self._markdown.renderer.render(tokens, self._markdown.options, self._env))

    def _figure(self, image: Token, line: int) -> Iterator[Passage]:
        style = take_style(image, PICTURE_STYLES, line, self._source)
        title, alt = str(image.attrs.get("title", "")), plain(image.children or [])
        kind = _PLACES.get(fold(title), "prose")
        caption = escape(self._marks.written(alt if kind != "prose" else title or alt, line))
        share, side = style.share or 1, min(style.classes & {"left", "right"}, default=None)
        if side and kind == "prose":
            kind, share = "inset", min(style.share or _INSET_SHARE, _WIDEST_INSET)
        attributes = f' class="{side}"' if kind == "inset" else ""
        attributes += f' style="width:{share:.0%}"' if share < 1 else ""
        if picture := self._inlines.picture(image, line):
            caption = caption and f"<figcaption>{caption}</figcaption>"
            html = f"<figure{attributes}>{picture}{caption}</figure>"
            pictures, wide = self._inlines.take_pictures(), "wide" in style.classes
            yield Passage(html, line, kind, pictures, wide=wide, share=share)


def _is_figure(words: list[Token]) -> bool:
    """The paragraph is a picture, or starts with one that its text is to run around."""
    classes = str(words[0].attrs.get("class", "")).lower().split()
    return words[0].type == "image" and (len(words) == 1 or "left" in classes or "right" in classes)
