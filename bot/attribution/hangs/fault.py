"""Which of a job's dumps count, and whether the hang that they show is its first fault."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.answer import Outcome
from bot.attribution.hangs import recordings, stacks
from bot.attribution.hangs.records import HAS, Hang, HangKind, Whereabouts
from bot.attribution.outcome import outcome_of
from bot.attribution.records import WAITING, ErrorGroup, Role, Run, Symptom
from bot.attribution.roster import Process, Roster
from bot.parse.records import (
    Activity,
    Event,
    EventType,
    Occasion,
    ParsedLog,
    Recording,
    Stack,
)
from kb.kinds import Kind

_OWN_FAILURES = (Symptom.ERROR, Symptom.SIGNAL, Symptom.OWN_EXIT, Symptom.DIVERGED)
_WENT_ON = {Kind.STEP, Kind.FINISHED, Kind.EXIT}  # an exit that is no event was a good one
_WITHOUT_A_REASON = (HangKind.ABSENT, HangKind.NO_DUMP, HangKind.OWN_CODE, HangKind.UNCLEAR)
_NUMBERED_APART = ("SEND", "RECV", "COALESCED")  # so ranks' counts cannot be compared


def hang_of(run: Run, fault: ErrorGroup | None, log: ParsedLog, roster: Roster) -> Hang | None:
    """What the dumps show, unless the job went on after them or died of something else."""
    dumps = log.dumps
    if not (dumps.stacks or dumps.recordings or dumps.stall):
        return None
    last_steps = {line.file: line.order for line in run.lines if line.kinds & _WENT_ON}
    stall = dumps.stall and dumps.stall.order > last_steps.get(dumps.stall.file, -1)
    errors = {event.line.order for event in run.events}
    current = [each for each in dumps.stacks if _is_current(each, errors, last_steps)]
    if fault is None and not stall and run.lines and outcome_of(run, ()) is Outcome.FINISHED:
        return None
    if fault and not stall and _explains_itself(fault, current):
        return None
    by_recorder = recordings.hang_in(_by_rank(dumps.recordings), roster) or _unnamed(
        dumps.recordings
    )
    hang = _together(by_recorder, _by_stacks(current, fault, log, roster))
    if stall and not (hang and hang.kind):
        reason = "Nothing shows a rank waiting for another."
        hang = Hang(HangKind.UNCLEAR, "stalled", reason, hang.ranks if hang else {})
    return hang and replace(hang, ended_the_job=bool(stall))


def hang_by_the_watchdog(
    fault: ErrorGroup | None, run: Run, log: ParsedLog, roster: Roster
) -> Hang | None:
    """Its counts may name the stuck rank, but say too little to stand in for the timeout."""
    ops = (event.waits_in.op for event in run.events if event.waits_in)
    if not (fault and fault.symptom in WAITING) or any(op in _NUMBERED_APART for op in ops):
        return None
    lines: dict[int, list[Recording]] = defaultdict(list)
    of_this_attempt = {quote for event in run.events for quote in event.message}
    for each in log.dumps.watchdog:
        if each.rank is not None and each.line.quote in of_this_attempt:
            lines[each.rank].append(each)
    merged = {
        rank: replace(own[0], positions=tuple(each.positions[0] for each in own))
        for rank, own in lines.items()
    }
    hang = recordings.hang_in(merged, roster, expect_all=False)
    return hang if hang and hang.kind in (HangKind.ABSENT, HangKind.GPU) else None


def as_the_fault(
    hang: Hang, groups: Sequence[ErrorGroup], log: ParsedLog
) -> tuple[list[ErrorGroup], ErrorGroup]:
    """Whatever ended the job came of the hang, but a timeout may still tell more of its cause."""
    quoted = hang.quoted
    line = (quoted.line if quoted else None) or log.dumps.stall
    assert line
    frames = tuple(reversed(quoted.frames)) if quoted else ()
    event = Event(
        EventType.HANG,
        line,
        (),
        line.quote.line,
        line.quote.line,
        frames=frames,
        all_kinds=frozenset().union(*(each.kinds for each in frames)),
        own_frame=quoted.frame if quoted else None,
    )
    fault = ErrorGroup(Symptom.HANG, (event,), rule=hang.rule, reason="the dumps show a hang")
    telling_more = (Symptom.TIMEOUT,) if hang.kind in _WITHOUT_A_REASON else ()
    rest = [
        replace(each, role=Role.CONSEQUENCE, rule="after-a-hang", reason="the job had hung by then")
        if each.role is Role.FAULT and each.symptom not in telling_more
        else each
        for each in groups
    ]
    return [fault, *rest], fault


def _is_current(stack: Stack, errors: Collection[int], last_steps: Mapping[int, int]) -> bool:
    if stack.occasion in (Occasion.INTERRUPT, Occasion.TIMEOUT):  # buffered steps may follow these
        return stack.line.order in errors
    return stack.line.order > last_steps.get(stack.line.file, -1)


def _explains_itself(fault: ErrorGroup, dumped: Sequence[Stack]) -> bool:
    event = fault.first
    if fault.symptom is Symptom.SIGNAL:  # the watchdog aborts, and a user kills what they dumped
        taken = (each.line for each in dumped if each.occasion is Occasion.STALL)
        is_later = any(
            line.file == event.line.file and line.order < event.line.order for line in taken
        )
        return not (event.signal == "SIGABRT" or is_later)
    is_slight = event.secondhand or (fault.is_only_logged and not event.is_well_known)
    return fault.symptom in _OWN_FAILURES and not is_slight


def _by_rank(dumped: Sequence[Recording]) -> dict[int, Recording]:
    """A rank's dump may be given twice, as a pickle and as JSON. Only the pickle has frames."""
    ordered = sorted(dumped, key=lambda each: bool(each.frames))
    return {each.rank: each for each in ordered if each.rank is not None}


def _unnamed(dumped: Sequence[Recording]) -> Hang | None:
    if not dumped:
        return None
    reason = "A dump does not hold its rank. Give every rank's, under names that end in it."
    where = Whereabouts(Process(), HAS, "left a dump", dumped[0].line)
    return Hang(HangKind.UNCLEAR, "dump-of-no-rank", reason, {-1: where})


def _by_stacks(
    dumped: Sequence[Stack], fault: ErrorGroup | None, log: ParsedLog, roster: Roster
) -> Hang | None:
    """A healthy job that is stopped also leaves stacks, with some rank always ahead."""
    occasions = {each.occasion for each in dumped}
    was_stopped = fault and not (
        fault.symptom in (Symptom.TIMEOUT, Symptom.SILENCE) or fault.is_only_logged
    )
    if Occasion.STALL in occasions or not was_stopped:
        is_whole = Occasion.INTERRUPT not in occasions and not any(f.thinned for f in log.files)
        return stacks.hang_in(dumped, roster, expect_all=is_whole)
    if Occasion.INTERRUPT not in occasions:
        return None
    blocked = sum(each.doing.activity is Activity.COLLECTIVE for each in dumped)
    if len(dumped) < 2 or not (2 * blocked >= len(dumped) or log.report.complaint > 0):
        return None
    hang = stacks.hang_in(dumped, roster, expect_all=False)
    if not (hang and hang.stuck):
        return None
    doubt = "That is where Ctrl-C found them. If the job was still making progress, ignore it."
    return replace(hang, is_conclusive=False, remarks=[*hang.remarks, doubt])


def _together(by_recorder: Hang | None, by_stacks: Hang | None) -> Hang | None:
    """The recorder knows the groups, so it names the ranks. Their stacks say what they do."""
    if not (by_recorder and by_stacks):
        return by_recorder or by_stacks
    if by_recorder.kind is None or (by_stacks.stuck and not by_recorder.stuck):
        return by_stacks
    if by_recorder.kind not in (HangKind.ABSENT, HangKind.NO_DUMP):
        return by_recorder
    seen = {rank: each for rank, each in by_stacks.ranks.items() if rank >= 0 and each.line}
    first = seen.get(by_recorder.stuck[0])
    if first is None or first.activity in (Activity.COLLECTIVE, Activity.BACKWARD):
        return by_recorder
    return replace(
        by_recorder,
        kind=stacks.kind_of(first.activity),
        reason="",
        ranks={**by_recorder.ranks, **seen},
        is_conclusive=True,
        remarks=by_stacks.remarks if by_stacks.stuck == by_recorder.stuck else (),
    )
