"""Questions about the diagnosis on the screen. Each gets a few lines, and changes nothing."""

from dataclasses import replace

from bot.answer import Candidate, Verdict
from bot.chat import whereabouts
from bot.chat.meanings import Meaning, Request
from bot.chat.scene import Scene, Turn, asking, telling
from bot.responder import reply, wording
from bot.responder.reply import SCRIPT, Reply, lines, sources, text
from bot.responder.script import command_for, windows_steps
from bot.responder.sections import offers_script
from kb.causes import blame_of, rerun_of
from kb.schema import Blame, Rerun

_PLAIN_QUESTION = 3  # telling words; with more, it asks something of its own
_MOST_CHECKS = 3
BLAME = {
    Blame.CODE: "The problem is in the job's own code, settings or data.",
    Blame.ENVIRONMENT: "The problem is in how the job is installed or launched, not in its code.",
    Blame.RESOURCES: "The job outgrew what it was given, so it must get more or use less.",
    Blame.HARDWARE: "The problem is in the node, network or storage, so tell whoever runs them.",
    Blame.OUTSIDE: "The job did nothing wrong: something outside stopped it.",
}
_RERUN = {
    Rerun.YES: "Run it again: it may well pass unchanged.",
    Rerun.ELSEWHERE: "Run it again, but not on that node.",
    Rerun.NO: "Do not rerun it unchanged.",
}


def evidence(scene: Scene, request: Request) -> Turn:
    candidate, diagnosis = scene.meant(request), scene.shown
    if candidate is None:
        return without_a_cause(scene, request)
    if not scene.is_sure_of(candidate):
        trust = "That is not enough to be sure, so check before you change much."
    elif diagnosis.verdict is Verdict.DIAGNOSED:
        trust = "Answers that are this sure are meant to be right 19 times in 20."
    else:
        trust = "That is read from the error alone, since the rest of your code is not seen."
    quotes = [*candidate.evidence] or (
        [diagnosis.first_fault.quote] if diagnosis.first_fault else []
    )
    told = (
        text(scene.rated(candidate), "It rests on:" if quotes else None)
        + lines(quotes)
        + text(
            candidate.finding,
            *candidate.reasons,
            (candidate.proven and wording.PROVEN) or None,
            trust,
        )
        + sources(candidate.sources[:2])
    )
    return telling(scene, told, Meaning.CHECK, about=candidate)


def where(scene: Scene, request: Request) -> Turn:
    diagnosis = scene.shown
    if diagnosis.first_fault is None or not diagnosis.first_fault.from_log:
        return telling(scene, text("No error line has been seen yet. The job's log would show it."))
    if diagnosis.verdict is Verdict.NEED_LOG and not whereabouts.asked_in(request.message):
        return without_a_cause(scene, replace(request, meaning=Meaning.FIX))  # where is the error?
    return telling(scene, whereabouts.reply_to(diagnosis, diagnosis.first_fault, request.message))


def check(scene: Scene, request: Request) -> Turn:
    candidate, diagnosis = scene.meant(request), scene.shown
    if candidate is None:
        return without_a_cause(scene, request)
    if decided := diagnosis.decided_by:
        return telling(scene, text("The script has measured it already:") + lines([decided]))
    by_script = _the_script(scene)
    lead = "Or answer this:" if by_script else "Answer this:"
    turn = asking(telling(scene, by_script, about=candidate), lead, candidate.case)
    none = "There is no separate check for this. Apply the fix, and see whether the error goes."
    return replace(turn, reply=turn.reply or text(none))


def cannot_check(scene: Scene, request: Request) -> Turn:
    open_still = "That counts as neither yes nor no." if scene.shown.question else None
    other_way = _the_script(scene) or text("You can try the fix without checking first.")
    return telling(scene, text(open_still) + other_way, *[Meaning.FIX] * bool(scene.candidates))


def rerun(scene: Scene, request: Request) -> Turn:
    diagnosis, candidate = scene.shown, scene.meant(request)
    if candidate is None and not (diagnosis.blame or diagnosis.rerun):
        return without_a_cause(scene, request).after(text("That cannot be told yet."))
    blame, again, supposing = diagnosis.blame, diagnosis.rerun, None
    if candidate and not (blame or again):
        blame, again = blame_of(candidate.case), rerun_of(candidate.case)
        supposing = if_it_is(scene, candidate)
    whose = BLAME[blame] if blame else "The log does not show whose problem it is."
    advice = _RERUN[again] if again else "The log does not show whether a rerun would pass."
    if (blame, again) == (Blame.OUTSIDE, Rerun.NO):
        advice = "Find out who stopped it, and why, before you rerun it."
    saved = diagnosis.progress.checkpoint
    resume = saved and f"The last checkpoint in the log is {reply.name(saved)}."
    if not saved and request.message.has("resuming"):
        resume = "The log names no checkpoint to resume from."
    if request.message.has("a-host") and blame and blame is not Blame.HARDWARE:
        whose += " The log shows no fault of the node."
    both = (whose, advice) if request.message.has("whose") else (advice, whose)
    choices = [Meaning.FIX] * bool(candidate and again is Rerun.NO)
    return telling(scene, text(supposing, *both, resume), *choices)


def without_a_cause(scene: Scene, request: Request) -> Turn:
    """What there is to say while the answer names no cause."""
    diagnosis = scene.shown
    if diagnosis.verdict is Verdict.NO_FAILURE:
        ask = "If the job did fail or hang, send the end of its log from every node."
        return telling(scene, text("Nothing in this log shows a failure.", ask))
    if diagnosis.verdict is not Verdict.NEED_LOG:
        none = "No known case explains this, and firstfault does not guess."
        if scene.conversation.ruled_out:
            none = "No known cause is left."
        fault = diagnosis.first_fault
        start = (
            "Start from this line, or send more of the log."
            if fault
            else "The job's log would tell more."
        )
        turn = telling(scene, text(none, start) + lines([fault] if fault else []))
        return replace(turn, open_question=request.message.text or None)
    told = text("The cause is not in this text.", f"{diagnosis.headline}.")
    if (
        request.meaning is Meaning.WHY
        and diagnosis.first_fault
        and not diagnosis.first_fault.cut_off
    ):
        told = text(
            "The launcher only sees that a worker has ended, and it words every failure alike.",
            "The reason is in that worker's own error, which is not in this text.",
        )
    steps = diagnosis.advice[:1] if request.meaning is not Meaning.FIX else diagnosis.advice
    if request.meaning in (Meaning.NOT_FIXED, Meaning.OTHER_FIX, Meaning.CANNOT_CHECK):
        told, steps = text("There are other ways to get the error."), diagnosis.advice[1:]
    return telling(
        scene, told + tuple(p for s in steps for p in text(s.text) + reply.command(s.command))
    )


def if_it_is(scene: Scene, candidate: Candidate) -> str | None:
    """Advice for a cause that is not sure says so."""
    if scene.is_sure_of(candidate):
        return None
    return f"This holds if the cause is “{candidate.title}”, which is not sure."


def leaving_open(turn: Turn, request: Request) -> Turn:
    """A question with particulars of its own gets the usual reply, and may need more."""
    is_particular = len(request.message.stems) > _PLAIN_QUESTION
    return replace(turn, open_question=request.message.text) if is_particular else turn


def _the_script(scene: Scene) -> Reply:
    diagnosis, known = scene.shown, scene.engine.knowledge.checks
    if not offers_script(diagnosis):
        return text(*windows_steps(diagnosis)) if diagnosis.facts.get("os") == "windows" else ()
    titles = [known[key].title for key in diagnosis.checks[:_MOST_CHECKS] if key in known]
    node = wording.node(diagnosis)
    place = f"on {reply.name(node)}" if node else "where the job runs"
    return (
        text(
            f"Run the pre-flight script {place}, and paste its output here.",
            f"It needs no root and changes nothing. It tests: {'; '.join(titles)}.",
        )
        + SCRIPT
        + reply.command(command_for(diagnosis))
    )
