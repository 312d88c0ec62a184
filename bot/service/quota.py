"""How much the stored conversations and their shared copies may take, each and together."""

import base64
import hashlib
import ipaddress
import json
import logging
import zlib
from dataclasses import dataclass

from bot.intake.records import InputError, InputTooLargeError
from bot.service.settings import MEGABYTE, Settings

log = logging.getLogger(__name__)

LARGEST_ROW = 16 * MEGABYTE
SMALLEST_ROW = 4096  # what a row costs beside its text: keys, indexes and feedback
_ORDINARY = MEGABYTE // 4  # a paste, a reply or most logs
_FOR_LARGE_WRITES = 0.75  # of each limit, so that large uploads never lock ordinary ones out
_PACKED = '{"format":2,"zlib":"'


class StoreFullError(InputError):
    """There is no room now. There will be once conversations expire or are deleted."""


@dataclass(frozen=True)
class Usage:
    total: int
    of_client: int


def packed(text: str) -> str:
    """A large row is compressed, or a small upload of repeated lines would store megabytes."""
    if len(text) <= _ORDINARY:
        return text
    return f'{_PACKED}{base64.b64encode(zlib.compress(text.encode())).decode()}"}}'


def unpacked(body: str) -> str:
    if not body.startswith(_PACKED):
        return body
    return zlib.decompress(base64.b64decode(json.loads(body)["zlib"])).decode()


def size_of(body: str) -> int:
    return max(len(body), SMALLEST_ROW)


def client_of(address: str) -> str:
    """One of 65,536 labels: enough to tell clients apart, and too few to tell who they are."""
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        name = address.encode(errors="replace")
    else:  # one IPv6 host has a whole /64 to itself
        name = (getattr(ip, "ipv4_mapped", None) or ip).packed[:8]
    return hashlib.sha256(name).hexdigest()[:4]


def check_row(size: int) -> None:
    if size > LARGEST_ROW:
        raise InputTooLargeError(
            f"A conversation holds at most {LARGEST_ROW // MEGABYTE} MB of compressed lines. Start "
            "a new one with the logs of the ranks that failed, or run `firstfault diagnose`."
        )


def check_room(settings: Settings, usage: Usage, growth: int) -> None:
    part = MEGABYTE * (1 if growth <= _ORDINARY else _FOR_LARGE_WRITES)
    if usage.of_client + growth > settings.max_client_mb * part:
        raise StoreFullError(
            f"This would not fit in the {settings.max_client_mb} MB that the server stores for "
            "your network address. Delete a conversation, wait until one expires, or run "
            "`firstfault diagnose`."
        )
    if usage.total + growth > settings.max_stored_mb * part:
        log.warning("conversations have reached FIRSTFAULT_MAX_STORED_MB")
        raise StoreFullError(
            "This server has no room to store that now. Try again later, tell its operator, or "
            "run `firstfault diagnose`."
        )
