"""The open folder: what it holds, and each change to it, checked before it is saved."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.army.load import EMPTY_ARMY
from generator.army.model import Army
from generator.messages import say
from generator.output.user_files import write_file
from generator.schema.problems import MusterError, Problem
from generator.studio.changes import Changes
from generator.studio.editor.folder import Folder, refusal
from generator.studio.editor.history import Author, Contents, History, Step
from generator.studio.editor.identities import Identities
from generator.studio.editor.memory import Memory
from generator.studio.editor.outline import Outline, OutlineEntry
from generator.studio.session import Reading, Session
from generator.studio.subjects import ArmySubject, Choices
from generator.studio.views import Json

GONE = say("That is no longer in the folder.")
# In the studio, some of the cards are a choice for one download, so every page shows them all.
_EVERY_CARD: Choices = {"only": ()}


class Studio:
    """One thread makes every call but `session` and `sources`."""

    def __init__(self, folder: Folder, flags: Choices) -> None:
        self.folder = folder
        self.changes = Changes()
        self.memory = Memory(folder.army)
        self.history = History(folder, self.memory)
        self._identities = Identities(self.memory)
        self._flags = dict(flags)
        self._sessions = {"": self._new_session(folder.army)}
        self._outline: tuple[Reading, Outline] | None = None
        self._stamps: object = None

    def session(self, zine: str = "") -> Session:
        if zine not in self._sessions:
            self._sessions[zine] = self._new_session(self.zine_file(zine))
        return self._sessions[zine]

    def drop_flag(self, name: str, zine: str = "") -> None:
        """A choice in the page takes over from a flag. The army's choice is its zines' too."""
        for session in [self.session(zine)] if zine else self._sessions.values():
            session.switches.chosen.pop(name, None)
        if not zine:
            self._flags.pop(name, None)

    def zine_file(self, name: str) -> Path:
        if (file := self.folder.root / name) not in self.folder.zines():
            raise refusal(GONE)
        return file

    def sources(self) -> list[Path]:
        return [path for session in list(self._sessions.values()) for path in session.sources()]

    def army(self) -> Army | None:
        """None while the files have errors."""
        reading = self.session().current()
        subject = reading.subject
        return subject.army if isinstance(subject, ArmySubject) and not reading.errors else None

    def problems(self) -> Sequence[Problem]:
        reading = self.session().current()
        if reading.subject and not reading.errors:
            return reading.subject.remarks
        return [problem for problem in reading.errors if problem.what != EMPTY_ARMY]

    def catch_up(self) -> None:
        """The watcher tells of a save a moment late, and an edit must be made on the latest."""
        if self._outline and self._stamps != self._army_stamps():
            self.changes.announce()

    def outline(self, intended: Mapping[Path, Json] | None = None) -> Outline:
        stamps, reading = self._army_stamps(), self.session().current()
        if self._outline is None or self._outline[0] is not reading:
            last = self._outline[1] if self._outline else None
            found = (self.army(), self.problems(), last, intended)
            self._outline = reading, Outline(self.folder, self._identities, *found)
            self._stamps = stamps
        return self._outline[1]

    def entry(self, id: str) -> OutlineEntry:
        if (entry := self.outline().find(id)) is None:
            raise refusal(GONE)
        return entry

    def check(
        self, after: Contents, zine: str = "", is_own: Callable[[Problem], bool] = lambda _: False
    ) -> Reading:
        """Raises MusterError with the errors that these contents would bring.

        A change that mends an error may uncover others. It passes, unless one of them `is_own`.
        """
        session = self.session(zine)
        known = {problem.message for problem in _errors(session.current())}
        # A folder's armies are found by listing it, so a new one must be there for the trial.
        new = [file for file in after if after[file] is not None and not file.exists()]
        removed = {file: b"" for file in self.folder.army_files() if after.get(file, b"") is None}
        try:
            for file in new:
                _put(self.folder.inside(file), after[file])
            trial = session.read(self.folder.stand_in({**after, **removed}))
        finally:
            for file in new:
                with suppress(OSError):
                    file.unlink()
        brought = [problem for problem in _errors(trial) if problem.message not in known]
        mends = not known <= {problem.message for problem in _errors(trial)}
        if brought and (not mends or any(map(is_own, brought))):
            raise MusterError(*brought)
        return trial

    def save(
        self,
        step: Step,
        author: Author,
        checked: Reading | None = None,
        intended: Mapping[Path, Json] | None = None,
    ) -> None:
        """`checked` is the army as `check` read it, which spares reading it again."""
        was_sound = not _errors(self.session().current())
        version = self.write(step.before, step.after)
        self.history.record(replace(step, was_sound=was_sound), author)
        if checked:
            self.session().adopt(checked, version)
            self.outline(intended)

    def write(self, before: Contents, after: Contents) -> str:
        """All of the files or none, and only if each is still as it was. Returns the version."""
        written: list[Path] = []
        with self.changes.writing(after):
            for path, content in before.items():
                if self.folder.read(path) != content:
                    raise Overtaken(
                        Problem(say("{name} was changed somewhere else just now.", name=path.name))
                    )
            try:
                for path, content in after.items():
                    if content != before[path]:
                        _put(path, content)
                        written.append(path)
            except MusterError:
                for path in written:
                    _put(path, before[path])
                raise
        return self.changes.version

    def _army_stamps(self) -> object:
        return self.folder.stamp(self.folder.army_files())

    def _new_session(self, path: Path) -> Session:
        return session_in(self.folder, path, self._flags, self.changes)


def session_in(folder: Folder, path: Path, flags: Choices, changes: Changes) -> Session:
    """One that reads nothing outside the folder."""
    return Session([path], flags, changes, folder.stand_in({}), _EVERY_CARD)


class Overtaken(MusterError):
    """A file changed between being read and being written."""


def _errors(reading: Reading) -> list[Problem]:
    """To a build it is an error that an army is empty. Here it is where every army starts."""
    return [
        problem
        for problem in reading.errors
        if problem.severity == "error" and problem.what != EMPTY_ARMY
    ]


def _put(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink()
    else:
        write_file(path, content)
