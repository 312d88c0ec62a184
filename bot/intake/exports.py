"""The log inside JSON: a logger's records, a log service's export, a notebook's outputs."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain

_MESSAGE_KEYS = ("log", "message", "msg", "textPayload", "event", "@message")
_LEVEL_KEYS = ("level", "levelname", "severity")
_TIME_KEYS = ("time", "timestamp", "asctime", "@timestamp")
_ERROR_KEYS = ("exc_info", "exception", "stack_trace", "error")
_TRACEBACK = "Traceback (most recent"
_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:.,]{8,20}(Z|[+-][\d:]{4,5})?")

_DOCUMENT = re.compile(
    rb'\s*(?:\{\s*"(?P<notebook>cells|nbformat|metadata": ?\{\s*"(?:kernelspec|colab))'
    rb'|\{\s*"(?:events|results)"\s*:\s*\[|\[\s*\{\s*"[^\]]{0,2000}"(?:message|textPayload|log)"\s*:)'
)
_TOKEN = re.compile(rb'("(?:[^"\\\n]++|\\.)*+")(\s*:)?|[\[\]{}\n"]')
_OUTPUT_KEYS = ("text", "traceback")  # of a notebook's cell; its `source` is code or Markdown
_LONGEST_STRING = 32 << 20


def text_of_record(line: str) -> str:
    """The text of one JSON line, with its traceback, whichever key holds that."""
    try:
        record = json.loads(line)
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


def _strings(record: dict[str, object], keys: Iterable[str]) -> list[str]:
    return [value for key in keys if isinstance(value := record.get(key), str)]


def _tracebacks_in(value: object) -> Iterator[str]:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "\n".join(item.rstrip("\n") for item in value)
    if isinstance(value, str):
        yield from [value] * (_TRACEBACK in value)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _tracebacks_in(item)


def unwrap_document(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """A notebook or an export as its log text, each part on the line where the file has it."""
    first = next(blocks, b"")
    start = _DOCUMENT.match(first)
    if start is None:
        return chain([first], blocks)
    return _texts(chain([first], blocks), _OUTPUT_KEYS if start["notebook"] else _MESSAGE_KEYS)


def _texts(blocks: Iterator[bytes], wanted: Iterable[str]) -> Iterator[bytes]:
    names = {json.dumps(key).encode() for key in wanted}
    keys: list[bytes] = []  # for each open bracket, the key that its next value belongs to
    rest = b""
    for block in blocks:
        data, rest, out = rest + block, b"", []
        for token in _TOKEN.finditer(data):
            if token[0] == b"\n":
                out.append(b"\n")
            elif token[0] in (b"{", b"["):
                keys.append(keys[-1] if keys else b"")
            elif token[0] in (b"}", b"]"):
                del keys[-1:]
                if not keys:  # plain text may follow the document
                    yield b"".join(out) + data[token.end() :]
                    yield from blocks
                    return
            elif token[0] == b'"' or token.end() == len(data):  # it goes on in the next block
                rest = data[token.start() :] if len(data) < _LONGEST_STRING else b""
                break
            elif token[2]:
                keys[-1] = token[1]
            elif keys[-1] in names or (keys[-1] != b'"source"' and _holds_traceback(token[1])):
                out.append(_decoded(token[1]))
        yield b"".join(out)


def _holds_traceback(string: bytes) -> bool:
    return _TRACEBACK.encode() in string


def _decoded(string: bytes) -> bytes:
    """Line ends inside a string become CR, which starts a new part of the same line."""
    try:
        text = str(json.loads(string, strict=False))
    except ValueError:
        return string
    if text.startswith('{"'):
        text = text_of_record(text)
    return (text.replace("\n", "\r") + "\r").encode(errors="ignore")
