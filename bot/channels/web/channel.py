"""The routes of the web page. Each POST changes the store and redirects to a page."""

import hashlib
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from bot.answer import Answer
from bot.channels.web import pages, paragraphs, problems, turns
from bot.chat import ANSWER_BUTTONS, LABELS, Meaning, Scene
from bot.consultation import brief_of_scene
from bot.conversation import Conversation
from bot.examples import EXAMPLES
from bot.intake.excerpt import read_text
from bot.intake.records import InputError
from bot.responder.script import script_for
from bot.service import errors, quota
from bot.service.copies import Copy, copy_of, is_behind
from bot.service.service import Service
from kb.schema import Case

_T = TypeVar("_T")
_GONE = "This link has expired or was deleted. The log is no longer stored."


def install(app: FastAPI, service: Service) -> None:
    router = APIRouter(route_class=problems.PageRoute, include_in_schema=False)
    for add_routes in (_browsing, _talking, _reading, _asking_the_model, _sharing):
        add_routes(router, service)
    app.include_router(router)
    errors.show_as_pages(app, problems.page_for)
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
        return _go(request, f"/c/{await service.run(turns.start, service, step, _client(request))}")

    async def take(request: Request, key: str, step: turns.Step) -> Response:
        if not await service.run(turns.take, service, key, step):
            raise HTTPException(404, _GONE)
        return _go(request, f"/c/{key}#latest")

    @router.post("/c")
    async def first_message(request: Request) -> Response:
        await service.run(service.conversations.check_room, _client(request))  # before the upload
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
        request: Request,
        key: str,
        case_id: str,
        button: Literal["yes", "no", "fixed", "wrong"],
        fix: str | None = None,
    ) -> Response:
        pressed = turns.Button(ANSWER_BUTTONS[button], _case(service, case_id).id, fix)
        return await take(request, key, partial(turns.press, pressed))

    @router.post("/c/{key}/choices/{meaning}")
    async def choose(
        request: Request, key: str, meaning: Meaning, fix: str | None = None
    ) -> Response:
        if meaning not in LABELS:
            raise HTTPException(404, "There is no such button.")
        return await take(request, key, partial(turns.press, turns.Button(meaning, fix=fix)))

    @router.post("/c/{key}/undo")
    async def take_all_back(request: Request, key: str) -> Response:
        await service.run(service.feedback.forget, key)
        return await take(request, key, turns.take_all_back)


def _reading(router: APIRouter, service: Service) -> None:
    store = service.conversations

    @router.get("/c/{key}")
    async def own_page(request: Request, key: str, file: int = -1, line: int = 0) -> Response:
        def render() -> Response:
            talk, share = _found(store.get(key)), store.share_of(key)
            copy = store.shared(share.id) if share else None
            behind = copy is not None and is_behind(copy, talk)
            scene, site = Scene(service.engine, talk), _site(service, request)
            due = paragraphs.due(scene)
            place = pages.Place(f"/c/{key}", site, True, share, behind, for_the_model=due)
            return pages.conversation(service, talk, scene.diagnosis, place, file, line)

        return await service.run(render)

    @router.get("/s/{key}")
    async def shared_page(request: Request, key: str, file: int = -1, line: int = 0) -> Response:
        def render() -> Response:
            copy, original = _shared(service, key), store.original(key)
            behind = original is not None and is_behind(copy, original)
            place = pages.Place(f"/s/{key}", _site(service, request), False, behind=behind)
            return pages.conversation(service, copy.conversation, copy.answer, place, file, line)

        return await service.run(render)

    @router.get("/c/{key}/preflight.sh")
    @router.get("/c/{key}/share/preflight.sh")
    async def own_script(key: str) -> Response:
        answer = await service.run(lambda: _answer(service, _found(store.get(key))))
        return _download(script_for(answer))

    @router.get("/c/{key}/brief.md")
    async def brief(key: str) -> Response:
        def render() -> Response:
            scene = Scene(service.engine, _found(store.get(key)))
            if not scene.diagnosis:
                raise HTTPException(404, "This conversation holds no log yet.")
            return PlainTextResponse(brief_of_scene(scene))

        return await service.run(render)

    @router.get("/s/{key}/preflight.sh")
    async def shared_script(key: str) -> Response:
        return _download(script_for((await service.run(_shared, service, key)).answer))


def _asking_the_model(router: APIRouter, service: Service) -> None:
    calls = paragraphs.ModelCalls(service)

    @router.post("/c/{key}/model/{exchange}")
    async def ask(request: Request, key: str, exchange: int) -> Response:
        talk = _found(await service.run(service.conversations.get, key))
        reply = await calls.reply(key, talk, exchange)
        if not problems.wants_json(request.scope):
            return _go(request, f"/c/{key}#latest")
        return JSONResponse({"html": pages.paragraph(reply, request.url.path) if reply else ""})


def _sharing(router: APIRouter, service: Service) -> None:
    store = service.conversations

    @router.get("/c/{key}/share")
    async def preview(request: Request, key: str, file: int = -1, line: int = 0) -> Response:
        def render() -> Response:
            talk, path = _found(store.get(key)), f"/c/{key}/share"
            copy = copy_of(talk, _answer(service, talk))
            offer = pages.Preview(f"/c/{key}", f"{path}?seen={_digest(talk)}")
            site = _site(service, request)
            place = pages.Place(path, site, False, store.share_of(key), preview=offer)
            return pages.conversation(service, copy.conversation, copy.answer, place, file, line)

        return await service.run(render)

    @router.post("/c/{key}/share")
    async def share(request: Request, key: str, seen: str | None = None) -> Response:
        def publish() -> Response:
            talk = _found(store.get(key))
            if seen and seen != _digest(talk):  # it went on in another tab
                return _go(request, f"/c/{key}/share")
            _found(store.share(key, copy_of(talk, _answer(service, talk))))
            return _go(request, f"/c/{key}")

        return await service.run(publish)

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


def _found(stored: _T | None) -> _T:
    if stored is None:
        raise HTTPException(404, _GONE)
    return stored


def _answer(service: Service, talk: Conversation) -> Answer | None:
    return Scene(service.engine, talk).diagnosis


def _shared(service: Service, key: str) -> Copy:
    """An earlier release's copy holds every kept line and no answer, so it is cut down here."""
    copy = _found(service.conversations.shared(key))
    return copy if copy.answer else copy_of(copy.conversation, _answer(service, copy.conversation))


def _digest(talk: Conversation) -> str:
    return hashlib.sha256(talk.to_json().encode()).hexdigest()[:16]


def _client(request: Request) -> str:
    return quota.client_of(request.client.host if request.client else "unknown")


def _site(service: Service, request: Request) -> str:
    return service.settings.public_url or str(request.base_url).rstrip("/")


def _go(request: Request, path: str) -> Response:
    if problems.wants_json(request.scope):
        return JSONResponse({"go": path})
    return RedirectResponse(path, 303)


def _download(script: str) -> Response:
    attachment = {"Content-Disposition": 'attachment; filename="preflight.sh"'}
    return PlainTextResponse(script, headers=attachment)
