"""Requests to stop: heeded tidily, and held off for a step that must not be left half done."""

import signal
import sys
import threading
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager

# `kill` sends the first, and closing a terminal the second, which Windows lacks.
_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_SECONDS_TO_FINISH = 3


def tidy_up_when_ended() -> None:
    """Python would end on the spot, and leave its temporary folders."""
    for ending in _ENDINGS:
        # One that is ignored, as under nohup, stays so.
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, frame: sys.exit(128 + number))


class CtrlC:
    """Remembers the key for a server, and breaks into its work only after a wait or a second press.

    Libraries that are interrupted may swallow the exception, or print complaints of their own.
    """

    def __init__(self) -> None:
        self.was_pressed = False
        self._insisting = threading.Timer(_SECONDS_TO_FINISH, interrupt_main)
        self._insisting.daemon = True
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, self)

    def __call__(self, number: int, frame: object) -> None:
        if self.was_pressed:
            raise KeyboardInterrupt
        self.was_pressed = True
        self._insisting.start()

    def stand_down(self) -> None:
        self._insisting.cancel()


@contextmanager
def uninterrupted(starts_processes: bool = True) -> Iterator[None]:
    """Requests to stop wait for the block's end.

    But in one that `starts_processes`, Ctrl-C is ignored, except by a server, and by them for good.
    """
    # Only the main thread ever gets a signal.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    waiting: list[int] = []

    def hold(number: int, frame: object) -> None:
        waiting.append(number)

    previous = {ending: signal.signal(ending, hold) for ending in _ENDINGS}
    is_held = not starts_processes or isinstance(signal.getsignal(signal.SIGINT), CtrlC)
    previous[signal.SIGINT] = signal.signal(signal.SIGINT, hold if is_held else signal.SIG_IGN)
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if waiting:
            signal.raise_signal(waiting[0])
