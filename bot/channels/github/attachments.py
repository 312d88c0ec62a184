"""Logs attached to an issue. Strangers choose the addresses, so each hop is checked."""

import gzip
import io
import re
import shutil
import tarfile
import tempfile
import time
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO, Any, BinaryIO, cast
from urllib.parse import unquote, urljoin

import requests
import urllib3

from bot.channels.github.settings import Origin, origin_of
from bot.intake.excerpt import read_stream
from bot.intake.records import Excerpt, InputError
from bot.intake.secrets import mask
from bot.intake.selection import Budget
from bot.intake.stream import NoTextError

MEGABYTE = 1 << 20
MAX_ATTACHMENTS = 20  # in one issue and its replies
MAX_MEMBERS = 512  # in one archive
_MAX_REDIRECTS = 5
_GZIP = b"\x1f\x8b"
_LINK = re.compile(
    r"(?:\[[^\[\]\n]{0,300}\]\()?"
    r"(?P<url>https?://[\w.:-]{1,260}/(?:user-attachments|[\w.-]{1,100}/[\w.-]{1,100})"
    r"/files/\d{1,20}/(?P<name>[\w.%+~-]{1,400}\.(?:txt|log|out|err|json|gz|tgz|zip)))(?!\.?\w)\)?",
    re.IGNORECASE | re.ASCII,
)
_DAMAGED = (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, OSError, RuntimeError)


class DownloadError(Exception):
    """The host is slow or down, so a later try may work."""


class _RefusedError(Exception):
    """The file will never be read. The message says why."""


@dataclass(frozen=True)
class Unread:
    name: str
    why: str  # holds none of the user's text


@dataclass
class Attachments:
    """Reads the attachments of one issue, which share the caps."""

    origins: Collection[Origin]
    patient: bool = False  # raise DownloadError, in place of reporting the file as unread
    max_bytes: int = 25 * MEGABYTE  # of one download
    unpacked_left: int = 512 * MEGABYTE
    seconds_left: float = 60
    budget: Budget = field(default_factory=Budget)
    _seen: set[str] = field(default_factory=set)

    def take(self, text: str) -> tuple[str, list[Excerpt], list[Unread]]:
        """The text without its links to attachments, their logs, and those not read."""
        excerpts: list[Excerpt] = []
        unread = []
        for link in _LINK.finditer(text):
            if link["url"] in self._seen or not self._allows(link["url"]):
                continue
            self._seen.add(link["url"])
            name = mask(unquote(link["name"]))[-100:]
            if len(self._seen) > MAX_ATTACHMENTS:
                unread.append(Unread(name, f"only the first {MAX_ATTACHMENTS} files are read"))
                break
            try:
                excerpts += self._read(name, self._download(link["url"]))
            except DownloadError:
                if self.patient:
                    raise
                unread.append(Unread(name, "the download failed or took too long"))
            except _RefusedError as error:
                unread.append(Unread(name, str(error)))
        return _LINK.sub("", text), excerpts, unread

    def _allows(self, url: str) -> bool:
        try:
            return origin_of(url) in self.origins
        except ValueError:
            return False

    def _download(self, url: str) -> bytes:
        deadline = time.monotonic() + self.seconds_left
        try:
            for _ in range(_MAX_REDIRECTS + 1):
                if not self._allows(url):
                    raise _RefusedError("it is served by a host that is not on the list")
                with _get(url, deadline) as response:
                    if response.is_redirect:
                        url = urljoin(url, response.headers["location"])
                        continue
                    return self._body(response, deadline)
            raise _RefusedError("its address redirects too often")
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            raise DownloadError from error
        except ValueError:
            raise _RefusedError("it redirects to an address that is not valid") from None
        finally:
            self.seconds_left = deadline - time.monotonic()

    def _body(self, response: requests.Response, deadline: float) -> bytes:
        if response.status_code >= 500 or response.status_code == 429:
            raise DownloadError
        if response.status_code != 200 or "html" in response.headers.get("content-type", ""):
            raise _RefusedError("it needs a login, as in a private repository, or was deleted")
        body = bytearray()
        while block := response.raw.read1(1 << 16, decode_content=False):
            body += block
            if len(body) > self.max_bytes:
                raise _RefusedError(f"it is over {self.max_bytes // MEGABYTE} MB")
            if time.monotonic() > deadline:
                raise DownloadError
        return bytes(body)

    def _read(self, name: str, data: bytes) -> list[Excerpt]:
        excerpts = []
        try:
            for count, (member, stream) in enumerate(self._files(name, data), 1):
                if count > MAX_MEMBERS:
                    raise _RefusedError(f"it holds more than {MAX_MEMBERS} files")
                with suppress(NoTextError):  # archives hold checkpoints and images too
                    excerpts.append(read_stream(member, stream, self.budget))
        except (InputError, *_DAMAGED):
            raise _RefusedError("it is damaged or encrypted") from None
        if not excerpts:
            raise _RefusedError("it holds no text")
        return excerpts

    def _files(self, name: str, data: bytes) -> Iterator[tuple[str, BinaryIO]]:
        if data.startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                for entry in archive.infolist():
                    # Other methods unpack a whole block in memory, however little is asked for.
                    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        raise _RefusedError("only zip files packed with Deflate are read")
                    yield entry.filename, self._unpacked(archive.open(entry))
        elif name.lower().endswith((".tgz", ".tar.gz")):
            # On disk and under the cap first, since a header can claim any size.
            with tempfile.TemporaryFile() as plain:
                shutil.copyfileobj(self._unpacked(io.BytesIO(data)), plain)
                plain.seek(0)
                with tarfile.open(fileobj=plain, mode="r:") as tar:
                    for member in tar:
                        stream = tar.extractfile(member) if member.isfile() else None
                        yield member.name, self._unpacked(stream or io.BytesIO())
        else:
            yield name, self._unpacked(io.BytesIO(data))

    def _unpacked(self, stream: IO[bytes]) -> BinaryIO:
        packed = stream.read(2) == _GZIP
        stream.seek(0)
        source = gzip.GzipFile(fileobj=stream) if packed else stream
        return cast(BinaryIO, _Capped(cast(io.BufferedIOBase, source), self))


class _Capped(io.RawIOBase):
    """Charges what is read to the issue's cap on unpacked bytes."""

    def __init__(self, source: io.BufferedIOBase, owner: Attachments) -> None:
        self._source, self._owner, self._started = source, owner, False

    def read(self, size: int = -1) -> bytes:
        block = bytearray()
        with suppress(EOFError):  # a killed job leaves its .gz unfinished
            while len(block) < size and (part := self._source.read1(size - len(block))):
                block += part
        if not self._started and block.startswith(_GZIP):
            raise _RefusedError("it is packed twice")
        self._started = True
        self._owner.unpacked_left -= len(block)
        if self._owner.unpacked_left < 0:
            raise _RefusedError("it unpacks to more than is read for one issue")
        return bytes(block)


def _get(url: str, deadline: float) -> requests.Response:
    left = deadline - time.monotonic()
    if left <= 0:
        raise DownloadError
    # Straight to the adapter: a session would read a redirect's whole body, and add a login
    # from ~/.netrc, which signed storage refuses.
    request = requests.Request("GET", url, {"User-Agent": "firstfault"}).prepare()
    with requests.Session() as session:
        options: Any = session.merge_environment_settings(url, {}, True, None, None)
        return session.get_adapter(url).send(request, timeout=min(left, 15), **options)
