"""The judged errors as an answer tells them: first fault, other errors, ranks and notes."""

import re
from collections.abc import Iterator, Sequence

from bot.answer import FirstFault, OtherError, Quote, RankState, UnreadFile
from bot.attribution.culprit import culprit, events_with, silent_rank
from bot.attribution.records import MILD, ROUTINE, WAITING, ErrorGroup, Role, Symptom, shape
from bot.attribution.roster import Roster
from bot.attribution.silent_faults import Silence
from bot.parse.records import EventType
from indexer.texts import plain

_MAX_NOISE = 8
_MAX_SPANS = 200
_NAMED_FILES = 4
_WHAT_HAPPENED = {
    Symptom.TIMEOUT: "timed out",
    Symptom.LOST_PEER: "lost a peer",
    Symptom.CHILD_FAILED: "exited with an error",
    Symptom.CLEAN_UP: "ended by the launcher",
    Symptom.STOP: "ended by the launcher",
    Symptom.SIGNAL: "aborted",
}


def describe(
    fault: ErrorGroup, groups: Sequence[ErrorGroup], roster: Roster, attempt: int | None
) -> FirstFault:
    event = fault.first
    process, writer = culprit(fault, groups, roster), roster.subject_of(event)
    from_a_witness = fault.symptom in WAITING and process.rank != writer.rank and process.is_placed
    # A native message has no Python stack; the exception that it led to has.
    stacks = (
        [event]
        if event.type is EventType.EXCEPTION and event.frames
        else [*fault.events, *events_with(groups, fault.symptom)]
    )
    is_telling = fault.symptom is Symptom.ERROR and event.exit is None
    return FirstFault(
        event.line.quote.source,
        event.line.quote.line,
        event.text,
        rank=process.rank,
        local_rank=process.local_rank,
        host=process.host,
        time=event.line.time,
        attempt=attempt,
        frame=next((each.own_frame for each in stacks if each.own_frame), None),
        reported_by=writer.rank if from_a_witness else None,
        from_a_witness=from_a_witness,
        fingerprint=fingerprint(event.summary) if is_telling else "",
        from_log=not event.secondhand or event.type is EventType.EXCEPTION,
        cut_off=fault.symptom is Symptom.CUT_OFF,
        among=tuple((rank, each.host) for rank, each in sorted(roster.by_rank.items())),
    )


def fingerprint(text: str) -> str:
    """Stored with closed issues and never recomputed, so it must stay as it is."""
    text = re.sub(r"^.{0,200}?(?=\b\w+(Error|Exception):)", "", text)
    return shape(plain(re.sub(r"(?<![\w.])\d[\d.,]{3,}\b", "0", text)))  # long and short alike


def consequences(groups: Sequence[ErrorGroup]) -> tuple[OtherError, ...]:
    """One for each way of following from the fault."""
    by_reason: dict[str, list[ErrorGroup]] = {}
    for each in groups:
        if each.role is Role.CONSEQUENCE:
            by_reason.setdefault(each.reason, []).append(each)
    return tuple(map(_other_error, by_reason.values()))


def noise(groups: Sequence[ErrorGroup]) -> tuple[OtherError, ...]:
    """Errors before warnings, and of warnings only those that a case calls harmless."""
    aside = [each for each in groups if each.role in (Role.SURVIVED, Role.SUSPECT)]
    errors = [each for each in aside if each.first.type not in MILD and not each.first.harmless]
    harmless = {each.first.harmless.case: each for each in reversed(aside) if each.first.harmless}
    shown = [*errors[:_MAX_NOISE], *reversed(harmless.values())]
    return tuple(_other_error([each]) for each in shown)


def _other_error(groups: Sequence[ErrorGroup]) -> OtherError:
    events = [event for each in groups for event in each.events[:_MAX_SPANS]][:_MAX_SPANS]
    first = min(events, key=lambda event: event.line.order)
    return OtherError(
        first.line.quote.source,
        first.line.quote.line,
        first.text,
        why=groups[0].reason,
        spans=tuple((each.line.quote.source, each.first_line, each.last_line) for each in events),
        case=first.harmless.case if first.harmless else None,
        is_routine=groups[0].symptom in ROUTINE,
        is_a_suspect=groups[0].role is Role.SUSPECT,
    )


def rank_states(
    fault: ErrorGroup, first: FirstFault, groups: Sequence[ErrorGroup], roster: Roster
) -> tuple[RankState, ...]:
    states: dict[int, RankState] = {}
    if first.rank is not None:
        is_silent = fault.symptom in WAITING and first.rank == silent_rank(groups, roster)
        what = "stayed silent" if is_silent else "failed first"
        place = first.source, first.line
        states[first.rank] = RankState(first.rank, first.host, "first", what, place)
    from_outside = (*ROUTINE, Symptom.STOP, Symptom.SILENCE)
    live = (each for each in groups if each.role in (Role.FAULT, Role.CONSEQUENCE))
    shared = fault.symptom not in (*WAITING, Symptom.STOP, Symptom.SILENCE)
    # A rank's own last words say more of it than its launcher does.
    for each in [fault, *sorted(live, key=lambda each: each.symptom in from_outside)]:
        for event in each.events:
            process = roster.subject_of(event)
            place = event.line.quote.source, event.line.quote.line
            if process.rank is None or process.rank in states:
                continue
            if each is fault and shared:
                states[process.rank] = RankState(
                    process.rank, process.host, "same", "had the same fault", place
                )
            else:
                what = _WHAT_HAPPENED.get(each.symptom, "failed afterwards")
                states[process.rank] = RankState(process.rank, process.host, "victim", what, place)
    return tuple(states[rank] for rank in sorted(states))


def notes_on_ranks(
    fault: ErrorGroup, first: FirstFault, groups: Sequence[ErrorGroup], roster: Roster
) -> Iterator[str]:
    exits = events_with(groups, Symptom.CHILD_FAILED, Symptom.SIGNAL)
    ranks = (roster.subject_of(event).rank for event in exits if event.exit and event.exit.first)
    blamed = next((rank for rank in ranks if rank is not None), None)
    also_failed = {roster.subject_of(event).rank for event in fault.events}
    if (
        fault.symptom in WAITING
        and first.rank is not None
        and first.rank == silent_rank(groups, roster)
    ):
        yield f"Rank {first.rank} is the only one that did not report this, so look there."
    elif first.rank is not None and blamed not in {None, first.rank} | also_failed:
        yield f"The launcher blames rank {blamed}, but rank {first.rank} failed before it."
    if fault.symptom is Symptom.OWN_EXIT and fault.first.exit:
        yield (
            f"That process ended itself with exit code {fault.first.exit.code} and printed no "
            "traceback. Look for where the code calls sys.exit, and at the last line it printed."
        )
    if rival := _unordered_rival(fault, groups):
        yield (
            f"No clock tells who failed first: line {rival.line} of {rival.source} "
            "may be the earlier one."
        )


def _unordered_rival(fault: ErrorGroup, groups: Sequence[ErrorGroup]) -> Quote | None:
    """A fault of its own in another file, where one of the two has no time."""
    line = fault.first.line
    if fault.symptom is not Symptom.ERROR:
        return None
    others = [each for each in groups if each.role is Role.FAULT and each.symptom is Symptom.ERROR]
    for other in (event for each in others for event in each.events if event.frames):
        if other.line.file != line.file and not (
            line.clock and other.line.clock and line.clock < other.line.clock
        ):
            return other.line.quote
    return None


def note_on_silence(silence: Silence, fault: Quote) -> str:
    last = silence.last_step
    where = "" if last.source == fault.source else f" of {last.source}"
    return (
        f"The last step is on line {last.line}{where}, {duration(silence.seconds)} before the time "
        f"limit. Until then, steps were at most {duration(silence.longest_pause)} apart."
    )


def notes_on_unread(files: Sequence[UnreadFile]) -> Iterator[str]:
    """One for each reason, those that may have lost a log first."""
    by_reason: dict[str, list[str]] = {}
    for file in sorted(files, key=lambda file: not file.is_a_loss):
        by_reason.setdefault(file.why, []).append(file.source)
    for why, sources in by_reason.items():
        more = f" and {len(sources) - _NAMED_FILES:,} more" * (len(sources) > _NAMED_FILES)
        subject = "each" if sources[1:] else "it"
        yield f"Left unread, as {subject} {why}: {', '.join(sources[:_NAMED_FILES])}{more}."


def duration(seconds: float) -> str:
    for unit, size in (("hour", 3600), ("minute", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}s"
    return f"{max(1, round(seconds))} second{'s' * (round(seconds) > 1)}"
