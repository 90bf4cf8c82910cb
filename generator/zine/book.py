"""A book ready to lay out: plain values, which say everything about its pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.art import Arms
from generator.render.pictures import Picture
from generator.zine.formats import PageFormat


@dataclass(frozen=True)
class Illustration:
    """The user's picture if there is one, and else the troop drawn about its arms.

    `name` is the faction's, or failing that the book's.
    """

    arms: Arms
    troop: str
    name: str
    picture: Picture | None = None
    focus: tuple[int, int] = (50, 50)


@dataclass(frozen=True)
class Entry:
    """A line of the contents, and a bookmark."""

    level: int
    text: str
    anchor: str


@dataclass(frozen=True)
class Block:
    """One piece of the book, filled in from zine/KIND.html.

    A `wide` block spans the columns, and a `whole` one is kept from splitting. Its `art` stands
    above it, `art_height` tall, and grows where a page has room to spare.
    """

    kind: str
    variables: Mapping[str, object] = field(default_factory=dict)
    entry: Entry | None = None
    new_page: bool = False
    new_column: bool = False
    wide: bool = False
    whole: bool = False
    art: Illustration | None = None
    art_height: float = 0
    line: int | None = None

    @property
    def leads_on(self) -> bool:
        """It must not be the last thing on its page."""
        return self.kind == "heading"

    def starts_run(self, after: "Block") -> bool:
        """It does not share the columns of the block before it."""
        return self.new_page or self.wide or after.wide

    @property
    def rigid(self) -> bool:
        """It may be tall and hard to split: a stat block, picture, table or list of lists."""
        html = str(self.variables.get("html"))
        lists = html.count("<ul") + html.count("<ol")
        return self.whole or "<img" in html or "<table" in html or lists > 1


@dataclass(frozen=True)
class Cover:
    """`sides` are the factions, for the back."""

    title: str
    subtitle: str | None
    author: str | None
    blurb: str | None
    art: Illustration
    sides: tuple[Illustration, ...]


@dataclass(frozen=True)
class Book:
    """`length` counts the pages of the print file, and so not those of a separate cover.

    `scenes` are drawn, in turn, where a page would otherwise be left part empty.
    """

    page: PageFormat
    language: str
    cover: Cover
    blocks: tuple[Block, ...]
    credits: tuple[tuple[str, str], ...]
    pictures: tuple[Picture, ...]
    scenes: tuple[Illustration, ...]
    length: int | None
    separate_cover: bool
