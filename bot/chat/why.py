"""Why the job failed: this job first and briefly, and the background only on request."""

from bot.answer import Candidate
from bot.chat import whereabouts
from bot.chat.meanings import Meaning, Request
from bot.chat.message import Message
from bot.chat.questions import BLAME, leaving_open, without_a_cause
from bot.chat.scene import Scene, Turn, telling
from bot.responder.reply import sources, text
from kb.causes import blame_of


def why(scene: Scene, request: Request) -> Turn:
    candidate, message = scene.meant(request), request.message
    if candidate is None:
        return without_a_cause(scene, request)
    if message.has("in-depth"):
        return background(scene, request)
    lead = "In short" if scene.is_sure_of(candidate) else "Not sure, but possibly"
    verdict, blame = f"{lead}: {candidate.title}.", blame_of(candidate.case)
    if message.has("simply"):
        return telling(scene, text(verdict, blame and BLAME[blame]), Meaning.FIX, about=candidate)
    reply = text(whereabouts.in_brief(scene.shown, candidate.finding), candidate.finding)
    reply += text(verdict, _general_account(candidate, message))
    turn = telling(scene, reply, Meaning.BACKGROUND, Meaning.FIX, about=candidate)
    return leaving_open(turn, request)


def background(scene: Scene, request: Request) -> Turn:
    candidate = scene.meant(request)
    if candidate is None:
        return without_a_cause(scene, request)
    case = candidate.case
    reply = text("In general:", case.explanation or case.summary) + sources(case.sources[:1])
    return telling(scene, reply, about=candidate)


def _general_account(candidate: Candidate, question: Message) -> str | None:
    """Only if it speaks to what is asked, or stands in for a finding from this log."""
    case, asked = candidate.case, question.particulars
    closest = max(case.summary, case.explanation or "", key=asked.shares)
    if asked.shares(closest) > 1:
        return closest
    return None if candidate.finding else case.summary
