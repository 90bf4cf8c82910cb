"""The job of `muster figures`: a sheet of the bodies and weapons, with their names."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.art.paint.arms import Arms
from generator.bestiary.figures import Figure, bodies, bodies_by_name, grips, usual_figure
from generator.messages import say
from generator.render.engine.tasks import PagesTask
from generator.render.engine.theme import load_theme
from generator.rules.core.names import fold
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Candidates, MusterError, Problem
from generator.schema.sizes import DEFAULT_THEME, Size

_CLOTH = "#962a26"


@dataclass(frozen=True)
class _Exhibit:
    family: str
    name: str
    aliases: tuple[str, ...]
    arms: Arms


def figures_pdf(query: str, paper: Size, runner: TaskRunner) -> bytes:
    variables = {"families": _matching(query), "query": query, "paper": paper}
    task = PagesTask(load_theme(DEFAULT_THEME), "tools/figures.html", ("tools",), variables)
    [[sheet]] = runner.run([task])
    return sheet.document


def _matching(query: str) -> dict[str, list[_Exhibit]]:
    """By family, those that have every word of the query in their names or family."""
    found: dict[str, list[_Exhibit]] = {}
    for exhibit in _exhibits():
        names = " ".join((exhibit.family, exhibit.name, *exhibit.aliases))
        if all(word in names for word in fold(query).split()):
            found.setdefault(exhibit.family, []).append(exhibit)
    if not found:
        known = (*bodies_by_name(), *grips())
        near = Candidates(query, known, say("Leave it out to see them all."))
        what = say("No figure matches '{query}'.", query=query)
        raise MusterError(Problem(what, candidates=near))
    return found


def _exhibits() -> Iterator[_Exhibit]:
    in_order = sorted(
        bodies().values(), key=lambda b: (b.family != "peoples", b.family == "neutral")
    )
    for body in in_order:
        yield _Exhibit(body.family, body.name, body.names, _arms(usual_figure(body.name)))
    for weapon in sorted(grips()):
        yield _Exhibit("weapons", weapon, (), _arms(Figure("soldier", weapon, seed=weapon)))


def _arms(figure: Figure) -> Arms:
    return Arms("", _CLOTH, "tower", (figure,))
