"""Decides what goes on each face. Text shrinks, then goes on to further faces; it is never cut."""

from bisect import bisect
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from math import ceil

from generator.render.cards.design import REMINDER, AttackRow, Design, Item, Paragraph
from generator.render.cards.format import SMALLEST_TEXT, CardFormat
from generator.schema.problems import MusterError, Problem

# Rough measures of the built-in themes. They pick the first size to try; the layout has the say.
_LETTER_WIDTH = 0.42
_LINE_HEIGHT = 1.16
_LIKELY_ERROR = 8
_COLUMN_TRACK_LINE = 5
_SIZE_STEP = 0.25
_COMFORTABLE_TEXT = 7.5
_SHRINK_FOR_REMINDERS = 0.5
_FIXED_HEIGHTS = {"plate": 31, "vitals": 38, "abilities": 12, "headings": 12, "track": 28}
# A face is offered this many times the letters that it can hold, so that layouts stay small.
_OFFERED = 1.5
_FEW_ITEMS = 12
# A paragraph is split, not moved whole, if moving it would leave this share of the face empty.
_LARGEST_GAP = 0.2


@dataclass(frozen=True)
class Face:
    """Face 0 is the front."""

    number: int
    size: float
    items: tuple[Item, ...]
    continues: bool

    def likely_text_height(self, card: CardFormat) -> float:
        return _text_height(self.items, card, self.size)


@dataclass(frozen=True)
class Measured:
    """A face as laid out: its room, how far its body overruns it, and each item's top and foot."""

    room: float
    overflow: float
    spans: Sequence[tuple[float, float]]


class Flow:
    """Offers one face after another, each until it fits."""

    def __init__(self, design: Design, card: CardFormat) -> None:
        self.design = design
        self.card = card
        items, size = _first_try(design, card)
        self._waiting = deque(items)
        front = self._offer(0, size)
        kept = _likely_kept(design, front.items, card)
        self._put_back(front.items[kept:])
        self.face: Face | None = Face(0, size, front.items[:kept], bool(self._waiting))

    def advance(self, measured: Measured) -> bool:
        """Take the measure of the face on offer. Returns whether it fits."""
        face = self.face
        assert face is not None
        if measured.overflow <= 0:
            self.face = self._next_face(face) if self._waiting else None
            return True
        if len(needed := _without_reminders(face.items)) < len(face.items):
            self._put_back(needed)
            self.face = self._offer(face.number, face.size)
        elif face.size > SMALLEST_TEXT:
            self._put_back(face.items)
            self.face = self._offer(face.number, _smaller_size(face, measured))
        else:
            self.face = self._cut(face, measured)
        return False

    def _next_face(self, last: Face) -> Face:
        """A little text that is left over gets the full size again."""
        full = self.card.text_size
        few = list(islice(self._waiting, _FEW_ITEMS + 1))
        is_little = (
            len(few) <= _FEW_ITEMS
            and _text_height(few, self.card, full) < self.card.trim.height / 2
        )
        return self._offer(last.number + 1, full if is_little else last.size)

    def _offer(self, number: int, size: float) -> Face:
        capacity = self.card.text_width * self.card.trim.height / (size**2 * _LETTER_WIDTH)
        letters, items = int(capacity * _OFFERED), []
        line = int(self.card.text_width / (size * _LETTER_WIDTH))
        while self._waiting and letters > 0:
            item = self._waiting.popleft()
            if isinstance(item, Paragraph) and len(item.text) > letters + line:
                item, rest = _split(item, letters + line)
                self._waiting.appendleft(rest)
            letters -= max(line, len(item.text)) if isinstance(item, Paragraph) else 2 * line
            items.append(item)
        return Face(number, size, tuple(items), continues=bool(self._waiting))

    def _cut(self, face: Face, measured: Measured) -> Face:
        line = face.size * _LINE_HEIGHT
        if not face.items:
            raise self._cannot_fit()
        # The mark that says "continued" takes a line.
        foot = measured.spans[-1][1] - measured.overflow - (0 if face.continues else line)
        count = min(sum(bottom <= foot for _, bottom in measured.spans), len(face.items) - 1)
        kept, moved = list(face.items[:count]), list(face.items[count:])
        top, bottom = measured.spans[count]
        must_split = not kept and face.number > 0
        if isinstance(moved[0], Paragraph) and len(moved[0].text) > 1:
            if must_split or foot - top > _LARGEST_GAP * measured.room:
                share = max(foot - top - line, line) / max(bottom - top, line)
                head, moved[0] = _split(moved[0], int(len(moved[0].text) * min(share, 0.95)))
                kept.append(head)
        elif must_split:
            raise self._cannot_fit()
        self._put_back(moved)
        return Face(face.number, face.size, tuple(kept), continues=True)

    def _put_back(self, items: Sequence[Item]) -> None:
        for item in reversed(items):
            following = self._waiting[0] if self._waiting else None
            if isinstance(item, Paragraph) and isinstance(following, _Remainder):
                self._waiting.popleft()
                item = replace(item, text=item.text + following.text)
            self._waiting.appendleft(item)

    def _cannot_fit(self) -> MusterError:
        message = (
            f"'{self.design.name}' does not fit on a card of this size, even with its text moved "
            "to the back. Choose a larger --card, or shorten its names."
        )
        return MusterError(Problem(message))


@dataclass(frozen=True)
class _Remainder(Paragraph):
    """The rest of a paragraph that was split."""


def _split(paragraph: Paragraph, letters: int) -> tuple[Paragraph, Paragraph]:
    """Between words, unless one word is all there is."""
    text = paragraph.text
    space = text.rfind(" ", 1, letters + 1)
    cut = space if space > 0 else max(letters, 1)
    return replace(paragraph, text=text[:cut]), _Remainder("", text[cut:], paragraph.kind)


def _first_try(design: Design, card: CardFormat) -> tuple[tuple[Item, ...], float]:
    """The items to print and a size for them. Reminders go, last first, before text gets small."""
    items = list(design.items)
    while True:
        size = _likely_size(replace(design, items=tuple(items)), card)
        reminders = [item for item in items if _is_reminder(item)]
        if not reminders or size >= max(card.text_size - _SHRINK_FOR_REMINDERS, _COMFORTABLE_TEXT):
            return tuple(items), size
        items.remove(reminders[-1])


def _likely_kept(design: Design, items: Sequence[Item], card: CardFormat) -> int:
    """Text that surely overruns the front is cut at once, which saves a layout."""
    spare = card.height - card.least_art - card.inset
    spare -= _likely_height(replace(design, items=()), card, SMALLEST_TEXT)
    heights = list(accumulate(_text_height([item], card, SMALLEST_TEXT) for item in items))
    if not heights or heights[-1] <= spare + _LIKELY_ERROR:
        return len(items)
    kept = bisect(heights, spare - _LIKELY_ERROR - SMALLEST_TEXT)
    gap = spare - (heights[kept - 1] if kept else 0)
    return kept if gap < _LARGEST_GAP * card.trim.height else len(items)


def _is_reminder(item: Item) -> bool:
    return isinstance(item, Paragraph) and item.kind == REMINDER


def _without_reminders(items: Sequence[Item]) -> list[Item]:
    return [item for item in items if not _is_reminder(item)]


def _likely_size(design: Design, card: CardFormat) -> float:
    """As the text shrinks towards its smallest, so does the art."""
    size = card.text_size
    while size > SMALLEST_TEXT:
        ease = (size - SMALLEST_TEXT) / (card.text_size - SMALLEST_TEXT)
        art = card.least_art + ease * (card.fair_art - card.least_art)
        if _likely_height(design, card, size) + art + card.inset <= card.height:
            break
        size -= _SIZE_STEP
    return size


def _likely_height(design: Design, card: CardFormat, size: float) -> float:
    parts = (height for part, height in _FIXED_HEIGHTS.items() if getattr(design, part, True))
    second_line = _COLUMN_TRACK_LINE if design.kind == "column" else 0
    return (sum(parts) + second_line) * card.scale + _text_height(design.items, card, size)


def _text_height(items: Sequence[Item], card: CardFormat, size: float) -> float:
    lines = 0.0
    for item in items:
        if isinstance(item, AttackRow):
            lines += 2.5 + (len(item.detail) * size * _LETTER_WIDTH > 0.52 * card.text_width)
        else:
            letters = len(item.label) * 1.1 + len(item.text)
            lines += ceil(letters * size * _LETTER_WIDTH / card.text_width) + 0.2
    return lines * size * _LINE_HEIGHT


def _smaller_size(face: Face, measured: Measured) -> float:
    """Text is at least as much shorter as it is smaller."""
    text = measured.spans[-1][1] - measured.spans[0][0] if face.items else 0
    if face.continues or text <= measured.overflow:
        return SMALLEST_TEXT
    wanted = face.size * (1 - measured.overflow / text)
    return max(SMALLEST_TEXT, wanted // _SIZE_STEP * _SIZE_STEP)
