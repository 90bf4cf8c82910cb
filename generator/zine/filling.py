"""Gives the room left on each page to art, so that no page is left half empty."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from generator.zine.book import Block, Illustration
from generator.zine.positions import Column, Filler, Positions

# Kept free, so that rounding cannot push anything on to the next page.
_SLACK = 3
# The height of art, as shares of its width. A scene is drawn at 5 to 1, and cropped at the sides.
_LEAST_ART, _MOST_ART = 0.13, 0.8
_LEAST_FILLER = 36


class Filling:
    """`blocks` have their art grown, and `fillers` follow the blocks of these indexes.

    The pages in `spared` are left as they are.
    """

    def __init__(self, blocks: Sequence[Block], positions: Positions, spared: set[int]) -> None:
        self.blocks = list(blocks)
        self.fillers: dict[int, list[Filler]] = defaultdict(list)
        self._positions = positions
        self._page = positions.book.page
        self._foot = self._page.text_foot - _SLACK
        self._drawn = 0
        on_page = defaultdict(list)
        for index in range(len(blocks)):
            for number in positions.pages_of(index):
                on_page[number].append(index)
        for number, indexes in on_page.items():
            if number not in spared and blocks[indexes[-1]].kind not in ("plate", "bleed"):
                self._fill_page(number, indexes)

    def _fill_page(self, number: int, indexes: list[int]) -> None:
        last = indexes[-1]
        if self._positions.pages_of(last)[-1] > number and self._spans(last):
            return
        wide = [index for index in indexes if self._spans(index)]
        narrow = [index for index in indexes if not wide or index > wide[-1]]
        if narrow:
            columns = self._positions.columns(number, narrow)
            following = self.blocks[last + 1 : last + 2]
            runs_on = self._positions.pages_of(last)[-1] > number or any(
                not (block.wide or block.new_page) for block in following
            )
            bottom = self._foot if runs_on else self._level_for(columns)
            for column in columns:
                self._fill_column(column, bottom, after=(column.blocks or [last])[-1], wide=False)
        else:
            bottom = self._positions.boxes(last)[-1].bottom
        whole_width = Column(self._page.text_width, wide, bottom)
        self._fill_column(whole_width, self._foot, after=last, wide=True)

    def _spans(self, index: int) -> bool:
        return self._page.columns == 1 or self.blocks[index].wide

    def _level_for(self, columns: list[Column]) -> float:
        """Where the last columns of a chapter can both end."""
        used = [column for column in columns if column.blocks]
        reach = min(column.bottom + sum(self._headroom(column).values()) for column in used)
        return min(self._foot, max(reach, *(column.bottom for column in used)))

    def _headroom(self, column: Column) -> dict[int, float]:
        """How far the art of each block could grow."""
        # A faction with the page to itself is drawn as a crest, which may be of any height.
        alone = [self.blocks[index].kind for index in column.blocks] == ["faction"]
        most = self._page.text_height if alone else _MOST_ART * column.width
        return {
            index: max(0, most - block.art_height)
            for index in column.blocks
            if (block := self.blocks[index]).art
            and not self._positions.is_split(index, self._spans(index))
        }

    def _fill_column(self, column: Column, foot: float, after: int, wide: bool) -> None:
        room = foot - column.bottom
        if not column.ends or room <= 0:
            return
        headroom = self._headroom(column)
        # Better one picture of a fair height than several slivers.
        while headroom and any(
            self.blocks[index].art_height + room / len(headroom) < _LEAST_ART * column.width
            for index in headroom
        ):
            del headroom[min(reversed(headroom), key=lambda i: self.blocks[i].art_height)]
        share = room / max(len(headroom), 1)
        for index, most in headroom.items():
            block, growth = self.blocks[index], min(most, share)
            self.blocks[index] = replace(block, art_height=block.art_height + growth)
            room -= growth
        if room >= _LEAST_FILLER:
            opens = not (wide or column.blocks)
            self.fillers[after].append(Filler(self._next_scene(after), room, wide, opens))

    def _next_scene(self, after: int) -> Illustration:
        """One of the faction that the chapter is about, if it is about one."""
        scenes = self._positions.book.scenes
        for block in map(self.blocks.__getitem__, range(after, -1, -1)):
            if block.art:
                scenes = tuple(s for s in scenes if s.name == block.art.name) or scenes
            if block.art or block.new_page:
                break
        self._drawn += 1
        return scenes[(self._drawn - 1) % len(scenes)]
