"""Writes files all or nothing, so that a failure leaves earlier output whole."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.jobs.interrupts import uninterrupted
from generator.schema.problems import MusterError, Place, Problem

_ADVICE = {
    errno.ENOSPC: "The disk is full. Free some space, and try again.",
    errno.EDQUOT: "The disk is full. Free some space, and try again.",
    errno.EROFS: "The folder is read-only. Choose another with -o.",
    errno.EACCES: "Close any program that has it open, or choose a folder you may write to.",
    errno.EPERM: "Close any program that has it open, or choose a folder you may write to.",
    errno.EBUSY: "Close any program that has it open, and try again.",
    errno.EISDIR: "A folder has that name. Move it, or choose another place with -o.",
    errno.EEXIST: "A file stands where a folder is needed. Choose another place with -o.",
    errno.ENOTDIR: "A file stands where a folder is needed. Choose another place with -o.",
}


def write_file(path: Path, data: bytes, overwrite: bool) -> None:
    write_files(path.parent, [(path.name, data)], overwrite)


def write_files(
    folder: Path, files: Iterable[tuple[str, bytes]], overwrite: bool = True
) -> list[Path]:
    """Every file is written in full to one side before any takes its place."""
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=".muster-", dir=folder))
    try:
        names = [_stage(name, data, folder, staging, overwrite) for name, data in files]
        with uninterrupted():
            _swap_in(names, folder, staging)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return [folder / name for name in names]


def _stage(name: str, data: bytes, folder: Path, staging: Path, overwrite: bool) -> str:
    if Path(name).anchor or ".." in Path(name).parts:
        raise MusterError(Problem(f"'{name}' would land outside this folder.", Place(folder)))
    target, staged = folder / name, staging / "new" / name
    with _explained(target):
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not overwrite and os.path.lexists(target):
            message = "This file exists, and was left as it is. Move it, or choose another name."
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
        advice = _ADVICE.get(error.errno or 0, f"{error.strerror}.")
        raise MusterError(Problem(f"Cannot write it. {advice}", Place(path))) from None
