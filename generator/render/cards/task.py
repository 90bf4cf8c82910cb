"""Lays out some cards, and measures every face to prove that its text is all there."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from generator.messages import say
from generator.render.cards.design import Back, Design
from generator.render.cards.flow import Face, Flow, Measured
from generator.render.cards.format import CardFormat
from generator.render.engine.pictures import PRINT_DPI, prepare
from generator.render.engine.repeats import merge_repeats
from generator.render.engine.theme import Theme
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import INCH
from generator.wording.cards.parts import AttackRow

if TYPE_CHECKING:
    from generator.render.engine.printer import Document, Page, Printer

# A face is laid out at the top of a far taller page. WeasyPrint drops what passes the foot of a
# page without a word; this way text that overruns the card is still there to be measured.
_PAGE_HEIGHT = 7200
_TOLERANCE = 0.05


class LaidOutFace(TypedDict):
    """`coarse` has the dpi of each picture of the user's that is too coarse for print, by URL."""

    page: int
    html: str
    coarse: dict[str, int]


class LaidOutCard(TypedDict):
    """`back` is the design's own, if it has one and its text leaves a side for it."""

    faces: list[LaidOutFace]
    back: LaidOutFace | None


@dataclass(frozen=True)
class Stamp:
    """What tells one copy from another, printed over its card. `kind` is letter or number.

    On a face with no picture, it stands `by_the_name`, clear of the text.
    """

    kind: str
    text: str
    by_the_name: bool = False


@dataclass(frozen=True)
class CardsTask:
    """Its layout has a LaidOutCard for each design, and a LaidOutFace for each of `common`."""

    theme: Theme
    card: CardFormat
    designs: tuple[Design, ...] = ()
    common: tuple[Back | Stamp, ...] = ()

    def lay_out(self, printer: "Printer") -> tuple[bytes, object]:
        from generator.render.engine.printer import uncollected

        with uncollected():
            return self._laid_out(_Book(printer, self.card))

    def _laid_out(self, book: "_Book") -> tuple[bytes, object]:
        faces = self._fitted(book)
        own = dict.fromkeys(
            design.back
            for design, made in zip(self.designs, faces, strict=True)
            if not design.back.is_common and len(made) % 2
        )
        plain = self._plain(book, [*own, *self.common])
        cards = [
            LaidOutCard(faces=made, back=plain[design.back] if design.back in own else None)
            for design, made in zip(self.designs, faces, strict=True)
        ]
        return book.pdf(), {"cards": cards, "common": [plain[part] for part in self.common]}

    def _fitted(self, book: "_Book") -> list[list[LaidOutFace]]:
        flows = [Flow(design, self.card) for design in self.designs]
        faces: list[list[LaidOutFace]] = [[] for _ in flows]
        while offers := [(index, flow.face) for index, flow in enumerate(flows) if flow.face]:
            htmls = [self._face_html(book, self.designs[index], face) for index, face in offers]
            for (index, face), html, page in zip(offers, htmls, book.try_out(htmls), strict=True):
                if flows[index].advance(self._measure(page, face)):
                    faces[index].append(book.keep(page, html))
        return faces

    def _plain(self, book: "_Book", parts: list[Back | Stamp]) -> dict[Back | Stamp, LaidOutFace]:
        htmls = [self._plain_html(book, part) for part in parts]
        return {
            part: book.keep(page, html)
            for part, html, page in zip(parts, htmls, book.try_out(htmls), strict=True)
        }

    def _face_html(self, book: "_Book", design: Design, face: Face) -> str:
        numbered = list(enumerate(face.items))
        return book.fill(
            self._template(design, face),
            design=design,
            face=face,
            rows=[(i, item) for i, item in numbered if isinstance(item, AttackRow)],
            paragraphs=[(i, item) for i, item in numbered if not isinstance(item, AttackRow)],
            **book.urls(design),
        )

    def _template(self, design: Design, face: Face) -> str:
        if not face.art:
            return "continued"
        return "portrait" if self.card.style == "portrait" and design.vitals else "front"

    def _plain_html(self, book: "_Book", part: Back | Stamp) -> str:
        if isinstance(part, Stamp):
            return book.fill(part.kind, by_the_name=part.by_the_name, **{part.kind: part.text})
        return book.fill("back", arms=part.arms, title=part.title, **book.urls(part))

    def _measure(self, page: "Page", face: Face) -> Measured:
        from generator.render.engine.printer import anchor_box

        def span(name: str) -> tuple[float, float]:
            if (box := anchor_box(page, name)) is None:
                message = say(
                    'The theme\'s card has no element with id="{name}" to measure. Keep it.',
                    name=name,
                )
                raise MusterError(Problem(message, Place(self.theme.folders[0])))
            return box[1], box[3]

        (room_top, room_foot), (body_top, body_foot) = span("room"), span("body")
        spans = [span(f"item-{index}") for index in range(len(face.items))]
        return Measured(body_foot - body_top - (room_foot - room_top) - _TOLERANCE, spans)


class _Book:
    """Gathers the pages that fit, from however many attempts, into one PDF."""

    def __init__(self, printer: "Printer", card: CardFormat) -> None:
        self.printer = printer
        self.card = card
        self.css = [
            *printer.templates.styles("cards", card=card),
            f"@page {{ size: {card.width}pt {_PAGE_HEIGHT}pt; margin: 0 }}",
        ]
        self.document: Document = None
        self.kept: list[Page] = []

    def fill(self, template: str, /, **variables: object) -> str:
        return self.printer.templates.fill(f"cards/{template}.html", card=self.card, **variables)

    def urls(self, owner: Design | Back) -> dict[str, str | None]:
        pictures = {"picture": owner.picture, "crest": owner.crest}
        allow = self.printer.assets.allow
        return {name: allow(picture) if picture else None for name, picture in pictures.items()}

    def try_out(self, faces: list[str]) -> Iterable["Page"]:
        if not faces:
            return []
        html = self.printer.templates.fill("cards/deck.html", faces=faces, styles=[], title="")
        self.document = self.printer.lay_out(html, self.css, repetitive=True)
        if len(self.document.pages) != len(faces):
            place = Place(self.printer.theme.folders[0])
            raise MusterError(
                Problem(
                    say("The theme must put each face of a card on one page of its own."), place
                )
            )
        return list(self.document.pages)

    def keep(self, page: "Page", html: str) -> LaidOutFace:
        self.kept.append(page)
        return LaidOutFace(page=len(self.kept) - 1, html=html, coarse=self._coarse(page))

    def pdf(self) -> bytes:
        return self.printer.pdf(self.document.copy(self.kept), finisher=merge_repeats)

    def _coarse(self, page: "Page") -> dict[str, int]:
        from generator.render.engine.printer import images_on

        coarse: dict[str, int] = {}
        for url, width, height, is_cropped in images_on(page):
            picture = self.printer.assets.picture_at(url)
            if picture and width and height and (pixels := prepare(picture).pixels):
                densities = (pixels[0] / width, pixels[1] / height)
                dpi = round(INCH * (min(densities) if is_cropped else max(densities)))
                if dpi < coarse.get(url, PRINT_DPI):
                    coarse[url] = dpi
        return coarse
