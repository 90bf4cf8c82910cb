"""A silhouette with touches of colour, standing on the origin and facing right."""

from dataclasses import dataclass

from generator.art.shapes import Shape, flip, place


@dataclass(frozen=True)
class Figure:
    """Painted in order: a dark `body`, `cloth` in the faction's colour, and bright `shine`."""

    body: Shape = ()
    cloth: Shape = ()
    shine: Shape = ()

    def __add__(self, other: "Figure") -> "Figure":
        return Figure(self.body + other.body, self.cloth + other.cloth, self.shine + other.shine)

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Figure":
        """Scale the figure, turn it clockwise in degrees, and stand it on a point."""
        parts = (self.body, self.cloth, self.shine)
        return Figure(*(place(part, complex(x, y), scale, turn) for part in parts))

    def flipped(self) -> "Figure":
        """Reflect the figure about the middle of the picture."""
        return Figure(flip(self.body), flip(self.cloth), flip(self.shine))
