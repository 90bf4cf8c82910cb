"""The text that is parsed, and what its dialect does with links and pictures."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.army.context import Context, Unusable
from generator.army.model import Art
from generator.messages import Message, say
from generator.schema.located import Origin
from generator.schema.problems import Candidates, Severity
from generator.zine.model import ANCHOR_PREFIX, anchor_of
from generator.zine.reading.files import find_picture
from generator.zine.reading.syntax import parser

_LONGEST_ADDRESS = 80
_MOST_SUGGESTIONS = 100


class Manuscript:
    """Muster's own dialect, in which a fault is an error. Faults go to the context."""

    def __init__(self, text: str, file: Path, context: Context) -> None:
        self.text = text
        self.file = file
        self.context = context

    def parser(self) -> MarkdownIt:
        return parser()

    def line_of(self, token: Token) -> int:
        return self.typed_line(token.map[0]) if token.map else 0

    def typed_line(self, index: int) -> int:
        """The line of the file that this line of the text, counted from 0, came from."""
        return index + 1

    def report(
        self,
        what: Message,
        line: int,
        severity: Severity = "error",
        near: Candidates | None = None,
    ) -> None:
        origin = Origin(self.file, line=line)
        self.context.problems.append(origin.problem(what, severity=severity, candidates=near))

    def picture(self, address: str, line: int) -> Art | None:
        origin = Origin(self.file, line=line)
        with suppress(Unusable):
            return Art(find_picture(address, origin, self.context), origin.place)
        return None

    def dead_link(self, target: str, line: int) -> None:
        self.report(say("zine.dead_link", target=target[:_LONGEST_ADDRESS]), line, "warning")

    def anchor(self, typed: str) -> str:
        return anchor_of(typed)

    def broken_links(self, links: list[tuple[str, int]], anchors: Iterable[str]) -> None:
        """Those within the book, as typed, that lead to none of its anchors."""
        known = tuple(anchor.removeprefix(ANCHOR_PREFIX) for anchor in anchors)
        for typed, line in links[:_MOST_SUGGESTIONS]:
            near = Candidates(typed, known, say("zine.link_advice"))
            self.report(say("zine.no_anchor", typed=typed), line, near=near)

    def finish(self) -> None:
        """Called once everything has been read."""
