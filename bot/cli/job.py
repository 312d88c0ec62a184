"""`firstfault job`: a Slurm job, by its id."""

import argparse

from bot import llm
from bot.cli.options import add_cases
from bot.cli.printing import add_format, print_answer
from bot.cluster.job import diagnose_by_id
from bot.cluster.job_facts import facts_of, heading_of
from bot.engine import Engine
from bot.responder.markdown import fence


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="such as 512, or 512_3 for a task of an array")
    parser.add_argument("logs", nargs="*", metavar="LOG", help="if Slurm has forgotten the path")
    add_format(parser)
    add_cases(parser)


def run(args: argparse.Namespace) -> int:
    engine = Engine.load(args.cases)
    llm.configured()  # a wrong setting is better told before Slurm is asked
    found = diagnose_by_id(engine, args.id, args.logs)
    job = found.job
    if args.format in ("text", "markdown"):
        print(heading_of(job) if args.format == "text" else fence(heading_of(job)), end="\n\n")
    facts = {"job": facts_of(job).model_dump()}
    print_answer(engine, found.excerpts, found.answer, args, paths=job.paths, more_json=facts)
    return 0
