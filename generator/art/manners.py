"""How a cutout is painted in each theme's manner."""

from generator.art.arms import ArtStyle
from generator.art.cutouts import Cutout, Piece
from generator.art.drawing import Paint, joined
from generator.art.pigments import INK, USUAL, toned


def painted(figure: Cutout, style: ArtStyle, cloth: str, pen: float = 4) -> tuple[Paint, ...]:
    """`pen` is the width of the line round each piece. The whole has a bolder one."""
    edge = joined(p.path for p in figure.pieces if not p.is_mark and not p.is_soft)
    if style == "line":
        drawn = (_line(piece, pen) for piece in figure.pieces)
        return (Paint(edge, None, "#000000", pen * 3), *filter(None, drawn))
    return (Paint(edge, None, INK, pen * 3.2), *(_colour(p, cloth, pen) for p in figure.pieces))


def _colour(piece: Piece, cloth: str, pen: float) -> Paint:
    own = cloth if piece.role == "cloth" else piece.colour or USUAL[piece.role]
    line = None if piece.is_mark or piece.is_soft else INK
    return Paint(piece.path, toned(own, piece.tone), line, pen)


def _line(piece: Piece, pen: float) -> Paint | None:
    if piece.role == "ink":
        return Paint(piece.path, "#000000")
    if not piece.is_mark:
        return Paint(piece.path, "#ffffff", "#000000", pen * 1.1)
    return None if piece.tone else Paint(piece.path, "#ffffff", "#000000", pen * 0.5)
