"""What moves the diagnosis without a log: answers, denials and the setup, and their undoing."""

from dataclasses import replace

from bot import conversation as talk
from bot.answer import Candidate, Question, Verdict
from bot.chat.meanings import Meaning, Request
from bot.chat.message import Message
from bot.chat.scene import Scene, Turn, gist, telling
from bot.conversation import Conversation, Kind
from bot.responder.reply import SCRIPT, Reply, lines, text
from bot.responder.sections import offers_script


def changed(scene: Scene, conversation: Conversation, what: str) -> Scene:
    """The next scene, from which `undo` leads back. `what` follows "Taken back:"."""
    return scene.having(talk.with_change(scene.conversation, conversation, what))


def as_one_change(before: Conversation, after: Conversation) -> Conversation:
    """One message can change several things, and one `undo` takes them all back."""
    last = before.changes[-1] if before.changes else None
    known = max((n for n, each in enumerate(after.changes, 1) if each is last), default=0)
    return talk.with_change(before, after, ", and ".join(c.what for c in after.changes[known:]))


def answer(scene: Scene, request: Request) -> Turn:
    case = scene.engine.cases.get(request.case or "")
    if case is None:
        return telling(scene, text("No question is open."))
    yes = request.meaning is Meaning.YES
    if scene.conversation.answers.get(case.id) is yes:
        return telling(scene, text("That answer is already taken into account."))
    answered = replace(talk.answer(scene.conversation, case.id, yes), focus=None)
    after = changed(scene, answered, f"your {request.meaning}")
    candidate = scene.candidate(case.id)
    no_sign = "The log has no sign of that cause, so paste what you saw." if yes else None
    moved = _moved(candidate, after, yes) if candidate else no_sign
    is_on_the_card = scene.diagnosis and scene.diagnosis.question == Question(
        case.id, case.question or ""
    )
    kind = "answered" if is_on_the_card else _kind(scene, after)
    return Turn(kind, after, text(f"You answered {request.meaning}.", moved))


def deny(scene: Scene, request: Request) -> Turn:
    subjects = _denied(request.message).subjects
    named = next(filter(None, map(scene.candidate_for, subjects)), None)
    if subjects and not named:
        fits = f"That fits: the answer does not rest on {subjects[0].name}, so nothing changes."
        return telling(scene, text(fits))
    denied = named or scene.meant(replace(request, message=Message("")))
    if denied is None:
        return telling(scene, text("No cause has been suggested, so nothing changes."))
    conversation = replace(scene.conversation, focus=None)
    # A cause is lowered first, since people misjudge. Whoever insists is believed.
    if conversation.answers.get(denied.case.id) is False:
        return rule_out(scene, denied)
    after = changed(scene, talk.answer(conversation, denied.case.id, False), "your denial")
    reply = text(_moved(denied, after, raised=False))
    if gist(after.diagnosis) != gist(scene.diagnosis):
        return Turn("answered", after, reply)
    return Turn("noted", after, reply + _why_it_stays(after, denied), (Meaning.DENIAL,))


def rule_out(scene: Scene, candidate: Candidate) -> Turn:
    conversation = talk.rule_out(scene.conversation, candidate.cause)
    votes = {**conversation.votes, candidate.case.id: "wrong"}
    ruled_out = replace(conversation, votes=votes, focus=None, over=False)
    after = changed(scene, ruled_out, f"ruling out “{candidate.title}”")
    return Turn("ruled-out", after, text(f"Ruled out: {candidate.title}."))


def note_setup(scene: Scene, message: Message) -> Turn:
    known = scene.conversation.facts
    news = [each for each in message.setup if known.get(each.fact) != each.value]
    if not news:
        return Turn("unchanged", scene)
    facts = {**known, **{each.fact: each.value for each in news}}
    said = " and ".join(each.said for each in news)
    after = changed(scene, replace(scene.conversation, facts=facts), f"that {said}")
    return Turn(_kind(scene, after), after, text(f"Noted: {said}."))


def undo(scene: Scene, request: Request) -> Turn:
    conversation = scene.conversation
    if conversation.changes:
        what, before = conversation.changes[-1].what, talk.undone(conversation)
    elif conversation.answers or conversation.ruled_out:  # older than the changes that are kept
        return take_all_back(scene)
    else:
        return telling(scene, text("There is nothing to take back."))
    after = scene.having(before)
    return Turn(_kind(scene, after), after, text(f"Taken back: {what}."))


def take_all_back(scene: Scene) -> Turn:
    """Everything but the logs."""
    old = scene.conversation
    fresh = Conversation(old.excerpts, history=old.history, start=old.start)
    reply = text("Taken back: all your answers.")
    return Turn("evidence", scene.having(fresh), reply, votes=dict.fromkeys(old.votes))


def _kind(before: Scene, after: Scene) -> Kind:
    return "noted" if gist(before.diagnosis) == gist(after.diagnosis) else "evidence"


def _denied(message: Message) -> Message:
    """In "it is not the RAM, it must be the GPU", only the first cause is denied."""
    denying = (c for c in message.clauses if c.subjects and c.has("not", "nothing", "plenty"))
    return next(denying, message)


def _moved(before: Candidate, after: Scene, raised: bool) -> str:
    way = f"That counts {'for' if raised else 'against'} “{before.title}”"
    now = next((each for each in after.candidates if each.cause == before.cause), None)
    if now is None:
        return f"{way}, which is no longer among the likely causes."
    if now.confidence == before.confidence:
        return f"{way}."
    return f"{way}, which goes from {before.confidence:.0%} to {now.confidence:.0%}."


def _why_it_stays(scene: Scene, denied: Candidate) -> Reply:
    if scene.shown.verdict is not Verdict.DIAGNOSED:
        return ()
    has_script = offers_script(scene.shown)
    settle = "The pre-flight script measures it, if it runs inside the job." if has_script else None
    return (
        text("It still leads, because of this line:")
        + lines(denied.evidence[:1])
        + text(settle, "If you are sure, say so again to rule it out.")
        + SCRIPT * has_script
    )
