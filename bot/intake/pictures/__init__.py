"""Screenshots to lines. A picture is held in memory until it is read, and is never stored.

Reading one takes seconds. So `Intake` only sets pictures aside, and each front end reads them where
no text request has to wait.
"""

import io
import json
import logging
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from importlib.util import find_spec

from bot.intake import names
from bot.intake.excerpt import Text, excerpt_of
from bot.intake.pictures.records import MAX_BYTES, MAX_PICTURES, SECONDS, Pane, Refusal, Row
from bot.intake.records import Excerpt, Unread, UnreadError
from bot.intake.selection import Budget
from bot.intake.signs import shows_trouble
from bot.intake.stream import BlockFile

log = logging.getLogger(__name__)

_START = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a.[\0-\x1f]|RIFF.{4}WEBPVP8", re.DOTALL
)
_REFUSALS = {Refusal.TOO_LARGE: Unread.PICTURE_TOO_LARGE, Refusal.DAMAGED: Unread.PICTURE_DAMAGED}


def is_a_picture(head: bytes) -> bool:
    return _START.match(head) is not None


@dataclass
class Pictures:
    """Those of one job that wait to be read."""

    site_patterns: tuple[str, ...] = ()
    _waiting: list[tuple[str, bytes]] = field(default_factory=list)
    _taken: int = 0

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, name: str, blocks: Iterator[bytes]) -> None:
        """Raises UnreadError past a limit, or if this install cannot read pictures."""
        if not all(map(find_spec, ("rapidocr", "onnxruntime"))):
            raise UnreadError(Unread.NO_PICTURE_READER)
        if self._taken == MAX_PICTURES:
            raise UnreadError(Unread.TOO_MANY_PICTURES)
        data = io.BufferedReader(BlockFile(blocks)).read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise UnreadError(Unread.PICTURE_TOO_LARGE)
        self._taken += 1
        self._waiting.append((name, data))

    def read(self) -> list[Excerpt]:
        """An excerpt for each, with no lines if it shows no error."""
        waiting, self._waiting = self._waiting, []
        return [self._excerpt(name, data) for name, data in waiting]

    def _excerpt(self, name: str, data: bytes) -> Excerpt:
        try:
            panes = _panes_in(data)
        except UnreadError as error:
            return Excerpt(names.shown(name), (), 0, unread=error.reason)
        return excerpt_of_panes(name, panes, self.site_patterns)


def excerpt_of_panes(name: str, panes: list[Pane], site_patterns: tuple[str, ...] = ()) -> Excerpt:
    """A pane that shows no trouble is a plot's labels, a menu or a file list, and is dropped."""
    from bot.intake.pictures.slips import mended
    from bot.intake.pictures.wraps import lines_of

    texts = ([mended(line, site_patterns) for line in lines_of(pane)] for pane in panes)
    lines = [line for text in texts if shows_trouble(text, site_patterns) for line in text]
    if not lines:
        return Excerpt(names.shown(name), (), 0, unread=Unread.NO_ERROR_IN_PICTURE)
    text = Text(iter(["\n".join(lines).encode()]))
    excerpt = excerpt_of(name, text, Budget(site_patterns=site_patterns))
    return replace(excerpt, is_a_picture=True)


def _panes_in(data: bytes) -> list[Pane]:
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "bot.intake.pictures.ocr"],  # -P: not the user's own `bot`
            input=data,
            capture_output=True,
            timeout=SECONDS,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
    except subprocess.TimeoutExpired:
        raise UnreadError(Unread.PICTURE_TOO_SLOW) from None
    if done.returncode in _REFUSALS:
        raise UnreadError(_REFUSALS[Refusal(done.returncode)])
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        log.warning("reading a picture ended with status %d: %s", done.returncode, last_words)
        raise UnreadError(Unread.PICTURE_READER_FAILED)
    return [[Row(*row) for row in pane] for pane in json.loads(done.stdout)]
