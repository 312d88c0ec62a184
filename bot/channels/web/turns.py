"""What the page's box and buttons do to a conversation, and what is recorded about it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot import conversation as talk
from bot.answer import Answer
from bot.conversation import Conversation, Exchange, Turn
from bot.engine import Engine
from bot.examples import EXAMPLES
from bot.intake.records import Excerpt
from bot.responder import wording
from bot.service.feedback import Vote
from bot.service.service import Service
from kb.schema import Case

TYPED = "paste"  # the name of what was in the box, as against a file
#: Takes a turn. Its conversation comes back with the exchange in its history.
Step = Callable[[Engine, Conversation], Turn]

_SCOPE = "web"
_VOTES: dict[str, Vote] = {"fixed": "fixed", "ruled-out": "wrong"}
_EXAMPLE_FILES = {example.path.name for example in EXAMPLES.values()}


def start(service: Service, step: Step, client: str) -> str:
    """Returns the new conversation's id."""
    turn = step(service.engine, Conversation())
    key = service.conversations.create(turn.conversation, client)
    _learn(service, key, turn)
    return key


def take(service: Service, key: str, step: Step) -> bool:
    """False if the conversation is gone."""
    tries: list[Turn] = []

    def change(conversation: Conversation) -> Conversation:
        tries.append(step(service.engine, conversation))
        return tries[-1].conversation

    if service.conversations.update(key, change) is None:
        return False
    _learn(service, key, tries[-1])
    return True


def message(excerpts: Sequence[Excerpt], engine: Engine, conversation: Conversation) -> Turn:
    """What was typed, the files that came with it, or both."""
    first, *files = excerpts
    if first.name != TYPED:
        return _told(talk.show(engine, conversation, excerpts), _describe(excerpts))
    turn = talk.hear(engine, conversation, first)
    if files and turn.kind in ("answered", "ruled-out"):
        more = talk.show(engine, turn.conversation, files)
        turn = replace(turn, conversation=more.conversation, diagnosis=more.diagnosis)
    elif files:  # beside a log, even a question describes the failure
        turn = talk.show(engine, conversation, excerpts)
    return _told(turn, _describe(excerpts))


def press(case: Case, button: str, engine: Engine, conversation: Conversation) -> Turn:
    kind: talk.Kind
    if button == "fixed":
        kind, said, note = "fixed", "This fixed it", f"Marked as fixed: {case.title}."
    elif button == "wrong":
        kind, said, note = "ruled-out", "That did not help", f"Ruled out: {case.title}."
        conversation = talk.rule_out(conversation, case.cause)
    else:
        kind, said, note = "answered", button.capitalize(), ""
        conversation = talk.answer(conversation, case.id, button == "yes")
    return _told(Turn(kind, conversation, _diagnose(engine, conversation), note, (case,)), said)


def undo(engine: Engine, conversation: Conversation) -> Turn:
    fresh = replace(conversation, answers={}, ruled_out=())
    return _told(Turn("evidence", fresh, _diagnose(engine, fresh)), "Take back my answers")


def _diagnose(engine: Engine, conversation: Conversation) -> Answer | None:
    return talk.diagnose(engine, conversation) if conversation.excerpts else None


def _told(turn: Turn, said: str) -> Turn:
    note = turn.note
    if turn.diagnosis and turn.kind in ("evidence", "answered"):
        note = _gist(turn.diagnosis)
    exchange = Exchange(turn.kind, said, note, tuple(case.id for case in turn.cases))
    if turn.conversation.history[-1:] == (exchange,):  # a double click
        return turn
    return replace(turn, conversation=talk.remember(turn.conversation, exchange))


def _gist(diagnosis: Answer) -> str:
    """What stays on the page of an answer that a later one has replaced."""
    if not diagnosis.candidates:
        return f"{diagnosis.headline}."
    best = diagnosis.candidates[0]
    return f"{best.case.title}: {wording.certainty(diagnosis, best)}."


def _describe(excerpts: Sequence[Excerpt]) -> str:
    def one(excerpt: Excerpt) -> str:
        if excerpt.name != TYPED:
            return excerpt.name
        words = " ".join(text for _, text in excerpt.lines[:3]).strip()
        if len(excerpt.lines) > 3:
            return f"{excerpt.total_lines:,} pasted lines"
        return wording.shortened(words, 240)

    more = f" and {len(excerpts) - 3:,} more" if len(excerpts) > 3 else ""
    return ", ".join(map(one, excerpts[:3])) + more


def _learn(service: Service, key: str, turn: Turn) -> None:
    excerpts = turn.conversation.excerpts
    if not turn.diagnosis or excerpts[0].name in _EXAMPLE_FILES:
        return  # people who try the buttons on an example say nothing about a case
    if turn.kind in _VOTES:
        service.feedback.vote(key, turn.cases[0].id, _VOTES[turn.kind], _SCOPE)
    service.feedback.record(key, turn.diagnosis, _SCOPE)
