"""The language model's paragraphs on the page. Each belongs to one exchange, and is stored with it.

The page is sent without waiting for them, and then asks for each that it lacks.
"""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot import consultation
from bot.answer import ModelReply, Paragraph
from bot.chat import Scene
from bot.conversation import Conversation, Exchange
from bot.intake.records import InputError
from bot.service.service import Service


def due(scene: Scene) -> dict[int, consultation.Consultation]:
    """By exchange: the answer on the screen, and the last message if it is an open question."""
    history, shown = scene.conversation.history, scene.conversation.answer_at
    questions = {shown: None} if shown >= 0 else {}
    asked = {len(history) - 1: each.question for each in history[-1:] if each.question}
    consultations = {n: consultation.about(scene, q) for n, q in (questions | asked).items()}
    return {number: each for number, each in consultations.items() if each}


@dataclass
class ModelCalls:
    service: Service
    _under_way: dict[Hashable, asyncio.Task[ModelReply | None]] = field(default_factory=dict)

    async def reply(self, key: str, talk: Conversation, number: int) -> ModelReply | None:
        """A reload while the model thinks waits for the same call. None if nothing is due."""
        if not 0 <= number < len(talk.history):
            return None
        exchange = talk.history[number]
        if isinstance(exchange.paragraph, Paragraph):
            return exchange.paragraph
        place = key, number, exchange
        if place not in self._under_way:
            self._under_way[place] = asyncio.create_task(self._ask(key, talk, number))
            self._under_way[place].add_done_callback(lambda _: self._under_way.pop(place))
        return await asyncio.shield(self._under_way[place])

    async def _ask(self, key: str, talk: Conversation, number: int) -> ModelReply | None:
        service, exchange = self.service, talk.history[number]
        asking = (await service.run(due, Scene(service.engine, talk))).get(number)
        if asking is None:
            return None
        reply = await service.consult(asking)
        with suppress(InputError):  # a full store only means that it is not kept
            await service.run(
                service.conversations.update, key, lambda now: _with(now, number, exchange, reply)
            )
        return reply


def _with(talk: Conversation, number: int, exchange: Exchange, reply: ModelReply) -> Conversation:
    """The conversation may have gone on meanwhile, and forgotten its oldest exchanges."""
    history = list(talk.history)
    if history[number : number + 1] == [exchange]:
        history[number] = replace(exchange, paragraph=reply)
    return replace(talk, history=tuple(history))
