"""`muster odds`."""

import json
from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import report_briefly


@click.command("odds")
@options.army_paths
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
@click.option("--story", is_flag=True, help="Tell one typical fight, in place of the tables.")
def command(paths: tuple[Path, ...], as_json: bool, story: bool) -> None:
    """Say whether a fight is fair, by fighting it many times. Then give the exact match-ups.

    Each unit is set against those of other sides or, with no factions, against every unit of
    its system.
    """
    from generator.army.load import load_army
    from generator.cli.odds_text import odds_text
    from generator.jobs.verdicts import weighed
    from generator.render.engine.cache import Cache
    from generator.wording.battle.odds_json import odds_json

    army = load_army(paths)
    report_briefly(army.remarks)
    balance = weighed(army, Cache())
    click.echo(
        json.dumps(odds_json(balance, story), indent=2) if as_json else odds_text(balance, story)
    )
