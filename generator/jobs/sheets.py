"""Binds laid-out cutouts into a PDF of sheets, with running heads and page numbers."""

from collections.abc import Sequence
from dataclasses import replace

from generator.messages import (
    Message,
)
from generator.render.engine.tasks import PagesTask, Rendered
from generator.render.pages import PageRef
from generator.render.sheets.task import Piece, SheetTask, cutouts_of
from generator.runtime.task_runner import TaskRunner
from generator.wording.locale import Locale
from generator.wording.phrases import labelled


def bind_sheets(
    tasks: Sequence[SheetTask],
    results: Sequence[Rendered],
    title: str,
    heading: Message | str,
    runner: TaskRunner,
) -> bytes:
    """`title` and `heading` stand at the top of every page."""
    how = (tasks[0].sheet, tasks[0].theme, title, heading, [_placing(task) for task in tasks])
    return runner.assemble(results, how, lambda: _bind(tasks, results, title, heading, runner))


def _placing(task: SheetTask) -> list[Piece]:
    """The pieces without their content, which their laid-out pages already stand for."""
    return [replace(piece, variables={}) for piece in task.pieces]


def _bind(
    tasks: Sequence[SheetTask],
    results: Sequence[Rendered],
    title: str,
    heading: Message | str,
    runner: TaskRunner,
) -> bytes:
    # Imported here so that a build from the cache needs no PDF library.
    from generator.press.packing import Frame, bind, pack

    sheet, theme = tasks[0].sheet, tasks[0].theme
    frame = Frame(
        sheet.paper, sheet.left, sheet.top, sheet.width, sheet.height, sheet.gutter, sheet.gap
    )
    pages = pack(cutouts_of(tasks, results), frame)
    variables = {"sheet": sheet, "title": title, "heading": heading, "pages": len(pages)}
    [[paper]] = runner.run([PagesTask(theme, "sheets/paper.html", ("sheets",), variables)])
    backgrounds = [PageRef(paper.document, index) for index in range(len(pages))]
    return bind(
        pages, frame, backgrounds, Locale(language=theme.language).word(labelled(title, heading))
    )
