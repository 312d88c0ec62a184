"""Words that hold a change back, however well the rest of the message fits it.

A wrong change bends the diagnosis or records a false vote, and asking back costs one click. So each
guard gives what the message means instead, or None if it has no objection.
"""

from collections.abc import Callable, Sequence

from bot.chat.meanings import ANSWERS, VOTES, Meaning
from bot.chat.message import Message

_REPORTS = (*VOTES, *ANSWERS)


def instead_of(meaning: Meaning, message: Message) -> Meaning | None:
    return next(filter(None, (guard(meaning, message) for guard in _GUARDS)), None)


def is_an_opinion(message: Message) -> bool:
    """It tells what somebody believes, and not what they found."""
    return message.has("opinion") and not message.has("witnessed", "kernel-log")


def _an_opinion_is_no_finding(meaning: Meaning, message: Message) -> Meaning | None:
    """ "My colleague thinks it is the disk" asks whether it could be."""
    if not is_an_opinion(message):
        return None
    if meaning in (Meaning.OBSERVATION, Meaning.NEW_ERROR, Meaning.DENIAL):
        return Meaning.COULD_IT_BE
    return Meaning.UNSURE if meaning in _REPORTS else None


def _a_question_needs_no_mark(meaning: Meaning, message: Message) -> Meaning | None:
    """ "Would checkpointing have fixed it" fixes nothing."""
    if meaning is Meaning.OBSERVATION and message.has("asks-why"):
        return Meaning.WHY
    asks = any(clause.has("asks", "how") for clause in message.clauses)
    if meaning is Meaning.FIXED and asks and not message.has("works", "now"):
        return Meaning.UNSURE
    if message.clauses[1:] or not message.has("unmarked-question"):
        return None
    if meaning in (Meaning.DENIAL, Meaning.OBSERVATION):
        return Meaning.COULD_IT_BE
    return Meaning.FIX if meaning in VOTES else None


def _undo_is_for_the_conversation(meaning: Meaning, message: Message) -> Meaning | None:
    """ "Should I revert my last commit" is about the job."""
    return Meaning.FIX if meaning is Meaning.UNDO and message.has("part-of-the-job") else None


def _what_is_not_done_has_no_outcome(meaning: Meaning, message: Message) -> Meaning | None:
    """ "Yeah, give me a minute" is no yes, and "still building" is no failure."""
    if meaning is Meaning.OBSERVATION and message.has("at-work"):
        return None if message.has("fails", "works", "pattern", "not") else Meaning.WILL_TRY
    if meaning not in _REPORTS or not message.has("not-done-yet"):
        return None
    return Meaning.UNSURE if message.has("fails", "works") else Meaning.WILL_TRY


def _a_fix_that_is_declined_has_not_failed(meaning: Meaning, message: Message) -> Meaning | None:
    """ "I would rather not change the batch size" asks for another way."""
    is_declined = message.has("wishes") and not message.has("tried", "fails", "works", "pattern")
    is_news = meaning in (Meaning.NOT_FIXED, Meaning.OBSERVATION)
    return Meaning.OTHER_FIX if is_news and is_declined else None


def _half_a_cure_is_no_cure(meaning: Meaning, message: Message) -> Meaning | None:
    """ "It worked for all of two minutes"."""
    return Meaning.UNSURE if meaning is Meaning.FIXED and message.has("hedged") else None


def _the_last_word_on_the_job_counts(meaning: Meaning, message: Message) -> Meaning | None:
    """ "Still running, no errors" is no vote against, and "it ran, then died" is none for."""
    last = next(filter(None, map(_outcome, reversed(message.clauses))), meaning)
    return Meaning.UNSURE if meaning in VOTES and last is not meaning else None


def _but_it_did_may_be_either(meaning: Meaning, message: Message) -> Meaning | None:
    """It reverses "I did not think it would help", and "it should not have crashed" as well."""
    return Meaning.UNSURE if meaning in VOTES and message.has("reverses") else None


def _outcome(clause: Message) -> Meaning | None:
    """What a clause says of the job, where that is plain."""
    is_negated = clause.has("not", "nothing", "no-longer")
    if clause.has("works", "effect", "hedged", "asks"):
        return None
    if clause.has("fails"):
        return Meaning.FIXED if is_negated else Meaning.NOT_FIXED
    runs_now = clause.has("runs") and clause.has("now") and not is_negated
    return Meaning.FIXED if runs_now else None


def _a_yes_may_only_be_polite(meaning: Meaning, message: Message) -> Meaning | None:
    """ "Yeah, makes sense" and "yes, I looked: not there" confirm nothing."""
    is_about_a_fix = message.has("tried") and message.has("still")
    is_polite = message.has("assents", "not-there") or is_about_a_fix
    return Meaning.UNSURE if meaning is Meaning.YES and is_polite else None


_GUARDS: Sequence[Callable[[Meaning, Message], Meaning | None]] = (
    _an_opinion_is_no_finding,
    _a_question_needs_no_mark,
    _undo_is_for_the_conversation,
    _what_is_not_done_has_no_outcome,
    _a_fix_that_is_declined_has_not_failed,
    _half_a_cure_is_no_cure,
    _the_last_word_on_the_job_counts,
    _but_it_did_may_be_either,
    _a_yes_may_only_be_polite,
)
