"""`firstfault triage`: many jobs at once."""

import argparse
import re
import sys
from collections.abc import Iterable

from bot.cli.options import add_cases
from bot.cluster import layout, shards, triage, workers
from bot.cluster.report import TriageReport
from bot.errors import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="logs, or folders of many jobs")
    parser.add_argument(
        "--since", metavar="DATE", help="Slurm's jobs since 2026-03-01 or now-7days"
    )
    parser.add_argument("--user", metavar="NAME", help="with --since: only this user's")
    parser.add_argument("--jobs", metavar="ID,...", help="these Slurm jobs, or an array's tasks")
    parser.add_argument("--merge", action="store_true", help="the paths are JSON reports to join")
    parser.add_argument("--shard", metavar="K/N", help="only part K of N, counted from 0")
    parser.add_argument("--workers", type=int, metavar="N", help="processes; one for each core")
    parser.add_argument("--format", choices=["text", "json", "csv"], default="text")
    add_cases(parser)


def run(args: argparse.Namespace) -> int:
    if sum(map(bool, (args.paths, args.since, args.jobs))) != 1:
        raise UsageError("give one of these: paths, --since DATE, or --jobs ID")
    if args.user and not args.since:
        raise UsageError("--user goes with --since")
    if args.merge and (args.shard or not args.paths):
        raise UsageError("--merge takes only the paths of JSON reports")
    if args.workers is not None and args.workers < 1:
        raise UsageError("--workers takes a number from 1")
    report = shards.merged(args.paths) if args.merge else _diagnosed(args)
    match args.format:
        case "json":
            print(report.model_dump_json(indent=2))
        case "csv":
            layout.write_csv(report, sys.stdout)
        case _:
            print(layout.as_text(report))
    return 0


def _diagnosed(args: argparse.Namespace) -> TriageReport:
    shard = _shard(args.shard)
    if args.paths:
        batch = triage.from_paths(args.paths, shard)
    else:
        ids = args.jobs.split(",") if args.jobs else []
        batch = triage.from_slurm(args.since, ids, args.user, shard)
    results: Iterable[workers.Result]
    results = workers.results_of(batch.jobs, args.workers or workers.all_cores())
    if sys.stderr.isatty():
        from tqdm import tqdm

        results = tqdm(results, total=len(batch.jobs), unit="job", leave=False)
    return triage.report_of(batch, results)


def _shard(given: str | None) -> shards.Shard:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", given or "0/1")
    if not (found and int(found[1]) < int(found[2])):
        raise UsageError(f"--shard: {given!r} is not a part such as 0/8 to 7/8")
    return shards.Shard(int(found[1]), int(found[2]))
