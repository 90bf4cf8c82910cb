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
    type=options.one_of("dtc", "mpc", "tgc", "tts", "png", "tuckbox", "tokens", "homebrewery"),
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
@options.profile
@options.paper
@options.thickness
def command(
    paths: tuple[Path, ...],
    to: Any,
    output: Path,
    rules_card: bool,
    credits_card: bool,
    profile: Path | None,
    thickness: float | None,
    **flags: Any,
) -> None:
    """Write files for a card printer or another tool.

    \b
    dtc          DriveThruCards: deck.pdf, in PDF/X-1a
    mpc          MakePlayingCards: an image a face, with bleed
    tgc          The Game Crafter: an image a face, with bleed
    tts          Tabletop Simulator: sheets of cards, and a saved object
    png          An image a face, with no bleed
    tokens       Roll20 and Foundry: a transparent image of each token
    tuckbox      A box for the deck, to cut and fold
    homebrewery  V3 stat blocks, as Markdown
    """
    options.only_for("--to dtc", to == "dtc", profile=profile)
    options.only_for("--to tuckbox", to == "tuckbox", thickness=thickness)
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
        order = Order(to, output, rules_card, credits_card, profile, thickness)
        exported = export(army, settings, order, runner)
    report(exported.warnings)
    click.echo(exported.summary)
