"""Prints an answer in the format that was asked for, for `diagnose` and `job`."""

import argparse
import json
import shlex
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from bot import llm
from bot.answer import Answer, to_json
from bot.engine import Engine
from bot.intake import names
from bot.intake.records import Excerpt
from bot.responder import paragraph
from bot.responder.markdown import to_markdown
from bot.responder.script import script_for
from bot.responder.text import to_text

_PATHS_IN_A_COMMAND = 3


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=["text", "markdown", "json", "brief"],
        default="text",
        help="brief is the evidence, for a language model or a colleague",
    )


def print_answer(
    engine: Engine,
    excerpts: Sequence[Excerpt],
    answer: Answer,
    args: argparse.Namespace,
    *,
    paths: Sequence[str],
    more_json: Mapping[str, object],
    indent: int | None = 2,
) -> None:
    """The language model's paragraph follows our answer, except in JSON, which is one object."""
    brief = partial(_brief, engine, excerpts, answer)
    model = llm.model_for(answer)
    match args.format:
        case "brief":
            print(brief(), end="")
        case "json":
            answer = llm.with_reply(answer, model.ask(brief())) if model else answer
            print(json.dumps({**to_json(answer), **more_json}, indent=indent))
        case "markdown":
            print(to_markdown(answer, script_for(answer)), end="", flush=True)
            if model:
                print(f"\n{paragraph.as_markdown(model.ask(brief()))}")
        case _:
            print(to_text(answer, _preflight_command(paths, args.cases)), flush=True)
            if model:
                print(f"\n{paragraph.as_text(model.ask(brief()))}")


def _brief(engine: Engine, excerpts: Sequence[Excerpt], answer: Answer) -> str:
    from bot.brief import brief_of

    return brief_of(engine, excerpts, answer, project=Path())


def as_arguments(paths: Sequence[str]) -> str:
    """For a command to paste, if they are fit for one."""
    are_plain = "-" not in paths and all(names.shown(path) == path for path in paths)
    return shlex.join(paths) if are_plain and len(paths) <= _PATHS_IN_A_COMMAND else "<YOUR_LOGS>"


def _preflight_command(paths: Sequence[str], cases: Path | None) -> str:
    option = f"--cases {shlex.quote(str(cases))} " if cases else ""
    return f"firstfault preflight {option}{as_arguments(paths)}".rstrip()
