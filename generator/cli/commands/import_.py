"""`muster import`."""

import os.path
import sys
from pathlib import Path

import click

from generator.cli.reporting import report
from generator.messages import say, say_count
from generator.output.user_files import holds_yaml
from generator.schema import limits
from generator.schema.problems import MusterError, Place, Problem

_DASH = Path("-")
_STANDARD_INPUT = Path(str(say("<standard input>")))


@click.command("import")
@click.argument("files", metavar="PATH...", nargs=-1, required=True, type=Path)
@click.option("-o", "--output", metavar="FILE", type=Path, help="Write the army file here.")
@click.option(
    "--force",
    is_flag=True,
    help="Replace that file and its pictures, keeping the old in replaced/.",
)
@click.option("--no-units", is_flag=True, help="Write only creatures, for units in another file.")
def command(files: tuple[Path, ...], output: Path | None, force: bool, no_units: bool) -> None:
    """Turn other tools' monsters into an army file.

    Each PATH may be a pasted stat block, Homebrewery or GM Binder Markdown, a saved web page, a
    spreadsheet with a monster a row, or a file from 5etools, Obsidian, Open5e, 5e-bits, Improved
    Initiative, CritterDB, Tetra-cube, rpg-cards, Fight Club 5 or Foundry. It may be in English,
    German, French or Spanish. A folder is read with its subfolders, and a PATH of - is standard
    input. Without -o, the army file is printed.
    """
    from generator.jobs.imports.run import import_paths, write_army

    output = None if output == _DASH else output
    if output:
        _check_destination(output, files, force)
    paths = [_STANDARD_INPUT if file == _DASH else file for file in files]
    army = import_paths(paths, output, {_STANDARD_INPUT: _read}, with_units=not no_units)
    if output:
        _check_destination(output, army.inputs, force)
    report(army.problems)
    if not output:
        click.echo(army.content, nl=False)
        return
    report(write_army(army, output, overwrite=force))
    click.echo(
        say_count(
            "Wrote {path}, with {count} creature.",
            "Wrote {path}, with {count} creatures.",
            path=output,
            count=army.count,
        )
    )
    if army.pictures:
        folder = (output.parent / next(iter(army.pictures.values()))).parent
        click.echo(
            say_count(
                "Copied {count} picture to {folder}.",
                "Copied {count} pictures to {folder}.",
                count=len(army.pictures),
                folder=folder,
            )
        )


def _check_destination(output: Path, files: tuple[Path, ...], force: bool) -> None:
    # Unlike Path.exists, this takes a name that is too long or forbidden for one that is absent.
    exists = os.path.exists
    if exists(output) and any(exists(file) and output.samefile(file) for file in files):
        raise MusterError(
            Problem(
                say(
                    "This is a file being imported, so it is left as it is. Choose another with -o."
                ),
                Place(output),
            )
        )
    if not holds_yaml(output):
        what = say(
            "An army is written as YAML, which a {suffix} file cannot hold. "
            "Give -o a name such as {name}.",
            suffix=output.suffix,
            name=f"{output.stem}.yaml",
        )
        raise MusterError(Problem(what, Place(output)))
    if exists(output) and not force:
        raise MusterError(
            Problem(
                say(
                    "This file exists. Choose another name, or add --force to replace it and "
                    "your changes to it. To follow a note that keeps changing, name it in a unit "
                    "instead: 'base: ./Vault/Ogre.md'. Or keep your units in a file of their own, "
                    "and import with --no-units."
                ),
                Place(output),
            )
        )


def _read(file: Path, remarks: list[Problem]) -> str:
    from generator.schema.files.text import check_length, decode

    data = sys.stdin.buffer.read(limits.IMPORT_BYTES + 1)
    check_length(data, file, limits.IMPORT_BYTES)
    return decode(data, file, remarks)
