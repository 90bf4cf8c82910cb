"""Serves the page, and a session's results from memory, to this computer alone."""

import errno
import json
import os
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from queue import Empty, SimpleQueue
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl

from generator.schema.problems import MusterError, Problem
from generator.studio.page import page_files
from generator.studio.session import Session

T = TypeVar("T")

_ADDRESS = "127.0.0.1"
_WAIT_SECONDS = 25
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Reply(NamedTuple):
    body: bytes
    media_type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    caching: str = "no-store"


def _refusal(status: HTTPStatus, text: str = "") -> _Reply:
    return _Reply((text or status.phrase).encode(errors="replace"), status=status)


def _json(value: object) -> _Reply:
    return _Reply(json.dumps(value).encode(), "application/json")


class Server(ThreadingTCPServer):
    """Requests have a thread each, and hand their rendering to the one that calls `work`."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let it take a port that is in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, session: Session, port: int) -> None:
        self.session = session
        self.page = page_files()
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        try:
            super().__init__((_ADDRESS, port), _Handler)
        except OSError as error:
            fault = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
            message = f"Port {port} {fault}. Choose another, or leave out --port."
            raise MusterError(Problem(message)) from None
        self.hosts = [f"{name}:{self.server_address[1]}" for name in (_ADDRESS, "localhost")]
        self.url = f"http://{self.hosts[0]}/"

    def work(self) -> None:
        """Does the next job, if one comes soon. Windows hears no Ctrl-C during a longer wait."""
        with suppress(Empty):
            job, future = self._jobs.get(timeout=0.2)
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)

    def rendered(self, job: Callable[[], T]) -> T:
        future: Future[T] = Future()
        self._jobs.put((job, future))
        return future.result()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        # A browser hangs up whenever its tab is closed or reloaded.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        self._answer(self._get)

    def do_POST(self) -> None:
        self._answer(self._post)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""

    def _answer(self, route: Callable[[str, dict[str, str]], _Reply]) -> None:
        # Another site can point a name of its own at this address, but cannot hide the name.
        if self.headers["Host"] in self.server.hosts:
            path, _, query = self.path.partition("?")
            reply = route(path, dict(parse_qsl(query)))
        else:
            reply = _refusal(HTTPStatus.FORBIDDEN)
        self.send_response(reply.status)
        own = {"Content-Type": reply.media_type, "Cache-Control": reply.caching}
        for name, value in (_HEADERS | own | {"Content-Length": str(len(reply.body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def _get(self, path: str, query: dict[str, str]) -> _Reply:
        server, session = self.server, self.server.session
        if path in server.page:
            return _Reply(*server.page[path])
        if path == "/state":
            return _json(server.rendered(lambda: session.state(query.get("tab", ""))))
        if path == "/version":
            return _json(session.changes.wait(query.get("after", ""), _WAIT_SECONDS))
        if path.startswith("/pdf/"):
            return self._pdf(path.removeprefix("/pdf/"))
        if picture := server.rendered(lambda: session.picture(path)):
            return _Reply(picture, "image/png", caching="private, max-age=86400, immutable")
        return _refusal(HTTPStatus.NOT_FOUND)

    def _pdf(self, name: str) -> _Reply:
        try:
            pdf = self.server.rendered(lambda: self.server.session.pdf(name))
        except MusterError as error:
            return _refusal(HTTPStatus.CONFLICT, error.problems[0].message)
        return _Reply(pdf, "application/pdf") if pdf else _refusal(HTTPStatus.NOT_FOUND)

    def _post(self, path: str, query: dict[str, str]) -> _Reply:
        if self.headers["Origin"] != f"http://{self.headers['Host']}":
            return _refusal(HTTPStatus.FORBIDDEN)
        if path != "/choose":
            return _refusal(HTTPStatus.NOT_FOUND)
        name, label = query.get("name", ""), query.get("label", "")
        if not self.server.rendered(lambda: self.server.session.choose(name, label)):
            return _refusal(HTTPStatus.BAD_REQUEST, "The page offers no such choice.")
        return _Reply(b"")
