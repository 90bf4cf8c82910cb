"""Packs cutouts on pages, across the text area or in two columns, and binds the pages."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice, takewhile

from generator.press.document import Artwork, SheetSide, write_sides
from generator.press.geometry import TOLERANCE, Rect, whole
from generator.render.cutouts import Cutout
from generator.render.pages import PageRef
from generator.schema.sizes import Size

# Cutouts that stay together, one under another: some headings, and what they head.
_Block = tuple[Cutout, ...]
# Its blocks, and whether its columns run on to the next.
_Page = tuple[list[_Block], bool]

_LOOK_AHEAD = 6


@dataclass(frozen=True)
class Frame:
    """The text area. `gutter` parts the columns, and `gap` parts a cutout from the one below."""

    paper: Size
    left: float
    top: float
    width: float
    height: float
    gutter: float
    gap: float

    @property
    def column_width(self) -> float:
        return (self.width - self.gutter) / 2


@dataclass(frozen=True)
class Placed:
    """A cutout, and where its top left corner lies, measured from the paper's."""

    cutout: Cutout
    left: float
    top: float


def pack(cutouts: Sequence[Cutout], frame: Frame) -> list[list[Placed]]:
    """`keep_with_next` yields only to `new_page`, and to a next cutout too tall to share a page."""
    pages: list[_Page] = []
    page: list[_Block] = []
    waiting = deque(_blocks(cutouts, frame))
    while waiting:
        block = waiting.popleft()
        first = block[0]
        if page and (first.new_page or not _fits([*page, block], frame)):
            runs_on = not (first.new_page or _stands_alone(block))
            if runs_on:
                page = _topped_up(page, waiting, frame)
            pages.append((page, runs_on))
            page = []
        page.append(block)
    if page:
        pages.append((page, False))
    return [_lay_out(page, frame, runs_on) for page, runs_on in _tucked_in(pages, frame)]


def bind(
    pages: Sequence[Sequence[Placed]], frame: Frame, backgrounds: Sequence[PageRef], title: str
) -> bytes:
    paper = whole(frame.paper)
    sides = []
    for page, background in zip(pages, backgrounds, strict=True):
        side = SheetSide(frame.paper)
        side.place(Artwork((background,), paper), paper)
        for placed in page:
            cutout = placed.cutout
            region = Rect(0, 0, frame.width if cutout.wide else frame.column_width, cutout.height)
            target = region.moved(placed.left, placed.top)
            side.place(Artwork((cutout.page,), region), target)
            if cutout.bookmark:
                side.bookmarks.append((cutout.bookmark, target))
        sides.append(side)
    return write_sides(sides, title)


def _tucked_in(pages: list[_Page], frame: Frame) -> list[_Page]:
    """Small print that has a page to itself goes to one with room: an earlier, if it can."""
    for number, (blocks, _) in enumerate(pages):
        if all(cutout.small_print for cutout in chain(*blocks)):
            others = [*pages[:number], *pages[number + 1 :]]
            for index in (*reversed(range(number)), *range(number, len(others))):
                if _fits(fuller := [*others[index][0], *blocks], frame):
                    others[index] = (fuller, False)
                    return others
    return pages


def _topped_up(page: list[_Block], waiting: deque[_Block], frame: Frame) -> list[_Block]:
    """Fills the foot of a column with movable cutouts from a little further on."""
    for block in list(takewhile(_is_movable, islice(waiting, _LOOK_AHEAD))):
        places = range(len(page), 0, -1)
        trials = (
            [*page[:place], block, *page[place:]] for place in places if _may_follow(page, place)
        )
        if fuller := next((trial for trial in trials if _fits(trial, frame)), None):
            page = fuller
            waiting.remove(block)
    return page


def _may_follow(page: Sequence[_Block], place: int) -> bool:
    """A cutout may come in among the movable ones that end the page."""
    return not page[place - 1][-1].wide and all(map(_is_movable, page[place:]))


def _is_movable(block: _Block) -> bool:
    return all(cutout.movable for cutout in block)


def _blocks(cutouts: Sequence[Cutout], frame: Frame) -> list[_Block]:
    blocks: list[_Block] = []
    # Backwards, so that a chain too tall for a page gives up its outermost heading first.
    for cutout in reversed(cutouts):
        joins = (
            cutout.keep_with_next
            and blocks
            and not blocks[-1][0].new_page
            and _height([(cutout,), blocks[-1]], frame) <= frame.height + TOLERANCE
        )
        blocks.append((cutout, *blocks.pop()) if joins else (cutout,))
    return blocks[::-1]


def _stands_alone(block: _Block) -> bool:
    """Whether the block starts beneath both columns."""
    return any(cutout.wide for cutout in block)


def _height(blocks: Sequence[_Block], frame: Frame) -> float:
    return sum(cutout.height + frame.gap for cutout in chain(*blocks)) - frame.gap


def _fits(blocks: Sequence[_Block], frame: Frame) -> bool:
    foot = frame.top + frame.height + TOLERANCE
    page = _lay_out(blocks, frame, runs_on=False)
    return all(placed.top + placed.cutout.height <= foot for placed in page)


def _bands(blocks: Sequence[_Block]) -> list[tuple[_Block, list[_Block]]]:
    """Cuts a page into bands: cutouts that stand across it, then a run that fills two columns."""
    bands: list[tuple[_Block, list[_Block]]] = [((), [])]
    for block in blocks:
        across = max((index + 1 for index, cutout in enumerate(block) if cutout.wide), default=0)
        if across:
            bands.append((block[:across], []))
        if block[across:]:
            bands[-1][1].append(block[across:])
    return bands


def _lay_out(blocks: Sequence[_Block], frame: Frame, runs_on: bool) -> list[Placed]:
    """Every run is balanced, except a last one that `runs_on` to the next page."""
    page: list[Placed] = []

    def stack(column: Sequence[_Block], left: float, top: float) -> float:
        for cutout in chain(*column):
            page.append(Placed(cutout, left, top))
            top += cutout.height + frame.gap
        return top

    top = frame.top
    bands = _bands(blocks)
    for number, (across, run) in enumerate(bands, start=1):
        top = stack([across], frame.left, top)
        if runs_on and number == len(bands):
            split = _fullest_split(run, frame, room=frame.top + frame.height - top)
        else:
            split = _evenest_split(run, frame)
        top = max(
            stack(run[:split], frame.left, top),
            stack(run[split:], frame.left + frame.column_width + frame.gutter, top),
        )
    return page


def _fullest_split(run: Sequence[_Block], frame: Frame, room: float) -> int:
    splits = range(1, len(run) + 1)
    return sum(_height(run[:split], frame) <= room + TOLERANCE for split in splits)


def _evenest_split(run: Sequence[_Block], frame: Frame) -> int:
    """Of two splits as even as each other, the one with the longer first column."""
    return min(
        range(len(run), -1, -1),
        key=lambda split: max(_height(run[:split], frame), _height(run[split:], frame)),
    )
