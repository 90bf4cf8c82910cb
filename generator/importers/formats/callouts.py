"""Follows which of Obsidian's callouts and admonitions each line of a note is in."""

import re
from dataclasses import dataclass, field

_CALLOUT = re.compile(r"(?P<kind>\[![^\[\]]{1,80}\])[+-]?(?P<title>.*)")
# A callout in all but its markup.
_GM_NOTE = re.compile(
    r"(?:[-*+] )?[*_(\[]*(?P<title>[DG]M(?:'?s)? (?:notes?|only|secrets?))"
    r"[*_]*[:.][*_]*(?P<text>.*)",
    re.I,
)
# Any other line with too few marks carries the quoted paragraph on.
_NEW_BLOCK = re.compile(r"$|#{1,6} |[-*+] |[-*_]{3,}$|```|~~~|\|")


@dataclass(frozen=True)
class _Open:
    start: int
    quotes: int = 0
    fences: int = 0


@dataclass
class Callouts:
    titles: dict[int, str] = field(default_factory=dict)  # By the line that opens each
    _open: list[_Open] = field(default_factory=list)
    _note: tuple[int, ...] = ()  # Where the GM's note that is being read begins
    _is_note_below: bool = False  # Its label has a line to itself

    def around(self, number: int, body: str, quotes: int, fences: int) -> tuple[int, ...]:
        """Given each line in turn, gives where its callouts begin, the outermost first."""
        opening = _CALLOUT.match(body) if quotes else None
        self._open = [callout for callout in self._open if callout.fences <= fences]
        if opening or _NEW_BLOCK.match(body):
            deepest = quotes - bool(opening)
            self._open = [callout for callout in self._open if callout.quotes <= deepest]
        if opening:
            self._open.append(_Open(number, quotes=quotes))
            self.titles[number] = f"{opening['kind']} {opening['title'].strip()}".strip()
        elif admonition := re.match(r"[`~]{3,}(ad-[\w-]+)$", body):
            self._open.append(_Open(number, fences=fences))
            self.titles[number] = admonition[1]
        elif body.startswith("title: ") and number - 1 in self.titles:
            self.titles[number - 1] += body.removeprefix("title:")
        self._follow_note(number, body)
        return (*(callout.start for callout in self._open), *self._note)

    def _follow_note(self, number: int, body: str) -> None:
        """With no marks to bound it, a note takes only the lines that clearly carry it on."""
        if note := _GM_NOTE.match(body):
            self.titles[number] = note["title"]
            self._note, self._is_note_below = (number,), not note["text"]
        elif not body or body[0] == "#" or not (self._is_note_below or body[0].islower()):
            self._note = ()
