"""Lays out pages in a process of its own, so that no save and no undo waits for them."""

import asyncio
import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from operator import methodcaller
from pathlib import Path
from threading import Lock
from typing import IO, Any, Self

from generator.messages import say
from generator.render.engine.pango import load_weasyprint
from generator.schema.problems import MusterError, refusal
from generator.studio.changes import Changes
from generator.studio.editor.folder import Folder
from generator.studio.editor.studio import Studio, session_in
from generator.studio.session import Session
from generator.studio.subjects import Choices
from generator.studio.switches import Switches
from generator.studio.worker import Worker

_FAILED = say("Muster itself failed to lay this out. The terminal may have details to report.")


@dataclass(frozen=True)
class _Question:
    """`call` is for the session of the army or zine at `path`, in this `version` of the files."""

    folder: Folder
    path: Path
    chosen: Choices
    version: str
    call: Callable[[Session], Any]


class Layouts:
    """Use it in a `with` block. The process starts with the first question, and keeps its work."""

    def __init__(self, studio: Studio, worker: Worker) -> None:
        self._studio, self._worker = studio, worker
        self._queue = ThreadPoolExecutor(1)
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = Lock()
        self._is_closed = False
        self._sources: dict[Path, list[Path]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        with self._lock:
            self._is_closed = True
            if self._process:
                self._process.kill()
        self._queue.shutdown()
        self._let_go()

    def sources(self) -> list[Path]:
        """The files that the pages were made from."""
        return [file for files in list(self._sources.values()) for file in files]

    async def ask(self, zine: str, method: str, argument: str) -> Any:
        """Calls a method of the session of a zine, or for no name, of the army."""
        # The open entry's card is the studio's own, which spares it the wait behind a book.
        if method == "picture" and not zine:
            own = await self._worker.do(self._studio.session().picture, argument)
            if own:
                return own
        question = await self._worker.do(self._question, zine, methodcaller(method, argument))
        # One that comes as the studio stops goes unanswered, as the worker's jobs do.
        if self._is_closed:
            await asyncio.Event().wait()
        return await asyncio.wrap_future(self._queue.submit(self._answer, question))

    def _question(self, zine: str, call: Callable[[Session], Any]) -> _Question:
        studio = self._studio
        path = studio.zine_file(zine) if zine else studio.folder.army
        chosen = dict(studio.session(zine).switches.chosen)
        return _Question(studio.folder, path, chosen, studio.changes.version, call)

    def _answer(self, question: _Question) -> Any:
        try:
            questions, answers = self._pipes()
            pickle.dump(question, questions)
            questions.flush()
            answer, self._sources[question.path] = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._let_go()
            raise refusal(_FAILED) from None
        if isinstance(answer, MusterError):
            raise answer
        return answer

    def _pipes(self) -> tuple[IO[bytes], IO[bytes]]:
        if self._process and self._process.poll() is not None:
            self._let_go()
        with self._lock:
            if self._is_closed:
                raise EOFError
            process = self._process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import attend; attend()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Ctrl-C is the studio's to answer.
                start_new_session=True,
            )
        assert process.stdin
        assert process.stdout
        return process.stdin, process.stdout

    def _let_go(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def attend() -> None:
    """The other process. It ends when the studio does, however that comes about."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # What a library prints must not be taken for an answer.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    load_weasyprint()
    # The libraries stay for good, and searching them for garbage would slow each layout.
    gc.freeze()
    changes = Changes()
    sessions: dict[Path, Session] = {}
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt), answers:
        while True:
            asked: _Question = pickle.load(sys.stdin.buffer)
            if asked.path not in sessions:
                sessions[asked.path] = session_in(asked.folder, asked.path, {}, changes)
            session = sessions[asked.path]
            session.switches, changes.version = Switches(asked.chosen), asked.version
            try:
                answer = asked.call(session)
            except MusterError as error:
                answer = error
            pickle.dump((answer, session.sources()), answers)
            answers.flush()
