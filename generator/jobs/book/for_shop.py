"""A book's print files, as one shop wants them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.messages import Message, all_of, say
from generator.press.book_preflight import page_rule, preflight_cover, preflight_inside
from generator.press.gutter import with_bare_gutters
from generator.press.inks import load_inks
from generator.press.pdfx.convert import as_pdfx
from generator.press.report import Report, measures
from generator.press.shops import BOOK_PRINTERS, BookPrinter
from generator.press.washes import with_fine_washes
from generator.press.wrap import WIDEST_BARE_SPINE, one_piece_cover
from generator.render.cards.letter_widths import title_width
from generator.render.engine.tasks import PagesTask
from generator.render.engine.theme import Theme
from generator.render.pages import PageRef
from generator.runtime.task_runner import TaskRunner
from generator.zine.book import Book
from generator.zine.finishing.editions import Editions, Lengths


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
        self._inks = load_inks(order.profile) if self.shop.standard else None

    def spine(self, pages: int) -> float:
        return self.shop.spine(pages) if self._spine is None else self._spine

    def lengths(self, book: Book, needed: int, usual: int, asked: int | None) -> Lengths:
        """`usual` is the book's length for no shop, and `asked` any that its author set."""
        blanks = int(self.shop.marks_last_page)
        printed = self.shop.length_from(max(needed + blanks, asked or 0), book.page.trim)
        return Lengths(usual, printed, blanks)

    def remarks(self, book: Book, needed: int, lengths: Lengths) -> Iterator[Message]:
        shop, pages = self.shop, lengths.printed
        spine = self.spine(pages)
        if pages != lengths.usual or lengths.blanks:
            yield _padding(page_rule(shop, book.page.trim), needed, lengths)
        if spine and self._spine is None and shop.spine_varies:
            yield say(
                "The spine of {width} is an estimate. Make {shop}'s cover template for your "
                "paper, and give its figure with --spine.",
                shop=shop.name,
                width=measures(spine),
            )
        if spine and shop.glued_from and pages < shop.glued_from:
            yield say(
                "{shop} gives a spine only to a book of {least} pages or more. "
                "Leave out --spine to have this one stapled.",
                shop=shop.name,
                least=shop.glued_from,
            )
        if not spine and shop.glued_from and shop.glued_from <= shop.least_pages:
            yield say(
                "{shop} glues every book, so it expects a cover with a spine. "
                "Give --spine the figure on its cover template.",
                shop=shop.name,
            )
        if shop.barcode_box and book.cover.isbn:
            yield say(
                "{shop} prints its own barcode, so cover.pdf has your ISBN as text alone. "
                "Give the shop the same ISBN when you set up the book.",
                shop=shop.name,
            )

    def finish(
        self, editions: Editions, pages: int, theme: Theme, runner: TaskRunner
    ) -> dict[str, Report]:
        """Puts the shop's files in the place of the usual ones, and checks each."""
        shop, spine = self.shop, self.spine(pages)
        inside = self._in_its_colors(editions["print.pdf"], runner)
        if shop.bare_gutter:
            inside = with_bare_gutters(inside, shop.bare_gutter)
        editions.replace("print.pdf", inside)
        reports = {"print.pdf": preflight_inside(inside, shop)}
        if "cover.pdf" in editions:
            cover = editions["cover.pdf"]
            if self.wraps_cover:
                cover = _wrapped(cover, editions.book, spine, theme, runner)
            cover = self._in_its_colors(cover, runner)
            editions.replace("cover.pdf", cover)
            reports["cover.pdf"] = preflight_cover(cover, shop, spine)
        return reports

    def _in_its_colors(self, document: bytes, runner: TaskRunner) -> bytes:
        if self._inks and self.shop.standard:
            return as_pdfx(
                document, self._inks, runner.on_progress, self.shop.standard, runner.cache
            )
        return with_fine_washes(document)


def _padding(rule: Message, needed: int, lengths: Lengths) -> Message:
    counts = {
        say("{count} of your book"): needed,
        say("{count} for notes"): lengths.printed - lengths.blanks - needed,
        say("{count} blank"): lengths.blanks,
    }
    return say(
        "{rule} So print.pdf has {pages} pages: {parts}.",
        rule=rule,
        pages=lengths.printed,
        parts=all_of(sentence.filled(count=count) for sentence, count in counts.items() if count),
    )


def _wrapped(covers: bytes, book: Book, width: float, theme: Theme, runner: TaskRunner) -> bytes:
    spine = None
    if width > WIDEST_BARE_SPINE:
        variables = {"book": book, "width": width, "title_width": title_width(book.cover.title)}
        [[drawn]] = runner.run([PagesTask(theme, "zine/spine.html", (), variables)])
        spine = PageRef(drawn.document, 0)
    front, back = PageRef(covers, 0), PageRef(covers, 1)
    return one_piece_cover(front, back, spine, book.page.trim, width, book.cover.title)
