"""What a turn starts from, and what it leaves."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.answer import Answer, Candidate, Question
from bot.chat.meanings import ANSWERS, LABELS, Intent, Meaning, Request
from bot.conversation import NO_QUESTION, SHOWS_THE_ANSWER, Conversation, Kind, Vote, diagnose
from bot.engine import Engine
from bot.responder import wording
from bot.responder.reply import Reply, text, to_markdown
from kb.chat import Subject
from kb.schema import Case

_HINTS = {
    Meaning.UNDO: "Reply `undo` to take this back.",
    Meaning.BACKGROUND: "Reply `tell me more` for the background.",
}


@dataclass(frozen=True)
class Scene:
    """A conversation, and the diagnosis that its user has before them."""

    engine: Engine
    conversation: Conversation = field(default_factory=Conversation)
    # The diagnosis, once made. `cached_property` would make all threads wait for one lock.
    _made: list[Answer] = field(default_factory=list, compare=False, repr=False)

    @property
    def diagnosis(self) -> Answer | None:
        """None while there is no evidence."""
        if self.conversation.evidence and not self._made:
            self._made.append(diagnose(self.engine, self.conversation))
        return next(iter(self._made), None)

    @property
    def shown(self) -> Answer:
        """The diagnosis, for code that runs only once there is evidence."""
        assert self.diagnosis
        return self.diagnosis

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return self.diagnosis.candidates if self.diagnosis else ()

    @property
    def question(self) -> Question | None:
        """What a yes or a no would answer: the last reply's question, or else the answer's."""
        case = self.engine.cases.get(self.conversation.asked or "")
        if case and case.question:
            return Question(case.id, case.question)
        return self.diagnosis.question if self.diagnosis else None

    @property
    def has_moved_on(self) -> bool:
        """Whether other talk has come since the question, so that a bare yes may be to that."""
        return self.conversation.asked == NO_QUESTION

    def having(self, conversation: Conversation) -> "Scene":
        """The next scene. It diagnoses again only if something that counts has changed."""
        counts = ("evidence", "answers", "ruled_out", "facts", "tried")
        is_alike = all(
            getattr(conversation, key) == getattr(self.conversation, key) for key in counts
        )
        return Scene(self.engine, conversation, self._made if is_alike else [])

    def candidate(self, case: str | None) -> Candidate | None:
        return next((each for each in self.candidates if each.case.id == case), None)

    def candidate_for(self, subject: Subject) -> Candidate | None:
        named = (
            each
            for each in self.candidates
            if each.cause in subject.causes and subject.cases.search(each.case.id)
        )
        return next(named, None)

    def meant(self, request: Request) -> Candidate | None:
        """The cause that a button or the words name, or else the one under discussion."""
        if request.case:
            return self.candidate(request.case)
        named = map(self.candidate_for, request.message.subjects)
        discussed = self.candidate(self.conversation.focus)
        return next(filter(None, [*named, discussed, *self.candidates]), None)

    def general_case(self, cause: str | None) -> Case | None:
        cases = [case for case in self.engine.cases.values() if case.cause == cause]
        return max(cases, key=lambda case: case.general, default=None)

    def is_sure_of(self, candidate: Candidate) -> bool:
        return candidate is self.shown.explained_by

    def rated(self, candidate: Candidate) -> str:
        """Such as `A GPU is failing: possible (40%).`, or only the title of a sure cause."""
        if self.is_sure_of(candidate):
            return f"{candidate.title}."
        return f"{candidate.title}: {wording.certainty(self.shown, candidate)}."


@dataclass(frozen=True)
class Turn:
    kind: Kind
    scene: Scene  # after this turn
    reply: Reply = ()  # it holds none of the user's own words
    choices: tuple[Meaning, ...] = ()  # buttons
    cases: tuple[Case, ...] = ()  # of a lookup: the closest, best first
    open_question: str | None = None  # what the knowledge base cannot answer; masked
    intent: Intent = Intent.OTHER
    votes: Mapping[str, Vote | None] = field(default_factory=dict)  # by case; None takes one back

    @property
    def conversation(self) -> Conversation:
        return self.scene.conversation

    @property
    def diagnosis(self) -> Answer | None:
        return self.scene.diagnosis

    @property
    def shows_the_answer(self) -> bool:
        """Whether the whole answer follows the reply."""
        return self.kind in SHOWS_THE_ANSWER and self.diagnosis is not None

    def to_markdown(self) -> str:
        """Without buttons, the words to type stand in for those that are needed."""
        hint = next((_HINTS[each] for each in self.choices if each in _HINTS), None)
        if self.intent is Intent.UNSURE and self.choices:
            hint = "Reply with one of: " + ", ".join(f"“{LABELS[c]}”" for c in self.choices)
        return to_markdown(self.reply + text(hint))

    def after(self, opening: Reply) -> "Turn":
        return replace(self, reply=opening + self.reply)


def telling(scene: Scene, reply: Reply, *choices: Meaning, about: Candidate | None = None) -> Turn:
    """A reply that changes nothing but the case under discussion."""
    if about:
        scene = scene.having(replace(scene.conversation, focus=about.case.id))
    return Turn("unchanged", scene, reply, choices)


def asking(turn: Turn, lead: str, case: Case | None) -> Turn:
    """The reply ends with the case's question, if that is still to be answered."""
    conversation = turn.conversation
    if case is None or case.question is None or case.id in conversation.answers:
        return turn
    return replace(
        turn,
        scene=turn.scene.having(replace(conversation, asked=case.id)),
        reply=turn.reply + text(lead, case.question),
        choices=ANSWERS,
    )


def gist(diagnosis: Answer | None) -> tuple[object, ...]:
    """Equal for two answers that differ only in their figures and fixes."""
    if diagnosis is None:
        return ()
    return diagnosis.verdict, diagnosis.question, *(c.case.id for c in diagnosis.candidates[:1])
