"""A publisher's logo and set symbol, as templates get them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.render.engine.pictures import Picture, is_pale, is_round, picture_of, proportion
from generator.render.engine.theme import Theme
from generator.schema.sizes import Size

_LOGO_ROOM, _SYMBOL_ROOM = Size(144, 72), Size(36, 36)


@dataclass(frozen=True)
class Mark:
    """`shape` is its height over its width. One that `is_pale` needs a dark ground."""

    url: str
    shape: float
    is_pale: bool
    is_round: bool

    def size(self, widest: float, tallest: float) -> Size:
        width = min(widest, tallest / self.shape)
        return Size(round(width, 1), round(width * self.shape, 1))


def marks_of(theme: Theme, allow: Callable[[Picture], str]) -> dict[str, Mark | None]:
    def mark(file: Path | None, room: Size) -> Mark | None:
        if file is None:
            return None
        picture = picture_of(file, room, theme.is_one_ink)
        return Mark(allow(picture), proportion(file), is_pale(picture), is_round(picture))

    look = theme.look
    return {"logo": mark(look.logo, _LOGO_ROOM), "set_symbol": mark(look.set_symbol, _SYMBOL_ROOM)}
