"""Ready-made pieces of a reference sheet, which the press packs on pages."""

from dataclasses import dataclass

from generator.render.pages import PageRef


@dataclass(frozen=True)
class Cutout:
    """The top `height` points of a page, as wide as the text area or as one of its two columns.

    A `movable` cutout may be brought a little forward to fill a gap. `small_print` goes to the foot
    of any page with room, rather than have one to itself.
    """

    page: PageRef
    height: float
    wide: bool
    keep_with_next: bool = False
    new_page: bool = False
    bookmark: str | None = None
    movable: bool = False
    small_print: bool = False
