"""A file's bytes in blocks, and as UTF-8 whatever they were saved as."""

import io
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, Any

import webencodings

from bot.intake.records import Unread, UnreadError

BLOCK_BYTES = 512 << 10  # a larger block and its copies no longer fit a core's own cache
_SAMPLE_BYTES = 16 << 10

_BINARY_STARTS = (b"%PDF-", b"\x7fELF", b"\x80\x02", b"\x80\x04", b"\x80\x05", b"\x93NUMPY")
# Terminals print bell, backspace, tab, line ends and escape; a crash can leave runs of NUL.
_NEVER_PRINTED = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])


class BlockFile(io.RawIOBase):
    """Blocks as a file, for the libraries that want one."""

    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._blocks, self._current = iter(blocks), memoryview(b"")
        self.position = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._current:
            self._current = memoryview(next(filter(None, self._blocks), b""))
        size = min(len(buffer), len(self._current))
        buffer[:size], self._current = self._current[:size], self._current[size:]
        self.position += size
        return size


class CountedFile:
    """Reports the size of each read, also of those that a zip's reader makes for itself."""

    def __init__(self, file: IO[bytes], count: Callable[[int], None]) -> None:
        self._file, self._count = file, count

    def read(self, size: int = -1) -> bytes:
        data = self._file.read(size)
        self._count(len(data))
        return data

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def blocks_of(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: stream.read(BLOCK_BYTES), b"")


def full_blocks(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Small ones joined. What came before an error is still handed on."""
    parts: list[bytes] = []
    size = 0
    try:
        for block in blocks:
            parts.append(block)
            if (size := size + len(block)) >= BLOCK_BYTES:
                yield b"".join(parts)
                parts, size = [], 0
    except UnreadError:
        yield from [b"".join(parts)] * bool(size)
        raise
    yield from [b"".join(parts)] * bool(size)


def peek(blocks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    first = next(blocks, b"")
    return first, chain([first], blocks)


def text_blocks(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Raises UnreadError for a binary file."""
    first, blocks = peek(blocks)
    decoded, _ = webencodings.iter_decode(blocks, "utf-8")
    start, texts = peek(text.encode() for text in decoded)
    sample = start[:_SAMPLE_BYTES] + start[-_SAMPLE_BYTES:]  # weights may follow a long text header
    odd = len(sample) - len(sample.translate(None, _NEVER_PRINTED))
    printed = len(sample) - sample.count(0)
    if first.startswith(_BINARY_STARTS) or odd > max(8, printed // 50):
        raise UnreadError(Unread.BINARY)
    return texts
