"""Gives the room left on each page to art, so that no page is left half empty."""

from collections import defaultdict
from dataclasses import replace
from itertools import cycle

from generator.zine.book import FIXED_KINDS, Illustration, Section
from generator.zine.layout.positions import Column, Filler, Positions

# Kept free, so that rounding cannot push anything on to the next page.
_SLACK = 3
# The height of art, as shares of its width.
_LEAST_ART, _MOST_ART = 0.24, 0.7
_LEAST_FILLER = 36
_FULL_PAGES = ("plate", "bleed", *FIXED_KINDS)


class Filling:
    """`blocks` have their art grown, and `fillers` follow the blocks of these indexes.

    The pages in `spared` are left as they are.
    """

    def __init__(self, section: Section, positions: Positions, spared: set[int]) -> None:
        self.blocks = blocks = list(section.blocks)
        self._scenes = cycle(section.scenes)
        self.fillers: dict[int, list[Filler]] = defaultdict(list)
        self._positions = positions
        self._page = positions.page
        self._drawn = 0
        on_page = defaultdict(list)
        for index in range(len(blocks)):
            for number in positions.pages_of(index):
                on_page[number].append(index)
        for number, indexes in on_page.items():
            if number not in spared and blocks[indexes[-1]].kind not in _FULL_PAGES:
                self._fill_page(number, indexes)

    def _fill_page(self, number: int, indexes: list[int]) -> None:
        last, foot = indexes[-1], self._positions.foot(number) - _SLACK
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
            bottom = foot if runs_on else min(foot, self._level_for(columns))
            for column in columns:
                self._fill_column(column, bottom, after=(column.blocks or [last])[-1], wide=False)
        else:
            bottom = self._positions.boxes(last)[-1].bottom
        whole_width = Column(self._page.text_width, wide, bottom)
        self._fill_column(whole_width, foot, after=last, wide=True)

    def _spans(self, index: int) -> bool:
        return self._page.columns == 1 or self.blocks[index].wide

    def _level_for(self, columns: list[Column]) -> float:
        """Where the last columns of a chapter can both end."""
        used = [column for column in columns if column.blocks]
        reach = min(column.bottom + sum(self._headroom(column).values()) for column in used)
        return max(reach, *(column.bottom for column in used))

    def _headroom(self, column: Column) -> dict[int, float]:
        """How far the art of each block could grow."""
        # A faction with the page to itself may fill it.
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
            self.fillers[after].append(Filler(self._next_scene(), room, wide, opens))

    def _next_scene(self) -> Illustration:
        scene = next(self._scenes)
        self._drawn += 1
        return replace(scene, variant=scene.variant + self._drawn)
