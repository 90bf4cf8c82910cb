"""Reads what a page paints, step by step, with the forms that it calls on written out in place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import hypot
from typing import Any, Literal

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Object
from PIL import Image

from generator.press.geometry import Rect, between

# Grey, RGB or CMYK, each channel from 0 to 1. None is a pattern, or of some other space.
Color = tuple[float, ...] | None
Kind = Literal["open", "close", "setting", "path", "shading", "image", "text"]

_PATH_PARTS = frozenset(("m", "l", "c", "v", "y", "re", "h"))
_FILLS = frozenset(("f", "F", "f*", "B", "B*", "b", "b*"))
_STROKES = frozenset(("S", "s", "B", "B*", "b", "b*"))
_SETTINGS = frozenset(("d", "j", "J", "M", "Td", "TD", "T*", "Tc", "Tw", "Tz", "TL", "Ts"))
_COLORS = frozenset(("g", "rg", "k", "sc", "scn"))
_DEVICE_SPACES = ("/DeviceGray", "/DeviceRGB", "/DeviceCMYK")
_FILLED_TEXT, _STROKED_TEXT = (0, 2, 4, 6), (1, 2, 5, 6)
# A mitred corner can reach this many widths of its line beyond the path.
_MITRE = 5


@dataclass(frozen=True)
class Pen:
    """What fills, or what strokes."""

    color: Color = (0.0,)
    space: str = "/DeviceGray"
    alpha: float = 1


@dataclass(frozen=True)
class State:
    """`matrix` leads to points from the page's top left, and `clip` bounds what can show.

    `veil` is the opacity of the groups around this, and `blended` is true under a mask or a blend.
    """

    matrix: Matrix
    clip: Rect
    fill: Pen = Pen()
    stroke: Pen = Pen()
    line_width: float = 1
    veil: float = 1
    in_group: bool = False
    blended: bool = False
    font: Any = None
    font_size: float = 0
    text_mode: int = 0
    text_matrix: Matrix = field(default_factory=Matrix)


@dataclass(frozen=True)
class PaintStep:
    """An `open` is undone by its `close`. `code` leaves colors and resources to the state."""

    kind: Kind
    code: bytes
    state: State
    fills: bool = False
    strokes: bool = False
    image: Any = None
    path: Sequence[Any] = ()
    letter_codes: bytes = b""

    @property
    def pens(self) -> list[Pen]:
        return [self.state.fill] * self.fills + [self.state.stroke] * self.strokes

    @property
    def is_see_through(self) -> bool:
        state = self.state
        if self.kind == "image" and Name.SMask in self.image:
            return True
        alphas = [pen.alpha for pen in self.pens]
        alphas += [state.fill.alpha] if self.kind in ("image", "shading") else []
        return bool(alphas) and (state.blended or state.veil * min(alphas) < 1)

    @property
    def text_size(self) -> float:
        placed = self.state.text_matrix @ self.state.matrix
        return abs(self.state.font_size) * hypot(placed.c, placed.d)

    @property
    def first_letter(self) -> tuple[float, float]:
        """A point near its middle."""
        middle = self.state.font_size / 3
        return (self.state.text_matrix @ self.state.matrix).transform((middle, middle))

    @property
    def bounds(self) -> Rect:
        """It paints nothing outside this, which may be empty."""
        state = self.state
        if self.kind == "image":
            return _bounds([(0, 0), (0, 1), (1, 0), (1, 1)], state.matrix).within(state.clip)
        if self.kind != "path":
            return state.clip
        scale = max(map(abs, state.matrix.shorthand[:4]))
        reach = _MITRE * state.line_width * scale if self.strokes else 0
        return _bounds(_corners(self.path), state.matrix).grown(reach).within(state.clip)


def from_top_left(page: pikepdf.Page) -> Matrix:
    """Turns the page's own coordinates into those of a Rect."""
    media = pikepdf.Rectangle(page.mediabox)
    return Matrix(1, 0, 0, -1, -media.llx, media.ury)


def sheet_of(page: pikepdf.Page) -> Rect:
    media = pikepdf.Rectangle(page.mediabox)
    return Rect(0, 0, media.width, media.height)


def trim_of(page: pikepdf.Page) -> Rect:
    trim = from_top_left(page).transform(pikepdf.Rectangle(page.trimbox))
    return between(trim.llx, trim.lly, trim.urx, trim.ury)


def steps_of(page: pikepdf.Page) -> Iterator[PaintStep]:
    state = State(from_top_left(page), sheet_of(page))
    return _steps(page.obj, page.obj.get(Name.Resources, Dictionary()), state)


def _steps(content: Object, resources: Object, state: State) -> Iterator[PaintStep]:
    saved: list[State] = []
    path: list[Any] = []
    clip_rule = b""
    for instruction in pikepdf.parse_content_stream(content):
        # Most are of this kind, and their operands are slow to fetch.
        if (operator := str(instruction.operator)) in _PATH_PARTS:
            path.append(instruction)
            continue
        values = instruction.operands
        if operator in ("W", "W*"):
            clip_rule = operator.encode()
        elif operator == "n" or operator in _FILLS or operator in _STROKES:
            if path and operator != "n":
                fills, strokes = operator in _FILLS, operator in _STROKES
                yield PaintStep("path", _code(*path, instruction), state, fills, strokes, path=path)
            if path and clip_rule:
                state = _clipped(state, _corners(path))
                yield PaintStep("setting", b"%s %s n" % (_code(*path), clip_rule), state)
            path, clip_rule = [], b""
        elif operator == "q":
            saved.append(state)
            yield PaintStep("open", b"q", state)
        elif operator == "Q" and saved:
            state = saved.pop()
            yield PaintStep("close", b"Q", state)
        elif operator in ("BT", "ET"):
            yield PaintStep("open" if operator == "BT" else "close", operator.encode(), state)
        elif operator in ("TJ", "Tj", "'", '"'):
            fills, strokes = state.text_mode in _FILLED_TEXT, state.text_mode in _STROKED_TEXT
            codes = _strings(values[-1])
            yield PaintStep("text", _code(instruction), state, fills, strokes, letter_codes=codes)
        elif operator == "sh":
            yield PaintStep("shading", b"", state)
        elif operator == "Do":
            yield from _called(resources.XObject[str(values[0])], resources, state)
        elif operator in _SETTINGS:
            yield PaintStep("setting", _code(instruction), state)
        else:
            state = _changed(state, operator, values, resources)
            if operator in ("cm", "w", "Tm"):
                yield PaintStep("setting", _code(instruction), state)
    yield from (PaintStep("close", b"Q", state) for _ in saved)


def _called(form: Object, resources: Object, state: State) -> Iterator[PaintStep]:
    if form.Subtype == Name.Image:
        yield PaintStep("image", b"", state, image=form)
        return
    matrix = Matrix(*map(float, form.get(Name.Matrix, pikepdf.Array(Matrix().shorthand)).as_list()))
    box = pikepdf.Rectangle(*map(float, form.BBox.as_list()))
    corners = [(x, y) for x in (box.llx, box.urx) for y in (box.lly, box.ury)]
    inner = _clipped(replace(state, matrix=matrix @ state.matrix), corners)
    if Name.Group in form:
        fill, stroke = replace(state.fill, alpha=1), replace(state.stroke, alpha=1)
        veil = state.veil * state.fill.alpha
        inner = replace(inner, fill=fill, stroke=stroke, veil=veil, in_group=True)
    yield PaintStep("open", b"q", state)
    frame = (matrix.encode(), box.llx, box.lly, box.width, box.height)
    yield PaintStep("setting", b"%s cm %f %f %f %f re W n" % frame, inner)
    yield from _steps(form, form.get(Name.Resources, resources), inner)
    yield PaintStep("close", b"Q", state)


def _changed(state: State, operator: str, values: Any, resources: Object) -> State:
    if operator.lower() in _COLORS or operator.lower() == "cs":
        if operator.islower():
            return replace(state, fill=_dipped(state.fill, operator, values, resources))
        return replace(state, stroke=_dipped(state.stroke, operator.lower(), values, resources))
    match operator:
        case "cm":
            return replace(state, matrix=Matrix(*map(float, values)) @ state.matrix)
        case "w":
            return replace(state, line_width=float(values[0]))
        case "Tm":
            return replace(state, text_matrix=Matrix(*map(float, values)))
        case "Tf":
            return replace(state, font=resources.Font[values[0]], font_size=float(values[1]))
        case "Tr":
            return replace(state, text_mode=int(values[0]))
        case "gs":
            given: Any = resources.ExtGState[values[0]]
            masked = given.get(Name.SMask, Name("/None")) != Name("/None")
            return replace(
                state,
                fill=replace(state.fill, alpha=float(given.get(Name.ca, state.fill.alpha))),
                stroke=replace(state.stroke, alpha=float(given.get(Name.CA, state.stroke.alpha))),
                blended=state.blended or masked or given.get(Name.BM, Name.Normal) != Name.Normal,
            )
    return state


def _dipped(pen: Pen, operator: str, values: Any, resources: Object) -> Pen:
    if operator == "cs":
        space = resources.get(Name.ColorSpace, Dictionary()).get(values[0], values[0])
        return Pen(None, str(space[0] if isinstance(space, pikepdf.Array) else space), pen.alpha)
    space_name = dict(zip(("g", "rg", "k"), _DEVICE_SPACES, strict=True)).get(operator, pen.space)
    color: Color = None
    if space_name in _DEVICE_SPACES:
        color = tuple(min(max(float(value), 0.0), 1.0) for value in values)
    elif space_name == "/Lab":
        color = _from_lab(*map(float, values))
    return Pen(color, space_name, pen.alpha)


def _from_lab(lightness: float, a: float, b: float) -> Color:
    """Which is how CSS's oklch() and lab() are written."""
    levels = (lightness * 2.55, a + 128, b + 128)
    bands = [Image.new("L", (1, 1), min(max(round(level), 0), 255)) for level in levels]
    return tuple(level / 255 for level in Image.merge("LAB", bands).convert("RGB").tobytes())


def _clipped(state: State, corners: list[tuple[float, float]]) -> State:
    return replace(state, clip=_bounds(corners, state.matrix).within(state.clip))


def _corners(path: Sequence[Any]) -> list[tuple[float, float]]:
    """A curve stays among its control points."""
    corners: list[tuple[float, float]] = []
    for part in path:
        numbers = [*map(float, part.operands)]
        if str(part.operator) == "re":
            x, y, width, height = numbers
            numbers = [x, y, x + width, y, x, y + height, x + width, y + height]
        corners += zip(numbers[::2], numbers[1::2], strict=True)
    return corners


def _bounds(corners: list[tuple[float, float]], matrix: Matrix) -> Rect:
    xs, ys = zip(*map(matrix.transform, corners or [(0, 0)]), strict=True)
    return between(min(xs), min(ys), max(xs), max(ys))


def _strings(shown: Any) -> bytes:
    """Without the spacing between them."""
    parts = shown.as_list() if isinstance(shown, pikepdf.Array) else [shown]
    return b"".join(bytes(part) for part in parts if isinstance(part, pikepdf.String))


def _code(*instructions: Any) -> bytes:
    return pikepdf.unparse_content_stream(instructions)
