"""More evidence: a log, the script's output, or something that the user saw."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot import conversation as talk
from bot.answer import Verdict
from bot.chat.changes import changed
from bot.chat.meanings import Meaning, Request
from bot.chat.scene import Scene, Turn, gist, telling
from bot.conversation import Conversation
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt
from bot.responder.reply import text
from kb.chat import setup_rules

_NEW_FAILURE = text("This is read as a new failure, apart from the earlier one.")


def observe(scene: Scene, request: Request) -> Turn:
    conversation, logs = scene.conversation, _logs_of(request)
    if not logs:
        return telling(scene, text("Paste the log, or say what you saw."))
    if not conversation.excerpts:  # the first log is no change that could be taken back
        return Turn("evidence", scene.having(talk.add(conversation, logs)))
    if _is_a_new_failure(scene, logs):
        return _new_failure(scene, logs)
    longer = talk.add(conversation, logs)
    if longer == conversation:
        return telling(scene, text("That is already in this conversation."))
    is_a_remark = bool(request.message.text)
    after = changed(scene, longer, "your remark" if is_a_remark else "what you last added")
    if is_a_remark and gist(after.diagnosis) == gist(scene.diagnosis):
        return Turn("noted", after, text("Added as evidence.", _what_stands(scene, after)))
    return Turn("evidence", after.having(replace(after.conversation, focus=None)))


def new_error(scene: Scene, request: Request) -> Turn:
    """The user says that the job now fails in another way."""
    if not scene.candidates:  # what comes now is the error that was missing
        return observe(scene, request)
    logs = _logs_of(request)
    alone = Scene(scene.engine, Conversation(logs)).diagnosis
    if alone and alone.first_fault and alone.first_fault.from_log:
        is_the_same = [c.cause for c in alone.candidates[:1]] == [scene.candidates[0].cause]
        return observe(scene, request) if is_the_same else _new_failure(scene, logs)
    after = changed(scene, replace(scene.conversation, over=True), "that the error has changed")
    ask = "Then the first failure is past. Paste the new log, and it is read as a new failure."
    return Turn("noted", after, text(ask))


def beside(scene: Scene, request: Request, handler: Callable[[Scene, Request], Turn]) -> Turn:
    """Words such as "that did not help" or "yes", with a log below them or attached."""
    with_log = Request(Meaning.OBSERVATION, logs=request.logs)
    if not scene.candidates:
        return observe(scene, with_log)
    if request.meaning is Meaning.NOT_FIXED and _has_another_cause(scene, request.logs):
        return _new_failure(scene, request.logs)
    said = handler(scene, replace(request, logs=()))
    shown = observe(said.scene, with_log)
    if gist(shown.diagnosis) == gist(said.diagnosis):
        return replace(said, scene=shown.scene)
    # What was to be tried next was for the old answer.
    return shown if request.meaning is Meaning.NOT_FIXED else shown.after(said.reply)


def _what_stands(before: Scene, after: Scene) -> str:
    if not after.candidates:
        return "The answer stays the same."
    old, new = before.candidates[0], after.candidates[0]
    has_moved = before.rated(old) != after.rated(new)
    was = f" It was {old.confidence:.0%}." * has_moved
    return f"The leading cause stays the same. {after.rated(new)}{was}"


def _logs_of(request: Request) -> tuple[Excerpt, ...]:
    if request.logs or not request.message.text:
        return request.logs
    return (read_text("paste", request.message.text),)  # the button that asked back


def _is_a_new_failure(scene: Scene, logs: Sequence[Excerpt]) -> bool:
    if scene.conversation.over:
        return scene.engine.read(logs).failed
    return bool(scene.conversation.tried) and _has_another_cause(scene, logs)


def _has_another_cause(scene: Scene, logs: Sequence[Excerpt]) -> bool:
    """The log is of a run with a fix applied, and it surely died of something else."""
    alone = scene.engine.diagnose(logs)
    known = {candidate.cause for candidate in scene.candidates}
    is_sure = alone.verdict is Verdict.DIAGNOSED and alone.first_fault is not None
    return is_sure and bool(known) and alone.candidates[0].cause not in known


def _new_failure(scene: Scene, logs: Sequence[Excerpt]) -> Turn:
    old = scene.conversation
    settings = {rule.fact for rule in setup_rules() if rule.setting}  # a fix may have changed them
    fresh = Conversation(
        old.excerpts,
        history=old.history,
        facts={fact: value for fact, value in old.facts.items() if fact not in settings},
        votes=old.votes,
        start=len(old.excerpts),
    )
    return Turn("evidence", changed(scene, talk.add(fresh, logs), "the new failure"), _NEW_FAILURE)
