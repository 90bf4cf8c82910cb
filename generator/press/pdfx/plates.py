"""A picture in a press's inks, packed for a PDF. This is slow, so it is kept in the cache."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from io import BytesIO

from PIL import Image

from generator.press.inks import INK_LIMIT, Inks, most_ink
from generator.render.engine.cache import Cache
from generator.render.engine.tasks import Rendered

_JPEG_QUALITY = 92
# Programs differ a little in how they read a JPEG.
_JPEG_INK = INK_LIMIT - 3
# A picture that packs no smaller than this, in bytes a pixel, is a photograph or a texture.
_PHOTOGRAPHIC = 0.4
_PACKED_AT_A_TIME = 1 << 18


@dataclass(frozen=True)
class Plates:
    """`data` is a JPEG, or else deflated. One that is not `in_color` is grey."""

    data: bytes
    width: int
    height: int
    in_color: bool
    is_jpeg: bool


def plates_of(
    digest: str, read: Callable[[], Image.Image], inks: Inks, kept: Cache | None
) -> Plates:
    """`digest` stands for the picture, which is only `read` if its plates are not `kept`."""
    recipe = ("plates", digest, inks.digest, inks.one_ink)
    if kept and (found := kept.get(recipe)):
        return Plates(found.document, *found.layout)
    image = inks.picture(read())
    data, is_jpeg = _packed(image)
    facts = (image.width, image.height, image.mode == "CMYK", is_jpeg)
    if kept:
        kept.put(recipe, Rendered(data, facts))
    return Plates(data, *facts)


def _packed(image: Image.Image) -> tuple[bytes, bool]:
    """With whether it is a JPEG. Deflating a photograph stops as soon as that is the smaller."""

    @cache
    def jpeg() -> bytes | None:
        image.save(written := BytesIO(), "JPEG", quality=_JPEG_QUALITY)
        return written.getvalue() if most_ink(Image.open(written)) < _JPEG_INK else None

    deflated = bytearray()
    for piece in _deflated(image.tobytes()):
        deflated += piece
        is_photographic = len(deflated) > _PHOTOGRAPHIC * image.width * image.height
        if is_photographic and (lossy := jpeg()) and len(lossy) < len(deflated):
            return lossy, True
    return bytes(deflated), False


def _deflated(data: bytes) -> Iterator[bytes]:
    packer = zlib.compressobj(3)
    for start in range(0, len(data), _PACKED_AT_A_TIME):
        yield packer.compress(data[start : start + _PACKED_AT_A_TIME])
    yield packer.flush()
