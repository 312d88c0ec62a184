"""`firstfault stacks`: the stacks of a running job's ranks, and who is stuck."""

import argparse
import json
import os
import sys

from bot.answer import to_json
from bot.cli.options import add_cases
from bot.errors import UsageError
from bot.intake.excerpt import read_text
from bot.watch.knowledge import load_engine, load_site
from bot.watch.stacks import stacks_under, with_their_answer


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "pids", nargs="+", type=int, metavar="PID", help="the job's launcher, or its ranks"
    )
    parser.add_argument("--format", choices=["text", "json"], default="text")
    add_cases(parser)


def run(args: argparse.Namespace) -> int:
    if sys.platform != "linux":
        raise UsageError("`stacks` needs Linux; give the output of `py-spy dump` to `diagnose`")
    for pid in args.pids:
        if not os.path.isdir(f"/proc/{pid}"):
            raise UsageError(f"no process {pid} runs on this machine, or in this container")
    stacks = stacks_under(args.pids)
    site = load_site(args.cases)
    for sentence in site.skipped:
        print(f"firstfault: {sentence}", file=sys.stderr)
    answer = load_engine(site).diagnose([read_text("stacks", stacks.text)])
    is_json = args.format == "json"
    print(json.dumps(to_json(answer), indent=2) if is_json else with_their_answer(stacks, answer))
    return 0
