"""A publisher's logo and set symbol, as templates get them."""

from collections.abc import Callable
from dataclasses import dataclass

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


def mark_pictures(theme: Theme) -> dict[str, Picture | None]:
    look = theme.look
    rooms = {"logo": (look.logo, _LOGO_ROOM), "set_symbol": (look.set_symbol, _SYMBOL_ROOM)}
    return {
        name: picture_of(file, room, theme.is_one_ink) if file else None
        for name, (file, room) in rooms.items()
    }


def marks_of(theme: Theme, allow: Callable[[Picture], str]) -> dict[str, Mark | None]:
    def mark(picture: Picture) -> Mark:
        return Mark(allow(picture), proportion(picture.file), is_pale(picture), is_round(picture))

    return {name: mark(each) if each else None for name, each in mark_pictures(theme).items()}
