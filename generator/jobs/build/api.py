"""The build, as Python programs call it."""

import warnings
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path

from generator.army.model import Army
from generator.jobs.build.files import Order
from generator.jobs.build.folder import build_into
from generator.render.engine.cache import Cache
from generator.runtime.task_runner import TaskRunner
from generator.schema.files.located import Origin
from generator.schema.specs.army_file import PrintSpec
from generator.schema.specs.validate import validate


def write_pdfs(
    army: Army,
    folder: str | PathLike[str] = "output",
    *,
    card: str | None = None,
    paper: str | None = None,
    layout: str | None = None,
    theme: str | PathLike[str] | None = None,
    language: str | None = None,
    metric: bool | None = None,
) -> list[Path]:
    """Write what `muster build` writes. The options override the army's `print:` section.

    Raises MusterError, and issues a UserWarning for each warning, and for a file that it moves.
    """
    options = {
        "card": card,
        "paper": paper,
        "layout": layout,
        "language": language,
        "metric": metric,
    }
    spec = validate(
        PrintSpec, Origin(Path("write_pdfs"), options | {"theme": theme and fspath(theme)})
    )
    settings = replace(army.print_settings, **{k: v for k, v in spec if v is not None})
    # Workers would run the caller's script again on systems that spawn them.
    with TaskRunner(Cache(), parallel=False) as runner:
        built = build_into(Path(folder), army, settings, runner, Order())
    for problem in built.warnings:
        if problem.severity == "warning" or problem in built.met_in_folder:
            warnings.warn(str(problem), stacklevel=2)
    return [Path(folder, name) for name in built.files]
