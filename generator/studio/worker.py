"""Hands the requests' work to one thread, since WeasyPrint and PDFium are not thread-safe."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")

# Windows hears no Ctrl-C during a longer wait.
_WAIT_SECONDS = 0.2


class Worker:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[..., Any], tuple[Any, ...], Future[Any]]]
        self._jobs = SimpleQueue()

    def start(self, job: Callable[..., T], *arguments: Any) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put((job, arguments, future))
        return future

    async def do(self, job: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.wrap_future(self.start(job, *arguments))

    def work(self, until: Callable[[], bool]) -> None:
        while not until():
            with suppress(Empty):
                job, arguments, future = self._jobs.get(timeout=_WAIT_SECONDS)
                if future.set_running_or_notify_cancel():
                    try:
                        future.set_result(job(*arguments))
                    except Exception as error:
                        future.set_exception(error)
