"""Reads a finished file as a shop would, and names each fault with its pages.

Every shop: bleed, one page size, embedded fonts, no missing letter, no links, sharp pictures, and
text clear of the trim. PDF/X-1a: also its labels and output intent, CMYK or grey alone, no
transparency, and the ink of every shape and pixel. The tests check the same files with
Ghostscript's separations and Poppler.
"""

from collections.abc import Iterator
from math import ceil, hypot

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf

from generator.messages import Message, all_of, in_a_row, say, say_count
from generator.press.content import PaintStep, sheet_of, steps_of, trim_of
from generator.press.document import open_pdf
from generator.press.geometry import Rect
from generator.press.gutter import is_bound_at_left
from generator.press.images import unsafe_pages
from generator.press.inks import INK_LIMIT, PLAIN_BLACK_TEXT, SMALL_TEXT, is_rich_black, most_ink
from generator.press.letters import MissingLetters
from generator.press.pdfx.standards import Standard
from generator.press.report import Findings, Report, measures
from generator.press.shops import Shop
from generator.render.engine.pictures import PRINT_DPI
from generator.schema.sizes import BLEED, INCH, Size

_PRESS_SPACES = ("/DeviceCMYK", "/DeviceGray")
_FONT_FILES = (Name.FontFile, Name.FontFile2, Name.FontFile3)
_ROUNDING = 0.01
# Text with this much black, and as much again of other inks, is dark and in several of them.
_MUDDY = 0.6
_MOST_LETTERS_NAMED = 6
# A picture that was made for the trim and is stretched over the bleed still has this many.
PASSABLE_DPI = 270
_MUDDY_TEXT = say(
    "Small dark text is in several inks, and may blur. Give it a color with black alone."
)
_TEXT_AS_PICTURE = say(
    "Small text has a gradient or a mask, so it prints as a picture and may blur. "
    "Give it a solid color."
)
_BLURRED = say(
    "A picture prints at {dpi} dpi, and the shop asks for {least}. Use one with more pixels."
)
_NEARLY_SHARP = say(
    "A picture prints at {dpi} dpi, a little under the {least} that the shop asks for. "
    "Look at it on the proof."
)
# A shop takes these, and prints them as they are drawn.
_CAUTIONS = {each.text for each in (_MUDDY_TEXT, _TEXT_AS_PICTURE, _NEARLY_SHARP)}


def preflight(document: bytes, shop: Shop, bound: bool = False) -> Report:
    """`bound` pages must have no bleed at the edge by which they are bound."""
    with open_pdf(document) as pdf:
        found: Findings = {}
        if shop.standard:
            found = {fault: [] for fault in _faults_of_label(pdf, shop.standard)}
        checker, first = _Checker(shop), trim_of(pdf.pages[0])
        for index, page in enumerate(pdf.pages):
            bleed = _faults_of_bound_bleed(page, index) if bound else _faults_of_bleed(page)
            on_page = [*bleed, *_faults_of_sheet(page, first), *checker.faults(page, index + 1)]
            for what in dict.fromkeys(on_page):
                found.setdefault(what, []).append(index + 1)
        if unsafe := unsafe_pages(document, shop.safe):
            what = say(
                "Text lies within {margin} of the trim, and may be cut off. "
                "Shorten it, or move it.",
                margin=measures(shop.safe),
            )
            found[what] = [n + 1 for n in unsafe]
        if boxes := checker.boxes:
            found[_no_font_has([*boxes])] = sorted(set[int]().union(*boxes.values()))
        info = pdf.docinfo
        return Report(
            pages=len(pdf.pages),
            trim=Size(first.width, first.height),
            standard=str(info.get(Name.GTS_PDFXConformance, info.get(Name.GTS_PDFXVersion, ""))),
            most_ink=checker.most_ink,
            faults={what: pages for what, pages in found.items() if what.text not in _CAUTIONS},
            cautions={what: pages for what, pages in found.items() if what.text in _CAUTIONS},
        )


def _faults_of_label(pdf: Pdf, standard: Standard) -> Iterator[Message]:
    info, intents = pdf.docinfo, pdf.Root.get(Name.OutputIntents, Array()).as_list()
    wanted = {
        f"PDF {standard.pdf_version}": pdf.pdf_version <= standard.pdf_version,
        **{key: str(info.get(f"/{key}", "")) == text for key, text in standard.labels},
        "Title": bool(str(info.get(Name.Title, ""))),
        "Trapped": info.get(Name.Trapped) in (Name("/True"), Name("/False")),
        "OutputIntent": any(Name.DestOutputProfile in intent for intent in intents),
    }
    if lacking := [name for name, is_there in wanted.items() if not is_there]:
        yield say(
            "This is not {standard}, for lack of: {lacking}.",
            standard=standard.name,
            lacking=in_a_row(lacking),
        )


def _faults_of_bleed(page: pikepdf.Page) -> Iterator[Message]:
    if not _holds(sheet_of(page), trim_of(page).grown(BLEED)):
        yield say("There is no trim box with 1/8 in of bleed around it.")


def _faults_of_bound_bleed(page: pikepdf.Page, index: int) -> Iterator[Message]:
    sheet, trim = sheet_of(page), trim_of(page)
    left = trim.left - (0 if is_bound_at_left(index) else BLEED)
    wanted = Rect(left, trim.top - BLEED, trim.width + BLEED, trim.height + 2 * BLEED)
    if not (_holds(sheet, wanted) and _holds(wanted, sheet)):
        yield say(
            "The bleed must be 1/8 in at the top, foot and outer edge, with none at the bound edge."
        )


def _no_font_has(letters: list[str]) -> Message:
    named = [
        say("'{letter}' (U+{code:04X})", letter=letter, code=ord(letter[0]))
        for letter in letters[:_MOST_LETTERS_NAMED]
    ]
    if more := len(letters) - len(named):
        named.append(say("{count:,} more", count=more))
    return say_count(
        "No font has {letters}, so it prints as a box. Replace it, or install a font that has it.",
        "No font has {letters}, so they print as boxes. "
        "Replace them, or install a font that has them.",
        letters=all_of(named),
        count=len(letters),
    )


def _faults_of_sheet(page: pikepdf.Page, first: Rect) -> Iterator[Message]:
    trim = trim_of(page)
    if max(abs(trim.width - first.width), abs(trim.height - first.height)) > _ROUNDING:
        yield say("The size is not that of the first page.")
    if len(page.obj.get(Name.Annots, Array())):
        yield say("There are links or notes, which shops refuse.")


class _Checker:
    """Goes through what pages paint. What many of them share is measured once.

    `boxes` has the pages of each letter that no font has.
    """

    def __init__(self, shop: Shop) -> None:
        self.most_ink = 0.0
        self.boxes: dict[str, set[int]] = {}
        self._shop = shop
        self._missing = MissingLetters()
        self._ink_of: dict[tuple[int, int], float] = {}
        self._found: dict[bytes, tuple[list[Message], list[str]]] = {}

    def faults(self, page: pikepdf.Page, number: int) -> list[Message]:
        parts = (page.obj.get(key) for key in (Name.MediaBox, Name.Contents, Name.Resources))
        likeness = b" ".join(part.unparse() for part in parts if part is not None)
        if likeness not in self._found:
            letters: list[str] = []
            self._found[likeness] = list(dict.fromkeys(self._faults(page, letters))), letters
        faults, letters = self._found[likeness]
        for letter in letters:
            self.boxes.setdefault(letter, set()).add(number)
        return faults

    def _faults(self, page: pikepdf.Page, letters: list[str]) -> Iterator[Message]:
        """Adds to the `letters` those that no font has."""
        unseen: list[Rect] = []
        for step in steps_of(page):
            letters += self._missing.shown_by(step) if step.kind == "text" else ()
            if _is_text_up_to(SMALL_TEXT, step) and not step.pens:
                unseen.append(Rect(*step.first_letter, 0, 0))
            if step.kind == "image" and any(_holds(step.bounds, spot) for spot in unseen):
                yield _TEXT_AS_PICTURE
            if step.kind == "text" and not _is_embedded(font := step.state.font):
                yield say("The font {name} is not embedded.", name=str(font.get(Name.BaseFont))[1:])
            if step.kind == "image" and (dpi := _dpi(step)) < PRINT_DPI:
                sentence = _BLURRED if dpi < PASSABLE_DPI else _NEARLY_SHARP
                yield sentence.filled(dpi=dpi, least=PRINT_DPI)
            if self._shop.standard and step.kind not in ("open", "close", "setting"):
                yield from self._faults_of_ink(step)

    def _faults_of_ink(self, step: PaintStep) -> Iterator[Message]:
        if step.is_see_through or step.state.in_group:
            yield say("Something is see-through, which PDF/X-1a does not allow.")
        spaces = [pen.space for pen in step.pens]
        spaces += [str(step.image.get(Name.ColorSpace))] if step.kind == "image" else []
        if step.kind == "shading" or any(space not in _PRESS_SPACES for space in spaces):
            yield say("Something is not in plain CMYK or grey.")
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
            yield say(
                "The ink reaches {ink}%, over the limit of {limit}%.",
                ink=ceil(round(ink, 2)),
                limit=INK_LIMIT,
            )
        wants_plain = self._shop.wants_plain_black and _is_text_up_to(PLAIN_BLACK_TEXT, step)
        if wants_plain and any(map(is_rich_black, colors)):
            yield say(
                "Black text of {size} pt or less is in several inks, and the shop asks for black "
                "alone.",
                size=PLAIN_BLACK_TEXT,
            )
        elif _is_text_up_to(SMALL_TEXT, step) and any(map(_is_muddy, colors)):
            yield _MUDDY_TEXT


def _is_text_up_to(size: float, step: PaintStep) -> bool:
    return step.kind == "text" and round(step.text_size, 1) <= size


def _is_muddy(color: tuple[float, ...]) -> bool:
    return len(color) == 4 and min(color[3], sum(color[:3])) > _MUDDY


def _holds(outer: Rect, inner: Rect) -> bool:
    shared = inner.within(outer)
    return min(shared.width - inner.width, shared.height - inner.height) > -_ROUNDING


def _is_embedded(font: Object) -> bool:
    # Such a font is a set of drawings in the file itself.
    if font.get(Name.Subtype) == Name.Type3:
        return True
    parts = font.get(Name.DescendantFonts, Array([font])).as_list()
    descriptors = [part.get(Name.FontDescriptor, Dictionary()) for part in parts]
    return all(any(key in descriptor for key in _FONT_FILES) for descriptor in descriptors)


def _dpi(step: PaintStep) -> int:
    placed, image = step.state.matrix, step.image
    across, down = hypot(placed.a, placed.b), hypot(placed.c, placed.d)
    inches_a_pixel = max(across / int(image.Width), down / int(image.Height)) / INCH
    return round(1 / inches_a_pixel) if inches_a_pixel else PRINT_DPI
