"""`muster check`."""

from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import report


@click.command("check")
@options.army_paths
def command(paths: tuple[Path, ...]) -> None:
    """List every error, warning and note, and write nothing."""
    from generator.army.load import load_army

    army = load_army(paths)
    report(army.remarks)
    counts = {"unit": len(army.units), "leader": len(army.leaders)}
    found = " and ".join(f"{n} {kind}{'s' if n > 1 else ''}" for kind, n in counts.items() if n)
    click.echo(f"No errors in {found}.")
