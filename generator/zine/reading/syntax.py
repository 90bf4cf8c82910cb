"""The Markdown that zines are written in. Its only HTML is <br>."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.attrs import attrs_block_plugin, attrs_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin

from generator.schema import limits
from generator.schema.languages import catalogued
from generator.wording.locale import Locale

BOX = "container_box"
INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]

_ATTRIBUTES = ("class", "id", "width")
_DIRECTIVE = re.compile(r":: *([^\W\d_]\w*):?(.*)")
_DIRECTIVE_LINE = re.compile(f"^[ \t]*{_DIRECTIVE.pattern}", re.MULTILINE)
_LINE_BREAK = re.compile(r"<br ?/?>\s*", re.I)
_BARE_WIDTH = re.compile(r"(\) ?\{[^{}\n]{0,80}width=)[“]?(\d+%)[”]?")
_LONE_PICTURE = re.compile(
    r"""(?P<alt>!\[[^\]\n]*\])\((?P<file>[^<>"“\n]+?\.\w{3,4})"""
    r"""(?: +["“](?P<title>[^"”\n]*)["”])?\) *(?P<style>\{[^{}\n]*\})?"""
)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Every link is parsed, so that one that may not be live can be reported."""
        return True


def parser() -> MarkdownIt:
    # The parser drops what lies deeper than this, so it must be past the depth that is refused.
    # A list takes two of its levels.
    deepest = 2 * limits.NESTING + 10
    markdown = _Parser("js-default", {"typographer": True, "maxNesting": deepest})
    markdown.disable("replacements")
    markdown.use(container_plugin, "box", validate=lambda words, _: bool(words.strip()))
    markdown.use(footnote_plugin, move_to_end=False, always_match_refs=False)
    markdown.use(attrs_plugin, after=("image", "link_close"), allowed=_ATTRIBUTES)
    markdown.use(attrs_block_plugin, allowed=_ATTRIBUTES)
    markdown.block.ruler.before("table", "directive", _directive, {"alt": INTERRUPTS})
    markdown.inline.ruler.before("html_inline", "line_break", _line_break)
    markdown.core.ruler.before("inline", "pictures", _mend_pictures)
    return markdown


def quotation_marks(language: str) -> list[str]:
    locale = Locale(language=catalogued(language))
    return locale.phrase_as("setting: outer and inner quotation marks", "“|”|‘|’").split("|")


def curled(text: str, language: str) -> str:
    """Plain text, with its quotes as the prose has them."""
    options = {"typographer": True, "quotes": quotation_marks(language)}
    [line] = MarkdownIt("zero", options).enable("smartquotes").parseInline(text)
    return "".join(token.content for token in line.children or ())


def code_of(text: str, markdown: MarkdownIt) -> str:
    """All that stands in code spans and fences."""
    env: dict[str, Any] = {}
    tokens = markdown.parse(text, env)
    for title in [token.info for token in tokens if token.type == f"{BOX}_open"]:
        tokens += markdown.parseInline(title, env)
    for note in env.get("footnotes", {}).get("list", {}).values():
        tokens += note.get("tokens", [])
    # The list grows as it is read.
    for token in tokens:
        tokens += token.children or []
    return "\n".join(token.content for token in tokens if token.type in ("fence", "code_inline"))


def directive_starts(text: str) -> Iterator[int]:
    """Where lines that look like directives begin. It is far quicker than parsing."""
    return (match.start() for match in _DIRECTIVE_LINE.finditer(text))


def _directive(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    match = _DIRECTIVE.fullmatch(state.src, start, state.eMarks[line])
    if match is None or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("directive", "", 0)
        token.info, token.content, token.map = match[1].lower(), match[2].strip(), [line, line + 1]
        state.line = line + 1
    return True


def _line_break(state: StateInline, silent: bool) -> bool:
    """A table's cell has no other way to break a line."""
    if not (match := _LINE_BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("hardbreak" if "\n" in match[0] else "html_inline", "br", 0).content = "<br>"
    state.pos = match.end()
    return True


def _mend_pictures(state: StateCore) -> None:
    """The parser is upset by a space in a path, curly quotes around a title, and a bare 40%."""
    for token in state.tokens:
        if token.type == "inline":
            token.content = _BARE_WIDTH.sub(r'\1"\2"', token.content)
        if token.type == "inline" and (match := _LONE_PICTURE.fullmatch(token.content)):
            path, title = match["file"].strip().replace("\\", "/"), match["title"] or ""
            token.content = f'{match["alt"]}(<{path}> "{title}"){match["style"] or ""}'
