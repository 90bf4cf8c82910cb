"""Themes: folders of templates, styles and fonts that override the built-in ones."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.messages import say
from generator.resources import BUILT_IN_THEMES, TEMPLATES, THEME_SETTINGS
from generator.schema import limits
from generator.schema.languages import ENGLISH
from generator.schema.own_look import NO_LOOK, OwnLook
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import DEFAULT_THEME, THEMES, PrintSettings, unknown_theme

if TYPE_CHECKING:
    from generator.art.paint.arms import ArtStyle

SETTINGS_FILE = "theme.yaml"
# What a template can include or link to.
_THEME_SUFFIXES = (
    ".html", ".css", ".yaml", ".svg", ".png", ".jpg", ".jpeg", ".webp",
    ".ttf", ".otf", ".woff", ".woff2",
)  # fmt: skip


@dataclass(frozen=True)
class Theme:
    """`name` is the built-in theme, and `folder` the user's own on top of it, if any.

    The `look` lies on top of both. Its templates are worded in the `language`.
    """

    name: str
    folder: Path | None
    digest: str
    look: OwnLook = NO_LOOK
    language: str = ENGLISH

    @property
    def art(self) -> "ArtStyle":
        style: ArtStyle = _settings_of(self.name)["art"]
        return style

    @property
    def colors(self) -> dict[str, str]:
        """Those that templates draw with."""
        return dict(_settings_of(self.name)["colors"])

    @property
    def roles(self) -> dict[str, list[str]]:
        """The colors of its styles that give way to a look's paper, ink and accent."""
        return dict(_settings_of(self.name).get("roles", {}))

    def with_look(self, look: OwnLook) -> "Theme":
        """In one ink, the look's colors are passed over."""
        if self.is_one_ink:
            look = replace(look, paper=None, ink=None, accent=None)
        if look == NO_LOOK:
            return self
        styles = [(face.is_bold, face.is_italic) for face in (*look.title_font, *look.text_font)]
        parts = (look.paper, look.ink, look.accent, styles, len(look.title_font), bool(look.logo))
        whole = f"{self.digest} {parts} {list(map(_file_digest, look.files))}"
        return replace(self, look=look, digest=sha256(whole.encode()).hexdigest())

    @property
    def is_one_ink(self) -> bool:
        """Whether it prints in black alone, so that the user's pictures must turn grey."""
        return self.art == "line"

    @property
    def folders(self) -> tuple[Path, ...]:
        """Where a file is looked for, in order."""
        own = (self.folder,) if self.folder else ()
        return (*own, BUILT_IN_THEMES / self.name, TEMPLATES)

    @property
    def own_files(self) -> list[Path]:
        return theme_files(self.folder) if self.folder else []

    def find(self, name: str) -> Path | None:
        for folder in self.folders:
            path = folder / name
            if _belongs(path, folder):
                return path
        return None

    def text_of(self, file: Path) -> str:
        if not (self.folder and file.is_relative_to(self.folder)):
            return file.read_text(encoding="utf-8")
        # Imported here so that the built-in themes do not wait for what reads users' files.
        from generator.schema.files.text import read_text

        return read_text(file, limits.ARMY_FILE_BYTES)

    def overrides(self, name: str) -> bool:
        """Whether the user's folder has this file, and it differs from the built-in one."""
        if self.folder is None or not _belongs(own := self.folder / name, self.folder):
            return False
        return own.read_bytes() != (TEMPLATES / name).read_bytes()


def theme_for(settings: PrintSettings, loaded: Theme | None = None) -> Theme:
    """`loaded` spares reading the theme's files again."""
    theme = loaded or load_theme(settings.theme)
    return replace(theme, language=settings.language).with_look(settings.look)


def load_theme(name_or_folder: str) -> Theme:
    if name_or_folder in THEMES or not Path(name_or_folder).is_dir():
        if name_or_folder.lower() not in THEMES:
            raise MusterError(Problem(unknown_theme(name_or_folder)))
        return Theme(name_or_folder.lower(), None, _built_in_digest())
    folder = Path(name_or_folder).resolve()
    settings, extends = folder / SETTINGS_FILE, DEFAULT_THEME
    if _belongs(settings, folder):
        # Imported here so that workers, which need only Theme, start without pydantic.
        from generator.schema.specs.theme import extended_theme

        extends = extended_theme(settings)
    return Theme(extends, folder, _digest(folder, _built_in_digest()))


@cache
def _settings_of(name: str) -> dict[str, Any]:
    return tomllib.loads((BUILT_IN_THEMES / name / THEME_SETTINGS).read_text(encoding="utf-8"))


def theme_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if _belongs(path, folder))


def _belongs(path: Path, folder: Path) -> bool:
    """A link that leads out of its folder is not followed."""
    has_use = path.suffix.lower() in _THEME_SUFFIXES
    return has_use and path.is_file() and path.resolve().is_relative_to(folder)


@cache
def _built_in_digest() -> str:
    return _digest(TEMPLATES)


def _digest(folder: Path, on_top_of: str = "") -> str:
    digest = sha256(on_top_of.encode())
    for path in theme_files(folder):
        digest.update(_file_digest(path))
        digest.update(bytes(path.relative_to(folder)))
    return digest.hexdigest()


def _file_digest(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file_digest(file, sha256).digest()
    except OSError as error:
        what = say("Cannot read it: {reason}.", reason=error.strerror)
        raise MusterError(Problem(what, Place(path))) from None
