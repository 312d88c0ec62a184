"""Diagnoses one job from its files and its record together."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.answer import Advice, Answer, Outcome, Verdict
from bot.cluster import nodes
from bot.cluster.folders import logs_under
from bot.cluster.records import Job, SlurmRecord
from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.job import Intake, as_one_job, not_read
from bot.intake.records import Excerpt, InputError, Unread
from bot.intake.selection import Budget

RECORD = "Slurm's record"  # the source of its lines in an answer
_NOTICE = re.compile(r"\*\*\* (?:JOB|STEP) .* CANCELLED AT (\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)")
_TRACE_IT = Advice(
    "If no file holds the error, put this under the #SBATCH lines, and run the job again. "
    "The log then shows which command ends it.",
    "set -x; export PYTHONUNBUFFERED=1 PYTHONFAULTHANDLER=1",
)


class NoLogError(InputError):
    """The files are something else, so this was no job."""


@dataclass(frozen=True)
class DiagnosedJob:
    job: Job
    answer: Answer
    excerpts: list[Excerpt]
    host: str | None  # the node at fault, if the log or the record tells


def diagnose(engine: Engine, job: Job, share: int = 1) -> DiagnosedJob:
    """With a `share` of n, an nth as much of a log's quiet start and end is kept."""
    excerpts = _read(job, engine.site_patterns, share)
    if not job.record:
        if not any(not each.unread or each.unread.is_a_loss for each in excerpts):
            raise NoLogError("None of its files is a log.")
        excerpts = as_one_job(excerpts)
        answer = engine.diagnose(excerpts)
        return DiagnosedJob(job, answer, excerpts, nodes.host_at_fault(answer, excerpts, ()))
    run = job.record.logged_run
    excerpts = as_one_job([*excerpts, read_text(RECORD, _as_lines(job.record))])
    answer = engine.diagnose(excerpts)
    if run.earlier and _is_about_an_earlier_run(answer, excerpts, run):
        excerpts = [_since_the_requeue(each, run) for each in excerpts]
        answer = engine.diagnose(excerpts)
    host = nodes.host_at_fault(answer, excerpts, nodes.expanded(run.nodes))
    return DiagnosedJob(job, _as_recorded(answer, run, host), excerpts, host)


def _as_lines(record: SlurmRecord) -> str:
    """As scontrol prints it, which the formats know. None of it is the job's owner's text."""
    run = record.logged_run
    ending = {"ExitCode": run.exit_code} if run.has_ended else {}
    lines = [
        {"JobId": run.id},
        {"JobState": run.state, "Reason": run.reason, **ending, "FailedNode": run.failed_node},
        {"RunTime": run.run_time, "TimeLimit": run.time_limit, "NodeList": run.nodes},
        {"ReqMem": run.memory, "MaxRSS": run.peak_memory},
        {"Restarts": str(len(record.earlier)) if record.waits_to_run_again else ""},
    ]
    return "\n".join(" ".join(f"{k}={v}" for k, v in line.items() if v) for line in lines)


def _read(job: Job, site_patterns: tuple[str, ...], share: int) -> list[Excerpt]:
    files = [
        (file, file != path or not job.is_named)
        for path in job.paths
        for file in (logs_under(path) if os.path.isdir(path) else [path])
    ]
    intake = Intake(Budget(max(share, len(files)), site_patterns))
    excerpts = []
    for file, may_be_no_log in files:
        try:
            with open(file, "rb") as stream:
                excerpts += intake.read(file, stream, in_folder=may_be_no_log)
        except OSError:
            excerpts.append(not_read(file, Unread.UNREADABLE))
    return [*excerpts, *intake.pictures.read()]


def _is_about_an_earlier_run(answer: Answer, excerpts: Sequence[Excerpt], run: SlurmRecord) -> bool:
    """With `--open-mode=append`, a run that prints little leaves no sign of its start."""
    ends = {each.name: _end_of_earlier_runs(each, run) for each in excerpts}
    quotes = [answer.first_fault, *(q for each in answer.candidates[:1] for q in each.evidence)]
    return any(quote and quote.line <= ends.get(quote.source, 0) for quote in quotes)


def _since_the_requeue(excerpt: Excerpt, run: SlurmRecord) -> Excerpt:
    end = _end_of_earlier_runs(excerpt, run)
    return replace(excerpt, lines=tuple(line for line in excerpt.lines if line[0] > end))


def _end_of_earlier_runs(excerpt: Excerpt, run: SlurmRecord) -> int:
    """The line of Slurm's last notice from before this run began, or 0."""
    began = datetime.fromtimestamp(run.start or 0).isoformat()
    notices = ((number, _NOTICE.search(text)) for number, text in excerpt.lines)
    return max((number for number, found in notices if found and found[1] < began), default=0)


def _as_recorded(answer: Answer, run: SlurmRecord, host: str | None) -> Answer:
    """Slurm knows how the job ended. But a script also exits 0 after a command of it has failed."""
    outcome = answer.outcome
    if not run.has_ended:
        outcome = Outcome.UNFINISHED if run.is_running else None
    elif run.has_failed:
        outcome = Outcome.FAILED
    elif run.bare_state == "COMPLETED" and outcome is not Outcome.FAILED:
        outcome = Outcome.FINISHED
    fault = answer.first_fault and replace(answer.first_fault, host=host)
    answer = replace(answer, outcome=outcome, first_fault=fault, is_running=run.is_running)
    shows_no_error = answer.verdict is Verdict.NO_FAILURE or (
        answer.verdict is Verdict.NEED_LOG and fault and fault.source == RECORD
    )
    if run.has_failed and shows_no_error:
        return replace(answer, verdict=Verdict.NEED_LOG, first_fault=None, advice=(_TRACE_IT,))
    return answer
