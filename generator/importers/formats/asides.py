"""Takes out of a note what its writer set beside the stat block: callouts, to-dos, old figures."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from generator.importers.formats.block_bounds import blocks_of, holds_block
from generator.importers.formats.labels import FIRST_LABEL, SURE_KIND_LINE, heading_of, section_of
from generator.importers.formats.page import Line, SourceText
from generator.importers.formats.passage_starts import begins_passage
from generator.importers.formats.score_table import is_table_row
from generator.importers.formats.wrapping import ends_open
from generator.importers.languages.secrets import lore_kind, mentions_secret
from generator.importers.prose.lore import has_figure
from generator.importers.prose.shorthand import reads_as_attack
from generator.importers.prose.tags import secret_tag_in
from generator.importers.source.draft import SourceEntry

_JOTTED_NAME = re.compile(r"[\w' -]{1,30}(?: \([^()]*\))?: ")


def without_asides(
    lines: list[Line], page: SourceText, has_properties: bool = False
) -> tuple[list[Line], list[SourceEntry]]:
    """The lines that are left, and one entry for each aside."""
    lines = _with_blocks_freed(lines, page)
    held: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        for at in line.callouts:
            held[at].append(line)
    secrets = {start for start in held if _is_secret(page.callouts[start])}
    in_the_open = [line for line in lines if secrets.isdisjoint(line.callouts)]
    has_own = bool(secrets) and (has_properties or holds_block(in_the_open))
    frames = {at for at, inner in held.items() if _is_frame(inner, at in secrets, has_own)}
    headings = [line for line in lines if line.heading or heading_of(line)]
    asides = [_placed(one, headings) for one, around in page.asides if frames.issuperset(around)]
    kept: list[Line] = []
    told: set[int] = set()
    least: list[int] = []
    for line in lines:
        start = next((start for start in line.callouts if start not in frames), None)
        if start is None:
            # A box that closed before the aside has still closed.
            kept.append(replace(line, least_depth=min(line.least_depth, *least)) if least else line)
            least = []
            continue
        least.append(line.least_depth)
        if start not in told:
            told.add(start)
            text = "\n".join(inner.as_typed.text for inner in held[start] if inner.number > start)
            title = page.callouts[start]
            kind = page.kinds.get(start, "callout")
            asides.append(SourceEntry(f"{title.removeprefix('# ')}\n{text}", start, aside=kind))
    return kept, sorted(asides, key=lambda aside: aside.line or 0)


def open_pictures(page: SourceText, kept: list[Line]) -> dict[int, str]:
    """By line. One in a secret callout may show a true form, so it goes with the callout."""
    frames = {start for line in kept for start in line.callouts}
    hidden = {start for start, title in page.callouts.items() if _is_secret(title)} - frames
    return {
        number: picture
        for number, picture in page.pictures.items()
        if hidden.isdisjoint(page.around_pictures.get(number, ()))
    }


def _with_blocks_freed(lines: list[Line], page: SourceText) -> list[Line]:
    """Nothing closes a remark, so it may have run into the block's next line, or the next block."""
    held: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        for start in line.callouts:
            if page.kinds.get(start) == "remark":
                held[start].append(line)
    ends: dict[int, int] = {}
    for start, inner in held.items():
        block = next(blocks_of(inner[1:]), None)
        if block and any(map(_is_part_of_block, block.lines)):
            numbers = {line.number for line in inner}
            firsts = (t for t in block.lines if not t.is_item and t.number - 1 not in numbers)
            if first := next(firsts, None):
                ends[start] = first.number
        elif own := next(_own_lines(inner), None):
            ends[start] = own.number

    def freed(line: Line) -> Line:
        around = tuple(at for at in line.callouts if at not in ends or line.number < ends[at])
        return replace(line, callouts=around)

    return [*map(freed, lines)] if ends else lines


def _own_lines(remark: list[Line]) -> Iterator[Line]:
    """Those of a block that a one-line remark took for its rest, as they are in lower case."""
    label, _, text = remark[0].text.partition(":")
    if not text.strip():
        # A Hook with its figures below it is a weapon.
        if lore_kind(label) == "story" and any(reads_as_attack(t.text) for t in remark[1:2]):
            yield remark[0]
        return
    for above, line in pairwise(remark):
        is_figure = line.typed and FIRST_LABEL.match(line.text)
        is_rule = _JOTTED_NAME.match(line.text) and has_figure(line.text)
        is_attack = reads_as_attack(begins_passage(line)[1])
        is_own = is_figure or is_rule or is_attack or _is_part_of_block(line)
        if is_own and line.as_typed.text[0].islower() and not ends_open(above.text):
            yield line


def _is_secret(title: str) -> bool:
    return bool(secret_tag_in(title)) or mentions_secret(title)


def _placed(aside: SourceEntry, headings: list[Line]) -> SourceEntry:
    """A note that is embedded under "Actions" or the like holds rules."""
    if aside.aside != "embed":
        return aside
    above = bisect_right(headings, aside.line or 0, key=lambda line: line.number)
    return (
        replace(aside, aside="embedded rules")
        if above and section_of(headings[above - 1])
        else aside
    )


def _is_frame(lines: list[Line], is_secret: bool, is_beside_block: bool) -> bool:
    """A block may be spread over several callouts, but a secret one is no part of another's."""
    has_part = any(map(_is_part_of_block, lines))
    if is_secret:
        # A bare AC and HP beside a block are those of its true form, and no second monster.
        return holds_block(lines) and (has_part or not is_beside_block)
    return has_part or holds_block(lines)


def _is_part_of_block(line: Line) -> bool:
    text = line.text[:200]
    return bool(section_of(line) or SURE_KIND_LINE.match(text) or is_table_row(text, False))
