"""The facts about the fault itself, which cases may test. docs/cases.md lists them."""

from collections.abc import Mapping, Sequence

from bot.attribution import collectives
from bot.attribution.culprit import events_with, silent_rank
from bot.attribution.records import WAITING, ErrorGroup, Role, Run, Symptom, users_frame
from bot.attribution.roster import Roster
from bot.parse.records import Event
from kb.kinds import Kind

_OPENING_LINES = 200
# Outermost first: an evaluation runs a forward pass, and so does a checkpointed backward pass.
_STAGES = {
    Kind.IN_EVALUATION: "evaluation",
    Kind.IN_GENERATION: "generation",
    Kind.IN_BACKWARD: "backward",
    Kind.IN_FORWARD: "forward",
    Kind.IN_OPTIMIZER: "optimizer",
    Kind.IN_SAVING: "save",
    Kind.IN_LOADING: "load",
}


def fault_facts(
    fault: ErrorGroup, groups: Sequence[ErrorGroup], run: Run, roster: Roster
) -> dict[str, str]:
    event = fault.first
    # After an exception the exit status adds nothing; after a native message it may.
    faults = [each for each in groups if each.role is Role.FAULT]
    deaths = [fault, *faults] if not event.frames or event.exit else [fault]
    exits = [
        e.exit
        for each in deaths
        for e in each.events
        if e.exit and fault.symptom is not Symptom.SILENCE
    ]
    silent = silent_rank(groups, roster) if fault.symptom is Symptom.TIMEOUT else None
    facts = {
        "signal": next((ended.signal for ended in exits if ended.signal), None),
        "exit_code": next((ended.code for ended in exits if ended.code), None),
        "phase": _phase(fault, run),
        "scope": _scope(fault, groups, roster),
        "worker": "dataloader" if Kind.IN_DATALOADER in event.all_kinds else None,
        "loss": "nan" if fault.symptom is Symptom.DIVERGED else None,
        "silent_rank": silent,
        "raised_in": _raised_in(event),
        "stage": _stage(event),
    }
    found = {name: str(value) for name, value in facts.items() if value is not None}
    if fault.symptom is Symptom.TIMEOUT:
        found |= collectives.collective_facts(collectives.waits_of(events_with(groups, *WAITING)))
    return found


def job_facts(fault: ErrorGroup, facts: Mapping[str, str]) -> dict[str, str]:
    """What the fault's stack says of the job."""
    own = (each for each in fault.first.frames if Kind.LIBRARY_FRAME not in each.kinds)
    top = next((each.frame.file for each in own if each.frame.function == "<module>"), "")
    found = {"script": top} if top.endswith(".py") and "script" not in facts else {}
    stage, framework = facts.get("stage"), facts.get("framework")
    if stage in ("backward", "optimizer"):
        return found | {"task": "training"}
    if "task" in facts:
        return found
    if facts.get("phase") == "running":
        return found | {"task": "training"}
    if framework in ("vllm", "sglang") or (stage == "generation" and not framework):
        return found | {"task": "inference"}
    return found


def _raised_in(event: Event) -> str | None:
    if Kind.SERVER_REPLY in event.kinds:
        return "server"
    in_python = (each for each in event.frames if Kind.FRAME in each.kinds)
    frames = [each.frame for each in in_python if Kind.RELAYING_FRAME not in each.kinds]
    own = users_frame(event.own_frame, event.frames)
    return ("own-code" if frames[-1] == own else "library") if frames else None


def _stage(event: Event) -> str | None:
    return next((stage for kind, stage in _STAGES.items() if kind in event.all_kinds), None)


def _phase(fault: ErrorGroup, run: Run) -> str | None:
    """A paste without training steps may only have been cut short, so start-up must be shown."""
    line = fault.first.line
    steps = (step.line for step in run.steps if Kind.STEP in step.line.kinds)
    if any(step.order < line.order or step.file != line.file for step in steps):
        return "running"
    opening = [*run.lines[:_OPENING_LINES], *(event.line for event in run.events[:_OPENING_LINES])]
    started = any(Kind.START in each.kinds and each.order < line.order for each in opening)
    return "startup" if started or Kind.START in fault.first.all_kinds else None


def _scope(fault: ErrorGroup, groups: Sequence[ErrorGroup], roster: Roster) -> str | None:
    failed = {roster.subject_of(event).rank for event in fault.events} - {None}
    world = max(roster.stated_size or 0, len(roster.by_rank))
    count = len(failed)
    if fault.symptom is Symptom.ERROR and not failed:
        count = sum(bool(event.frames) for event in fault.events)
    if count == 0 or (world < 2 and count == 1 and not events_with(groups, *WAITING)):
        return None
    return "one" if count == 1 else "all" if count >= world else "some"
