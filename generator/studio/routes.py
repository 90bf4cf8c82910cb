"""The addresses of the preview, which the studio has too. None of them writes."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from generator.messages import say
from generator.studio.changes import Changes
from generator.studio.page import page_files
from generator.studio.session import Session
from generator.studio.worker import Worker

_WAIT_SECONDS = 25
KEPT_BY_BROWSER = {"Cache-Control": "private, max-age=86400, immutable"}

# Given a zine's name, a method of its session and that method's argument.
Ask = Callable[[str, str, str], Awaitable[Any]]


def as_json(value: object) -> Response:
    """In ASCII, since a file's name may hold bytes that are no text."""
    return Response(json.dumps(value, default=str), media_type="application/json")


def found(body: bytes | str | None, media_type: str, is_lasting: bool = False) -> Response:
    if body is None:
        raise HTTPException(404)
    return Response(body, media_type=media_type, headers=KEPT_BY_BROWSER if is_lasting else None)


def preview_routes(
    front_page: str,
    session_of: Callable[[str], Session],
    changes: Changes,
    worker: Worker,
    elsewhere: Ask | None = None,
) -> list[Route]:
    """`session_of` takes a zine's name, or nothing for the army.

    The worker makes the pages, unless they are made `elsewhere`.
    """
    files = page_files(front_page)

    def session(request: Request) -> Session:
        return session_of(request.query_params.get("zine", ""))

    async def made(request: Request, method: str, argument: str) -> Any:
        if elsewhere:
            return await elsewhere(request.query_params.get("zine", ""), method, argument)
        return await worker.do(getattr(session(request), method), argument)

    async def state(request: Request) -> Response:
        return as_json(await made(request, "state", request.query_params.get("tab", "")))

    async def version(request: Request) -> Response:
        return as_json(await changes.after(request.query_params.get("after", ""), _WAIT_SECONDS))

    async def pdf(request: Request) -> Response:
        return found(await made(request, "pdf", request.path_params["name"]), "application/pdf")

    async def picture(request: Request) -> Response:
        address = f"/pictures/{request.path_params['name']}"
        return found(await made(request, "picture", address), "image/png", True)

    async def choose(request: Request) -> Response:
        name, label = (request.query_params.get(key, "") for key in ("name", "label"))
        if await worker.do(session(request).choose, name, label):
            return Response()
        return PlainTextResponse(str(say("The page offers no such choice.")), 400)

    async def page_file(request: Request) -> Response:
        return found(*files.get(f"/{request.path_params['name']}", (None, "")))

    return [
        Route("/state", state),
        Route("/version", version),
        Route("/pdf/{name}", pdf),
        Route("/pictures/{name}", picture),
        Route("/choose", choose, methods=["POST"]),
        Route("/{name:path}", page_file),
    ]
