"""A request's body to excerpts, in memory. A worker process imports this, so it stays light."""

import gzip
import io
import json
import math
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from python_multipart import create_form_parser
from python_multipart import multipart as form
from python_multipart.exceptions import FormParserError

from bot.intake.excerpt import read_stream
from bot.intake.records import Excerpt, InputError, InputTooLargeError
from bot.intake.selection import Budget
from bot.intake.stream import NoTextError

GZIP = b"\x1f\x8b"
MAX_FILES = 4096
_TOO_MANY = f"A request holds at most {MAX_FILES} files."


class LogFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(min_length=1, max_length=4096)
    text: str


class Logs(BaseModel):
    """`text`, `files` or both, read as one job."""

    model_config = ConfigDict(extra="forbid")

    text: str | None = Field(None, description="A log, a traceback or a description.")
    files: list[LogFile] = Field([], max_length=MAX_FILES, fail_fast=True)


@dataclass(frozen=True)
class Body:
    data: bytes
    content_type: str
    name: str  # for text that comes without one
    max_bytes: int
    max_unpacked_bytes: int
    site_patterns: tuple[str, ...] = ()


def excerpts_of(body: Body) -> list[Excerpt]:
    """Reads JSON, a multipart form or a raw log. A body that names no log gives no excerpt."""
    logs = _logs_in(body)
    _refuse_bombs([data for _, data in logs], body.max_unpacked_bytes)
    budget = Budget(max(1, len(logs)), body.site_patterns)
    excerpts: list[Excerpt] = []
    empty: list[NoTextError] = []
    for name, data in logs:
        try:
            excerpts.append(read_stream(name, io.BytesIO(data), budget))
        except NoTextError as error:
            if not error.empty:
                raise
            empty.append(error)
            if name != body.name:  # a rank that printed nothing still counts
                excerpts.append(Excerpt(error.name, (), 0))
    if empty and not any(excerpt.lines for excerpt in excerpts):
        raise empty[0]
    return excerpts


def _logs_in(body: Body) -> list[tuple[str, bytes]]:
    kind = body.content_type.partition(";")[0].strip().lower()
    if not body.data:
        return []
    if kind == "multipart/form-data":
        return _from_form(body)
    if kind == "application/json":
        return _from_json(body)
    if kind in ("", "application/x-www-form-urlencoded") and body.data.startswith(b"{"):
        with suppress(InputError):  # `curl -d` sends this type whatever the data is
            return _from_json(body)
    return [(body.name, body.data)]


def _from_json(body: Body) -> list[tuple[str, bytes]]:
    data = body.data
    try:
        if data.startswith(GZIP):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(body.max_bytes + 1)
        if len(data) > body.max_bytes:
            raise InputTooLargeError(f"The JSON unpacks to over {body.max_bytes >> 20} MB.")
        logs = Logs.model_validate(json.loads(data))
    except InputError:
        raise
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        if problem["type"] == "too_long":
            raise InputTooLargeError(_TOO_MANY) from None
        if not problem["loc"]:
            raise InputError("The body should be a JSON object with `text` or `files`.") from None
        where = ".".join(str(part)[:40] for part in problem["loc"])
        raise InputError(f"{where}: {problem['msg']}") from None
    except (ValueError, RecursionError, OSError, EOFError, zlib.error):
        raise InputError("The body is not valid JSON. Send a raw log as text/plain.") from None
    texts = [(file.name, file.text) for file in logs.files]
    if logs.text is not None:
        texts.insert(0, (body.name, logs.text))
    return [(name, text.encode(errors="replace")) for name, text in texts]


def _from_form(body: Body) -> list[tuple[str, bytes]]:
    """Every file, and the field `text`."""
    logs: list[tuple[str, bytes]] = []
    parts = 0

    def on_part(part: form.Field | form.File) -> None:
        nonlocal parts
        if (parts := parts + 1) > MAX_FILES:
            raise InputTooLargeError(_TOO_MANY)
        if isinstance(part, form.File):
            part.file_object.seek(0)
            name = (part.file_name or b"").decode(errors="replace")
            logs.append((name or body.name, part.file_object.read()))
        elif part.field_name == b"text":
            logs.append((body.name, part.value or b""))

    headers = {"Content-Type": body.content_type.encode("latin-1")}
    try:  # an unmasked log must not be spooled to disk
        parser = create_form_parser(headers, on_part, on_part, {"MAX_MEMORY_FILE_SIZE": math.inf})
        parser.write(body.data)
        parser.finalize()
    except FormParserError:
        raise InputError("The body is not a valid multipart form.") from None
    if getattr(parser.parser, "state", None) != form.MultipartState.END:
        raise InputError("The multipart form is cut off.")
    return logs


def _refuse_bombs(files: Sequence[bytes], limit: int) -> None:
    """Unpacks and discards, which is quick, since the limit is for all files together."""
    total = 0
    for data in files:
        if not data.startswith(GZIP):
            total += len(data)
            continue
        with suppress(OSError, EOFError, zlib.error):  # reading the log names the damage
            unpacked = gzip.GzipFile(fileobj=io.BytesIO(data))
            while total <= limit and (block := unpacked.read1(1 << 20)):
                total += len(block)
    if total > limit:
        raise InputTooLargeError(
            f"The logs unpack to over {limit >> 20} MB. `firstfault diagnose` reads any size."
        )
