"""`muster zine`."""

from pathlib import Path
from typing import get_args

import click

from generator.cli import options
from generator.cli.reporting import end_for_shop, progress, report, report_written
from generator.messages import say
from generator.press.shops import BOOK_PRINTERS, BookPrinter
from generator.schema.sizes import Paper
from generator.zine.formats import ZineSize


@click.command("zine")
@click.argument("file", type=click.Path(path_type=Path))
@options.output_folder
@options.theme
@options.language
@click.option(
    "--size",
    type=options.one_of(*get_args(ZineSize)),
    help="The default is digest, or a5 for an army that prints on a4.",
)
@click.option(
    "--paper",
    type=options.one_of(*get_args(Paper)),
    help="The paper for booklet.pdf. The default suits the size.",
)
@click.option("--separate-cover", is_flag=True, help="Move the covers from print.pdf to cover.pdf.")
@click.option(
    "--press",
    type=options.one_of(*BOOK_PRINTERS),
    help="Write print.pdf, and any cover.pdf, as this shop wants them.",
)
@click.option("--secrets", is_flag=True, help="Also print the army's secrets, for the GM alone.")
@options.spine
@options.profile
@options.no_cache
def command(
    file: Path,
    output: Path,
    theme: str | None,
    language: str | None,
    size: ZineSize | None,
    paper: Paper | None,
    separate_cover: bool,
    press: BookPrinter | None,
    secrets: bool,
    spine: float | None,
    profile: Path | None,
    no_cache: bool,
) -> None:
    """Write a book: screen.pdf, print.pdf and booklet.pdf.

    FILE is a Markdown file, or an army file or folder, which gets a book made for it. Flags
    override the settings at the top of the Markdown.
    """
    options.only_for("--press", press is not None, spine=spine)
    options.only_for("--press drivethru", press == "drivethru", profile=profile)
    from generator.render.engine.cache import Cache
    from generator.runtime.task_runner import TaskRunner

    with TaskRunner(None if no_cache else Cache()) as runner:
        # Imported only now, so that the workers load their libraries in the meantime.
        from generator.jobs.book.folder import write_book
        from generator.jobs.book.for_shop import PressOrder
        from generator.jobs.book.publish import publish
        from generator.zine.load import load_zine

        zine = load_zine(file, secrets, language)
        report(zine.remarks)
        with progress(say("Laying out")) as runner.on_progress:
            order = PressOrder(press, spine, profile) if press else None
            published = publish(zine, runner, theme, separate_cover, size, paper, order)
    report(published.warnings)
    written = write_book(output, zine, published, theme, profile, press)
    report(written.remarks)
    report_written(written.paths)
    for label, finding in published.preflight.lines():
        click.echo(f"{label}: {finding}")
    end_for_shop(any(found.faults for found in published.preflight.reports.values()))
