"""`muster import`."""

import os.path
import sys
from pathlib import Path

import click

from generator.cli.reporting import report
from generator.messages import say
from generator.schema import limits
from generator.schema.problems import MusterError, Place, Problem

_DASH = Path("-")
_STANDARD_INPUT = Path(str(say("commands.standard_input")))


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option("-o", "--output", metavar="FILE", type=Path, help="Write the army file here.")
@click.option("--force", is_flag=True, help="Replace that file if it exists.")
def command(files: tuple[Path, ...], output: Path | None, force: bool) -> None:
    """Turn other tools' monsters into an army file.

    Each FILE may be a pasted stat block, Homebrewery or GM Binder Markdown, or a file from
    5etools, Obsidian, Open5e, 5e-bits, Improved Initiative, CritterDB, Tetra-cube or Foundry.
    A FILE of - is standard input. Without -o, the army file is printed.
    """
    from generator.jobs.importing import import_monsters
    from generator.jobs.output import write_file

    output = None if output == _DASH else output
    if output:
        _check_destination(output, files, force)
    sources = [_STANDARD_INPUT if file == _DASH else file for file in files]
    remarks: list[Problem] = []
    army = import_monsters(sources, lambda file: _read(file, remarks))
    report([*remarks, *army.problems])
    if output:
        write_file(output, army.content, overwrite=force)
        click.echo(say("commands.imported", path=output, count=army.count))
    else:
        click.echo(army.content, nl=False)


def _check_destination(output: Path, files: tuple[Path, ...], force: bool) -> None:
    # Unlike Path.exists, this takes a name that is too long or forbidden for one that is absent.
    exists = os.path.exists
    if not exists(output):
        return
    if any(exists(file) and output.samefile(file) for file in files):
        message = say("commands.output_is_input")
        raise MusterError(Problem(message, Place(output)))
    if not force:
        message = say("commands.output_exists")
        raise MusterError(Problem(message, Place(output)))


def _read(file: Path, remarks: list[Problem]) -> str:
    from generator.schema.text import check_length, decode, read_text

    if file is not _STANDARD_INPUT:
        return read_text(file, limits.IMPORT_BYTES, remarks)
    data = sys.stdin.buffer.read(limits.IMPORT_BYTES + 1)
    check_length(data, file, limits.IMPORT_BYTES)
    return decode(data, file, remarks)
