"""The sizes that a zine comes in, and the measures of its pages, in points. Cheap to import."""

from dataclasses import dataclass, replace
from typing import Literal

from generator.schema.sizes import BLEED, INCH, MM, PAPERS, Paper, Size

ZineSize = Literal["digest", "a5", "letter", "a4", "mini"]

MINI_PAGES = 8
PAGES_A_SHEET = 4

_TIGHTER = 0.95
_TRIMS = {"digest": Size(5.5 * INCH, 8.5 * INCH), "a5": Size(148 * MM, 210 * MM)}


@dataclass(frozen=True)
class PageFormat:
    """No text may come nearer to the trim than `safe`. `type_size` is that of the prose.

    A `tight` page saves room: its chapters have no opening pictures.
    """

    size: ZineSize
    trim: Size
    columns: int
    type_size: float
    top: float
    foot: float
    inner: float
    outer: float
    safe: float
    gutter: float = 0
    bleed: float = BLEED
    tight: bool = False

    def tightened(self) -> "PageFormat":
        return replace(self, type_size=round(self.type_size * _TIGHTER, 2), tight=True)

    @property
    def mini(self) -> bool:
        return self.size == "mini"

    @property
    def with_bleed(self) -> Size:
        return Size(self.trim.width + 2 * self.bleed, self.trim.height + 2 * self.bleed)

    @property
    def text_width(self) -> float:
        return self.trim.width - self.inner - self.outer

    @property
    def text_height(self) -> float:
        return self.trim.height - self.top - self.foot

    @property
    def text_foot(self) -> float:
        return self.trim.height - self.foot

    @property
    def column_width(self) -> float:
        return (self.text_width - self.gutter * (self.columns - 1)) / self.columns


def page_format(
    size: ZineSize, paper: Paper, columns: int | None, brew: bool = False
) -> PageFormat:
    """A mini-zine's page is an eighth of the paper, and has no room for a second column.

    A brew's page holds as much as one of the site that it was written on.
    """
    if size == "mini":
        sheet = PAPERS[paper]
        trim = Size(sheet.height / 4, sheet.width / 2)
        return PageFormat(size, trim, 1, 7.6, 19, 29, 19, 19, safe=INCH / 4, tight=True)
    if size in ("letter", "a4") and brew:
        return PageFormat(
            size, PAPERS[size], columns or 2, 9.4, 54, 52, 50, 42, INCH / 2, gutter=18, tight=True
        )
    if size in ("letter", "a4"):
        return PageFormat(
            size, PAPERS[size], columns or 2, 10.2, 62, 58, 58, 46, safe=INCH / 2, gutter=18
        )
    type_size = 8.6 if columns == 2 else 9.6
    return PageFormat(
        size, _TRIMS[size], columns or 1, type_size, 54, 51, 43, 37, safe=INCH / 2, gutter=11
    )
