"""`muster odds`."""

import json
from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import report


@click.command("odds")
@options.army_paths
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def command(paths: tuple[Path, ...], as_json: bool) -> None:
    """Say whether a fight is fair: points, a verdict, and exact match-ups.

    Each unit is set against those of other sides or, with no factions, against every unit of
    its system.
    """
    from generator.army.load import load_army
    from generator.battle.to_json import odds_json
    from generator.cli.odds_text import odds_text

    army = load_army(paths)
    report(army.remarks)
    click.echo(json.dumps(odds_json(army), indent=2) if as_json else odds_text(army))
