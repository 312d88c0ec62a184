"""A Slurm job by its id: finds its record and its files, and answers from both."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.cluster import job_notes, slurm
from bot.cluster.diagnosis import DiagnosedJob, diagnose
from bot.cluster.folders import must_exist
from bot.cluster.outputs import OutputFinder, Outputs
from bot.cluster.records import Job, SlurmRecord
from bot.engine import Engine
from bot.intake.records import InputError


def diagnose_by_id(engine: Engine, job_id: str, logs: Sequence[str] = ()) -> DiagnosedJob:
    """`logs` are read in place of the files that Slurm names."""
    if os.path.exists(job_id) and not slurm.JOB_ID.fullmatch(job_id):
        raise InputError("`job` takes a Slurm job id. For a file, use `firstfault diagnose`.")
    slurm.must_be_ids([job_id])
    must_exist(logs)
    lookup = slurm.look_up(job_id)
    record = _most_telling(lookup.records)
    outputs = Outputs(tuple(logs)) if logs else _outputs_of(job_id, record)
    unknown = lookup.problems or [f"Slurm has no record of job {job_id}."]
    if not (record or outputs.paths):
        raise InputError(" ".join([*unknown, job_notes.pass_the_log(job_id)]))
    job = Job(record.id if record else job_id, outputs.paths, record, is_named=True)
    found = diagnose(engine, job)
    if record:
        notes = [
            *job_notes.on_an_array(lookup.records, job),
            *job_notes.on_earlier_runs(record),
            *_on_the_wait(engine, record),
            *job_notes.on_the_end(record, found.answer),
            *job_notes.on_the_files(record.logged_run, outputs),
            *lookup.problems,
        ]
    else:
        notes = [*unknown, "This answer rests on the log alone."]
    return replace(found, answer=replace(found.answer, notes=(*notes, *found.answer.notes)))


def _most_telling(tasks: Sequence[SlurmRecord]) -> SlurmRecord | None:
    """Of an array, the first task that failed. A cancelled one often only followed it."""

    def order(task: SlurmRecord) -> tuple[bool, bool, bool, bool, float]:
        was_cancelled = task.bare_state == "CANCELLED"
        return not task.has_failed, was_cancelled, task.has_ended, task.is_waiting, task.end or 0

    return min(tasks, key=order, default=None)


def _outputs_of(job_id: str, record: SlurmRecord | None) -> Outputs:
    if record is None:
        by_default = [f"slurm-{job_id}.out", f"slurm-{job_id}.err"]
        return Outputs(tuple(filter(os.path.isfile, by_default)))
    return OutputFinder().of(record) if record.earlier or not record.is_waiting else Outputs(())


def _on_the_wait(engine: Engine, record: SlurmRecord) -> Iterator[str]:
    """Of a requeued job too, whose answer is about its last run and not about its wait."""
    if record.is_waiting:
        alone = Job(record.id, record=replace(record, earlier=()))
        yield from job_notes.on_the_wait(record, diagnose(engine, alone).answer)
