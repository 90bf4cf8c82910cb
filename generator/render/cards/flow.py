"""Decides what goes on each face. Text shrinks, then goes on to further faces; it is never cut."""

from bisect import bisect
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from generator.messages import say
from generator.render.cards.design import Design
from generator.render.cards.format import ART_SLACK, SMALLEST_TEXT, CardFormat
from generator.render.cards.gauge import LINE_HEIGHT, SIZE_STEP, Fit, Gauge
from generator.schema.problems import MusterError, Problem
from generator.wording.cards.parts import (
    FACTS,
    HEADING,
    LEVEL,
    AttackRow,
    Item,
    Paragraph,
)

_LETTER_WIDTH = 0.42
# A face is offered this many times the letters that it can hold, so that layouts stay small.
_OFFERED = 1.5
_LEAST_NEEDED = 2
# Text that is guessed to overrun by more than this is cut with no trial.
_SURELY_OVER = 9
# What goes overleaf by choice must leave this share of that face free, in case the guess is out.
_LEFT_FREE = 0.15


@dataclass(frozen=True)
class Face:
    """Face 0 is the front. One that `carries_on` takes up text that the last had no room for.

    `art` is the height of its picture, between the name and the text, which must leave it
    `least_art`. If it cannot take all the room, the paper under the text is `least_paper` high.
    """

    number: int
    size: float
    items: tuple[Item, ...]
    continues: bool
    carries_on: bool
    roomy: bool
    spare: float
    widths: tuple[float, ...]
    stacked: tuple[int, ...]
    art: float
    least_art: float
    least_paper: float


@dataclass(frozen=True)
class Measured:
    """A face as laid out: how far its body overruns its room, and each item's top and foot."""

    overflow: float
    spans: Sequence[tuple[float, float]]


class Flow:
    """Offers one face after another, each until it fits."""

    def __init__(self, design: Design, card: CardFormat) -> None:
        self.design = design
        self.card = card
        self._gauge = Gauge(design, card)
        self._waiting = deque(design.items)
        self._overleaf = design.overleaf
        self._number, self._carries_on, self._art_is_measured = 0, False, False
        self._least_paper = self._gauge.shared_height - self._gauge.most_art
        self.face: Face | None = self._first_offer()

    def advance(self, measured: Measured) -> bool:
        """Take the measure of the face on offer. Returns whether it fits."""
        face = self.face
        assert face is not None
        if measured.overflow <= 0 and face.art and not self._art_is_measured:
            art = min(round(self._gauge.least_art - measured.overflow), self._gauge.most_art)
            if abs(art - face.art) >= ART_SLACK:
                self.face, self._art_is_measured = replace(face, art=art), True
                return False
        if measured.overflow <= 0:
            self._number, self._carries_on = face.number + 1, bool(self._waiting)
            if not self._waiting:
                self._waiting, self._overleaf = deque(self._overleaf), ()
            self.face = self._first_offer() if self._waiting else None
            return True
        if face.art and face.least_paper > 1 and self._is_padded(face, measured):
            self._least_paper = max(face.least_paper - measured.overflow - 1, 0)
            self.face = replace(face, least_paper=self._least_paper)
        elif face.roomy:
            self.face = self._face(face.items, Fit(face.size))
        elif face.size > SMALLEST_TEXT:
            self.face = self._face(face.items, Fit(_smaller_size(face, measured)))
        else:
            self.face = self._cut(face, measured)
        return False

    def _is_padded(self, face: Face, measured: Measured) -> bool:
        """Whether the paper may be what overruns, as under a type line that wraps."""
        text = measured.spans[-1][1] - measured.spans[0][0] if face.items else 0
        return text < face.least_paper

    @property
    def _mark(self) -> float:
        """The height that "continued" takes. On the front it lies half over the edge."""
        return SMALLEST_TEXT * (0.7 if self._gauge.has_art(self._number) else LINE_HEIGHT)

    def _face(self, items: Sequence[Item], fit: Fit) -> Face:
        return Face(
            self._number,
            fit.size,
            tuple(items),
            bool(self._waiting),
            self._carries_on,
            fit.roomy,
            fit.spare,
            self._gauge.widths(fit.size),
            self._gauge.stacked(items, fit),
            self._gauge.art(items, fit.size) if self._gauge.has_art(self._number) else 0,
            self._gauge.least_art,
            self._least_paper,
        )

    def _first_offer(self) -> Face:
        items = self._take()
        fit = self._gauge.fit(items, self._number)
        feet = list(accumulate(self._gauge.heights(items, SMALLEST_TEXT)))
        room = self._gauge.room(self._number)
        if feet and feet[-1] > room + _SURELY_OVER:
            spans = list(zip([0, *feet], feet, strict=False))
            return self._divide(items, spans, room - self._mark - 1, must_move=False)
        return self._face(items, fit)

    def _take(self) -> list[Item]:
        line = int(self.card.text_width / (SMALLEST_TEXT * _LETTER_WIDTH))
        letters, items = int(line * self.card.trim.height / SMALLEST_TEXT * _OFFERED), []
        while self._waiting and letters > 0:
            item = self._waiting.popleft()
            if isinstance(item, Paragraph) and len(item.text) > letters + line:
                item, rest = _split(item, letters + line)
                self._waiting.appendleft(rest)
            letters -= max(line, len(item.text)) if isinstance(item, Paragraph) else line
            items.append(item)
        return items

    def _cut(self, face: Face, measured: Measured) -> Face:
        if not face.items:
            raise self._cannot_fit()
        foot = measured.spans[-1][1] - measured.overflow - (0 if face.continues else self._mark)
        return self._divide(face.items, measured.spans, foot, must_move=True)

    def _divide(
        self,
        items: Sequence[Item],
        spans: Sequence[tuple[float, float]],
        foot: float,
        must_move: bool,
    ) -> Face:
        """Keep what stands above `foot`. Only a measured face `must_move` something on."""
        # A paragraph that is already split must stay next to its remainder.
        is_split = self._waiting and isinstance(self._waiting[0], _Remainder)
        if not (self._carries_on or is_split):
            items, spans = _most_needed_first(items, spans)
        line = SMALLEST_TEXT * LINE_HEIGHT
        count = min(bisect([bottom for _, bottom in spans], foot), len(items) - 1)
        if self._gauge.has_art(self._number):
            count = self._leaving_fair_art(items, spans[:count], foot)
        count = self._before_its_spells(items, count)
        kept, moved = list(items[:count]), list(items[count:])
        top, bottom = spans[count]
        first, must_split = moved[0], not kept and (self._number > 0 or not self.design.vitals)
        if isinstance(first, Paragraph) and len(first.text) > 1:
            # Only what is longer than a whole face is split.
            if must_split or bottom - top > self._gauge.room(self._number + 1):
                share = max(foot - top - line, line) / max(bottom - top, line)
                head, moved[0] = _split(first, int(len(first.text) * min(share, 0.95)))
                kept.append(head)
        elif must_split or (isinstance(first, AttackRow) and not must_move):
            # An attack never moves on for a guess alone.
            if must_move:
                raise self._cannot_fit()
            kept.append(moved.pop(0))
        if len(kept) > 1 and kept[-1].kind == HEADING:
            moved.insert(0, kept.pop())
        self._put_back(moved)
        return self._face(kept, Fit(SMALLEST_TEXT))

    def _leaving_fair_art(
        self, items: Sequence[Item], fitting: Sequence[tuple[float, float]], foot: float
    ) -> int:
        """How many to keep. Text that runs over anyway takes with it what the back has room for."""
        count, foot = len(fitting), foot - (self._gauge.fair_art - self._gauge.least_art)
        room = self._gauge.room(1) * (1 - _LEFT_FREE)
        while count and fitting[count - 1][1] > foot and _need(items[count - 1]) == _LEAST_NEEDED:
            if self._gauge.height([*items[count - 1 :], *self._waiting], SMALLEST_TEXT) > room:
                break
            count -= 1
        return count

    def _before_its_spells(self, items: Sequence[Item], count: int) -> int:
        """A list of spells goes on whole, if the next face has room for that."""
        start = count
        while start and items[start].kind == LEVEL:
            start -= 1
        moved = self._gauge.height([*items[start:], *self._waiting], SMALLEST_TEXT)
        return start if start and moved < self._gauge.room(1) * (1 - _LEFT_FREE) else count

    def _put_back(self, items: Sequence[Item]) -> None:
        for item in reversed(items):
            following = self._waiting[0] if self._waiting else None
            if isinstance(item, Paragraph) and isinstance(following, _Remainder):
                self._waiting.popleft()
                item = replace(item, text=item.text + following.text)
            self._waiting.appendleft(item)

    def _cannot_fit(self) -> MusterError:
        return MusterError(
            Problem(
                say(
                    "'{name}' does not fit on a card of this size, even with its text moved to "
                    "the back. Choose a larger --card, or shorten its names.",
                    name=self.design.name,
                )
            )
        )


@dataclass(frozen=True)
class _Remainder(Paragraph):
    """The rest of a paragraph that was split."""


def _need(item: Item) -> int:
    """Attacks and what they need come first, and then defenses and senses."""
    if not isinstance(item, Paragraph) or item.for_attacks:
        return 0
    return 1 if item.kind == FACTS else _LEAST_NEEDED


def _most_needed_first(
    items: Sequence[Item], spans: Sequence[tuple[float, float]]
) -> tuple[list[Item], list[tuple[float, float]]]:
    """For a face that cannot hold all."""
    start = spans[0][0]
    heights = [foot - last for last, foot in pairwise([start, *(foot for _, foot in spans)])]
    order = sorted(range(len(items)), key=lambda index: _need(items[index]))
    feet = accumulate((heights[index] for index in order), initial=start)
    return [items[index] for index in order], list(pairwise(feet))


def _split(paragraph: Paragraph, letters: int) -> tuple[Paragraph, Paragraph]:
    """Between words, unless one word is all there is."""
    text = paragraph.text
    space = text.rfind(" ", 1, letters + 1)
    cut = space if space > 0 else max(letters, 1)
    rest = _Remainder("", text[cut:], paragraph.kind, paragraph.strong)
    return replace(paragraph, text=text[:cut]), rest


def _smaller_size(face: Face, measured: Measured) -> float:
    """Text is at least as much shorter as it is smaller."""
    text = measured.spans[-1][1] - measured.spans[0][0] if face.items else 0
    if face.continues or text <= measured.overflow:
        return SMALLEST_TEXT
    wanted = face.size * (1 - measured.overflow / text)
    return max(SMALLEST_TEXT, wanted // SIZE_STEP * SIZE_STEP)
