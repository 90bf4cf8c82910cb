"""Sets a book's blocks as pages, and finds where each of them fell."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from generator.render.printer import POINTS_PER_PIXEL, Document, Printer
from generator.zine.book import Block, Book, Illustration
from generator.zine.model import picture_slot
from generator.zine.positions import Filler, Positions, Spot

# WeasyPrint can drop text without a word. A mark at the end of each run of text shows that it did
# not. Whatever the user typed is escaped by now, so these can only be our own tags.
_END_OF_TEXT = re.compile(r"(?<![\s>])(?=(?:</(?:a|b|em|s|strong|code)>)*</(?:p|li|td|h\d)>)")


@dataclass(frozen=True)
class Plan:
    """How to set the book. `fillers` follow the blocks of these indexes."""

    blocks: Sequence[Block]
    fillers: Mapping[int, Sequence[Filler]] = field(default_factory=dict)
    notes: int = 0


class Typesetter:
    def __init__(self, book: Book, printer: Printer) -> None:
        self._book = book
        self._printer = printer
        self._entries = [b.entry for b in book.blocks if b.entry and b.entry.level in (1, 2)]
        self._marks: list[list[str]] = []
        self._bodies = [self._body(index, block) for index, block in enumerate(book.blocks)]
        card = next((b.variables["card"] for b in book.blocks if b.kind == "card"), None)
        areas = ("cards", "sheets", "zine") if card else ("sheets", "zine")
        self._styles = printer.templates.styles(*areas, book=book, page=book.page, card=card)

    def set(self, plan: Plan) -> tuple[Document, Positions]:
        html = self._fill("book", runs=self._runs(plan), notes=plan.notes)
        document = self._printer.lay_out(html, self._styles)
        spots: dict[str, list[Spot]] = {}
        for number, page in enumerate(document.pages):
            for name, box in page.anchors.items():
                edges = (pixels * POINTS_PER_PIXEL for pixels in box)
                spots.setdefault(name, []).append(Spot(number, *edges))
        return document, Positions(self._book, len(document.pages), spots, self._marks)

    def _body(self, index: int, block: Block) -> str:
        html = self._fill(block.kind, entries=self._entries, art=block.art, **block.variables)
        for number in map(int, re.findall(r'<img id="picture-(\d+)" src=""', html)):
            url = self._printer.assets.allow(self._book.pictures[number])
            html = html.replace(picture_slot(number), f'id="picture-{number}" src="{url}"')
        # A tagged PDF needs a description of every picture, even of ornament.
        html = html.replace(' alt=""', ' alt="Illustration"')
        marks, numbers = [], count()

        def mark(_: re.Match[str]) -> str:
            marks.append(f"mark-{index}-{next(numbers)}")
            return f'<span id="{marks[-1]}"></span>'

        html = _END_OF_TEXT.sub(mark, html)
        self._marks.append(marks)
        return html

    def _runs(self, plan: Plan) -> list[list[tuple[Block, str]]]:
        """Each run is a wide block, or the narrow ones that share a set of columns."""
        runs: list[list[tuple[Block, str]]] = []

        def add(block: Block, html: str) -> None:
            if not runs or block.starts_run(after=runs[-1][-1][0]):
                runs.append([])
            runs[-1].append((block, html))

        for index, block in enumerate(plan.blocks):
            add(block, self._fill("block", index=index, block=block, body=self._bodies[index]))
            for filler in plan.fillers.get(index, ()):
                html = self._fill("filler", index=index, filler=filler)
                add(Block("filler", wide=filler.wide, whole=True), html)
        return runs

    def _fill(self, template: str, /, **variables: object) -> str:
        book = self._book
        shared = {"book": book, "page": book.page, "picture_url": self._picture_url}
        return self._printer.templates.fill(f"zine/{template}.html", **shared, **variables)

    def _picture_url(self, art: Illustration) -> str | None:
        return self._printer.assets.allow(art.picture) if art.picture else None
