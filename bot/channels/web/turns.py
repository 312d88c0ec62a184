"""What the page's box and buttons do to a conversation, and what is recorded about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot import chat
from bot.answer import Answer, Verdict
from bot.chat import LABELS, Meaning, Scene, Turn
from bot.conversation import Conversation, Exchange, remember
from bot.examples import EXAMPLES
from bot.intake.records import Excerpt
from bot.responder import wording
from bot.service.service import Service

TYPED = "paste"  # the name of what was in the box, as against a file
#: Takes a turn. Its conversation comes back with the exchange in its history.
Step = Callable[[Scene], Turn]

_SCOPE = "web"
_EXAMPLE_FILES = {example.path.name for example in EXAMPLES.values()}
_LONGEST_SAID = 500


@dataclass(frozen=True)
class Button:
    meaning: Meaning
    case: str | None = None
    fix: str | None = None


def start(service: Service, step: Step, client: str) -> str:
    """Returns the new conversation's id."""
    turn = step(Scene(service.engine))
    key = service.conversations.create(turn.conversation, client)
    _record_feedback(service, key, turn)
    return key


def take(service: Service, key: str, step: Step) -> bool:
    """False if the conversation is gone."""
    tries: list[Turn] = []

    def change(conversation: Conversation) -> Conversation:
        tries.append(step(Scene(service.engine, conversation)))
        return tries[-1].conversation

    if service.conversations.update(key, change) is None:
        return False
    _record_feedback(service, key, tries[-1])
    return True


def message(excerpts: Sequence[Excerpt], scene: Scene) -> Turn:
    """What was typed, the files that came with it, or both."""
    first, *files = excerpts
    turn = chat.hear(scene, first, files) if first.name == TYPED else chat.show(scene, excerpts)
    return _remembered(turn, _describe(excerpts))


def press(button: Button, scene: Scene) -> Turn:
    """A button that names its case can be pressed at any time, and any other only once."""
    conversation, label = scene.conversation, LABELS[button.meaning]
    is_stale = button.case is None and button.meaning not in conversation.choices
    turn = None if is_stale else chat.press(scene, button.meaning, button.case, button.fix)
    is_a_repeat = [each.said for each in conversation.history[-1:]] == [label]
    if turn is None or (turn.kind == "unchanged" and is_a_repeat):  # a double click
        return Turn("unchanged", scene)
    return _remembered(turn, label)


def take_all_back(scene: Scene) -> Turn:
    return _remembered(chat.take_all_back(scene), "Take back my answers")


def _remembered(turn: Turn, said: str) -> Turn:
    note = _note_of(turn.diagnosis) if turn.diagnosis and turn.shows_the_answer else ""
    cases = tuple(case.id for case in turn.cases)
    exchange = Exchange(turn.kind, said, note, cases, turn.reply, turn.open_question or "")
    if turn.conversation.history[-1:] == (exchange,):  # sent twice
        return turn
    return replace(turn, scene=turn.scene.having(remember(turn.conversation, exchange)))


def _note_of(diagnosis: Answer) -> str:
    """What stays on the page of an answer that a later one has replaced."""
    if not diagnosis.candidates or diagnosis.verdict is Verdict.UNKNOWN:
        return f"{diagnosis.headline}."
    best = diagnosis.candidates[0]
    return f"{best.case.title}: {wording.certainty(diagnosis, best)}."


def _describe(excerpts: Sequence[Excerpt]) -> str:
    def one(excerpt: Excerpt) -> str:
        if excerpt.name != TYPED:
            return excerpt.name
        words = " ".join(text for _, text in excerpt.lines[:6]).strip()
        if len(excerpt.lines) > 6:
            return f"{excerpt.total_lines:,} pasted lines"
        return wording.shortened(words, _LONGEST_SAID)

    more = f" and {len(excerpts) - 3:,} more" if len(excerpts) > 3 else ""
    return ", ".join(map(one, excerpts[:3])) + more


def _record_feedback(service: Service, key: str, turn: Turn) -> None:
    excerpts = turn.conversation.excerpts
    if not excerpts or excerpts[0].name in _EXAMPLE_FILES:
        return  # people who try the buttons on an example say nothing about a case
    for case, vote in turn.votes.items():
        service.feedback.vote(key, case, vote, _SCOPE)
    if turn.diagnosis and turn.kind != "unchanged":
        service.feedback.record(key, turn.diagnosis, _SCOPE)
