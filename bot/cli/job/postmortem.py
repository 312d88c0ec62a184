"""A failed job's output and status to an answer, with the checks run on the spot."""

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from bot.answer import Answer
from bot.engine import Engine, site_folder
from bot.errors import UsageError
from bot.intake.excerpt import read_stream, read_text
from bot.intake.records import Excerpt, InputError
from bot.parse.exits import read_exit, signal_of
from bot.responder.script import script_for
from bot.responder.text import to_text
from kb.load import cache_folder, load_folder
from kb.parse import CaseError
from kb.signatures import message_patterns

_LOG_NAME = "job output"
_CHECK_SECONDS = 120
_CLOSING_LINES = 100  # where a launcher says how the job ended
_NOTHING_SHOWN = (
    "Its output shows no error.\nIf it keeps logs in files, run: firstfault diagnose FILE..."
)

# These run the job in a container or on a machine that checks made here would not measure.
_ELSEWHERE = {
    "apptainer", "docker", "enroot", "kubectl", "nerdctl", "pdsh", "podman", "sbatch",
    "singularity", "ssh",
}  # fmt: skip
_PYTHON = r"python[\d.]*t?"
# The second form is pip's, for an interpreter whose path is long or has spaces.
_SHEBANG = re.compile(
    rf"""#! *(?:\S*/env +)?(\S*{_PYTHON})\s|#!/bin/sh\n'''exec' ["']?([^"'\n]*{_PYTHON})["' ]"""
)


def read(stream: BinaryIO, cases: Path | None) -> Excerpt:
    """What a diagnosis needs of the output. Memory is bounded, and nothing touches the disk."""
    try:
        return read_stream(_LOG_NAME, stream, _site_patterns(cases))
    except InputError:
        while stream.read(1 << 16):
            pass
        return Excerpt(_LOG_NAME, (), 0)


def _site_patterns(cases: Path | None) -> tuple[str, ...]:
    with suppress(UsageError, CaseError):  # `explain` reports that, if the job fails
        if folder := site_folder(cases):
            return message_patterns(load_folder(folder, cache_folder()).values())
    return ()


def explain(log: Excerpt, status: int, command: Sequence[str], cases: Path | None) -> str:
    heading = f"firstfault: the job {_ending(status)}."
    try:
        engine = Engine.load(cases)
    except (InputError, UsageError) as error:
        return f"{heading} It cannot be diagnosed: {error}"
    with_status = _with_status(log, status)
    if not log.lines or _signal_went_unsaid(log, status):
        log = with_status
    diagnosis = engine.diagnose([log])
    if diagnosis.verdict == "no-failure":
        log = with_status
        diagnosis = engine.diagnose([log])
    if diagnosis.verdict == "need-log" and _rests_on_status(diagnosis, with_status):
        return f"{heading} {_NOTHING_SHOWN}"

    confirm = None
    if diagnosis.checks:
        if output := _run_checks(diagnosis, command):
            diagnosis = engine.diagnose([log, read_text("checks", output)])
        else:
            confirm = "firstfault preflight LOG"
    return f"{heading}\n\n{to_text(diagnosis, confirm).rstrip()}"


def _ending(status: int) -> str:
    if status > 0:
        return f"exited with status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"was ended by {names.get(-status, f'signal {-status}')}"


def _signal_went_unsaid(log: Excerpt, status: int) -> bool:
    by_signal = status < 0 or signal_of(status) is not None
    return by_signal and not any(read_exit(text) for _, text in log.lines[-_CLOSING_LINES:])


def _rests_on_status(diagnosis: Answer, with_status: Excerpt) -> bool:
    fault = diagnosis.first_fault
    return not diagnosis.candidates and bool(fault and fault.line == with_status.total_lines)


def _with_status(log: Excerpt, status: int) -> Excerpt:
    # An exit code of -1 would be read as sys.exit(-1).
    how = "was killed by signal 1" if status == -1 else f"exited with exit code {status}"
    last = log.total_lines + 1
    return replace(log, lines=(*log.lines, (last, f"Process {how}")), total_lines=last)


def _run_checks(diagnosis: Answer, command: Sequence[str]) -> str:
    if any(Path(word).name in _ELSEWHERE for word in command[:3]):
        return ""
    arguments = []
    if not os.environ.get("FIRSTFAULT_PYTHON") and (python := job_python(command)):
        arguments += ["--python", python]
    if ranks := _option(command, r"nproc[-_]per[-_]node", r"[1-9]\d{0,3}"):
        arguments += ["--ranks", ranks]
    environment = dict(os.environ)
    if port := _option(command, r"(?:master|main[-_]process)[-_]port", r"\d{1,5}"):
        environment["MASTER_PORT"] = port
    try:
        output = subprocess.run(
            ["/bin/sh", "-s", "--", *arguments],
            input=script_for(diagnosis).encode(),
            stdout=subprocess.PIPE,
            env=environment,
            timeout=_CHECK_SECONDS,
        ).stdout
    except subprocess.TimeoutExpired as late:
        output = late.stdout or b""
    except OSError:
        return ""
    return output.decode(errors="replace").strip()


def _option(command: Sequence[str], name: str, value: str) -> str | None:
    found = re.search(rf"\s--{name}[= ]({value})(?!\S)", " ".join(command))
    return found[1] if found else None


def job_python(command: Sequence[str]) -> str | None:
    """The interpreter of the first word that is Python, or a Python program such as torchrun."""
    for path in filter(None, map(shutil.which, command)):
        if re.fullmatch(_PYTHON, Path(path).name):
            return path
        with suppress(OSError), open(path, "rb") as program:
            if found := _SHEBANG.match(os.fsdecode(program.read(1024))):
                return shutil.which(found[1] or found[2])
    return None
