"""A deck as the image files that a card printer or a virtual table takes."""

from collections.abc import Iterator, Sequence
from typing import Literal

from generator.press.images import face_image, once_each, pixels, png
from generator.press.names import serial, slug
from generator.press.tabletop import tabletop_files
from generator.render.pages import Card
from generator.render.pictures import PRINT_DPI
from generator.schema.sizes import BLEED, INCH, Size

Target = Literal["mpc", "tgc", "tts", "png"]

_BLEEDS: dict[Target, float] = {"mpc": 36 * INCH / PRINT_DPI, "tgc": BLEED, "png": 0}


def vendor_files(
    cards: Sequence[Card], size: Size, target: Target, title: str, folder_uri: str
) -> Iterator[tuple[str, bytes]]:
    """Yields each file's name and content in turn. Only `tts` uses the title and the folder."""
    if target == "tts":
        return tabletop_files(cards, size, title, folder_uri)
    bleed = _BLEEDS[target]
    extent = pixels(size, PRINT_DPI, bleed)
    names = [
        f"{serial(number, len(cards))}-{slug(card.name, 'card')}-{side}.png"
        for number, card in enumerate(cards, start=1)
        for side in ("1front", "2back")
    ]
    faces = [face for card in cards for face in (card.front, card.back)]
    images = once_each(faces, lambda face: png(face_image(face, size, extent, bleed), PRINT_DPI))
    return zip(names, images, strict=True)
