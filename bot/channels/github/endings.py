"""How a closed issue ended, read from its timeline. kb/tracker.yaml has the wordings.

It is read when it is quoted and never stored, so what was since deleted or hidden is not quoted.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto
from itertools import islice
from typing import Any

from bot.channels.github.api import Api, RefusedError
from bot.channels.github.records import Comment, Issue
from bot.channels.github.text import mark_fenced, mentions_in, own_words, split_lines
from kb.topics import topics

_MAX_EVENTS = 300  # three calls
_SAME_MOMENT = timedelta(seconds=10)  # a merge closes the issues that it is linked to
_READ_OF_A_COMMENT = 2000  # characters
_MIN_LETTERS = 12  # beside its pleasantries, a shorter comment says nothing


class EndingKind(Enum):
    PULL_REQUEST = auto()
    COMMIT = auto()
    REPORTERS_FIX = auto()
    CONFIRMED = auto()  # anyone's comment, of which the reporter said that it worked
    MAINTAINERS_ANSWER = auto()
    DUPLICATE = auto()
    UNRESOLVED = auto()
    UNKNOWN = auto()  # the timeline is too long, or not ours to read


@dataclass(frozen=True)
class IssueEnding:
    kind: EndingKind
    path: str = ""  # of its page, below the repository's
    name: str = ""  # the pull request's or duplicate's number, or the commit's id
    words: str = ""  # the comment, or the pull request's title; not masked

    @property
    def resolves(self) -> bool:
        return self.kind not in (EndingKind.DUPLICATE, EndingKind.UNRESOLVED, EndingKind.UNKNOWN)


@dataclass(frozen=True)
class IssueTimeline:
    issue: Issue
    comments: Sequence[Comment]  # of people, and not hidden
    merged: Sequence[Issue]  # this repository's merged pull requests that mention the issue
    closing: dict[str, Any]  # the last `closed` event

    @property
    def closed_at(self) -> datetime:
        return self.issue.closed_at or self.issue.updated_at

    @property
    def closed_by(self) -> str | None:
        return (self.closing.get("actor") or {}).get("login")

    def is_maintainers(self, comment: Comment) -> bool:
        """Whoever closed another's issue has the right to, though the membership be private."""
        closed_it = comment.user.login == self.closed_by and not self.issue.is_reporters(comment)
        return comment.by_a_maintainer or closed_it


def ending_of(api: Api, issue: Issue) -> IssueEnding:
    try:
        events = list(islice(api.items(f"{issue.path}/timeline"), _MAX_EVENTS))
    except RefusedError:
        return IssueEnding(EndingKind.UNKNOWN)
    if len(events) == _MAX_EVENTS:
        return IssueEnding(EndingKind.UNKNOWN)
    timeline = _timeline(issue, events)
    return next(
        filter(None, (rule(timeline) for rule in _RULES)), IssueEnding(EndingKind.UNRESOLVED)
    )


def _timeline(issue: Issue, events: Sequence[dict[str, Any]]) -> IssueTimeline:
    def of_kind(kind: str) -> list[dict[str, Any]]:
        return [event for event in events if event.get("event") == kind]

    comments = [
        Comment.model_validate(it) for it in of_kind("commented") if not it.get("minimized")
    ]
    sources = (event["source"].get("issue") for event in of_kind("cross-referenced"))
    mentions = [Issue.model_validate(source) for source in sources if source]
    return IssueTimeline(
        issue,
        [comment for comment in comments if not comment.user.is_a_bot],
        [it for it in mentions if it.repository == issue.repository and it.merged_at],
        [{}, *of_kind("closed")][-1],
    )


def _closed_by_a_pull_request(timeline: IssueTimeline) -> IssueEnding | None:
    """The timeline does not name it, but the issue closed as it was merged."""
    for pull in timeline.merged:
        if pull.merged_at and abs(timeline.closed_at - pull.merged_at) <= _SAME_MOMENT:
            return IssueEnding(
                EndingKind.PULL_REQUEST, f"pull/{pull.number}", str(pull.number), pull.title
            )
    return None


def _closed_by_a_commit(timeline: IssueTimeline) -> IssueEnding | None:
    place = rf"/repos/{re.escape(timeline.issue.repository)}/commits/([0-9a-f]{{7,64}})$"
    found = re.search(place, timeline.closing.get("commit_url") or "")
    return IssueEnding(EndingKind.COMMIT, f"commit/{found[1]}", found[1][:7]) if found else None


def _the_reporter_says_what_worked(timeline: IssueTimeline) -> IssueEnding | None:
    """Their last word on it: a fix of their own, or that the comment before it worked."""
    for at, comment in reversed(list(enumerate(timeline.comments))):
        if not timeline.issue.is_reporters(comment):
            continue
        if _says("still-fails", comment):
            return None
        if _says("tells-a-fix", comment) and (_says("it-worked", comment) or _closes(timeline, at)):
            return _quoting(EndingKind.REPORTERS_FIX, timeline, comment)
        if _says("it-worked", comment) and (advice := _confirmed_by(timeline, at)):
            return _quoting(EndingKind.CONFIRMED, timeline, advice)
    return None


def _closes(timeline: IssueTimeline, at: int) -> bool:
    """The reporter closed the issue with this comment."""
    with_it = abs(timeline.closed_at - timeline.comments[at].created_at) <= _SAME_MOMENT
    return timeline.closed_by == timeline.issue.user.login and with_it


def _confirmed_by(timeline: IssueTimeline, at: int) -> Comment | None:
    """The advice since the reporter last spoke, if it is plain which one they mean."""
    thanks, since = timeline.comments[at], list(timeline.comments[:at])
    while since and timeline.issue.is_reporters(since[-1]) and not _says("still-fails", since[-1]):
        since.pop()  # "I will try that"
    start = max((n + 1 for n, it in enumerate(since) if timeline.issue.is_reporters(it)), default=0)
    advice = [comment for comment in since[start:] if _is_an_answer(comment)]
    if named := mentions_in(thanks.body):
        advice = [comment for comment in advice if comment.user.login.casefold() in named]
    if len(advice) != 1 or _says("by-itself", thanks):
        return None
    # A stranger could put another command in place of the one that was confirmed.
    is_as_confirmed = advice[0].updated_at <= thanks.created_at
    return advice[0] if is_as_confirmed or timeline.is_maintainers(advice[0]) else None


def _marked_as_a_duplicate(timeline: IssueTimeline) -> IssueEnding | None:
    issue = timeline.issue
    reference = re.compile(
        r"(?i)\b(?:dup(?:licate[ds]?|e)?(?: issue)? (?:of|with|to)|same (?:issue )?as):? "
        rf"(?:#|https?://[^/\s]+/{re.escape(issue.repository)}/issues/)(\d{{1,9}})\b"
    )
    for comment in reversed(timeline.comments):
        if not (timeline.is_maintainers(comment) or timeline.issue.is_reporters(comment)):
            continue
        found = reference.search(_prose(comment))
        if found and not _says("unsure", comment) and int(found[1]) != issue.number:
            return IssueEnding(EndingKind.DUPLICATE, name=found[1])
        if _is_an_answer(comment):  # the talk went on, so an earlier mark did not end it
            break
    return IssueEnding(EndingKind.DUPLICATE) if issue.state_reason == "duplicate" else None


def _a_maintainer_answered(timeline: IssueTimeline) -> IssueEnding | None:
    """Their last answer, unless the reporter then said that it did not help."""
    for comment in reversed(timeline.comments):
        if timeline.issue.is_reporters(comment) and _says("still-fails", comment):
            return None
        if timeline.is_maintainers(comment) and _is_an_answer(comment) and _advises(comment):
            return _quoting(EndingKind.MAINTAINERS_ANSWER, timeline, comment)
    return None


def _advises(comment: Comment) -> bool:
    return _says("advice", comment) or _says("tells-a-fix", comment) or "`" in comment.body


def _is_an_answer(comment: Comment) -> bool:
    if any(_says(topic, comment) for topic in ("asks-for-more", "me-too", "housekeeping")):
        return False
    text = own_words(comment.body)[:_READ_OF_A_COMMENT]
    for pleasantry in topics("tracker")["pleasantry"].parts_of(text):
        text = text.replace(pleasantry, "", 1)
    return sum(byte > 64 for byte in text.encode(errors="replace")) >= _MIN_LETTERS


def _says(topic: str, comment: Comment) -> bool:
    return topics("tracker")[topic].fits(_prose(comment))


def _prose(comment: Comment) -> str:
    lines = mark_fenced(split_lines(own_words(comment.body)))
    return " ".join(line for line, fenced in lines if not fenced)[:_READ_OF_A_COMMENT]


def _quoting(kind: EndingKind, timeline: IssueTimeline, comment: Comment) -> IssueEnding:
    path = f"issues/{timeline.issue.number}#issuecomment-{comment.id}"
    words = own_words(comment.body)
    is_risky = topics("tracker")["fetches-or-destroys"].fits(words)
    may_be_quoted = timeline.is_maintainers(comment) or not is_risky
    return IssueEnding(kind, path, words=words if may_be_quoted else "")


# The first that applies is the ending. None takes a stranger's word by itself.
_RULES: Sequence[Callable[[IssueTimeline], IssueEnding | None]] = (
    _closed_by_a_pull_request,
    _closed_by_a_commit,
    _the_reporter_says_what_worked,
    _marked_as_a_duplicate,
    _a_maintainer_answered,
)
