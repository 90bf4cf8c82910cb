"""A zine as its author wrote it, checked and with every name resolved."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from generator.army.look import Art
from generator.army.model import Army
from generator.messages import (
    phrase,
    translatable,
)
from generator.rules.core.names import fold
from generator.schema.languages import catalogued
from generator.schema.problems import Place, Problem
from generator.schema.sizes import DEFAULT_THEME, Paper, PrintSettings
from generator.zine.formats import ZineSize

# Stands for the address of a picture in the prose, until it has one. Typed text has no quotes.
PICTURE_SLOT = 'src=""'
ANCHOR_PREFIX = "at-"
# Directives that print nothing where they stand.
CREDITS = translatable(phrase("Credits"))
FORMATTING = NEW_PAGE, NEW_COLUMN, FOOTER = "page", "column", "footer"

PassageKind = Literal["prose", "inset", "monster", "opener", "plate", "bleed"]


@dataclass(frozen=True)
class Heading:
    """`anchors` are further names that links may give it."""

    level: int
    html: str
    text: str
    line: int | None = None
    pictures: tuple[Art, ...] = ()
    anchors: tuple[str, ...] = ()
    wide: bool = False


@dataclass(frozen=True)
class Passage:
    """A paragraph, list, table, box or picture. `pictures` fill the slots of its HTML, in order.

    Text runs around an `inset`, which takes this `share` of the column. A `monster` is a stat block
    as written, whose `caption` is its name and kind. An `opener` is the picture of the chapter
    above it. A `plate` or `bleed` is a page of its own.
    """

    html: str
    line: int | None = None
    kind: PassageKind = "prose"
    pictures: tuple[Art, ...] = ()
    anchors: tuple[str, ...] = ()
    wide: bool = False
    share: float = 1
    caption: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class Directive:
    """Once checked, `name` is spelt as in the army. A `secret` one reads the `told_army`.

    That, and one that is `unlisted`, is in neither the contents nor the bookmarks.
    """

    kind: str
    name: str = ""
    line: int | None = None
    anchors: tuple[str, ...] = ()
    wide: bool = False
    secret: bool = False
    unlisted: bool = False


Part = Heading | Passage | Directive


@dataclass(frozen=True)
class Settings:
    """`theme` is a built-in theme's name or a folder. With no `paper`, the size chooses it.

    A `brew` breaks its own pages.
    """

    title: str
    subtitle: str | None = None
    author: str | None = None
    publisher: str | None = None
    blurb: str | None = None
    artists: tuple[str, ...] = ()
    copyright: str | None = None
    credits: tuple[tuple[str, str], ...] = ()
    language: str = "en"
    size: ZineSize = "digest"
    columns: int | None = None
    paper: Paper | None = None
    theme: str = DEFAULT_THEME
    cover: Art | None = None
    back_cover: Art | None = None
    logo: Art | None = None
    isbn: str | None = None
    code: str | None = None
    lettering: bool = True
    filler: bool = True
    drop_caps: bool = True
    texture: bool = True
    brew: bool = False
    pages: int | None = None
    pages_place: Place | None = None


@dataclass(frozen=True)
class Zine:
    """`parts` is None for an army with no Markdown, whose book is made for it.

    `files` are all those that were read. `army` is what tables and automatic pictures may show,
    `told_army` what secret directives may, and `open_army` what the covers may. The book of an army
    that `tells_secrets` ends with a chapter of them.
    """

    path: Path
    settings: Settings
    army: Army | None
    parts: tuple[Part, ...] | None
    remarks: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()
    whole_army: Army | None = None
    told_army: Army | None = None
    open_army: Army | None = None
    tells_secrets: bool = False

    def in_its_language(self, army: Army | None) -> Army:
        """One of its armies, or else an empty one, to be printed as the book is."""
        army = army or Army((), None, (), (), None, PrintSettings())
        language = catalogued(self.settings.language)
        return replace(army, print_settings=replace(army.print_settings, language=language))


def anchor_of(name: str) -> str:
    """The id of a heading or stat block, which `[text](#its-name)` links to."""
    return ANCHOR_PREFIX + "-".join(re.sub(r"[^\w ]", "", fold(name)).split())
