"""Mends what a first setting of the book shows to be wrong: split blocks and stranded headings."""

from collections.abc import Sequence
from dataclasses import replace

from generator.zine.book import Block
from generator.zine.survey import Survey


def mended(blocks: Sequence[Block], survey: Survey) -> list[Block]:
    """The same blocks if nothing is wrong."""
    result = list(blocks)
    lost = set(survey.lost())
    for index, block in enumerate(blocks):
        if index in lost or (block.whole and survey.is_split(index, block.wide)):
            result[index] = _with_more_room(block, survey.book.page.columns)
            if index and blocks[index - 1].leads_on and result[index].wide:
                result[index - 1] = replace(blocks[index - 1], wide=True)
    if result != list(blocks):
        return result
    # Moving a heading moves the rest of its chapter, so one a chapter is mended at a time.
    moved = False
    for index, block in enumerate(blocks[:-1]):
        moved = moved and not block.new_page
        if not moved and _is_stranded(index, blocks, survey):
            first = index
            while first and blocks[first - 1].leads_on and not blocks[first].new_page:
                first -= 1
            if first and survey.pages_of(first - 1)[-1] == survey.pages_of(first)[0]:
                result[first] = replace(blocks[first], new_page=True)
            else:
                # The heading already has the page to itself, so what follows must give way.
                result[index + 1] = replace(blocks[index + 1], whole=False)
            moved = True
    return result


def _with_more_room(block: Block, columns: int) -> Block:
    """Too long for a column, it gets the page's width. Too long for that, it runs on."""
    if columns > 1 and not block.wide:
        return replace(block, wide=True)
    return replace(block, whole=False)


def _is_stranded(index: int, blocks: Sequence[Block], survey: Survey) -> bool:
    if not blocks[index].leads_on or blocks[index + 1].new_page:
        return False
    return survey.pages_of(index)[-1:] < survey.pages_of(index + 1)[:1]
