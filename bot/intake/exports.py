"""The log inside a logger's JSON records, a log service's export, or a notebook's outputs."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

from bot.intake import tables
from bot.intake.records import Unread, UnreadError, natural_order
from bot.intake.stream import BlockFile

_MESSAGE_KEYS = (
    "log",
    "message",
    "msg",
    "textPayload",
    "event",
    "@message",
    "MESSAGE",
    "_raw",
    "body",
)
_LEVEL_KEYS = ("level", "levelname", "severity")
_TIME_KEYS = ("time", "timestamp", "asctime", "@timestamp", "_time", "__REALTIME_TIMESTAMP")
_ERROR_KEYS = ("exc_info", "exception", "stack_trace", "error")
_TRACEBACK = "Traceback (most recent"
_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:.,]{8,20}(Z|[+-][\d:]{4,5})?")

# A notebook; Elasticsearch and Loki; CloudWatch, and a plain list of records.
_DOCUMENT = re.compile(
    rb'\s*(?:\{\s*"(?P<notebook>cells|nbformat|metadata": ?\{\s*"(?:kernelspec|colab))'
    rb'|\{[^\[]{0,2000}"hits"\s*:\s*\[|\{[^\]]{0,2000}"stream"\s*:\s*\{[^}]*\},\s*"values"'
    rb'|\{\s*"(?:events|results)"\s*:\s*\[|\[\s*\{[^\]]{0,2000}"(?:@?message|textPayload|log)"\s*:)'
)
_TOKEN = re.compile(rb'("(?:[^"\\\n]++|\\.)*+")(\s*:)?|[\[\]{}\n"]')
_OUTPUT_KEYS = ("text", "traceback")  # of a notebook's cell; its `source` is code or Markdown
_JSON_TIME = re.compile(
    rb'(?:"@?timestamp"(?:,\s*"value")?\s*:\s*"?|\[\s*"(?=\d{19}"))([\w:. +-]{1,40})'
)
_LOKI_KEY = "values"  # holds pairs of a time in nanoseconds and a line
_NANOSECONDS = re.compile(rb'"\d{19}"')
_LONGEST_STRING = 32 << 20
_MAX_REVERSED_BYTES = 64 << 20
_SAMPLE_BYTES, _SAMPLE_ROWS = 256 << 10, 1000


def text_of_record(line: str) -> str:
    """The text of one JSON line, with its traceback, whichever key holds that."""
    try:
        record = _unwrapped(json.loads(line))
        tracebacks = list(_tracebacks_in(record))
    except (ValueError, RecursionError):
        return line
    texts = [*_strings(record, _MESSAGE_KEYS), *tracebacks]
    if not texts or (not tracebacks and "loss" in record):  # metrics say more as they are
        return line
    texts += [] if tracebacks else _strings(record, _ERROR_KEYS)
    times = [time for time in _strings(record, _TIME_KEYS) if _ISO_TIME.fullmatch(time)]
    rank = [f"[rank {record['rank']}]"] if type(record.get("rank")) is int else []
    level = [name.upper() for name in _strings(record, _LEVEL_KEYS)]
    header = " ".join([*times[:1], *level[:1], *rank])
    return f"{header} {chr(10).join(dict.fromkeys(texts))}" if header else "\n".join(texts)


def _unwrapped(record: Any) -> Any:
    """Splunk puts each record under `result`."""
    inner = record.get("result") if isinstance(record, dict) else None
    return inner if isinstance(inner, dict) and "_raw" in inner else record


def _strings(record: dict[str, object], keys: Iterable[str]) -> list[str]:
    return [value for key in keys if isinstance(value := record.get(key), str)]


def _tracebacks_in(value: object) -> Iterator[str]:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "\n".join(item.rstrip("\n") for item in value)
    if isinstance(value, dict) and "exc_type" in value:
        yield _from_structlog(value)
    elif isinstance(value, str):
        yield from [value] * (_TRACEBACK in value)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _tracebacks_in(item)


def _from_structlog(error: dict[str, object]) -> str:
    frames = error.get("frames")
    stack = [
        f'  File "{frame.get("filename")}", line {frame.get("lineno")}, in {frame.get("name")}\n'
        for frame in (frames if isinstance(frames, list) else ())
        if isinstance(frame, dict)
    ]
    return (
        f"{_TRACEBACK} call last):\n{''.join(stack)}{error['exc_type']}: {error.get('exc_value')}"
    )


def is_log_record(record: object) -> bool:
    """As against a row of a data set, which may well hold a `message` too."""
    record = _unwrapped(record)
    if not isinstance(record, dict) or not any(key in record for key in _MESSAGE_KEYS):
        return False
    return any(key in record for key in (*_LEVEL_KEYS, *_TIME_KEYS)) or isinstance(
        record.get("message"), dict
    )


def log_in_export(head: bytes, blocks: Iterator[bytes]) -> Iterator[bytes] | None:
    """A notebook's or an export's log text, each part on the line where the file has it.

    None for any other file. `head` is the first of the blocks.
    """
    if start := _DOCUMENT.match(head):
        entries = _json_entries(
            blocks, _OUTPUT_KEYS if start["notebook"] else (*_MESSAGE_KEYS, _LOKI_KEY)
        )
        times = [found.decode() for found in _JSON_TIME.findall(head[:_SAMPLE_BYTES])]
    elif rows := tables.entries_of(head, blocks):
        sample = list(islice(rows, _SAMPLE_ROWS))
        entries = ((line, text) for line, _, text in chain(sample, rows))
        times = [time for _, time, _ in sample if time]
    else:
        return None
    newest_first = len(set(times)) > 1 and times == sorted(times, key=natural_order, reverse=True)
    return _laid_out(_reversed(entries) if newest_first else entries)


def _reversed(entries: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Many services export the newest entry first. Lines are then counted from the oldest."""
    held, size = [], 0
    for _, text in entries:
        held.append(text)
        if (size := size + len(text) + 50) > _MAX_REVERSED_BYTES:
            break  # the newest entries hold the job's end
    yield from enumerate(reversed(held), 1)
    if size > _MAX_REVERSED_BYTES:
        raise UnreadError(Unread.CUT_OFF)


def _laid_out(entries: Iterable[tuple[int, str]]) -> Iterator[bytes]:
    """Line ends inside an entry become CR, which starts a new part of the same line."""
    line = 1
    for number, text in entries:
        text = text_of_record(text) if text.startswith('{"') else text
        yield ("\n" * (number - line) + text.replace("\n", "\r") + "\r").encode(errors="ignore")
        line = number


def _json_entries(blocks: Iterator[bytes], wanted: Iterable[str]) -> Iterator[tuple[int, str]]:
    names = {json.dumps(key).encode() for key in wanted}
    keys: list[bytes] = []  # for each open bracket, the key that its next value belongs to
    line, rest, field = 1, b"", b""
    for block in blocks:
        data, rest = rest + block, b""
        for token in _TOKEN.finditer(data):
            if token[0] == b"\n":
                line += 1
            elif token[0] in (b"{", b"["):
                keys.append(keys[-1] if keys else b"")
            elif token[0] in (b"}", b"]"):
                del keys[-1:]
                if not keys:  # plain text may follow the document
                    lines = io.BufferedReader(BlockFile(chain([data[token.end() :]], blocks)))
                    texts = iter(partial(lines.readline, _LONGEST_STRING), b"")
                    yield from enumerate(
                        (text.decode(errors="ignore").rstrip() for text in texts), line
                    )
                    return
            elif token[0] == b'"' or token.end() == len(data):  # it goes on in the next block
                rest = data[token.start() :] if len(data) < _LONGEST_STRING else b""
                break
            elif token[2]:
                keys[-1], field = field if token[1] == b'"value"' else token[1], b""
            elif keys[-1] == b'"field"':  # CloudWatch Insights names a key as a value
                field = token[1]
            elif _NANOSECONDS.fullmatch(token[1]):
                continue
            elif keys[-1] in names or (keys[-1] != b'"source"' and _holds_traceback(token[1])):
                yield line, _decoded(token[1])


def _holds_traceback(string: bytes) -> bool:
    return _TRACEBACK.encode() in string


def _decoded(string: bytes) -> str:
    try:
        return str(json.loads(string, strict=False))
    except ValueError:
        return string.decode(errors="ignore")
