"""Gets tasks done: from the cache if it can, and on every core if that pays."""

import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import ExitStack
from typing import Self

from generator.render.cache import Cache
from generator.render.pango import load_weasyprint
from generator.render.tasks import Rendered, Task, perform
from generator.schema.problems import MusterError, Problem

# Starting a worker without fork takes about as long as this many tasks.
_TASKS_WORTH_SPAWNING = 6
_MOST_WORKERS = 16


class Workshop:
    """Use it in a `with` block: its workers live until the block ends, and no longer.

    `warnings` gathers those of every task that it has run.
    """

    def __init__(
        self,
        cache: Cache | None,
        parallel: bool = True,
        on_progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        self.warnings: list[Problem] = []
        self._cache = cache
        self._cores = _cores() if parallel else 1
        self._on_progress = on_progress
        self._pool: ProcessPoolExecutor | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._cleanup.close()

    def run(self, *groups: Sequence[Task]) -> list[list[Rendered]]:
        """Run all the groups at once, and return their results group by group."""
        tasks = [task for group in groups for task in group]
        done = {i: hit for i, t in enumerate(tasks) if self._cache and (hit := self._cache.get(t))}
        missing = {index: task for index, task in enumerate(tasks) if index not in done}
        for count, (index, rendered) in enumerate(self._perform(missing), start=1):
            done[index] = rendered
            if self._cache:
                self._cache.put(tasks[index], rendered)
            self._on_progress(count, len(missing))
        if self._cache and missing:
            self._cache.trim()
        results = [done[index] for index in range(len(tasks))]
        texts = (text for result in results for text in result.warnings)
        found = (Problem(text, severity="warning") for text in texts)
        self.warnings = list(dict.fromkeys((*self.warnings, *found)))
        in_order = iter(results)
        return [[next(in_order) for _ in group] for group in groups]

    def _perform(self, tasks: dict[int, Task]) -> Iterator[tuple[int, Rendered]]:
        if not tasks:
            return
        if self._pool is None and not self._worth_workers(len(tasks)):
            yield from ((index, perform(task)) for index, task in tasks.items())
            return
        try:
            pool = self._pool or self._start_workers(len(tasks))
            futures = {pool.submit(perform, task): index for index, task in tasks.items()}
            yield from ((futures[future], future.result()) for future in as_completed(futures))
        except BrokenExecutor:
            self._cleanup.close()
            message = "A worker stopped, perhaps for lack of memory. Try fewer cards at a time."
            raise MusterError(Problem(message)) from None

    def _worth_workers(self, task_count: int) -> bool:
        return self._cores > 1 and task_count >= (2 if _forks() else _TASKS_WORTH_SPAWNING)

    def _start_workers(self, task_count: int) -> ProcessPoolExecutor:
        if _forks():
            # Loaded once here, it is there in every worker.
            load_weasyprint()
        scratch = self._cleanup.enter_context(
            tempfile.TemporaryDirectory(prefix="muster-", ignore_cleanup_errors=True)
        )
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(
            min(self._cores, task_count), initializer=_prepare_worker, initargs=(scratch,)
        )

        def stop() -> None:
            # Shutting down alone would wait for the tasks in hand.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            pool.shutdown(cancel_futures=True)
            self._pool = None

        self._cleanup.callback(stop)
        self._pool = pool
        return pool


def _forks() -> bool:
    return multiprocessing.get_start_method() == "fork"


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


def _prepare_worker(scratch: str) -> None:
    """The parent handles Ctrl-C and clears up. If it is killed outright, the worker follows."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
