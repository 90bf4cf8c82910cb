"""The user's own pictures, brought to print resolution."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import file_digest, sha256
from io import BytesIO
from math import ceil
from pathlib import Path

from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import INCH, Size

PRINT_DPI = 300
_JPEG_QUALITY = 90
_QUARTER_TURNS = (5, 6, 7, 8)


@dataclass(frozen=True)
class Picture:
    """`largest` is the most room, in points, that it may have to cover."""

    file: Path
    digest: str
    largest: Size
    grey: bool = False

    @property
    def url(self) -> str:
        """Free of the file's path, so that the PDF is the same wherever the army lies."""
        size = f"{self.largest.width:.0f}x{self.largest.height:.0f}"
        return f"muster:picture/{self.digest[:24]}-{size}{'-grey' if self.grey else ''}"


@dataclass(frozen=True)
class Prepared:
    """`pixels` is None for a drawing."""

    data: bytes
    media_type: str
    pixels: tuple[int, int] | None

    def dpi_covering(self, room: Size) -> float | None:
        if self.pixels is None or not (room.width and room.height):
            return None
        return min(self.pixels[0] / room.width, self.pixels[1] / room.height) * INCH


def picture_of(file: Path, largest: Size, grey: bool = False) -> Picture:
    try:
        status = file.stat()
        return Picture(file, _digest(file, status.st_mtime_ns, status.st_size), largest, grey)
    except OSError as error:
        raise MusterError(Problem(f"Cannot read it: {error.strerror}.", Place(file))) from None


@lru_cache(maxsize=16)
def prepare(picture: Picture) -> Prepared:
    """Upright as its EXIF says, and no larger than it must be to cover its room at 300 dpi."""
    # Imported here because a build from the cache opens no picture.
    from PIL import ExifTags, Image, ImageOps

    from generator.schema.images import is_svg, not_a_picture, open_image

    if is_svg(picture.file):
        return Prepared(picture.file.read_bytes(), "image/svg+xml", None)
    try:
        with open_image(picture.file) as source:
            is_photo = source.format != "PNG"
            room = (picture.largest.width, picture.largest.height)
            turned = source.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
            size = _covering(source.size, room[::-1] if turned else room)
            source.draft(None, size)
            mode = "L" if picture.grey else "RGB"
            mode += "A" if source.has_transparency_data else ""
            # Converting 16-bit grey would clip it to white.
            image = source.point(lambda v: v / 256) if source.mode.startswith("I") else source
            image = image if image.mode == mode else image.convert(mode)
            image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
            image = ImageOps.exif_transpose(image)
    except (OSError, ValueError, SyntaxError):
        raise MusterError(Problem(not_a_picture(picture.file), Place(picture.file))) from None
    kind = "jpeg" if is_photo and "A" not in mode else "png"
    data = BytesIO()
    image.info.clear()
    image.save(data, kind, quality=_JPEG_QUALITY)
    return Prepared(data.getvalue(), f"image/{kind}", image.size)


def _covering(pixels: tuple[int, int], room: tuple[float, float]) -> tuple[int, int]:
    scale = min(
        1, max(points / INCH * PRINT_DPI / n for points, n in zip(room, pixels, strict=True))
    )
    return ceil(pixels[0] * scale), ceil(pixels[1] * scale)


@lru_cache(maxsize=1024)
def _digest(file: Path, modified: int, length: int) -> str:
    with file.open("rb") as stream:
        return file_digest(stream, sha256).hexdigest()
