"""Orders the cases for a question in plain words."""

from collections.abc import Mapping

from indexer.index import Similarity
from kb.schema import Case

_CLOSE_ENOUGH = 0.55
_WORDS_BESIDE_MEANING, _WORDS_ALONE = 0.5, 1.6  # weights that put both on one scale
_SIBLINGS = 3
_SHARE_OF_A_SIBLING = 0.08


def closest_cases(similarity: Similarity, cases: Mapping[str, Case]) -> list[Case]:
    """Best first, for the one query of `similarity`.

    A question that fits several cases of a cause alike is a general one. So the general case
    gains a share of its siblings' scores, and a particular case must stand out to come first.
    """
    words, meaning = similarity.words[0], (similarity.meaning or [{}])[0]
    weight = _WORDS_BESIDE_MEANING if similarity.meaning else _WORDS_ALONE
    own = {key: weight * words.get(key, 0) + meaning.get(key, 0) for key in words | meaning}

    def from_siblings(case: Case) -> float:
        siblings = (own[key] for key in own if key != case.id and cases[key].cause == case.cause)
        return _SHARE_OF_A_SIBLING * sum(sorted(siblings)[-_SIBLINGS:]) if case.general else 0

    scores = {key: own[key] + from_siblings(cases[key]) for key in own}
    close = [key for key in scores if scores[key] >= _CLOSE_ENOUGH]
    return [cases[key] for key in sorted(close, key=lambda key: -scores[key])]
