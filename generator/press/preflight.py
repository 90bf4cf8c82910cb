"""Reads a finished file as a shop would, and names each fault with its pages."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import ceil, hypot
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf

from generator.messages import Message, say
from generator.press.content import Step, from_top_left, steps_of
from generator.press.document import open_pdf
from generator.press.geometry import Rect, between
from generator.press.images import unsafe_pages
from generator.press.inks import INK_LIMIT, SMALL_TEXT, most_ink
from generator.press.shops import Shop
from generator.render.pictures import PRINT_DPI
from generator.schema.problems import Place, Problem
from generator.schema.sizes import BLEED, INCH, MM, Size

_PRESS_SPACES = ("/DeviceCMYK", "/DeviceGray")
_FONT_FILES = (Name.FontFile, Name.FontFile2, Name.FontFile3)
_ROUNDING = 0.01
# Text with this much black, and as much again of other inks, is dark and in several of them.
_MUDDY = 0.6


@dataclass(frozen=True)
class Report:
    """`faults` lists the pages of each, from 1, or none for a fault of the file as a whole."""

    pages: int
    trim: Size
    standard: str
    most_ink: float
    faults: dict[Message, list[int]]

    @property
    def summary(self) -> Message:
        colors = say("press.in_rgb")
        if self.standard:
            colors = say("press.in_cmyk", standard=self.standard, ink=ceil(self.most_ink))
        count = len(self.faults)
        return say(
            "press.summary",
            pages=self.pages,
            size=measures(self.trim.width, self.trim.height),
            colors=colors,
            verdict=say("press.faults", count=count) if count else say("press.no_faults"),
        )

    def warnings(self, file: Path) -> list[Problem]:
        return [
            Problem(
                say("press.on_pages", count=len(pages), pages=_runs(pages), fault=fault)
                if pages
                else fault,
                Place(file),
                "warning",
            )
            for fault, pages in self.faults.items()
        ]


def measures(*lengths: float) -> Message:
    inches, mm = (
        " x ".join(f"{round(length / unit, digits):g}" for length in lengths)
        for unit, digits in ((INCH, 3), (MM, 1))
    )
    return say("press.measures", inches=inches, mm=mm)


def preflight(document: bytes, shop: Shop) -> Report:
    with open_pdf(document) as pdf:
        faults: dict[Message, list[int]] = {}
        if shop.wants_pdfx:
            faults = {fault: [] for fault in _faults_of_label(pdf)}
        checker, first = _Checker(shop), _trim(pdf.pages[0])
        for index, page in enumerate(pdf.pages):
            found = [*_faults_of_sheet(page, first), *checker.faults(page)]
            for fault in dict.fromkeys(found):
                faults.setdefault(fault, []).append(index + 1)
        if unsafe := unsafe_pages(document, shop.safe):
            faults[say("press.unsafe_text", margin=measures(shop.safe))] = [n + 1 for n in unsafe]
        standard = str(pdf.docinfo.get(Name.GTS_PDFXConformance, ""))
        trim = Size(first.width, first.height)
        return Report(len(pdf.pages), trim, standard, checker.most_ink, faults)


def _faults_of_label(pdf: Pdf) -> Iterator[Message]:
    info, intents = pdf.docinfo, pdf.Root.get(Name.OutputIntents, Array()).as_list()
    wanted = {
        "PDF 1.3": pdf.pdf_version <= "1.3",
        "GTS_PDFXVersion": Name.GTS_PDFXVersion in info,
        "Title": bool(str(info.get(Name.Title, ""))),
        "Trapped": info.get(Name.Trapped) in (Name("/True"), Name("/False")),
        "OutputIntent": any(Name.DestOutputProfile in intent for intent in intents),
    }
    if lacking := tuple(name for name, is_there in wanted.items() if not is_there):
        yield say("press.not_pdfx", lacking=lacking)


def _faults_of_sheet(page: pikepdf.Page, first: Rect) -> Iterator[Message]:
    media, trim = pikepdf.Rectangle(page.mediabox), _trim(page)
    if not _holds(Rect(0, 0, media.width, media.height), trim.grown(BLEED)):
        yield say("press.no_bleed")
    if max(abs(trim.width - first.width), abs(trim.height - first.height)) > _ROUNDING:
        yield say("press.other_size")
    if len(page.obj.get(Name.Annots, Array())):
        yield say("press.has_links")


class _Checker:
    """Goes through what pages paint. A picture that many of them share is measured once."""

    def __init__(self, shop: Shop) -> None:
        self.most_ink = 0.0
        self._shop = shop
        self._ink_of: dict[tuple[int, int], float] = {}

    def faults(self, page: pikepdf.Page) -> Iterator[Message]:
        unseen: list[Rect] = []
        for step in steps_of(page):
            if _is_small_text(step) and not step.pens:
                unseen.append(Rect(*step.first_letter, 0, 0))
            if step.kind == "image" and any(_holds(step.bounds, spot) for spot in unseen):
                yield say("press.text_as_picture")
            if step.kind == "text" and not _is_embedded(font := step.state.font):
                yield say("press.font_not_embedded", name=str(font.get(Name.BaseFont))[1:])
            if step.kind == "image" and (dpi := _dpi(step)) < PRINT_DPI:
                yield say("press.coarse_picture", dpi=dpi, least=PRINT_DPI)
            if self._shop.wants_pdfx and step.kind not in ("open", "close", "setting"):
                yield from self._faults_of_ink(step)

    def _faults_of_ink(self, step: Step) -> Iterator[Message]:
        if step.is_see_through or step.state.in_group:
            yield say("press.transparency")
        spaces = [pen.space for pen in step.pens]
        spaces += [str(step.image.get(Name.ColorSpace))] if step.kind == "image" else []
        if step.kind == "shading" or any(space not in _PRESS_SPACES for space in spaces):
            yield say("press.not_cmyk")
            return
        colors = [pen.color or (0,) for pen in step.pens]
        amounts = [100 * (sum(color) if len(color) == 4 else 1 - color[0]) for color in colors]
        if step.kind == "image":
            if step.image.objgen not in self._ink_of:
                pixels = pikepdf.PdfImage(step.image).as_pil_image()
                self._ink_of[step.image.objgen] = most_ink(pixels)
            amounts.append(self._ink_of[step.image.objgen])
        self.most_ink = max([self.most_ink, *amounts])
        if (ink := max(amounts, default=0)) > INK_LIMIT:
            yield say("press.too_much_ink", ink=ceil(round(ink, 2)), limit=INK_LIMIT)
        if _is_small_text(step) and any(
            len(c) == 4 and min(c[3], sum(c[:3])) > _MUDDY for c in colors
        ):
            yield say("press.muddy_text")


def _is_small_text(step: Step) -> bool:
    return step.kind == "text" and round(step.text_size, 1) <= SMALL_TEXT


def _trim(page: pikepdf.Page) -> Rect:
    trim = from_top_left(page).transform(pikepdf.Rectangle(page.trimbox))
    return between(trim.llx, trim.lly, trim.urx, trim.ury)


def _holds(outer: Rect, inner: Rect) -> bool:
    shared = inner.within(outer)
    return min(shared.width - inner.width, shared.height - inner.height) > -_ROUNDING


def _is_embedded(font: Object) -> bool:
    parts = font.get(Name.DescendantFonts, Array([font])).as_list()
    descriptors = [part.get(Name.FontDescriptor, Dictionary()) for part in parts]
    return all(any(key in descriptor for key in _FONT_FILES) for descriptor in descriptors)


def _dpi(step: Step) -> int:
    placed, image = step.state.matrix, step.image
    across, down = hypot(placed.a, placed.b), hypot(placed.c, placed.d)
    inches_a_pixel = max(across / int(image.Width), down / int(image.Height)) / INCH
    return round(1 / inches_a_pixel) if inches_a_pixel else PRINT_DPI


def _runs(pages: list[int]) -> tuple[str, ...]:
    """1, 2, 3 and 7 are "1–3" and "7"."""
    grouped = groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0])
    runs = [[page for _, page in run] for _, run in grouped]
    return tuple(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
