"""Hands tasks to a foreman and its workers, who get ready while the caller reads the army."""

import multiprocessing
import os
import pickle
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path

from generator.render.engine.tasks import Rendered, Task
from generator.runtime.foreman import STOPPED, oversee, workers_are_forked
from generator.runtime.interrupts import uninterrupted
from generator.schema.problems import MusterError

_MOST_WORKERS = 16


def usable_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


class Workers:
    """Tasks and results go by file: a pool hangs if a worker dies amid a long message."""

    def __init__(self, cores: int) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="muster-", ignore_cleanup_errors=True)
        self._were_needed = False
        self._line, far_end = multiprocessing.Pipe()
        self._foreman = multiprocessing.Process(
            target=oversee, args=(cores, self._scratch.name, far_end, self._line)
        )
        with uninterrupted():
            self._foreman.start()
        far_end.close()

    def perform(self, groups: Sequence[Mapping[int, Task]]) -> Iterator[tuple[int, Rendered]]:
        """Starts them group by group, and yields each number and result as it is done.

        After an error, stop the workers.
        """
        self._were_needed = True
        numbers: dict[Path, int] = {}
        try:
            for group in groups:
                files = {Path(self._scratch.name, f"task-{number}"): number for number in group}
                sizes = {
                    file: file.write_bytes(pickle.dumps(group[n])) for file, n in files.items()
                }
                # The longest go first, so that no core is left with a long one at the end.
                self._line.send(sorted(files, key=lambda file: -sizes[file]))
                numbers |= files
            # New pages always go on to the press, which can load in the meantime.
            # The PDF library aborts the process if it is stopped while it loads.
            with uninterrupted(starts_processes=False):
                import_module("generator.press.document")
            for _ in numbers:
                file, error = self._line.recv()
                if error:
                    raise error
                yield numbers[file], pickle.loads(file.read_bytes())
        except (EOFError, ConnectionError):
            raise MusterError(STOPPED) from None

    def stop(self) -> None:
        """At once, whatever they are doing."""
        self._line.close()
        if workers_are_forked() and not self._were_needed:
            # It has no workers to end, and may still be loading.
            self._foreman.kill()
        self._foreman.join()
        self._scratch.cleanup()
