"""The country behind a faction's troops, as chosen by its name."""

from dataclasses import dataclass
from functools import lru_cache

from generator.art import props
from generator.art.arms import pick
from generator.art.shapes import Shape, draw, place
from generator.art.troops import FAR_GROUND, NEAR_GROUND

_FOOT_OF_PICTURE = "1510,610 -1510,610"


RIDGE = draw(
    f"-1510,{FAR_GROUND - 14} -900,{FAR_GROUND} -300,{FAR_GROUND + 6} 300,{FAR_GROUND + 6} "
    f"900,{FAR_GROUND} 1510,{FAR_GROUND - 14} {_FOOT_OF_PICTURE}"
)
FOREGROUND = draw(
    f"-1510,548 -700,{NEAR_GROUND} -110,562 -102,540 -96,558 -80,546 -78,560 60,560 66,544 76,558 "
    f"92,538 96,562 700,{NEAR_GROUND} 1510,548 {_FOOT_OF_PICTURE}"
)


@dataclass(frozen=True)
class Landscape:
    """A range of hills with its shaded slopes, and a building on it."""

    hills: Shape
    slopes: Shape
    landmark: Shape


@lru_cache(maxsize=256)
def landscape(seed: str) -> Landscape:
    """Give the country that belongs to a name."""
    relief = pick(seed, "relief", (0.7, 1.0, 1.25))
    skyline, slopes = [], []
    for index, x in enumerate(range(-1500, 1500, 375)):
        peak = x + pick(seed, f"peak {index}", range(130, 250, 10))
        # The hills sink towards the shield, to leave bright sky behind the nearest figures.
        rise = pick(seed, f"rise {index}", range(110, 170, 10)) * (0.55 if abs(peak) < 400 else 1)
        top = 470 - rise * relief
        shoulder = f"{(x + peak) // 2},{470 - rise * relief * 0.36}"
        skyline.append(f"{x},470 {shoulder} {peak},{top}")
        slopes.append(
            f"{peak},{top} {x + 375},470 {x + 290},530 {peak + 50},530 {peak - 14},{top + rise / 2}"
        )
    building = pick(seed, "landmark", (props.CASTLE, props.CITADEL, props.WATCHTOWER))
    side = pick(seed, "side", (-1, 1))
    return Landscape(
        hills=draw(f"{' '.join(skyline)} 1510,470 {_FOOT_OF_PICTURE}"),
        slopes=draw(*slopes),
        landmark=place(building.body, complex(side * 560, 450), 1.9),
    )
