"""The Markdown that zines are written in: CommonMark, tables and directives, with no raw HTML."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore

from generator.schema import limits

_DIRECTIVE = re.compile(r":: *([^\W\d_]\w*):?(.*)")
_DIRECTIVE_LINE = re.compile(f"^[ \t]*{_DIRECTIVE.pattern}", re.MULTILINE)
_LONE_PICTURE = re.compile(
    r"""(?P<alt>!\[[^\]\n]*\])\((?P<file>[^<>"“\n]+?\.\w{3,4})"""
    r"""(?: +["“](?P<title>[^"”\n]*)["”])?\)"""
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
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("table", "directive", _directive, {"alt": interrupts})
    markdown.core.ruler.before("inline", "picture_paths", _mend_picture_paths)
    return markdown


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


def _mend_picture_paths(state: StateCore) -> None:
    """Markdown would print a picture as text if its path had a space or its title curly quotes."""
    for token in state.tokens:
        if token.type == "inline" and (match := _LONE_PICTURE.fullmatch(token.content)):
            path = match["file"].strip().replace("\\", "/")
            token.content = f'{match["alt"]}(<{path}> "{match["title"] or ""}")'
