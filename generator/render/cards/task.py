"""Lays out some cards, and measures every face to prove that its text is all there."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from generator.render.cards.design import AttackRow, Back, Design
from generator.render.cards.flow import Face, Flow, Measured
from generator.render.cards.format import CardFormat
from generator.render.pictures import PRINT_DPI, prepare
from generator.render.theme import Theme
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import Size

if TYPE_CHECKING:
    from generator.render.printer import Document, Page, Printer
    from generator.render.templating import Templates

# A face is laid out at the top of a far taller page. WeasyPrint drops what passes the foot of a
# page without a word; this way text that overruns the card is still there to be measured.
_PAGE_HEIGHT = 7200
_TOLERANCE = 0.05


class LaidOutFace(TypedDict):
    page: int
    html: str


class LaidOutCard(TypedDict):
    """`low_dpi` is set when the user's picture is too coarse for print."""

    faces: list[LaidOutFace]
    back: LaidOutFace
    low_dpi: int | None


@dataclass(frozen=True)
class CardsTask:
    """Its layout is a LaidOutCard for each design, and a LaidOutFace for each copy letter."""

    theme: Theme
    card: CardFormat
    designs: tuple[Design, ...] = ()
    letters: tuple[str, ...] = ()

    def lay_out(self, printer: "Printer") -> tuple[bytes, object]:
        book = _Book(printer, self.card)
        flows = [Flow(design, self.card) for design in self.designs]
        backs = list(dict.fromkeys(design.back for design in self.designs))
        plain = [self._back_html(printer.templates, back) for back in backs]
        plain += [
            printer.templates.fill("cards/letter.html", card=self.card, letter=letter)
            for letter in self.letters
        ]
        faces: list[list[LaidOutFace]] = [[] for _ in flows]
        low_dpi: dict[int, int | None] = {}
        plain_faces: list[LaidOutFace] = []
        while (offers := [(i, flow.face) for i, flow in enumerate(flows) if flow.face]) or plain:
            htmls = [self._face_html(printer, self.designs[i], face) for i, face in offers]
            pages = book.try_out(htmls + plain)
            for (index, face), html, page in zip(offers, htmls, pages, strict=False):
                if flows[index].advance(self._measure(page, face)):
                    faces[index].append(book.keep(page, html))
                    low_dpi.setdefault(index, _low_dpi(self.designs[index], page))
            plain_faces += map(book.keep, pages[len(offers) :], plain)
            plain = []
        cards = [
            LaidOutCard(faces=faces[i], back=plain_faces[backs.index(d.back)], low_dpi=low_dpi[i])
            for i, d in enumerate(self.designs)
        ]
        return book.pdf(), {"cards": cards, "letters": plain_faces[len(backs) :]}

    def _face_html(self, printer: "Printer", design: Design, face: Face) -> str:
        numbered = list(enumerate(face.items))
        return printer.templates.fill(
            "cards/continued.html" if face.number else "cards/front.html",
            card=self.card,
            design=design,
            face=face,
            rows=[(i, item) for i, item in numbered if isinstance(item, AttackRow)],
            paragraphs=[(i, item) for i, item in numbered if not isinstance(item, AttackRow)],
            picture=printer.assets.allow(design.picture) if design.picture else None,
        )

    def _back_html(self, templates: "Templates", back: Back) -> str:
        return templates.fill("cards/back.html", card=self.card, arms=back.arms, title=back.title)

    def _measure(self, page: "Page", face: Face) -> Measured:
        from generator.render.printer import anchor_box

        def span(name: str) -> tuple[float, float]:
            if (box := anchor_box(page, name)) is None:
                message = f'The theme\'s card has no element with id="{name}" to measure. Keep it.'
                raise MusterError(Problem(message, Place(self.theme.folders[0])))
            return box[1], box[3]

        (room_top, room_foot), (body_top, body_foot) = span("room"), span("body")
        room = room_foot - room_top
        spans = [span(f"item-{index}") for index in range(len(face.items))]
        return Measured(room, body_foot - body_top - room - _TOLERANCE, spans)


class _Book:
    """Gathers the pages that fit, from however many attempts, into one PDF."""

    def __init__(self, printer: "Printer", card: CardFormat) -> None:
        self.printer = printer
        self.css = [
            *printer.templates.styles("cards", card=card),
            f"@page {{ size: {card.width}pt {_PAGE_HEIGHT}pt; margin: 0 }}",
        ]
        self.document: Document = None
        self.kept: list[Page] = []

    def try_out(self, faces: list[str]) -> list["Page"]:
        html = self.printer.templates.fill("cards/deck.html", faces=faces, styles=[], title="")
        self.document = self.printer.lay_out(html, self.css)
        if len(self.document.pages) != len(faces):
            message = "The theme must put each face of a card on one page of its own."
            raise MusterError(Problem(message, Place(self.printer.theme.folders[0])))
        return list(self.document.pages)

    def keep(self, page: "Page", html: str) -> LaidOutFace:
        self.kept.append(page)
        return LaidOutFace(page=len(self.kept) - 1, html=html)

    def pdf(self) -> bytes:
        return self.printer.pdf(self.document.copy(self.kept))


def _low_dpi(design: Design, front: "Page") -> int | None:
    from generator.render.printer import anchor_box

    if design.picture is None or (box := anchor_box(front, "art")) is None:
        return None
    dpi = prepare(design.picture).dpi_covering(Size(box[2] - box[0], box[3] - box[1]))
    return round(dpi) if dpi and round(dpi) < PRINT_DPI else None
