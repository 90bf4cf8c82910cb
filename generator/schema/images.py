"""Opens a user's picture, within the limits."""

import warnings
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from generator.schema import limits

_FORMATS = ("PNG", "JPEG", "WEBP")
_TOO_LARGE = f"is past the limit of {limits.IMAGE_PIXELS // 10**6} megapixels. Scale it down."


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def open_image(path: Path) -> Image.Image:
    """Reads only the header. Raises ValueError with advice."""
    try:
        # Pillow warns a little below Muster's own limit.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(path, formats=_FORMATS)
    except Image.DecompressionBombError:
        raise ValueError(f"{path.name} {_TOO_LARGE}") from None
    except (OSError, SyntaxError):
        raise ValueError(not_a_picture(path)) from None
    if image.width * image.height > limits.IMAGE_PIXELS:
        image.close()
        raise ValueError(f"{path.name} {_TOO_LARGE}")
    return image


def check_image(path: Path) -> None:
    """Raises ValueError with advice."""
    if not is_svg(path):
        with open_image(path) as image:
            try:
                image.verify()
            except (OSError, SyntaxError):
                raise ValueError(not_a_picture(path)) from None
    elif path.stat().st_size > limits.SVG_BYTES:
        raise ValueError(
            f"{path.name} is past the limit of {limits.SVG_BYTES // limits.MEGABYTE} MB for an "
            "SVG. Export it as a PNG."
        )
    else:
        try:
            is_drawing = ElementTree.parse(path).getroot().tag.endswith("svg")
        except (ElementTree.ParseError, OSError, ValueError, LookupError):
            is_drawing = False
        if not is_drawing:
            raise ValueError(not_a_picture(path))


def not_a_picture(path: Path) -> str:
    return f"{path.name} is damaged, or not a picture. Save it as PNG, JPEG, WebP or SVG."
