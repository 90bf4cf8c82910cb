"""A book's print files, as one shop wants them."""

from dataclasses import dataclass
from pathlib import Path

from generator.jobs.task_runner import TaskRunner
from generator.messages import say
from generator.press.inks import load_inks
from generator.press.pdfx.convert import as_pdfx
from generator.press.preflight import Report, measures, preflight
from generator.press.shops import BOOK_PRINTERS, BookPrinter
from generator.press.wrap import WIDEST_BARE_SPINE, one_piece_cover
from generator.render.cards.letter_widths import title_width
from generator.render.pages import PageRef
from generator.render.tasks import PagesTask
from generator.render.theme import Theme
from generator.schema.problems import Problem
from generator.zine.book import Book
from generator.zine.editions import Editions


@dataclass(frozen=True)
class PressOrder:
    """`spine` is in points, and overrules the shop's own rule."""

    printer: BookPrinter
    spine: float | None = None
    profile: Path | None = None


class ForShop:
    """Made before the book is laid out, so that a missing profile costs no wait."""

    def __init__(self, order: PressOrder) -> None:
        self.shop = BOOK_PRINTERS[order.printer]
        self.wraps_cover = self.shop.wraps_cover or order.spine is not None
        self._spine = order.spine
        self._inks = load_inks(order.profile) if self.shop.wants_pdfx else None

    def spine(self, pages: int) -> float:
        return self.shop.spine(pages) if self._spine is None else self._spine

    def remarks(self, pages: int, usual: int) -> list[Problem]:
        """`usual` is the length that the book would have had for no shop."""
        shop, spine = self.shop, self.spine(pages)
        remarks = []
        if pages > usual:
            rule = say("press.page_rule", shop=shop.name, least=shop.pages_for(0))
            remarks.append(say("press.padded", rule=rule, pages=pages, added=pages - usual))
        if spine and self._spine is None and shop.spine_varies:
            remarks.append(say("press.spine_estimated", shop=shop.name, width=measures(spine)))
        if spine and shop.glued_from and pages < shop.glued_from:
            remarks.append(say("press.too_thin", shop=shop.name, least=shop.glued_from))
        return [Problem(remark, severity="note") for remark in remarks]

    def finish(
        self, editions: Editions, pages: int, theme: Theme, runner: TaskRunner
    ) -> dict[str, Report]:
        """Puts the shop's files in the place of the usual ones, and checks each."""
        reports = {}
        for name in ("print.pdf", "cover.pdf"):
            if name in editions:
                document = editions[name]
                if name == "cover.pdf" and self.wraps_cover:
                    document = _wrapped(document, editions.book, self.spine(pages), theme, runner)
                if self._inks:
                    document = as_pdfx(document, self._inks, runner.on_progress)
                editions.replace(name, document)
                reports[name] = preflight(document, self.shop)
        return reports


def _wrapped(covers: bytes, book: Book, width: float, theme: Theme, runner: TaskRunner) -> bytes:
    spine = None
    if width > WIDEST_BARE_SPINE:
        variables = {"book": book, "width": width, "title_width": title_width(book.cover.title)}
        [[drawn]] = runner.run([PagesTask(theme, "zine/spine.html", (), variables)])
        spine = PageRef(drawn.document, 0)
    front, back = PageRef(covers, 0), PageRef(covers, 1)
    return one_piece_cover(front, back, spine, book.page.trim, width, book.cover.title)
