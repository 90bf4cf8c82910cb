"""The figures that can be drawn, and the names that choose them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from generator.bestiary.data_files import read_table
from generator.rules.core.names import fold
from generator.schema.attire import Complexion, Dress, Hair, Headgear

_FOLDER = Path(__file__).resolve().parent / "data" / "figures"
_ANIMAL_FAMILIES = (
    "beasts", "mounts", "fliers", "reptiles", "sea", "vermin", "dragons", "monstrosities",
    "aberrations",
)  # fmt: skip

Ground = Literal[
    "field", "forest", "hills", "cave", "water", "shore", "swamp", "sky", "fire", "graves", "snow",
    "desert", "ruins", "river",
]  # fmt: skip

Company = Literal["ranks", "throng", "alone", "leader"]


# Above this stature, a creature towers over the rest.
GREAT_STATURE = 1.5


@dataclass(frozen=True)
class Figure:
    """What a picture shows. `body`, `mount` and `calling` name bodies.

    The same `seed` always gives the same light and scenery. What is None is the body's usual.
    A man's `stature` is 1. One that `is_risen` is undead, in a body that was drawn alive.
    """

    body: str
    weapon: str | None = None
    mount: str | None = None
    dress: Dress | None = None
    shield: bool = False
    calling: str | None = None
    company: Company = "ranks"
    ground: Ground | None = None
    hair: Hair | None = None
    stature: float = 1
    is_risen: bool = False
    seed: str = ""
    rank: str | None = None
    headgear: Headgear | None = None
    complexion: Complexion | None = None


@dataclass(frozen=True)
class Body:
    """A drawing in its own colors or, as the kin of another body, in other `colors`.

    `names` choose it, besides its own. `facts` turn on the drawing's optional groups.
    `weapon` is what it holds when its attacks name none, if it has `hands`. A `calling`,
    such as mage, is human unless another people follows it. A siege weapon fires its `shot`.
    One that `shines`, or lets the light through, is never a silhouette.
    """

    name: str
    drawing: str
    family: str
    ground: Ground = "field"
    names: tuple[str, ...] = ()
    colors: Mapping[str, str] = field(default_factory=dict)
    facts: tuple[str, ...] = ()
    hands: bool = False
    weapon: str | None = None
    floats: bool = False
    dress: Dress = "tunic"
    calling: bool = False
    shot: str | None = None
    shines: bool = False

    @property
    def is_animal(self) -> bool:
        return self.family in _ANIMAL_FAMILIES

    @property
    def is_undead(self) -> bool:
        return self.family == "undead" or self.ground == "graves"


@dataclass(frozen=True)
class FigureWords:
    """data/figure-words.yaml explains each."""

    groups: list[str]
    epithets: list[str]
    impostors: list[str]
    outsiders: list[str]
    adjectives: dict[str, str]
    shooters: list[str]
    hair: dict[Hair, list[str]]
    weapons: dict[str, str]
    dress: dict[Dress, list[str]]


@cache
def bodies() -> dict[str, Body]:
    found = {}
    for file in sorted(_FOLDER.glob("*.yaml")):
        for drawing, entry in read_table(file).items():
            shared = {key: value for key, value in entry.items() if key not in ("kin", "names")}
            for name, own in {drawing: entry, **entry.get("kin", {})}.items():
                given = {
                    key: _typed(value) for key, value in (shared | own).items() if key != "kin"
                }
                found[fold(name)] = Body(fold(name), drawing, file.stem, **given)
    return found


def _typed(value: Any) -> Any:
    """Done without pydantic, which the workers would otherwise wait to load."""
    if isinstance(value, list):
        return tuple(value)
    if isinstance(value, dict):
        return dict(value)
    return {"true": True, "false": False}.get(value, value)


@cache
def grips() -> dict[str, str]:
    """How each weapon that is drawn is held."""
    table = read_table(_FOLDER.with_name("grips.yaml"))
    return {weapon: grip for grip, weapons in table.items() for weapon in weapons}


def usual_figure(name: str) -> Figure:
    """A body alone, with its usual weapon."""
    return Figure(name, bodies()[name].weapon, company="alone", seed=name)


@cache
def bodies_by_name() -> dict[str, Body]:
    """Under each of its names, a body's own above all."""
    also = {name: body for body in bodies().values() for name in body.names}
    return also | bodies()


@cache
def figure_words() -> FigureWords:
    return FigureWords(**read_table(_FOLDER.with_name("figure-words.yaml")))


@cache
def weapons_by_name() -> dict[str, str]:
    return {**figure_words().weapons, **{weapon: weapon for weapon in grips()}}
