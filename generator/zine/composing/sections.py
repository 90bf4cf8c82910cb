"""Cuts a book's blocks into sections, and gives each its pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.zine.book import Block, ContentsLine, Section
from generator.zine.composing.illustrator import Illustrator
from generator.zine.formats import PageFormat

# The height of a chapter's picture, as a share of that of the text. It also has the top margin.
OPENER = 0.22


def sections_of(
    blocks: Sequence[Block], illustrator: Illustrator, page: PageFormat, filler: bool
) -> Iterator[Section]:
    runs = list(_footed(_runs(blocks)))
    side, color = None, ""
    for number, (run, footer) in enumerate(runs):
        first = replace(run[0], new_page=True)
        rest = run[1:]
        faction = _opening_faction(run)
        if first.opens:
            art = faction.art if faction else None
            side, color = (art.name, art.arms.color) if art else (None, "")
        near = (block for other, _ in runs[max(number - 1, 0) : number + 2] for block in other)
        taken = {block.art.arms.cast for block in near if block.art}
        scenes = illustrator.for_section(number, side, taken) if filler else ()
        if first.opens and first.art is None and scenes and not page.tight:
            art = faction.art if faction else scenes[0]
            first = replace(first, art=art, art_height=OPENER * page.text_height)
            # The faction's picture has moved above the heading.
            rest = [replace(block, art_height=0) if block is faction else block for block in rest]
        yield Section((first, *rest), scenes, color, footer)


def with_contents(blocks: Sequence[Block], credits: ContentsLine) -> list[Block]:
    lines = [block.entry for block in blocks if block.entry and block.entry.level in (1, 2)]
    if all(line.anchor != credits.anchor for line in lines):
        lines.append(credits)
    cites = tuple(line.anchor for line in lines)
    return [
        replace(block, variables={**block.variables, "lines": lines}, cites=cites)
        if block.kind == "contents"
        else block
        for block in blocks
    ]


def page_of(kind: str, **variables: object) -> Section:
    """One of Muster's own: a cover, the credits or a page for notes."""
    return Section((Block(kind, variables, wide=True),))


def _opening_faction(run: Sequence[Block]) -> Block | None:
    """One with nothing but headings above it, which makes the chapter its own."""
    block = next((block for block in run if not block.leads_on), None)
    return block if block and block.kind == "faction" else None


def _runs(blocks: Sequence[Block]) -> list[list[Block]]:
    runs: list[list[Block]] = []
    for block in blocks:
        if block.new_page or not runs:
            runs.append([])
        runs[-1].append(block)
    return runs


def _footed(runs: Sequence[list[Block]]) -> Iterator[tuple[list[Block], str]]:
    """A block of the kind `footer` prints nothing, but holds for its run and those after."""
    footer = ""
    for run in runs:
        footers = [str(block.variables["text"]) for block in run if block.kind == "footer"]
        footer = footers[-1] if footers else footer
        if printed := [block for block in run if block.kind != "footer"]:
            yield printed, footer
