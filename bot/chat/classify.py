"""What a message means where it stands: its wording, corrected by what is on the screen."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import guards, pasted
from bot.chat.context import Reading, in_context
from bot.chat.meanings import ANSWERS, LABELS, VOTES, Intent, Meaning, Request
from bot.chat.message import Message
from bot.chat.phrasing import scores_of
from bot.chat.scene import Scene
from bot.intake.records import Excerpt

# Levels of `scores_of`. A wrong change costs more than a wrong reply, so it needs more.
_LEAST_TO_REPLY = -0.7
_LEAST_TO_CHANGE = -0.3
_LEAD_TO_CHANGE = 0.2  # over the best meaning that would do something else
_DOUBT = 0.4
_MOST_OPTIONS = 3

_NO_CAUSE = (Meaning.WHY, Meaning.FIX)
# A change is doubted unless the message has a word of one of its groups.
_SIGNS = {
    Meaning.FIXED: ("works", "no-longer", "runs", "not"),
    Meaning.NOT_FIXED: ("not", "nothing", "still", "fails", "effect", "tried"),
    Meaning.YES: ("opens-yes", "ends-yes", "looked", "kernel-log", "agrees"),
    Meaning.NO: ("opens-no", "not", "nothing", "old"),
    Meaning.DENIAL: ("not", "nothing", "plenty", "wrong"),
    Meaning.UNDO: ("undo", "slip"),
    Meaning.OBSERVATION: (
        *("fails", "works", "runs", "grows", "exhausted", "looked", "tried", "term", "platform"),
        *("pattern", "place", "a-gpu", "a-process", "a-step", "a-time"),
    ),
}
_NEVER_IN_DOUBT = (*VOTES, Meaning.OBSERVATION)  # no score makes up for a doubt
_NO_NEWS = ("asks", "how", "suppose", "hopes", "maybe")
_OUTCOMES = (*VOTES, Meaning.FIX)
_DENIALS = (Meaning.NO, Meaning.DENIAL)
_BESIDE_A_LOG = (Meaning.NOT_FIXED, Meaning.NEW_ERROR, Meaning.FIXED, Meaning.DENIAL, *ANSWERS)
_BY_LABEL = {Message(label).plain.rstrip("?"): meaning for meaning, label in LABELS.items()}


def classify(scene: Scene, typed: Excerpt, files: Sequence[Excerpt] = ()) -> Request:
    message = pasted.message_in(typed)
    if not pasted.is_a_log(scene, typed, message):
        request = _understood(scene, message)
        if files:  # beside a log, even a question describes the failure, but an opinion does not
            is_no_news = guards.is_an_opinion(message) and not message.clauses[1:]
            return _beside_a_log(request, (*files,), (*files,) if is_no_news else (typed, *files))
        is_evidence = request.meaning.intent is Intent.OBSERVATION
        return replace(request, logs=(typed,)) if is_evidence else request
    if not files and (remark := _about_an_output(scene, typed, message)):
        return remark
    logs, opening = (typed, *files), pasted.opening_of(message)
    if opening and scene.diagnosis:
        return _beside_a_log(_understood(scene, opening), logs, logs)
    return Request(Meaning.OBSERVATION, logs=logs)


def _about_an_output(scene: Scene, typed: Excerpt, message: Message) -> Request | None:
    """As evidence, a search for "killed process" that found nothing would speak for a kill."""
    if pasted.only_shows_a_command(message) and scene.question:
        return Request(Meaning.UNSURE, message, options=ANSWERS)
    remark = pasted.remark_on_nothing_new(scene, typed, message)
    if remark is None or not remark.text:
        return None
    request = _understood(scene, remark)
    intent = request.meaning.intent
    asks = not intent.changes_the_diagnosis and remark.has("asks", "why", "how")
    return request if request.meaning in _DENIALS or asks else None


def _beside_a_log(
    said: Request, logs: tuple[Excerpt, ...], all_of_it: tuple[Excerpt, ...]
) -> Request:
    if said.meaning in _BESIDE_A_LOG:
        return replace(said, logs=logs)
    return Request(Meaning.OBSERVATION, logs=all_of_it)


def _understood(scene: Scene, message: Message) -> Request:
    if pressed := _BY_LABEL.get(message.plain.rstrip(".!?")):
        if pressed in scene.conversation.choices:
            return Request(pressed, Message(scene.conversation.unclear))
        if pressed not in ANSWERS:
            return Request(pressed)
    if message.has("breaks-off"):
        return Request(Meaning.UNSURE, message)
    scores = scores_of(message, scene.engine.index)
    if scene.diagnosis is None:
        return Request(_opening(message, next(iter(scores))), message)
    readings = _readings(scene, message, scores)
    best = next(iter(readings))
    if best is not Meaning.UNSURE and _is_clear(message, readings):
        return Request(best, message)
    return Request(Meaning.UNSURE, message, options=_options(scene, message, readings))


def _readings(scene: Scene, message: Message, scores: dict[Meaning, float]) -> dict[Meaning, float]:
    """The scores of what the message may mean here, best first."""
    weighed = {each: score - _DOUBT * _is_doubtful(message, each) for each, score in scores.items()}
    readings: dict[Meaning, float] = {}
    for meaning in sorted(weighed, key=lambda each: -weighed[each]):
        readings.setdefault(in_context(Reading(scene, message, meaning)), weighed[meaning])
    return readings


def _is_doubtful(message: Message, meaning: Meaning) -> bool:
    """A change, from words that ask, suppose or hope, or that have none of its signs."""
    if not meaning.intent.changes_the_diagnosis:
        return False
    names_a_cause = meaning is Meaning.OBSERVATION and message.subjects
    lacks_a_sign = meaning in _SIGNS and not (names_a_cause or message.has(*_SIGNS[meaning]))
    tells_nothing = all(each.has(*_NO_NEWS) for each in message.clauses)
    return lacks_a_sign or (tells_nothing and meaning is not Meaning.UNDO)


def _opening(message: Message, meaning: Meaning) -> Meaning:
    """With nothing to reply to, a question is looked up and a statement describes a failure."""
    is_short = len(message.plain.split()) <= pasted.A_FEW_WORDS and message.plain.isascii()
    first = message.clauses[0]
    if meaning is Meaning.HELP and (is_short or not message.has("fails")):
        return meaning
    if meaning is Meaning.LOOKUP or (
        len(message.text) <= pasted.LONGEST_SENTENCE
        and (message.plain.endswith("?") or first.has("asks", "why", "how", "means"))
    ):
        return Meaning.LOOKUP
    is_a_reply = meaning.intent is Intent.OTHER or meaning.intent.changes_the_diagnosis
    names_a_failure = message.subjects or (message.has("fails") and not message.has("still"))
    return meaning if is_a_reply and is_short and not names_a_failure else Meaning.OBSERVATION


def _is_clear(message: Message, readings: dict[Meaning, float]) -> bool:
    (best, score), *others = readings.items()
    if not best.intent.changes_the_diagnosis:
        return score >= _LEAST_TO_REPLY
    if best in _NEVER_IN_DOUBT and _is_doubtful(message, best):
        return False
    alike = _DENIALS if best in _DENIALS else ()
    rival = max(s for m, s in others if m.intent is not best.intent and m not in alike)
    return score >= _LEAST_TO_CHANGE and score - rival >= _LEAD_TO_CHANGE


def _options(scene: Scene, message: Message, readings: dict[Meaning, float]) -> tuple[Meaning, ...]:
    if next(iter(readings)) is Meaning.UNSURE:  # a rule found it ambiguous
        if scene.candidates and message.has("works", "no-longer", "still", "hedged"):
            return _OUTCOMES
        if any(map(scene.candidate_for, message.subjects)) and not message.has("kernel-log"):
            return Meaning.DENIAL, Meaning.OBSERVATION
        if scene.question:  # under a fix, a yes may also say that it worked
            return ANSWERS + VOTES * (Meaning.FIXED in scene.conversation.choices)
        return _OUTCOMES if scene.candidates else _NO_CAUSE
    replies = (each for each in readings if each.intent not in (Intent.OTHER, Intent.UNSURE))
    buttons = (each if each in LABELS else Meaning(each.intent) for each in replies)
    return tuple(dict.fromkeys(buttons))[:_MOST_OPTIONS]
