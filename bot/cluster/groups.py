"""Sums an answer up as a row and its group, and the rows as groups."""

import hashlib
import os
import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.answer import Advice, Answer, FirstFault, Verdict
from bot.cluster.diagnosis import DiagnosedJob
from bot.cluster.records import Job
from bot.cluster.report import ExampleJob, Group, JobRow
from bot.intake import names
from bot.responder import wording
from bot.responder.quoting import essence

_LONGEST_TITLE = 160
_PATH = re.compile(r"[^\s'\"]*/[^\s'\"]+")


def bare_row(job: Job, error: str | None = None) -> JobRow:
    row = JobRow(job.id, tuple(map(names.shown, job.paths)), error=error)
    if not (record := job.record):
        return row
    run = record.logged_run
    failed = (each.failed_node or each.nodes for each in run.earlier if each.state == "NODE_FAIL")
    return replace(
        row,
        state=record.state,
        nodes=run.nodes or None,
        failed_nodes=tuple(failed),
        gpu_hours=None if run.gpu_hours is None else round(run.gpu_hours, 3),
    )


def summed_up(diagnosed: DiagnosedJob) -> tuple[JobRow, Group | None]:
    job, answer = diagnosed.job, diagnosed.answer
    group = None if answer.verdict is Verdict.NO_FAILURE else _group_of(job, answer)
    row = replace(
        bare_row(job),
        outcome=answer.outcome,
        verdict=answer.verdict,
        cause=answer.candidates[0].cause if answer.candidates and group else None,
        blame=answer.blame,
        rerun=answer.rerun,
        host=diagnosed.host,
        group=group.id if group else None,
    )
    return row, group


def counted(rows: Iterable[JobRow], groups: Mapping[str, Group]) -> list[Group]:
    """The costliest first."""
    members: dict[str, list[JobRow]] = {}
    for row in rows:
        if row.group:
            members.setdefault(row.group, []).append(row)
    whole = [_with_members(groups[key], its) for key, its in members.items()]
    return sorted(whole, key=lambda group: (-(group.gpu_hours or 0), -group.count, group.id))


def _with_members(group: Group, rows: list[JobRow]) -> Group:
    hours = [row.gpu_hours for row in rows if row.gpu_hours is not None]
    return group.model_copy(update={
        "count": len(rows),
        "jobs": tuple(row.id for row in rows),
        "gpu_hours": round(sum(hours), 3) if hours else None,
        "blame": group.blame if all(row.blame == group.blame for row in rows) else None,
        "rerun": group.rerun if all(row.rerun == group.rerun for row in rows) else None,
    })  # fmt: skip


def _group_of(job: Job, answer: Answer) -> Group:
    key, title = _likeness(answer)
    best = answer.candidates[0] if answer.candidates else None
    fault = answer.first_fault
    return Group(
        id=key,
        title=title,
        verdict=answer.verdict,
        cause=best.cause if best else None,
        case=best.case.id if best else None,
        blame=answer.blame,
        rerun=answer.rerun,
        fix=_first_step(answer),
        example=ExampleJob(job=job.id, fault=fault.quote if fault else None),
        draft=_draft(job, fault) if fault and key.startswith("error-") else None,
    )


def _first_step(answer: Answer) -> Advice | None:
    fixes = answer.explained_by.fixes if answer.explained_by else ()
    steps = [*(Advice(wording.fix_text(fix), fix.command) for fix in fixes), *answer.advice]
    return next(iter(steps), None)


def _likeness(answer: Answer) -> tuple[str, str]:
    """What the jobs of a group share, and its title.

    Only a sure case joins different errors. One reading fits every KeyError, whatever its key.
    """
    fault = answer.first_fault
    if answer.verdict is Verdict.DIAGNOSED:
        return answer.candidates[0].case.id, answer.headline
    if answer.verdict is Verdict.NEED_LOG:
        return "need-log", "The job's own error is missing"
    if fault and fault.fingerprint:
        digest = hashlib.sha256(_PATH.sub("/", fault.fingerprint).encode()).hexdigest()
        return f"error-{digest[:12]}", essence(fault.text, _LONGEST_TITLE)
    if answer.candidates:
        return f"perhaps-{answer.candidates[0].case.id}", f"Perhaps: {answer.candidates[0].title}"
    signal = answer.facts.get("signal")
    return f"unknown-{signal}" if signal else "unknown", f"Ended by {signal or 'an unknown cause'}"


def _draft(job: Job, fault: FirstFault) -> str | None:
    """The source may be the record, or a member of an archive."""
    path = fault.source if os.path.isfile(fault.source) else next(iter(job.paths), None)
    if path is None or names.shown(path) != path:
        return None
    return shlex.join(["firstfault", "kb", "new", f"./{path}" if path.startswith("-") else path])
