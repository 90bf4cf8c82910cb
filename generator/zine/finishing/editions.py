"""Cuts the laid-out book to suit a screen, a print shop and a printer at home."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import pikepdf
from pikepdf import Array, Dictionary, Name, Pdf

from generator.press.booklet import mini_zine, saddle_stitch
from generator.press.document import bytes_of, open_pdf, save_pdf
from generator.schema.languages import catalogued
from generator.schema.sizes import PAPERS, Paper
from generator.wording.locale import Locale
from generator.zine.book import Book
from generator.zine.finishing.binding import Page, bind


@dataclass(frozen=True)
class Lengths:
    """In pages, without a separate cover. A shop may want another length than the `usual`.

    The last `blanks` of the `printed` pages are empty, which needs a separate cover.
    """

    usual: int
    printed: int
    blanks: int


class Editions(Mapping[str, bytes]):
    """The PDFs by name. Each is bound only when it is asked for.

    `pages` have enough notes pages for the longest edition. A `shop_back` takes the place of
    the back cover in cover.pdf alone.
    """

    def __init__(
        self,
        book: Book,
        pages: Sequence[Page],
        paper: Paper,
        notes_on_screen: bool,
        lengths: Lengths,
        shop_back: Page | None = None,
    ) -> None:
        self.book = book
        self._usual = [*range(lengths.usual + 2 * book.separate_cover - 1), len(pages) - 1]
        self.screen_pages = [
            page
            for page in map(pages.__getitem__, self._usual)
            if notes_on_screen or page.placed.section.blocks[0].kind != "notes"
        ]
        self._pages = pages
        self._lengths = lengths
        self._covers = [pages[0], shop_back or pages[-1]]
        self._replaced: dict[str, bytes] = {}
        self._paper = PAPERS[paper]
        self._names = ["screen.pdf", "print.pdf", "booklet.pdf"]
        self._names += ["cover.pdf"] if book.separate_cover else []

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> bytes:
        if name not in self:
            raise KeyError(name)
        if name in self._replaced:
            return self._replaced[name]
        book, title, back = self.book, self.book.cover.title, len(self._pages) - 1
        if name == "screen.pdf":
            return for_screen(bind(book, self.screen_pages, whole=True), book.separate_cover)
        if name == "cover.pdf":
            return for_print(bind(book, self._covers), title, [0, 1])
        if name == "print.pdf":
            first, blanks = int(book.separate_cover), self._lengths.blanks
            filled = range(first, first + self._lengths.printed - blanks)
            return for_print(self.with_bleed, title, [*filled, *[None] * blanks])
        bound = self.with_bleed
        if book.separate_cover:
            bound = for_print(bound, title, [0, None, *self._usual[1:-1], None, back])
        return (mini_zine if book.page.mini else saddle_stitch)(bound, self._paper, title)

    def replace(self, name: str, document: bytes) -> None:
        self._replaced[name] = document

    @cached_property
    def with_bleed(self) -> bytes:
        """Every page, from cover to cover."""
        return bind(self.book, self._pages)

    def proof(self, page: Page) -> bytes:
        """One page alone, trimmed."""
        return for_screen(bind(self.book, [page]), separate_cover=False)


def for_screen(document: bytes, separate_cover: bool) -> bytes:
    """Trimmed, with its links, bookmarks and tags, and opening in spreads as the book does."""
    with open_pdf(document) as pdf:
        for page in pdf.pages:
            page.obj.MediaBox = page.obj.BleedBox = page.obj.TrimBox
        if separate_cover:
            cover = Locale(language=catalogued(str(pdf.Root.Lang))).phrase_as("of a book", "Cover")
            labels = [0, Dictionary(P=cover), 1, Dictionary(S=Name.D)]
            pdf.Root.PageLabels = Dictionary(Nums=Array(labels))
        pdf.Root.PageLayout = Name.TwoPageLeft if separate_cover else Name.TwoPageRight
        return bytes_of(pdf, object_stream_mode=pikepdf.ObjectStreamMode.generate)


def for_print(document: bytes, title: str, pages: Iterable[int | None]) -> bytes:
    """These pages, with their bleed and with no links, which shops refuse. None is a blank."""
    pdf = Pdf.new()
    with open_pdf(document) as source:
        first = source.pages[0].obj
        for number in pages:
            if number is None:
                blank = pdf.add_blank_page().obj
                blank.MediaBox, blank.TrimBox = list(first.MediaBox), list(first.TrimBox)
                continue
            page = source.pages[number]
            for key in (Name.Annots, Name.StructParents):
                if key in page.obj:
                    del page.obj[key]
            pdf.pages.append(page)
        if Name.Author in source.docinfo:
            pdf.docinfo[Name.Author] = str(source.docinfo[Name.Author])
        return save_pdf(pdf, title, "either")
