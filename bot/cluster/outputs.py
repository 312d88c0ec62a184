"""Finds the files that a Slurm job wrote, also once Slurm has forgotten their paths."""

import glob
import os
import re
import stat
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from bot.cluster.output_patterns import as_glob, holds_the_id, patterns_of
from bot.cluster.records import SlurmRecord
from bot.intake import names

_CLOCK_SKEW = 300  # seconds between a file server and Slurm, with the time that a kill takes
_MOST_SUBFOLDERS = 200


@dataclass(frozen=True)
class Outputs:
    paths: tuple[str, ...]
    notes: tuple[str, ...] = ()  # sentences on files that were expected, and are not read


class OutputFinder:
    """It lists each folder once, so make a new one for each command."""

    def __init__(self) -> None:
        self._numbered_logs = cache(_numbered_logs)

    def of(self, record: SlurmRecord) -> Outputs:
        found: dict[str, str | None] = {}
        for pattern in dict.fromkeys(patterns_of(record)):
            for path in sorted(glob.glob(as_glob(pattern, record))):
                has_id = holds_the_id(pattern) or record.id in _numbers_in(path)
                found.setdefault(path, _why_not(path, record, has_id))
        if not found:
            nearby = self._numbered_logs(record.folder) if record.folder else {}
            guesses = [*nearby.get(record.id, ()), *nearby.get(record.number, ())]
            found = {path: None for path in guesses if not _why_not(path, record, has_id=False)}
        return Outputs(
            tuple(path for path, why in found.items() if not why),
            tuple(f"{names.shown(path)} {why}." for path, why in found.items() if why),
        )


def was_written_by(path: str, record: SlurmRecord) -> bool:
    """Whether a file that bears a job's id is that job's: other clusters count from 1 too."""
    if record.folder and os.path.realpath(path).startswith(f"{os.path.realpath(record.folder)}/"):
        return True
    return os.path.exists(path) and not _why_not_in_time(os.stat(path).st_mtime, record)


def _why_not(path: str, record: SlurmRecord, has_id: bool) -> str | None:
    """Whoever submits a job chooses its paths, so an administrator reads only that user's files."""
    try:
        status = os.stat(path)
    except OSError as error:
        return f"cannot be read: {error.strerror}"
    if not stat.S_ISREG(status.st_mode):
        return "is not a file that keeps output"
    if record.uid not in (None, os.getuid(), status.st_uid):
        return "is left unread, since it does not belong to the job's user"
    return None if has_id else _why_not_in_time(status.st_mtime, record)


def _why_not_in_time(written: float, record: SlurmRecord) -> str | None:
    start = next((run.start for run in (*record.earlier, record) if run.start), None)
    if start is None or written < start - _CLOCK_SKEW:
        return "is left unread, since it is older than this job"
    if record.has_ended and record.end and written > record.end + _CLOCK_SKEW:
        return "is left unread, since it was written after this job's end, perhaps by a later job"
    return None


def _numbered_logs(folder: str) -> dict[str, list[str]]:
    """The logs in it and in its subfolders, by each number in their names."""
    logs: dict[str, list[str]] = {}
    top = _entries(folder)
    subfolders = [each.path for each in top if os.path.isdir(each) and each.name[0] != "."]
    subfolders.sort(key=lambda path: not re.search(r"(?i)(log|out|slurm|job)[^/]*$", path))
    for entries in (top, *map(_entries, subfolders[:_MOST_SUBFOLDERS])):
        for entry in entries:
            if re.search(r"\.(out|err|log|[oe]\d+)$", entry.name):
                for number in _numbers_in(entry.name):
                    logs.setdefault(number, []).append(entry.path)
    return logs


def _numbers_in(path: str) -> list[str]:
    """Those that may be a job's id, as 512 or 512_3. A rank's or a node's may not."""
    name = re.sub(r"(?i)(rank|node|task|worker)[-_.]?\d+", "", os.path.basename(path))
    return re.findall(r"(?:^|[-_.]|job|\.[oe])0*(\d+(?:_\d+)?)(?![\da-z])", name)


def _entries(folder: str) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        return sorted(entries, key=lambda entry: entry.name)
    return []
