"""Takes the comments out of a zine before anything else reads it. They may hold secrets.

So the marks still count after a word processor has changed their dashes or put backslashes in
them, and a comment that is never closed is an error. Only in code do they print.
"""

import re
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, field
from pathlib import Path

from generator.messages import say
from generator.schema.files.comment_marks import ANY_CLOSER, ARROW, CLOSER, OPENER
from generator.schema.problems import Place, Problem

# Where a comment was, and each line end that went with it.
_CUT, _LOST_LINE = "\0", "\x01"
_MOST_GUESSES = 5
_OPENER = re.compile(OPENER)
_CLOSERS = tuple(map(re.compile, (CLOSER, ANY_CLOSER, ARROW)))
_MARGIN = r"(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?![^ \t]))*+"
# A backtick after a letter is more likely an apostrophe than the start of code.
_SPAN = (
    rf"(?<![`\w\\])(?P<ticks>`++)(?:(?!\n[ \t>]*+(?:\n|{OPENER}))[\s\S]){{1,1000}}?"
    r"(?<!`)(?P=ticks)(?!`)"
)
_NEXT = re.compile(
    rf"(?P<opener>{OPENER})|^{_MARGIN}(?P<fence>`{{3,}}+(?!.*`)|~{{3,}}+)|{_SPAN}"
    rf"|(?P<stray>{ANY_CLOSER})[ \t]*$",
    re.M,
)
_BARE_START = re.compile(rf"{_MARGIN}(?:#{{1,6}}(?![^ \t]))?[ \t]*+")
_CUTS = re.compile(r"(?<![ \t])[ \t]*+\0[ \t\0]*+")
_TAGGED = re.compile("\ue000(\\d{1,9})\ue001")

# Gives all that a dialect prints as code in a text.
CodeIn = Callable[[str], str]


@dataclass(frozen=True)
class Uncommented:
    """Each line of `text` has its number in the file. `gaps` are those that were only comment."""

    text: str
    gaps: Set[int] = frozenset()
    problems: tuple[Problem, ...] = ()

    def numbered_lines(self) -> list[tuple[int, str]]:
        """Without the gaps, which would otherwise end a paragraph, a list or a table."""
        lines = enumerate(self.text.split("\n"), 1)
        return [(number, line) for number, line in lines if number not in self.gaps] or [(1, "")]


@dataclass
class _Found:
    """Offsets in the text. `in_code` are those of the openers that seem to stand in code."""

    comments: list[tuple[int, int]] = field(default_factory=list)
    in_code: set[int] = field(default_factory=set)
    unclosed: int | None = None
    stray_closer: int | None = None


def without_comments(text: str, file: Path, code_in: CodeIn) -> Uncommented:
    """An opener stays only if it looks like code, and the dialect's own parser agrees."""
    if not _OPENER.search(text):
        return Uncommented(text)
    text = text.replace(_LOST_LINE, "")
    found = _confirmed(text, code_in)
    left = _cut(text, found.comments)
    return Uncommented(left.text, left.gaps, tuple(_problems(found, text, file)))


def _confirmed(text: str, code_in: CodeIn) -> _Found:
    not_code: set[int] = set()
    for _ in range(_MOST_GUESSES):
        found = _scan(text, not_code)
        if not (wrong := found.in_code and found.in_code - _printed_as_code(text, found, code_in)):
            return found
        not_code |= wrong
    return _scan(text, {opener.start() for opener in _OPENER.finditer(text)})


def _printed_as_code(text: str, found: _Found, code_in: CodeIn) -> set[int]:
    lines = _cut(text, found.comments, found.in_code).numbered_lines()
    return set(map(int, _TAGGED.findall(code_in("\n".join(line for _, line in lines)))))


def _scan(text: str, not_code: Set[int]) -> _Found:
    found, at, fences_close = _Found(), 0, True
    while match := _NEXT.search(text, at):
        at = match.end()
        if match["opener"]:
            if (end := _end_of_comment(text, match)) is None:
                found.unclosed, end = match.start(), len(text)
            found.comments.append((match.start(), at := end))
        elif match["stray"]:
            if found.comments and found.stray_closer is None:
                found.stray_closer = match.start()
        else:
            if fence := match["fence"]:
                # One that is never closed is a slip, and must not lay the comments after it bare.
                closing = fences_close and _closing(fence).search(text, at)
                at, fences_close = closing.end() if closing else at, bool(closing)
            for opener in _OPENER.finditer(text, match.start(), at):
                if opener.start() in not_code:
                    at = opener.start()
                    break
                found.in_code.add(opener.start())
    return found


def _closing(fence: str) -> re.Pattern[str]:
    return re.compile(rf"^[ \t>]*+{fence}{fence[0]}*+[ \t]*$", re.M)


def _end_of_comment(text: str, first: re.Match[str]) -> int | None:
    """A comment may hold others. In one with true hyphens, a dash is the last choice of closer."""
    depth = 0
    opener: re.Match[str] | None = first
    while opener:
        following = _OPENER.search(text, opener.end())
        reach = (opener.end(), following.start() if following else len(text))
        kinds = _CLOSERS if opener[0].endswith("-") else _CLOSERS[1:]
        closers = next(filter(None, (list(kind.finditer(text, *reach)) for kind in kinds)), [])
        if len(closers) > depth:
            return closers[depth].end()
        depth, opener = depth + 1 - len(closers), following
    return None


def _cut(text: str, comments: list[tuple[int, int]], tagged: Set[int] = frozenset()) -> Uncommented:
    """A tag says at which offset it was put."""
    edits = [(a, b, _CUT + _LOST_LINE * text.count("\n", a, b)) for a, b in comments]
    edits += [(start, start, f"\ue000{start}\ue001") for start in tagged]
    pieces, at = [], 0
    for start, end, replacement in sorted(edits):
        pieces += [text[at:start], replacement]
        at = end
    lines: list[str | None] = []
    for line in "".join([*pieces, text[at:]]).split("\n"):
        lines += _in_place(line) if _CUT in line else [line]
    gaps = {number for number, line in enumerate(lines, 1) if line is None}
    return Uncommented("\n".join(line or "" for line in lines), gaps)


def _in_place(line: str) -> list[str | None]:
    """The lines of the file that it stands for, with its words on the one where they begin."""
    head, _, rest = line.partition(_CUT)
    if _BARE_START.fullmatch(head):
        words = rest.lstrip(f" \t{_CUT}{_LOST_LINE}")
        before = rest.removesuffix(words).count(_LOST_LINE)
        kept = head + _closed_up(words) if words else None
    else:
        before, kept = 0, _closed_up(line)
    return [*[None] * before, kept, *[None] * (line.count(_LOST_LINE) - before)]


def _closed_up(marked: str) -> str:
    line = marked.replace(_LOST_LINE, "")

    def space(cuts: re.Match[str]) -> str:
        following = line[cuts.end() : cuts.end() + 1]
        return " " if cuts[0].strip(_CUT) and following not in ".,;:!?)" else ""

    return _CUTS.sub(space, line)


def _problems(found: _Found, text: str, file: Path) -> Iterator[Problem]:
    def place(offset: int) -> Place:
        return Place(file, text.count("\n", 0, offset) + 1)

    if found.unclosed is not None:
        what = say(
            "This comment is never closed. Put --> after its last word. "
            "To print the marks, put them between backticks."
        )
        yield Problem(what, place(found.unclosed))
    if found.stray_closer is not None:
        what = say(
            "This --> closes no comment, so the text before it prints. "
            "A comment ends at its first -->."
        )
        yield Problem(what, place(found.stray_closer), "warning")
