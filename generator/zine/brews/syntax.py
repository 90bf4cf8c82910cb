"""The parser for a rewritten brew: Muster's own, with the sites' tables and a few inline tags."""

import re
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from generator.zine.brews.markup import INLINE_TAGS
from generator.zine.reading.inline import raw
from generator.zine.reading.syntax import INTERRUPTS, parser

_MOST_HEADER_ROWS = 3
_DIVIDER = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_BARE_TAG = re.compile(f"<(/?)({'|'.join(INLINE_TAGS.values())})>")


def brew_parser() -> MarkdownIt:
    markdown = parser()
    markdown.options["html"] = True
    # Brews indent what stands in a <div>, and mean no code by it.
    markdown.disable(["html_block", "code"])
    markdown.block.ruler.at("table", _table, {"alt": INTERRUPTS})
    markdown.core.ruler.after("inline", "bare_tags", _keep_bare_tags)
    return markdown


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """It may have several rows of headings. `||` joins cells across, and `^|` joins them down."""
    lines = takewhile(lambda line: "|" in line, (getLine(state, n) for n in range(start, end)))
    head = [line for _, line in zip(range(_MOST_HEADER_ROWS + 1), lines, strict=False)]
    divider = next((n for n, line in enumerate(head) if n and _DIVIDER.fullmatch(line)), None)
    if divider is None or head[0].startswith(("#", "::")):
        return False
    if not silent:
        rows = [*head, *lines]
        aligns = list(map(_alignment, _cells(rows[divider])))
        state.line = start + len(rows)
        state.push("table_open", "table", 1).map = [start, state.line]
        _push_rows(state, "thead", "th", rows[:divider], aligns)
        _push_rows(state, "tbody", "td", rows[divider + 1 :], aligns)
        state.push("table_close", "table", -1)
    return True


def _push_rows(state: StateBlock, group: str, tag: str, rows: list[str], aligns: list[str]) -> None:
    state.push(f"{group}_open", group, 1)
    above: dict[int, tuple[Token, Token]] = {}
    for row in rows:
        state.push("tr_open", "tr", 1)
        cell = None
        for column, typed in enumerate(_cells(row)):
            words = re.sub(r"^-{2,} | -{2,}$", "", typed.strip())
            if not typed and cell:
                cell.attrs["colspan"] = int(cell.attrs.get("colspan", 1)) + 1
            elif typed.endswith("^") and column in above:
                joined, text = above[column]
                joined.attrs["rowspan"] = int(joined.attrs.get("rowspan", 1)) + 1
                text.content = f"{text.content} {words[:-1]}".strip()
                cell = Token("joined", "", 0)
            else:
                cell = state.push(f"{tag}_open", tag, 1)
                cell.attrs["style"] = f"text-align:{''.join(aligns[column : column + 1]) or 'left'}"
                text = state.push("inline", "", 0)
                text.content, text.children = words.removesuffix("^"), []
                state.push(f"{tag}_close", tag, -1)
                above[column] = cell, text
        state.push("tr_close", "tr", -1)
    state.push(f"{group}_close", group, -1)


def _cells(row: str) -> list[str]:
    cells = escapedSplit(row.strip().removeprefix("|"))
    return cells if cells[-1].strip() else cells[:-1]


def _alignment(divider: str) -> str:
    marks = divider.strip()
    return ("center" if marks.startswith(":") else "right") if marks.endswith(":") else "left"


def _keep_bare_tags(state: StateCore) -> None:
    """Any other tag is text. Those left open end with their paragraph."""
    for words in (token.children for token in state.tokens if token.children):
        opened: list[str] = []
        for token in (word for word in words if word.type == "html_inline"):
            if not (tag := _BARE_TAG.fullmatch(token.content)):
                token.type = "text"
            elif tag[1] and tag[2] in opened:
                opened.remove(tag[2])
            elif tag[1] or tag[2] in opened:
                token.content = ""
            elif tag[2] != "br":
                opened.append(tag[2])
        words += (raw(f"</{name}>") for name in reversed(opened))
