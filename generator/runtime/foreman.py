"""The process that keeps the pool of workers.

Where processes can be forked, it loads WeasyPrint once, and every worker starts as its copy.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path

from generator.messages import say
from generator.render.engine.tasks import perform
from generator.render.engine.theme import load_theme
from generator.schema.problems import MusterError, Problem
from generator.schema.sizes import DEFAULT_THEME

STOPPED = Problem(say("A worker stopped, perhaps for lack of memory. Try fewer cards at a time."))

# What most jobs begin with.
_USUAL_MODULES = ("generator.render.cards.task", "generator.render.sheets.task")
_USUAL_TEMPLATES = (
    "fonts.css", "marks.html", "cards/style.css", "cards/theme.css", "cards/shapes.css",
    "cards/deck.html", "cards/front.html", "cards/back.html", "cards/parts.html",
)  # fmt: skip
_REPORTING = threading.Lock()


def workers_are_forked() -> bool:
    return multiprocessing.get_start_method() != "spawn"


def oversee(cores: int, scratch: str, line: Connection, callers_end: Connection) -> None:
    """Takes lists of tasks' files from the `line` until it is closed.

    It sends back each file once the result is in it, with the error if there was one.
    """
    callers_end.close()
    # The caller answers these, and clears up.
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, signal.SIG_IGN)
    tempfile.tempdir = scratch
    context = multiprocessing.get_context("fork" if workers_are_forked() else "spawn")
    pool = ProcessPoolExecutor(cores, context, _prepare_worker, (scratch,))
    if workers_are_forked():
        _load_printer()
    else:
        # One core is left to the caller, who may find every task in the cache.
        for _ in range(cores - 1):
            pool.submit(_load_printer)
    try:
        with suppress(EOFError, ConnectionError, BrokenExecutor):
            while True:
                for file in line.recv():
                    job = pool.submit(_replace_with_result, file)
                    job.add_done_callback(partial(_report, line, file))
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown()


def _report(line: Connection, file: Path, job: Future[None]) -> None:
    error = job.exception()
    if isinstance(error, BrokenExecutor):
        error = MusterError(STOPPED)
    elif error:
        # The worker's traceback, which would not survive as a cause.
        error.add_note(str(error.__cause__))
    with _REPORTING, suppress(OSError):
        line.send((file, error))


def _replace_with_result(task_file: Path) -> None:
    _load_printer()
    task_file.write_bytes(pickle.dumps(perform(pickle.loads(task_file.read_bytes()))))


def _prepare_worker(scratch: str) -> None:
    # The pool ends the rest by SIGTERM when one dies.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tempfile.tempdir = scratch
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _load_printer() -> None:
    gc.disable()
    # Without Pango this fails, and the first task reports it.
    with suppress(MusterError), _compilers_hidden():
        from generator.render.engine.printer import printer_for

        for module in _USUAL_MODULES:
            import_module(module)
        printer_for(load_theme(DEFAULT_THEME)).templates.compile(*_USUAL_TEMPLATES)
    # What is loaded by now stays for good, so later collections need not look through it.
    gc.freeze()
    gc.enable()


@contextmanager
def _compilers_hidden() -> Iterator[None]:
    """WeasyPrint tries its libraries' Windows names first. For each, Linux would run gcc and ld."""
    programs = os.environ.get("PATH", os.defpath)
    if sys.platform == "linux":
        os.environ["PATH"] = ""
    try:
        yield
    finally:
        os.environ["PATH"] = programs
