"""Which lines of a long log are worth keeping, compiled from the formats and the signatures.

Python work on every line would cost six times as much as reading it. So lines are reduced to their
shapes, in which all digits are alike, and each shape is looked at once.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kb.format import formats
from kb.kinds import EXITS, PROGRESS, STOPS, Kind
from kb.patterns import DIGITS_TO_ZERO, Scanner, for_shapes
from kb.signatures import pattern_sets

# Each of these may belong to a failure, so its repeats are kept too: they may be other ranks'.
_TROUBLE = {
    Kind.TRACEBACK, Kind.FRAME, Kind.OUTERMOST_FRAME, Kind.EXCEPTION, Kind.ERROR, Kind.CRASH,
    Kind.SIGNAL_NAME, Kind.CHILD_FAILED, Kind.CLEAN_UP, Kind.TIMEOUT, Kind.LOST_PEER,
    Kind.DIVERGED, Kind.RESTART, Kind.MEASUREMENT, Kind.RELAY, *EXITS, *STOPS,
    Kind.DUMPED_THREAD, Kind.DUMP_TIMER, Kind.LIVE_STACK, Kind.WATCHDOG_POSITION, Kind.STALLED,
    Kind.RECORDER, Kind.GROUP_POSITION,
}  # fmt: skip
# Of these, the first few and the last are enough.
_LANDMARKS = {
    Kind.START,
    Kind.RESUME,
    Kind.BATCH_SIZE_FOUND,
    Kind.EPILOGUE,
    Kind.CHECKPOINT,
    Kind.FINISHED,
    Kind.SHUTDOWN,
    Kind.OWN_ANSWER,
    Kind.OWN_ANSWER_END,
}
# Facts that decide which fix is right, and that a job may print long after its start.
_SETTINGS = {"batch_size", "accumulation", "memory_request"}
_COLOUR = re.compile(rb"(?:\x1b|\\u000b|\\u001b)\[[0;]*m")
_CLASS = re.compile(rb"(?:Error|Exception)\b")
_ALSO_IN_LABELS = {Kind.ERROR, Kind.DIVERGED}
_MESSAGE = re.compile(rb"[:!\]].*[A-Za-z]|ERROR|(?:[A-Za-z]{2}\S* ){4}")
_CLASS_LETTERS = 12
_MAX_REMEMBERED_BYTES = 8 << 20


class Sign(NamedTuple):
    """Why a line is worth keeping. Lines with equal signs are repeats of one kind."""

    reasons: frozenset[object]  # the rules and signatures that fit, and the exception's class
    is_trouble: bool
    places_a_rank: bool  # says on which host a rank runs, and needs no lines around it

    @property
    def repeats_matter(self) -> bool:
        return self.is_trouble or self.places_a_rank


class SignFinder:
    """Remembers the shapes that it has seen, across the files of one job."""

    def __init__(self, site_patterns: tuple[str, ...]) -> None:
        self._site_patterns = site_patterns
        self._seen: set[bytes] = set()
        self._signs: dict[bytes, Sign] = {}
        self._progress: set[bytes] = set()
        self._bytes = 0

    def find(self, shapes: set[bytes]) -> tuple[dict[bytes, Sign], set[bytes]]:
        """The signs of those that have one, and those that show progress."""
        if self._bytes > _MAX_REMEMBERED_BYTES:
            self._seen, self._signs, self._progress, self._bytes = set(), {}, set(), 0
        if fresh := sorted(shapes - self._seen):
            self._seen.update(fresh)
            self._bytes += sum(map(len, fresh)) + 100 * len(fresh)
            texts = [_tidy(shape) for shape in fresh]
            self._signs |= {fresh[index]: sign for index, sign in self._classify(texts)}
            self._progress.update(fresh[index] for index, _ in _progress_scanner().by_line(texts))
        signs = {shape: self._signs[shape] for shape in shapes & self._signs.keys()}
        return signs, shapes & self._progress

    def _classify(self, texts: Sequence[bytes]) -> Iterator[tuple[int, Sign]]:
        scanner, kinds = _rule_scanner()
        reasons: dict[int, list[int | str]] = defaultdict(list)
        for index, rule in scanner.by_line(texts):
            reasons[index].append(rule)
        for patterns in pattern_sets(self._site_patterns):
            for index, pattern in patterns.by_line(texts):
                reasons[index].append(pattern)
        for index, fitting in reasons.items():
            found = {kind for each in fitting if isinstance(each, int) for kind in kinds[each]}
            sign = Sign(
                frozenset([*fitting, _class_in(texts[index])]),
                is_trouble=not found.isdisjoint(_TROUBLE),
                places_a_rank=found == {Kind.OWN_RANK},
            )
            yield index, sign


def shows_trouble(lines: Sequence[str], site_patterns: tuple[str, ...]) -> bool:
    """Whether any line of a picture may belong to a failure, or is one that a case knows.

    A plot's label may speak of an error or a NaN too, but is not worded like a message.
    """
    scanner, kinds = _rule_scanner()
    for line in (" ".join(each.split()).encode() for each in lines):
        found = {
            kind for hit in scanner.hits(line.translate(DIGITS_TO_ZERO)) for kind in kinds[hit]
        }
        if found & (_TROUBLE - _ALSO_IN_LABELS):
            return True
        is_known = any(patterns.found_in(line) for patterns in pattern_sets(site_patterns))
        if (is_known or found & _ALSO_IN_LABELS) and _MESSAGE.search(line):
            return True
    return False


def _tidy(shape: bytes) -> bytes:
    return b" ".join((_COLOUR.sub(b"", shape) if b"[0" in shape else shape).split())


def _class_in(text: bytes) -> bytes:
    found = _CLASS.search(text)
    return text[max(0, found.start() - _CLASS_LETTERS) : found.start()] if found else b""


def _widened(patterns: Sequence[str]) -> list[str]:
    return [f"(?m){for_shapes(pattern)}" for pattern in patterns]


@cache
def _rule_scanner() -> tuple[Scanner, list[tuple[Kind, ...]]]:
    wanted = _TROUBLE | _LANDMARKS | {Kind.OWN_RANK}
    rules = [rule for _, rule in formats().rules if not wanted.isdisjoint(rule.kind)]
    # A traceback that certainly ended its process is of another kind than the caught ones.
    uncaught = [
        f"{pattern.removeprefix(' *')} ?Traceback"
        for owner in formats().all
        for prefix in owner.prefixes
        for pattern in prefix.match * prefix.uncaught
    ]
    settings = [rule.match for rule in formats().facts if rule.fact in _SETTINGS]
    groups = [*(rule.match for rule in rules), uncaught, *settings]
    kinds = [*(rule.kind for rule in rules), (Kind.TRACEBACK,), *[()] * len(settings)]
    return Scanner([_widened(group) for group in groups], automata=5), kinds


@cache
def _progress_scanner() -> Scanner:
    rules = (rule for _, rule in formats().rules if not PROGRESS.isdisjoint(rule.kind))
    return Scanner([_widened(rule.match) for rule in rules])
