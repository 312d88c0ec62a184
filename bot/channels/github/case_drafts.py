"""Drafts of a repository's own cases, from the faults that its closed issues resolved most."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.answer import FirstFault, Verdict
from bot.channels.github.api import Api
from bot.channels.github.endings import EndingKind
from bot.channels.github.precedent_text import excerpt_of
from bot.channels.github.precedents import Precedent, with_its_ending
from bot.channels.github.records import Issue
from bot.engine import Engine
from bot.intake.records import Excerpt
from bot.responder.draft import UNFINISHED, case_id_for, draft_case
from kb.schema import Source

_ENDINGS_READ = 5  # for one fault, since each takes a call


@dataclass(frozen=True)
class CaseDraft:
    id: str
    text: str
    issues: int  # closed ones with its fault


def draft_cases(
    api: Api, engine: Engine, closed: Iterable[tuple[Issue, list[Excerpt]]], web_url: str
) -> Iterator[CaseDraft]:
    """The commonest first, without the faults that a case already explains."""
    by_fault: dict[str, list[tuple[Issue, FirstFault]]] = {}
    explained = set()
    for issue, excerpts in closed:
        fault = engine.read(excerpts).first_fault
        if not (fault and fault.from_log and fault.fingerprint):
            continue
        by_fault.setdefault(fault.fingerprint, []).append((issue, fault))
        if engine.diagnose(excerpts).verdict is Verdict.DIAGNOSED:
            explained.add(fault.fingerprint)
    taken = set(engine.cases)
    unexplained = (found for key, found in by_fault.items() if key not in explained)
    for found in sorted(unexplained, key=len, reverse=True):
        ended = (with_its_ending(api, issue).resolution for issue, _ in found[:_ENDINGS_READ])
        resolved = list({each.issue.number: each for each in ended if each}.values())
        if not resolved:
            continue
        faults = [fault for _, fault in found]
        case_id = case_id_for(faults)
        if case_id in taken:
            case_id += f"-{resolved[0].issue.number}"
        taken.add(case_id)
        fixes, sources = map(_fix, resolved), (_source(each, web_url) for each in resolved)
        text = draft_case(case_id, faults, None, list(dict.fromkeys(fixes)), list(sources))
        yield CaseDraft(case_id, text, len(found))


def _fix(resolved: Precedent) -> str:
    """Marked as unfinished, since it is another person's words about another job."""
    ending = resolved.ending
    words = " ".join(excerpt_of(ending.words).split())
    if ending.kind in (EndingKind.PULL_REQUEST, EndingKind.COMMIT):
        return f"{UNFINISHED} name the first release with {ending.path}. {words}".strip()
    return f"{UNFINISHED} reword: {words}"


def _source(resolved: Precedent, web_url: str) -> Source:
    issue = resolved.issue
    url = f"{web_url}/{issue.repository}/{resolved.ending.path}"
    return Source(title=f"How issue {issue.number} ended", url=url)
