"""The few colours of the two engraved styles."""

from dataclasses import dataclass

from generator.art.arms import ArtStyle
from generator.art.colours import mix, tone

SEPIA = "#2b1d12"
PARCHMENT = "#f1e4c3"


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
    return Inks(SEPIA, PARCHMENT, mix(PARCHMENT, pigment, 0.68), mix(PARCHMENT, pigment, 0.2))
