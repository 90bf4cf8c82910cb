"""A picture of the user's that has too few pixels for print, and the warning that it gets."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.messages import Message, say
from generator.render.engine.pictures import PRINT_DPI
from generator.schema.problems import Place, Problem

AS_LOGO = say("The logo {name}")
AS_SET_SYMBOL = say("The set symbol {name}")
AS_CREST = say("The crest {name}")


@dataclass(frozen=True)
class Coarse:
    """One use of a file, which `place` asks for. A `role` tells it from the file's other uses."""

    file: Path
    dpi: int
    place: Place | None = None
    role: Message | None = None

    @property
    def warning(self) -> Problem:
        what = say(
            "{name} prints at {dpi} dpi, and may look blurred below {least} dpi. "
            "Use a picture with more pixels.",
            name=self.role.filled(name=self.file.name) if self.role else self.file.name,
            dpi=self.dpi,
            least=PRINT_DPI,
        )
        return Problem(what, self.place or Place(self.file), "warning")


def at_their_worst(found: Iterable[Coarse]) -> list[Coarse]:
    """One line may print its picture at several sizes, as a logo's does."""
    worst: dict[object, Coarse] = {}
    for use in found:
        key = use.file, use.place, use.role
        worst[key] = min(worst.get(key, use), use, key=lambda each: each.dpi)
    return list(worst.values())
