"""Lays a report out as a short table, or as CSV."""

import csv
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TextIO

from bot.answer import Outcome
from bot.cluster.diagnosis import RECORD
from bot.cluster.report import Group, JobRow, Suspect, TriageReport
from bot.responder.quoting import essence
from bot.responder.text import WIDTH
from bot.responder.wording import SIGNATURE, shortened

_GROUPS, _NAMED = 10, 5
_INDENT = " " * 6
_COLUMNS = (
    "id", "outcome", "verdict", "cause", "blame", "rerun", "host", "state", "nodes", "gpu_hours",
    "group", "error",
)  # fmt: skip


def as_text(report: TriageReport) -> str:
    groups = {group.id: group for group in report.groups}
    rows = {row.id: row for row in report.jobs if row.group}
    totals = _totals(report.jobs)
    blocks = [
        [f"{totals}  {SIGNATURE.rjust(WIDTH - len(totals) - 2)}"],
        _table(report.groups),
        _suspects(report.suspect_nodes, rows, groups),
        _unread([row for row in report.jobs if row.error]),
        textwrap.wrap(" ".join(report.notes), WIDTH),
    ]
    return "\n\n".join(filter(None, map("\n".join, blocks)))


def write_csv(report: TriageReport, out: TextIO) -> None:
    """A row for each job."""
    titles = {group.id: group.title for group in report.groups}
    writer = csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerow([*_COLUMNS, "title", "paths"])
    for row in report.jobs:
        values = [getattr(row, column) for column in _COLUMNS]
        writer.writerow(map(_cell, [*values, titles.get(row.group or ""), " ".join(row.paths)]))


def _cell(value: object) -> str:
    """A spreadsheet runs a cell that starts like a formula, even in quotes."""
    text = "" if value is None else str(value)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def _totals(rows: Sequence[JobRow]) -> str:
    def end(row: JobRow) -> str:
        if row.error or row.group:
            return "could not be read" if row.error else "failed"
        return "finished" if row.outcome is Outcome.FINISHED else "with no failure so far"

    ends = ", ".join(f"{count:,} {name}" for name, count in Counter(map(end, rows)).most_common())
    return _counted(len(rows), "job") + f": {ends}" * bool(rows)


def _table(groups: Sequence[Group]) -> Iterator[str]:
    has_hours = any(group.gpu_hours is not None for group in groups)

    def line(count: str, hours: str, blame: str, rerun: str, title: str) -> str:
        start = f"{count:>5} " + f"{hours:>9} " * has_hours + f" {blame:<12} {rerun:<10} "
        return start + shortened(title, WIDTH)

    if groups:
        yield line("Jobs", "GPU hours", "Blame", "Rerun", "Failure")
    for group in groups[:_GROUPS]:
        hours = "-" if group.gpu_hours is None else f"{group.gpu_hours:,.1f}"
        yield line(f"{group.count:,}", hours, group.blame or "-", group.rerun or "-", group.title)
        yield from (f"{_INDENT} {detail}" for detail in _details(group))
    if rest := groups[_GROUPS:]:
        jobs = _counted(sum(group.count for group in rest), "job")
        yield f"{jobs} in {_counted(len(rest), 'smaller group')}: see --format json or csv."


def _details(group: Group) -> Iterator[str]:
    fault = group.example.fault
    if fault:
        place = RECORD if fault.source == RECORD else f"line {fault.line}"
        yield f"As in  job {group.example.job}, {place}: {essence(fault.text, 70)}"
    else:
        yield f"As in  job {group.example.job}"
    if group.fix:
        for n, line in enumerate(textwrap.wrap(group.fix.text, WIDTH - 14)):
            yield f"{'' if n else 'Fix':<7}{line}"
        yield from (f"{'':<9}{line}" for line in (group.fix.command or "").splitlines())
    if group.draft:
        yield f"Draft  {group.draft}"


def _suspects(
    suspects: Sequence[Suspect], rows: Mapping[str, JobRow], groups: Mapping[str, Group]
) -> Iterator[str]:
    if not suspects:
        yield from ["No node is suspect."] * bool(groups)
        return
    yield "Suspect nodes"
    for each in suspects:
        faults = Counter(_fault_of(rows.get(job), groups) for job in each.jobs)
        sentences = [
            f"{each.host}: hardware faults in {len(each.jobs):,} of the {each.jobs_seen:,} jobs "
            f"seen on it, where other nodes would have {each.expected:.1f}.",
            *(f"{title} ({count})." for title, count in faults.most_common(3)),
            f"Jobs {_some(each.jobs)}.",
        ]
        if unplaced := len(each.jobs) - each.named_in:
            sentences.append(f"In {unplaced:,} of them, it was one of several nodes.")
        if each.together_with:
            sentences.append(f"The evidence fits {_some(each.together_with)} as well.")
        yield from textwrap.wrap(
            " ".join(sentences), WIDTH, initial_indent="  ", subsequent_indent="    "
        )
    yield f"To keep jobs off: --exclude={','.join(each.host for each in suspects)}"


def _fault_of(row: JobRow | None, groups: Mapping[str, Group]) -> str:
    if row and row.group and not row.failed_nodes:
        return groups[row.group].title
    return "Requeued after NODE_FAIL"


def _unread(rows: Sequence[JobRow]) -> Iterator[str]:
    yield from (f"Not read, job {row.id}: {row.error}" for row in rows[:_NAMED])
    yield from [f"And {len(rows) - _NAMED:,} more."] * (len(rows) > _NAMED)


def _some(items: Sequence[str]) -> str:
    return ", ".join(items[:_NAMED]) + f" and {len(items) - _NAMED:,} more" * bool(items[_NAMED:])


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
