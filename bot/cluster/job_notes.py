"""What Slurm's record adds to the answer of `job`, as sentences."""

import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime

from bot.answer import Answer, Outcome, Verdict
from bot.cluster.outputs import Outputs
from bot.cluster.records import Job, SlurmRecord
from bot.intake import names

_LONG_SILENCE_MINUTES = 15
_EARLIER_RUNS = 5
# An ordinary wait is no failure, so no case explains it. By how Slurm's reason starts.
_WAITS_FOR = {
    "Priority": "jobs with a higher priority to start",
    "Resources": "nodes with what it asked for to come free",
    "Nodes_required": "nodes that are down, drained or kept for another partition",
    "Dependency": "the jobs that it depends on",
    "BeginTime": "its earliest start, which `--begin` or a requeue has set",
    "JobArrayTaskLimit": "other tasks of its array to end, since only so many may run at once",
    "Licenses": "a licence to come free",
    "Reservation": "its reservation to begin, or to have room",
    "Cleaning": "its last run to be cleaned up",
    "Prolog": "the site's prolog to end",
}


def on_an_array(tasks: Sequence[SlurmRecord], job: Job) -> Iterator[str]:
    if tasks[1:]:
        counts = Counter(task.bare_state for task in tasks if "[" not in task.id).most_common()
        states = [f"{count:,} {state}" for state, count in counts]
        states += ["more that have not started"] * any("[" in task.id for task in tasks)
        whole = job.id.replace("+", "_").partition("_")[0]
        yield (
            f"Job {whole} has several tasks: {', '.join(states)}. This answer is about {job.id}; "
            f"`firstfault triage --jobs {whole}` groups them all."
        )


def on_earlier_runs(record: SlurmRecord) -> Iterator[str]:
    if record.waits_to_run_again:
        yield (
            f"Slurm has requeued job {record.id}, and this answer is about the run before. "
            f"Do not submit it again, unless you first run `scancel {record.id}`."
        )
    elif record.earlier:
        runs = [f"{run.state} on {run.nodes}" for run in record.earlier[-_EARLIER_RUNS:]]
        yield f"This is run {len(record.earlier) + 1} of the job. Before it: {'; '.join(runs)}."


def on_the_wait(record: SlurmRecord, of_the_wait: Answer) -> Iterator[str]:
    """`of_the_wait` is the answer to the pending record alone."""
    if of_the_wait.verdict is Verdict.NO_FAILURE:
        known = (what for start, what in _WAITS_FOR.items() if record.reason.startswith(start))
        other = f"a reason that Slurm calls {record.reason}" if record.reason else "its turn"
        yield f"The job waits for {next(known, other)}."
    elif record.earlier:
        yield f"It cannot start for now ({record.reason}): {of_the_wait.headline}."
    if record.start:
        yield f"Slurm expects to start it at {datetime.fromtimestamp(record.start):%Y-%m-%d %H:%M}."


def on_the_end(record: SlurmRecord, answer: Answer) -> Iterator[str]:
    signal = record.exit_code.partition(":")[2]
    if record.state == "FAILED" and answer.verdict is Verdict.NEED_LOG and signal not in ("", "0"):
        yield f"Signal {signal} ended the batch script itself."
    if record.bare_state == "COMPLETED" and answer.outcome is Outcome.FAILED:
        yield "Slurm says COMPLETED because the batch script exited with 0 in spite of this error."
    if record.has_ended and not (record.nodes or record.earlier):
        yield "It never started."


def on_the_files(run: SlurmRecord, outputs: Outputs) -> Iterator[str]:
    if run.is_waiting or not run.nodes:
        return  # it never started
    yield from outputs.notes
    if outputs.paths:
        yield from _on_a_silence(run, outputs.paths)
        return
    if not outputs.notes:
        where = names.shown(" or ".join(dict.fromkeys(run.outputs)) or run.folder)
        yield (
            f"Its output, {where}, is not there."
            if run.outputs
            else f"Slurm no longer says where its output went, and none was found in {where}."
        )
    yield f"This answer rests on Slurm's record alone. {pass_the_log(run.id)}"


def pass_the_log(job_id: str) -> str:
    return f"If you have the log, pass it: `firstfault job {job_id} LOG`."


def _on_a_silence(run: SlurmRecord, paths: Sequence[str]) -> Iterator[str]:
    """A job that hangs is RUNNING too, and its log shows only its last good step."""
    files = [os.stat(path) for path in paths if os.path.isfile(path)]
    if not files:
        return
    if not any(file.st_size for file in files):
        yield f"It {'has ' * run.is_running}printed nothing."
    last = max(run.start or 0, *(file.st_mtime for file in files))
    minutes = int(time.time() - last) // 60
    if run.state == "RUNNING" and minutes >= _LONG_SILENCE_MINUTES:
        yield (
            f"Its output has not grown for {minutes:,} minutes. To see whether it hangs, "
            "run `firstfault stacks PID` on one of its nodes, with the pid of its launcher."
        )
