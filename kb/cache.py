"""Keeps on disk what is slow to derive from kb/, for as long as its sources stay the same."""

import contextlib
import hashlib
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

from kb.private import keep_private, replacing

#: What the folder holds: the entries below, exported models, and the index of `indexer.vectors`.
CACHE_FILES = re.compile(
    r"(cases|data|model|index|phrases)-[0-9a-f]+\.(json|onnx|weights|npz|lock|(\w+\.)?partial)"
)
#: The file for a node brings its entries along, since a node may have no cache to write.
_SHIPPED = Path(__file__).parent / "cached"


def cache_folder() -> Path:
    given = os.environ.get("FIRSTFAULT_CACHE_DIR", "").strip()
    return Path(given or user_cache_path("firstfault")).expanduser()


class CacheFile:
    """A checksum, then a line of JSON for each name, so that a reader parses only what it needs."""

    def __init__(self, cache: Path, kind: str, origin: Path, sources: Iterable[bytes]) -> None:
        place = hashlib.sha256(os.fsencode(origin.resolve())).hexdigest()[:12]
        self._path, self._shipped = cache / f"{kind}-{place}.json", _SHIPPED / f"{kind}.json"
        self._sources = hashlib.sha256()
        for source in sources:
            self._sources.update(b"%d\n%b" % (len(source), source))

    def read(self) -> dict[str, bytes] | None:
        """None if it is missing, damaged, or made from other sources."""
        with contextlib.suppress(OSError):
            keep_private(self._path.parent, CACHE_FILES)
        for path in (self._shipped, self._path):
            with contextlib.suppress(OSError), path.open("rb") as file:
                checksum, lines = file.readline(), file.readlines()
                if checksum == self._checksum(lines):
                    parts = (line.partition(b"\t") for line in lines)
                    return {name.decode(): entry for name, _, entry in parts}
        return None

    def write(self, entries: Mapping[str, str]) -> None:
        lines = [f"{name}\t{entry}\n".encode() for name, entry in entries.items()]
        with contextlib.suppress(OSError), replacing(self._path) as file:
            file.writelines([self._checksum(lines), *lines])

    def _checksum(self, lines: Iterable[bytes]) -> bytes:
        digest = self._sources.copy()
        for line in lines:
            digest.update(line)
        return f"{digest.hexdigest()}\n".encode()
