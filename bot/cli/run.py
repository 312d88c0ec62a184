"""`firstfault run`: runs a job untouched, and diagnoses it on the spot if it fails."""

import argparse
import os
import re
from pathlib import Path

from bot.cli.options import add_cases
from bot.errors import UsageError
from bot.watch.records import JobSpec, Stall

_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "firstfault run [OPTION...] -- COMMAND..."
    add_cases(parser)
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write the JSON answer")
    parser.add_argument(
        "--stall", metavar="TIME", help="say who is stuck after this long with no progress, as 10m"
    )
    parser.add_argument("--kill", action="store_true", help="with --stall: then end the job")
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="COMMAND", help="the job")


def run(args: argparse.Namespace) -> int:
    command = args.command[1:] if args.command[:1] == ["--"] else args.command
    if not command:
        raise UsageError("give the job's command, as in: firstfault run -- torchrun train.py")
    if os.name != "posix":
        raise UsageError("`run` needs Linux or WSL; save the job's output and use `diagnose`")
    from bot.watch.supervisor import supervise  # it needs modules that Windows lacks

    stall = _stall(args.stall, args.kill)
    return supervise(JobSpec(tuple(command), args.cases, args.report, stall))


def _stall(given: str | None, kill: bool) -> Stall | None:
    if given is None:
        if kill:
            raise UsageError("--kill needs a time, as in: --stall 10m --kill")
        return None
    found = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]+)?)([smh]?)", given)
    if not (found and float(found[1])):
        raise UsageError(f"--stall: {given!r} is not a time such as 90s, 10m or 1.5h")
    return Stall(float(found[1]) * _SECONDS[found[2]], given + "s" * (not found[2]), kill)
