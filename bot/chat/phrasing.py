"""What a message means by its wording alone: a linear model, fitted to kb/chat/phrases."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from typing import TYPE_CHECKING, Any

from bot.chat.meanings import Meaning
from bot.chat.message import Message
from indexer.index import CaseIndex
from kb.chat import phrases

if TYPE_CHECKING:
    from indexer.embedder import Embedder
    from indexer.runtime import Vectors

_PLAIN_ENOUGH = 0.3  # from this score on, embeddings seldom differ, so the model is not loaded
_WEIGHT_OF_EMBEDDINGS = 1.3  # each of the other three kinds of feature has 1
# Groups of words that rules and replies ask for, and that the model does not weigh.
_FOR_RULES_ONLY = ("any-job", "in-depth", "opinion", "witnessed", "breaks-off")
_TOKEN = re.compile(r"[\u3040-\ud7af]|\w+|[^\w\s.,]")  # without spaces, each character is a word
_TURN = re.compile(r"\b(?:but|pero|aber|mais|но)\b|但|[.;!] ")

_fitting = threading.Lock()
_with_embeddings: dict[str, "Classifier"] = {}  # by the embedder's fingerprint


@dataclass(frozen=True)
class Classifier:
    features: Any
    model: Any

    @classmethod
    def fitted(
        cls, messages: Sequence[Message], meanings: Sequence[str], vectors: "Vectors | None" = None
    ) -> "Classifier":
        # A second to import, which only a conversation should cost.
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.pipeline import make_union
        from sklearn.svm import LinearSVC

        features = make_union(
            TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), preprocessor=_plain),
            TfidfVectorizer(analyzer=_words, binary=True),
            TfidfVectorizer(analyzer=_groups, binary=True),
        )
        rows = _beside(features.fit_transform(messages), vectors)
        return cls(features, LinearSVC(C=0.5, random_state=0).fit(rows, meanings))

    def scores(self, message: Message, vector: "Vectors | None" = None) -> dict[Meaning, float]:
        row = _beside(self.features.transform([message]), vector)
        scores = zip(self.model.decision_function(row)[0], self.model.classes_, strict=True)
        return {Meaning(name): float(score) for score, name in sorted(scores, reverse=True)}


def scores_of(message: Message, index: CaseIndex) -> dict[Meaning, float]:
    """Best first. A clear meaning scores about 1, a doubtful one 0, and a wrong one -1."""
    with _fitting:
        by_words = _by_words()
    scores = by_words.scores(message)
    embedder = index.model.get() if max(scores.values()) < _PLAIN_ENOUGH else None
    if embedder is None:
        return scores
    return _by_embeddings_too(embedder, index).scores(message, embedder.encode([message.plain]))


def warm(index: CaseIndex) -> None:
    """Fits the classifiers, which takes seconds, before anyone waits for them."""
    with _fitting:
        _by_words()
    if embedder := index.model.get():
        _by_embeddings_too(embedder, index)


@cache
def examples() -> tuple[list[Message], list[str]]:
    pairs = [(Message(text), name) for name, texts in phrases().items() for text in texts]
    return [message for message, _ in pairs], [name for _, name in pairs]


@cache
def _by_words() -> Classifier:
    return Classifier.fitted(*examples())


def _by_embeddings_too(embedder: "Embedder", index: CaseIndex) -> Classifier:
    with _fitting:
        if embedder.fingerprint not in _with_embeddings:
            messages, meanings = examples()
            vectors = index.phrase_vectors(embedder, [message.plain for message in messages])
            _with_embeddings[embedder.fingerprint] = Classifier.fitted(messages, meanings, vectors)
        return _with_embeddings[embedder.fingerprint]


def _beside(rows: Any, vectors: "Vectors | None") -> Any:
    from scipy.sparse import hstack

    return rows if vectors is None else hstack([rows, _WEIGHT_OF_EMBEDDINGS * vectors], "csr")


def _plain(message: Message) -> str:
    return message.plain


def _words(message: Message) -> list[str]:
    words = _TOKEN.findall(re.sub(r"\d+", "0", message.plain))
    return words + [f"{one} {other}" for one, other in pairwise(["^", *words, "$"])]


def _groups(message: Message) -> list[str]:
    """Pairs tell "works" from "not works", and what follows a "but" outweighs what came before."""
    groups = [(at, name) for at, name in message.groups if name not in _FOR_RULES_ONLY]
    names = [name for _, name in groups]
    present = sorted(set(names))
    last_turn = max((turn.end() for turn in _TURN.finditer(message.plain)), default=0)
    return [
        *present,
        *(f"{one} then {other}" for one, other in pairwise(names)),
        *(f"{one} and {other}" for one, other in combinations(present, 2)),
        *(f"at last {name}" for at, name in groups if 0 < last_turn <= at),
        *["a cause"] * bool(message.subjects),
        f"length {min(6, len(message.plain).bit_length())}",
    ]
