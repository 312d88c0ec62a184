"""Reads the numbers in lines that show progress, and the paths of checkpoints."""

from collections.abc import Iterable, Iterator

from bot.parse.records import Line, Step, Writer
from kb.format import formats
from kb.kinds import PROGRESS, Kind


def read_steps(lines: Iterable[Line]) -> Iterator[Step]:
    """Progress is work that advances: a writer that repeats its last step only polls."""
    last: dict[tuple[int, Writer], object] = {}
    for line in lines:
        if line.kinds.isdisjoint({*PROGRESS, Kind.DIVERGED}) or Kind.CHATTER in line.kinds:
            continue
        fields = formats().captures(line.body, *PROGRESS)
        says = (
            (fields["step"], fields.get("loss"), fields.get("epoch"))
            if "step" in fields
            else line.body
        )
        if last.get((line.file, line.writer)) != says or Kind.DIVERGED in line.kinds:
            last[line.file, line.writer] = says
            yield _step(line, fields)


def read_checkpoints(lines: Iterable[Line]) -> Iterator[tuple[Line, str]]:
    for line in lines:
        if Kind.CHECKPOINT in line.kinds:
            yield line, formats().captures(line.body, Kind.CHECKPOINT)["path"]


def _step(line: Line, fields: dict[str, str]) -> Step:
    step, steps, epoch, epochs = (
        int(fields[name]) if name in fields else None
        for name in ("step", "steps", "epoch", "epochs")
    )
    # Some programs count from 0, so one short of the total counts as reaching it.
    at_total = fields["done"] == fields["total"] if "total" in fields else None
    if step is not None and steps:
        at_total = step + 1 >= steps
    return Step(
        line,
        step,
        loss=float(fields["loss"]) if "loss" in fields else None,
        at_total=at_total,
        epochs_left=epoch + 1 < epochs if epoch is not None and epochs else None,
        total=steps,
    )
