"""Which rank, host, line and step: what is asked, or that the log does not show it."""

import re
from collections.abc import Callable, Mapping

from bot.answer import Answer, FirstFault, Frame
from bot.chat.message import Message
from bot.responder.reply import Reply, lines, name, text

_PID = re.compile(r"(?i)\bpid(?:\(s\))?[ :=]*(\d{1,9})")
_GPU = re.compile(r"\b(?:GPU|cuda:|device) ?(\d{1,2})\b")
_MOST_RANKS = 8


def asked_in(question: Message) -> list[str]:
    return [group for group in _ASPECTS if question.has(group)]


def reply_to(answer: Answer, fault: FirstFault, question: Message) -> Reply:
    asked = asked_in(question)
    sentences = [
        tell(answer, fault) or (f"The log does not show {what}." if asked else None)
        for group, (what, tell) in _ASPECTS.items()
        if group in (asked or _UNASKED)
    ]
    if asked and (fault.frame or "a-line" not in asked):
        return text(*sentences)
    return text(*sentences, "In the log it is this line:") + lines([fault])


def in_brief(answer: Answer, finding: str) -> str | None:
    """The rank, line and step at which it began. A line that the finding names is left to that."""
    fault, step = answer.first_fault, answer.progress.step
    if fault is None:
        return None
    place = _place(fault.frame).rpartition("/")[2] if fault.frame else ""
    place = "" if place in finding else place
    if fault.rank is None and not place:
        return None
    parts = (
        None if fault.rank is None else f"on rank {fault.rank}",
        place and f"at {name(place)}",
        None if step is None else f"after step {step}",
    )
    followed = any(state.role == "victim" for state in answer.ranks)
    return f"It began {', '.join(filter(None, parts))}{', and other ranks followed' * followed}."


def _rank(answer: Answer, fault: FirstFault) -> str | None:
    if fault.rank is None and fault.local_rank is None:
        return None
    who = f"Local rank {fault.local_rank}" if fault.rank is None else f"Rank {fault.rank}"
    if fault.rank is not None and fault.local_rank not in (None, fault.rank):
        who += f" (local rank {fault.local_rank})"
    # A launcher names the first worker that it found dead, which need not be the first that died.
    first = (
        "is the one that the launcher names first"
        if answer.verdict == "need-log"
        else "failed first"
    )
    others = (
        _others(answer, "same", "failed in the same way"),
        _others(answer, "victim", "ended in consequence"),
    )
    return " ".join(filter(None, [f"{who} {first}.", *others]))


def _others(answer: Answer, role: str, did: str) -> str | None:
    ranks = [str(state.rank) for state in answer.ranks if state.role == role]
    if len(ranks) > _MOST_RANKS:
        return f"{len(ranks)} other ranks {did}."
    return f"Rank{'s' * (len(ranks) > 1)} {', '.join(ranks)} {did}." if ranks else None


def _process(answer: Answer, fault: FirstFault) -> str | None:
    pid = _PID.search(fault.text)
    return f"The pid in the error is {pid[1]}." if pid else None


def _host(answer: Answer, fault: FirstFault) -> str | None:
    return fault.host and f"The host is {name(fault.host)}."


def _gpu(answer: Answer, fault: FirstFault) -> str | None:
    if named := _GPU.search(fault.text):
        return f"The error names GPU {named[1]}, counted among those that the process sees."
    if fault.local_rank is None:
        return None
    return (
        f"The error names no GPU. Local rank {fault.local_rank} usually has GPU {fault.local_rank}."
    )


def _line(answer: Answer, fault: FirstFault) -> str | None:
    if (frame := fault.frame) is None:
        return None
    source = f": {name(frame.source)}" if frame.source else ""
    return f"In the code it is at {name(_place(frame))}, in {name(frame.function)}{source}."


def _place(frame: Frame) -> str:
    return frame.file + (f":{frame.line}" if frame.line else "")


def _time(answer: Answer, fault: FirstFault) -> str | None:
    return fault.time and f"The time is {name(fault.time)}."


def _step(answer: Answer, fault: FirstFault) -> str | None:
    step, loss = answer.progress.step, answer.progress.loss
    with_loss = "" if loss is None else f", with loss {loss}"
    return None if step is None else f"The last step in the log is {step}{with_loss}."


def _ending(answer: Answer, fault: FirstFault) -> str | None:
    signal, code = answer.facts.get("signal"), answer.facts.get("exit_code")
    if signal:
        return f"It ended with {name(signal)}."
    return code and f"The exit code is {name(code)}."


#: By the group of words that asks for it: what it is, and how it is told.
_ASPECTS: Mapping[str, tuple[str, Callable[[Answer, FirstFault], str | None]]] = {
    "a-rank": ("which rank it was", _rank),
    "a-process": ("a pid", _process),
    "a-host": ("the host", _host),
    "a-gpu": ("which GPU it was", _gpu),
    "a-line": ("a line of your own code", _line),
    "a-time": ("the time", _time),
    "a-step": ("a step", _step),
    "a-code": ("an exit code", _ending),
}
_UNASKED = ("a-rank", "a-host", "a-line", "a-time", "a-step")
