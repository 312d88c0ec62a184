"""The FAISS index of the cases' passages, kept on disk so that each is embedded once."""

import contextlib
import hashlib
import logging
import sys
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import faiss
import numpy as np
from filelock import FileLock
from tqdm import tqdm

from indexer.embedder import Embedder
from indexer.runtime import Vectors
from indexer.space import Space, class_means, learn_space
from indexer.texts import passages
from kb.cache import CACHE_FILES
from kb.private import keep_private, replacing
from kb.schema import Case

_log = logging.getLogger(__name__)
_BATCH = 64
_NEIGHBOURS = 200
_SPARE_VECTORS = 5000  # kept for cases that other runs load


class VectorIndex:
    def __init__(
        self,
        cases: Iterable[Case],
        embedder: Embedder,
        folder: Path | None,
        space: Space | None = None,
    ) -> None:
        """With no `folder`, nothing is kept. With no `space`, one is learned from these cases."""
        owners, texts = zip(*((c, text) for c in cases for text in passages(c)), strict=True)
        self._owners = [case.id for case in owners]
        _, self._causes = np.unique([case.cause for case in owners], return_inverse=True)
        rows, self.embedded = kept_vectors(texts, embedder, folder, "index")
        self.space = space or learn_space(rows, self._causes)
        self._centres = self.space.place(class_means(rows, self._causes))
        self._index = faiss.IndexFlatIP(rows.shape[1])
        self._index.add(self.space.place(rows))

    def search(self, queries: Vectors) -> list[dict[str, float]]:
        """For each query, the near cases: the mean of the cosines to a case's nearest passage
        and to the centre of its cause."""
        faiss.omp_set_num_threads(1)
        placed = self.space.place(queries)
        cosines, rows = self._index.search(placed, min(_NEIGHBOURS, len(self._owners)))
        to_centres = np.take_along_axis(placed @ self._centres.T, self._causes[rows], axis=1)
        results = []
        for scores, at in zip(((cosines + to_centres) / 2).tolist(), rows.tolist(), strict=True):
            best: dict[str, float] = {}
            for score, row in zip(scores, at, strict=True):
                best.setdefault(self._owners[row], score)
            results.append(best)
        return results


def kept_vectors(
    texts: Sequence[str], embedder: Embedder, folder: Path | None, name: str
) -> tuple[Vectors, int]:
    """A row for each text, and how many had to be computed. `name` starts their file's name."""
    known, embedded = _vectors(texts, embedder, folder, name)
    return np.stack([known[_key(text)] for text in texts]), embedded


def _key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _vectors(
    texts: Sequence[str], embedder: Embedder, folder: Path | None, name: str
) -> tuple[dict[str, Vectors], int]:
    wanted = {_key(text): text for text in texts}
    if folder is None:
        return _embed(wanted, embedder), len(wanted)
    path = folder / f"{name}-{embedder.fingerprint[:16]}.npz"
    with contextlib.suppress(OSError):  # where nothing can be written, `_save` says so
        keep_private(folder, CACHE_FILES)
    known = _load(path)
    if wanted.keys() <= known.keys():
        return known, 0
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):
            held.enter_context(FileLock(path.with_suffix(".lock"), mode=0o600))
        known = _load(path)  # another process may have built it while we waited
        missing = {key: text for key, text in wanted.items() if key not in known}
        if missing:
            known |= _embed(missing, embedder)
            spare = [key for key in known if key not in wanted][-_SPARE_VECTORS:]
            _save(path, {key: known[key] for key in [*spare, *wanted]})
    return known, len(missing)


def _embed(texts: Mapping[str, str], embedder: Embedder) -> dict[str, Vectors]:
    keys = sorted(texts, key=lambda key: len(texts[key]))  # like lengths waste less padding
    vectors: dict[str, Vectors] = {}
    quiet = len(keys) <= _BATCH or not sys.stderr.isatty()
    with tqdm(total=len(keys), desc="Indexing", leave=False, disable=quiet) as bar:
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            vectors.update(zip(batch, embedder.encode([texts[k] for k in batch]), strict=True))
            bar.update(len(batch))
    return vectors


def _load(path: Path) -> dict[str, Vectors]:
    try:
        with path.open("rb") as file, np.load(file) as stored:  # a zip file, with checksums
            index = faiss.deserialize_index(stored["faiss"])
            rows = index.reconstruct_n(0, index.ntotal)
            return dict(zip(stored["keys"].tolist(), rows, strict=True))
    except (FileNotFoundError, NotADirectoryError, PermissionError):  # or another user's
        return {}
    except (OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile):
        _log.warning("The index %s is damaged, and is being rebuilt.", path)
        return {}


def _save(path: Path, vectors: Mapping[str, Vectors]) -> None:
    rows = np.stack(list(vectors.values()))
    index = faiss.IndexFlatIP(rows.shape[1])
    index.add(rows)
    try:
        with replacing(path) as file:
            np.savez(file, keys=np.array(list(vectors)), faiss=faiss.serialize_index(index))
    except OSError as error:
        _log.warning(
            "The index is kept in memory only: cannot write %s (%s).", path, error.strerror
        )
