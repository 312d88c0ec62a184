"""An issue's logs and pictures. Strangers choose the addresses, so each hop is checked."""

import io
import logging
import re
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import unquote, urljoin

import requests
import urllib3

from bot.channels.github.settings import Origin, origin_of
from bot.channels.github.text import pictures_in
from bot.intake import names
from bot.intake.job import Intake, as_one_job
from bot.intake.pictures import Pictures
from bot.intake.pictures.records import MAX_PICTURES
from bot.intake.records import Excerpt, InputTooLargeError, UnreadError
from bot.intake.selection import Budget
from bot.service.settings import MEGABYTE

log = logging.getLogger(__name__)

MAX_ATTACHMENTS = 20  # in one issue and its replies
_MAX_LOGS = 2048
_MAX_REDIRECTS = 5
_LOG_TYPES = "txt|log|debug|md|out|err|jsonl?|csv|ipynb|gz|tgz|zip|tar|bz2|xz|zst"
_LINK = re.compile(
    r"(?:\[[^\[\]\n]{0,300}\]\()?"
    r"(?P<url>https?://[\w.:-]{1,260}/(?:user-attachments|[\w.-]{1,100}/[\w.-]{1,100})"
    rf"/files/\d{{1,20}}/(?P<name>[\w.%+~-]{{1,400}}\.(?:{_LOG_TYPES})))(?!\.?\w)\)?",
    re.IGNORECASE | re.ASCII,
)
_PICTURES_OF_AN_ISSUE = 2 * MAX_PICTURES


class DownloadError(Exception):
    """The host is slow or down, so a later try may work."""


class _UnreadableError(Exception):
    """The file will never be read. The message says why."""


@dataclass(frozen=True)
class UnreadFile:
    name: str
    why: str  # holds none of the user's text


@dataclass
class Attachments:
    """Reads the attachments of one issue, which share the caps."""

    origins: Collection[Origin]
    will_retry: bool = False  # raise DownloadError, in place of reporting the file as unread
    max_bytes: int = 25 * MEGABYTE  # of one download
    max_unpacked: int = 512 * MEGABYTE  # of all
    seconds_left: float = 60
    site_patterns: tuple[str, ...] = ()
    reads_pictures: bool = False  # each takes seconds
    _seen: set[str] = field(default_factory=set)
    _pictures: set[str] = field(default_factory=set)

    @cached_property
    def _intake(self) -> Intake:
        return Intake(Budget(1, self.site_patterns), self.max_unpacked, _MAX_LOGS)

    def take(self, text: str) -> tuple[str, list[Excerpt], list[UnreadFile]]:
        """The text without its links to attachments, their logs, and those not read."""
        excerpts: list[Excerpt] = []
        unread = []
        for link in _LINK.finditer(text):
            if link["url"] in self._seen or not self._allows(link["url"]):
                continue
            self._seen.add(link["url"])
            name = names.shown(unquote(link["name"]))[-100:]
            if len(self._seen) > MAX_ATTACHMENTS:
                unread.append(UnreadFile(name, f"only the first {MAX_ATTACHMENTS} files are read"))
                break
            try:
                excerpts += self._read(name, self._download(link["url"]))
            except DownloadError:
                if self.will_retry:
                    raise
                unread.append(UnreadFile(name, "the download failed or took too long"))
            except _UnreadableError as error:
                unread.append(UnreadFile(name, str(error)))
        excerpts += self._errors_in_pictures(text) if self.reads_pictures else []
        return _LINK.sub("", text), excerpts, unread

    def _errors_in_pictures(self, text: str) -> list[Excerpt]:
        """One that cannot be read may be a plot, so it is worth no word on the issue."""
        pictures = Pictures(self.site_patterns)
        for url in filter(self._allows, pictures_in(text)):
            if len(pictures) == MAX_PICTURES or len(self._pictures) == _PICTURES_OF_AN_ISSUE:
                break
            if url in self._pictures:
                continue
            self._pictures.add(url)
            try:
                pictures.add(f"screenshot {len(self._pictures)}", iter([self._download(url)]))
            except (DownloadError, _UnreadableError, UnreadError) as error:
                if self.will_retry and isinstance(error, DownloadError):
                    raise
                log.info("a picture is not read: %s", str(error) or "the download failed")
        return [each for each in pictures.read() if each.lines]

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
                    raise _UnreadableError("it is served by a host that is not on the list")
                with _get(url, deadline) as response:
                    if response.is_redirect:
                        url = urljoin(url, response.headers["location"])
                        continue
                    return self._body(response, deadline)
            raise _UnreadableError("its address redirects too often")
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            raise DownloadError from error
        except ValueError:
            raise _UnreadableError("it redirects to an address that is not valid") from None
        finally:
            self.seconds_left = deadline - time.monotonic()

    def _body(self, response: requests.Response, deadline: float) -> bytes:
        if response.status_code >= 500 or response.status_code == 429:
            raise DownloadError
        if response.status_code != 200 or "html" in response.headers.get("content-type", ""):
            raise _UnreadableError("it needs a login, as in a private repository, or was deleted")
        body = bytearray()
        while block := response.raw.read1(1 << 16, decode_content=False):
            body += block
            if len(body) > self.max_bytes:
                raise _UnreadableError(f"it is over {self.max_bytes // MEGABYTE} MB")
            if time.monotonic() > deadline:
                raise DownloadError
        return bytes(body)

    def _read(self, name: str, data: bytes) -> list[Excerpt]:
        try:
            excerpts = self._intake.read(name, io.BytesIO(data))
        except InputTooLargeError:
            raise _UnreadableError("it unpacks to more than is read for one issue") from None
        if any(each.lines for each in excerpts):
            return as_one_job(excerpts)
        lost = next(
            (each.unread for each in excerpts if each.unread and each.unread.is_a_loss), None
        )
        raise _UnreadableError(f"it {lost.why}" if lost else "it holds no text")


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
