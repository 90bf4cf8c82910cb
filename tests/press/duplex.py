"""An oracle for two-sided printing, which reads only the finished PDF.

Points are in PDF coordinates: right and up from the bottom left of the page.
"""

from dataclasses import dataclass
from io import BytesIO

import pikepdf
import pypdfium2
import pytest

from generator.schema.sizes import BLEED


@dataclass(frozen=True)
class Printed:
    """Artwork on a page. `box` is its whole region, and `shown` is what its clip lets through."""

    box: pikepdf.Rectangle
    shown: pikepdf.Rectangle
    top_left: tuple[float, float]
    top_right: tuple[float, float]
    text: str

    @property
    def upright(self):
        return self.top_left[1] > self.box.lly + 1

    @property
    def trim(self):
        left, bottom, right, top = edges(self.box)
        return pikepdf.Rectangle(left + BLEED, bottom + BLEED, right - BLEED, top - BLEED)


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    artwork: list[Printed]
    marks: list[pikepdf.Rectangle]


def edges(box):
    return box.llx, box.lly, box.urx, box.ury


def behind(point, width, height, flip):
    """Where a point on the front lands on the back: half a turn about the edge that is named."""
    long_edge_is_upright = height > width
    axis = (0, 1) if long_edge_is_upright == (flip == "long") else (1, 0)
    x, y = point[0] - width / 2, point[1] - height / 2
    along = x * axis[0] + y * axis[1]
    return 2 * along * axis[0] - x + width / 2, 2 * along * axis[1] - y + height / 2


def cut_out(document, flip):
    """The (front, back) text of each card. Fails unless each back is upright behind its front."""
    pages = read_pages(document)
    cards = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert (front.width, front.height) == (back.width, back.height)
        assert len(front.artwork) == len(back.artwork)
        for face in front.artwork:
            # Turn a card over in the hand, and its top left corner is the back's top right.
            left, right = (
                pytest.approx(behind(corner, front.width, front.height, flip), abs=0.01)
                for corner in (face.top_left, face.top_right)
            )
            found = [
                other
                for other in back.artwork
                if other.top_right == left and other.top_left == right
            ]
            assert len(found) == 1, f"No back is upright behind {face.text!r}"
            cards.append((face.text, found[0].text))
    return cards


def read_pages(document):
    with pikepdf.open(BytesIO(document)) as pdf, pypdfium2.PdfDocument(document) as viewer:
        return [_read_page(page, viewer[index]) for index, page in enumerate(pdf.pages)]


def _read_page(page, viewed):
    """Layers in the same place count as one piece of artwork."""
    text = viewed.get_textpage()
    artwork, marks, saved = {}, [], []
    matrix, clip, path = pikepdf.Matrix(), pikepdf.Rectangle(page.mediabox), None
    for operands, operator in pikepdf.parse_content_stream(page):
        match str(operator):
            case "q":
                saved.append((matrix, clip))
            case "Q":
                matrix, clip = saved.pop()
            case "cm":
                matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
            case "re":
                x, y, width, height = map(float, operands)
                path = matrix.transform(pikepdf.Rectangle(x, y, x + width, y + height))
            case "W":
                clip = path
            case "f":
                marks.append(path)
            case "Do":
                region = pikepdf.Rectangle(page.Resources.XObject[operands[0]].BBox)
                box = matrix.transform(region)
                corners = [matrix.transform((x, region.ury)) for x in (region.llx, region.urx)]
                words = " ".join(text.get_text_bounded(*edges(clip)).split())
                place = tuple(round(edge, 2) for edge in edges(box))
                artwork[place] = Printed(box, clip, *corners, words)
    return Page(*viewed.get_size(), list(artwork.values()), marks)
