"""Opens a user's picture, within the limits."""

import warnings
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from generator.messages import Message, say
from generator.schema import limits

_FORMATS = ("PNG", "JPEG", "WEBP")


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def open_image(path: Path) -> Image.Image:
    """Reads only the header. Raises ValueError with advice."""
    try:
        # Pillow warns a little below Muster's own limit.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(path, formats=_FORMATS)
    except Image.DecompressionBombError:
        raise ValueError(_too_large(path)) from None
    except (OSError, SyntaxError):
        raise ValueError(not_a_picture(path)) from None
    if image.width * image.height > limits.IMAGE_PIXELS:
        image.close()
        raise ValueError(_too_large(path))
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
            say("images.svg_too_large", name=path.name, limit=limits.SVG_BYTES // limits.MEGABYTE)
        )
    else:
        try:
            is_drawing = ElementTree.parse(path).getroot().tag.endswith("svg")
        except (ElementTree.ParseError, OSError, ValueError, LookupError):
            is_drawing = False
        if not is_drawing:
            raise ValueError(not_a_picture(path))


def _too_large(path: Path) -> Message:
    return say("images.too_large", name=path.name, limit=limits.IMAGE_PIXELS // 10**6)


def not_a_picture(path: Path) -> Message:
    return say("images.damaged", name=path.name)
