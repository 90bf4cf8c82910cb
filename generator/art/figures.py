"""Puts a figure together: its body and dress, what it holds, and what it rides."""

from dataclasses import dataclass
from functools import lru_cache

from fontTools.misc.transform import Offset

from generator.art.arms import pick
from generator.art.cutouts import GROUND, Anchor, Bounds, Cutout, Piece, cutout
from generator.art.drawing import joined, polygon
from generator.art.glyphs import glyph
from generator.art.shapes import place, simplify
from generator.bestiary.figures import Body, Figure, bodies, grips

_COMPLEXIONS = (
    {"skin": "#e8b48c", "hair": "#6a4024"}, {"skin": "#efc2a0", "hair": "#d9a441"},
    {"skin": "#c98f62", "hair": "#33262a"}, {"skin": "#96603f", "hair": "#2a2024"},
    {"skin": "#eab695", "hair": "#b04c26"}, {"skin": "#dca67e", "hair": "#c9c6c4"},
)  # fmt: skip
_HAIRSTYLES = ("beard", "tresses", "shaven")
_GRIPS_WITH_A_FREE_HAND = ("swing", "thrust", "cast")
_EMBLEM_SIDE = 500


@dataclass(frozen=True, eq=False)
class Pose:
    """`core` is the room that it needs without what it holds. `floor` is where it stands."""

    whole: Cutout
    core: Bounds
    head: complex
    floor: float
    floats: bool


def posed(figure: Figure, emblem: str) -> Pose:
    body = bodies()[figure.body]
    facts = _facts(figure, body)
    complexion = pick(figure.seed, "complexion", range(len(_COMPLEXIONS)))
    return _pose(
        body.name,
        facts,
        figure.weapon,
        figure.mount,
        emblem if facts & {"shield", "leader"} else None,
        complexion if body.drawing == "human" else None,
    )


def _facts(figure: Figure, body: Body) -> frozenset[str]:
    """What decides the optional groups of a drawing."""
    grip = grips()[figure.weapon] if figure.weapon else "claw"
    calling = bodies()[figure.calling] if figure.calling else body
    facts = {*body.facts, *calling.facts, figure.dress or calling.dress, grip}
    if body.drawing == "human" and facts.isdisjoint(_HAIRSTYLES):
        facts.add(pick(figure.seed, "hair", _HAIRSTYLES))
    optional = {
        "shield": figure.shield and grip in _GRIPS_WITH_A_FREE_HAND,
        "helmed": "plate" in facts and "hatted" not in facts,
        "riding": figure.mount,
        "leader": figure.company == "leader",
    }
    return frozenset(facts | {fact for fact, holds in optional.items() if holds})


@lru_cache(maxsize=256)
def _pose(
    name: str,
    facts: frozenset[str],
    weapon: str | None,
    mount: str | None,
    emblem: str | None,
    complexion: int | None,
) -> Pose:
    body = bodies()[name]
    whole = _body(body, facts)
    if complexion is not None:
        whole = whole.coloured(_COMPLEXIONS[complexion])
    if "leader" in facts and not whole.anchor("banner"):
        whole = Cutout((_planted_banner(whole.bounds), *whole.items))
    if mount:
        body = bodies()[mount]
        whole = _mounted(whole, _body(body, frozenset([*body.facts, "ridden"])))
    if "shield" in facts:
        whole = whole.attach("shield", cutout("gear/shield", facts))
    core, head = whole.bounds, whole.anchor("head")
    if weapon:
        whole = whole.attach("hand", cutout(f"gear/{weapon}", facts))
    if "leader" in facts:
        whole = whole.attach("banner", cutout("gear/banner"))
    if emblem:
        whole = whole.attach("emblem", _charge(emblem))
    assert head, name
    return Pose(whole, core, head.point, core.bottom if body.floats else GROUND, body.floats)


def _body(body: Body, facts: frozenset[str]) -> Cutout:
    return cutout(f"bodies/{body.drawing}", facts).coloured(body.colours)


def _planted_banner(room: Bounds) -> Anchor:
    return Anchor("banner", Offset(room.left + room.width * 0.3, GROUND - 400))


def _mounted(rider: Cutout, mount: Cutout) -> Cutout:
    """A rider that was not drawn to sit is sunk behind its mount, which hides its legs."""
    back = mount.bounds
    usual = Offset(back.middle, back.top + back.height * 0.3).scale(0.6)
    saddle = mount.anchor("saddle") or Anchor("saddle", usual)
    seat = rider.anchor("seat")
    hips = seat.point if seat else complex(rider.bounds.middle, rider.bounds.bottom - 330)
    # A rider is drawn larger than life, and the more so on a great beast.
    larger = abs(saddle.place.xx) ** -0.25
    seated = rider.moved(saddle.place.scale(larger).translate(-hips.real, -hips.imag)).items
    return Cutout((*mount.pieces, *seated) if seat else (*seated, *mount.pieces))


@lru_cache(maxsize=128)
def _charge(emblem: str) -> Cutout:
    rings = (simplify(ring, 5) for ring in place(glyph(emblem), scale=_EMBLEM_SIDE))
    return Cutout((Piece(joined(map(polygon, rings)), "charge", is_mark=True),))
