"""Writes a whole PDF/X-1a file."""

import zlib
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf

from generator.press.document import bytes_of, open_pdf
from generator.press.inks import Inks
from generator.press.pdfx.flatten import flattened
from generator.press.pdfx.stamps import inked
from generator.press.pdfx.standards import Standard
from generator.press.pdfx.stock import Stock
from generator.render.engine.cache import Cache
from generator.render.pages import PageRef

# The standard wants dates. With a fixed one, the same product still gives the same bytes.
_DATE = "D:20000101000000Z"


@dataclass(frozen=True)
class _Drawn:
    contents: Object
    resources: Object
    inks: Inks


def as_pdfx(
    document: bytes,
    inks: Inks,
    on_progress: Callable[[int, int], None],
    standard: Standard,
    cache: Cache | None = None,
    stamps: bytes | None = None,
) -> bytes:
    """Each page of `stamps`, which must be solid, is printed over that page of the document."""
    pdf = Pdf.new()
    stock = Stock(pdf, cache)
    done: dict[bytes, _Drawn] = {}
    with open_pdf(document) as source, open_pdf(stamps) if stamps else nullcontext() as over:
        for index, page in enumerate(source.pages):
            if (likeness := _likeness(page)) not in done:
                code, its_inks = flattened(page, PageRef(document, index), inks, stock)
                contents = pdf.make_stream(zlib.compress(code), Filter=Name.FlateDecode)
                done[likeness] = _Drawn(
                    contents, pdf.make_indirect(stock.take_resources()), its_inks
                )
            copy, drawn = pdf.add_blank_page().obj, done[likeness]
            copy.Contents, copy.Resources = drawn.contents, drawn.resources
            if over is not None and len(over.pages[index].resources.XObject):
                stamp = pdf.make_stream(inked(over.pages[index], drawn.inks, stock))
                copy.Contents = Array([drawn.contents, stamp])
                copy.Resources = stock.take_resources(also=drawn.resources)
            copy.MediaBox = copy.BleedBox = _box(page.mediabox)
            copy.TrimBox = _box(page.trimbox)
            on_progress(index + 1, len(source.pages))
        if cache:
            cache.trim()
        for key in (Name.Title, Name.Author):
            if key in source.docinfo:
                pdf.docinfo[key] = str(source.docinfo[key])
        _label(pdf, inks, standard)
        no_streams = pikepdf.ObjectStreamMode.disable
        return bytes_of(pdf, force_version=standard.pdf_version, object_stream_mode=no_streams)


def _likeness(page: pikepdf.Page) -> bytes:
    """The same for pages that are drawn alike, such as the backs of a deck."""
    page.contents_coalesce()
    drawing = page.obj.Contents.read_bytes() if Name.Contents in page.obj else b""
    return page.mediabox.unparse() + page.resources.unparse(resolved=True) + drawing


def _box(box: Array) -> Array:
    return Array([round(float(edge), 3) for edge in box.as_list()])


def _label(pdf: Pdf, inks: Inks, standard: Standard) -> None:
    for key, text in standard.labels:
        pdf.docinfo[f"/{key}"] = text
    pdf.docinfo.Trapped = Name("/False")
    pdf.docinfo.CreationDate = pdf.docinfo.ModDate = _DATE
    pdf.docinfo.Creator = pdf.docinfo.Producer = "Muster"
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="Custom",
        OutputCondition=inks.name,
        Info=inks.name,
        DestOutputProfile=pdf.make_stream(inks.profile, N=4),
    )
    pdf.Root.OutputIntents = Array([intent])
