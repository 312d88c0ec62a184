"""Fits bot/matcher/calibration.json: python -m benchmarks.calibrate SET.jsonl... [--write]

Each stage's weights maximise the likelihood of the right cause. Four kinds of sample count:
- each labelled report or whole log;
- the same report with its cause's signatures hidden. The cases were written with these sets at
  hand, so without this the fit would trust signatures more than new reports deserve;
- that report with its cause removed altogether, as a failure that no case covers. Without this,
  the nearest case would always seem right, however far off;
- each case's look-alikes that hold an error and match nothing of its cause, as "not this cause".
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import get_args

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from benchmarks.labelled import NO_CAUSE, Report, read_sets, story_of
from bot import matcher
from bot.engine import Engine
from bot.matcher.passages import queries_of
from bot.matcher.rank import Matcher, Ranking, UserReplies
from bot.matcher.scoring import Features, Stage, logit, softmax
from indexer.index import Similarity

# About the share of reports that no signature of their cause matched before any was tuned on them.
HIDDEN_WEIGHT = 0.15
UNCOVERED_WEIGHT = 0.15
LOOKALIKE_WEIGHT = 0.15
# Pulls each weight to where case authors assume it: a point is one unit of log-odds.
PRIOR = {"points": 1.0, "clues": 0.5, "none": 4.0, "none: not about training": 3.0}
PULL = {"points": 4.0, "clues": 4.0, "none: not about training": 0.5}
DEFAULT_PULL = 0.04
FOLDS = 5
_BANDS = (0, 0.3, 0.5, 0.7, 0.9, 0.97, 1.01)


@dataclass(frozen=True)
class Sample:
    options: list[Features]  # the last one is "none of these"
    right: list[bool]
    weight: float
    fold: int


def samples(engine: Engine, reports: Sequence[Report]) -> dict[Stage, list[Sample]]:
    found: dict[Stage, list[Sample]] = {stage: [] for stage in get_args(Stage)}
    for n, report in enumerate(reports):
        if report.cause in ("not-a-failure", "insufficient-log"):
            continue
        variants = [(frozenset[str](), 1.0), (report.accepted, HIDDEN_WEIGHT)]
        for hidden, weight in variants[: 1 if report.cause in NO_CAUSE else 2]:
            for stage, ranking in _rankings(engine, report.text, hidden):
                right = [each.cause.case.cause in report.accepted for each in ranking.causes]
                none = report.cause in NO_CAUSE or not any(right)
                found[stage].append(Sample(_options(ranking), [*right, none], weight, n % FOLDS))
                rest = [each for each, ok in zip(ranking.causes, right, strict=True) if not ok]
                if hidden and not any(each.cause.match for each in rest):
                    options = _options(replace(ranking, causes=rest))
                    only_none = [*[False] * len(rest), True]
                    found[stage].append(Sample(options, only_none, UNCOVERED_WEIGHT, n % FOLDS))
    for n, case in enumerate(engine.cases.values()):
        for text in case.lookalikes:
            for stage, ranking in _rankings(engine, text, frozenset()):
                if not any(each.cause.match for each in ranking.causes):
                    others = [each.cause.case.cause != case.cause for each in ranking.causes]
                    sample = Sample(_options(ranking), [*others, True], LOOKALIKE_WEIGHT, n % FOLDS)
                    found[stage].append(sample)
    return {stage: [s for s in each if len(s.options) > 1] for stage, each in found.items()}


def _rankings(engine: Engine, text: str, hidden: frozenset[str]) -> Iterator[tuple[Stage, Ranking]]:
    story = story_of(text, engine)
    job = Matcher(story, engine.knowledge, UserReplies())
    job.matches = {
        key: each for key, each in job.matches.items() if engine.cases[key].cause not in hidden
    }
    similarity = engine.index.search(queries_of(story))
    yield "signatures", job.rank()
    yield "words", job.rank(Similarity(similarity.words))
    yield "embeddings", job.rank(similarity)


def _options(ranking: Ranking) -> list[Features]:
    return [*(each.cause.features for each in ranking.causes), ranking.rest]


def fit(data: Sequence[Sample]) -> dict[str, float]:
    names = sorted({name for sample in data for option in sample.options for name in option})
    x = np.array([[o.get(name, 0.0) for name in names] for s in data for o in s.options])
    right = np.array([flag for sample in data for flag in sample.right])
    owner = np.array([n for n, sample in enumerate(data) for _ in sample.options])
    weight = np.array([sample.weight for sample in data])
    prior = np.array([PRIOR.get(name, 0.0) for name in names])
    pull = np.array([PULL.get(name, DEFAULT_PULL) for name in names])

    def loss(w: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = np.exp(x @ w)
        every, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = (odds / every[owner] - odds * right / good[owner]) * weight[owner]
        value = weight @ np.log(every / good) + pull @ (w - prior) ** 2
        return float(value), slope @ x + 2 * pull * (w - prior)

    # No evidence for a cause may count against it.
    best = minimize(loss, prior, jac=True, bounds=[(0, 20)] * len(names))
    return {name: round(float(value), 2) for name, value in zip(names, best.x, strict=True)}


def reliability(data: Sequence[Sample]) -> Iterator[str]:
    """Stated against actual, for the best cause, each fold scored by a fit to the others."""
    rows = []
    for fold in range(FOLDS):
        weights = fit([sample for sample in data if sample.fold != fold])
        for sample in data:
            if sample.fold == fold and sum(sample.right) <= 3:  # a look-alike has no one answer
                shares = softmax([logit(option, weights) for option in sample.options])[:-1]
                best = int(np.argmax(shares))
                rows.append((shares[best], sample.right[best], sample.weight))
    stated, actual, weight = np.array(rows).T
    for low, high in pairwise(_BANDS):
        if (band := (stated >= low) & (stated < high)).any():
            said, was = (np.average(each[band], weights=weight[band]) for each in (stated, actual))
            yield f"  stated {said:4.0%}  right {was:4.0%}  of {weight[band].sum():5.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--write", action="store_true", help="replace calibration.json")
    args = parser.parse_args()
    engine = Engine.load()
    if engine.embedder is None:
        raise SystemExit("calibration needs the embedding model")
    fitted = {}
    for stage, data in samples(engine, read_sets(args.sets)).items():
        fitted[stage] = fit(data)
        print(f"{stage}: {fitted[stage]}", *reliability(data), sep="\n")
    if args.write:
        path = Path(matcher.__file__).with_name("calibration.json")
        path.write_text(json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main()
