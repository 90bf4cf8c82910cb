"""Requests to stop: heeded tidily, and held off for a step that must not be left half done."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# `kill` sends the first, and closing a terminal the second, which Windows lacks.
_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def tidy_up_when_ended() -> None:
    """Python would end on the spot, and leave its temporary folders."""
    for ending in _ENDINGS:
        # One that is ignored, as under nohup, stays so.
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, frame: sys.exit(128 + number))


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C is ignored, and for good by a process that the block starts. The others wait."""
    # Only the main thread ever gets a signal.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    waiting: list[int] = []
    previous = {e: signal.signal(e, lambda number, frame: waiting.append(number)) for e in _ENDINGS}
    previous[signal.SIGINT] = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if waiting:
            signal.raise_signal(waiting[0])
