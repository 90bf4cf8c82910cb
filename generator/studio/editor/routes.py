"""The addresses that the studio adds to the preview's."""

from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any, TypeVar

from pydantic import BaseModel, NonNegativeInt, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from generator.messages import say
from generator.schema import limits
from generator.studio.editor import catalogue, drawings
from generator.studio.editor.downloads import Downloads
from generator.studio.editor.fights import Fights, Levy
from generator.studio.editor.forms import forms
from generator.studio.editor.history import Author
from generator.studio.editor.imports import understood, understood_together
from generator.studio.editor.overview import overview
from generator.studio.editor.pictures import add_picture, picture_in
from generator.studio.editor.proof import Proof
from generator.studio.editor.saving.edits import Edit, carry_out
from generator.studio.editor.studio import Studio
from generator.studio.routes import as_json, found
from generator.studio.views import Json
from generator.studio.worker import Worker

Model = TypeVar("Model", bound=BaseModel)
Endpoint = Callable[[Request], Awaitable[Response]]

UPLOAD_BYTES = limits.IMPORT_BYTES


class _Order(BaseModel):
    job: str
    zine: str = ""
    options: dict[str, Any] = {}


def editor_routes(
    studio: Studio, downloads: Downloads, fights: Fights, worker: Worker, door_key: str
) -> list[Route]:
    return [
        *_fighting(fights),
        *_reading(studio, downloads, worker, door_key),
        *(Route(path, one, methods=["POST"]) for path, one in _writing(studio, worker).items()),
        *_downloading(downloads, worker),
    ]


def _reading(studio: Studio, downloads: Downloads, worker: Worker, door_key: str) -> list[Route]:
    proof = Proof(studio)

    def setup() -> Json:
        given = {"forms": forms(), "jobs": downloads.describe(), "upload_bytes": UPLOAD_BYTES}
        return given | catalogue.names() | {"door_key": door_key}

    async def offers(request: Request) -> Response:
        return as_json(await worker.do(setup))

    async def folder(request: Request) -> Response:
        return as_json(
            await worker.do(overview, studio, request.query_params.get("tab", ""), is_urgent=True)
        )

    async def card(request: Request) -> Response:
        return as_json(await worker.do(proof.of, request.query_params.get("entry", "")))

    def drawing(request: Request) -> Response:
        svg = drawings.drawing(request.path_params["kind"], request.query_params)
        return found(svg, "image/svg+xml", is_lasting=True)

    def own_picture(request: Request) -> Response:
        return found(*picture_in(studio.folder, request.query_params.get("name", "")))

    async def monsters(request: Request) -> Response:
        name, body = request.query_params.get("name", ""), await _body(request)
        if "together" in request.query_params:
            return as_json(await worker.do(understood_together, _files_in(body)))
        return as_json(await worker.do(understood, name, body))

    return [
        Route("/setup", offers),
        Route("/overview", folder),
        Route("/bases", lambda request: as_json(catalogue.bases(request.query_params))),
        Route("/card", card),
        Route("/drawings/{kind}.svg", drawing),
        Route("/picture", own_picture),
        Route("/monsters", monsters, methods=["POST"]),
    ]


def _writing(studio: Studio, worker: Worker) -> dict[str, Endpoint]:
    async def saved(request: Request, change: Callable[[str], Json]) -> Response:
        """The answer has the folder as it now is, which spares the page a second request."""
        tab = request.query_params.get("tab", "")
        return as_json(
            await worker.do(
                lambda: change(tab) | {"overview": overview(studio, tab)}, is_urgent=True
            )
        )

    async def edit(request: Request) -> Response:
        asked = _parsed(Edit, await _body(request))
        return await saved(request, lambda tab: carry_out(studio, tab, asked))

    async def picture(request: Request) -> Response:
        name, gesture = (request.query_params.get(key, "") for key in ("name", "gesture"))
        content = await _body(request)
        return await saved(
            request, lambda tab: add_picture(studio, Author(tab, gesture), name, content)
        )

    return {"/edit": edit, "/picture": picture}


def _downloading(downloads: Downloads, worker: Worker) -> list[Route]:
    async def order(request: Request) -> Response:
        asked = _parsed(_Order, await _body(request))
        id = await worker.do(downloads.order, asked.job, asked.zine, asked.options)
        return as_json(downloads.progress(id))

    def job(request: Request) -> Response:
        if request.method == "DELETE":
            downloads.stop(request.path_params["id"])
        return as_json(downloads.progress(request.path_params["id"]))

    def made(request: Request) -> Response:
        if (file := downloads.file(request.path_params["id"], request.path_params["name"])) is None:
            raise HTTPException(404)
        return FileResponse(file, filename=file.name)

    def zipped(request: Request) -> Response:
        return found(downloads.zipped(request.path_params["id"]), "application/zip")

    return [
        Route("/jobs", order, methods=["POST"]),
        Route("/jobs/{id}", job, methods=["GET", "DELETE"]),
        Route("/jobs/{id}/files/{name:path}", made),
        Route("/jobs/{id}/all.zip", zipped),
    ]


def _fighting(fights: Fights) -> list[Route]:
    async def verdict(request: Request) -> Response:
        return as_json(await fights.verdict("hints" in request.query_params))

    async def recruits(request: Request) -> Response:
        return as_json(await fights.recruits(_parsed(Levy, await _body(request))))

    return [Route("/verdict", verdict), Route("/recruits", recruits, methods=["POST"])]


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > UPLOAD_BYTES:
            limit = UPLOAD_BYTES // limits.MEGABYTE
            raise HTTPException(
                413, str(say("This file is past the limit of {limit} MB.", limit=limit))
            )
    return bytes(body)


class _Packed(BaseModel):
    sizes: list[tuple[str, NonNegativeInt]]


def _files_in(body: bytes) -> list[tuple[str, bytes]]:
    """Its first line gives each file's name and size, and their contents follow."""
    stream = BytesIO(body)
    sizes = _parsed(_Packed, stream.readline()).sizes
    return [(name, stream.read(min(size, len(body)))) for name, size in sizes]


def _parsed(model: type[Model], text: str | bytes) -> Model:
    try:
        return model.model_validate_json(text)
    except ValidationError:
        raise HTTPException(400) from None
