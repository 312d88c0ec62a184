"""Keeps what firstfault writes to disk from the machine's other users."""

import contextlib
import os
import re
import stat
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

_OTHERS = stat.S_IRWXG | stat.S_IRWXO
_MEANT_TO_BE_SHARED = stat.S_ISVTX | stat.S_IWOTH


def keep_private(folder: Path, our_names: re.Pattern[str]) -> None:
    """Makes the folder if need be, and closes our entries in it to other users.

    A setting may name a folder that has other uses, such as /tmp or a home. So one that exists
    is closed only if it holds nothing else. Raises OSError if it cannot be made.
    """
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if os.name != "posix":
        return
    with contextlib.suppress(OSError):
        entries = list(folder.iterdir())
        closed = [_close(entry) for entry in entries if our_names.fullmatch(entry.name)]
        if len(closed) == len(entries) and all(closed):
            real = folder.resolve()
            if not real.stat().st_mode & _MEANT_TO_BE_SHARED:
                _close(real)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that only its owner can read, which takes the path's place once it is whole."""
    descriptor, partial = tempfile.mkstemp(".partial", f"{path.stem}.", path.parent)
    try:
        with open(descriptor, "wb") as file:
            yield file
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _close(path: Path) -> bool:
    """False for a link, for another user's file, and where modes cannot be changed."""
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode) or status.st_uid != os.geteuid():
            return False
        if status.st_mode & _OTHERS:
            path.chmod(stat.S_IMODE(status.st_mode) & ~_OTHERS)
    except OSError:
        return False
    return True
