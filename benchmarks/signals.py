"""What signatures, words and embeddings each add: python -m benchmarks.signals SET.jsonl..."""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.labelled import NO_CAUSE, read_sets, story_of
from bot.engine import Engine
from bot.matcher.passages import queries_of
from bot.matcher.rank import Matcher, UserReplies
from indexer.index import Similarity


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    reports = [r for r in read_sets(parser.parse_args().sets) if r.cause not in NO_CAUSE]
    engine = Engine.load()
    first: Counter[str] = Counter()
    in_three: Counter[str] = Counter()
    for report in reports:
        story = story_of(report.text, engine)
        signed, blind = (Matcher(story, engine.knowledge, UserReplies()) for _ in range(2))
        blind.matches = {}
        both = engine.index.search(queries_of(story))
        settled = None if signed.is_open(alone := signed.rank()) else alone
        by_words = settled or signed.rank(Similarity(both.words))
        rankings = {
            "signatures": alone,
            "signatures, words": by_words,
            "signatures, words, embeddings": settled
            or (by_words if by_words.has_no_rival else signed.rank(both)),
            "words": blind.rank(Similarity(both.words)),
            "embeddings": blind.rank(Similarity([], both.meaning)),
            "words, embeddings": blind.rank(both),
        }
        for name, ranking in rankings.items():
            causes = [each.cause.case.cause for each in ranking.causes[:3]]
            first[name] += bool(report.accepted & set(causes[:1]))
            in_three[name] += bool(report.accepted & set(causes))
    print(f"{len(reports)} reports with a cause; the ranking alone, whatever the verdict")
    for name, hits in first.items():
        top1, top3 = hits / len(reports), in_three[name] / len(reports)
        print(f"{name:31} first {top1:6.1%}  in three {top3:6.1%}")


if __name__ == "__main__":
    main()
