"""firstfault diagnose"""

import argparse
import json
import os
import sys
from collections.abc import Sequence

from bot import llm
from bot.answer import SCHEMA_VERSION
from bot.cli.debug import trace
from bot.cli.options import add_cases
from bot.cli.printing import add_format, as_arguments, print_answer
from bot.cluster.several_jobs import pointing_to_triage
from bot.engine import Engine
from bot.intake import names
from bot.intake.files import read_paths
from bot.intake.records import Excerpt, InputError
from bot.matcher.rank import UserReplies


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders of one job; - is standard input"
    )
    parser.add_argument("--each", action="store_true", help="each path is a job of its own")
    add_format(parser)
    add_cases(parser)
    parser.add_argument(
        "--debug", action="store_true", help="show which rule gave each error its role"
    )


def run(args: argparse.Namespace) -> int:
    if not args.paths and sys.stdin.isatty():
        print("Paste the log, then press Ctrl-D on an empty line.", file=sys.stderr)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or every installed package is searched
    paths = args.paths or ["-"]
    engine = Engine.load(args.cases)
    llm.configured()  # a wrong setting is better told before the log is read
    if not args.each:
        _show(engine, read_paths(paths, engine.site_patterns), paths, args)
        return 0
    status = 0
    for path in paths:
        try:
            excerpts = read_paths([path], engine.site_patterns)
        except InputError as error:
            status = 2
            print(f"firstfault: {error}", file=sys.stderr)
            if args.format == "json":
                problem = {"code": "unusable-input", "message": str(error)}
                line = {"schema_version": SCHEMA_VERSION, "error": problem}
                print(json.dumps(line | {"source": names.shown(path)}))
        else:
            has_heading = args.format != "json"
            if has_heading:
                print(f"==> {names.shown(path)} <==")
            _show(engine, excerpts, [path], args)
            print(end="\n" if has_heading else "", flush=True)
    return status


def _show(
    engine: Engine, excerpts: Sequence[Excerpt], paths: Sequence[str], args: argparse.Namespace
) -> None:
    triage = f"run `firstfault triage {as_arguments(paths)}`"
    answer = pointing_to_triage(engine.diagnose(excerpts), paths, triage)
    if args.debug:
        story = engine.read(excerpts)
        print(*trace(story, engine.rank(story, UserReplies())[0]), sep="\n", file=sys.stderr)
    source, indent = ({"source": names.shown(paths[0])}, None) if args.each else ({}, 2)
    print_answer(engine, excerpts, answer, args, paths=paths, more_json=source, indent=indent)
