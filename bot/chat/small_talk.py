"""Messages that ask nothing about the failure, and those that were not understood."""

from dataclasses import replace

from bot.chat.meanings import Meaning, Request
from bot.chat.scene import Scene, Turn, telling
from bot.responder.reply import text

_START = "Paste a log, or ask a question."
_USUAL = (Meaning.WHY, Meaning.FIX, Meaning.CHECK)


def thanks(scene: Scene, request: Request) -> Turn:
    if scene.conversation.over:
        return telling(scene, text("Good luck with the run."))
    if not scene.candidates:
        return telling(scene, text("You are welcome.", _START))
    return telling(scene, text("Once you have tried the fix, say whether it worked."))


def will_try(scene: Scene, request: Request) -> Turn:
    return telling(scene, text("Good. Say how it went, or paste the new log."))


def what_to_ask(scene: Scene, request: Request) -> Turn:
    about = "This is firstfault, a program that finds in a job's log why the job died."
    if scene.diagnosis is None:
        return telling(scene, text(about, _START))
    ask = (
        "Ask why it failed, where, how to fix or check it, or whether to rerun. "
        "Say how the job is run and whether a fix helped. `undo` takes a change back."
    )
    return telling(scene, text(about, ask), *_USUAL)


def off_topic(scene: Scene, request: Request) -> Turn:
    if scene.diagnosis is None:
        return telling(scene, text("firstfault can only help with failed jobs.", _START))
    # It may well be about the job, in words that no phrase has.
    unused = "firstfault can make nothing of that, so nothing has changed."
    return telling(scene, text(unused, "Ask why this job died, or how to fix it."), *_USUAL)


def no_log_yet(scene: Scene, request: Request) -> Turn:
    return telling(scene, text("There is no diagnosis to talk about yet.", _START))


def ask_back(scene: Scene, request: Request) -> Turn:
    message, options = request.message, request.options
    if not options:
        return telling(scene, text("That seems cut off, so nothing has changed. Send all of it."))
    asked = scene.engine.cases.get(request.case or "")
    ask = f"The open question is: {asked.question}" if asked else "Which of these did you mean?"
    waiting = replace(scene.conversation, unclear=message.text, asked=request.case)
    turn = telling(
        scene.having(waiting),
        text("That could be read in several ways, so nothing has changed.", ask),
        *options,
    )
    return replace(turn, open_question=message.text if message.has("asks") else None)
