"""Latency with ten times the cases: python -m benchmarks.cases SET.jsonl...

Each copy of a case has patterns and texts of its own, and its patterns match where the
original's do, which is harder than new cases for new failures would be.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.labelled import Report, read_sets
from bot.engine import Engine
from bot.intake.excerpt import read_text
from indexer.index import CaseIndex
from kb.load import Cases
from kb.schema import Case

COPIES = 9
ROUNDS = 3


def copy_of(case: Case, n: int) -> Case:
    signatures = tuple(
        each.model_copy(update={"match": each.match and f"{each.match}|site {n} {case.id}"})
        for each in case.signatures
    )
    return case.model_copy(
        update={
            "id": f"{case.id}-{n}",
            "general": False,
            "title": f"{case.title} at site {n}",
            "summary": f"Site {n}: {case.summary}",
            "signatures": signatures,
            "symptoms": tuple(f"{text} at site {n}" for text in case.symptoms),
        }
    )


def milliseconds(engine: Engine, report: Report) -> float:
    started = time.process_time()
    engine.diagnose([read_text("report", report.text)])
    return 1000 * (time.process_time() - started)


def compare(engines: Sequence[Engine], reports: Sequence[Report]) -> None:
    """The engines take turns, so that a change in the machine's speed hits all alike."""
    rounds = [
        [[milliseconds(engine, report) for engine in engines] for report in reports]
        for _ in range(ROUNDS)
    ]
    for n, engine in enumerate(engines):
        times = [min(each[at][n] for each in rounds) for at in range(len(reports))]
        p95 = statistics.quantiles(times, n=20)[-1]
        print(
            f"{len(engine.cases):5} cases: mean {statistics.mean(times):.1f} ms, p95 {p95:.1f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    reports = read_sets(parser.parse_args().sets)
    small = Engine.load()
    if (embedder := small.embedder) is None:
        raise SystemExit("this benchmark needs the embedding model")
    copies = [copy_of(case, n) for n in range(COPIES) for case in small.cases.values()]
    cases = small.cases | {case.id: case for case in copies}
    with tempfile.TemporaryDirectory() as folder:

        def indexed(cases: Cases) -> Engine:
            index = CaseIndex(cases, small.index.model, Path(folder))
            print(f"{index.vectors(embedder).embedded} texts embedded")
            return Engine(cases, index)

        compare([small, indexed(cases)], reports)
        print("With one case's title changed:", end=" ")
        indexed(cases | {copies[0].id: copies[0].model_copy(update={"title": "A new title"})})


if __name__ == "__main__":
    main()
