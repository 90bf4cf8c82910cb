"""Stat blocks as a Homebrewery V3 brew."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from generator.wording.locale import Locale
from generator.wording.phrases import Line
from generator.wording.prose import Prose
from generator.wording.translator import capitalized

# The Homebrewery never breaks a page itself: what overruns one is lost. So heights are reckoned
# here, in lines of a stat block's text, with room to spare.
_LINES_A_COLUMN = 58
_LETTERS_A_LINE = 54
_LETTERS_A_TITLE_LINE = 22
_FRAME_LINES = 3
_LETTERS_A_PARAGRAPH = 30 * _LETTERS_A_LINE

# Markdown, HTML, links, and its own {{blocks}}, ::, :icons:, $[variables], ^raised^ and \page.
_MARKUP = re.compile(
    r"[\\`*_{}\[\]<>#|~^$@]|&(?=[#\w])|:(?! )|(?<=:):|-(?=-)|(?<=www)\.", re.IGNORECASE
)


@dataclass(frozen=True)
class _Part:
    markdown: str
    lines: float


def brew(
    title: str, blocks: Sequence[Prose], notes: Sequence[tuple[str, Sequence[Line]]], locale: Locale
) -> str:
    """`notes` are headed passages, such as the credits, that follow the stat blocks."""
    boxes = [box for block in blocks for box in _stat_block(block, locale)]
    for heading, lines in notes:
        head = _Part(f"##### {escaped(heading)}", 2)
        boxes += _boxes("descriptive", head, head, list(_entries(lines, locale)))
    parts = [f"## {escaped(title)}"]
    used, column = _title_lines(title), 0
    for box in boxes:
        if used + box.lines > _LINES_A_COLUMN:
            parts.append("\\page" if column % 2 else "\\column")
            used, column = 0, column + 1
        parts.append(box.markdown)
        used += box.lines
    return "\n\n".join(parts) + "\n"


def escaped(text: str) -> str:
    """On one line. A backslash would not do: the Homebrewery's own syntax takes no notice of it."""
    return _MARKUP.sub(lambda mark: f"&#{ord(mark[0])};", " ".join(text.split()))


def _stat_block(block: Prose, locale: Locale) -> Iterator[_Part]:
    groups = [_definitions(block.vitals), _abilities(block.abilities), _definitions(block.details)]
    shown = [group for group in groups if group.markdown]
    opening = f"## {escaped(block.name)}\n*{escaped(block.description)}*"
    head = _Part(
        "\n___\n".join([opening, *(group.markdown for group in shown)]) + "\n___",
        _title_lines(block.name) + _lines(block.description) + sum(g.lines + 1 for g in shown) + 1,
    )
    body: list[_Part] = []
    for heading, lines in block.sections:
        entries = list(_entries(lines, locale))
        if heading and entries:
            first = entries[0]
            entries[0] = _Part(f"### {escaped(heading)}\n{first.markdown}", first.lines + 2)
        body += entries
    continued = locale.phrase("continued")
    again = _Part(
        f"## {escaped(block.name)}\n*{capitalized(continued)}*\n___", _title_lines(block.name) + 2
    )
    return _boxes("monster,frame", head, again, body)


def _boxes(kind: str, head: _Part, again: _Part, body: list[_Part]) -> Iterator[_Part]:
    """One box, or more if it is taller than a column. Further boxes are headed by `again`."""

    def box(parts: list[_Part]) -> _Part:
        markdown = parts[0].markdown
        for index, part in enumerate(parts[1:]):
            is_spaced = index and not part.markdown.startswith("###")
            markdown += ("\n:\n" if is_spaced else "\n") + part.markdown
        return _Part("{{" + f"{kind}\n{markdown}\n" + "}}", height(parts))

    def height(parts: list[_Part]) -> float:
        return _FRAME_LINES + sum(part.lines for part in parts)

    parts = [head]
    for part in body:
        if height([*parts, part]) > _LINES_A_COLUMN:
            yield box(parts)
            parts = [again]
        parts.append(part)
    yield box(parts)


def _entries(lines: Sequence[Line], locale: Locale) -> Iterator[_Part]:
    for name, text in lines:
        pieces = textwrap.wrap(text, _LETTERS_A_PARAGRAPH, break_on_hyphens=False) or [""]
        for index, piece in enumerate(pieces):
            label = (
                f"{name} ({locale.phrase('continued')})." if index else f"{name.removesuffix('.')}."
            )
            yield _Part(f"***{escaped(label)}*** {escaped(piece)}", _lines(label + piece) + 1)


def _definitions(lines: Sequence[Line]) -> _Part:
    return _Part(
        "\n".join(f"**{escaped(label)}** :: {escaped(text)}" for label, text in lines),
        sum(_lines(label + text) for label, text in lines),
    )


def _abilities(lines: Sequence[Line]) -> _Part:
    rows = zip(*((name, ":---:", escaped(score)) for name, score in lines), strict=True)
    return _Part("\n".join(f"|{'|'.join(row)}|" for row in rows), 2.5)


def _lines(text: str) -> int:
    return ceil(len(text) / _LETTERS_A_LINE)


def _title_lines(text: str) -> float:
    return 2.5 * ceil(len(text) / _LETTERS_A_TITLE_LINE)
