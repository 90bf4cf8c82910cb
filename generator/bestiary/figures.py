"""The figures that can be drawn, and the names that choose them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from generator.bestiary.data_files import read_table

_FOLDER = Path(__file__).resolve().parent / "data" / "figures"

Ground = Literal[
    "field", "forest", "hills", "cave", "water", "shore", "swamp", "sky", "fire", "graves", "snow",
    "desert", "ruins",
]  # fmt: skip


@dataclass(frozen=True)
class Body:
    """A drawing in its own colours or, as the kin of another body, in other `colours`.

    `names` choose it, besides its own. `facts` turn on the drawing's optional groups.
    `weapon` is what it holds when its attacks name none, if it has `hands`.
    """

    name: str
    drawing: str
    family: str
    ground: Ground = "field"
    names: tuple[str, ...] = ()
    colours: Mapping[str, str] = field(default_factory=dict)
    facts: tuple[str, ...] = ()
    hands: bool = False
    weapon: str | None = None
    floats: bool = False


@cache
def bodies() -> dict[str, Body]:
    found = {}
    for file in sorted(_FOLDER.glob("*.yaml")):
        for drawing, entry in read_table(file).items():
            shared = {key: value for key, value in entry.items() if key not in ("kin", "names")}
            for name, own in {drawing: entry, **entry.get("kin", {})}.items():
                keys: dict[str, Any] = {
                    key: tuple(value) if isinstance(value, list) else value
                    for key, value in (shared | own).items()
                    if key != "kin"
                }
                found[name] = Body(name, drawing, file.stem, **keys)
    return found
