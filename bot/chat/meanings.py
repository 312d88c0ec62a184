"""What a message can mean."""

from dataclasses import dataclass
from enum import StrEnum

from bot.chat.message import Message
from bot.intake.records import Excerpt


class Intent(StrEnum):
    """The meanings as the API names them."""

    WHY = "why"
    FIX = "fix"
    EVIDENCE = "evidence"
    WHERE = "where"
    CHECK = "check"
    RERUN = "rerun"
    LOOKUP = "lookup"
    FIXED = "fixed"
    NOT_FIXED = "not-fixed"
    YES = "yes"
    NO = "no"
    DENIAL = "denial"
    OBSERVATION = "observation"
    UNDO = "undo"
    OTHER = "other"
    UNSURE = "unsure"

    @property
    def changes_the_diagnosis(self) -> bool:
        return self in ("fixed", "not-fixed", "yes", "no", "denial", "observation", "undo")


class Meaning(StrEnum):
    """Each but `BACKGROUND` and `UNSURE` has its examples in kb/chat/phrases, by that name."""

    WHY = "why"
    BACKGROUND = "background"
    FIX = "fix"
    OTHER_FIX = "other-fix"
    SETUP = "setup"
    EVIDENCE = "evidence"
    COULD_IT_BE = "could-it-be"
    WHERE = "where"
    CHECK = "check"
    CANNOT_CHECK = "cannot-check"
    RERUN = "rerun"
    LOOKUP = "lookup"
    FIXED = "fixed"
    NOT_FIXED = "not-fixed"
    YES = "yes"
    NO = "no"
    DENIAL = "denial"
    OBSERVATION = "observation"
    NEW_ERROR = "new-error"
    UNDO = "undo"
    THANKS = "thanks"
    WILL_TRY = "will-try"
    HELP = "help"
    OFF_TOPIC = "off-topic"
    UNSURE = "unsure"

    @property
    def intent(self) -> Intent:
        return _INTENT_OF.get(self) or Intent(self)


VOTES = (Meaning.FIXED, Meaning.NOT_FIXED)
ANSWERS = (Meaning.YES, Meaning.NO)

_INTENT_OF = {
    Meaning.BACKGROUND: Intent.WHY,
    Meaning.OTHER_FIX: Intent.FIX,
    Meaning.SETUP: Intent.FIX,
    Meaning.COULD_IT_BE: Intent.EVIDENCE,
    Meaning.CANNOT_CHECK: Intent.CHECK,
    Meaning.NEW_ERROR: Intent.OBSERVATION,
    Meaning.THANKS: Intent.OTHER,
    Meaning.WILL_TRY: Intent.OTHER,
    Meaning.HELP: Intent.OTHER,
    Meaning.OFF_TOPIC: Intent.OTHER,
}

#: The buttons. Typing a label does the same as pressing it.
LABELS = {
    Meaning.WHY: "Explain it",
    Meaning.BACKGROUND: "Tell me more",
    Meaning.FIX: "How do I fix it?",
    Meaning.OTHER_FIX: "Another fix",
    Meaning.EVIDENCE: "Show the evidence",
    Meaning.COULD_IT_BE: "What else could it be?",
    Meaning.WHERE: "Where did it fail?",
    Meaning.CHECK: "How do I check?",
    Meaning.RERUN: "Should I rerun it?",
    Meaning.LOOKUP: "Look it up",
    Meaning.FIXED: "This fixed it",
    Meaning.NOT_FIXED: "That did not help",
    Meaning.YES: "Yes",
    Meaning.NO: "No",
    Meaning.DENIAL: "That is not the cause",
    Meaning.OBSERVATION: "Add it as evidence",
    Meaning.NEW_ERROR: "It is a new error",
    Meaning.UNDO: "Undo",
}
#: The buttons of a whole answer, by the ids that open pages and posted messages hold.
ANSWER_BUTTONS = {
    "yes": Meaning.YES,
    "no": Meaning.NO,
    "fixed": Meaning.FIXED,
    "wrong": Meaning.NOT_FIXED,
}


@dataclass(frozen=True)
class Request:
    """A message as it was understood, or a button."""

    meaning: Meaning
    message: Message = Message("")  # noqa: RUF009 (it is frozen)
    logs: tuple[Excerpt, ...] = ()
    options: tuple[Meaning, ...] = ()  # of `UNSURE`: what it may mean, likeliest first
    # A button names its case and fix, so that a double click or a stale tab cannot hit the next.
    case: str | None = None
    fix: str | None = None
