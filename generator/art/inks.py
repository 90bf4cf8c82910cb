"""The few colours of the two engraved styles."""

from dataclasses import dataclass

from generator.art.arms import ArtStyle
from generator.art.colours import mix, tone

_SEPIA = "#2b1d12"
_PARCHMENT = "#f1e4c3"


@dataclass(frozen=True)
class Inks:
    """A line on a ground, and the faction's colour brushed on in two strengths."""

    line: str
    ground: str
    wash: str
    thin_wash: str


BLACK_ON_WHITE = Inks("#000000", "#ffffff", "#ffffff", "#ffffff")


def inks(style: ArtStyle, color: str) -> Inks:
    """Give the inks of the "woodcut" or the "line" style."""
    if style == "line":
        return BLACK_ON_WHITE
    pigment = tone(color, 0.58, 0.1)
    return Inks(_SEPIA, _PARCHMENT, mix(_PARCHMENT, pigment, 0.68), mix(_PARCHMENT, pigment, 0.2))
