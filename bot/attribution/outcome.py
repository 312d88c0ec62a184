"""How an attempt ended, and how far it got."""

import math
from collections.abc import Sequence
from typing import Literal

from bot.answer import Outcome, Progress
from bot.attribution.records import ErrorGroup, Role, Run, Symptom
from bot.parse.records import EventType, Line, Step
from kb.kinds import Kind

_CLOSING_LINES = 6


def outcome_of(run: Run, groups: Sequence[ErrorGroup]) -> Outcome:
    faults = {
        each.symptom
        for each in groups
        if each.role is Role.FAULT
        and not (each.first.type is EventType.WARNING or each.is_perhaps_outlived)
    }
    if faults - {Symptom.DIVERGED}:
        return Outcome.FAILED
    return Outcome.FINISHED if _ran_to_its_end(run) else Outcome.UNFINISHED


def _ran_to_its_end(run: Run) -> bool:
    lines: dict[int, list[Line]] = {}
    steps: dict[int, list[Step]] = {}
    for line in run.lines:
        lines.setdefault(line.file, []).append(line)
    for step in run.steps:
        steps.setdefault(step.line.file, []).append(step)
    return any(_file_ends_well(own, steps.get(file, [])) for file, own in lines.items())


def _file_ends_well(lines: Sequence[Line], steps: Sequence[Step]) -> bool:
    training = [step for step in steps if Kind.STEP in step.line.kinds]
    last = training[-1] if training else None
    since = [line for line in lines if last is None or line.order >= last.line.order]
    if any(line.kinds & {Kind.FINISHED, Kind.SHUTDOWN, Kind.EPILOGUE} for line in since):
        return True
    bars = [line for line in since if Kind.BAR in line.kinds]
    if bars and Kind.WORK not in bars[-1].kinds:
        return False  # the last bar stands at zero
    epochs_left = next(
        (s.epochs_left for s in reversed(training) if s.epochs_left is not None), None
    )
    at_total = next((s.at_total for s in reversed(steps) if s.at_total is not None), None)
    if (
        not epochs_left
        and Kind.CLOSING_WORDS in lines[-1].kinds
        and Kind.STEP not in lines[-1].kinds
    ):
        return True
    if epochs_left or (at_total is False and epochs_left is None):
        return False
    if epochs_left is False or (at_total and last is not None):
        return at_total is not False
    return any(
        Kind.CLOSING_WORDS in line.kinds and Kind.STEP not in line.kinds
        for line in since[-_CLOSING_LINES:]
    )


def progress_of(run: Run, checkpoints: Sequence[tuple[Line, str]], died_saving: bool) -> Progress:
    """Of several files, the latest line counts, and without clocks the highest step."""
    counted = [step for step in run.steps if step.step is not None]
    longest = max((step.total or 0 for step in counted), default=0)  # evaluation counts to less
    training = [step for step in counted if step.total in (None, longest)]
    losses = [step for step in run.steps if step.loss is not None]
    step, loss = _latest(training), _latest(losses)
    if died_saving:  # then only a save that training went on from is known to be whole
        last = max((each.line.order for each in run.steps), default=-1)
        checkpoints = [each for each in checkpoints if each[0].order < last]
    saved = max(checkpoints, key=lambda each: (each[0].clock or 0, each[0].order), default=None)
    return Progress(
        step=step.step if step else None,
        loss=_as_json(loss) if loss else None,
        checkpoint=saved[1] if saved else None,
    )


def _latest(steps: Sequence[Step]) -> Step | None:
    last_of_each = {step.line.file: step for step in steps}.values()
    return max(last_of_each, key=lambda step: (step.line.clock or 0, step.step or 0), default=None)


def _as_json(step: Step) -> float | Literal["nan", "inf"] | None:
    """JSON has no numbers for these."""
    if step.loss is None or math.isfinite(step.loss):
        return step.loss
    return "nan" if math.isnan(step.loss) else "inf"
