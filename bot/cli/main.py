"""Picks the subcommand, and turns known failures into one line and exit status 2."""

import argparse
import importlib
import io
import os
import shlex
import sys
from collections.abc import Sequence

from bot.errors import WHOLE_INSTALL, UsageError
from bot.intake.records import InputError
from bot.tuning import tune_memory
from kb import site

# Each is a module of bot.cli with `configure(parser)` and `run(args) -> int`. Only the one
# asked for is imported, so that `diagnose` does not pay for the server's libraries.
COMMANDS = {
    "diagnose": "find the first fault in a log, and rank its causes",
    "preflight": "print a script that checks a node, for one failure or in general",
    "run": "run a job, and diagnose it on the spot if it fails",
    "stacks": "show where a running job's ranks are, and who is stuck",
    "job": "diagnose a Slurm job by its id, from its logs and its record",
    "triage": "group the failures of many jobs, and name suspect nodes",
    "serve": "serve the paste box, the API, and the GitHub and Slack bots",
    "mcp": "serve a coding agent, by MCP on standard input and output",
    "token": "print the access token that the server asks for",
    "kb": "list, show, search, draft and test cases",
    "feedback": "show each case's hit rate and the commonest unexplained failures",
    "github": "register, check and preview the GitHub App",
    "slack": "check the Slack app's credentials",
}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack a character that we quote
        sys.stdout.reconfigure(errors="backslashreplace")
    tune_memory()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except ModuleNotFoundError as error:
        print(f"firstfault: {error.name} is missing. This needs {WHOLE_INSTALL}.", file=sys.stderr)
        return 2


def _run(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="firstfault", description="Find out why a GPU training job died."
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = importlib.import_module(f"bot.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    if words and words[0] not in COMMANDS and os.path.exists(words[0]):
        parser.error(f"a command comes first: firstfault diagnose {shlex.join(words)}")
    args = parser.parse_args(words)
    if args.version:
        from importlib.metadata import version

        print("firstfault", version("firstfault"))
        return 0
    if "run" not in args:
        parser.print_help(sys.stderr)
        return 2
    site.choose(getattr(args, "cases", None))
    try:
        return int(args.run(args))
    except (InputError, UsageError) as error:
        print(f"firstfault: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # quiet flush at exit
        return 141
