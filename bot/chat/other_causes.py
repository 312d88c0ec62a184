"""Whether it could be something else, and whether the log points to that."""

from bot.answer import Answer, Candidate, OtherError, Verdict
from bot.chat.meanings import Meaning, Request
from bot.chat.message import Message
from bot.chat.questions import leaving_open, without_a_cause
from bot.chat.scene import Scene, Turn, asking, telling
from bot.responder.quoting import essence
from bot.responder.reply import Reply, lines, text
from kb.chat import Subject

_HEAD_OF_AN_ERROR = 90  # characters; the advice that follows shares words with any question
_WORTH_DISCUSSING = 0.1  # after "could it be" a less likely cause, "it" is still the leading one


def could_it_be(scene: Scene, request: Request) -> Turn:
    diagnosis, message = scene.shown, request.message
    named = next(filter(None, map(scene.candidate_for, message.subjects)), None)
    if named:
        return _it_could(scene, named)
    if other := _error_named(diagnosis, message):
        role = "a consequence" if other in diagnosis.consequences else "not the cause"
        return telling(scene, text(f"That line is {role}: {other.why}.") + lines([other]))
    if message.subjects:
        subject = message.subjects[0]
        turn = telling(scene, _nothing_points_to(scene, subject))
        is_open = diagnosis.verdict in (Verdict.UNCERTAIN, Verdict.UNKNOWN)
        is_new = not any(each.cause in subject.causes for each in scene.candidates)
        is_new = is_new and set(subject.causes).isdisjoint(scene.conversation.ruled_out)
        case = scene.general_case(subject.causes[0]) if is_open and is_new else None
        return asking(turn, "To tell:", case)
    if not scene.candidates:
        return without_a_cause(scene, request)
    best, *others = diagnosis.worth_naming
    if not others:
        told = text("No other known cause fits this log.", scene.rated(best))
    else:
        told = text(f"Besides “{best.title}”, these fit the log:")
        told += tuple(part for each in others for part in text(scene.rated(each)))
    return leaving_open(telling(scene, told, Meaning.CHECK, about=best), request)


def _it_could(scene: Scene, named: Candidate) -> Turn:
    best = scene.candidates[0]
    if named is best:
        told = text("That is the leading cause.", scene.rated(named)) + lines(named.evidence[:1])
        turn = telling(scene, told, about=named)
        return turn if scene.is_sure_of(named) else asking(turn, "To tell:", named.case)
    is_likely = named.confidence >= _WORTH_DISCUSSING
    told = text("It could." if is_likely else "Probably not.", scene.rated(named))
    told += text("The log fits this better:", scene.rated(best))
    turn = telling(scene, told, about=named if is_likely else best)
    return asking(turn, "To tell:", named.case)


def _nothing_points_to(scene: Scene, subject: Subject) -> Reply:
    verdict, nothing = scene.shown.verdict, f"Nothing in this log points to {subject.name}"
    if set(subject.causes) & set(scene.conversation.ruled_out):
        return text("That was ruled out in this conversation. `undo` takes changes back.")
    if verdict is Verdict.NEED_LOG:
        return text(f"{nothing}, but the error itself is missing from it.")
    if not scene.candidates:
        return text(f"{nothing}.")
    best = scene.candidates[0]
    if best.cause in (*subject.causes, *subject.ends_as):  # another case of it, or its sequel
        return text(f"{nothing}, though it could play a part. It shows this:", scene.rated(best))
    if verdict is Verdict.DIAGNOSED:
        told = text(f"Probably not. {nothing}, and it shows another cause:", scene.rated(best))
        return told + (text(best.finding) or lines(best.evidence[:1]))
    return text(f"{nothing}, though it does not rule that out. It fits this:", scene.rated(best))


def _error_named(diagnosis: Answer, message: Message) -> OtherError | None:
    """A line beside the first fault that the user asks about."""
    others = (*diagnosis.consequences, *diagnosis.noise)
    shared = [message.shares(essence(each.text, _HEAD_OF_AN_ERROR)) for each in others]
    return others[shared.index(max(shared))] if max(shared, default=0) > 1 else None
