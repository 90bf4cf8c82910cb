"""The user's own pictures, brought to print resolution."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import file_digest, sha256
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from generator.army.look import Art
from generator.messages import say
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import INCH, Size

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_DPI = 300
_JPEG_QUALITY = 90
_PHOTO_FORMATS = ("JPEG", "MPO", "WEBP", "AVIF", "JPEG2000")
_ORIENTATION, _QUARTER_TURNS = 0x0112, (5, 6, 7, 8)
# In pixels. A long, thin drawing would otherwise grow without limit to cover its room.
_LONGEST_DRAWING = 5000
_SAMPLE = (200, 200)
# Within this many of 256 levels of its ground, a color is hard to read.
_FAINT = 80


@dataclass(frozen=True)
class Picture:
    """`largest` is the most room, in points, that it may have to cover.

    With a `zoom`, only that part is kept which lies about `focus`, in percent across and down.
    """

    file: Path
    digest: str
    largest: Size
    grey: bool = False
    zoom: float = 1
    focus: tuple[int, int] = (50, 50)

    @property
    def url(self) -> str:
        """Free of the file's path, so that the PDF is the same wherever the army lies."""
        size = f"{self.largest.width:.0f}x{self.largest.height:.0f}"
        size += "-{:g}-{}-{}".format(self.zoom, *self.focus) if self.zoom > 1 else ""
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
        what = say("Cannot read it: {reason}.", reason=error.strerror)
        raise MusterError(Problem(what, Place(file))) from None


def picture_of_art(art: Art, largest: Size, grey: bool = False) -> Picture:
    picture = picture_of(art.file, largest, grey)
    return replace(picture, zoom=art.zoom, focus=art.focus) if art.zoom > 1 else picture


def proportion(file: Path) -> float:
    """Its height as a share of its width, once it is upright."""
    from generator.schema.files.images import is_svg, open_image
    from generator.schema.files.svg import read_drawing

    if is_svg(file):
        width, height = read_drawing(file).size
        return height / width
    with open_image(file) as image:
        return image.width / image.height if _is_turned(image) else image.height / image.width


@lru_cache(maxsize=16)
def is_pale(picture: Picture) -> bool:
    """It is see-through, and more of its outline would be lost on white than on black."""
    from PIL import ImageChops, ImageFilter

    light, solid = _light_and_solid(picture)
    # What lies within a rim of another color has that for its ground.
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(5)))
    counts = light.histogram(outline)
    return sum(counts[-_FAINT:]) > sum(counts[:_FAINT])


@lru_cache(maxsize=16)
def is_round(picture: Picture) -> bool:
    """It is square, and has nothing outside the circle that fills it."""
    from PIL import ImageDraw

    _, solid = _light_and_solid(picture)
    ImageDraw.Draw(solid).ellipse((-2, -2, solid.width + 1, solid.height + 1), fill=0)
    return abs(solid.width - solid.height) <= 0.05 * solid.width and not solid.getbbox()


def _light_and_solid(picture: Picture) -> tuple["Image", "Image"]:
    """A small copy in grey, and a mask of where it is not see-through."""
    from PIL import Image

    from generator.render.engine.svg_pictures import rasterized
    from generator.schema.files.svg import read_drawing

    prepared = prepare(picture)
    if prepared.media_type == "image/svg+xml":
        image = rasterized(read_drawing(picture.file), _SAMPLE)
    else:
        image = Image.open(BytesIO(prepared.data))
    image = image.convert("LA")
    image.thumbnail(_SAMPLE)
    light, opacity = image.split()
    return light, opacity.point(lambda value: 255 * (value > 127))


@lru_cache(maxsize=16)
def prepare(picture: Picture) -> Prepared:
    """Upright, in sRGB, and no larger than it must be to cover its room at 300 dpi."""
    # Imported here because a build from the cache opens no picture.
    from generator.schema.files.images import DECODING_ERRORS, is_svg, not_a_picture

    try:
        return _drawing(picture) if is_svg(picture.file) else _raster(picture)
    except DECODING_ERRORS:
        raise MusterError(Problem(not_a_picture(picture.file), Place(picture.file))) from None


def _drawing(picture: Picture) -> Prepared:
    from generator.render.engine.svg_pictures import is_plain, rasterized
    from generator.schema.files.svg import read_drawing

    drawing = read_drawing(picture.file)
    if is_plain(drawing) and picture.zoom == 1:
        return Prepared(drawing.markup.encode(), "image/svg+xml", None)
    width, height = drawing.size
    scale = _scale_to_cover((width, height), (picture.largest.width, picture.largest.height))
    scale = min(scale * picture.zoom, _LONGEST_DRAWING / max(width, height))
    image = rasterized(drawing, (ceil(width * scale), ceil(height * scale)))
    image = _zoomed(image.convert("LA") if picture.grey else image, picture)
    return Prepared(_saved(image, "png"), "image/png", None)


def _raster(picture: Picture) -> Prepared:
    from PIL import Image, ImageOps

    from generator.schema.files.images import open_image

    with open_image(picture.file) as source:
        is_photo = source.format in _PHOTO_FORMATS
        room = (picture.largest.width, picture.largest.height)
        scale = _scale_to_cover(source.size, room[::-1] if _is_turned(source) else room)
        scale = min(1, scale * picture.zoom)
        size = (ceil(source.width * scale), ceil(source.height * scale))
        source.draft(None, size)
        mode = "L" if picture.grey else "RGB"
        mode += "A" if source.has_transparency_data else ""
        # Converting 16-bit grey would clip it to white.
        is_deep = source.mode.startswith("I")
        image = source.convert("I").point(lambda v: v / 256) if is_deep else source
        image = _in_srgb(image)
        image = image if image.mode == mode else image.convert(mode)
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        image = _zoomed(ImageOps.exif_transpose(image), picture)
    kind = "jpeg" if is_photo and "A" not in mode else "png"
    return Prepared(_saved(image, kind), f"image/{kind}", image.size)


def _zoomed(image: "Image", picture: Picture) -> "Image":
    width, height = (ceil(side / picture.zoom) for side in image.size)
    left = round((image.width - width) * picture.focus[0] / 100)
    top = round((image.height - height) * picture.focus[1] / 100)
    return image.crop((left, top, left + width, top + height))


def _in_srgb(image: "Image") -> "Image":
    """Through its own profile. One that is damaged is passed over, as viewers do."""
    from PIL import ImageCms

    if (profile := image.info.get("icc_profile")) and image.mode in ("CMYK", "RGB", "RGBA"):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            if converted := ImageCms.profileToProfile(
                image, BytesIO(profile), srgb, outputMode=mode
            ):
                converted.info = image.info
                return converted
    return image


def _is_turned(image: "Image") -> bool:
    # Pillow turns a TIFF by itself.
    return image.format != "TIFF" and image.getexif().get(_ORIENTATION) in _QUARTER_TURNS


def _saved(image: "Image", kind: str) -> bytes:
    data = BytesIO()
    image.info.clear()
    image.save(data, kind, quality=_JPEG_QUALITY)
    return data.getvalue()


def _scale_to_cover(pixels: tuple[float, float], room: tuple[float, float]) -> float:
    return max(points / INCH * PRINT_DPI / n for points, n in zip(room, pixels, strict=True))


@lru_cache(maxsize=1024)
def _digest(file: Path, modified: int, length: int) -> str:
    with file.open("rb") as stream:
        return file_digest(stream, sha256).hexdigest()
