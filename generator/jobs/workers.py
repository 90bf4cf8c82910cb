"""Performs tasks in other processes.

A foreman process loads WeasyPrint while the caller is still reading the army. Where processes
fork, its workers then start with WeasyPrint loaded.
"""

import gc
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any

from generator.render.tasks import Rendered, Task, perform
from generator.schema.problems import MusterError, Problem

# Starting a worker without fork takes about as long as this many tasks.
_TASKS_WORTH_SPAWNING = 4
_MOST_WORKERS = 16
_STOPPED = "A worker stopped, perhaps for lack of memory. Try fewer cards at a time."


def usable_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


class Workers:
    def __init__(self, cores: int) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="muster-", ignore_cleanup_errors=True)
        self._line, their_end = multiprocessing.Pipe()
        self._foreman = multiprocessing.Process(
            target=_run_foreman, args=(their_end, cores, self._scratch.name)
        )
        self._foreman.start()
        their_end.close()

    def perform(self, tasks: dict[int, Task]) -> Iterator[tuple[int, Rendered]]:
        """Yields each task's number and result as it is done."""
        try:
            self._line.send(tasks)
            for _ in tasks:
                answer = self._line.recv()
                if isinstance(answer, BaseException):
                    raise answer
                yield answer
        except (BrokenExecutor, EOFError, ConnectionError):
            raise MusterError(Problem(_STOPPED)) from None

    def stop(self) -> None:
        """At once, whatever they are doing. The workers end as soon as their foreman does."""
        self._foreman.kill()
        self._foreman.join()
        self._line.close()
        self._scratch.cleanup()


def _run_foreman(line: "Connection[Any, Any]", cores: int, scratch: str) -> None:
    _prepare_process(scratch)
    gc.disable()
    # Without Pango this fails, and the first task reports it.
    with suppress(MusterError):
        import_module("generator.render.printer")
    # What is loaded by now stays for good, so later collections need not look through it.
    gc.freeze()
    gc.enable()
    forks = multiprocessing.get_start_method() == "fork"
    pool = None
    with suppress(EOFError, ConnectionError):
        while tasks := line.recv():
            if pool is None and len(tasks) >= (2 if forks else _TASKS_WORTH_SPAWNING):
                pool = ProcessPoolExecutor(
                    min(cores, len(tasks)), initializer=_prepare_process, initargs=(scratch,)
                )
            for answer in _answers(tasks, pool):
                line.send(answer)


def _answers(
    tasks: dict[int, Task], pool: ProcessPoolExecutor | None
) -> Iterator[tuple[int, Rendered] | Exception]:
    try:
        if pool is None:
            yield from ((number, perform(task)) for number, task in tasks.items())
        else:
            futures = {pool.submit(perform, task): number for number, task in tasks.items()}
            yield from ((futures.pop(done), done.result()) for done in as_completed(futures))
    except Exception as error:
        yield error


def _prepare_process(scratch: str) -> None:
    """The first process handles Ctrl-C and clears up. The others end when their parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
