"""Carries out what a message or a button means."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.chat import changes, fixes, logs, lookup, other_causes, questions, small_talk, why
from bot.chat.meanings import ANSWERS, Intent, Meaning, Request
from bot.chat.scene import Scene, Turn
from bot.conversation import NO_QUESTION, SHOWS_THE_ANSWER

_HANDLERS: Mapping[Meaning, Callable[[Scene, Request], Turn]] = {
    Meaning.WHY: why.why,
    Meaning.BACKGROUND: why.background,
    Meaning.EVIDENCE: questions.evidence,
    Meaning.COULD_IT_BE: other_causes.could_it_be,
    Meaning.WHERE: questions.where,
    Meaning.CHECK: questions.check,
    Meaning.CANNOT_CHECK: questions.cannot_check,
    Meaning.RERUN: questions.rerun,
    Meaning.LOOKUP: lookup.look_up,
    Meaning.FIX: fixes.fix,
    Meaning.SETUP: fixes.fix,
    Meaning.OTHER_FIX: fixes.other_fix,
    Meaning.FIXED: fixes.fixed,
    Meaning.NOT_FIXED: fixes.not_fixed,
    Meaning.YES: changes.answer,
    Meaning.NO: changes.answer,
    Meaning.DENIAL: changes.deny,
    Meaning.UNDO: changes.undo,
    Meaning.OBSERVATION: logs.observe,
    Meaning.NEW_ERROR: logs.new_error,
    Meaning.THANKS: small_talk.thanks,
    Meaning.WILL_TRY: small_talk.will_try,
    Meaning.HELP: small_talk.what_to_ask,
    Meaning.OFF_TOPIC: small_talk.off_topic,
    Meaning.UNSURE: small_talk.ask_back,
}
_NEEDS_NO_DIAGNOSIS = (Intent.LOOKUP, Intent.OBSERVATION, Intent.UNDO, Intent.OTHER, Intent.UNSURE)
_MAY_TELL_THE_SETUP = (
    Intent.FIX,
    Intent.CHECK,
    Intent.NOT_FIXED,
    Intent.DENIAL,
    Intent.OBSERVATION,
)


def apply(scene: Scene, request: Request) -> Turn:
    before, intent = scene.conversation, request.meaning.intent
    may_answer = any(each in ANSWERS for each in (request.meaning, *request.options))
    if may_answer and not request.case and scene.question:
        request = replace(request, case=scene.question.case)
    turn = _turn(scene.having(replace(before, unclear="", asked=None, choices=())), request)
    after = turn.conversation
    if _goes_to_look(request):
        after = replace(after, asked=before.asked)
    elif not (after.asked or turn.kind in SHOWS_THE_ANSWER) and turn.scene.question:
        after = replace(after, asked=NO_QUESTION)
    if after.changes != before.changes and intent is not Intent.UNDO:
        after = changes.as_one_change(before, after)
        turn = replace(turn, choices=(*turn.choices, Meaning.UNDO))
    votes = {case: after.votes.get(case) for case in {**before.votes, **after.votes}}
    return replace(
        turn,
        scene=turn.scene.having(replace(after, choices=turn.choices)),
        intent=intent,
        votes={case: vote for case, vote in votes.items() if vote != before.votes.get(case)},
    )


def _goes_to_look(request: Request) -> bool:
    """ "Let me check" leaves a question standing, and "I will try that" does not."""
    is_a_look = request.message.has("verify", "kernel-log", "not-done-yet")
    return request.meaning is Meaning.WILL_TRY and is_a_look


def _turn(scene: Scene, request: Request) -> Turn:
    intent, handler = request.meaning.intent, _HANDLERS[request.meaning]
    if request.logs and intent is not Intent.OBSERVATION:
        return logs.beside(scene, request, handler)
    if not scene.conversation.evidence:
        return (handler if intent in _NEEDS_NO_DIAGNOSIS else small_talk.no_log_yet)(scene, request)
    if intent not in _MAY_TELL_THE_SETUP:
        return handler(scene, request)
    # The message is about the fix that was on the screen, which new facts may take off it.
    request = fixes.with_the_fix_shown(scene, request)
    noted = changes.note_setup(scene, request.message)
    turn = handler(noted.scene, request).after(noted.reply)
    return replace(turn, kind=noted.kind) if turn.kind == "unchanged" else turn
