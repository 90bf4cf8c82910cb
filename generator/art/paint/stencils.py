"""Reads the SVG files in data/: pieces of cut paper in painting order, with anchors among them.

A body faces right, is about 1000 high, and stands on y = 1000. In its file:

- `<path class="skin" d="...">` is a piece, of absolute M, L, C and Z steps, each with its letter.
- The first class is its role, from pigments.py. `<style>` colors it, but `cloth` is the faction's.
  In `dusk`, only `eye` and `glow` stay bright.
- `shade`, `light` and `far` are darker or lighter tones. The engraved themes hatch `shade`.
- `mark` and `soft` pieces have no outline.
- `<g data-anchor="head" transform="matrix(...)"/>` is the face. Things attach at `hand`, `shield`,
  `banner`, `saddle` and `seat`. What is drawn from `neck` to `head` is made smaller.
- `<g data-when="mail|plate !riding">` is drawn only when those facts hold.
- `<use href="../parts/legs.svg#legs"/>` is a part that bodies share.

Its entry in bestiary/data/figures gives its other `names`, its `ground`, and its `kin`: the same
drawing under another name, in other `colors`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path as File
from xml.etree.ElementTree import Element, parse

from fontTools.misc.transform import Identity, Transform

from generator.art.paint.drawing import Path

DATA = File(__file__).resolve().parents[1] / "data"
# Where the ground lies in a body's file.
GROUND = 1000

_TONES = ("shade", "light", "far")
_ROLE_COLOR = re.compile(r"(?<!\w)\.(\w+)\{fill:(#\w{6})\}")
_STEP = re.compile("[MLCZ]")
_NUMBER = re.compile(r"-?[\d.]+")


@dataclass(frozen=True)
class Patch:
    """A mark lies on another piece. A soft piece, such as flame or mist, has no line round it."""

    path: Path
    role: str
    tone: str = ""
    is_mark: bool = False
    is_soft: bool = False
    color: str | None = None

    def moved(self, by: Transform) -> "Patch":
        moved = self.path.moved(by)
        return Patch(moved, self.role, self.tone, self.is_mark, self.is_soft, self.color)


@dataclass(frozen=True)
class Anchor:
    """Where something else is attached, in place and in painting order."""

    name: str
    place: Transform

    @property
    def point(self) -> complex:
        return complex(self.place.dx, self.place.dy)

    def moved(self, by: Transform) -> "Anchor":
        return Anchor(self.name, by.transform(self.place))


@dataclass(frozen=True)
class Bounds:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


@dataclass(frozen=True, eq=False)
class Stencil:
    items: tuple[Patch | Anchor, ...]
    shines: bool = False

    @cached_property
    def pieces(self) -> list[Patch]:
        return [item for item in self.items if isinstance(item, Patch)]

    @cached_property
    def bounds(self) -> Bounds:
        points = [p for piece in self.pieces if not piece.is_mark for p in piece.path.points]
        xs, ys = [p.real for p in points], [p.imag for p in points]
        return Bounds(min(xs), min(ys), max(xs), max(ys))

    def anchor(self, name: str) -> Anchor | None:
        return next((a for a in self.items if isinstance(a, Anchor) and a.name == name), None)

    def moved(self, by: Transform) -> "Stencil":
        return Stencil(tuple(item.moved(by) for item in self.items))

    def colored(self, colors: Mapping[str, str]) -> "Stencil":
        return Stencil(
            tuple(
                replace(item, color=colors[item.role])
                if isinstance(item, Patch) and item.role in colors
                else item
                for item in self.items
            )
        )

    def attach(self, name: str, other: "Stencil") -> "Stencil":
        """Put the other's origin on every anchor of this name."""
        items: list[Patch | Anchor] = []
        for item in self.items:
            if isinstance(item, Anchor) and item.name == name:
                items += other.moved(item.place).items
            else:
                items.append(item)
        return Stencil(tuple(items))


@lru_cache(maxsize=512)
def cutout(name: str, facts: frozenset[str] = frozenset()) -> Stencil:
    """Read a file such as "bodies/wolf", with the groups whose `data-when` the facts meet."""
    root = _document(name)
    colors = dict(_ROLE_COLOR.findall(root.findtext("{*}style", "")))
    return Stencil(tuple(_items(root, Identity, facts))).colored(colors)


@cache
def _document(name: str) -> Element:
    return parse(DATA / f"{name.replace(' ', '-')}.svg").getroot()


def _items(element: Element, place: Transform, facts: frozenset[str]) -> Iterator[Patch | Anchor]:
    if not all(_holds(wanted, facts) for wanted in element.get("data-when", "").split()):
        return
    if matrix := element.get("transform"):
        place = place.transform(tuple(map(float, _NUMBER.findall(matrix))))
    if name := element.get("data-anchor"):
        yield Anchor(name, place)
    elif link := element.get("href"):
        yield from _items(_document(link.removeprefix("../").split(".svg")[0]), place, facts)
    elif outline := element.get("d"):
        role, *manner = element.attrib["class"].split()
        tone = next((word for word in manner if word in _TONES), "")
        yield Patch(_path(outline).moved(place), role, tone, "mark" in manner, "soft" in manner)
    for child in element:
        yield from _items(child, place, facts)


def _holds(wanted: str, facts: frozenset[str]) -> bool:
    """Any of "mail|plate" will do, and "!mail|plate" is neither."""
    return facts.isdisjoint(wanted.removeprefix("!").split("|")) == wanted.startswith("!")


@cache
def _path(outline: str) -> Path:
    numbers = [float(number) for number in _NUMBER.findall(outline)]
    return Path("".join(_STEP.findall(outline)), tuple(map(complex, numbers[::2], numbers[1::2])))
