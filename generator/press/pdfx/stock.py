"""The fonts and pictures of a press file, each stored once however many pages use it."""

import zlib
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO

import pikepdf
from fontTools.ttLib import TTFont
from pikepdf import Array, Dictionary, Name, Object, Pdf
from PIL import Image

from generator.press.inks import INK_LIMIT, Inks, most_ink

_JPEG_QUALITY = 92
# Programs differ a little in how they read a JPEG.
_JPEG_INK = INK_LIMIT - 3
# A picture that packs no smaller than this, in bytes a pixel, is a photograph or a texture.
_PHOTOGRAPHIC = 0.4


class Stock:
    """Each method returns the name by which the page in hand may call for the thing."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._pictures: dict[tuple[bytes, bool], Object] = {}
        self._fonts: dict[tuple[int, int], Object] = {}
        self._used: dict[str, dict[str, Object]] = {}

    def take_resources(self) -> Dictionary:
        """All that was asked for since the last call."""
        used, self._used = self._used, {}
        return Dictionary({kind: Dictionary(things) for kind, things in used.items()})

    def font(self, font: Object) -> str:
        if font.objgen not in self._fonts:
            self._fonts[font.objgen] = self._pdf.copy_foreign(font)
            _unwrap_opentype(self._fonts[font.objgen])
        return self._named("/Font", self._fonts[font.objgen])

    def image(self, image: pikepdf.Stream, inks: Inks) -> str:
        return self._picture(image.read_raw_bytes(), pikepdf.PdfImage(image).as_pil_image, inks)

    def patch(self, pixels: Image.Image, inks: Inks) -> str:
        return self._picture(repr(pixels.size).encode() + pixels.tobytes(), lambda: pixels, inks)

    def _picture(self, content: bytes, read: Callable[[], Image.Image], inks: Inks) -> str:
        key = (sha256(content).digest(), inks.one_ink)
        if key not in self._pictures:
            self._pictures[key] = self._stored(inks.picture(read()))
        return self._named("/XObject", self._pictures[key])

    def _stored(self, image: Image.Image) -> Object:
        stream = self._pdf.make_stream(
            b"",
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=image.width,
            Height=image.height,
            BitsPerComponent=8,
            ColorSpace=Name.DeviceCMYK if image.mode == "CMYK" else Name.DeviceGray,
        )
        packed = zlib.compress(image.tobytes(), 3)
        if len(packed) > _PHOTOGRAPHIC * image.width * image.height:
            jpeg = BytesIO()
            image.save(jpeg, "JPEG", quality=_JPEG_QUALITY)
            if len(jpeg.getvalue()) < len(packed) and most_ink(Image.open(jpeg)) < _JPEG_INK:
                stream.write(jpeg.getvalue(), filter=Name.DCTDecode)
                if image.mode == "CMYK":
                    # A CMYK JPEG holds its negative.
                    stream.Decode = Array([1, 0] * 4)
                return stream
        stream.write(packed, filter=Name.FlateDecode)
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
