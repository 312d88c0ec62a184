"""Turns texts into vectors: sentence-transformers exports a model once, ONNX Runtime runs it."""

import contextlib
import hashlib
import logging
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from indexer.runtime import OnnxModel, Vectors
from kb import site
from kb.cache import CACHE_FILES
from kb.private import keep_private

if TYPE_CHECKING:
    from indexer.export import TorchModel

_log = logging.getLogger(__name__)
_BATCH = 32
_PASS = 45  # a pass through the weights costs about as much as so many characters more
_EXPORT_FORMAT = 2  # raise it when `indexer.export` writes something else


class NoModelError(RuntimeError):
    """The model is neither on this machine nor to be had from the hub."""


class Embedder:
    """Thread-safe. `name` is a hub name or a folder, and `cache` keeps its export."""

    def __init__(self, name: str, cache: Path) -> None:
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
        try:
            path = cache / f"model-{_version(name)}.onnx"
            self._model = _exported(path) or _export(name, path)
        except Exception as error:  # the hub, the files and the libraries each have their own
            raise NoModelError(_first_line(error)) from error
        self.name, self.fingerprint = name, self._model.fingerprint

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text."""
        rows: dict[str, Vectors] = {}
        for batch in _batches(texts):
            rows.update(zip(batch, self._model.embed(batch), strict=True))
        return np.asarray([rows[text] for text in texts], dtype=np.float32)


def _version(name: str) -> str:
    """A hub's model stays as it was first fetched. A folder's changes with its files."""
    visible = site.files(Path(name), "")  # a clone's .git changes by itself
    files = [path for path in visible if path.is_file() and not CACHE_FILES.fullmatch(path.name)]
    # Whole seconds, since that is all that archives and image layers keep.
    stamps = [(str(path), path.stat().st_size, int(path.stat().st_mtime)) for path in files]
    return hashlib.sha256(repr((_EXPORT_FORMAT, name, stamps)).encode()).hexdigest()[:16]


def _exported(path: Path) -> OnnxModel | None:
    try:
        return OnnxModel(path)
    except Exception:  # missing or damaged; ONNX Runtime's errors share no other base
        return None


def _export(name: str, path: Path) -> "OnnxModel | TorchModel":
    """A model that cannot be exported, or whose export cannot be kept, runs on torch."""
    from filelock import FileLock

    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):  # where nothing can be written, the warning says so
            keep_private(path.parent, CACHE_FILES)
            held.enter_context(FileLock(path.with_suffix(".lock"), mode=0o600))
        if written_meanwhile := _exported(path):
            return written_meanwhile
        from indexer.export import TorchModel

        model = TorchModel(name)
        try:
            model.export(path)
            return OnnxModel(path)
        except Exception as error:
            _log.warning("The model %s starts slowly, on torch. %s", name, _first_line(error))
            return model


def _first_line(error: Exception) -> str:
    return f"{type(error).__name__}: {error}".splitlines()[0]


def _batches(texts: Sequence[str]) -> Iterator[list[str]]:
    """A batch is padded to its longest text. A text joins one if that costs less than a pass."""
    batch: list[str] = []
    for text in sorted(dict.fromkeys(texts), key=len):
        if len(batch) == _BATCH or (batch and len(batch) * (len(text) - len(batch[-1])) > _PASS):
            yield batch
            batch = []
        batch.append(text)
    yield from [batch] if batch else []
