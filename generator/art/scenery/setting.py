"""Where, when and from where a scene is seen. All of it follows from the figure's seed."""

from dataclasses import dataclass
from typing import Literal

from generator.art.paint.arms import pick
from generator.art.scenery.grounds import COUNTRIES, Country, Light, Weather
from generator.art.scenery.views import ground_named
from generator.bestiary.figures import Figure, Ground, bodies

# Near the foremost; abreast of the ranks; along a file that runs back; from higher ground.
Viewpoint = Literal["close", "level", "file", "high"]

_VIEWPOINTS: tuple[Viewpoint, ...] = ("close", "level", "file", "high", "close", "file")
# Most troops are at home anywhere, and an army of them would be all in one field.
_OPEN: tuple[Ground, ...] = ("field", "field", "hills", "forest", "ruins", "hills", "snow", "swamp")
_SUN_PLACES = (0.14, 0.24, 0.76, 0.86)


@dataclass(frozen=True)
class Setting:
    """`facing` is 1 to the right. `sun` is the share of the way across at which it stands."""

    seed: str
    ground: Ground
    light: Light
    weather: Weather
    viewpoint: Viewpoint
    facing: int
    sun: float

    @property
    def country(self) -> Country:
        return COUNTRIES[self.ground]

    def is_like(self, other: "Setting") -> bool:
        """Whether the two would be taken for one scene, at a glance across a table."""
        same = (
            self.ground == other.ground,
            self.weather == other.weather,
            self.viewpoint == other.viewpoint,
        )
        return sum(same) >= (1 if self.light == other.light else 3)


def setting_of(figure: Figure, variant: int = 0) -> Setting:
    seed = f"{figure.seed} {variant}"
    ground = ground_of(figure, variant)
    country = COUNTRIES[ground]
    return Setting(
        seed,
        ground,
        pick(seed, "hour", country.lights),
        pick(seed, "weather", country.weathers),
        pick(seed, "viewpoint", _VIEWPOINTS),
        pick(seed, "facing", (1, 1, -1)),
        pick(seed, "sun", _SUN_PLACES),
    )


def ground_of(figure: Figure, variant: int = 0) -> Ground:
    usual = "graves" if figure.is_risen else bodies()[figure.mount or figure.body].ground
    anywhere = pick(f"{figure.seed} {variant}", "ground", _OPEN)
    named = ground_named(figure.seed) if usual in _OPEN else None
    return figure.ground or named or (anywhere if usual == "field" else usual)


def variants_in_a_row(figures: list[Figure]) -> list[int]:
    """For each, the first variant whose setting is unlike that of the one before."""
    variants: list[int] = []
    last: Setting | None = None
    for figure in figures:
        tried = (n for n in range(40) if not (last and setting_of(figure, n).is_like(last)))
        variants.append(next(tried, 0))
        last = setting_of(figure, variants[-1])
    return variants
