"""What the page is shown: the files as they now are, or else the last good result."""

import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from generator.jobs.task_runner import TaskRunner
from generator.render.cache import Cache
from generator.schema.problems import MusterError, Problem
from generator.schema.sizes import THEMES
from generator.studio.cards import CardShelf
from generator.studio.changes import Changes
from generator.studio.subjects import Choices, Subject, load_subject
from generator.studio.switches import Switches
from generator.studio.views import Json, View

_SEVERITIES = ("error", "warning", "note")


class Session:
    """WeasyPrint and PDFium are not thread-safe, so one thread makes every call but `sources`."""

    def __init__(self, paths: Sequence[Path], flags: Choices) -> None:
        self.changes = Changes()
        self._paths = paths
        self._switches = Switches(flags)
        self._runner = TaskRunner(Cache(), parallel=False)
        self._shelf = CardShelf()
        self._subject: Subject | None = None
        self._loaded_version = ""
        self._load_errors: Sequence[Problem] = ()
        self._views: dict[str, View] = {}
        self._up_to_date: set[str] = set()

    def state(self, tab: str) -> Json:
        """Renders this tab alone, or the first if there is no such tab."""
        self._load()
        state: Json = {"version": self._loaded_version}
        if (subject := self._subject) is None:
            return state | {"problems": _described(self._load_errors)}
        tab = tab if tab in subject.tabs else next(iter(subject.tabs))
        errors = [*self._load_errors, *_errors_of(lambda: self._render(subject, tab))]
        view = self._views.get(tab, View("pages"))
        return state | {
            "title": subject.title,
            "tabs": subject.tabs,
            "tab": tab,
            "switches": self._switches.describe(subject.own),
            "downloads": subject.downloads,
            "problems": _described(errors or [*subject.remarks, *view.warnings]),
            "kind": view.kind,
            "items": view.items,
            "pending": view.pending if not errors else 0,
        }

    def choose(self, name: str, label: str) -> bool:
        if self._subject is None or not self._switches.choose(name, label, self._subject.own):
            return False
        self.changes.announce()
        return True

    def pdf(self, name: str) -> bytes | None:
        """Raises MusterError where `muster build` would."""
        self._load()
        if self._load_errors:
            raise MusterError(*self._load_errors)
        if self._subject is None or name not in self._subject.downloads:
            return None
        self._runner.warnings = []
        return self._subject.pdf(name, self._switches.chosen, self._runner)

    def picture(self, address: str) -> bytes | None:
        drawers = (view.pictures.get(address) for view in self._views.values())
        draw = next(filter(None, drawers), None)
        return draw() if draw else None

    def sources(self) -> list[Path]:
        """The paths given, the theme's folders, and every file of the last good reading."""
        subject = self._subject
        themes = [self._switches.chosen.get("theme"), subject and subject.own["theme"]]
        folders = [Path(theme) for theme in themes if theme and theme not in THEMES]
        return [*self._paths, *folders, *(subject.files if subject else ())]

    def _load(self) -> None:
        def load() -> None:
            self._subject = load_subject(self._paths, self._shelf)

        if self._loaded_version != (version := self.changes.version):
            self._load_errors = _errors_of(load)
            self._loaded_version, self._up_to_date = version, set()

    def _render(self, subject: Subject, tab: str) -> None:
        if tab not in self._up_to_date:
            self._runner.warnings = []
            self._views[tab] = view = subject.view(tab, self._switches.chosen, self._runner)
            if not view.pending:
                self._up_to_date.add(tab)


def _errors_of(step: Callable[[], None]) -> Sequence[Problem]:
    try:
        step()
    except MusterError as error:
        return error.problems
    except Exception as error:
        # The next save may well mend it, so the preview goes on.
        traceback.print_exc()
        return [Problem(f"Muster itself failed ({error!r}). The terminal has details to report.")]
    return ()


def _described(problems: Sequence[Problem]) -> list[Json]:
    return [
        {"severity": p.severity, "place": str(p.place or ""), "message": p.message}
        for p in sorted(dict.fromkeys(problems), key=lambda p: _SEVERITIES.index(p.severity))
    ]
