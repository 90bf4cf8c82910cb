"""Where the blocks of a book fell, once it was set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.zine.book import Book, Illustration

# A line may hang a little below the foot of the text.
_TOLERANCE = 4


@dataclass(frozen=True)
class Spot:
    """A box on a page, counted from 0, in points from the top left of its trim."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Filler:
    """A drawing for the room left at the foot of a page or column."""

    art: Illustration
    height: float
    wide: bool


@dataclass(frozen=True)
class Survey:
    """`spots` has the first box of each id on each page. `marks` are the ids within each block."""

    book: Book
    pages: int
    spots: Mapping[str, Sequence[Spot]]
    marks: Sequence[Sequence[str]]

    def boxes(self, index: int) -> Sequence[Spot]:
        return self.spots.get(f"block-{index}", ())

    def traces(self, index: int) -> list[Spot]:
        """The block's boxes, then the end of each run of its text."""
        ends = (spot for mark in self.marks[index] for spot in self.spots.get(mark, ()))
        return [*self.boxes(index), *ends]

    def pages_of(self, index: int) -> list[int]:
        return [spot.page for spot in self.boxes(index)]

    def column_of(self, spot: Spot) -> int:
        page = self.book.page
        on_the_right = (spot.page % 2 == 0) != self.book.separate_cover
        middle = (page.inner if on_the_right else page.outer) + page.text_width / 2
        return int(page.columns > 1 and spot.left > middle)

    def is_split(self, index: int, wide: bool) -> bool:
        places = {(spot.page, 0 if wide else self.column_of(spot)) for spot in self.traces(index)}
        return len(places) > 1

    def lost(self) -> list[int]:
        """The blocks of which some text is on no page, or below the foot of one."""
        page = self.book.page
        foot = page.top + page.text_height + _TOLERANCE
        return [
            index
            for index, marks in enumerate(self.marks)
            if not self.boxes(index)
            or any(mark not in self.spots or self.spots[mark][0].top > foot for mark in marks)
        ]
