"""`muster build`."""

from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.cli.reporting import progress, report, report_written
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
@options.only
@options.metric
@options.no_cache
@click.option("--html", is_flag=True, help="Also write cards.html, for work on a theme.")
def command(
    paths: tuple[Path, ...], output: Path, no_cache: bool, html: bool, **flags: Any
) -> None:
    """Write cards.pdf and reference.pdf.

    A battle also gets battle.pdf and handouts.pdf. Each PATH is an army file or a folder of them,
    and together they make one army. Flags override a file's print: section.
    """
    from generator.jobs.task_runner import TaskRunner
    from generator.render.cache import Cache

    with TaskRunner(None if no_cache else Cache()) as runner:
        # Imported only now, so that the workers load their libraries in the meantime.
        from generator.army.load import load_army
        from generator.jobs.build import build
        from generator.jobs.leftovers import left_by_builds
        from generator.jobs.output import write_files

        army = load_army(paths)
        report(army.remarks)
        with progress(say("commands.laying_out")) as runner.on_progress:
            built = build(army, options.with_flags(army.print_settings, flags), runner, html)
    report(built.warnings)
    report_written(write_files(output, built.files.items()))
    report(left_by_builds(output, army, built.files))
