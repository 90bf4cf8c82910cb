"""A book ready to lay out: plain values, which say everything about its pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.art.paint.arms import Arms
from generator.render.engine.pictures import Picture
from generator.schema.problems import Place
from generator.zine.formats import PageFormat

# These have the whole sheet to themselves, with no margins, running head or folio.
_BARE_KINDS = ("cover", "back", "bleed")
# These are pages of Muster's own, which no art fills.
FIXED_KINDS = ("cover", "back", "credits", "license", "notes")


@dataclass(frozen=True)
class Illustration:
    """The user's picture if there is one, and else the troops of its arms.

    `name` is the faction's, or failing that the book's. Each `variant` has another light.
    A `crest` takes the place of the shield. A `lone` figure stands on the bare paper.
    `place` is where the picture is named.
    """

    arms: Arms
    troop: str
    name: str
    picture: Picture | None = None
    focus: tuple[int, int] = (50, 50)
    variant: int = 0
    crest: Picture | None = None
    lone: bool = False
    place: Place | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class ContentsLine:
    """A line of the contents, and a bookmark."""

    level: int
    text: str
    anchor: str


@dataclass(frozen=True)
class Block:
    """One piece of the book, filled in from zine/KIND.html.

    A `wide` block spans the columns, and a `whole` one is kept from splitting. Its `art` stands
    above it, `art_height` tall, and grows where a page has room to spare. `pictures` are the
    user's within it, and `places` where those in the prose are named. `anchors` are further ids
    for links, and `cites` those whose page it prints.
    """

    kind: str
    variables: Mapping[str, object] = field(default_factory=dict)
    entry: ContentsLine | None = None
    new_page: bool = False
    new_column: bool = False
    wide: bool = False
    whole: bool = False
    art: Illustration | None = None
    art_height: float = 0
    pictures: tuple[Picture, ...] = ()
    anchors: tuple[str, ...] = ()
    cites: tuple[str, ...] = ()
    notes_in_text: bool = False
    compact: bool = False
    # It heads a chapter, though its entry is kept out of the contents.
    unlisted_chapter: bool = False
    secret: bool = False
    # Left out of the repr, and so of the cache's key: an edit moves every line below it.
    line: int | None = field(default=None, repr=False)
    places: tuple[Place, ...] = field(default=(), repr=False)

    @property
    def leads_on(self) -> bool:
        """It must not be the last thing on its page."""
        return self.kind == "heading"

    @property
    def opens(self) -> bool:
        """It starts a chapter at the head of a page."""
        is_listed = self.entry is not None and self.entry.level == 1
        return self.new_page and (is_listed or self.unlisted_chapter)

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
    """`sides` are the factions, for the back. `bars` are those of the ISBN's barcode.

    `logo_shape` is the logo's height over its width. A pale one needs a dark ground.
    """

    title: str
    subtitle: str | None
    author: str | None
    blurb: str | None
    art: Illustration
    back: Illustration
    sides: tuple[Illustration, ...]
    lettering: bool = True
    logo: Picture | None = None
    logo_place: Place | None = field(default=None, repr=False)
    logo_shape: float = 1
    pale_logo: bool = False
    round_logo: bool = False
    publisher: str | None = None
    copyright: str | None = None
    code: str | None = None
    isbn: str | None = None
    bars: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Book:
    """What all the sections share. `scenes` show each unit."""

    page: PageFormat
    language: str
    cover: Cover
    credits: tuple[tuple[str, str], ...]
    scenes: tuple[Illustration, ...]
    separate_cover: bool
    texture: bool = True
    brew: bool = False


@dataclass(frozen=True)
class Section:
    """The blocks from one break of page to the next, which are laid out alone.

    `scenes` has one for each page in turn, to draw where it would be left part empty. `color`
    and `footer` are for its pages' furniture. One that is not `padded` draws only what it tells of.
    """

    blocks: tuple[Block, ...]
    scenes: tuple[Illustration, ...] = ()
    color: str = ""
    footer: str = ""
    padded: bool = True

    @property
    def bare(self) -> bool:
        return self.blocks[0].kind in _BARE_KINDS
