"""Many jobs at once: which they are, and their report."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.cluster import slurm
from bot.cluster.folders import jobs_in
from bot.cluster.groups import counted
from bot.cluster.outputs import OutputFinder, was_written_by
from bot.cluster.records import Job, SlurmRecord
from bot.cluster.report import Group, JobRow, TriageReport
from bot.cluster.shards import EVERYTHING, Shard
from bot.cluster.suspects import suspects_in
from bot.cluster.workers import Result
from bot.intake import names
from bot.intake.records import InputError, natural_order

_SECONDS_FOR_RECORDS = 60  # beside the logs they are only a help
_NO_RECORDS = "With no record from Slurm, a node is known only where a log names it."


@dataclass(frozen=True)
class Batch:
    jobs: list[Job]
    notes: list[str]
    shard: Shard


def from_paths(paths: Sequence[str], shard: Shard = EVERYTHING) -> Batch:
    """With Slurm's record for each job that it knows."""
    everything = jobs_in(paths)
    if not everything:
        raise InputError(f"no logs in {names.shown(', '.join(paths))}")
    jobs = [job for job in everything if shard.holds(job.id)]
    ids = [job.id for job in jobs if slurm.JOB_ID.fullmatch(job.id)]
    try:
        records = {each.id: each for each in slurm.jobs_with_ids(ids, _SECONDS_FOR_RECORDS)}
    except slurm.SlurmError as error:
        return Batch(jobs, [f"{error} {_NO_RECORDS}"], shard)
    jobs = [_with_record(job, records.get(job.id)) for job in jobs]
    return Batch(jobs, [_NO_RECORDS] * (not any(job.record for job in jobs) and bool(jobs)), shard)


def from_slurm(
    since: str | None, ids: Sequence[str], user: str | None, shard: Shard = EVERYTHING
) -> Batch:
    """The jobs that have ended, of those with these ids, or else of all since that date."""
    slurm.must_be_ids(ids)
    records = slurm.jobs_with_ids(ids) if ids else slurm.jobs_since(since or "", user)
    ended = [each for each in records if each.has_ended]
    if not ended:
        raise InputError(
            "Slurm knows no such job that has ended. For one that waits or runs, use `job`."
        )
    finder = OutputFinder()
    jobs = [
        Job(each.id, finder.of(each).paths, each, is_named=True)
        for each in sorted(ended, key=lambda each: natural_order(each.id))
        if shard.holds(each.id)
    ]
    unfound = "Where no log was found or could be read, the answer rests on Slurm's record."
    return Batch(jobs, [unfound] * any(not job.paths for job in jobs), shard)


def report_of(batch: Batch, results: Iterable[Result]) -> TriageReport:
    rows: list[JobRow] = []
    groups: dict[str, Group] = {}
    for row, group in filter(None, results):
        rows.append(row)
        if group:
            groups.setdefault(group.id, group)
    if batch.shard == EVERYTHING and all(row.error for row in rows):
        raise InputError(rows[0].error if rows else "none of these files is a log")
    shard = None if batch.shard == EVERYTHING else str(batch.shard)
    return TriageReport(
        shard=shard,
        jobs=rows,
        groups=counted(rows, groups),
        suspect_nodes=suspects_in(rows),
        notes=batch.notes,
    )


def _with_record(job: Job, record: SlurmRecord | None) -> Job:
    is_its_own = record and any(was_written_by(path, record) for path in job.paths)
    return replace(job, record=record) if is_its_own else job
