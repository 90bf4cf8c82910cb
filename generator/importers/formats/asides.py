"""Takes out of a note what its writer set beside the stat block: callouts, to-dos, old figures."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace

from generator.importers.formats.block_bounds import blocks_of, holds_block
from generator.importers.formats.labels import SURE_KIND_LINE, heading_of, section_of
from generator.importers.formats.page import Line, SourceText
from generator.importers.formats.score_table import is_table_row
from generator.importers.languages.secrets import is_secret_heading, mentions_secret
from generator.importers.prose.tags import secret_tag_in
from generator.importers.source.draft import SourceEntry

_SECRET = re.compile(
    r"secret|spoiler|hidden|private|\b[dg]ms?\b|(?:game|dungeon) ?master|\w session\b", re.I
)


def without_asides(
    lines: list[Line], page: SourceText, has_properties: bool = False
) -> tuple[list[Line], list[SourceEntry]]:
    """The lines that are left, and one entry for each aside."""
    lines = _with_next_blocks_freed(lines, page)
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


def _with_next_blocks_freed(lines: list[Line], page: SourceText) -> list[Line]:
    """Nothing closes a remark under a bold line, so it may have run into the next stat block."""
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

    def freed(line: Line) -> Line:
        around = tuple(at for at in line.callouts if at not in ends or line.number < ends[at])
        return replace(line, callouts=around)

    return [*map(freed, lines)] if ends else lines


def _is_secret(title: str) -> bool:
    words = title.removeprefix("# ").rpartition("] ")[2]
    is_named = bool(_SECRET.search(title) or secret_tag_in(title)) or mentions_secret(title)
    return is_named or is_secret_heading(words)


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
