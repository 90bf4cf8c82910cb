"""The kinds of country that figures stand in, and the lights that they are seen by."""

from dataclasses import dataclass
from typing import Literal

from generator.bestiary.figures import Ground
from generator.colors import mix, tone

Weather = Literal["clear", "clouds", "rain", "storm", "fog", "snow"]


@dataclass(frozen=True)
class Light:
    """`glow` lies on the horizon, under `sky`. `zenith` is how light the sky is, from 0 to 1."""

    glow: str
    sky: str
    zenith: float
    is_night: bool = False

    @property
    def is_dim(self) -> bool:
        return self.zenith < 0.4


_NOON, _MORNING = Light("#f4f0d2", "#4f9ad6", 0.68), Light("#ffdc7a", "#4d9aa0", 0.58)
_DAWN, _SUNSET = Light("#ffb49a", "#7a6aa8", 0.5), Light("#ff9a3c", "#a03c48", 0.42)
_MOON, _WITCHLIGHT = (
    Light("#a8d4ee", "#243a78", 0.27, True),
    Light("#c2e690", "#1f4a48", 0.28, True),
)
_BLOOD_MOON = Light("#ff7a55", "#5a1c34", 0.26, True)
_ANY_HOUR = (_NOON, _MORNING, _DAWN, _SUNSET, _MOON)
_ANY_WEATHER: tuple[Weather, ...] = ("clear", "clouds", "clouds", "rain", "storm", "fog")
_DRY: tuple[Weather, ...] = ("clear", "clouds")
_STILL: tuple[Weather, ...] = ("clear", "fog")


@dataclass(frozen=True)
class Country:
    """`hue` colors the land, and the sky by the share `closeness`; the rest is the faction's.

    `peaks` and `relief` shape the skyline. The names are those of files in data/scenery: one of
    the `landmarks` stands far off, `growth` lines the horizon, `wings` frame the picture, `litter`
    lies in front, and `motes` hang in the air.
    """

    hue: str
    landmarks: tuple[str, ...] = ()
    growth: tuple[str, ...] = ()
    wings: tuple[str, ...] = ()
    litter: tuple[str, ...] = ()
    motes: str | None = None
    relief: float = 0.14
    peaks: bool = False
    closeness: float = 0
    floor: float = 0.46
    lights: tuple[Light, ...] = _ANY_HOUR
    weathers: tuple[Weather, ...] = _ANY_WEATHER
    has_roof: bool = False
    has_sun: bool = True
    is_dry: bool = True


COUNTRIES: dict[Ground, Country] = {
    "field": Country(
        "#6f8f35", ("castle", "tower", "windmill", "tents"), ("oak",), litter=("grass",)
    ),
    "forest": Country("#2f7a48", (), ("pine", "pine", "oak"), ("trunk",), ("grass",), relief=0.22),
    "hills": Country(
        "#6d7460", ("tower", "castle"), ("pine",), (), ("rock", "grass"), relief=0.4, peaks=True
    ),
    "ruins": Country("#857a68", ("arch", "tower"), ("arch",), ("column",), ("rock", "grass")),
    "desert": Country(
        "#d39a48", ("pyramid",), ("palm",), litter=("rock",), floor=0.66, weathers=_DRY
    ),
    "shore": Country("#2a86a8", ("ship",), litter=("rock",), relief=0, floor=0.55),
    "river": Country(
        "#3a8496", (), ("oak", "reeds", "reeds"), (), ("reeds", "rock"), relief=0.1, floor=0.55
    ),
    "swamp": Country(
        "#4f7a4a", (), ("dead-tree", "reeds"), ("dead-tree",), ("reeds",), relief=0.06,
        closeness=0.3, lights=(_WITCHLIGHT, _MORNING, _SUNSET),
    ),
    "snow": Country(
        "#8fb4d9", (), ("pine",), (), ("rock",), relief=0.45, peaks=True, closeness=0.3,
        floor=0.88, lights=(_NOON, _DAWN, _MOON), weathers=("snow", "snow", "clear", "fog"),
    ),
    "graves": Country(
        "#565078", ("chapel",), ("cross", "tombstone"), ("dead-tree",), ("tombstone", "cross"),
        floor=0.36, lights=(_MOON, _WITCHLIGHT, _BLOOD_MOON),
    ),
    "sky": Country(
        "#f2e6e6", growth=("cloud",), litter=("cloud",), relief=0.25, peaks=True, floor=0.93,
        is_dry=False, weathers=("clear", "clouds", "storm"),
    ),
    "cave": Country(
        "#5c5070", (), ("spire",), ("spire",), ("crystal", "rock"), relief=0.25, peaks=True,
        closeness=0.3, floor=0.36, has_roof=True, has_sun=False,
        weathers=_STILL, lights=(
            Light("#ffc56e", "#5a3040", 0.28), Light("#9fe8dc", "#23485c", 0.28),
            Light("#e2c0ff", "#43306e", 0.28),
        ),
    ),
    "water": Country(
        "#12809c", (), ("kelp", "coral"), ("kelp",), ("coral", "rock"), "speck", closeness=0.75,
        is_dry=False, has_sun=False, weathers=_STILL,
        lights=(Light("#b8f5e4", "#12809c", 0.45), Light("#9fe0f5", "#174a8c", 0.36)),
    ),
    "fire": Country(
        "#8a2a1c", ("volcano",), ("spire", "flame"), (), ("flame", "rock"), "ember", relief=0.25,
        peaks=True, closeness=0.5, floor=0.3, has_sun=False,
        weathers=("clear", "clouds", "storm"),
        lights=(Light("#ff8a2e", "#6a1820", 0.28), Light("#ffc95b", "#8a2a1c", 0.36)),
    ),
}  # fmt: skip


def light_of(color: str) -> Light:
    """A late hour, with this color in the sky."""
    return Light(mix(tone(color, 0.8, 0.12), _SUNSET.glow, 0.8), tone(color, 0.4, 0.1), 0.3)
