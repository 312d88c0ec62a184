"""The answer as GitHub-flavoured Markdown. Text from a log stands only in fences and code spans."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot.answer import Answer, Candidate
from bot.responder import wording
from bot.responder.script import windows_steps
from kb.schema import Case, Fix

_SPECIAL = re.compile(r"([\\*_\[\]<>&|~`!$])")
# What would notify someone, link to an issue, or link anywhere.
_ACTIVE = re.compile(r"(?i)\S*(?:@|#\d|gh-\d|://|www\.)\S*")
_SPAN = re.compile(r"`([^`]+)`")


def to_markdown(answer: Answer, script: str | None = None) -> str:
    candidates = answer.candidates
    heading = f"**{prose(answer.headline)}**"
    if answer.verdict == "diagnosed":
        heading += f": {wording.certainty(answer, candidates[0])}"
    blocks = [
        heading,
        *_quoted(answer),
        " ".join(_remark(each) for each in wording.remarks(answer)),
    ]
    if answer.verdict == "diagnosed":
        blocks += _body(candidates[0], 3)
    elif candidates:
        blocks += _option(answer, candidates[0], 2)
        blocks += _list(_title(answer, each) for each in candidates[1:])
    blocks += _list(_step(prose(each.text), each.command) for each in answer.advice)
    if answer.question:
        blocks.append(f"**To tell them apart:** {prose(answer.question.text)}")
    if others := [block for each in candidates[1:] for block in _option(answer, each, 2)]:
        blocks += _folded("Other possible causes, and their fixes", others)
    blocks += _confirmation(answer, script)
    return "\n\n".join(filter(None, blocks)) + "\n"


def fence(text: str, language: str = "") -> str:
    ticks = "`" * max(3, _longest_ticks(text) + 1)
    return f"{ticks}{language}\n{text.rstrip()}\n{ticks}"


def code(text: str) -> str:
    text = " ".join(text.split())
    ticks, pad = "`" * (_longest_ticks(text) + 1), " " * ("`" in text)
    return f"{ticks}{pad}{text}{pad}{ticks}" if text else ""


def prose(text: str) -> str:
    """A case's text, which a repository may have written: code spans stay, nothing else acts."""
    pieces = _SPAN.split(" ".join(text.split()))
    parts = [code(piece) if n % 2 else _inert(piece) for n, piece in enumerate(pieces)]
    joined = ""
    for part in parts:  # two spans that touch would read as one longer run of backticks
        joined += " " * (joined.endswith("`") and part.startswith("`")) + part
    return re.sub(r"^(\d*)([#+=.)-])", r"\1\\\2", joined)


def _inert(text: str) -> str:
    return " ".join(
        code(word) if _ACTIVE.fullmatch(word) else _SPECIAL.sub(r"\\\1", word)
        for word in text.split(" ")
    )


def _remark(sentence: str) -> str:
    """Remarks hold names from the log, so a word that is not plainly a word goes in a code span."""
    return " ".join(
        word if re.fullmatch(r"[A-Za-z']+[.,:;]?|\d+[.,:]?", word) else _spanned(word)
        for word in sentence.split()
    )


def _spanned(word: str) -> str:
    bare = word.rstrip(".,:")
    return code(bare) + word[len(bare) :]


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall(r"`+", text)), default=0)


def _quoted(answer: Answer) -> Iterator[str]:
    if fault := answer.first_fault:
        who = wording.origin(fault)
        label = wording.fault_label(answer)
        yield f"{label}, in {code(fault.source)}" + f", from {code(who)}" * bool(who) + ":"
    if lines := wording.quoted_lines(answer):
        yield fence("\n".join(lines), "text")


def _title(answer: Answer, candidate: Candidate) -> str:
    return f"**{prose(candidate.case.title)}**: {wording.certainty(answer, candidate)}"


def _option(answer: Answer, candidate: Candidate, fixes: int) -> list[str]:
    return [_title(answer, candidate), *_body(candidate, fixes)]


def _body(candidate: Candidate, fixes: int) -> list[str]:
    case = candidate.case
    text = " ".join([case.summary, *candidate.reasons[:2], *[wording.PROVEN] * case.proven])
    return [prose(text), "Fix:", *_list(map(_fix, candidate.fixes[:fixes])), _sources(case)]


def _fix(fix: Fix) -> str:
    scope = wording.fix_scope(fix)
    text = f"({scope}) " * bool(scope) + fix.text + f" Cost: {fix.cost}" * bool(fix.cost)
    return _step(prose(text), fix.command)


def _step(text: str, command: str | None) -> str:
    return f"{text}\n{fence(command)}" if command else text


def _list(items: Iterable[str]) -> list[str]:
    return ["\n".join("- " + "\n  ".join(item.splitlines()) for item in items)]


def _sources(case: Case) -> str:
    links = [f"[{prose(source.title)}](<{source.url}>)" for source in case.sources[:2]]
    return f"Source: {', '.join(links)}" if links else ""


def _confirmation(answer: Answer, script: str | None) -> list[str]:
    if not answer.checks or answer.decided_by:
        return []
    if answer.facts.get("os") == "windows":
        steps = windows_steps(answer)
        return _folded("How to confirm it", _list(map(prose, steps))) if steps else []
    how = "Save it as `preflight.sh`, run `sh preflight.sh` where the job ran, and send its output."
    return _folded("Pre-flight script to confirm it", [how, fence(script, "sh")]) if script else []


def _folded(summary: str, blocks: Sequence[str]) -> list[str]:
    return [f"<details>\n<summary>{summary}</summary>", *blocks, "</details>"]
