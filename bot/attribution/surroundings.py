"""The lines that are no errors, but that cases may look at: the job's start and its last words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.answer import Quote
from bot.attribution.records import ErrorGroup, Role, Run, shape
from bot.parse.records import Event, EventType, Line
from kb.kinds import Kind

_MAX_LINES = 400
_MAX_WARNINGS = 40


@dataclass(frozen=True)
class Surroundings:
    warnings: tuple[Event, ...]
    last_lines: tuple[Quote, ...]
    opening_lines: tuple[Quote, ...]  # with quotations: they give values, but accuse nothing


def surroundings_of(
    run: Run, fault: ErrorGroup | None, groups: Sequence[ErrorGroup]
) -> Surroundings:
    # With a fault, what counts is the last step before it: other ranks' steps may follow.
    until = fault.first.line if fault else None
    first_step: dict[int, int] = {}
    last_step: dict[int, int] = {}
    for line in run.lines:
        in_time = until is None or line.file != until.file or line.order < until.order
        if in_time and line.kinds & {Kind.STEP, Kind.FINISHED}:
            first_step.setdefault(line.file, line.order)
            last_step[line.file] = line.order
    survived = {
        quote
        for each in groups
        if each.role is Role.SURVIVED
        and (each.first.fault or each.first.type is EventType.EXCEPTION or each.first.is_silenced)
        for event in each.events
        for quote in event.message
    }

    def is_recent(line: Line) -> bool:
        is_later_step = Kind.STEP in line.kinds and line.order > last_step.get(line.file, -1)
        return (
            line.order >= last_step.get(line.file, -1)
            and not is_later_step
            and line.quote not in survived
            and not line.only_quotes
        )

    def is_background(line: Line) -> bool:
        return line.only_quotes or line.order < first_step.get(line.file, -1)

    warnings = {
        shape(event.text): event
        for event in run.events
        if event.type is EventType.WARNING
        and is_recent(event.line)
        and Kind.HYPOTHETICAL not in event.kinds
    }
    return Surroundings(
        tuple(warnings.values())[-_MAX_WARNINGS:],
        _distinct(filter(is_recent, run.lines)),
        _distinct(filter(is_background, run.lines)),
    )


def _distinct(lines: Iterable[Line]) -> tuple[Quote, ...]:
    by_shape: dict[str, Quote] = {}
    for line in lines:
        by_shape.setdefault(shape(line.quote.text), line.quote)
    quotes = list(by_shape.values())
    half = _MAX_LINES // 2
    return tuple(quotes[:half] + quotes[half:][-half:])
