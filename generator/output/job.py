"""What a job tells the output folder about itself and its files."""

import os
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from generator.army.model import Army
from generator.army.resolving.files import ARMY_SUFFIXES
from generator.army.resolving.halves import halves, names_in


@dataclass(frozen=True)
class Part:
    """What `--make` or `--only` can leave out. Its `state` changes with what it is made from."""

    name: str = ""
    state: str = ""


@dataclass(frozen=True)
class OutputFile:
    """A `secret` file goes to the GM's own folder. One `for_players` is never left out of date.

    One `in_view` may be seen by the players too, though secrets can change it.
    """

    name: str
    data: bytes
    part: Part = Part()
    secret: bool = False
    for_players: bool = False
    in_view: bool = False


@dataclass(frozen=True)
class Job:
    """Runs of one `kind` on the same `sources`, the paths that the user gave, are one job.

    `inputs` are all the files that it reads. `lookalikes` is a pattern for the names of files that
    could be taken for its own. Its files for the players show what is open in its `army`.
    One that `is_sequel` was told to follow on from the last job of its kind in the folder.
    `whole_decks` are the kinds of job that leave secret cards among the open ones.
    """

    kind: str
    sources: Sequence[Path] = ()
    inputs: Collection[Path] = ()
    lookalikes: str = ""
    army: Army | None = None
    is_sequel: bool = False
    whole_decks: Collection[str] = ()

    @property
    def shown(self) -> list[str]:
        return sorted(_digests(halves(self.army).open)) if self.army else []

    @cached_property
    def hidden(self) -> set[str]:
        return _digests(halves(self.army).secret) if self.army else set()

    def sources_from(self, folder: Path) -> list[str]:
        """What stands for them in that folder's record, and then anything that may have before.

        A folder of armies and the files in it are one source, whichever of them was typed.
        """
        files = {file for source in self.sources for file in _armies_at(source)}
        homes = {file.parent for file in files}
        spellings = [set(self.sources), files]
        if files == {file for home in homes for file in _armies_at(home)}:
            spellings.append(homes)
        return [digest(sorted(_from(folder, paths))) for paths in spellings]


def digest(value: object) -> str:
    """Stands for a name or a path in the record, which must hold no secret."""
    return sha256(repr(value).encode(errors="backslashreplace")).hexdigest()[:24]


def _digests(army: Army) -> set[str]:
    """A name that Muster made up counts as the same name typed."""
    return {digest(str(name)) for name in names_in(army)}


def _armies_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return [
        file
        for file in path.iterdir()
        if file.suffix.lower() in ARMY_SUFFIXES and not file.name.startswith((".", "~$"))
    ]


def _from(folder: Path, paths: Iterable[Path]) -> set[str]:
    """So that a project may move, with its output."""
    found = set()
    for path in map(Path.resolve, paths):
        # No path leads from one of Windows' drives to another.
        with suppress(ValueError):
            path = Path(os.path.relpath(path, folder.resolve()))
        found.add(path.as_posix())
    return found
