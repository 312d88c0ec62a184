"""The answer as Slack's Block Kit, in the terminal's order. No text in it can mention or link."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.answer import Answer, Candidate
from bot.responder import wording
from bot.responder.script import windows_steps
from kb.schema import Case, Fix

Block = dict[str, Any]

_SECTION_CHARACTERS = 3000
_HEADER_CHARACTERS = 150
_MOST_BLOCKS = 40  # Slack takes 50, and a channel adds its notes and buttons
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_FENCE = "```"


def to_blocks(answer: Answer, answers: Sequence[Block] = ()) -> list[Block]:
    """`answers` are the buttons that go under the question."""
    title = wording.shortened(answer.headline, _HEADER_CHARACTERS)
    body = [{"type": "header", "text": plain(title)}]
    candidates, ending = answer.candidates, []
    if answer.verdict == "diagnosed":
        best = candidates[0]
        body.append(context(escape(wording.certainty(answer, best).capitalize())))
        body += _packed(_quoted(answer))
        body += sections("\n".join([*wording.remarks(answer), _about(best)]))
        body += _packed(_fixes(best.fixes[:3]))
        others = [f"Or else: {_titled(answer, other)}" for other in candidates[1:]]
        ending = [context(line) for line in [*_source(best.case), *others]]
    else:
        body += _packed(_quoted(answer))
        body += sections("\n".join(wording.remarks(answer)))
        for number, candidate in enumerate(candidates, 1):
            body += _packed(_option(answer, number, candidate))
        body += _packed(line for each in answer.advice for line in _step(each.text, each.command))
    steps = []
    if answer.question:
        steps = [*_packed(_step(answer.question.text, label="*Question:* ")), *answers]
    ending = [*steps, *_packed(_confirmation(answer)), *ending]
    return _within(body, _MOST_BLOCKS - len(ending)) + ending


def cases_to_blocks(cases: Sequence[Case]) -> list[Block]:
    """The answer to a question in plain words: the closest case, and the others' titles."""
    best, *others = cases
    body = [
        {"type": "header", "text": plain(best.title)},
        context("The closest case to your question. The job's log would tell whether it is yours."),
        *sections(" ".join([best.summary, best.explanation or ""])),
        *_packed(_fixes(best.fixes[:3])),
    ]
    ending = [*_source(best), *(f"Also close: {escape(case.title)}" for case in others)]
    return _within(body, _MOST_BLOCKS - len(ending)) + [context(line) for line in ending]


def summary(answer: Answer) -> str:
    """For notifications. It holds nothing from the log."""
    return escape(answer.headline)


def offers_script(answer: Answer) -> bool:
    unsettled = bool(answer.checks) and not answer.decided_by
    return unsettled and answer.facts.get("os") != "windows"


def escape(text: str) -> str:
    # A zero-width space keeps backticks from opening or closing a fence.
    return re.sub("`(?=``)", "`\u200b", text).translate(_ENTITIES)


def plain(text: str) -> dict[str, Any]:
    return {"type": "plain_text", "text": text, "emoji": False}


def section(mrkdwn: str) -> Block:
    return {"type": "section", "text": _mrkdwn(mrkdwn)}


def context(mrkdwn: str) -> Block:
    return {"type": "context", "elements": [_mrkdwn(mrkdwn)]}


def sections(text: str) -> list[Block]:
    """Any text, escaped, in as many sections as it needs."""
    return _packed(_pieces(text.strip(), _SECTION_CHARACTERS))


def _mrkdwn(text: str) -> dict[str, Any]:
    return {"type": "mrkdwn", "text": text, "verbatim": True}  # or a bare @here alerts the room


def _quoted(answer: Answer) -> Iterator[str]:
    if fault := answer.first_fault:
        who = wording.origin(fault)
        where = ", from ".join(_code(name) for name in (fault.source, who) if name)
        yield f"{wording.fault_label(answer)}, in {where}:"
    yield from _fenced("\n".join(wording.quoted_lines(answer)))


def _about(candidate: Candidate) -> str:
    case = candidate.case
    return " ".join([case.summary, *candidate.reasons[:2], *[wording.PROVEN] * case.proven])


def _titled(answer: Answer, candidate: Candidate) -> str:
    return f"*{escape(candidate.case.title)}*: {wording.certainty(answer, candidate)}"


def _option(answer: Answer, number: int, candidate: Candidate) -> Iterator[str]:
    yield f"{number}. {_titled(answer, candidate)}"
    if number == 1:
        yield from _step(_about(candidate))
    yield from _fixes(candidate.fixes[: 2 if number == 1 else 1])
    yield from _source(candidate.case)


def _fixes(fixes: Sequence[Fix]) -> Iterator[str]:
    for n, fix in enumerate(fixes):
        scope = wording.fix_scope(fix)
        text = f"({scope}) " * bool(scope) + fix.text + f" Cost: {fix.cost}" * bool(fix.cost)
        yield from _step(text, fix.command, "*Or:* " if n else "*Fix:* ")


def _confirmation(answer: Answer) -> Iterator[str]:
    if offers_script(answer):
        yield "*Confirm:* run the pre-flight script where the job ran, and paste its output."
    elif answer.checks and not answer.decided_by:
        for n, step in enumerate(windows_steps(answer)):
            yield from _step(step, label="*And:* " if n else "*Confirm:* ")


def _source(case: Case) -> Iterator[str]:
    for source in case.sources[:1]:
        label = wording.shortened(" ".join(source.title.split()), 90)
        yield f"Source: <{escape(source.url)}|{escape(label)}>"


def _step(text: str, command: str | None = None, label: str = "") -> Iterator[str]:
    for piece in _pieces(text, _SECTION_CHARACTERS - len(label)):
        yield label + piece
        label = ""
    yield from _fenced(command or "")


def _code(name: str) -> str:
    return "`" + escape(wording.shortened(name, 200).replace("`", "'")) + "`"


def _fenced(text: str) -> Iterator[str]:
    for piece in _pieces(text, _SECTION_CHARACTERS - 2 * len(f"{_FENCE}\n")):
        yield f"{_FENCE}\n{piece}\n{_FENCE}"


def _pieces(text: str, limit: int) -> Iterator[str]:
    """The text, escaped, and divided at line ends or spaces where it has any."""
    rest = escape(text)
    while len(rest) > limit:
        head = re.sub(r"&[a-z]*$", "", rest[:limit])  # not inside an entity
        end = head.rfind("\n") + 1 or head.rfind(" ") + 1 or len(head)
        yield rest[:end]
        rest = rest[end:]
    if rest:
        yield rest


def _packed(lines: Iterable[str]) -> list[Block]:
    """Lines of mrkdwn, each short enough for a section, in as few sections as hold them."""
    texts: list[str] = []
    for line in lines:
        if texts and len(texts[-1]) + 1 + len(line) <= _SECTION_CHARACTERS:
            texts[-1] += f"\n{line}"
        elif line.strip():
            texts.append(line)
    return [section(text) for text in texts]


def _within(blocks: list[Block], most: int) -> list[Block]:
    if len(blocks) <= most:
        return blocks
    return [
        *blocks[: most - 1],
        context("Slack shows no more. `firstfault diagnose` has the rest."),
    ]
