"""What an event is a symptom of, judged from the event alone."""

from bot.attribution.records import LOGGED, Symptom
from bot.parse.records import Event, EventType, Reach
from kb.kinds import STOPS, Kind

STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP")


def symptom_of(event: Event) -> Symptom:
    kinds = event.kinds
    if event.type is EventType.DIVERGED:
        return Symptom.DIVERGED
    if event.type is EventType.CLEAN_UP:
        return Symptom.CLEAN_UP
    if event.type is EventType.CUT_OFF:
        return Symptom.CHILD_FAILED if Kind.CHILD_FAILED in event.all_kinds else Symptom.CUT_OFF
    if Kind.KILL_RECORD in kinds:
        return Symptom.ERROR
    if kinds & STOPS or event.signal in STOP_SIGNALS:
        return Symptom.STOP
    if event.type is EventType.EXIT or Kind.CHILD_FAILED in kinds or _only_names_a_signal(event):
        return Symptom.SIGNAL if event.signal else Symptom.CHILD_FAILED
    if Kind.TIMEOUT in kinds:
        return Symptom.TIMEOUT
    if Kind.LOST_PEER in kinds or _lost_a_peer_further_down(event):
        return Symptom.LOST_PEER
    return Symptom.ERROR


def ends_its_process(event: Event) -> bool:
    """As far as the event itself shows. An exception with no stack is taken at its word."""
    if event.type is EventType.EXCEPTION:
        return event.reach in (Reach.UNCAUGHT, Reach.TOP, Reach.UNKNOWN)
    return event.type in (EventType.CRASH, EventType.EXIT)


def is_a_known_fault(event: Event) -> bool:
    """Whether a signature fits it that settles the cause by itself."""
    return event.fault is not None and event.fault.strength == "decisive"


def is_a_schedulers_stop(event: Event) -> bool:
    return not event.kinds.isdisjoint({Kind.TIME_LIMIT, Kind.SCHEDULER_STOP})


def _only_names_a_signal(event: Event) -> bool:
    return bool(event.signal) and event.type in LOGGED and Kind.IN_DATALOADER not in event.kinds


def _lost_a_peer_further_down(event: Event) -> bool:
    """NCCL's errors give their reason on a later line, and some frames only read from a parent."""
    if Kind.LOST_PEER not in event.all_kinds:
        return False
    in_frames = any(Kind.LOST_PEER in frame.kinds for frame in event.frames[-6:])
    return "NCCL" in event.text or (in_frames and not is_a_known_fault(event))
