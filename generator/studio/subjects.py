"""What can be previewed: an army or a zine. Each has its tabs and its PDFs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from generator.army.load import reload_army
from generator.army.resolving.derivations import Derivations
from generator.jobs.book.publish import Published, publish
from generator.jobs.build.files import REFERENCE_HEADING, build
from generator.jobs.sheets import bind_sheets
from generator.render.cards.designer import title_of
from generator.render.engine.theme import theme_for
from generator.render.sheets.reference import reference_tasks
from generator.render.sheets.task import SheetFormat
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Problem
from generator.schema.sizes import PAPERS
from generator.studio.cards import CardShelf
from generator.studio.views import View, page_caption, pages_view, sheet_caption, spreads_view
from generator.wording.locale import locale_for
from generator.zine.load import load_zine
from generator.zine.recognize import is_zine_file

_TABS = {
    "cards": "Cards",
    "cards.pdf": "Card sheets",
    "reference.pdf": "Reference",
    "battle.pdf": "Battle",
    "handouts.pdf": "Handouts",
    "screen.pdf": "Spreads",
    "booklet.pdf": "Booklet sheets",
}

# The theme, card and paper, or those of them that were chosen over the files' own.
Choices = Mapping[str, Any]


class Subject(Protocol):
    """`tabs` gives each tab's label by its name. `own` is what the files themselves choose."""

    title: str
    tabs: dict[str, str]
    downloads: tuple[str, ...]
    own: Choices
    files: tuple[Path, ...]
    remarks: tuple[Problem, ...]

    def view(self, tab: str, chosen: Choices, runner: TaskRunner) -> View: ...

    def pdf(self, name: str, chosen: Choices, runner: TaskRunner) -> bytes: ...


def load_subject(paths: Sequence[Path], last: Subject | None) -> Subject:
    """`last` is the reading before this one, whose work is used again where it still holds."""
    if len(paths) == 1 and is_zine_file(paths[0]):
        return _ZineSubject(paths[0])
    return ArmySubject(paths, last if isinstance(last, ArmySubject) else None)


def _tabs(*names: str) -> dict[str, str]:
    return {name: _TABS[name] for name in names}


class ArmySubject:
    def __init__(self, paths: Sequence[Path], last: "ArmySubject | None") -> None:
        self._derivations: Derivations = Derivations(last._derivations if last else None)
        self._shelf: CardShelf = last._shelf if last else CardShelf()
        self.army = army = reload_army(paths, self._derivations)
        battle = ("battle.pdf", "handouts.pdf") if army.battle else ()
        self.title = title_of(army, army.print_settings)
        self.downloads: tuple[str, ...] = ("cards.pdf", "reference.pdf", *battle)
        self.tabs = _tabs("cards", *self.downloads)
        self.own: Choices = {k: getattr(army.print_settings, k) for k in ("theme", "card", "paper")}
        self.files, self.remarks = army.files, army.remarks

    def view(self, tab: str, chosen: Choices, runner: TaskRunner) -> View:
        army, settings = self.army, replace(self.army.print_settings, **chosen)
        if tab == "cards":
            return self._shelf.view(army, settings, runner)
        if tab == "cards.pdf":
            built = build(army, settings, runner)
            caption = sheet_caption if settings.layout == "duplex" else page_caption
            return pages_view(built.files[tab], built.warnings, caption=caption)
        theme = theme_for(settings)
        if tab == "reference.pdf":
            sheet = SheetFormat(PAPERS[settings.paper])
            tasks = reference_tasks(army, sheet, theme, locale_for(settings))
            [cutouts] = runner.run(tasks)
            document = bind_sheets(tasks, cutouts, self.title, REFERENCE_HEADING, runner)
        else:
            # Imported here because the odds need a library that is slow to load.
            from generator.jobs.build.battle import battle_files

            document = battle_files(army, settings, theme, runner)[tab]
        return pages_view(document, runner.warnings)

    def pdf(self, name: str, chosen: Choices, runner: TaskRunner) -> bytes:
        return build(self.army, replace(self.army.print_settings, **chosen), runner).files[name]


class _ZineSubject:
    def __init__(self, path: Path) -> None:
        self._zine = zine = load_zine(path)
        self.title = zine.settings.title
        self.tabs = _tabs("screen.pdf", "booklet.pdf")
        self.downloads: tuple[str, ...] = ("screen.pdf", "print.pdf", "booklet.pdf")
        self.own: Choices = {"theme": zine.settings.theme, "paper": zine.settings.paper}
        self.files, self.remarks = zine.files, zine.remarks

    def view(self, tab: str, chosen: Choices, runner: TaskRunner) -> View:
        published = self._publish(chosen, runner)
        if tab == "screen.pdf":
            return spreads_view(published.files, published.warnings)
        return pages_view(published.files[tab], published.warnings, caption=sheet_caption)

    def pdf(self, name: str, chosen: Choices, runner: TaskRunner) -> bytes:
        return self._publish(chosen, runner).files[name]

    def _publish(self, chosen: Choices, runner: TaskRunner) -> Published:
        return publish(self._zine, runner, theme=chosen.get("theme"), paper=chosen.get("paper"))
