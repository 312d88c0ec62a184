"""Splits files and folders into jobs, by their names alone."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence

from bot.cluster.records import Job
from bot.intake import names
from bot.intake.folders import Entry, entries_under, listing_of
from bot.intake.records import InputError, natural_order

_ENDINGS = re.compile(r"(?i)(\.(log|out|err|txt|jsonl?|std(out|err)|gz|bz2|xz|zst|t(ar|gz)|zip))+$")
# What tells the files of one job apart. A LoRA's rank tells runs apart.
_PART_OF_A_JOB = re.compile(
    r"(?i)(?:^|(?<!lora)[-_.])(?:(?:local[-_]?)?(?:rank|node|worker|host|attempt)[-_.=]?\d+"
    r"|std(?:out|err))(?![a-z\d])|^(?:out|err)(?:put|or)?$"
)
_A_LIKELY_ID = r"(?!20\d\d[01]\d[0-3]\d\D)\d{5,9}"
_ARRAY_TASK = re.compile(
    rf"(?i)^slurm[-_](\d+_\d+)|^(\d+_\d+)_\d+_log$|(?:^|[-_.])({_A_LIKELY_ID}_\d{{1,5}})$"
)
_ID_AND_TASK = re.compile(rf"^({_A_LIKELY_ID})[-.]\d{{1,4}}$")  # as from %j-%t.log


def must_exist(paths: Sequence[str]) -> None:
    for path in paths:
        if not (os.path.isdir(path) or os.path.isfile(path)):
            raise InputError(f"cannot read {names.shown(path)}: it is no file or folder")


def jobs_in(paths: Sequence[str]) -> list[Job]:
    """Files with one job id or one stem are a job, and so is a subfolder without several ids."""
    jobs: dict[tuple[str, str], dict[str, str]] = {}
    must_exist(paths)
    named = dict.fromkeys(map(os.path.normpath, paths)).keys()
    for given in named:
        for path, job_id in _parts(given, set()) if os.path.isdir(given) else [_file(given)]:
            folder, name = os.path.split(os.path.abspath(path))
            key = (job_id, "") if job_id else (_stem(name) or os.path.basename(folder), folder)
            if os.path.abspath(jobs.get(key, {}).get(name, path)) != os.path.abspath(path):
                key = (key[0], folder)  # the same name again is another cluster's job
            jobs.setdefault(key, {})[name] = path
    return [
        Job(names.shown(key[0]), tuple(files.values()), is_named=named >= set(files.values()))
        for key, files in sorted(jobs.items(), key=lambda item: natural_order(item[0][0]))
    ]


def logs_under(folder: str) -> list[str]:
    """Those that may be logs, at any depth."""
    return sorted(_may_be_logs(entries_under(folder)), key=natural_order)


def _may_be_logs(entries: Iterable[Entry]) -> Iterator[str]:
    """What cannot be read stays, so that its job is listed with the reason."""
    return (path for path, reason in entries if not reason or reason.is_a_loss)


def _parts(folder: str, visited: set[str]) -> Iterator[tuple[str, str | None]]:
    """Each file or folder that belongs to a single job, with that job's id if it shows one."""
    listing = listing_of(folder, visited)
    yield from map(_file, sorted(_may_be_logs(listing.entries), key=natural_order))
    for subfolder in listing.subfolders:
        ids = _ids_under(subfolder)
        if len(ids) > 1:
            yield from _parts(subfolder, visited)
        else:
            yield subfolder, next(iter(ids), None) or _job_id(os.path.basename(subfolder))


def _ids_under(folder: str) -> set[str]:
    """Two are enough to know that it holds several jobs."""
    ids = set()
    for path in _may_be_logs(entries_under(folder)):
        _, job_id = _file(path)
        if job_id := job_id or str(names.job_id(os.path.relpath(path, folder)) or ""):
            ids.add(job_id)
        if len(ids) > 1:
            break
    return ids


def _file(path: str) -> tuple[str, str | None]:
    return path, _job_id(os.path.basename(path))


def _job_id(name: str) -> str | None:
    stem = _stem(name)
    if found := _ARRAY_TASK.search(stem) or _ID_AND_TASK.search(stem):
        return next(filter(None, found.groups()))
    is_output = names.is_log(name) or "." not in name  # data may be numbered too
    number = names.job_id(name) or (is_output and names.job_id(f"{stem}.out"))
    return str(number) if number else None


def _stem(name: str) -> str:
    return _PART_OF_A_JOB.sub("", _ENDINGS.sub("", name)).strip("-_.")
