"""Faults that print no error: a loss that stays NaN, and a hang that lasts to the time limit."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from bot.answer import Quote
from bot.attribution.records import Run, shape
from bot.intake.records import Excerpt
from bot.parse.records import Event, EventType, Line, Step
from kb.kinds import Kind

_LEAST_SILENCE = 1800  # seconds; saving or evaluating seldom takes longer
_TIMES_THE_LONGEST_PAUSE = 10
_LEAST_STEPS = 3
_ZONE_STEP, _FURTHEST_ZONE = 1800, 14 * 3600
_POLL_FROM = 3  # a line that repeats so often after the last step only shows that time passes


@dataclass(frozen=True)
class Silence:
    last_step: Quote
    seconds: float
    longest_pause: float  # between two steps before it


def divergences(steps: Sequence[Step]) -> Iterator[Event]:
    """In each file, the first NaN from which the loss did not recover."""
    by_file: dict[int, list[Step]] = defaultdict(list)
    for step in steps:
        if step.loss is not None or Kind.DIVERGED in step.line.kinds:
            by_file[step.line.file].append(step)
    for losses in by_file.values():
        runs = groupby(losses, lambda step: Kind.DIVERGED in step.line.kinds)
        streaks = [list(streak) for diverged, streak in runs if diverged]
        # float16 training skips a step now and then, and a log may happen to end on one.
        recovered = max(map(len, streaks[:-1]), default=0)
        stays = streaks and streaks[-1][-1] is losses[-1] and len(streaks[-1]) > recovered
        # A search for the best loss starts at infinity, so only NaN counts from the first line.
        if (
            stays
            and len(losses) > 1
            and (streaks[-1][0] is not losses[0] or losses[0].loss != math.inf)
        ):
            line = streaks[-1][0].line
            yield Event(EventType.DIVERGED, line, (line.quote,), line.quote.line, line.quote.line)


def silence_before(
    limit: Event, run: Run, timed: Sequence[Line], files: Sequence[Excerpt]
) -> Silence | None:
    """How long the job had done nothing when its time ran out, if that is far too long.

    `timed` holds the lines of its steps that bear a time, in order of time.
    """
    if Kind.TIME_LIMIT not in limit.kinds or len(timed) < _LEAST_STEPS or not limit.line.time:
        return None
    last = timed[-1]
    since = [line for line in run.lines if line.file == last.file and line.order > last.order]
    if any(line.kinds & {Kind.STEP, Kind.WORK, Kind.FINISHED} for line in since):
        return None  # it went on, at times that the log does not show
    repeats = Counter(shape(line.body) for line in since)
    active = [
        line
        for line in since
        if line.order < limit.line.order and repeats[shape(line.body)] < _POLL_FROM
    ]
    seconds = (limit.line.clock or 0) - max(line.clock or 0 for line in (last, *active))
    pause = max(_pauses(timed, files), default=None)
    if pause is None or seconds < max(_LEAST_SILENCE, _TIMES_THE_LONGEST_PAUSE * pause):
        return None
    # A container's clock is often UTC where the scheduler's is local.
    only_a_zone = (
        seconds <= _FURTHEST_ZONE + pause and (seconds + 60) % _ZONE_STEP <= 2 * pause + 120
    )
    return None if only_a_zone else Silence(last.quote, seconds, pause)


def _pauses(timed: Sequence[Line], files: Sequence[Excerpt]) -> Iterator[float]:
    """Between steps that follow each other. Across a gap in the excerpt, nothing is known."""
    for before, after in pairwise(timed):
        if not files[before.file].has_gap(before.quote.line, after.quote.line):
            yield (after.clock or 0) - (before.clock or 0)
