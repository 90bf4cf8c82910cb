"""The fonts and pictures of a press file, each stored once however many pages use it."""

from collections.abc import Callable
from hashlib import sha256
from io import BytesIO

import pikepdf
from fontTools.ttLib import TTFont
from pikepdf import Array, Dictionary, Name, Object, Pdf
from PIL import Image

from generator.press.inks import Inks
from generator.press.pdfx.plates import Plates, plates_of
from generator.render.engine.cache import Cache


class Stock:
    """Each method returns the name by which the page in hand may call for the thing."""

    def __init__(self, pdf: Pdf, cache: Cache | None = None) -> None:
        self._pdf = pdf
        self._cache = cache
        self._pictures: dict[tuple[str, bool], Object] = {}
        self._fonts: dict[tuple[int, int], list[tuple[Object, Object]]] = {}
        self._used: dict[str, dict[str, Object]] = {}

    def take_resources(self, also: Object | None = None) -> Dictionary:
        """All that was asked for since the last call, and `also` some that were taken before."""
        used, self._used = self._used, {}
        for kind, things in () if also is None else also.items():
            used.setdefault(kind, {}).update(things.items())
        return Dictionary({kind: Dictionary(things) for kind, things in used.items()})

    def font(self, font: Object) -> str:
        # Fonts of different files may have the same number.
        alike = self._fonts.setdefault(font.objgen, [])
        copy = next((copy for known, copy in alike if known.same_owner_as(font)), None)
        if copy is None:
            alike.append((font, copy := self._pdf.copy_foreign(font)))
            _unwrap_opentype(copy)
        return self._named("/Font", copy)

    def image(self, image: pikepdf.Stream, inks: Inks) -> str:
        pixels = pikepdf.PdfImage(image)
        # The same bytes can be read as another picture.
        reading = (pixels.size, pixels.mode, image.get(Name.Decode), image.get(Name.DecodeParms))
        content = repr(reading).encode() + image.read_raw_bytes()
        return self._picture(content, pixels.as_pil_image, inks)

    def patch(self, pixels: Image.Image, inks: Inks) -> str:
        return self._picture(repr(pixels.size).encode() + pixels.tobytes(), lambda: pixels, inks)

    def _picture(self, content: bytes, read: Callable[[], Image.Image], inks: Inks) -> str:
        key = (sha256(content).hexdigest(), inks.one_ink)
        if key not in self._pictures:
            self._pictures[key] = self._stored(plates_of(key[0], read, inks, self._cache))
        return self._named("/XObject", self._pictures[key])

    def _stored(self, plates: Plates) -> Object:
        stream = self._pdf.make_stream(
            plates.data,
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=plates.width,
            Height=plates.height,
            BitsPerComponent=8,
            ColorSpace=Name.DeviceCMYK if plates.in_color else Name.DeviceGray,
            Filter=Name.DCTDecode if plates.is_jpeg else Name.FlateDecode,
        )
        if plates.is_jpeg and plates.in_color:
            # A CMYK JPEG holds its negative.
            stream.Decode = Array([1, 0] * 4)
        return stream

    def _named(self, kind: str, thing: Object) -> str:
        name = f"/R{thing.objgen[0]}"
        self._used.setdefault(kind, {})[name] = thing
        return name


def _unwrap_opentype(font: Object) -> None:
    """PDF 1.3 knows the outlines within an .otf file, but not the file."""
    for part in font.get(Name.DescendantFonts, Array()).as_list():
        program = part.FontDescriptor.get(Name.FontFile3)
        if program is not None and program.Subtype == Name.OpenType:
            program.write(TTFont(BytesIO(program.read_bytes())).reader["CFF "])
            program.Subtype = Name.CIDFontType0C
