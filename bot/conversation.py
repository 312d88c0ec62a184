"""A conversation about one dead job, for every channel: more evidence for the same diagnosis.

Nothing here does I/O. A channel loads a `Conversation`, calls one of the functions that return
a `Turn`, stores `turn.conversation`, and shows the rest in its own format.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal

from bot.answer import Answer
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt, InputError, InputTooLargeError, Unread
from bot.intake.secrets import mask, mask_and_count
from kb.schema import Case

if TYPE_CHECKING:
    from bot.engine import Engine

# Format 1 is frozen apart from the classes: these keys stay, and new ones go at the top level.
FORMAT = 1
_EXCERPT_KEYS = ("name", "lines", "total_lines", "secrets", "thinned")
_EXCHANGE_KEYS = ("kind", "said", "note", "cases")
_BLANK_LINES = 3

MAX_EXCERPTS = 4096  # files and messages in one conversation
MAX_CHARACTERS = 32_000_000  # of the lines kept from them
MAX_HISTORY = 50  # exchanges; older ones are forgotten, and their evidence stays
_SHORT = 240  # characters; a longer line is a report or a log, whatever it starts with

Kind = Literal["evidence", "answered", "ruled-out", "fixed", "lookup", "unchanged"]


@dataclass(frozen=True)
class Exchange:
    """A past turn, for a channel that has no transcript of its own."""

    kind: Kind
    said: str  # masked
    note: str
    cases: tuple[str, ...] = ()  # ids


@dataclass(frozen=True)
class Conversation:
    """All that a diagnosis depends on. Its text is masked, so it may be stored."""

    excerpts: tuple[Excerpt, ...] = ()
    answers: Mapping[str, bool] = field(default_factory=dict)  # by `Question.case`
    ruled_out: tuple[str, ...] = ()  # cause ids
    history: tuple[Exchange, ...] = ()  # empty unless the channel calls `remember`

    def to_json(self) -> str:
        return json.dumps(
            {
                "format": FORMAT,
                "excerpts": [_fields(excerpt, _EXCERPT_KEYS) for excerpt in self.excerpts],
                "gaps": [excerpt.gaps for excerpt in self.excerpts],
                "unread": [excerpt.unread for excerpt in self.excerpts],
                "answers": dict(self.answers),
                "ruled_out": self.ruled_out,
                "history": [_fields(exchange, _EXCHANGE_KEYS) for exchange in self.history],
            },
            separators=(",", ":"),
        )

    @classmethod
    def from_json(cls, text: str) -> Conversation:
        data = json.loads(text)
        if data.get("format") != FORMAT:
            raise InputError("This conversation was saved by a newer release of firstfault.")
        gaps = data.get("gaps") or [None] * len(data["excerpts"])
        unread = data.get("unread") or [None] * len(data["excerpts"])
        excerpts = tuple(map(_excerpt_from, data["excerpts"], gaps, unread))
        history = tuple(
            Exchange(
                **{**exchange, "said": mask(exchange["said"]), "cases": tuple(exchange["cases"])}
            )
            for exchange in data.get("history", ())
        )
        return cls(_masked_again(excerpts), data["answers"], tuple(data["ruled_out"]), history)


def _fields(record: object, keys: Iterable[str]) -> dict[str, object]:
    return {key: getattr(record, key) for key in keys}


def _excerpt_from(
    stored: dict[str, Any], gaps: list[list[int]] | None, unread: str | None
) -> Excerpt:
    lines = tuple((number, text) for number, text in stored["lines"])
    if gaps is None:  # a row without them: any jump in line numbers may hide something
        jumps = pairwise(number for number, _ in lines)
        gaps = [[low + 1, high - 1] for low, high in jumps if high - low > _BLANK_LINES + 1]
    return Excerpt(
        **{**stored, "lines": lines},
        gaps=tuple((low, high) for low, high in gaps),
        unread=Unread(unread) if unread else None,
    )


def _masked_again(excerpts: tuple[Excerpt, ...]) -> tuple[Excerpt, ...]:
    """The release that stored them may have known fewer secrets. Names stay distinct."""
    masked: dict[str, Excerpt] = {}
    for excerpt in excerpts:
        text, missed = mask_and_count("\n".join(line for _, line in excerpt.lines))
        lines = tuple(zip((number for number, _ in excerpt.lines), text.split("\n"), strict=False))
        name = stem = mask(excerpt.name)
        number = 1
        while name in masked:
            number += 1
            name = f"{stem} ({number})"
        masked[name] = replace(excerpt, name=name, lines=lines, secrets=excerpt.secrets + missed)
    return tuple(masked.values())


@dataclass(frozen=True)
class Turn:
    kind: Kind
    conversation: Conversation  # after this turn
    diagnosis: Answer | None  # of that conversation; None while it holds no evidence
    note: str = ""  # what was understood, as a sentence that holds none of the user's text
    # lookup: the matches, best first. fixed, ruled-out: the case that the user meant.
    cases: tuple[Case, ...] = ()


def diagnose(engine: Engine, conversation: Conversation) -> Answer:
    return engine.diagnose(
        conversation.excerpts, answers=conversation.answers, ruled_out=conversation.ruled_out
    )


def add(conversation: Conversation, excerpts: Iterable[Excerpt]) -> Conversation:
    """Add logs or script output. A repeat is dropped, and a name in use gets a number."""
    kept = {excerpt.name: excerpt for excerpt in conversation.excerpts}
    size = sum(map(_size, kept.values()))
    for excerpt in excerpts:
        name, number = excerpt.name, 1
        while name in kept and kept[name].lines != excerpt.lines:
            number += 1
            name = f"{excerpt.name} ({number})"
        if name in kept:
            continue
        kept[name] = replace(excerpt, name=name)
        size += _size(excerpt)
        if len(kept) > MAX_EXCERPTS or size > MAX_CHARACTERS:
            raise InputTooLargeError(
                f"A conversation holds at most {MAX_EXCERPTS:,} files and messages and "
                f"{MAX_CHARACTERS:,} characters of kept lines. Start a new one with the logs "
                "of the ranks that failed."
            )
    return replace(conversation, excerpts=tuple(kept.values()))


def answer(conversation: Conversation, case: str, yes: bool) -> Conversation:
    """Answer the question of `case`, which is `Answer.question.case`."""
    return replace(conversation, answers={**conversation.answers, case: yes})


def rule_out(conversation: Conversation, cause: str) -> Conversation:
    if cause in conversation.ruled_out:
        return conversation
    return replace(conversation, ruled_out=(*conversation.ruled_out, cause))


def remember(conversation: Conversation, exchange: Exchange) -> Conversation:
    return replace(conversation, history=(*conversation.history, exchange)[-MAX_HISTORY:])


def show(engine: Engine, conversation: Conversation, excerpts: Iterable[Excerpt]) -> Turn:
    """The user brings logs, script output or a report."""
    longer = add(conversation, excerpts)
    if longer == conversation:
        return _turn("unchanged", engine, conversation, "That is already in this conversation.")
    return _turn("evidence", engine, longer)


def reply(engine: Engine, conversation: Conversation, yes: bool) -> Turn:
    """The user answers the open question."""
    now = _turn("unchanged", engine, conversation, "No question is open.")
    if not (now.diagnosis and now.diagnosis.question):
        return now
    answered = answer(conversation, now.diagnosis.question.case, yes)
    return _turn("answered", engine, answered, f"You answered {'yes' if yes else 'no'}.")


def did_not_help(engine: Engine, conversation: Conversation) -> Turn:
    """The user rules the top cause out."""
    now = _turn("unchanged", engine, conversation, "No cause is left to rule out.")
    if not (now.diagnosis and now.diagnosis.candidates):
        return now
    case = now.diagnosis.candidates[0].case
    note = f"Ruled out: {case.title}."
    return _turn("ruled-out", engine, rule_out(conversation, case.cause), note, (case,))


def fixed(engine: Engine, conversation: Conversation) -> Turn:
    """The user says that the top cause's fix worked. The channel records it."""
    now = _turn("unchanged", engine, conversation, "Good to hear. No cause had been suggested.")
    if not (now.diagnosis and now.diagnosis.candidates):
        return now
    case = now.diagnosis.candidates[0].case
    return replace(now, kind="fixed", note=f"Marked as fixed: {case.title}.", cases=(case,))


def look_up(engine: Engine, conversation: Conversation, question: str) -> Turn:
    """The user asks in plain words. A question is not evidence, so it is not kept."""
    cases = tuple(engine.search(question, limit=3))
    note = "" if cases else "No case is close to that question. Other words or the log may help."
    return _turn("lookup", engine, conversation, note, cases)


def say(engine: Engine, conversation: Conversation, text: str, name: str = "paste") -> Turn:
    """Take whatever the user typed or pasted. `name` labels it if it is kept as evidence."""
    return hear(engine, conversation, read_text(name, text, engine.site_patterns))


def hear(engine: Engine, conversation: Conversation, excerpt: Excerpt) -> Turn:
    """`say`, for a message that has been read already."""
    opening, *rest = [line.strip() for _, line in excerpt.lines if line.strip()] or [""]
    words = " ".join(opening.lower().replace("’", "'").split()) if len(opening) <= _SHORT else ""
    if _DID_NOT_HELP.match(words) and (rest or not engine.read([excerpt]).shows_an_error):
        turn = did_not_help(engine, conversation)
        if not rest:
            return turn
        if turn.kind == "ruled-out":  # and the new log follows
            longer = add(turn.conversation, [excerpt])
            return _turn("ruled-out", engine, longer, turn.note, turn.cases)
    if conversation.excerpts and not rest and _ASKS.match(words):
        return look_up(engine, conversation, opening)  # an error that it names is no new evidence
    if words and len(rest) < 3 and not engine.read([excerpt]).shows_an_error:
        if not rest and _FIXED.match(words) and not _DOUBT.search(words):
            return fixed(engine, conversation)
        if not rest and (said := _YES_OR_NO.match(words)):
            turn = reply(engine, conversation, said["yes"] is not None)
            # With no question open, "no, it hangs at the first step" is still worth reading.
            if turn.kind == "answered" or len(words.split()) <= 3:
                return turn
        if not rest and _THANKS.fullmatch(words):
            return _turn("unchanged", engine, conversation, "Paste a log, or ask a question.")
        message = " ".join([opening, *rest])
        asks = _ASKS.match(words) or _MAY_ASK.match(words) or message.endswith("?")
        if asks and len(message) <= _SHORT:
            return look_up(engine, conversation, message)
    return show(engine, conversation, [excerpt])


_LEAD = r"(?:(?:no|nope|yes|yep|ok|okay|sorry|sadly|unfortunately|great|thanks|thank you)\W+)*"
_IT = r"(?:(?:that|this|it|the|your|those|these)(?: fix(?:es)?| one)? )"
_END = r"(?: for (?:me|us)| either| at all| now| too| sadly| thanks)?\s*(?:$|[.,;:!(–—-])"
_DID_NOT_HELP = re.compile(
    rf"{_LEAD}(?:i tried (?:that|this|it)\W+(?:but |and )?)?(?:"
    rf"{_IT}?(?:did|does|do) ?n[o']?t (?:help|work|fix (?:it|this|that))"
    rf"|{_IT}?made no difference|(?:that|this|it)(?:'s| is| was) (?:wrong|not it|not the cause)"
    rf"|wrong|no (?:luck|change)|(?:still|i get)(?: the)? same (?:error|problem)"
    rf"|same (?:error|problem)|(?:it )?still (?:fails|failing|crashes|broken)){_END}"
)
_FIXED = re.compile(
    rf"{_LEAD}(?:{_IT}?(?:fixed|solved|resolved)(?: it| the (?:problem|issue))?"
    rf"|{_IT}?(?:worked|helped|works now|did the trick)|(?:that|this) (?:was it|works)){_END}"
)
_DOUBT = re.compile(r"\b(?:but|however|except|until|only|still|then)\b|\?")
_YES_OR_NO = re.compile(
    r"(?:(?P<yes>yes|yeah|yep|yup|y)|no|nope|n)(?:$|\s*[.,;!]| (?:it|i|we|they|there)\b)"
)
_THANKS = re.compile(r"(?:(?:hi|hello|hey|help|ok|okay|thanks|thank you|thx)\W*)+")
_ASKS = re.compile(
    r"(?:how|what|why|which|where|explain|tell me|(?:should|can|could|do) (?:i|we|you))[ ']"
)
# A piece of a log can start so too, as in "is killed by signal".
_MAY_ASK = re.compile(r"(?:is|are|does|will) (?!not |killed )")


def _size(excerpt: Excerpt) -> int:
    return sum(len(text) + 1 for _, text in excerpt.lines)


def _turn(
    kind: Kind,
    engine: Engine,
    conversation: Conversation,
    note: str = "",
    cases: tuple[Case, ...] = (),
) -> Turn:
    diagnosis = diagnose(engine, conversation) if conversation.excerpts else None
    return Turn(kind, conversation, diagnosis, note, cases)
