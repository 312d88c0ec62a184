"""Version 1 of the API. It stores nothing."""

from typing import Annotated, Any

from fastapi import FastAPI, Query, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from bot import llm
from bot.answer import Answer, to_json
from bot.intake.records import Excerpt, InputError
from bot.responder.script import script_for
from bot.service import metrics
from bot.service.bodies import LogFile, Logs
from bot.service.schema import REFUSALS, AskTheModel, Error
from bot.service.service import Service

_Name = Annotated[
    str, Query(min_length=1, max_length=300, description="What to call `text` or a raw log.")
]
_UNNAMED = "stdin"  # as the command calls it, so that both give the same answer


class _Markdown(PlainTextResponse):
    media_type = "text/markdown"


def install(app: FastAPI, service: Service) -> None:
    async def logs_in(request: Request, name: str) -> list[Excerpt]:
        if excerpts := await service.read_logs(request, name):
            return excerpts
        raise InputError("No log was sent. Give `text` or `files`, or the log as the body.")

    @app.post("/api/v1/diagnose", response_model=Answer, **_documented(body_required=True))
    async def diagnose(
        request: Request, name: _Name = _UNNAMED, ask: AskTheModel = True
    ) -> Response:
        """Find the first fault in one job's logs, and rank its causes."""
        excerpts = await logs_in(request, name)
        diagnosis = await service.diagnose(excerpts)
        metrics.DIAGNOSES.labels(diagnosis.verdict).inc()
        if ask and (model := llm.model_for(diagnosis)):
            reply = await service.ask(model, await service.brief(excerpts, diagnosis))
            diagnosis = llm.with_reply(diagnosis, reply)
        return JSONResponse(to_json(diagnosis))

    @app.post("/api/v1/brief", response_class=_Markdown, **_documented(body_required=True))
    async def brief(request: Request, name: _Name = _UNNAMED) -> str:
        """The job's evidence in at most 12,000 characters, for a language model or a colleague."""
        excerpts = await logs_in(request, name)
        return await service.brief(excerpts, await service.diagnose(excerpts))

    @app.post(
        "/api/v1/preflight", response_class=PlainTextResponse, **_documented(body_required=False)
    )
    async def preflight(request: Request, name: _Name = _UNNAMED) -> str:
        """The shell script that checks a node for this failure; with no log, the general one."""
        excerpts = await service.read_logs(request, name)
        diagnosis = await service.diagnose(excerpts) if excerpts else None
        return await service.run(script_for, diagnosis)


def _documented(body_required: bool) -> dict[str, Any]:
    """The routes read their own bodies, off the event loop, so FastAPI cannot describe them."""
    logs = Logs.model_json_schema()
    del logs["$defs"]
    logs["properties"]["files"]["items"] = LogFile.model_json_schema()
    logs["examples"] = [{"text": "torch.OutOfMemoryError: CUDA out of memory."}]
    file = {"type": "string", "format": "binary"}
    form = {"text": {"type": "string"}, "files": {"type": "array", "items": file}}
    content = {
        "application/json": {"schema": logs},
        "text/plain": {"schema": {"type": "string"}},
        "application/octet-stream": {"schema": file},
        "multipart/form-data": {"schema": {"type": "object", "properties": form}},
    }
    error = {"application/json": {"schema": {"$ref": f"#/components/schemas/{Error.__name__}"}}}
    return {
        "openapi_extra": {"requestBody": {"required": body_required, "content": content}},
        "responses": {
            status: {"description": text, "content": error} for status, text in REFUSALS.items()
        },
    }
