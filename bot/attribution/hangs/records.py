"""What a job's dumps show."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bot.answer import Frame
from bot.attribution.roster import Process
from bot.parse.records import Activity, Doing, Line, StackFrame

_Key = TypeVar("_Key")
_DDPS_OWN_CALLS = (
    "backward", "_sync_buffers", "_sync_module_buffers", "_distributed_broadcast_coalesced",
    "_pre_forward",
)  # fmt: skip


class HangKind(StrEnum):
    """The values of the fact `hang`."""

    LOADER = "loader"
    SAVE = "save"
    LOCK = "lock"
    OWN_CODE = "own-code"  # anywhere else outside a collective
    MISMATCH = "mismatch"  # different collectives, or the same ones in another order
    SIZES = "sizes"  # one collective, with tensors of different sizes or types
    UNEVEN = "uneven"  # some ranks have left the training loop, and others have not
    GPU = "gpu"  # its collective never finished, though it did on its peers
    ABSENT = "absent"  # it never entered the collective, and nothing shows why
    NO_DUMP = "no-dump"
    UNCLEAR = "unclear"


class Verb(NamedTuple):
    singular: str
    plural: str


IS, WAITS, HAS = Verb("is", "are"), Verb("waits", "wait"), Verb("has", "have")


@dataclass(frozen=True)
class Whereabouts:
    """Where one rank is. Ranks with the same words are told together."""

    process: Process
    verb: Verb
    words: str  # what follows the verb
    line: Line | None = None  # None for a rank with no dump
    frame: Frame | None = None  # the innermost in the user's code
    frames: Sequence[StackFrame] = ()  # from the innermost
    pid: int | None = None
    activity: Activity = Activity.OTHER  # by its stack


@dataclass(frozen=True)
class Hang:
    kind: HangKind | None  # None if the ranks are all at work
    rule: str  # its name, for `--debug`
    reason: str  # a sentence for the reply; empty if the ranks' whereabouts say it all
    ranks: Mapping[int, Whereabouts]  # processes of unknown rank count down from -1
    stuck: Sequence[int] = ()  # lowest first; empty if the dumps cannot tell
    is_conclusive: bool = False
    remarks: Sequence[str] = ()
    ended_the_job: bool = False  # through `run --kill`

    @property
    def quoted(self) -> Whereabouts | None:
        """Whose line to quote: the first stuck rank's, or that of one which waits for it."""
        candidates = [*(self.ranks[rank] for rank in self.stuck[:1]), *self.ranks.values()]
        return next((each for each in candidates if each.line), None)


def without_a_dump(process: Process) -> Whereabouts:
    return Whereabouts(process, HAS, "left no dump")


def suspiciously_missing(present: Collection[int], world_size: int) -> list[int]:
    """The ranks with no dump, unless they are so many that the user just left their dumps out."""
    count = world_size - sum(0 <= rank < world_size for rank in present)
    if count > max(1, len(present) - 1):
        return []
    return [rank for rank in range(world_size) if rank not in present]


def odd_ones(sets: Mapping[_Key, Sequence[int]]) -> list[int]:
    """All but the largest set of ranks, or none if two sets are the largest."""
    largest, *others = sorted(sets.values(), key=len, reverse=True)
    if others and len(others[0]) == len(largest):
        return []
    return sorted(rank for ranks in others for rank in ranks)


def is_in_a_training_step(doing: Doing) -> bool:
    return doing.activity is Activity.BACKWARD or doing.op in _DDPS_OWN_CALLS


def uneven(training: Sequence[int], left: Sequence[int], is_conclusive: bool) -> Hang:
    """The fewer ranks have the odd number of batches. At a tie, those that left are named."""
    stuck = sorted(training if len(training) < len(left) else left)
    return Hang(HangKind.UNEVEN, "left-the-loop", "", {}, stuck, is_conclusive)
