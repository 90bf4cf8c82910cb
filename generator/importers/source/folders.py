"""The files of a vault or a pack, and the pictures that its monsters name."""

import os
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.rules.core.names import fold
from generator.schema.files.file_names import as_it_looks, as_on_disk
from generator.schema.files.picture_formats import SUFFIXES, UNREADABLE_SUFFIXES

MONSTER_SUFFIXES = {
    ".md", ".markdown", ".txt", ".json", ".jsonc", ".db", ".monster", ".yml", ".yaml",
    ".csv", ".tsv", ".xlsx", ".xml", ".html", ".htm",
}  # fmt: skip
# Where Fantasy Statblocks keeps the monsters that were imported into it, or saved in it.
_PLUGIN_DATA = ".obsidian/plugins/obsidian-5e-statblocks/data.json"
_PICTURE_SUFFIXES = {*SUFFIXES, *UNREADABLE_SUFFIXES}
# Hidden files and bins, and what office programs, archives and package managers leave about.
_PASSED_OVER = (".", "~$", "__MACOSX", "node_modules", "Thumbs.db")
_COPY = re.compile(r" \(?\d+\)?$|\b(?:copy|old|backup|conflict(?:ed)?)\b", re.I)
_PUT_AWAY = re.compile(r"\b(?:archived?|old|backups?|drafts?)\b", re.I)


def _walk(
    folder: Path, on_error: Callable[[OSError], None] | None = None
) -> Iterator[tuple[Path, list[Path]]]:
    """Each folder with its files, in order of name. Links to folders are not followed."""
    for parent, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = _in_order(folders)
        files = (Path(parent, name) for name in _in_order(names))
        yield Path(parent), list(filter(os.path.isfile, files))


def _in_order(names: list[str]) -> list[str]:
    kept = (name for name in names if not name.startswith(_PASSED_OVER))
    return sorted(kept, key=lambda name: (name.casefold(), name))


def files_under(folder: Path, on_error: Callable[[OSError], None]) -> Iterator[Path]:
    """Also the one hidden file of each vault that holds monsters."""
    for parent, files in _walk(folder, on_error):
        yield from files
        if os.path.isfile(parent / _PLUGIN_DATA):  # noqa: PTH113
            yield parent / _PLUGIN_DATA


def distance_from_original(name: str, file: Path) -> tuple[bool, bool, bool]:
    """Of namesakes, the least keeps the name: "Hound.md", and not its duplicate "Hound 1.md"."""
    is_put_away = bool(_PUT_AWAY.search(fold(file.parent.name)))
    return fold(file.stem) != fold(name), bool(_COPY.search(file.stem)), is_put_away


def notes_by_name(folder: Path) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for file in (file for _, files in _walk(folder) for file in files if file.suffix == ".md"):
        found.setdefault(fold(as_it_looks(file.stem)), []).append(file)
    for namesakes in found.values():
        namesakes.sort(key=lambda file: distance_from_original(file.stem, file))
    return found


def is_token(picture: str) -> bool:
    """A token has its face in the middle, where a portrait has it near the top."""
    return "token" in picture.lower()


def vault_of(path: Path) -> Path | None:
    folders = Path(os.path.realpath(path)).parents
    return next((folder for folder in folders if os.path.isdir(folder / ".obsidian")), None)  # noqa: PTH112


class Gallery:
    """Finds pictures inside one folder, and never outside it: monsters pass between strangers."""

    def __init__(self, root: Path, is_searched: bool) -> None:
        self.root = Path(os.path.realpath(root))
        self.is_searched = is_searched

    def find(self, address: str, beside: Path) -> Path | None:
        typed = PurePosixPath(unquote(address).replace("\\", "/").replace("\0", "").lstrip("/"))
        if typed.suffix.lower() not in _PICTURE_SUFFIXES or "//" in address:
            return None
        direct = self._inside([as_on_disk(folder / typed) for folder in (beside.parent, self.root)])
        if direct or not self.is_searched:
            return direct
        # Obsidian finds a picture by its name alone. Of namesakes, the likeliest path wins.
        namesakes = self._by_name.get(as_it_looks(typed.name).casefold(), [])
        return self._inside(sorted(namesakes, key=lambda path: -_shared_end(path, typed)))

    def _inside(self, paths: list[Path]) -> Path | None:
        real = (Path(os.path.realpath(path)) for path in paths)
        return next((p for p in real if p.is_relative_to(self.root) and os.path.isfile(p)), None)  # noqa: PTH113

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for file in (file for _, files in _walk(self.root) for file in files):
            if file.suffix.lower() in _PICTURE_SUFFIXES:
                found.setdefault(as_it_looks(file.name).casefold(), []).append(file)
        return found


def _shared_end(path: Path, typed: PurePosixPath) -> int:
    pairs = zip(path.parts[::-1], typed.parts[::-1], strict=False)
    return sum(as_it_looks(a) == as_it_looks(b) for a, b in pairs)
