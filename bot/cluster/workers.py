"""Diagnoses many jobs on all cores. No job, whatever it holds, stops the others."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from pathlib import Path

from bot.cluster.diagnosis import NoLogError, diagnose
from bot.cluster.groups import bare_row, summed_up
from bot.cluster.records import Job
from bot.cluster.report import Group, JobRow
from bot.engine import Engine
from bot.intake.records import InputError
from bot.tuning import tune_memory
from kb import site

Result = tuple[JobRow, Group | None] | None  # None for files that turn out to be no job's

# Parsing a quiet line costs as much as parsing an error. So every log is read as `diagnose` reads
# a long one: whole around each error, with 8 KiB of its start and of its end.
_SHARE = 32
_JOBS_WORTH_A_PROCESS = 50  # loading the cases takes as long as diagnosing so many
_QUEUED_FOR_EACH = 8


def all_cores() -> int:
    """In a Slurm job, those that it was given."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results_of(jobs: Sequence[Job], workers: int) -> Iterator[Result]:
    """In the order of `jobs`."""
    _engine(site.folder())  # a broken case is told once, and before the work begins
    workers = min(workers, len(jobs) // _JOBS_WORTH_A_PROCESS)
    if workers < 2:
        yield from map(_result_of, jobs)
        return
    waiting = deque(jobs)
    while waiting:
        try:
            yield from _in_a_pool(waiting, workers)
        except BrokenProcessPool:
            yield _alone(waiting.popleft())


def _in_a_pool(waiting: deque[Job], workers: int) -> Iterator[Result]:
    """A job leaves `waiting` once its result is given."""
    started: deque[Future[Result]] = deque()
    with _pool(workers) as pool:
        while waiting:
            while len(started) < min(len(waiting), workers * _QUEUED_FOR_EACH):
                started.append(pool.submit(_result_of, waiting[len(started)]))
            yield started.popleft().result()
            waiting.popleft()


def _alone(job: Job) -> Result:
    """A process has died, and only this shows whether the job was why."""
    with _pool(1) as pool:
        try:
            return pool.submit(_result_of, job).result()
        except BrokenProcessPool:
            return bare_row(job, "The process that read it died, perhaps out of memory."), None


def _pool(workers: int) -> ProcessPoolExecutor:
    """Not forked, since the MCP server has threads."""
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(workers, context, _start_worker, (site.folder(),))


def _start_worker(cases: Path | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    site.choose(cases)
    tune_memory()


@cache
def _engine(cases: Path | None) -> Engine:
    """With no embedding model: it makes no answer sure, and each process would load its own."""
    full = Engine.load(cases)
    return Engine.without_a_model(full.cases, full.knowledge.signatures.site_ids)


def _result_of(job: Job) -> Result:
    try:
        return summed_up(diagnose(_engine(site.folder()), job, _SHARE))
    except NoLogError:
        return None
    except InputError as error:
        return bare_row(job, str(error)), None
    except Exception as error:  # its message may quote the log unmasked
        return bare_row(job, f"firstfault failed on it with {type(error).__name__}."), None
