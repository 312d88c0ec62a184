"""A conversation about one dead job, as every channel stores it. bot/chat takes its turns."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from typing import Any, Literal

from bot.answer import Answer, Candidate, ModelReply, NoParagraph, Paragraph
from bot.engine import Engine
from bot.intake.records import Excerpt, InputError, InputTooLargeError, Unread
from bot.intake.secrets import mask, mask_and_count
from bot.responder.reply import Part, PartKind, Reply
from kb.schema import Fix

# Format 1 is frozen apart from the classes: these keys stay, and new ones go at the top level.
FORMAT = 1
_EXCERPT_KEYS = ("name", "lines", "total_lines", "secrets", "thinned")
_EXCHANGE_KEYS = ("kind", "said", "note", "cases")
_BLANK_LINES = 3

MAX_EXCERPTS = 4096  # files and messages in one conversation
MAX_CHARACTERS = 32_000_000  # of the lines kept from them
MAX_HISTORY = 50  # exchanges; older ones are forgotten, and their evidence stays

#: What a turn did. After these three, the answer is shown again:
#: `evidence`, `answered` and `ruled-out`. After `lookup`, its closest case is.
Kind = Literal["evidence", "answered", "ruled-out", "fixed", "noted", "lookup", "unchanged"]
SHOWS_THE_ANSWER: tuple[Kind, ...] = ("evidence", "answered", "ruled-out")
Vote = Literal["fixed", "wrong"]
#: For `Conversation.asked`: the answer has a question, and the talk has moved on from it.
NO_QUESTION = ""


@dataclass(frozen=True)
class Exchange:
    """A past turn, for a channel that has no transcript of its own."""

    kind: Kind
    said: str  # masked
    note: str  # the gist of the answer that was shown, which stays when a later one replaces it
    cases: tuple[str, ...] = ()  # ids
    reply: Reply = ()
    question: str = ""  # masked; the message, if the cases leave it open
    paragraph: ModelReply | None = field(default=None, compare=False)  # it arrives later


@dataclass(frozen=True)
class Change:
    """What `undo` needs."""

    what: str  # follows "Taken back:"
    excerpts: int  # how many there were
    before: "Conversation"  # without its excerpts, history and changes


@dataclass(frozen=True)
class Conversation:
    """All that a diagnosis and the next turn depend on. Its text is masked, so it may be stored."""

    excerpts: tuple[Excerpt, ...] = ()
    answers: Mapping[str, bool] = field(default_factory=dict)  # by `Question.case`
    ruled_out: tuple[str, ...] = ()  # cause ids
    history: tuple[Exchange, ...] = ()  # empty unless the channel calls `remember`
    facts: Mapping[str, str] = field(default_factory=dict)  # what the user said of their setup
    tried: tuple[str, ...] = ()  # keys of what did not help
    votes: Mapping[str, Vote] = field(default_factory=dict)  # by case id
    over: bool = False  # this failure is cured or gone, so the next error is a new one
    start: int = 0  # the excerpts before this one are of earlier failures
    focus: str | None = None  # the case under discussion, if it is not the leading one
    unclear: str = ""  # the last message, if it was not understood
    asked: str | None = None  # the case whose question the last reply put, if not the answer's
    choices: tuple[str, ...] = ()  # the meanings of the last reply's buttons
    changes: tuple[Change, ...] = ()

    @property
    def evidence(self) -> tuple[Excerpt, ...]:
        """Of the failure under discussion."""
        return self.excerpts[self.start :]

    @property
    def answer_at(self) -> int:
        """The exchange after which the current answer stands, or -1."""
        shown = (n for n, each in enumerate(self.history) if each.kind in SHOWS_THE_ANSWER)
        return max(shown, default=-1)

    def to_json(self) -> str:
        return json.dumps(
            {
                "format": FORMAT,
                "excerpts": [_fields(excerpt, _EXCERPT_KEYS) for excerpt in self.excerpts],
                "gaps": [excerpt.gaps for excerpt in self.excerpts],
                "unread": [excerpt.unread for excerpt in self.excerpts],
                "pictures": [excerpt.is_a_picture for excerpt in self.excerpts],
                **_standing(self),
                "history": [_fields(exchange, _EXCHANGE_KEYS) for exchange in self.history],
                "replies": [[asdict(part) for part in each.reply] for each in self.history],
                "questions": [each.question for each in self.history],
                "paragraphs": [each.paragraph and asdict(each.paragraph) for each in self.history],
                "unclear": self.unclear,
                "asked": self.asked,
                "choices": self.choices,
                "changes": [
                    {"what": each.what, "excerpts": each.excerpts, **_standing(each.before)}
                    for each in self.changes
                ],
            },
            separators=(",", ":"),
        )

    @classmethod
    def from_json(cls, text: str) -> "Conversation":
        data = json.loads(text)
        if data.get("format") != FORMAT:
            raise InputError("This conversation was saved by a newer release of firstfault.")
        excerpts = data["excerpts"]
        of_each = (
            data.get(key) or [None] * len(excerpts) for key in ("gaps", "unread", "pictures")
        )
        history = data.get("history", ())
        later_keys = ("replies", "questions", "paragraphs")
        beside = (data.get(key) or [None] * len(history) for key in later_keys)
        return replace(
            _standing_from(data),
            excerpts=_masked_again(tuple(map(_excerpt_from, excerpts, *of_each))),
            history=tuple(map(_exchange_from, history, *beside)),
            unclear=mask(data.get("unclear", "")),
            asked=data.get("asked"),
            choices=tuple(data.get("choices", ())),
            changes=tuple(
                Change(each["what"], each["excerpts"], _standing_from(each))
                for each in data.get("changes", ())
            ),
        )


def _standing(conversation: Conversation) -> dict[str, object]:
    """What the user has told, apart from the logs."""
    return {
        "answers": dict(conversation.answers),
        "ruled_out": conversation.ruled_out,
        "facts": dict(conversation.facts),
        "tried": conversation.tried,
        "votes": dict(conversation.votes),
        "over": conversation.over,
        "start": conversation.start,
        "focus": conversation.focus,
    }


def _standing_from(stored: Mapping[str, Any]) -> Conversation:
    return Conversation(
        answers=stored["answers"],
        ruled_out=tuple(stored["ruled_out"]),
        facts=stored.get("facts", {}),
        tried=tuple(stored.get("tried", ())),
        votes=stored.get("votes", {}),
        over=stored.get("over", False),
        start=stored.get("start", 0),
        focus=stored.get("focus"),
    )


def _exchange_from(
    stored: Mapping[str, Any],
    parts: Iterable[Mapping[str, str]] | None,
    question: str | None,
    paragraph: Mapping[str, str] | None,
) -> Exchange:
    # A command is a case's own text, in which masking would take a placeholder for a secret.
    reply = tuple(
        Part(kind, part["text"] if kind is PartKind.COMMAND else mask(part["text"]), part["url"])
        for part in parts or ()
        for kind in [PartKind(part["kind"])]
    )
    said, cases = mask(stored["said"]), tuple(stored["cases"])
    return Exchange(
        stored["kind"],
        said,
        stored["note"],
        cases,
        reply,
        mask(question or ""),
        _paragraph_from(paragraph),
    )


def _paragraph_from(stored: Mapping[str, str] | None) -> ModelReply | None:
    if stored is None:
        return None
    if "note" in stored:
        return NoParagraph(stored["note"])
    return Paragraph(stored["model"], mask(stored["text"]))


def _fields(record: object, keys: Iterable[str]) -> dict[str, object]:
    return {key: getattr(record, key) for key in keys}


def _excerpt_from(
    stored: dict[str, Any],
    gaps: list[list[int]] | None,
    unread: str | None,
    is_a_picture: bool | None,
) -> Excerpt:
    lines = tuple((number, text) for number, text in stored["lines"])
    if gaps is None:  # a row without them: any jump in line numbers may hide something
        jumps = pairwise(number for number, _ in lines)
        gaps = [[low + 1, high - 1] for low, high in jumps if high - low > _BLANK_LINES + 1]
    return Excerpt(
        **{**stored, "lines": lines},
        gaps=tuple((low, high) for low, high in gaps),
        unread=Unread(unread) if unread else None,
        is_a_picture=bool(is_a_picture),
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


def diagnose(engine: Engine, conversation: Conversation) -> Answer:
    """Fixes that did not help come last."""
    found = engine.diagnose(
        conversation.evidence,
        answers=conversation.answers,
        ruled_out=conversation.ruled_out,
        facts=conversation.facts,
    )

    def in_order(candidate: Candidate) -> Candidate:
        fixes = sorted(candidate.fixes, key=lambda fix: has_tried(conversation, candidate, fix))
        return replace(candidate, fixes=tuple(fixes))

    return replace(found, candidates=tuple(map(in_order, found.candidates)))


def has_tried(conversation: Conversation, candidate: Candidate, fix: Fix) -> bool:
    return fix_key(candidate, fix.text) in conversation.tried


def fix_key(candidate: Candidate, text: str) -> str:
    """A fix has no id, and its text may hold values from the log."""
    return hashlib.sha256(f"{candidate.cause} {text}".encode()).hexdigest()[:12]


def add(conversation: Conversation, excerpts: Iterable[Excerpt]) -> Conversation:
    """Add logs or script output. A repeat is dropped, and a name in use gets a number."""
    earlier = conversation.excerpts[: conversation.start]
    taken = {excerpt.name for excerpt in earlier}
    kept = {excerpt.name: excerpt for excerpt in conversation.evidence}
    size = sum(map(_size, conversation.excerpts))
    for excerpt in excerpts:
        name, number = excerpt.name, 1
        while name in taken or (name in kept and kept[name].lines != excerpt.lines):
            number += 1
            name = f"{excerpt.name} ({number})"
        if name in kept:
            continue
        kept[name] = replace(excerpt, name=name)
        size += _size(excerpt)
        if len(earlier) + len(kept) > MAX_EXCERPTS or size > MAX_CHARACTERS:
            raise InputTooLargeError(
                f"A conversation holds at most {MAX_EXCERPTS:,} files and messages and "
                f"{MAX_CHARACTERS:,} characters of kept lines. Start a new one with the logs "
                "of the ranks that failed."
            )
    return replace(conversation, excerpts=(*earlier, *kept.values()))


def answer(conversation: Conversation, case: str, yes: bool) -> Conversation:
    """Answer the question of `case`, which is `Answer.question.case`."""
    return replace(conversation, answers={**conversation.answers, case: yes})


def rule_out(conversation: Conversation, cause: str) -> Conversation:
    if cause in conversation.ruled_out:
        return conversation
    return replace(conversation, ruled_out=(*conversation.ruled_out, cause))


def remember(conversation: Conversation, exchange: Exchange) -> Conversation:
    return replace(conversation, history=(*conversation.history, exchange)[-MAX_HISTORY:])


def with_change(before: Conversation, after: Conversation, what: str) -> Conversation:
    """`after`, in which `undone` leads back to `before`."""
    standing = _standing_from(_standing(before))
    change = Change(what, len(before.excerpts), standing)
    return replace(after, changes=(*before.changes, change)[-MAX_HISTORY:])


def undone(conversation: Conversation) -> Conversation:
    *earlier, last = conversation.changes
    return replace(
        last.before,
        excerpts=conversation.excerpts[: last.excerpts],
        history=conversation.history,
        changes=tuple(earlier),
    )


def _size(excerpt: Excerpt) -> int:
    return sum(len(text) + 1 for _, text in excerpt.lines)
