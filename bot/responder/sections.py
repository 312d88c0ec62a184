"""What a reply says, and in which order. Text, Markdown, Slack and the page only lay it out.

The order is a reader's: what failed, where, why, what to do, and whether to run it again. All text
here is plain, and each format escapes it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.answer import Answer, Candidate, Picture, Question, Quote
from bot.responder import wording
from bot.responder.script import command_for, windows_steps
from kb.schema import Case, Fix, Source

_FIXES_OF_A_SURE_CAUSE = 3
_FIXES_OF_THE_LIKELIEST = 2
_PICTURES_SHOWN = 8
_WORTH_ITS_FIX = 0.05  # a cause that is less likely is only named


@dataclass(frozen=True)
class Heading:
    title: str


@dataclass(frozen=True)
class Evidence:
    """Lines of the log. If there is a first fault, it leads."""

    quotes: tuple[Quote, ...]
    label: str = "Evidence"  # of the first quote
    who: str = ""  # whose line that is
    own_code: str = ""


@dataclass(frozen=True)
class Explanation:
    """A case's sentences, with `code` in backticks."""

    text: str


@dataclass(frozen=True)
class Remarks:
    """Sentences that may hold any text from the log."""

    sentences: tuple[str, ...]


@dataclass(frozen=True)
class Fixes:
    shown: tuple[Fix, ...]
    further: tuple[Fix, ...] = ()  # for formats that can fold them away
    label: str = "Fix"


@dataclass(frozen=True)
class Rerun:
    text: str


@dataclass(frozen=True)
class Confirm:
    """Run the pre-flight script, or where there is no `sh`, follow the steps."""

    node: str | None
    steps: tuple[str, ...] = ()
    command: str = ""  # runs the saved script; it may hold names from the log


@dataclass(frozen=True)
class Sources:
    case: Case

    @property
    def first(self) -> Source | None:
        return next(iter(self.case.sources), None)


@dataclass(frozen=True)
class Cause:
    """One of several that the failure may have."""

    title: str
    certainty: str
    confidence: float
    body: tuple["Section", ...]
    gist: tuple["Section", ...]  # as much of it as a format that cannot fold has room for


@dataclass(frozen=True)
class Causes:
    causes: tuple[Cause, ...]
    are_runners_up: bool  # of a sure cause


Section = (
    (Heading | Evidence | Explanation | Remarks | Fixes | Rerun | Question | Confirm | Sources)
    | Causes
    | Picture
)


def sections_of(answer: Answer) -> list[Section]:
    return [*what_happened(answer), *what_to_do(answer)]


def case_sections(case: Case, fixes: int | None = None) -> list[Section]:
    """A case by itself, with no log to fit it to."""
    texts = filter(None, [case.summary, case.explanation])
    general = case.fixes_for_any_job[:fixes]
    particular = case.fixes_without_a_log[len(general) : fixes]
    shown: list[Section] = [Fixes(general)] if general else []
    shown += [Remarks((wording.FOR_SOME_JOBS,)), Fixes(particular)] if particular else []
    return [Heading(case.title), *map(Explanation, texts), *shown, Sources(case)]


def offers_script(answer: Answer) -> bool:
    return any(not each.steps for each in _confirmation(answer))


def what_happened(answer: Answer) -> Iterator[Section]:
    yield Heading(answer.headline)
    fault, best = answer.first_fault, next(iter(answer.candidates), None)
    quotes = tuple(
        dict.fromkeys([*([fault.quote] if fault else []), *(best.evidence if best else ())])
    )
    if fault:
        who = wording.origin(fault)
        yield Evidence(quotes, wording.fault_label(answer), who, wording.own_code(answer))
    elif quotes:
        yield Evidence(quotes)
    if answer.explained_by:
        yield Explanation(answer.explained_by.summary)
    if remarks := wording.remarks(answer):
        yield Remarks(tuple(remarks))


def what_to_do(answer: Answer) -> Iterator[Section]:
    sure = answer.explained_by
    others = tuple(_cause(answer, each) for each in answer.worth_naming if each is not sure)
    if sure:
        yield _fixes(sure.fixes, _FIXES_OF_A_SURE_CAUSE)
    elif others:
        yield Causes(others, are_runners_up=False)
    if answer.advice:
        steps = (Fix.model_construct(text=a.text, command=a.command) for a in answer.advice)
        yield Fixes(tuple(steps), label="Next")
    if rerun := wording.rerun(answer):
        yield Rerun(rerun)
    if answer.question:
        yield answer.question
    yield from _confirmation(answer)
    if sure:
        yield Sources(sure.case)
    if sure and others:
        yield Causes(others, are_runners_up=True)
    yield from answer.pictures[-_PICTURES_SHOWN:]


def _cause(answer: Answer, candidate: Candidate) -> Cause:
    is_first = candidate is answer.candidates[0]
    body: tuple[Section, ...] = (
        Explanation(" ".join([candidate.summary, *candidate.reasons[:2]])),
        _fixes(candidate.fixes, _FIXES_OF_THE_LIKELIEST if is_first else 1),
        Sources(candidate.case),
    )
    short = (
        (Explanation(candidate.finding), *body[1:])
        if candidate.confidence >= _WORTH_ITS_FIX
        else ()
    )
    certainty = wording.certainty(answer, candidate)
    return Cause(
        candidate.case.title, certainty, candidate.confidence, body, body if is_first else short
    )


def _fixes(fixes: Sequence[Fix], shown: int) -> Fixes:
    return Fixes(tuple(fixes[:shown]), tuple(fixes[shown:]))


def _confirmation(answer: Answer) -> Iterator[Confirm]:
    if not answer.worth_checking:
        return
    if answer.facts.get("os") != "windows":
        yield Confirm(wording.node(answer), command=command_for(answer))
    elif steps := windows_steps(answer):
        yield Confirm(None, tuple(steps))
