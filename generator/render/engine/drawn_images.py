"""Hands pictures to WeasyPrint as ready PDF operators: it is some ten times slower with SVG.

This leans on its image cache and its streams, so pyproject.toml bounds its version from above.
"""

import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

from generator.art.paint.drawing import Drawing
from generator.art.paint.washes import Wash
from generator.render.engine.assets import Assets
from generator.render.pages import WASH_KEY
from generator.schema.files.svg import tag_of

# These need nothing of the PDF that they are drawn in: no font, pattern or group.
_FLAT_TAGS = ("svg", "g", "path", "circle", "clipPath")
_FLAT_KEYS = frozenset((
    "viewBox", "preserveAspectRatio", "width", "height", "id", "clip-path", "d", "cx", "cy", "r",
    "fill", "fill-opacity", "stroke", "stroke-width", "stroke-linejoin",
))  # fmt: skip
_RECORDED_HEIGHT = 100


@dataclass(frozen=True, eq=False)
class _DrawnImage:
    """What WeasyPrint asks of an image."""

    drawing: Drawing

    def get_intrinsic_size(self, *_: object) -> tuple[float, float, float]:
        width, height = self.drawing.width, self.drawing.height
        return width, height, width / height

    def draw(self, stream: Any, width: float, height: float, _style: object) -> None:
        with stream.stacked():
            stream.transform(a=width / self.drawing.width, d=height / self.drawing.height)
            stream.stream.append(self.drawing.pdf)
        for wash in self.drawing.washes:
            stream._resources["XObject"][wash.name] = None
            entry = {"interpolate": True, "dpi_ratios": {1}, "x_object": None}
            stream._images.setdefault(wash.name, {"image": _WashImage(wash), **entry})


@dataclass(frozen=True, eq=False)
class _WashImage:
    """What WeasyPrint asks of an image when it writes the PDF."""

    wash: Wash

    def get_x_object(self, *_: object) -> Any:
        image = self.wash.image
        if self.wash.is_opaque:
            return self._stream(self.wash.file, "/DeviceRGB", Filter="/DCTDecode")
        # Packed here, since WeasyPrint's tightest packing is slow and gains little on these.
        alpha, colors = (
            zlib.compress(part.tobytes(), 1)
            for part in (image.getchannel("A"), image.convert("RGB"))
        )
        mask = self._stream(alpha, "/DeviceGray", Filter="/FlateDecode")
        return self._stream(colors, "/DeviceRGB", Filter="/FlateDecode", SMask=mask)

    def _stream(self, data: bytes, colors: str, **more: object) -> Any:
        from weasyprint.pdf import pydyf

        width, height = self.wash.image.size
        entries = {
            "Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height,
            "ColorSpace": colors, "BitsPerComponent": 8, "Interpolate": "true", WASH_KEY: "true",
        }  # fmt: skip
        return pydyf.Stream([data], entries | more)


@dataclass(frozen=True, eq=False)
class _RecordedImage:
    """A flat SVG, which is read and drawn once, and whose operators are then repeated."""

    svg: Any
    recordings: dict[float, tuple[bytes, dict[str, Any]]] = field(default_factory=dict)

    def get_intrinsic_size(self, *units: object) -> Any:
        return self.svg.get_intrinsic_size(*units)

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        # At one height, so that the bytes do not depend on which page was drawn first.
        wide = max(round(_RECORDED_HEIGHT * width / height, 2), 0.01)
        if wide not in self.recordings:
            opacities: dict[str, Any] = {}
            blank = stream.clone(resources={"ExtGState": opacities})
            self.svg.draw(blank, wide, _RECORDED_HEIGHT, style)
            lines = (line if isinstance(line, bytes) else line.encode() for line in blank.stream)
            self.recordings[wide] = b"\n".join(lines), opacities
        operators, opacities = self.recordings[wide]
        stream._resources["ExtGState"].update(opacities)
        with stream.stacked():
            stream.transform(a=width / wide, d=height / _RECORDED_HEIGHT)
            stream.stream.append(operators)


@lru_cache(maxsize=512)
def _recorded(assets: Assets, url: str) -> _RecordedImage | None:
    from weasyprint.images import SVGImage

    if (markup := assets.ornament(url)) is None:
        return None
    try:
        root = ElementTree.fromstring(markup)
    except ElementTree.ParseError:
        # WeasyPrint reports it.
        return None
    is_flat = all(tag_of(p) in _FLAT_TAGS and _FLAT_KEYS.issuperset(p.attrib) for p in root.iter())
    if not (is_flat and "viewBox" in root.attrib):
        return None
    return _RecordedImage(SVGImage(root, url, None, None))


class Images(dict[str, Any]):
    """WeasyPrint's cache of images by address, in which every drawing is already found."""

    def __init__(self, assets: Assets) -> None:
        super().__init__()
        self._assets = assets

    def __contains__(self, url: object) -> bool:
        if not super().__contains__(url):
            if drawing := self._assets.drawing(str(url)):
                self[str(url)] = _DrawnImage(drawing)
            elif recorded := _recorded(self._assets, str(url)):
                self[str(url)] = recorded
        return super().__contains__(url)
