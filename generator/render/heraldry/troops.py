"""Who stands where for each kind of troop, on a stage 3000 by 600 with its shield at x = 0."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from generator.render.heraldry import creatures, people, props
from generator.render.heraldry.figure import Figure

NEAR_GROUND = 566
FAR_GROUND = 520


@dataclass(frozen=True)
class Cast:
    """A scene's figures by depth, the colour of the light behind them, and whether it is night."""

    near: Figure
    far: Figure
    glow: str
    night: bool = False


@cache
def cast(troop: str) -> Cast:
    """Set the stage for one of `TROOPS`."""
    return TROOPS[troop]()


def _rank(figure: Figure, xs: Iterable[int], scale: float, y: int = NEAR_GROUND) -> Figure:
    """Stand copies left of the shield, facing it, at the given distances."""
    return sum((figure.at(-x, y, scale) for x in xs), Figure())


def _far_rank(figure: Figure, xs: Iterable[int], scale: float) -> Figure:
    return _rank(figure, xs, scale, FAR_GROUND + 10)


def _flight(figure: Figure, *spots: tuple[int, int, float, int]) -> Figure:
    return sum((figure.at(*spot) for spot in spots), Figure())


def _both(side: Figure) -> Figure:
    return side + side.flipped()


def _foot() -> Cast:
    near = _rank(people.SPEARMAN, (245, 385), 3) + _rank(people.SWORDSMAN, (545,), 3)
    far = _far_rank(people.FAR_SPEARMAN, (680, 745, 810, 960, 1025, 1090, 1155), 1.9)
    far += _far_rank(people.FAR_STANDARD, (895,), 2.1)
    return Cast(_both(near), _both(far), "#ffcf70")


def _archers() -> Cast:
    near = _rank(people.ARCHER, (300, 490), 3)
    spots = ((-330, 150, 1.7, -26), (-190, 118, 1.7, -16), (-450, 185, 1.5, -32))
    volley = _flight(props.ARROW, *spots, (-620, 230, 1.5, -36), (-560, 130, 1.4, -28))
    far = _far_rank(people.FAR_ARCHER, (670, 780, 890, 1000, 1110), 2)
    far += _flight(props.ARROW, (-790, 240, 1.3, -38), (-920, 215, 1.3, -40))
    return Cast(_both(near + volley), _both(far), "#f3e38a")


def _cavalry() -> Cast:
    near = _rank(creatures.KNIGHT, (335,), 2.45)
    far = _far_rank(creatures.FAR_RIDER, (665, 900, 1135), 1.55)
    return Cast(_both(near), _both(far), "#ffb866")


def _beasts() -> Cast:
    howler = props.BOULDER.at(-305, NEAR_GROUND, 2.9) + creatures.HOWLING_WOLF.at(-290, 500, 2.55)
    prowler = _rank(creatures.WOLF, (345,), 2.6)
    pines = _rank(props.PINE, (590,), 3.6) + _rank(props.PINE, (1090,), 3)
    near = howler + prowler.flipped() + _both(pines) + _rank(creatures.WOLF, (830,), 1.9)
    forest = _far_rank(props.FAR_PINE, (460, 740, 960, 1240), 2.7)
    forest += _far_rank(props.FAR_PINE, (680, 850, 1340), 1.9)
    return Cast(near, _both(forest), "#d5eef0", night=True)


def _undead() -> Cast:
    left = _rank(people.REAPER, (275,), 3) + _rank(people.SKELETON, (530,), 2.7)
    right = _rank(people.SKELETON, (275,), 3.1) + _rank(people.SKELETON, (550,), 2.7)
    graves = props.CROSS.at(-415, NEAR_GROUND, 2.3, -9) + props.HEADSTONE.at(-680, 570, 2.2, 7)
    bats = _flight(creatures.BAT, (-400, 185, 1.5, -15), (300, 140, 1.3, 12), (440, 200, 1, -8))
    far = _far_rank(people.FAR_CORPSE, (660, 950, 1060), 2) + _far_rank(props.CROSS, (1190,), 1.8)
    far += _far_rank(props.DEAD_TREE, (790,), 2.9)
    return Cast(left + right.flipped() + _both(graves) + bats, _both(far), "#c4eeb0", night=True)


def _casters() -> Cast:
    near = _rank(people.WIZARD, (290,), 3) + _rank(people.SORCERER, (530,), 2.7)
    near += _flight(props.SPARK, (-370, 160, 2, 0), (-660, 170, 2.4, 0), (-860, 130, 1.7, 0))
    far = _far_rank(people.FAR_WIZARD, (720, 990, 1090), 2) + _far_rank(props.STONES, (850,), 2.1)
    return Cast(_both(near), _both(far), "#e2b8ff", night=True)


def _giants() -> Cast:
    near = _rank(people.GIANT, (305,), 3.85) + _rank(props.PINE, (500, 570), 1.1)
    far = _far_rank(people.GIANT, (740,), 2.7) + _far_rank(props.FAR_PINE, (930, 990, 1150), 0.9)
    return Cast(_both(near), _both(far), "#f5d9b0")


def _fliers() -> Cast:
    near = creatures.DRAGON.at(-335, 385, 2.3, -12)
    spots = ((-660, 220, 1.1, -8), (-850, 350, 0.85, -14), (-1090, 210, 0.7, -5))
    far = _flight(creatures.FAR_DRAGON, *spots)
    return Cast(_both(near), _both(far), "#d8f0ff")


def _monsters() -> Cast:
    left = _rank(creatures.OOZE, (300,), 2.7) + _rank(creatures.TENTACLE, (540,), 2.9)
    right = _rank(creatures.TREANT, (300,), 3) + _rank(creatures.TENTACLE, (540,), 2.4)
    far = _far_rank(props.TOADSTOOL, (710,), 2.6) + _far_rank(props.TOADSTOOL, (1040,), 1.7)
    far += _far_rank(creatures.TENTACLE, (890,), 1.9)
    return Cast(left + right.flipped(), _both(far), "#dcee6e")


def _leader() -> Cast:
    hero = _rank(creatures.HERO, (310,), 2.25)
    guard = _rank(people.STANDARD_BEARER, (270,), 2.8) + _rank(people.SPEARMAN, (470,), 2.6)
    far = _far_rank(people.FAR_STANDARD, (660, 900), 2.3)
    far += _far_rank(people.FAR_SPEARMAN, (770, 1010, 1080), 1.9)
    return Cast(hero + guard.flipped(), _both(far), "#ffd84d")


def _siege() -> Cast:
    near = _rank(props.TREBUCHET, (285,), 2.6) + _rank(props.CATAPULT, (590,), 2.2)
    near += _flight(props.FIREBALL, (-520, 190, 1.8, -28), (-800, 170, 1.4, -32))
    far = _far_rank(props.SIEGE_TOWER, (840,), 2.1) + _far_rank(people.FAR_SPEARMAN, (980, 1030), 1)
    return Cast(_both(near), _both(far), "#ff9448")


TROOPS: dict[str, Callable[[], Cast]] = {
    "foot": _foot,
    "archers": _archers,
    "cavalry": _cavalry,
    "beasts": _beasts,
    "undead": _undead,
    "casters": _casters,
    "giants": _giants,
    "fliers": _fliers,
    "monsters": _monsters,
    "leader": _leader,
    "siege": _siege,
}
