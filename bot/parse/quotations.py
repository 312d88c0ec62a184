"""Quotations of several lines. The formats know only the line that opens one, and its end."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot.parse.records import Level, Line, Writer
from kb.kinds import EXITS, PROGRESS, Kind

_LIST_ITEM = re.compile(r"- |[\"'].*[\"'],?$")  # of YAML or JSON
_LONGEST_SAMPLE = 200  # lines
_AFTER_A_SAMPLE = {Kind.SAMPLE, Kind.SAMPLE_END, *PROGRESS}
_BY_THE_SCHEDULER = {Kind.SCHEDULER_STOP, Kind.TIME_LIMIT}
# Standard error overtakes buffered output, so a real death may stand in the middle of a sample.
_MAY_BE_A_DEATH = {Kind.TRACEBACK, Kind.FRAME, Kind.CRASH_INTRO, Kind.CHILD_FAILED, *EXITS}


def with_quotations(printed: Iterable[Line]) -> list[Line]:
    """One file's lines, of which those within a quotation are marked as one too."""
    lines = list(printed)
    if any(Kind.QUOTATION in line.kinds for line in lines):
        for index in {*_in_lists(lines), *_in_samples(lines)}:
            lines[index] = lines[index]._replace(kinds=lines[index].kinds | {Kind.QUOTATION})
    return lines


def _in_lists(lines: Sequence[Line]) -> Iterator[int]:
    in_a_list = False
    for index, line in enumerate(lines):
        if in_a_list and _LIST_ITEM.match(line.body):
            yield index
        else:
            in_a_list = Kind.QUOTATION in line.kinds and line.body.endswith((":", "["))


def _in_samples(lines: Sequence[Line]) -> Iterator[int]:
    """Only where the job shows that it outlived the sample: else the last lines may be its own."""
    open_samples: dict[Writer, list[int]] = {}
    for index, line in enumerate(lines):
        stops_all = not line.kinds.isdisjoint(_BY_THE_SCHEDULER)
        for writer in [*open_samples] if stops_all else open_samples.keys() & {line.writer}:
            sample = open_samples.pop(writer)
            label = lines[sample[0]]
            if line.quote.line - label.quote.line > _LONGEST_SAMPLE:
                continue
            if stops_all or _ends_a_sample(line, label):
                yield from sample
            elif not (line.level or line.time or line.kinds & _MAY_BE_A_DEATH):
                sample.append(index)
                open_samples[writer] = sample
        if Kind.SAMPLE in line.kinds and Kind.SAMPLE_END not in line.kinds:
            open_samples[line.writer] = [index]


def _ends_a_sample(line: Line, label: Line) -> bool:
    is_the_loggers_next = label.level is Level.INFO and line.level is Level.INFO
    return is_the_loggers_next or not line.kinds.isdisjoint(_AFTER_A_SAMPLE)
