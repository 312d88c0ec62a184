"""`POST /api/v1/chat`: a whole conversation in, and the reply to its last message out."""

from typing import Annotated

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field

from bot import chat, consultation, llm
from bot.answer import Answer, ModelReply, to_json
from bot.chat import Intent, Scene, Turn
from bot.engine import Engine
from bot.responder import paragraph
from bot.responder.markdown import to_markdown
from bot.service.schema import REFUSALS, AskTheModel, Error
from bot.service.service import Service

MAX_MESSAGES = 50


class Messages(BaseModel):
    model_config = ConfigDict(extra="forbid")

    messages: Annotated[
        list[str],
        Field(
            min_length=1,
            max_length=MAX_MESSAGES,
            fail_fast=True,
            description="All from the user, oldest first: logs, and what is typed about them.",
            examples=[["torch.OutOfMemoryError: CUDA out of memory.", "How do I fix it?"]],
        ),
    ]


class ChatReply(BaseModel):
    intent: Intent = Field(description="Of the last message.")
    reply: str = Field(description="Markdown.")
    answer: Answer | None = Field(description="Null while there is no evidence.")


def install(app: FastAPI, service: Service) -> None:
    @app.post(
        "/api/v1/chat",
        name="chat",
        response_model=ChatReply,
        responses={key: {"description": text, "model": Error} for key, text in REFUSALS.items()},
    )
    async def reply(body: Messages, ask: AskTheModel = True) -> Response:
        """Talk about a failed job. Nothing is stored, so each request holds all the messages."""
        turn = await service.run(_last_turn, service.engine, body.messages)
        asking = await service.run(consultation.after, turn) if ask else None
        return await service.run(_response, turn, await service.consult(asking) if asking else None)


def _last_turn(engine: Engine, messages: list[str]) -> Turn:
    scene = Scene(engine)
    for number, text in enumerate(messages, 1):
        turn = chat.say(scene, text, f"message {number}")
        scene = turn.scene
    return turn


def _response(turn: Turn, from_the_model: ModelReply | None) -> Response:
    answer = turn.diagnosis
    shown = to_markdown(answer).strip() if answer and turn.shows_the_answer else ""
    added = paragraph.as_markdown(from_the_model) if from_the_model else ""
    reply = "\n\n".join(filter(None, [turn.to_markdown(), shown, added]))
    if answer and from_the_model:
        answer = llm.with_reply(answer, from_the_model)
    return JSONResponse(
        {"intent": turn.intent, "reply": reply, "answer": answer and to_json(answer)}
    )
