"""Unpacks compressed files and archives as they stream in. Nothing touches the disk."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any

from bot.intake.records import InputError, Unread, UnreadError
from bot.intake.stream import BLOCK_BYTES, BlockFile

Member = tuple[str, Iterator[bytes] | Unread]  # its path, and its blocks or why it has none

MAX_ZIP_IN_MEMORY = 64 << 20  # a zip's index is at its end, so one that cannot seek is held whole
_MAX_TAR_HEADER = 1 << 20
_TAR_BUFFER = 32 << 10
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_NOT_READ = (b"7z\xbc\xaf\x27\x1c", b"Rar!\x1a\x07", b"\x04\x22\x4d\x18", b"\x1f\x9d")


def _zstd(file: IO[bytes]) -> Any:
    import pyzstd

    return pyzstd.ZstdFile(file)  # type: ignore[arg-type]


_CODECS: dict[tuple[bytes, ...], Callable[[Any], Any]] = {
    (b"\x1f\x8b",): gzip.open,
    tuple(b"BZh%d%s" % (n, mark) for n in range(1, 10) for mark in (b"1AY", b"\x17rE")): bz2.open,
    (b"\xfd7zXZ\x00", b"\x5d\x00\x00"): lzma.open,
    (b"\x28\xb5\x2f\xfd",): _zstd,
}


def may_be_packed(data: bytes) -> bool:
    """Whether a small body, such as a form, may unpack to a large one."""
    return any(start in data for starts in (*_CODECS, _ZIP) for start in starts)


def decompressed(head: bytes, blocks: Iterator[bytes]) -> Iterator[bytes] | None:
    """None unless the file is compressed. `head` is its first block."""
    if head.startswith(_NOT_READ):
        raise UnreadError(Unread.UNKNOWN_PACKING)
    for starts, open_file in _CODECS.items():
        if head.startswith(starts):
            return _read(open_file(io.BufferedReader(BlockFile(blocks))))
    return None


def members(
    head: bytes, blocks: Iterator[bytes], file: IO[bytes] | None
) -> Iterator[Member] | None:
    """None unless it is an archive. `file` holds the same bytes, if they can be read again."""
    if head.startswith(_ZIP):
        return _zip_members(file or _held(blocks))
    return _tar_members(blocks) if head[257:262] == b"ustar" else None


def _read(file: Any) -> Iterator[bytes]:
    try:
        while block := file.read1(BLOCK_BYTES):
            yield block
    except (EOFError, tarfile.ReadError):  # a killed job leaves its file unfinished
        raise UnreadError(Unread.CUT_OFF) from None
    except Exception as error:
        is_damage = isinstance(error, OSError | zlib.error | lzma.LZMAError | zipfile.BadZipFile)
        if is_damage or type(error).__name__ == "ZstdError":
            raise UnreadError(Unread.DAMAGED) from None
        raise


def _held(blocks: Iterator[bytes]) -> IO[bytes]:
    held = io.BytesIO()
    for block in blocks:
        if held.write(block) and held.tell() > MAX_ZIP_IN_MEMORY:
            raise UnreadError(Unread.ZIP_TOO_LARGE)
    return held


def _zip_members(file: IO[bytes]) -> Iterator[Member]:
    try:
        archive = zipfile.ZipFile(file)
    except InputError:
        raise
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        raise UnreadError(Unread.DAMAGED) from None
    with archive:
        for entry in archive.infolist():
            if not entry.filename.endswith("/"):
                yield entry.filename, _zip_member(archive, entry)


def _zip_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes] | Unread:
    # Other methods unpack a whole block in memory, however little is asked for.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return Unread.UNKNOWN_PACKING
    try:
        return _read(archive.open(entry))
    except InputError:
        raise
    except (zipfile.BadZipFile, RuntimeError, ValueError, OSError):
        return Unread.DAMAGED


def _tar_members(blocks: Iterator[bytes]) -> Iterator[Member]:
    allowed = _MAX_TAR_HEADER

    def bounded() -> Iterator[bytes]:
        """A header can claim any size, and is read into memory whole."""
        for block in blocks:
            if source.position > allowed:
                raise UnreadError(Unread.DAMAGED)
            yield block

    source = BlockFile(bounded())
    try:
        with tarfile.open(fileobj=io.BufferedReader(source), mode="r|", bufsize=_TAR_BUFFER) as tar:
            for member in tar:
                allowed = tar.offset + _MAX_TAR_HEADER
                if member.isfile():
                    yield member.name, _read(tar.extractfile(member))
                elif not member.isdir():
                    yield member.name, Unread.LINK
    except (tarfile.TarError, ValueError, RecursionError) as error:
        if isinstance(error, InputError):
            raise
        raise UnreadError(
            Unread.CUT_OFF if "end of data" in str(error) else Unread.DAMAGED
        ) from None
