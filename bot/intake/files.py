"""Paths from a command line to excerpts: files, folders of per-rank logs, standard input."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from bot.intake import names
from bot.intake.folders import entries_under
from bot.intake.job import MAX_FILES, Intake, as_one_job, not_read
from bot.intake.records import Excerpt, InputError, InputTooLargeError, Unread, natural_order
from bot.intake.relevance import newest_job_only, of_earlier_jobs
from bot.intake.selection import Budget

_PROGRESS_FROM_BYTES = 32 << 20


def read_paths(paths: Sequence[str | Path], site_patterns: tuple[str, ...] = ()) -> list[Excerpt]:
    """Read everything as one job."""
    given = list(dict.fromkeys(map(str, paths)))
    folders = {path: _listing(path) for path in given if os.path.isdir(path)}
    logs = sum(not reason for listing in folders.values() for reason in listing.values())
    intake = Intake(Budget(max(1, logs + len(given) - len(folders)), site_patterns))
    read: dict[str, list[Excerpt]] = {}
    for path in sorted(given, key=natural_order):  # the order given must not decide what is kept
        if path in folders:
            read[path] = _read_folder(folders[path], intake)
        elif path == "-" or os.path.lexists(path):
            read[path] = _read_file(path, intake, in_folder=False)
        else:
            raise InputError(f"cannot read {names.shown(path)}: No such file or directory")
    excerpts = [*(each for path in given for each in read[path]), *intake.pictures.read()]
    if not excerpts:
        raise InputError(f"no logs in {names.shown(', '.join(given))}")
    return as_one_job(list({each.name: each for each in excerpts}.values()))


def _read_folder(listing: dict[str, Unread | None], intake: Intake) -> list[Excerpt]:
    excerpts: list[Excerpt] = []
    for path, reason in listing.items():
        excerpts += [not_read(path, reason)] if reason else _read_file(path, intake, in_folder=True)
    return newest_job_only(excerpts)


def _read_file(path: str, intake: Intake, in_folder: bool) -> list[Excerpt]:
    try:
        with _opened(path) as stream:
            return intake.read("stdin" if path == "-" else path, stream, in_folder)
    except OSError:
        return [not_read(path, Unread.UNREADABLE)]


def _listing(folder: str) -> dict[str, Unread | None]:
    """Each path under it, in order, with the reason not to read it if there is one."""
    found: dict[str, Unread | None] = {}
    logs = 0
    for path, reason in entries_under(folder):
        found[path] = reason
        logs += not reason
        if logs > MAX_FILES:
            raise InputTooLargeError(
                f"{names.shown(folder)} holds over {MAX_FILES:,} files; name the logs"
            )
    ids = {path: names.job_id(path) for path, reason in found.items() if not reason}
    found |= dict.fromkeys(of_earlier_jobs(ids), Unread.EARLIER_JOB)
    return {path: found[path] for path in sorted(found, key=natural_order)}


@contextmanager
def _opened(file: str) -> Iterator[IO[bytes]]:
    if file == "-":
        yield sys.stdin.buffer
        return
    with open(file, "rb") as stream:
        size = os.fstat(stream.fileno()).st_size
        if size < _PROGRESS_FROM_BYTES or not sys.stderr.isatty():
            yield stream
            return
        from tqdm import tqdm

        with tqdm.wrapattr(stream, "read", total=size, desc="Reading", leave=False) as watched:
            yield watched
