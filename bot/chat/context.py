"""Rules that correct a meaning by what is on the screen. The first that applies decides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.chat import guards
from bot.chat.meanings import ANSWERS, Meaning
from bot.chat.message import Message
from bot.chat.scene import Scene


@dataclass(frozen=True)
class Reading:
    """A meaning that the wording suggests."""

    scene: Scene
    message: Message
    meaning: Meaning

    @property
    def question(self) -> Message | None:
        asked = self.scene.question
        return Message(asked.text) if asked else None

    @property
    def says_yes_or_no(self) -> bool:
        return self.message.has("opens-yes", "ends-yes", "opens-no")

    @property
    def is_on_the_question(self) -> bool:
        """It names the question's cause or tool, or no cause while the question is fresh."""
        question = self.scene.question
        if question is None:
            return False
        cause = self.scene.engine.cases[question.case].cause
        subjects = self.message.subjects
        names_it = any(cause in subject.causes for subject in subjects)
        is_a_reply = self.message.has("looked", "kernel-log") or not self.scene.has_moved_on
        return names_it or self.message.shares(question.text) > 1 or (is_a_reply and not subjects)


def in_context(reading: Reading) -> Meaning:
    meaning = next(filter(None, (rule(reading) for rule in _RULES)), reading.meaning)
    return guards.instead_of(meaning, reading.message) or meaning


def _a_question_is_no_news(reading: Reading) -> Meaning | None:
    """ "So it is not the GPU?" denies nothing, and "did that fix it?" fixes nothing."""
    message = reading.message
    if reading.meaning is Meaning.OBSERVATION and message.has("asks-about-it"):
        return Meaning.LOOKUP  # of an error that it quotes
    only_asks = len(message.clauses) == 1 and message.plain.endswith("?")
    if not only_asks or reading.meaning is Meaning.UNDO:
        return None
    if reading.meaning in (Meaning.DENIAL, Meaning.OBSERVATION):
        return Meaning.COULD_IT_BE
    return Meaning.CHECK if reading.meaning in (Meaning.FIXED, Meaning.NEW_ERROR) else None


def _the_setup_is_no_cause(reading: Reading) -> Meaning | None:
    """ "I am not in Docker" changes the fix, and denies no cause."""
    message = reading.message
    is_a_statement = reading.meaning in (Meaning.DENIAL, Meaning.NO)
    return Meaning.SETUP if is_a_statement and message.setup and not message.subjects else None


def _what_was_not_seen_is_no_evidence(reading: Reading) -> Meaning | None:
    """As evidence, "dmesg shows no killed process" would raise the cause that it denies."""
    if reading.meaning not in (Meaning.OBSERVATION, Meaning.YES) or reading.says_yes_or_no:
        return None
    denies = any(
        clause.has("not", "nothing")
        and (clause.has("kernel-log") or any(map(reading.scene.candidate_for, clause.subjects)))
        for clause in reading.message.clauses
    )
    if not denies or reading.message.has("works", "pattern"):
        return None
    return in_context(replace(reading, meaning=Meaning.NO))


def _a_figure_may_speak_either_way(reading: Reading) -> Meaning | None:
    """As evidence, "the node has 500G of RAM" would raise a cause that it may be meant against."""
    message = reading.message
    if reading.meaning is not Meaning.OBSERVATION or message.has("exhausted", "grows", "pattern"):
        return None
    if not any(map(reading.scene.candidate_for, message.subjects)):
        return None
    if message.has("plenty"):
        return Meaning.DENIAL
    return Meaning.UNSURE if any(map(str.isdigit, message.plain)) else None


def _an_answer_needs_its_question(reading: Reading) -> Meaning | None:
    if reading.meaning not in ANSWERS or reading.is_on_the_question:
        return None
    if not (reading.message.subjects or reading.message.has("kernel-log")):
        return Meaning.UNSURE
    return Meaning.OBSERVATION if reading.meaning is Meaning.YES else Meaning.DENIAL


def _a_finding_can_be_read_either_way(reading: Reading) -> Meaning | None:
    """To "does it list nothing?", "it lists nothing" is a yes. Only the word itself is safe."""
    question = reading.question
    if reading.meaning not in ANSWERS or question is None or reading.says_yes_or_no:
        return None
    return Meaning.UNSURE if question.has("not", "nothing", "lacks") else None


_RULES: Sequence[Callable[[Reading], Meaning | None]] = (
    _a_question_is_no_news,
    _the_setup_is_no_cause,
    _what_was_not_seen_is_no_evidence,
    _a_figure_may_speak_either_way,
    _an_answer_needs_its_question,
    _a_finding_can_be_read_either_way,
)
