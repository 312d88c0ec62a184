"""A job's record and files, as `job` shows them beside its answer."""

from collections.abc import Iterator

from pydantic import BaseModel

from bot.cluster.records import Job, SlurmRecord
from bot.intake import names

_FILES_NAMED = 3
_LONGEST_NAME = 60


class JobFacts(BaseModel):
    """The field `job` of the answer: the files that were read, and Slurm's record."""

    id: str
    paths: tuple[str, ...]
    name: str | None = None
    state: str | None = None
    reason: str | None = None
    exit_code: str | None = None
    nodes: str | None = None
    gpus: int | None = None
    run_time: str | None = None
    time_limit: str | None = None
    memory: str | None = None
    peak_memory: str | None = None
    earlier_states: tuple[str, ...] = ()


def facts_of(job: Job) -> JobFacts:
    paths = tuple(map(names.shown, job.paths))
    if not (run := job.record):
        return JobFacts(id=job.id, paths=paths)
    texts = {
        field: names.shown(value) or None
        for field in JobFacts.model_fields
        if isinstance(value := getattr(run, field, None), str)
    }
    others = {"paths": paths, "gpus": run.gpus, "earlier_states": [it.state for it in run.earlier]}
    return JobFacts.model_validate({**texts, **others})


def heading_of(job: Job) -> str:
    """For people: the record on one line, and a line for each file."""
    lines = [f"Read {names.shown(path)}" for path in job.paths[:_FILES_NAMED]]
    if rest := job.paths[_FILES_NAMED:]:
        lines.append(f"and {len(rest):,} more")
    if run := job.record:
        details = ", ".join(filter(None, _details(run)))
        lines.insert(0, names.shown(f"Job {run.id} ({run.name[:_LONGEST_NAME]}): {details}"))
    return "\n".join(lines)


def _details(run: SlurmRecord) -> Iterator[str]:
    has_a_limit = run.time_limit[:1].isdigit()  # or else UNLIMITED, or Partition_Limit
    yield f"{run.state} ({run.reason})" if run.is_waiting and run.reason else run.state
    if run.nodes:
        if run.has_ended:
            yield f"exit code {run.exit_code}"
        yield f"{run.run_time} of {run.time_limit}" if has_a_limit else run.run_time
        yield f"on {run.nodes}"
    elif has_a_limit:
        yield f"limit {run.time_limit}"
    if run.gpus:
        yield f"{run.gpus} GPU{'s' * (run.gpus != 1)}"
    if run.peak_memory:
        yield f"peak memory {run.peak_memory}" + f" of {run.memory}" * bool(run.memory)
