"""Asks `scontrol` and `sacct` about jobs. It only reads.

`scontrol` knows a job's output files, but forgets the job minutes after its end. `sacct` keeps
every run, but may be off, slow or a few seconds behind, and before 24.05 has no output files.
"""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from bot.cluster.records import SlurmRecord
from bot.intake import names
from bot.intake.records import InputError

SECONDS_FOR_A_JOB, SECONDS_FOR_MANY = 15, 300
JOB_ID = re.compile(r"[1-9][0-9]{0,9}([_+][0-9]{1,10})?")
_NO_SUCH_JOB = re.compile(r"Invalid job id|Job \S+ not found")  # the latter, of an array's task
_IDS_IN_A_CALL = 2000
_SEPARATOR = "\x1f"  # a job's name may hold sacct's own, the bar
_FIELDS = (
    "JobID", "JobIDRaw", "JobName", "User", "UID", "State", "Reason", "ExitCode", "NodeList",
    "Start", "End", "Elapsed", "Timelimit", "ReqMem", "MaxRSS", "AllocTRES", "WorkDir",
    "FailedNode", "StdOut", "StdErr", "SubmitLine",  # last, since it may span lines
)  # fmt: skip
# scontrol gives each of these the rest of its line, since it may hold spaces.
_FREE_TEXT = re.compile(r"(?m)(?:^ +(?=Command|WorkDir|Std|Comment)| (?=JobName))(\w+)=(.*)$")
# For some seconds after its end, this is the name and the folder that sacct gives a short run.
_NOT_YET_DESCRIBED = ("allocation", "")
_UNITS = {"K": 1, "M": 1 << 10, "G": 1 << 20, "T": 1 << 30}


class SlurmError(InputError):
    """Slurm gave no answer. The message is a sentence that says why."""


@dataclass(frozen=True)
class Lookup:
    records: list[SlurmRecord]  # one for each task of an array
    problems: list[str]  # sentences on what could not be asked


def must_be_ids(ids: Sequence[str]) -> None:
    if wrong := [each for each in ids if not JOB_ID.fullmatch(each)]:
        raise InputError(f"{names.shown(wrong[0])!r} is not a Slurm job id such as 512 or 512_3")


def look_up(job_id: str) -> Lookup:
    problems = []
    live: dict[str, SlurmRecord] = {}
    stored: dict[str, SlurmRecord] = {}
    try:
        live = {each.id: each for each in _live(job_id)}
    except SlurmError as error:
        problems += [str(error)] * (not _NO_SUCH_JOB.search(str(error)))
    try:
        stored = {each.id: each for each in _accounted([f"--jobs={job_id}"], SECONDS_FOR_A_JOB)}
    except SlurmError as error:
        problems.append(str(error))
    joined = {key: _joined(each, stored.get(key)) for key, each in live.items()}
    return Lookup(list((stored | joined).values()), problems)


def jobs_since(date: str, user: str | None) -> list[SlurmRecord]:
    whose = f"--user={user}" if user else "--allusers"
    return _accounted(["--allocations", whose, f"--starttime={date}"], SECONDS_FOR_MANY)


def jobs_with_ids(ids: Sequence[str], seconds: float = SECONDS_FOR_MANY) -> list[SlurmRecord]:
    batches = (ids[n : n + _IDS_IN_A_CALL] for n in range(0, len(ids), _IDS_IN_A_CALL))
    return [
        record
        for batch in batches
        for record in _accounted(["--allocations", f"--jobs={','.join(batch)}"], seconds)
    ]


def _ask(command: Sequence[str], seconds: float) -> str:
    try:
        process = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=seconds,
            env=os.environ | {"SLURM_TIME_FORMAT": "standard"},
        )
    except subprocess.TimeoutExpired:
        raise SlurmError(f"{command[0]} gave no answer in {seconds} seconds.") from None
    except OSError as error:
        raise SlurmError(f"{command[0]} cannot be run here: {error.strerror}.") from None
    if process.returncode:
        said = os.fsdecode(process.stderr or process.stdout).strip().rpartition("\n")[2]
        said = re.sub(r"^\w+: (error|fatal): ", "", said) or "no message"
        raise SlurmError(f"{command[0]} failed: {names.shown(said).rstrip('.')}.")
    return os.fsdecode(process.stdout)


def _live(job_id: str) -> Iterator[SlurmRecord]:
    printed = _ask(["scontrol", "show", "job", job_id], SECONDS_FOR_A_JOB)
    for block in re.split(r"(?m)^(?=JobId=)", printed)[1:]:
        row = dict(re.findall(r"(?<!\S)([\w/:]+)=(\S*)", _FREE_TEXT.sub("", block)))
        row |= dict(_FREE_TEXT.findall(block))
        user, _, uid = row.get("UserId", "").rstrip(")").partition("(")
        tres = row.get("AllocTRES") or row.get("TRES", "")
        memory = re.search(r"\bmem=([\w.]+)", tres)
        # The same record in sacct's words.
        yield _record(row | {
            "JobID": _shown_id(row), "JobIDRaw": row["JobId"], "User": user, "UID": uid,
            "State": row.get("JobState", ""), "Start": row.get("StartTime", ""),
            "End": row.get("EndTime", ""), "Elapsed": row.get("RunTime", ""),
            "Timelimit": row.get("TimeLimit", ""), "ReqMem": memory[1] if memory else "",
            "AllocTRES": tres,
        })  # fmt: skip


def _shown_id(row: Mapping[str, str]) -> str:
    if task := row.get("ArrayTaskId"):
        return f"{row['ArrayJobId']}_{task if task.isdigit() else f'[{task}]'}"
    return f"{row['HetJobId']}+{row['HetJobOffset']}" if "HetJobOffset" in row else row["JobId"]


def _accounted(options: Sequence[str], seconds: float) -> list[SlurmRecord]:
    """Each job's last run, which holds the earlier ones."""
    offered = _ask(["sacct", "--helpformat"], SECONDS_FOR_A_JOB).split()
    fields = [field for field in _FIELDS if field in offered]
    layout = ["--noheader", "--parsable2", f"--delimiter={_SEPARATOR}", "--duplicates"]
    printed = _ask(["sacct", *layout, f"--format={','.join(fields)}", *options], seconds)
    jobs: dict[str, SlurmRecord] = {}
    for line in printed.split("\n"):
        values = line.split(_SEPARATOR)
        if len(values) != len(fields) or not values[0]:
            continue
        row = dict(zip(fields, values, strict=True))
        job_id, _, step = row["JobID"].partition(".")
        before = jobs.get(job_id)
        if not step:
            jobs[job_id] = _after(before, _record(row))
        elif before:
            jobs[job_id] = _with_step(before, row)
    return list(jobs.values())


def _after(before: SlurmRecord | None, run: SlurmRecord) -> SlurmRecord:
    """Slurm's ids wrap around, so an older row may be another job's."""
    if before is None or before.user != run.user:
        return run
    if (run.name, run.folder) == _NOT_YET_DESCRIBED:
        run = replace(run, name=before.name, folder=before.folder, commands=before.commands)
    if before.name != run.name:
        return run
    return replace(run, earlier=(*before.earlier, replace(before, earlier=())))


def _with_step(job: SlurmRecord, step: Mapping[str, str]) -> SlurmRecord:
    peak = max(job.peak_memory, step.get("MaxRSS", ""), key=_kilobytes)
    commands = dict.fromkeys(filter(None, [*job.commands, step.get("SubmitLine")]))
    return replace(job, peak_memory=peak, commands=tuple(commands))


def _joined(live: SlurmRecord, stored: SlurmRecord | None) -> SlurmRecord:
    """The live state is newer, but the stored one says who cancelled, and how COMPLETING ends."""
    if stored is None:
        return live
    # scontrol gives a job that has no nodes a start too: the expected one, or its cancellation.
    has_run = live.nodes and not live.is_waiting
    is_this_run = stored.start == live.start if has_run else not stored.nodes
    if not is_this_run:
        return replace(_after(stored, live), commands=stored.commands)
    says_more = stored.has_ended and live.state in (stored.bare_state, "COMPLETING")
    return replace(
        live,
        state=stored.state if says_more else live.state,
        peak_memory=stored.peak_memory,
        failed_node=stored.failed_node,
        commands=stored.commands,
        earlier=stored.earlier,
    )


def _record(row: Mapping[str, str]) -> SlurmRecord:
    def known(field: str) -> str:
        value = row.get(field, "")
        return "" if value in ("(null)", "None", "None assigned", "Unknown") else value

    gpus = re.search(r"\bgres/gpu=(\d+)", known("AllocTRES"))
    return SlurmRecord(
        id=known("JobID"),
        number=known("JobIDRaw"),
        name=known("JobName"),
        user=known("User"),
        uid=int(known("UID")) if known("UID").isdigit() else None,
        state=known("State"),
        reason=known("Reason"),
        exit_code=known("ExitCode"),
        nodes=known("NodeList"),
        start=_time(known("Start")),
        end=_time(known("End")),
        run_time=known("Elapsed"),
        time_limit=known("Timelimit"),
        memory=known("ReqMem"),
        gpus=int(gpus[1]) if gpus else None,
        folder=known("WorkDir"),
        failed_node=known("FailedNode"),
        outputs=tuple(filter(None, [known("StdOut"), known("StdErr")])),
        commands=tuple(filter(None, [known("SubmitLine")])),
    )


def _time(text: str) -> float | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text).timestamp()
    return None


def _kilobytes(size: str) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d+)?)([KMGT])", size)
    return float(found[1]) * _UNITS[found[2]] if found else 0
