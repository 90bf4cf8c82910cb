"""Opens a user's picture, within the limits."""

import warnings
from pathlib import Path

from PIL import Image

from generator.messages import Message, say
from generator.schema import limits
from generator.schema.drawings import read_drawing
from generator.schema.problems import Place, Problem

_FORMATS = ("PNG", "JPEG", "WEBP")
_LONGEST_ADDRESS = 80


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def open_image(path: Path) -> Image.Image:
    """Reads only the header. Raises ValueError with advice."""
    megapixels = limits.IMAGE_PIXELS // 10**6
    too_large = ValueError(say("pictures.too_many_pixels", name=path.name, megapixels=megapixels))
    try:
        # Pillow warns a little below Muster's own limit.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(path, formats=_FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError):
        raise ValueError(not_a_picture(path)) from None
    if image.width * image.height > limits.IMAGE_PIXELS:
        image.close()
        raise too_large
    return image


def check_image(path: Path, place: Place | None = None) -> list[Problem]:
    """Remarks on what will not print, at the place that names it. Raises ValueError with advice."""
    if is_svg(path):
        return _left_out(path, place or Place(path))
    with open_image(path) as image:
        try:
            image.verify()
        except (OSError, SyntaxError):
            raise ValueError(not_a_picture(path)) from None
    return []


def not_a_picture(path: Path) -> Message:
    return say("pictures.damaged", name=path.name)


def _left_out(path: Path, place: Place) -> list[Problem]:
    drawing, remarks = read_drawing(path), []
    if drawing.fonts:
        address = drawing.fonts[0][:_LONGEST_ADDRESS]
        what = say("pictures.font_not_fetched", name=path.name, address=address)
        remarks.append(Problem(what, place, "note"))
    if drawing.links:
        address = drawing.links[0][:_LONGEST_ADDRESS]
        what = say("pictures.link_not_loaded", name=path.name, address=address)
        remarks.append(Problem(what, place, "warning"))
    return remarks
