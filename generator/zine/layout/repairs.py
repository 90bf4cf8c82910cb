"""Mends what a setting shows to be wrong: split blocks, stranded headings, uneven columns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.zine.book import Block
from generator.zine.layout.positions import Positions

# Columns that differ by less than this are left as they are.
_WORTH_BALANCING = 30
_LEAST_PICTURE = 40
# A share of the height of the text. The picture also has the top margin.
_LEAST_OPENER = 0.08
_SPARE_LINES = 1.5
# In ems: three lines.
_LONGEST_INTRODUCTION = 4.5
# A share of the height of the text.
_TALLEST_NOTE = 0.5

# The index of a block, and what to put in its place.
_Change = tuple[int, Block]


def repaired(
    blocks: Sequence[Block], positions: Positions, written: Sequence[Block]
) -> list[Block]:
    """The same blocks if nothing is wrong. `written` are the blocks before any repair."""
    result = list(blocks)
    changes = list(_long_notes(blocks, positions)) or list(_oversized(blocks, positions))
    changes = changes or list(_long_credits(blocks, positions))
    if not changes and (change := _misplaced(blocks, positions) or _spilled(blocks, positions)):
        changes = [change]
    for index, block in changes:
        # If it must run on after all, it may as well do so in its column.
        runs_on = blocks[index].whole and not block.whole
        result[index] = replace(block, wide=written[index].wide) if runs_on else block
        if index and result[index].wide and blocks[index - 1].leads_on:
            result[index - 1] = replace(result[index - 1], wide=True)
    # What follows a change moves, so the breaks that were made for it no longer suit it.
    for index in range(changes[-1][0] + 1 if changes else len(blocks), len(blocks)):
        as_written = written[index]
        result[index] = replace(
            result[index], new_page=as_written.new_page, new_column=as_written.new_column
        )
    return result


def _long_notes(blocks: Sequence[Block], positions: Positions) -> Iterator[_Change]:
    """WeasyPrint lets a footnote grow off the top of the page. In the text, it can run on."""
    most = _TALLEST_NOTE * positions.page.text_height
    for index, block in enumerate(blocks):
        if any(note.bottom - note.top > most for note in positions.notes_of(index)):
            yield index, replace(block, notes_in_text=True)


def _long_credits(blocks: Sequence[Block], positions: Positions) -> Iterator[_Change]:
    if blocks[0].kind == "credits" and positions.pages > 1:
        yield 0, replace(blocks[0], compact=True)


def _oversized(blocks: Sequence[Block], positions: Positions) -> Iterator[_Change]:
    lost = set(positions.lost())
    for index, block in enumerate(blocks):
        too_large = index in lost or (block.whole and positions.is_split(index, block.wide))
        if too_large and (roomier := _with_more_room(index, blocks, positions)) != block:
            yield index, roomier


def _with_more_room(index: int, blocks: Sequence[Block], positions: Positions) -> Block:
    """It gets the page's width, then some of its picture's room. Failing that, it runs on."""
    block, boxes, page = blocks[index], positions.boxes(index), positions.page
    if page.columns > 1 and not block.wide:
        return replace(block, wide=True)
    if len(boxes) == 2:
        picture = block.art_height - (boxes[1].bottom - boxes[1].top) - page.type_size
        if picture >= _LEAST_PICTURE:
            return replace(block, art_height=picture)
    return replace(block, whole=False)


def _misplaced(blocks: Sequence[Block], positions: Positions) -> _Change | None:
    """A change moves all that follows it, so only the first is made."""
    run_start = 0
    for index, block in enumerate(blocks):
        if index and block.starts_run(after=blocks[index - 1]):
            run_start = index
        if not positions.boxes(index):
            continue
        change = (
            _overrun(index, blocks, positions)
            or _held_back(index, blocks, positions)
            or _stranded(index, blocks, positions)
            or _introduces(index, blocks, positions)
        )
        if not change and _ends_columns(index, blocks, positions):
            change = _uneven(range(run_start, index + 1), blocks, positions)
        if change and change[1] != blocks[change[0]]:
            return change
    return None


def _spilled(blocks: Sequence[Block], positions: Positions) -> _Change | None:
    """A chapter's picture gives up room, to save a last page that would hold only a few lines."""
    page, opener, last = positions.page, blocks[0], positions.pages - 1
    if not (last and opener.opens and opener.art_height) or (opener.art and opener.art.picture):
        return None
    spots = [spot for index in range(len(blocks)) for spot in positions.traces(index)]
    depths = {positions.column_of(s): s.bottom - page.top for s in spots if s.page == last}
    spilled = sum(depths.values()) / page.columns
    height = opener.art_height - spilled - _SPARE_LINES * page.type_size
    enough = height >= _LEAST_OPENER * page.text_height
    return (0, replace(opener, art_height=height)) if enough else None


def _turns_page(index: int, blocks: Sequence[Block], positions: Positions) -> bool:
    """The next block starts a page, though nothing told it to."""
    if index + 1 == len(blocks) or blocks[index + 1].new_page:
        return False
    return positions.pages_of(index)[-1:] < positions.pages_of(index + 1)[:1]


def _with_its_headings(index: int, blocks: Sequence[Block]) -> int:
    while index and blocks[index - 1].leads_on and not blocks[index].new_page:
        index -= 1
    return index


def _stranded(index: int, blocks: Sequence[Block], positions: Positions) -> _Change | None:
    if not blocks[index].leads_on or index + 1 == len(blocks) or blocks[index + 1].new_page:
        return None

    def parted(before: int) -> bool:
        wide = blocks[before].wide or blocks[before + 1].wide
        return positions.places(before, wide)[-1:] < positions.places(before + 1, wide)[:1]

    if not parted(index):
        return None
    first = _with_its_headings(index, blocks)
    if first == 0 or parted(first - 1):
        # The heading is already at the top, so what follows must give way, or else its picture.
        roomier = _with_more_room(index + 1, blocks, positions)
        if roomier == blocks[index + 1]:
            return first, _with_less_picture(blocks[first], index + 1, positions)
        return index + 1, roomier
    # WeasyPrint keeps a heading with its text within one set of columns, but not between two.
    return first, replace(blocks[first], new_page=True)


def _with_less_picture(heading: Block, below: int, positions: Positions) -> Block:
    """Muster's own picture shrinks or goes, if the block `below` would then fit on its page."""
    if not (heading.art and positions.boxes(below)) or heading.art.picture:
        return heading
    page, above, box = positions.page, positions.boxes(below - 1)[-1], positions.boxes(below)[0]
    room = positions.foot(above.page) - above.bottom
    height = heading.art_height + room - (box.bottom - box.top) - _SPARE_LINES * page.type_size
    if not 0 < height < heading.art_height:
        return heading
    return replace(heading, art_height=height if height >= _LEAST_OPENER * page.text_height else 0)


def _introduces(index: int, blocks: Sequence[Block], positions: Positions) -> _Change | None:
    """A heading and a line or two go overleaf with their stat block, if all fit there."""
    kinds = [block.kind for block in blocks[index : index + 3]]
    if kinds not in (["heading", "prose", "statblock"], ["heading", "prose", "monster"]):
        return None
    first, page = _with_its_headings(index, blocks), positions.page
    boxes = [positions.boxes(each) for each in range(first, index + 3)]
    if any(len(own) != 1 for own in boxes) or not _turns_page(index + 1, blocks, positions):
        return None
    heights = [box.bottom - box.top for [box] in boxes]
    brief = heights[-2] <= _LONGEST_INTRODUCTION * page.type_size
    fits = sum(heights) + _SPARE_LINES * page.type_size <= page.text_height
    return (first, replace(blocks[first], new_page=True)) if first and brief and fits else None


def _overrun(index: int, blocks: Sequence[Block], positions: Positions) -> _Change | None:
    """A break of column is dropped if the text above it has already reached the second."""
    if not (index and blocks[index].new_column) or blocks[index - 1].wide:
        return None
    in_second = any(column for _, column in positions.places(index - 1, wide=False)[-1:])
    return (index, replace(blocks[index], new_column=False)) if in_second else None


def _held_back(index: int, blocks: Sequence[Block], positions: Positions) -> _Change | None:
    """If one block is too tall for the columns under a wide one, WeasyPrint moves them all on."""
    page = positions.page
    if page.columns == 1 or not blocks[index].wide or not _turns_page(index, blocks, positions):
        return None
    above = positions.boxes(index)[-1]
    room = positions.foot(above.page) - above.bottom
    for later in range(index + 1, len(blocks)):
        block, boxes = blocks[later], positions.boxes(later)
        if block.wide or block.new_page or not boxes or boxes[0].top - page.top > room:
            return None
        if block.rigid and boxes[0].bottom - boxes[0].top > room:
            first = _with_its_headings(later, blocks)
            return (first, replace(blocks[first], new_page=True)) if first > index + 1 else None
    return None


def _ends_columns(index: int, blocks: Sequence[Block], positions: Positions) -> bool:
    last = index + 1 == len(blocks) or blocks[index + 1].starts_run(after=blocks[index])
    return last and positions.page.columns > 1 and not blocks[index].wide


def _uneven(run: range, blocks: Sequence[Block], positions: Positions) -> _Change | None:
    """Where to start the second column on the last page of a run that is not balanced for us."""
    if not any(blocks[i].rigid for i in run) or any(blocks[i].new_column for i in run):
        return None
    number = positions.pages_of(run[-1])[-1]
    here = [index for index in run if number in positions.pages_of(index)]
    top = positions.top_on(number, here[0])
    left, right = positions.columns(number, here)
    total = left.bottom + right.bottom - 2 * top
    starts = {
        index: positions.top_on(number, index) - top
        for index in left.blocks[1:]
        if not blocks[index - 1].leads_on
    }
    heights = {index: max(start, total - start) for index, start in starts.items()}
    best = min(heights, key=heights.__getitem__, default=None)
    if best is None or heights[best] > left.bottom - top - _WORTH_BALANCING:
        return None
    return best, replace(blocks[best], new_column=True)
