"""`muster build`."""

from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.cli.reporting import misuse, progress, report, report_briefly, report_written
from generator.messages import say


@click.command("build")
@options.army_paths
@options.output_folder
@options.card
@options.paper
@options.layout
@options.flip
@options.back_offset
@options.bleed
@options.theme
@options.style
@options.backs
@options.only
@options.all_cards
@options.language
@options.metric
@options.rules_card
@options.credits_card
@options.make
@click.option(
    "--changed",
    is_flag=True,
    help="Also write reprint.pdf, with the cards that differ from the last build into this folder.",
)
@options.no_cache
@click.option("--html", is_flag=True, help="Also write cards.html, for work on a theme.")
def command(
    paths: tuple[Path, ...],
    output: Path,
    rules_card: bool,
    credits_card: bool,
    make: tuple[str, ...] | None,
    changed: bool,
    no_cache: bool,
    html: bool,
    **flags: Any,
) -> None:
    """Write cards.pdf and reference.pdf.

    A battle also gets battle.pdf and handouts.pdf. Each PATH is an army file or a folder of them,
    and together they make one army. Flags override a file's print: section.
    """
    from generator.render.engine.cache import Cache
    from generator.runtime.task_runner import TaskRunner

    if changed and make and "cards" not in make:
        raise misuse(say("--changed compares the cards, so --make must name them too."))
    with TaskRunner(None if no_cache else Cache()) as runner:
        # Imported only now, so that the workers load their libraries in the meantime.
        from generator.army.load import load_army
        from generator.jobs.build.files import Order
        from generator.jobs.build.folder import build_into

        army = load_army(paths)
        report_briefly(army.remarks)
        settings = options.with_flags(army.print_settings, flags)
        order = Order(make or (), html, rules_card, credits_card, changed)
        with progress(say("Laying out")) as runner.on_progress:
            built = build_into(output, army, settings, runner, order)
    report(built.warnings)
    report_written(output / name for name in built.files)
    for line in built.summary:
        click.echo(line)
