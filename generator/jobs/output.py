"""Writes files all or nothing, so that a failure leaves earlier output whole."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from generator.jobs.interrupts import uninterrupted
from generator.messages import say
from generator.schema.problems import MusterError, Place, Problem

_DISK_FULL = say("files.disk_full")
_FORBIDDEN = say("files.forbidden")
_FILE_IN_THE_WAY = say("files.file_in_the_way")
_ADVICE = {
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EROFS: say("files.read_only_folder"),
    errno.EACCES: _FORBIDDEN,
    errno.EPERM: _FORBIDDEN,
    errno.EBUSY: say("files.busy"),
    errno.EISDIR: say("files.folder_in_the_way"),
    errno.EEXIST: _FILE_IN_THE_WAY,
    errno.ENOTDIR: _FILE_IN_THE_WAY,
}


def write_file(path: Path, data: bytes, overwrite: bool) -> None:
    if overwrite and os.path.isfile(path):  # noqa: PTH113
        replace_file(path, data)
    else:
        write_files(path.parent, [(path.name, data)], overwrite)


def replace_file(path: Path, data: bytes) -> None:
    """Gives a user's file new content. It keeps its mode, its owner and every link to it.

    The change is atomic, unless a new file could not stand for the old: then it is made in place.
    """
    with _explained(path):
        real = path.resolve()
        before = real.stat()
        if not (before.st_mode & 0o222 and os.access(real, os.W_OK)):
            message = say("files.read_only")
            raise MusterError(Problem(message, Place(path)))
        with _staging(real.parent) as staging:
            # Written even for a change in place, so that a full disk is met here first.
            staged = staging / real.name
            staged.touch(0o600)
            with staged.open("wb") as file:
                _fill(file, data)
            if before.st_nlink == 1 and _take_owner(staged, before):
                shutil.copymode(real, staged)
                staged.replace(real)
            else:
                staged.unlink()
                _rewrite(real, data)


def remove_file(path: Path) -> None:
    with _explained(path):
        path.unlink(missing_ok=True)


def write_files(
    folder: Path, files: Iterable[tuple[str, bytes]], overwrite: bool = True
) -> list[Path]:
    """Every file is written in full to one side before any takes its place."""
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with _staging(folder) as staging:
        names = [_stage(name, data, folder, staging, overwrite) for name, data in files]
        with uninterrupted():
            _swap_in(names, folder, staging)
    return [folder / name for name in names]


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """Not mkdtemp: on Windows it retries a forbidden folder for hours, and makes private files."""
    staging = folder / f".muster-{os.urandom(8).hex()}"
    try:
        with _explained(folder):
            staging.mkdir()
        yield staging
    finally:
        with uninterrupted():
            shutil.rmtree(staging, ignore_errors=True)


def _take_owner(staged: Path, before: os.stat_result) -> bool:
    made = staged.stat()
    if (made.st_uid, made.st_gid) != (before.st_uid, before.st_gid):
        try:
            shutil.chown(staged, before.st_uid, before.st_gid)
        except OSError:
            return False
    return True


def _rewrite(path: Path, data: bytes) -> None:
    with uninterrupted():
        old = path.read_bytes()
        try:
            with path.open("r+b") as file:
                _fill(file, data)
        except OSError:
            with path.open("r+b") as file:
                _fill(file, old)
            raise


def _fill(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.truncate()
    os.fsync(file.fileno())


def _stage(name: str, data: bytes, folder: Path, staging: Path, overwrite: bool) -> str:
    if Path(name).anchor or ".." in Path(name).parts:
        raise MusterError(Problem(say("files.outside", name=name), Place(folder)))
    target, staged = folder / name, staging / "new" / name
    with _explained(target):
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not overwrite and os.path.lexists(target):
            message = say("files.exists")
            raise MusterError(Problem(message, Place(target)))
        staged.parent.mkdir(parents=True, exist_ok=True)
        staged.write_bytes(data)
    return name


def _swap_in(names: list[str], folder: Path, staging: Path) -> None:
    """If one file cannot be replaced, as when a viewer locks it, the others are put back."""
    moves: list[tuple[Path, Path]] = []

    def move(source: Path, destination: Path) -> None:
        destination.parent.mkdir(parents=True, exist_ok=True)
        source.replace(destination)
        moves.append((source, destination))

    try:
        for name in names:
            target = folder / name
            with _explained(target):
                if os.path.lexists(target):
                    move(target, staging / "old" / name)
                move(staging / "new" / name, target)
    except MusterError:
        for source, destination in reversed(moves):
            destination.replace(source)
        raise


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = _ADVICE.get(error.errno or 0, say("files.reason", reason=error.strerror))
        raise MusterError(Problem(say("files.cannot_write", advice=advice), Place(path))) from None
