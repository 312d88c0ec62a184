"""Whose problem each cause is, and whether to run the job again, from kb/causes.yaml."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from kb.data import read_data
from kb.schema import Blame, BlameOrUnknown, Case, Record, Rerun, RerunOrUnknown

FILE = Path(__file__).parent / "causes.yaml"


class Cause(Record):
    blame: BlameOrUnknown = "unknown"
    rerun: RerunOrUnknown = "unknown"


@cache
def causes() -> dict[str, Cause]:
    return TypeAdapter(dict[str, Cause]).validate_python(read_data(FILE))


def blame_of(case: Case) -> Blame | None:
    blame = case.blame or causes().get(case.cause, Cause()).blame
    return blame if isinstance(blame, Blame) else None


def rerun_of(case: Case) -> Rerun | None:
    rerun = case.rerun or causes().get(case.cause, Cause()).rerun
    return rerun if isinstance(rerun, Rerun) else None
