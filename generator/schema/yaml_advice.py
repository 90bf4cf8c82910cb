"""Says in plain words why a text is not YAML."""

import re

import yaml

from generator.messages import Message, say
from generator.schema import limits

TOO_DEEP = say("yaml.too_deep", limit=limits.NESTING)
_UNQUOTED_COLOR = re.compile(r":\s+(#[0-9a-fA-F]{3,6})\b")
_KEY = r"\s*(?:- +)?[^:#\[{]+"
_CAUSES = (
    (r"^ *```", say("yaml.code_fence")),
    (r"^ *\t|^ *-\t", say("yaml.tab")),
    (
        rf"^{_KEY}: +\{{(?:damage|dc|ft) ",
        say("yaml.brace_first"),
    ),
    (
        r"[\[{].*\{(?:damage|dc|ft) ",
        say("yaml.mark_in_flow"),
    ),
    (rf"""^{_KEY}: +[^"'\[{{|>\s].*: """, say("yaml.colon_in_text")),
    (rf"^{_KEY}: +[*&!%@`]", say("yaml.symbol_first")),
    (r"^\s*(?:- +)?\w+:[^\s]", say("yaml.colon_needs_space")),
    (r"^\s*-[^\s-]", say("yaml.dash_needs_space")),
)
_LONGEST_LINE_STUDIED = 500


def explain_syntax_error(error: yaml.YAMLError, text: str) -> tuple[int, Message]:
    """The line at fault, counted from 0, and a message."""
    if not isinstance(error, yaml.MarkedYAMLError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) if found else 0
        return line, say("yaml.control_character")
    if "nesting" in (error.problem or "") and error.problem_mark:
        return error.problem_mark.line, TOO_DEEP
    lines = text.rstrip("\n").split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    suspects = [min(mark.line, len(lines) - 1) for mark in marks] or [0]
    # A missing space is often noticed only on the next line.
    for number in (*suspects, max(0, suspects[0] - 1)):
        if cause := _likely_cause(lines[number][:_LONGEST_LINE_STUDIED]):
            return number, cause
    context = error.context or ""
    if "flow" in context:
        return suspects[-1], (say("yaml.open_bracket"))
    if "quoted" in context:
        return suspects[-1], (say("yaml.open_quote"))
    return suspects[0], (say("yaml.invalid", problem=error.problem))


def comment_advice(comment: str) -> Message:
    return say("yaml.lost_to_comment", comment=comment)


def _likely_cause(line: str) -> Message | None:
    if color := _UNQUOTED_COLOR.search(line):
        return comment_advice(color[1])
    return next((cause for pattern, cause in _CAUSES if re.search(pattern, line)), None)
