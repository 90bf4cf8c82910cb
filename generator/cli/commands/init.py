"""`muster init`."""

from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import report_written
from generator.messages import say
from generator.output.shell import typed_path
from generator.resources import EXAMPLES

_EXAMPLE_NAMES = sorted(path.name for path in EXAMPLES.iterdir() if path.is_dir())


@click.command("init")
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), default=".")
@click.option("--example", type=options.one_of(*_EXAMPLE_NAMES), help="Copy a finished example.")
def command(folder: Path, example: str | None) -> None:
    """Start a folder with a commented example army."""
    from generator.jobs.tools.start import start_folder

    written = start_folder(folder, example)
    report_written(written)
    zine = next((path for path in written if path.suffix == ".md"), None)
    verb, target = ("zine", zine) if zine else ("build", folder)
    click.echo(say("Next: muster {command} {target}", command=verb, target=typed_path(str(target))))
