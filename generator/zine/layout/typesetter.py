"""Sets a section's blocks as pages, and finds where each of them fell."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from itertools import count

from generator.render.engine.printer import POINTS_PER_PIXEL, Document, Printer
from generator.wording.locale import Locale
from generator.zine.book import FIXED_KINDS, Block, Book
from generator.zine.layout.book_templates import BookTemplates
from generator.zine.layout.marking import breakable, marked, with_folios
from generator.zine.layout.positions import Filler, Position, Positions
from generator.zine.model import PICTURE_SLOT

# Each follows the block of its index.
_Fillers = Mapping[int, Filler]


class Typesetter:
    """`folios` has the page of each anchor that the blocks cite."""

    def __init__(
        self, book: Book, blocks: Sequence[Block], folios: Mapping[str, str], printer: Printer
    ) -> None:
        self._book = book
        self._folios = folios
        self._printer = printer
        self._templates = BookTemplates(book, printer)
        self._marks: list[list[str]] = []
        self._bodies = [self._body(index, block) for index, block in enumerate(blocks)]
        card = next((b.variables["card"] for b in blocks if b.kind == "card"), None)
        self._styles = self._templates.text_styles(card)

    def set(self, blocks: Sequence[Block], fillers: _Fillers) -> tuple[Document, Positions]:
        html = self._templates.fill("book", runs=self._runs(blocks, fillers))
        document = self._printer.lay_out(html, self._styles)
        spots: dict[str, list[Position]] = {}
        for number, page in enumerate(document.pages):
            for name, box in page.anchors.items():
                edges = (pixels * POINTS_PER_PIXEL for pixels in box)
                spots.setdefault(name, []).append(Position(number, *edges))
        return document, Positions(self._book.page, len(document.pages), spots, self._marks)

    def _body(self, index: int, block: Block) -> str:
        html = self._templates.fill(block.kind, art=block.art, **block.variables)
        urls = [self._printer.assets.allow(picture) for picture in block.pictures]
        slots = count()

        def picture(_: re.Match[str]) -> str:
            slot = next(slots)
            return f'id="picture-{index}-{slot}" src="{urls[slot]}"'

        html = re.sub(PICTURE_SLOT, picture, html)
        # A tagged PDF needs a description of every picture, even of ornament.
        locale = Locale(language=self._printer.theme.language)
        label = escape(locale.phrase_as("describes a picture", "Illustration"))
        html = html.replace(' alt=""', f' alt="{label}"')
        html, marks = marked(breakable(with_folios(html, self._folios)), index)
        self._marks.append(marks)
        return "".join(f'<div id="{anchor}"></div>' for anchor in block.anchors) + html

    def _runs(self, blocks: Sequence[Block], fillers: _Fillers) -> list[list[tuple[Block, str]]]:
        """Each run is a wide block, or the narrow ones that share a set of columns."""
        runs: list[list[tuple[Block, str]]] = []
        fill = self._templates.fill

        def add(block: Block, html: str) -> None:
            if not runs or block.starts_run(after=runs[-1][-1][0]):
                runs.append([])
            runs[-1].append((block, html))

        for index, block in enumerate(blocks):
            body = self._bodies[index]
            if block.notes_in_text:
                body = body.replace('class="footnote" id=', 'class="in-text" data-id=')
            if block.kind in FIXED_KINDS:
                style = ' class="compact"' if block.compact else ""
                add(block, f'<div id="block-{index}"{style}>{body}</div>')
            else:
                add(block, fill("block", index=index, block=block, body=body))
            if filler := fillers.get(index):
                html = fill("filler", index=index, filler=filler)
                add(Block("filler", wide=filler.wide, whole=True), html)
        return runs
