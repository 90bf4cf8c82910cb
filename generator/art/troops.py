"""Who stands where for each kind of troop, on a stage 3000 by 600 with its shield at x = 0."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from generator.art import creatures, people, props
from generator.art.figure import Figure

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
    near = _rank(people.SPEARMAN, (255,), 3) + _rank(people.SWORDSMAN, (410,), 3)
    far = _far_rank(people.FAR_SPEARMAN, (560, 620, 770, 830, 890, 1050, 1110), 1.9)
    far += _far_rank(people.FAR_STANDARD, (700, 980), 2.1)
    return Cast(_both(near), _both(far + _host()), "#ffcf70")


def _archers() -> Cast:
    near = _rank(people.ARCHER, (320,), 3.1)
    spots = ((-390, 135, 1.7, -22), (-245, 100, 1.7, -14), (-470, 215, 1.6, -32))
    volley = _flight(props.ARROW, *spots, (-620, 240, 1.5, -36), (-560, 150, 1.5, -28))
    far = _far_rank(people.FAR_ARCHER, (520, 650, 780, 940), 2.1)
    far += _flight(props.ARROW, (-830, 230, 1.4, -38))
    return Cast(_both(near + volley), _both(far + _host()), "#f3e38a")


def _cavalry() -> Cast:
    near = _rank(creatures.KNIGHT, (335,), 2.45)
    far = _far_rank(creatures.FAR_RIDER, (665, 900), 1.55)
    return Cast(_both(near), _both(far + _host()), "#ffb866")


def _beasts() -> Cast:
    howler = props.BOULDER.at(-305, NEAR_GROUND - 14, 2.6)
    howler += creatures.HOWLING_WOLF.at(-290, 494, 2.55)
    prowler = _rank(creatures.WOLF, (355,), 2.55)
    pack = _rank(creatures.WOLF, (800,), 1.9)
    forest = _far_rank(props.FAR_PINE, (470, 740, 960, 1100, 1300), 2.5) + _far_rank(
        props.PINE, (600,), 3.2
    )
    forest += _far_rank(props.FAR_PINE, (850, 1200), 1.9) + _far_rank(props.FAR_PINE, (150,), 0.9)
    return Cast(howler + prowler.flipped() + _both(pack), _both(forest), "#d5eef0", night=True)


def _undead() -> Cast:
    left = _rank(people.REAPER, (275,), 3) + _rank(people.SKELETON, (540,), 2.7)
    right = _rank(people.SKELETON, (280,), 3.1) + props.HEADSTONE.at(-520, NEAR_GROUND, 2.2, 7)
    graves = _both(props.CROSS.at(-420, NEAR_GROUND, 2.3, -9))
    bats = _flight(creatures.BAT, (-400, 185, 1.5, -15), (320, 150, 1.4, 12))
    far = _far_rank(people.FAR_CORPSE, (660, 950), 2) + _far_rank(props.CROSS, (1090,), 1.8)
    far += _far_rank(props.DEAD_TREE, (790,), 2.9)
    return Cast(left + right.flipped() + graves + bats, _both(far), "#c4eeb0", night=True)


def _casters() -> Cast:
    near = _rank(people.WIZARD, (305,), 3) + _rank(people.SORCERER, (530,), 2.7)
    near += _flight(props.SPARK, (-390, 170, 2, 0), (-760, 170, 2.4, 0))
    far = _far_rank(people.FAR_WIZARD, (720, 990), 2) + _far_rank(props.STONES, (850,), 2.1)
    return Cast(_both(near), _both(far), "#d9a6ff", night=True)


def _giants() -> Cast:
    near = _rank(people.GIANT, (310,), 3.8) + _rank(props.PINE, (500,), 1.1)
    far = _far_rank(people.GIANT, (760,), 2.7) + _far_rank(props.FAR_PINE, (590, 940, 1000), 0.9)
    return Cast(_both(near), _both(far + _host()), "#ffd9a0")


def _fliers() -> Cast:
    near = creatures.DRAGON.at(-345, 370, 2.4, -12)
    spots = ((-660, 200, 1.1, -8), (-850, 320, 0.85, -14), (-1090, 210, 0.7, -5))
    far = _flight(creatures.FAR_DRAGON, *spots) + _far_rank(props.FAR_PINE, (200, 250, 380), 0.6)
    return Cast(_both(near), _both(far), "#d8f0ff")


def _monsters() -> Cast:
    left = _rank(creatures.OOZE, (300,), 2.7) + _rank(creatures.TENTACLE, (540,), 2.9)
    right = _rank(creatures.TREANT, (325,), 3) + _rank(creatures.TENTACLE, (560,), 2.4)
    far = _far_rank(props.TOADSTOOL, (730,), 2.6) + _far_rank(creatures.TENTACLE, (920,), 1.9)
    return Cast(left + right.flipped(), _both(far), "#dcee6e")


def _leader() -> Cast:
    hero = _rank(creatures.HERO, (318,), 2.4)
    guard = _rank(people.STANDARD_BEARER, (270,), 2.8)
    far = _far_rank(people.FAR_STANDARD, (560, 740, 980), 2.3)
    far += _far_rank(people.FAR_SPEARMAN, (630, 820, 880), 1.9)
    escort = _far_rank(people.FAR_SPEARMAN, (400, 470), 1.9).flipped()
    return Cast(hero + guard.flipped(), _both(far + _host()) + escort, "#ffd84d")


def _siege() -> Cast:
    near = _rank(props.TREBUCHET, (285,), 2.7) + _rank(props.CATAPULT, (600,), 2.2)
    near += props.FIREBALL.at(-230, 135, 1.8, -14)
    far = _far_rank(props.SIEGE_TOWER, (850,), 2.1)
    return Cast(_both(near), _both(far + _host()), "#ff9448")


def _host() -> Figure:
    """Give a few tiny soldiers, for depth in even the narrowest window."""
    return _far_rank(people.FAR_SPEARMAN, (105, 138, 171), 0.85)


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
