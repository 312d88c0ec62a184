"""The routes of the web page. Each POST changes the store and redirects to a page."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles

from bot.channels.web import pages, turns
from bot.conversation import Conversation, diagnose
from bot.examples import EXAMPLES
from bot.intake.excerpt import read_text
from bot.intake.records import InputError, InputTooLargeError
from bot.responder.script import script_for
from bot.service.service import Service
from kb.schema import Case

_GONE = "This link has expired or was deleted. The log is no longer stored."


class _PageRoute(APIRoute):
    """Gives a browser its errors as pages. The page's own script asks for JSON."""

    def get_route_handler(self) -> Callable[[Request], Any]:
        handle: Callable[[Request], Awaitable[Response]] = super().get_route_handler()

        async def handler(request: Request) -> Response:
            if _wants_json(request):
                return await handle(request)
            try:
                return await handle(request)
            except HTTPException as error:
                return pages.problem(error.status_code, error.detail)
            except InputError as error:
                too_large = isinstance(error, InputTooLargeError)
                return pages.problem(413 if too_large else 422, str(error))

        return handler


def install(app: FastAPI, service: Service) -> None:
    router = APIRouter(route_class=_PageRoute, include_in_schema=False)
    for add_routes in (_browsing, _talking, _reading, _sharing):
        add_routes(router, service)
    app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))


def _browsing(router: APIRouter, service: Service) -> None:
    @router.get("/")
    def home(deleted: bool = False) -> Response:
        return pages.home(service, deleted)

    @router.get("/cases")
    async def cases(q: str = "") -> Response:
        return await service.run(pages.case_list, service.engine, q)

    @router.get("/cases/{case_id}")
    def case(case_id: str) -> Response:
        return pages.case(service.engine, _case(service, case_id))

    @router.get("/preflight.sh")
    def general_script() -> Response:
        return _download(script_for(None))


def _talking(router: APIRouter, service: Service) -> None:
    async def message(request: Request) -> turns.Step:
        excerpts = await service.read_logs(request, turns.TYPED)
        if not excerpts:
            raise InputError("Paste a log, choose a file or ask a question.")
        return partial(turns.message, excerpts)

    async def start(request: Request, step: turns.Step) -> Response:
        return _go(request, f"/c/{await service.run(turns.start, service, step)}")

    async def take(request: Request, key: str, step: turns.Step) -> Response:
        if not await service.run(turns.take, service, key, step):
            raise HTTPException(404, _GONE)
        return _go(request, f"/c/{key}#latest")

    @router.post("/c")
    async def first_message(request: Request) -> Response:
        return await start(request, await message(request))

    @router.post("/examples/{name}")
    async def example(request: Request, name: str) -> Response:
        if name not in EXAMPLES:
            raise HTTPException(404, "There is no such example.")
        path = EXAMPLES[name].path
        excerpt = await service.run(lambda: read_text(path.name, path.read_text("utf-8")))
        return await start(request, partial(turns.message, [excerpt]))

    @router.post("/c/{key}")
    async def next_message(request: Request, key: str) -> Response:
        return await take(request, key, await message(request))

    # A button names its case, so that a double click or a stale tab cannot hit the next one.
    @router.post("/c/{key}/cases/{case_id}/{button}")
    async def press(
        request: Request, key: str, case_id: str, button: Literal["yes", "no", "fixed", "wrong"]
    ) -> Response:
        return await take(request, key, partial(turns.press, _case(service, case_id), button))

    @router.post("/c/{key}/undo")
    async def undo(request: Request, key: str) -> Response:
        await service.run(service.feedback.forget, key)
        return await take(request, key, turns.undo)


def _reading(router: APIRouter, service: Service) -> None:
    def load(kind: str, key: str) -> Conversation:
        store = service.conversations
        conversation = store.get(key) if kind == "c" else store.shared(key)
        if conversation is None:
            raise HTTPException(404, _GONE)
        return conversation

    def add_routes(kind: str) -> None:
        @router.get(f"/{kind}/{{key}}")
        async def page(request: Request, key: str, file: int = -1, line: int = 0) -> Response:
            def render() -> Response:
                place = pages.Place(
                    f"/{kind}/{key}",
                    service.settings.public_url or str(request.base_url).rstrip("/"),
                    owner=kind == "c",
                    share=service.conversations.share_of(key) if kind == "c" else None,
                )
                return pages.conversation(service, load(kind, key), place, file, line)

            return await service.run(render)

        @router.get(f"/{kind}/{{key}}/preflight.sh")
        async def script(key: str) -> Response:
            def write() -> str:
                talk = load(kind, key)
                return script_for(diagnose(service.engine, talk) if talk.excerpts else None)

            return _download(await service.run(write))

    add_routes("c")  # the owner's address
    add_routes("s")  # a share link, which only reads


def _sharing(router: APIRouter, service: Service) -> None:
    @router.post("/c/{key}/share")
    def share(request: Request, key: str) -> Response:
        if service.conversations.share(key) is None:
            raise HTTPException(404, _GONE)
        return _go(request, f"/c/{key}")

    @router.post("/c/{key}/unshare")
    def unshare(request: Request, key: str) -> Response:
        service.conversations.unshare(key)
        return _go(request, f"/c/{key}")

    @router.get("/c/{key}/delete")
    def confirm(key: str) -> Response:
        return pages.render("delete.html", base=f"/c/{key}")

    @router.post("/c/{key}/delete")
    def delete(request: Request, key: str) -> Response:
        service.conversations.delete(key)
        service.feedback.forget(key)
        return _go(request, "/?deleted=1")


def _case(service: Service, case_id: str) -> Case:
    if case_id not in service.engine.cases:
        raise HTTPException(404, "There is no case with that id.")
    return service.engine.cases[case_id]


def _wants_json(request: Request) -> bool:
    return request.headers.get("accept") == "application/json"


def _go(request: Request, path: str) -> Response:
    return JSONResponse({"go": path}) if _wants_json(request) else RedirectResponse(path, 303)


def _download(script: str) -> Response:
    attachment = {"Content-Disposition": 'attachment; filename="preflight.sh"'}
    return PlainTextResponse(script, headers=attachment)
