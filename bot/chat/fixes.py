"""One fix after another: which is next, and what follows when it worked or did not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.answer import Candidate
from bot.chat import questions
from bot.chat.changes import changed, rule_out
from bot.chat.meanings import VOTES, Meaning, Request
from bot.chat.message import Message
from bot.chat.scene import Scene, Turn, telling
from bot.conversation import Conversation, fix_key, has_tried
from bot.responder import reply
from bot.responder.reply import Reply, text
from bot.responder.sections import offers_script
from kb.schema import Fix

_TOOK_EFFECT = "took-effect"  # in place of a fix's key: the user was asked to check that


@dataclass(frozen=True)
class _Remedy:
    """A fix. Where the place is not known, it comes in the form for each, and counts as one."""

    forms: tuple[Fix, ...]
    keys: tuple[str, ...]

    @property
    def shown(self) -> Reply:
        parts = tuple(part for form in self.forms for part in reply.fix(form))
        ask = "Say where the job runs, and only its fix is shown."
        return parts + text(ask if self.forms[1:] else None)


def key_of_the_fix(conversation: Conversation, candidate: Candidate) -> str:
    """What "that did not help" now refers to. A button carries it."""
    untried = _untried(conversation, candidate)
    return untried[0].keys[0] if untried else fix_key(candidate, _TOOK_EFFECT)


def with_the_fix_shown(scene: Scene, request: Request) -> Request:
    is_unnamed = request.meaning is Meaning.NOT_FIXED and not request.fix
    if not (is_unnamed and (candidate := scene.meant(request))):
        return request
    named = _named(_untried(scene.conversation, candidate), request.message)
    key = named.keys[0] if named else key_of_the_fix(scene.conversation, candidate)
    return replace(request, fix=key)


def tried_fixes(scene: Scene) -> list[Fix]:
    return [
        fix
        for candidate in scene.candidates
        for fix in candidate.fixes
        if has_tried(scene.conversation, candidate, fix)
    ]


def fix(scene: Scene, request: Request) -> Turn:
    candidate = scene.meant(request)
    if candidate is None:
        return questions.without_a_cause(scene, request)
    remedies = _untried(scene.conversation, candidate)
    if not remedies:
        return _none_left(scene, candidate, request)
    # "On Kubernetes" and "my batch size is 1" choose by the facts, and not by their words.
    named = None if request.message.setup else _named(remedies, request.message)
    remedy = named or remedies[0]
    opening = text(questions.if_it_is(scene, candidate)) + _needs_root(scene, remedy)
    choices = (*VOTES, *[Meaning.OTHER_FIX] * (len(remedies) > 1))
    turn = telling(scene, opening + remedy.shown, *choices, about=candidate)
    is_particular = request.meaning is Meaning.FIX and not named
    return questions.leaving_open(turn, request) if is_particular else turn


def other_fix(scene: Scene, request: Request) -> Turn:
    candidate = scene.meant(request)
    if candidate is None or request.message.setup:
        return fix(scene, request)
    others = _untried(scene.conversation, candidate)[1:]
    if not others:
        return _none_left(scene, candidate, request)
    opening = text(
        questions.if_it_is(scene, candidate), "Other ways:" if others[1:] else "Another way:"
    )
    shown = tuple(part for remedy in others[:3] for part in remedy.shown)
    return telling(scene, opening + shown, about=candidate)


def fixed(scene: Scene, request: Request) -> Turn:
    conversation, candidate = scene.conversation, scene.meant(request)
    case = candidate.case if candidate else scene.engine.cases.get(request.case or "")
    if case is None:
        after = changed(scene, replace(conversation, over=True), "that the job is cured")
        return Turn("noted", after, text("Good to hear. No cause had been suggested."))
    if conversation.over and conversation.votes.get(case.id) == "fixed":
        return telling(scene, text("That is already marked as fixed."))
    cured = replace(conversation, votes={**conversation.votes, case.id: "fixed"}, over=True)
    after = changed(scene, replace(cured, focus=case.id), "that the job is cured")
    note = f"Marked as fixed: {case.title}."
    return Turn("fixed", after, text(note, "Another log here will be read as a new failure."))


def not_fixed(scene: Scene, request: Request) -> Turn:
    """The next fix; then a check that the fixes took effect; only then the next cause."""
    conversation, candidate = scene.conversation, scene.meant(request)
    if request.fix in conversation.tried or (request.case and candidate is None):
        return telling(scene, text("That is already taken into account."))
    if candidate is None:
        return questions.without_a_cause(scene, request)
    key, last_step = (
        request.fix or key_of_the_fix(scene.conversation, candidate),
        fix_key(candidate, _TOOK_EFFECT),
    )
    if key == last_step:
        return rule_out(scene, candidate)
    all_failed = request.message.has("all-of-them")
    failed = [each for each in _untried(conversation, candidate) if all_failed or key in each.keys]
    keys = [key, *(key for remedy in failed for key in remedy.keys)]
    tried = replace(
        conversation,
        tried=tuple(dict.fromkeys([*conversation.tried, *keys])),
        votes={**conversation.votes, candidate.case.id: "wrong"},
        over=False,
        focus=candidate.case.id,
    )
    after = changed(scene, tried, "that the fix did not help")
    stays = f"The log still points to this: {scene.rated(candidate)}"
    if remedies := _untried(after.conversation, candidate):
        opening = text("Noted: that fix did not help.", stays, "Try this next:")
        return Turn(
            "noted", after, opening + _needs_root(after, remedies[0]) + remedies[0].shown, VOTES
        )
    opening = text("Noted. That was the last known fix.", stays)
    return Turn("noted", after, opening + _did_it_take_effect(after), VOTES)


def _did_it_take_effect(scene: Scene) -> Reply:
    has_script = offers_script(scene.shown)
    how = (
        "run the pre-flight script inside the job"
        if has_script
        else "print the changed setting from inside the job"
    )
    ask = text(
        f"Make sure that the change reached the job: {how}, and paste the output or the new log.",
        "If it did and the job fails all the same, say so, and this cause is ruled out.",
    )
    return ask + reply.SCRIPT * has_script


def _none_left(scene: Scene, candidate: Candidate, request: Request) -> Turn:
    none = text(f"No other fix is known for “{candidate.title}” in this setup.")
    turn = telling(scene, none, Meaning.CHECK, Meaning.COULD_IT_BE, about=candidate)
    return replace(turn, open_question=request.message.text or None)


def _needs_root(scene: Scene, remedy: _Remedy) -> Reply:
    if scene.conversation.facts.get("root") != "no":
        return ()
    if any(form.root for form in remedy.forms):
        return text("This needs root, so ask an administrator.")
    return text("This needs no root.")


def _untried(conversation: Conversation, candidate: Candidate) -> list[_Remedy]:
    groups: list[list[Fix]] = []
    for each in candidate.fixes:
        if has_tried(conversation, candidate, each):
            continue
        places = {place for form in groups[-1] for place in form.where} if groups else set()
        if each.where and places and places.isdisjoint(each.where):
            groups[-1].append(each)
        else:
            groups.append([each])
    return [
        _Remedy(tuple(forms), tuple(fix_key(candidate, form.text) for form in forms))
        for forms in groups
    ]


def _named(remedies: Sequence[_Remedy], message: Message) -> _Remedy | None:
    """The one whose own words the message has most of, as in "fewer workers did nothing"."""
    texts = [" ".join(f"{f.text} {f.command or ''}" for f in each.forms) for each in remedies]
    shared = [message.shares(each) for each in texts]
    best = max(shared, default=0)
    return remedies[shared.index(best)] if best > 1 and shared.count(best) == 1 else None
