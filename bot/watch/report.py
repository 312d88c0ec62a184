"""`--report FILE`: the answer as JSON, for the script or the scheduler that decides what next."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.answer import SCHEMA_VERSION
from bot.watch.writing import say, write_all

Json = dict[str, Any]

#: Kubernetes keeps no more of a container's termination message.
TERMINATION_LOG_BYTES = 4096
_SHORTENED = "This answer was shortened to fit Kubernetes' termination message."
_LEAST_NEEDED_FIRST = (
    "noise", "consequences", "unread", "earlier_attempts", "measurements", "ranks", "checks",
)  # fmt: skip


def clear(path: Path | None) -> None:
    """If we are killed, an earlier attempt's answer must not pass for this one's."""
    if path and not _is_the_jobs_output(path):
        with suppress(OSError):
            os.truncate(path, 0)


def no_answer(code: str, message: str) -> Json:
    error = {"code": code, "message": message}
    return {"schema_version": SCHEMA_VERSION, "outcome": None, "rerun": None, "error": error}


def write(path: Path | None, answer: Json) -> None:
    """In place, since Kubernetes mounts its file, and nothing can be renamed onto a mount."""
    if path is None:
        return
    is_small = path.name == "termination-log"
    data = fitted(answer, TERMINATION_LOG_BYTES) if is_small else _encoded(answer)
    keep = os.O_APPEND if _is_the_jobs_output(path) else os.O_TRUNC
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NONBLOCK | keep, 0o666)
        try:
            write_all(descriptor, data)
        finally:
            os.close(descriptor)
    except OSError as error:
        say(f"cannot write the report to {path}: {error.strerror}")


def fitted(answer: Json, limit: int) -> bytes:
    """The fullest form that fits. Every field stays, so that the schema still holds."""
    return next(data for data in map(_encoded, _ever_shorter(answer)) if len(data) <= limit)


def _ever_shorter(answer: Json) -> Iterator[Json]:
    yield answer
    answer = {**answer, "notes": [_SHORTENED, *answer.get("notes", [])]}
    for name in _LEAST_NEEDED_FIRST:
        yield (answer := {**answer, name: []})
    for characters, items in ((300, 3), (300, 2), (300, 1), (100, 1), (40, 1), (20, 0)):
        yield _cut(answer if items > 1 else {**answer, "facts": {}}, characters, items)


def _cut(value: Any, characters: int, items: int) -> Any:
    match value:
        case str() if len(value) > characters:
            return value[: characters - 1] + "…"
        case list():
            return [_cut(each, characters, items) for each in value[:items]]
        case dict():
            cut = {key: _cut(each, characters, items) for key, each in value.items()}
            if cut.get("command") != value.get("command"):  # half a command may do harm
                cut["command"] = None
            return cut
    return value


def _encoded(answer: Json) -> bytes:
    text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
    return f"{text}\n".encode(errors="replace")


def _is_the_jobs_output(path: Path) -> bool:
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return True
    return False
