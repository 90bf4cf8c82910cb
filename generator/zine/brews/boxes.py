"""Rewrites a brew's pages, columns and boxes as Muster's own, line by line."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from generator.zine.brews import markup
from generator.zine.brews.markup import JOINED, SPLIT, STYLES
from generator.zine.brews.signs import DIRECTIVE

_BOXES = {"monster": "monster", "note": "sidebar", "descriptive": "read-aloud", "quote": "epigraph"}
# Their text is the site's to make, and Muster makes its own.
_GENERATED = {"pagenumber", "toc"}
_UNDERSTOOD = {*_BOXES, *_GENERATED, "wide", "frame", "auto", "footnote", "classtable"}
# A box's fence is shorter than that of the box around it.
_LONGEST_FENCE = 20

_BREAK = re.compile(r"\\(page|column)(?:break)?(?:Num)?\b *(?:\{[^{}]*\})?", re.I)
_OPENING = re.compile(rf"\{{\{{({STYLES})[^{{}}]*")
_FURNITURE = re.compile(r"\{\{(pageNumber|footnote)\b[^\s{}]*+([^{}]*+)\}\}|\{\{(\w+Cover)\}\}")
_DIV = re.compile(r"(</?div\b[^<>]*+>)", re.I)
_RULE = re.compile(r"_{3,}|(?:_ ){2,}_")
_ENDS_A_QUOTE = re.compile(r"[#\\`]|___|</?div|\{\{|\}\}")
_CODE_FENCE = re.compile(r"(`{3,}|~{3,})[^`]*")


@dataclass
class _Box:
    """`opener` is the markup that began it. One with no `fence` prints as its text alone."""

    opener: str
    classes: set[str]
    fence: str = ""
    words: list[str] = field(default_factory=list)


class Rewriter:
    """`lines` are Markdown, each with the line of the file that it came from."""

    def __init__(self, text: str, pass_over: Callable[[str, int], None]) -> None:
        self.lines: list[tuple[str, int]] = []
        self.pages = 1
        self.has_cover = False
        self._pass_over = pass_over
        self._open: list[_Box] = []
        self._footers: list[str] = []
        self._code: str | None = None
        self._rules = 0
        self._number = 1
        for self._number, line in _numbered(markup.one_tag_a_line(text)):
            self._read(line.expandtabs(4))
        self._end_page()

    def _read(self, line: str) -> None:
        bare = line.strip()
        if self._code is not None and not _BREAK.fullmatch(bare):
            self._read_code(line)
        elif bare.startswith(">"):
            if not self._is_open(">"):
                monster = {"monster", "wide"} if self._rules > 1 else {"monster"}
                self._begin(">", monster if self._rules else {"note"})
            self._read_text(re.sub(r"^(?:> ?)+", "", bare))
        else:
            after_gap = bool(self.lines) and not self.lines[-1][0]
            if bare and self._is_open(">") and (after_gap or _ENDS_A_QUOTE.match(bare)):
                self._end(">")
            if _CODE_FENCE.fullmatch(bare):
                self._code = bare[:3]
                self._write("", bare)
            else:
                self._read_text(line)

    def _read_code(self, line: str) -> None:
        """An empty block of code is the older way to break a column."""
        if not line.strip().startswith(self._code or ""):
            self._write(line)
            return
        self._code = None
        if _CODE_FENCE.fullmatch(self.lines[-1][0]):
            self.lines.pop()
            self._break("column")
        else:
            self._write(line.strip())

    def _read_text(self, line: str) -> None:
        bare = line.strip()
        if _RULE.fullmatch(bare):
            self._rules += 1
            self._write("", "***" if self._within("monster") else "", "")
            return
        self._rules = 0 if bare else self._rules
        if found := _BREAK.match(bare):
            self._break(found[1].lower())
            self._write_prose(bare[found.end() :])
        elif opening := _OPENING.fullmatch(bare):
            self._begin("{{", set(re.split("[,;]", opening[1].lower())))
            self._write_prose(bare[opening.end(1) :] if ":" not in opening[1] else "")
        elif bare == "}}":
            self._end("{{")
        elif re.match(DIRECTIVE, line) and not self._open:
            self._write(bare)
        elif bare.startswith("|") or "`" in line:
            self._write_prose(line)
        else:
            self._read_divs(line)

    def _read_divs(self, line: str) -> None:
        pieces = _DIV.split(_FURNITURE.sub(self._furniture, line))
        for index, piece in enumerate(pieces):
            if index % 2 == 0:
                if piece.strip() or len(pieces) == 1:
                    self._write_prose(piece)
            elif piece.startswith("</"):
                self._end("<div")
            else:
                classes = markup.attribute(piece, "class").lower().split()
                self._begin("<div", {*classes, *["style"] * ("style" in piece)})
        if line.count("}}") > line.count("{{") and line.rstrip().endswith("}}"):
            self._end("{{")

    def _furniture(self, match: re.Match[str]) -> str:
        self.has_cover |= match[3] == "frontCover" and self.pages == 1
        if match[1] == "footnote":
            self._footers.append(match[2])
        return ""

    def _write_prose(self, line: str) -> None:
        if self._within(*_GENERATED):
            return
        if self._open and self._open[-1].opener == "<div" and "footnote" in self._open[-1].classes:
            self._open[-1].words.append(line)
            return
        line = markup.outside_code(line, self._inline)
        self._write(*line.split("\n"))

    def _inline(self, line: str) -> str:
        line = markup.plain_markdown(line, lambda kind: self._pass_over(kind, self._number))
        if not line.replace("<br>", "").strip(": \u00a0"):
            return ""
        if "::" in line and not line.lstrip().startswith(("|", "#")):
            return "\n{.hanging}\n" + re.sub(r" *:{2,} *", " ", line).strip() + "\n"
        return line

    def _begin(self, opener: str, classes: set[str]) -> None:
        if classes - _UNDERSTOOD - {""}:
            self._pass_over("styles", self._number)
        kinds = [_BOXES[name] for name in sorted(classes & _BOXES.keys())][:1]
        kinds += ["wide"] if "wide" in classes and not self._within(*_BOXES, "wide") else []
        depth = sum(bool(box.fence) for box in self._open)
        shown = kinds and depth < _LONGEST_FENCE - 3 and not self._within(*_GENERATED)
        box = _Box(opener, classes, ":" * (_LONGEST_FENCE - depth) if shown else "")
        if "toc" in classes and not self._within("toc", *_BOXES):
            self._pass_over("contents", self._number)
            self._write("", "::contents")
        self._write("", box.fence and f"{box.fence} {{.{' .'.join(kinds)}}}", "")
        if len(self._open) < _LONGEST_FENCE * 5:
            self._open.append(box)

    def _end(self, opener: str) -> None:
        """Also ends whatever was left open inside. A stray end is passed over."""
        while self._is_open(opener):
            box = self._open.pop()
            self._footers += box.words
            self._write("", box.fence, "")
            if box.opener == opener:
                return

    def _break(self, kind: str) -> None:
        if kind == "page":
            self._end_page()
            self.pages += 1
            self._write("", "::page", "")
        else:
            self._write("", "" if any(box.fence for box in self._open) else "::column", "")

    def _end_page(self) -> None:
        if self._code is not None:
            self._write(self._code)
            self._code = None
        while self._open:
            self._end(self._open[-1].opener)
        words = re.sub(r"<[^<>]*>", " ", self._inline(" ".join(self._footers))).split()
        self._write("", f"::footer {' '.join(words)}", "")
        self._footers = []

    def _is_open(self, opener: str) -> bool:
        return any(box.opener == opener for box in self._open)

    def _within(self, *classes: str) -> bool:
        return any(not box.classes.isdisjoint(classes) for box in self._open)

    def _write(self, *lines: str) -> None:
        self.lines += ((line, self._number) for line in lines)


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    number = 1
    for line in text.split("\n"):
        yield from ((number, piece) for piece in line.replace(JOINED, "").split(SPLIT))
        number += 1 + line.count(JOINED)
