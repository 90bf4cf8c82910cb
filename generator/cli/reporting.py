"""What commands say on standard error: problems and progress."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from generator.jobs import FAULTY_FOR_SHOP
from generator.messages import Message, say
from generator.schema.grouping import grouped
from generator.schema.problems import Problem

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


def styled(text: str, color: str | None = None, bold: bool = False) -> str:
    """Click already leaves out styles where the output is no terminal."""
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=color, bold=bold)


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        place = f"{problem.place}: " if problem.place else ""
        label = styled(problem.severity, _COLORS[problem.severity], bold=True)
        click.echo(f"{place}{label}: {problem.message}", err=True)


def report_briefly(remarks: Sequence[Problem]) -> None:
    """An army's. Its warnings come last, where a run of notes cannot bury them."""
    notes = [remark for remark in remarks if remark.severity == "note"]
    told = grouped(notes)
    report(told)
    if len(told) < len(notes):
        click.echo(say("'muster check' lists all {count} notes.", count=len(notes)), err=True)
    report(remark for remark in remarks if remark.severity != "note")


def misuse(what: Message) -> click.UsageError:
    return click.UsageError(str(what))


def report_written(paths: Iterable[Path]) -> None:
    for path in paths:
        click.echo(say("Wrote {path}", path=path))


def write_sheet(folder: Path, name: str, document: bytes) -> None:
    """For a command that makes one file from no army."""
    from generator.output.folder import write_output
    from generator.output.job import Job, OutputFile

    written = write_output(folder, Job(name), [OutputFile(name, document)])
    report(written.remarks)
    report_written(written.paths)


def end_for_shop(is_faulty: bool) -> None:
    """So that a script does not go on to upload what the shop would refuse or print wrong."""
    if is_faulty:
        what = say(
            "The files were written, but the shop would refuse them or print them wrong. "
            "Mend the faults above first."
        )
        click.echo(what, err=True)
        raise click.exceptions.Exit(FAULTY_FOR_SHOP)


@contextmanager
def progress(description: Message) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with the steps done and the steps in all."""
    if not sys.stderr.isatty():
        yield _progress_lines(description)
        return
    from rich.console import Console
    from rich.progress import Progress

    # No refresh thread, since workers are forked while the bar is up.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(str(description), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def _progress_lines(description: Message) -> Callable[[int, int], None]:
    """For logs: a line at each quarter of a long job."""

    def show(done: int, total: int) -> None:
        if total >= 12 and done * 4 // total > (done - 1) * 4 // total and done:
            percent = done * 100 // total
            line = say("{description}: {percent}%", description=description, percent=percent)
            click.echo(line, err=True)

    return show
