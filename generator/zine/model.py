"""A zine as its author wrote it, checked and with every name resolved."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.army.model import Army, Art
from generator.schema.problems import Place, Problem
from generator.schema.sizes import Paper
from generator.zine.formats import ZineSize


@dataclass(frozen=True)
class Heading:
    level: int
    html: str
    text: str
    line: int | None = None


@dataclass(frozen=True)
class Passage:
    """A paragraph, list, table, box or picture. A `plate` or `bleed` is a page of its own."""

    html: str
    line: int | None = None
    kind: Literal["prose", "plate", "bleed"] = "prose"


@dataclass(frozen=True)
class Directive:
    """Once checked, `name` is spelt as in the army."""

    kind: str
    name: str = ""
    line: int | None = None


Part = Heading | Passage | Directive


@dataclass(frozen=True)
class Settings:
    """`theme` is a built-in theme's name or a folder. With no `paper`, the size chooses it."""

    title: str
    subtitle: str | None = None
    author: str | None = None
    blurb: str | None = None
    artists: tuple[str, ...] = ()
    language: str = "en"
    size: ZineSize = "digest"
    columns: int | None = None
    paper: Paper | None = None
    theme: str = "banner"
    cover: Art | None = None
    pages: int | None = None
    pages_place: Place | None = None


@dataclass(frozen=True)
class Zine:
    """`parts` is None for an army with no Markdown, whose book is made for it.

    The prose refers to `pictures` by their index. `files` are all those that were read.
    """

    path: Path
    settings: Settings
    army: Army | None
    parts: tuple[Part, ...] | None
    pictures: tuple[Art, ...] = ()
    remarks: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()


def picture_slot(index: int) -> str:
    """The attributes of a picture in the prose, until it has a URL. Typed text has no quotes."""
    return f'id="picture-{index}" src=""'
