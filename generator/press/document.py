"""Builds a PDF out of regions of other PDFs' pages, and writes the same bytes every time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, Literal

import pikepdf
from pikepdf import Array, Dictionary, Name, Pdf

from generator.press.geometry import Rect
from generator.render.pages import PageRef
from generator.schema.sizes import Flip, Size

# How a file asks to be printed: flipped on an edge, on one side (None), or as the user likes.
Sides = Flip | Literal["either"] | None

_DUPLEX_MODES: dict[Sides, Name] = {
    "long": Name.DuplexFlipLongEdge,
    "short": Name.DuplexFlipShortEdge,
    None: Name.Simplex,
}


@dataclass(frozen=True)
class Artwork:
    """Layers, printed in order, of which the same region shows."""

    layers: tuple[PageRef, ...]
    region: Rect


@dataclass(frozen=True)
class _Placement:
    artwork: Artwork
    target: Rect
    clip: Rect
    upside_down: bool


@dataclass(frozen=True)
class Mark:
    """A filled rectangle, from black (0) to white (1)."""

    area: Rect
    grey: float = 0


@dataclass
class SheetSide:
    """One page of the PDF to be. Marks are printed over the artwork."""

    size: Size
    trim: Rect | None = None
    placements: list[_Placement] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    bookmarks: list[tuple[str, Rect]] = field(default_factory=list)

    def place(
        self, artwork: Artwork, target: Rect, clip: Rect | None = None, upside_down: bool = False
    ) -> None:
        """The artwork's region fills the target, and shows only inside the clip."""
        self.placements.append(_Placement(artwork, target, clip or target, upside_down))


@dataclass(frozen=True)
class _Form:
    name: str
    stream: pikepdf.Object
    # The top left of the region, in the source page's own coordinates.
    x: float
    y: float


_Forms = dict[tuple[PageRef, Rect], _Form]


def _import_forms(pdf: Pdf, sides: Sequence[SheetSide]) -> _Forms:
    """One form XObject for each region of a page, however often it is placed."""
    wanted: dict[bytes, list[tuple[PageRef, Rect]]] = {}
    for side in sides:
        for placement in side.placements:
            for layer in placement.artwork.layers:
                wanted.setdefault(layer.document, []).append((layer, placement.artwork.region))
    forms: _Forms = {}
    # One source at a time, since a parsed document is many times the size of its bytes.
    for document, uses in wanted.items():
        with open_pdf(document) as source:
            pages = list(source.pages)
            if Name.Lang in source.Root:
                pdf.Root.Lang = str(source.Root.Lang)
            for layer, region in dict.fromkeys(uses):
                name = f"/F{len(forms)}"
                forms[layer, region] = _form(pdf, source, pages[layer.index], region, name)
    return forms


def _form(pdf: Pdf, source: Pdf, page: pikepdf.Page, region: Rect, name: str) -> _Form:
    media = pikepdf.Rectangle(page.mediabox)
    x, y = media.llx + region.left, media.ury - region.top
    # The page's own stream, still compressed, is the form. `as_form_xobject` would
    # decompress it, and copy the document's shared resources once for every page.
    page.contents_coalesce()
    contents = page.obj.Contents
    stream = pdf.make_stream(
        contents.read_raw_bytes(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=Array([x, y - region.height, x + region.width, y]),
        Resources=pdf.copy_foreign(_indirect(source, page.obj.Resources)),
    )
    if Name.Filter in contents:
        # Parsed anew, since before 10.14 pikepdf takes even a name as the other file's own.
        stream.Filter = pikepdf.Object.parse(contents.Filter.unparse(resolved=True))
    return _Form(name, stream, x, y)


def _indirect(owner: Pdf, value: pikepdf.Object) -> pikepdf.Object:
    return value if value.is_indirect else owner.make_indirect(value)


def open_pdf(document: bytes) -> Pdf:
    return Pdf.open(BytesIO(document))


def write_sides(sides: Sequence[SheetSide], title: str, flip: Sides = None) -> bytes:
    """`flip` asks the print dialog for two-sided printing."""
    pdf = Pdf.new()
    forms = _import_forms(pdf, sides)
    bookmarks = []
    for side in sides:
        page = _page(pdf, side, forms)
        pdf.pages.append(pikepdf.Page(page))
        for label, area in side.bookmarks:
            view = Array([page, Name.XYZ, area.left, side.size.height - area.top, None])
            bookmarks.append(pikepdf.OutlineItem(label, view))
    if bookmarks:
        with pdf.open_outline() as outline:
            outline.root.extend(bookmarks)
    return save_pdf(pdf, title, flip)


def save_pdf(pdf: Pdf, title: str, flip: Sides = None) -> bytes:
    pdf.docinfo[Name.Title] = title
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
    if flip in _DUPLEX_MODES:
        pdf.Root.ViewerPreferences.Duplex = _DUPLEX_MODES[flip]
    return bytes_of(
        pdf,
        min_version="1.7",
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
        fix_metadata_version=False,
    )


def bytes_of(pdf: Pdf, **options: Any) -> bytes:
    """The same every time. `options` are those of `Pdf.save`."""
    pdf.save(output := BytesIO(), deterministic_id=True, **options)
    return output.getvalue()


def _page(pdf: Pdf, side: SheetSide, forms: _Forms) -> pikepdf.Object:
    height = side.size.height
    used = {}
    commands = []
    for placement in side.placements:
        commands.append(f"q {_rectangle(placement.clip, height)} W n")
        for layer in placement.artwork.layers:
            form = forms[layer, placement.artwork.region]
            used[form.name] = form.stream
            commands.append(f"q {_transform(placement, form, height)} {form.name} Do Q")
        commands.append("Q")
    commands += (f"{mark.grey:g} g {_rectangle(mark.area, height)} f" for mark in side.marks)
    page = Dictionary(
        Type=Name.Page,
        MediaBox=Array([0, 0, side.size.width, height]),
        Resources=Dictionary(XObject=Dictionary(used)),
        Contents=pdf.make_stream("\n".join(commands).encode()),
    )
    if trim := side.trim:
        page.TrimBox = Array([trim.left, height - trim.bottom, trim.right, height - trim.top])
        page.BleedBox = Array([0, 0, side.size.width, height])
    return pdf.make_indirect(page)


def _rectangle(area: Rect, page_height: float) -> str:
    return f"{area.left:.3f} {page_height - area.bottom:.3f} {area.width:.3f} {area.height:.3f} re"


def _transform(placement: _Placement, form: _Form, page_height: float) -> str:
    target = placement.target
    scale = target.width / placement.artwork.region.width
    x, y = target.left, target.top
    if placement.upside_down:
        scale, x, y = -scale, target.right, target.bottom
    across, up = x - scale * form.x, page_height - y - scale * form.y
    return f"{scale:.6f} 0 0 {scale:.6f} {across:.3f} {up:.3f} cm"
