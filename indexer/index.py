"""Finds the cases that resemble a text, by words and by meaning."""

import logging
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from indexer import texts
from indexer.words import WordIndex
from kb.cache import cache_folder
from kb.schema import Case

if TYPE_CHECKING:
    from indexer.embedder import Embedder
    from indexer.runtime import Vectors
    from indexer.vectors import VectorIndex

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Similarity:
    """Scores by case id, one mapping for each query. Cases that are far off are left out."""

    words: list[dict[str, float]] = field(default_factory=list)
    meaning: list[dict[str, float]] | None = None  # None without a model


def can_embed() -> bool:
    return find_spec("onnxruntime") is not None


class Model:
    """Loads the embedder on first use, once. `name` None means that none is wanted.

    An install without the model's libraries, such as the file for a node, has none either.
    """

    def __init__(self, name: str | None) -> None:
        self.name = name
        self._lock = threading.Lock()
        self._tried = name is None
        self._embedder: Embedder | None = None

    def get(self) -> "Embedder | None":
        with self._lock:
            if not self._tried and self.name and can_embed():
                from indexer.embedder import Embedder, NoModelError

                try:
                    self._embedder = Embedder(self.name, cache_folder())
                except NoModelError as error:
                    _log.warning("Cannot load the model %s. %s", self.name, error)
                self._tried = True
            return self._embedder


class CaseIndex:
    """Each half is built when first needed. An index over a `base` embeds only its own cases."""

    def __init__(
        self,
        cases: Mapping[str, Case],
        model: Model,
        folder: Path | None,
        base: "CaseIndex | None" = None,
    ) -> None:
        self.model = model
        self._cases, self._folder, self._base = cases, folder, base
        self._lock = threading.Lock()
        self._words: WordIndex | None = None
        self._vectors: VectorIndex | None = None

    @cached_property
    def _own(self) -> dict[str, Case]:
        inherited = self._base._cases if self._base else {}
        return {key: case for key, case in self._cases.items() if inherited.get(key) is not case}

    def search(self, queries: Sequence[str]) -> Similarity:
        return Similarity(self.by_words(queries), self.by_meaning(queries))

    def by_words(self, queries: Sequence[str]) -> list[dict[str, float]]:
        with self._lock:
            if self._words is None:
                self._words = WordIndex({k: texts.words(c) for k, c in self._cases.items()})
        return [self._words.search(texts.plain(query)) for query in queries]

    def by_meaning(self, queries: Sequence[str]) -> list[dict[str, float]] | None:
        """None without a model."""
        if (embedder := self.model.get()) is None:
            return None
        return self._nearest(embedder, embedder.encode([*map(texts.plain, queries)]))

    def vectors(self, embedder: "Embedder") -> "VectorIndex":
        from indexer.vectors import VectorIndex

        with self._lock:
            if self._vectors is None:
                space = self._base.vectors(embedder).space if self._base else None
                self._vectors = VectorIndex(self._own.values(), embedder, self._folder, space)
            return self._vectors

    def phrase_vectors(self, embedder: "Embedder", phrases: Sequence[str]) -> "Vectors":
        """A row for each. They are kept on disk beside the cases' vectors."""
        from indexer.vectors import kept_vectors

        if self._base:
            return self._base.phrase_vectors(embedder, phrases)
        return kept_vectors(phrases, embedder, self._folder, "phrases")[0]

    def _nearest(self, embedder: "Embedder", queries: "Vectors") -> list[dict[str, float]]:
        own = self.vectors(embedder).search(queries)
        if self._base is None:
            return own
        return [
            {key: score for key, score in theirs.items() if key not in self._own} | ours
            for theirs, ours in zip(self._base._nearest(embedder, queries), own, strict=True)
        ]
