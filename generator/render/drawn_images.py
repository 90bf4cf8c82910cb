"""Hands drawings to WeasyPrint as ready PDF operators: it is some ten times slower with SVG."""

from dataclasses import dataclass
from typing import Any

from generator.art import Drawing
from generator.render.assets import Assets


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


class Images(dict[str, Any]):
    """WeasyPrint's cache of images by address, in which every drawing is already found."""

    def __init__(self, assets: Assets) -> None:
        super().__init__()
        self._assets = assets

    def __contains__(self, url: object) -> bool:
        if not super().__contains__(url) and (drawing := self._assets.drawing(str(url))):
            self[str(url)] = _DrawnImage(drawing)
        return super().__contains__(url)
