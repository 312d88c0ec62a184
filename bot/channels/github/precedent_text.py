"""The part of a comment that tells how earlier issues with the same fault ended."""

import re
import textwrap
from collections.abc import Sequence

from bot.channels.github.endings import EndingKind, IssueEnding
from bot.channels.github.precedents import Precedent
from bot.channels.github.records import Issue
from bot.channels.github.text import mark_fenced
from bot.intake.excerpt import read_text
from bot.intake.records import InputError
from bot.intake.secrets import mask
from bot.responder.markdown import code, fence
from bot.responder.wording import shortened

_MAX_LINES = 8
_MAX_CHARACTERS = 500
_WIDTH = 100  # GitHub does not wrap a code block
_GOES_ON = "[…]"
_SENTENCE_END = re.compile(r"(?<=[\w)`][.!?]) (?=[A-Z])|(?<=。)")
_SENTENCES = {
    EndingKind.PULL_REQUEST: "Closed by [pull request {name}]({url}), so an update may cure it:",
    EndingKind.COMMIT: "Closed by [commit {name}]({url}), so an update may cure it.",
    EndingKind.REPORTERS_FIX: "Its reporter [told what worked for them]({url}):",
    EndingKind.CONFIRMED: "Its reporter said that [this]({url}) worked:",
    EndingKind.MAINTAINERS_ANSWER: "A maintainer [answered]({url}):",
    EndingKind.DUPLICATE: "Closed as a duplicate.",
    EndingKind.UNRESOLVED: "Closed with no resolution that firstfault could find.",
    EndingKind.UNKNOWN: "",
}


def precedents_block(precedents: Sequence[Precedent], web_url: str) -> str:
    items = [_item(each, web_url) for each in precedents]
    return "\n\n".join(["**Earlier issues with the same fault**", *items]) if items else ""


def excerpt_of(words: str) -> str:
    """Masked, and cut only where that leaves no part of a command."""
    try:
        lines = [text for _, text in read_text("comment", words).lines]
    except InputError:
        return ""
    kept: list[str] = []
    for paragraph in _paragraphs(lines):
        longer = "\n".join([*kept, paragraph])
        if len(longer) > _MAX_CHARACTERS or longer.count("\n") >= _MAX_LINES:
            return "\n".join([*kept, _GOES_ON])
        kept.append(paragraph)
    return "\n".join(kept)


def _paragraphs(lines: Sequence[str]) -> list[str]:
    """Each fenced block whole, without its fences, and each sentence of a long line."""
    paragraphs: list[str] = []
    block: list[str] = []
    for line, fenced in [*mark_fenced(lines), ("", False)]:
        if not fenced:
            paragraphs += ["\n".join(block).strip("\n"), *_prose(line.strip())]
            block = []
        elif not line.lstrip().startswith(("```", "~~~")):
            block.append(line)
    return list(filter(None, paragraphs))


def _prose(line: str) -> list[str]:
    sentences = _SENTENCE_END.split(line) if len(line) > _WIDTH else [line]
    return [
        sentence  # a line end inside a command would split it
        if "`" in sentence or " --" in sentence
        else textwrap.fill(sentence, _WIDTH, break_long_words=False, break_on_hyphens=False)
        for sentence in sentences
    ]


def _item(precedent: Precedent, web_url: str) -> str:
    home = f"{web_url}/{precedent.issue.repository}"
    parts, last = [_named(precedent.issue, home)], precedent.original or precedent
    if precedent.original:
        state = ", which is open" if precedent.original.issue.state == "open" else ""
        parts.append(f"A duplicate of {_named(precedent.original.issue, home)}{state}")
    return ". ".join([*parts, _told(last.ending, home)]).strip()


def _named(issue: Issue, home: str) -> str:
    title = code(shortened(mask(issue.title), 100))
    return f"[Issue {issue.number}]({home}/issues/{issue.number}) {title}"


def _told(ending: IssueEnding, home: str) -> str:
    sentence = _SENTENCES[ending.kind].format(name=ending.name, url=f"{home}/{ending.path}")
    quoted = excerpt_of(ending.words)
    if quoted in ("", _GOES_ON):
        return re.sub(":$", ".", sentence)
    return f"{sentence}\n\n{fence(quoted, 'text')}"
