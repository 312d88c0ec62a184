"""A file's bytes as blocks of UTF-8, whatever it was saved as."""

import gzip
import io
import zlib
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

import webencodings

from bot.intake.records import InputError, InputTooLargeError

BLOCK_BYTES = 1 << 20
# Logs pack about 10 to 1, and one line repeated for ever about 300 to 1. Deflate's limit is 1,030.
MAX_PACKING_RATIO = 600
_RATIO_APPLIES_FROM = 64 << 20
_SAMPLE_BYTES = 16 << 10

_ARCHIVES = (b"PK\x03\x04", b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"%PDF-", b"\x7fELF")
_PICKLES = (b"\x80\x02", b"\x80\x04", b"\x80\x05", b"\x93NUMPY")
# Terminals print bell, backspace, tab, line ends and escape; a crash can leave runs of NUL.
_NEVER_PRINTED = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])


class NoTextError(InputError):
    """The input is empty or binary."""

    def __init__(self, name: str, empty: bool) -> None:
        what = "empty" if empty else "a binary file, not a log"
        super().__init__(f"{name} is {what}; give the job's text output")
        self.name, self.empty = name, empty


class _Rewound(io.RawIOBase):
    """A stream with its first block put back, since a pipe cannot seek."""

    def __init__(self, first: bytes, rest: BinaryIO) -> None:
        self._first, self._rest = io.BytesIO(first), rest
        self.taken = 0

    def read(self, size: int = -1) -> bytes:
        data = self._first.read(size) or self._rest.read(size)
        self.taken += len(data)
        return data


def text_blocks(name: str, stream: BinaryIO, max_bytes: int | None) -> Iterator[bytes]:
    raw = _unpacked(name, stream, max_bytes)
    first = next(raw, b"")
    decoded, _ = webencodings.iter_decode(chain([first], raw), "utf-8")
    blocks = (text.encode() for text in decoded)
    start = next(blocks, b"")
    sample = start[:_SAMPLE_BYTES] + start[-_SAMPLE_BYTES:]  # weights may follow a long text header
    odd = len(sample) - len(sample.translate(None, _NEVER_PRINTED))
    printed = len(sample) - sample.count(0)
    if first.startswith(_ARCHIVES + _PICKLES) or odd > max(8, printed // 50):
        raise NoTextError(name, empty=False)
    yield start
    yield from blocks


def _unpacked(name: str, stream: BinaryIO, max_bytes: int | None) -> Iterator[bytes]:
    first = stream.read(BLOCK_BYTES)
    source = _Rewound(first, stream)
    read = gzip.GzipFile(fileobj=source).read1 if first[:2] == b"\x1f\x8b" else source.read
    total = 0
    try:
        while block := read(BLOCK_BYTES):
            total += len(block)
            if max_bytes is not None and total > max_bytes:
                raise InputTooLargeError(f"{name} holds more than {max_bytes:,} bytes of text")
            if total > max(_RATIO_APPLIES_FROM, source.taken * MAX_PACKING_RATIO):
                raise InputTooLargeError(
                    f"{name} unpacks to over {MAX_PACKING_RATIO} times its size, which no log does"
                )
            yield block
    except EOFError:  # a killed job leaves its .gz unfinished, and what is there still counts
        if not total:
            raise InputError(f"{name} is a gzip file that is cut off before any text") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{name} is a damaged gzip file ({error})") from None
