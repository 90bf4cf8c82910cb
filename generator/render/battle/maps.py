"""Plans the page of a map: its scale, and where its zones and labels lie. Sizes are in points."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from generator.army.terrain import BattleMap, MapFeature
from generator.battle.deployment import Post
from generator.render.battle.tables import heading
from generator.render.engine.pictures import Picture, picture_of, proportion
from generator.render.engine.theme import Theme
from generator.render.sheets.task import Piece, SheetFormat
from generator.schema.sizes import Size
from generator.schema.specs.battle_map import KINDS
from generator.wording.battle import maps as words
from generator.wording.locale import Locale
from generator.wording.phrases import Line

# For the numbers along the top and left.
_MARGIN = 20
_FRAME = 1.5
# A map gives up some height to keep its key on the page.
_TALLEST, _SHORTEST = 510, 400
_CAPTIONS = 84
_KEY_LETTERS, _KEY_LINE, _KEY_GAP = 60, 12, 6
_SQUARES, _SMALLEST_SQUARE = (1, 2, 3, 6, 12), 9
_MARKS, _CLOSEST_MARKS = (1, 2, 3, 6, 12, 24), 38
# On a page narrower than this, labels are of this share of their size.
_NARROW, _SMALL_LETTERING = 420, 0.78
_SPOT = 9 + 9j
# A generous guess at a label's letters, and at the height of each of its lines.
_LETTER_WIDTH, _LINE_HEIGHT, _PADDING = 4.5, 9.5, 6


@dataclass(frozen=True)
class LabelBox:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, middle: complex, size: complex) -> "LabelBox":
        corner = middle - size / 2
        return cls(corner.real, corner.imag, size.real, size.imag)

    def overlap(self, other: "LabelBox") -> float:
        across = min(self.left + self.width, other.left + other.width) - max(self.left, other.left)
        down = min(self.top + self.height, other.top + other.height) - max(self.top, other.top)
        return max(across, 0) * max(down, 0)


@dataclass(frozen=True)
class Label:
    """One with a `color` is of a side. A `remark` says that it is late or secret."""

    box: LabelBox
    name: str
    remark: str
    color: str | None


@dataclass(frozen=True)
class DrawnMap:
    """What `field/map.html` is filled with, and the user's picture if that shows one."""

    variables: dict[str, object]
    pictures: tuple[Picture, ...]


def map_pieces(
    title: str,
    plan: BattleMap,
    posts: Sequence[Post],
    sheet: SheetFormat,
    theme: Theme,
    locale: Locale,
) -> list[Piece]:
    key = map_key(plan, posts, locale)
    tallest = min(_TALLEST, max(_SHORTEST, sheet.height - _CAPTIONS - _key_height(key)))
    drawn = drawn_map(plan, posts, Size(sheet.width, tallest), theme.is_one_ink, locale)
    return [
        heading(title, new_page=True),
        Piece("map", "field/map.html", drawn.variables, pictures=drawn.pictures),
        *(Piece(line[0], "field/key.html", {"line": line}, wide=False) for line in key),
    ]


def map_key(plan: BattleMap, posts: Sequence[Post], locale: Locale) -> list[Line]:
    return [*words.ground_rules(plan.features, locale), *words.deployment(posts, locale)]


def drawn_map(
    plan: BattleMap, posts: Sequence[Post], largest: Size, grey: bool, locale: Locale
) -> DrawnMap:
    file = plan.gm_picture or plan.picture
    size = plan.size or complex(1, proportion(file) if file else 1)
    margin = _MARGIN if plan.size else 0
    scale = min((largest.width - margin - 2 * _FRAME) / size.real, largest.height / size.imag)
    lettering = _SMALL_LETTERING if largest.width < _NARROW else 1
    room = size * scale
    square = next((n for n in _SQUARES if n * scale >= _SMALLEST_SQUARE), _SQUARES[-1])
    step = next((n for n in _MARKS if n * scale >= _CLOSEST_MARKS), _MARKS[-1])
    zones = [LabelBox.around(p.zone.middle * scale, p.zone.size * scale or _SPOT) for p in posts]
    picture = file and picture_of(file, Size(room.real, room.imag), grey)

    def marks(inches: float) -> list[tuple[float, str]]:
        places = range(step, int(inches) + 1, step) if plan.size else ()
        return [(n * scale, words.length(n, locale)) for n in places]

    variables: dict[str, object] = {
        "width": room.real,
        "height": room.imag,
        "margin": margin,
        "left": (largest.width - room.real - margin) / 2,
        "picture": picture.url if picture else None,
        "plan": (_pair(size), scale, list(_patches(plan.features)), square),
        "across": marks(size.real),
        "down": marks(size.imag),
        "zones": list(zip(zones, posts, strict=True)),
        "labels": _labels(plan.features, posts, zones, scale, room, lettering, locale),
        "lettering": lettering,
        "scale": words.scale_note(plan, square, locale),
    }
    return DrawnMap(variables, (picture,) if picture else ())


def _key_height(key: Sequence[Line]) -> float:
    """A guess, for two columns."""
    return sum(_KEY_GAP + _KEY_LINE * ceil(len(" ".join(line)) / _KEY_LETTERS) for line in key) / 2


def _pair(place: complex) -> tuple[float, float]:
    return place.real, place.imag


def _patches(features: Iterable[MapFeature]) -> Iterator[object]:
    for feature in sorted(features, key=lambda feature: KINDS.index(feature.kind)):
        drawn_as = "water" if feature.kind == "river" else feature.kind
        yield drawn_as, list(map(_pair, feature.points)), _pair(feature.size)


def _labels(
    features: Sequence[MapFeature],
    posts: Sequence[Post],
    zones: Sequence[LabelBox],
    scale: float,
    room: complex,
    lettering: float,
    locale: Locale,
) -> list[Label]:
    """Each goes where it hides least: on what it names if that is large, and else beside it."""
    named: list[tuple[Line, complex, complex, str | None]] = [
        (words.feature_label(feature, locale), *_span(feature, scale), None)
        for feature in features
        if words.is_labeled(feature)
    ]
    named += (
        (
            words.post_label(post, locale),
            post.zone.middle * scale,
            complex(box.width, box.height),
            post.color,
        )
        for post, box in zip(posts, zones, strict=True)
    )
    taken = [box for box, post in zip(zones, posts, strict=True) if not post.zone.size]
    taken += (
        LabelBox.around(feature.points[0] * scale, feature.size * scale)
        for feature in features
        if feature.kind in ("gate", "tower", "objective", "bridge") and not feature.points[1:]
    )
    labels = []
    for (name, remark), middle, extent, color in sorted(named, key=lambda each: abs(each[2])):
        letters, lines = max(len(name), len(remark)), 2 if remark else 1
        width = min((letters * _LETTER_WIDTH + _PADDING) * lettering, room.real)
        size = complex(width, lines * _LINE_HEIGHT * lettering + 2)
        options = (_kept_in(room, place, size) for place in _places(middle, extent, size))
        box = min(options, key=lambda option: sum(map(option.overlap, taken)))
        taken.append(box)
        labels.append(Label(box, name, remark, color))
    return labels


def _span(feature: MapFeature, scale: float) -> tuple[complex, complex]:
    """Its middle and its size. Of a path, those of its longest stretch."""
    stretches = list(pairwise(feature.points)) or [(feature.points[0],) * 2]
    start, end = max(stretches, key=lambda ends: abs(ends[0] - ends[1]))
    run = complex(abs((end - start).real), abs((end - start).imag))
    return (start + end) / 2 * scale, (run + feature.size) * scale


def _places(middle: complex, extent: complex, size: complex) -> Iterator[complex]:
    """For the middle of a label, the best first."""
    ways = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
    inside, outside = (extent - size) / 2 - 3 - 3j, (extent + size) / 2 + 2 + 2j
    reaches = (inside, outside) if min(inside.real, inside.imag) >= 0 else (outside,)
    if len(reaches) > 1:
        yield middle
    for reach in reaches:
        yield from (middle + complex(x * reach.real, y * reach.imag) for x, y in ways)


def _kept_in(room: complex, middle: complex, size: complex) -> LabelBox:
    corner, most = middle - size / 2, room - size
    left, top = max(min(corner.real, most.real), 0), max(min(corner.imag, most.imag), 0)
    return LabelBox(left, top, size.real, size.imag)
