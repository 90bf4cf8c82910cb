"""`muster export`."""

from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.cli.reporting import progress, report
from generator.messages import say


@click.command("export")
@options.army_paths
@click.option(
    "--to",
    required=True,
    type=options.one_of("mpc", "tgc", "tts", "png", "homebrewery"),
    help="What the files are for.",
)
@options.output_folder
@options.card
@options.theme
@options.style
@options.backs
@options.only
@options.metric
@options.rules_card
@options.credits_card
def command(
    paths: tuple[Path, ...],
    to: Any,
    output: Path,
    rules_card: bool,
    credits_card: bool,
    **flags: Any,
) -> None:
    """Write files for a card printer or another tool.

    \b
    mpc          MakePlayingCards: an image a face, with bleed
    tgc          The Game Crafter: an image a face, with bleed
    tts          Tabletop Simulator: sheets of cards, and a saved object
    png          An image a face, with no bleed
    homebrewery  V3 stat blocks, as Markdown
    """
    from generator.army.load import load_army
    from generator.jobs.export import Order, export
    from generator.jobs.task_runner import TaskRunner
    from generator.render.cache import Cache

    army = load_army(paths)
    report(army.remarks)
    settings = options.with_flags(army.print_settings, flags)
    with (
        progress(say("commands.laying_out")) as on_progress,
        TaskRunner(Cache(), parallel=to != "homebrewery", on_progress=on_progress) as runner,
    ):
        exported = export(army, settings, Order(to, output, rules_card, credits_card), runner)
    report(exported.warnings)
    click.echo(exported.summary)
