"""Deals jobs out to several machines, and merges their reports."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from bot.cluster.groups import counted
from bot.cluster.report import Group, JobRow, TriageReport
from bot.cluster.suspects import suspects_in
from bot.intake import names
from bot.intake.records import InputError, natural_order


@dataclass(frozen=True)
class Shard:
    """The jobs are dealt out by their ids, so that shards agree even while jobs are added."""

    number: int  # from 0
    of: int

    def holds(self, job_id: str) -> bool:
        return zlib.crc32(job_id.encode(errors="replace")) % self.of == self.number

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"


EVERYTHING = Shard(0, 1)


def merged(paths: Sequence[str]) -> TriageReport:
    """Groups and suspects are worked out anew: a node's faults may be one to a shard."""
    rows: dict[tuple[str, tuple[str, ...]], JobRow] = {}
    groups: dict[str, Group] = {}
    notes: list[str] = []
    shards = set()
    for report in map(_read_report, paths):
        rows |= {(row.id, row.paths): row for row in report.jobs}
        for group in report.groups:
            known = groups.get(group.id, group)
            groups[group.id] = min(known, group, key=lambda it: natural_order(it.example.job))
        notes += report.notes
        shards.add(report.shard)
    in_order = sorted(rows.values(), key=lambda row: natural_order(row.id))
    notes += _missing({shard for shard in shards if shard})
    return TriageReport(
        jobs=in_order,
        groups=counted(in_order, groups),
        suspect_nodes=suspects_in(in_order),
        notes=list(dict.fromkeys(notes)),
    )


def _read_report(path: str) -> TriageReport:
    refusal = f"{names.shown(path)} is not a whole report of `triage --format json`"
    try:
        report = TriageReport.model_validate(json.loads(Path(path).read_bytes()))
    except OSError as error:
        raise InputError(f"cannot read {names.shown(path)}: {error.strerror}") from None
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise InputError(f"{refusal}: {field}: {first['msg']}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{refusal}: {error}") from None
    if not {row.group for row in report.jobs} <= {None, *(group.id for group in report.groups)}:
        raise InputError(f"{refusal}: a job's group is missing")
    return report


def _missing(shards: set[str]) -> list[str]:
    totals = sorted({int(shard.partition("/")[2]) for shard in shards})
    absent = [f"{n}/{of}" for of in totals for n in range(of) if f"{n}/{of}" not in shards]
    named = ", ".join(absent[:10]) + ", and more" * bool(absent[10:])
    return [f"This report lacks the jobs of these shards: {named}."] * bool(absent)
