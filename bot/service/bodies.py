"""A request's body to excerpts, as it streams in. Only JSON is held whole; nothing is spooled."""

import gzip
import io
import json
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, MultipartState, parse_options_header

from bot.intake.job import Intake, as_one_job
from bot.intake.pictures import Pictures
from bot.intake.records import Excerpt, InputError, InputTooLargeError
from bot.intake.relevance import newest_job_only
from bot.intake.selection import Budget
from bot.intake.stream import BlockFile, full_blocks, peek
from bot.service.errors import describe

MAX_FILES = 4096
_TOO_MANY = f"A request holds at most {MAX_FILES} files."
_GZIP = b"\x1f\x8b"
_MAX_HEADER_BYTES = 16 << 10

_Part = tuple[str, Iterator[bytes]]  # a file's name and its blocks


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
    chunks: Iterator[bytes]
    content_type: str
    name: str  # for text that comes without one
    max_json_bytes: int
    max_unpacked_bytes: int
    site_patterns: tuple[str, ...] = ()


@dataclass(frozen=True)
class Upload:
    logs: list[Excerpt]
    pictures: Pictures
    name: str  # of text that came without one

    def excerpts(self) -> list[Excerpt]:
        """Reads the pictures, which takes seconds. A body that names no log gives no excerpt."""
        excerpts = [*self.logs, *self.pictures.read()]
        # A form's box is sent even when it is empty.
        given = [each for each in excerpts if each.lines or each.unread or each.name != self.name]
        return as_one_job(given or excerpts) if excerpts else []


def upload_of(body: Body) -> Upload:
    """Reads JSON, a multipart form or a raw log."""
    intake = Intake(Budget(1, body.site_patterns), body.max_unpacked_bytes, MAX_FILES)
    is_form = _media_type(body) == "multipart/form-data"
    named: list[Excerpt] = []
    from_folders: list[Excerpt] = []
    for name, blocks in _form_parts(body) if is_form else _other_parts(body):
        in_folder = is_form and "/" in name  # a browser gives paths only for a folder's files
        read = intake.read(name, io.BufferedReader(BlockFile(blocks)), in_folder)
        (from_folders if in_folder else named).extend(read)
    return Upload([*named, *newest_job_only(from_folders)], intake.pictures, body.name)


def _media_type(body: Body) -> str:
    return body.content_type.partition(";")[0].strip().lower()


def _other_parts(body: Body) -> list[_Part]:
    head, blocks = peek(full_blocks(body.chunks))
    if not head:
        return []
    kind = _media_type(body)
    if kind == "application/json":
        return _from_json(_held(blocks, body.max_json_bytes)[0], body)
    if kind in ("", "application/x-www-form-urlencoded") and head.startswith(b"{"):
        data, blocks = _held(blocks, body.max_json_bytes)
        with suppress(InputError):  # `curl -d` sends this type whatever the data is
            return _from_json(data, body)
    return [(body.name, blocks)]


def _held(blocks: Iterator[bytes], limit: int) -> tuple[bytes, Iterator[bytes]]:
    """The bytes, to just past the limit; and all of them again."""
    data = bytearray()
    while len(data) <= limit and (block := next(blocks, b"")):
        data += block
    held = bytes(data)
    return held, chain([held], blocks)


def _from_json(data: bytes, body: Body) -> list[_Part]:
    limit = body.max_json_bytes
    try:
        if data.startswith(_GZIP) and len(data) <= limit:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        if len(data) > limit:
            raise InputTooLargeError(
                f"The JSON is over {limit >> 20} MB. Send the log as a file, or as the body itself."
            )
        logs = Logs.model_validate(json.loads(data))
    except InputError:
        raise
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        if problem["type"] == "too_long":
            raise InputTooLargeError(_TOO_MANY) from None
        if not problem["loc"]:
            raise InputError("The body should be a JSON object with `text` or `files`.") from None
        raise InputError(describe([problem])) from None
    except (ValueError, RecursionError, OSError, EOFError, zlib.error):
        raise InputError("The body is not valid JSON. Send a raw log as text/plain.") from None
    texts = [(file.name, file.text) for file in logs.files]
    if logs.text is not None:
        texts.insert(0, (body.name, logs.text))
    return [(name, iter([text.encode(errors="replace")])) for name, text in texts]


def _form_parts(body: Body) -> Iterator[_Part]:
    """Every file, and the field `text`. What the caller leaves of a part is passed over."""
    events = _form_events(body)
    headers = (event for event in events if isinstance(event, dict))
    for count, fields in enumerate(headers, 1):
        if count > MAX_FILES:
            raise InputTooLargeError(_TOO_MANY)
        _, options = parse_options_header(fields.get(b"content-disposition"))
        if b"filename" in options or options.get(b"name") == b"text":
            name = options.get(b"filename", b"").decode(errors="replace")
            yield name or body.name, _data_of_part(events)


def _data_of_part(events: Iterator[dict[bytes, bytes] | bytes | None]) -> Iterator[bytes]:
    while isinstance(event := next(events, None), bytes):
        yield event


def _form_events(body: Body) -> Iterator[dict[bytes, bytes] | bytes | None]:
    """For each part: its headers, its data in pieces, and None."""
    events: deque[dict[bytes, bytes] | bytes | None] = deque()
    header = bytearray()

    def on_header(data: bytes, start: int, end: int) -> None:
        header.extend(data[start:end])
        if len(header) > _MAX_HEADER_BYTES:
            raise InputError("A part of the form has too long a header.")

    def on_value(data: bytes, start: int, end: int) -> None:
        if b":" not in header.rpartition(b"\n")[2]:
            header.extend(b":")
        on_header(data, start, end)

    def on_headers_finished() -> None:
        pairs = (line.partition(b":") for line in bytes(header).split(b"\n"))
        events.append({name.lower(): value for name, _, value in pairs})
        header.clear()

    try:
        boundary = parse_options_header(body.content_type)[1][b"boundary"]
        parser = MultipartParser(
            boundary,
            {
                "on_header_field": on_header,
                "on_header_value": on_value,
                "on_header_end": lambda: header.extend(b"\n"),
                "on_headers_finished": on_headers_finished,
                "on_part_data": lambda data, start, end: events.append(data[start:end]),
                "on_part_end": lambda: events.append(None),
            },
        )
        is_empty = True
        for chunk in filter(None, body.chunks):
            is_empty = False
            parser.write(chunk)
            while events:
                yield events.popleft()
    except (FormParserError, KeyError):
        raise InputError("The body is not a valid multipart form.") from None
    if parser.state != MultipartState.END and not is_empty:
        raise InputError("The multipart form is cut off.")
