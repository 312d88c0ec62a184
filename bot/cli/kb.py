"""firstfault kb"""

import argparse
import difflib
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

import yaml

from bot.answer import Answer
from bot.cli.options import add_cases
from bot.engine import Engine
from bot.errors import WHOLE_INSTALL, UsageError
from bot.intake.files import read_paths
from bot.intake.records import InputError
from bot.responder.draft import are_alike, draft_case
from bot.responder.quoting import essence
from bot.responder.text import case_text
from bot.selftest import failures_of, healthy_failures
from indexer.index import can_embed
from kb import site
from kb.format import read_site_formats
from kb.lint import flaws_of
from kb.samples import failures_of_format
from kb.schema import Case


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    made = {}
    for name, action in _ACTIONS.items():
        made[name] = actions.add_parser(name, help=action.__doc__, description=action.__doc__)
        add_cases(made[name])
        made[name].set_defaults(action=action)
    made["list"].add_argument("--cause", help="only the cases of this cause")
    made["show"].add_argument("id")
    made["show"].add_argument("--yaml", action="store_true", help="as a file to copy and change")
    made["search"].add_argument("words", nargs="+")
    made["new"].add_argument(
        "paths", nargs="*", metavar="PATH", help="logs with this failure; default: standard input"
    )
    made["new"].add_argument("--id", help="the new case's id")
    made["test"].add_argument("ids", nargs="*", metavar="ID", help="default: every case")
    made["test"].add_argument(
        "--logs",
        type=Path,
        metavar="DIR",
        help="also list the past logs that the cases would answer",
    )


def run(args: argparse.Namespace) -> int:
    return int(args.action(Engine.load(args.cases), args))


def _list(engine: Engine, args: argparse.Namespace) -> int:
    """list the cases, by cause"""
    cases = [case for case in engine.cases.values() if args.cause in (None, case.cause)]
    if not cases:
        raise UsageError(f"no case has the cause {args.cause}")
    _table(sorted(cases, key=lambda case: (case.cause, not case.general, case.id)))
    return 0


def _show(engine: Engine, args: argparse.Namespace) -> int:
    """print one case"""
    case = _find(engine, args.id)
    if args.yaml:
        data = case.model_dump(mode="json", exclude_defaults=True)
        print(yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=100), end="")
    else:
        print(case_text(case))
    return 0


def _search(engine: Engine, args: argparse.Namespace) -> int:
    """find cases by plain words"""
    cases = engine.search(" ".join(args.words))
    _table(cases)
    if not cases:
        print("No case is close to that.")
    return 0


def _new(engine: Engine, args: argparse.Namespace) -> int:
    """print a draft case for the first fault of one or more logs"""
    if args.id and not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", args.id):
        raise UsageError("--id takes lower-case words joined by hyphens")
    jobs = [_diagnose(engine, [path]) for path in args.paths] if args.paths[1:] else []
    whole = _diagnose(engine, args.paths or ["-"])
    if whole.first_fault is None or whole.verdict == "need-log":
        raise InputError("the log shows no error of the job's own to write a case about")
    faults = [whole.first_fault]
    for path, job in zip(args.paths, jobs, strict=False):
        if job.first_fault and are_alike(job.first_fault, whole.first_fault):
            faults.append(job.first_fault)
        else:
            print(
                f"firstfault: {path} is left out: it has another first fault",
                file=sys.stderr,
            )
    print(draft_case(args.id, faults, whole.facts.get("signal")), end="")
    return 0


def _test(engine: Engine, args: argparse.Namespace) -> int:
    """try cases and formats on their examples, and check that healthy logs stay quiet"""
    cases = [_find(engine, case_id) for case_id in args.ids] or list(engine.cases.values())
    own = engine.knowledge.signatures.site_ids
    failures = [each for case in cases for each in failures_of(case, engine)]
    failures += [each for case in cases if case.id not in own for each in flaws_of(case)]
    for name, rules in read_site_formats(site.folder())[0].items():
        failures += failures_of_format(name, rules)
    failures += healthy_failures(engine)
    warnings = [f"warning: {each}" for case in cases if case.id in own for each in flaws_of(case)]
    tested = f"{len(cases)} cases" if len(cases) > 1 else "1 case"
    total = f"{tested} and the healthy logs: {len(failures)} failed"
    print(*warnings, *failures, total, sep="\n")
    if args.logs:
        _try_on_past_logs(engine, set(args.ids) or set(own) or set(engine.cases), args.logs)
    return 1 if failures else 0


def _try_on_past_logs(engine: Engine, ids: Collection[str], folder: Path) -> None:
    """Each file or subfolder is one job."""
    if not folder.is_dir():
        raise UsageError(f"--logs: {folder} is not a folder")
    jobs = [path for path in sorted(folder.iterdir()) if not path.name.startswith(".")]
    answered = 0
    for path in jobs:
        try:
            answer = _diagnose(engine, [path])
        except InputError as error:
            print(f"{path}: not read: {error}")
            continue
        for place, candidate in enumerate(answer.candidates):
            if candidate.case.id in ids and candidate.evidence:
                answered += not place
                role = f"behind {answer.candidates[0].case.id}" if place else answer.verdict
                line = essence(candidate.evidence[0].text, 120)
                print(f"{path}: {candidate.case.id}, {role}: {line}")
    print(f"The cases come first for {answered} of {len(jobs)} past logs.")


def _diagnose(engine: Engine, paths: Sequence[str | Path]) -> Answer:
    return engine.diagnose(read_paths(paths, engine.site_patterns))


def _index(engine: Engine, args: argparse.Namespace) -> int:
    """fetch the model and build the index now, and not at first need"""
    if engine.index.model.name and not can_embed():
        raise UsageError(f"The embedding model needs {WHOLE_INSTALL}.")
    embedder = engine.embedder
    if embedder is None:
        print("No model is available. Answers will rest on signatures and words.")
        return 1 if engine.index.model.name else 0
    from bot import chat

    embedded = engine.index.vectors(embedder).embedded
    chat.warm(engine.index)
    print(f"{len(engine.cases)} cases are indexed with {embedder.name}; {embedded} texts were new.")
    return 0


def _find(engine: Engine, case_id: str) -> Case:
    if case_id not in engine.cases:
        of_cause = [case.id for case in engine.cases.values() if case.cause == case_id]
        close = of_cause or difflib.get_close_matches(case_id, engine.cases)
        raise UsageError(f"no case {case_id}" + f"; try {', '.join(close)}" * bool(close))
    return engine.cases[case_id]


def _table(cases: Iterable[Case]) -> None:
    for case in cases:
        print(f"{case.cause:26} {case.id:38} {case.title}")


_ACTIONS = {
    "list": _list,
    "show": _show,
    "search": _search,
    "new": _new,
    "test": _test,
    "index": _index,
}
