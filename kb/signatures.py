"""Finds the cases' signatures in a text, and tries the rest of their conditions."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain

from kb.load import built_in_cases, built_in_lookup
from kb.lookup import key_of, lookup_of
from kb.patterns import DIGITS_TO_ZERO, PatternSet, compiled, pattern_set
from kb.schema import Case, Condition, Signature

CaseSignature = tuple[Case, Signature]


def message_patterns(cases: Iterable[Case]) -> tuple[str, ...]:
    signatures = (each for case in cases if not case.last_resort for each in case.signatures)
    return tuple(each.match for each in signatures if each.match)


@cache
def _built_in_set() -> PatternSet:
    return PatternSet(built_in_lookup().needs)


def pattern_sets(site_patterns: tuple[str, ...]) -> list[PatternSet]:
    return [_built_in_set(), *([pattern_set(site_patterns)] if site_patterns else [])]


class Signatures:
    """All cases' signatures, arranged so that matching does not slow down with their number."""

    def __init__(self, cases: Mapping[str, Case], site_ids: Iterable[str] = ()) -> None:
        self.cases = cases
        self.site_ids = frozenset(site_ids)
        self.site_patterns = message_patterns(cases[key] for key in sorted(self.site_ids))
        added = (key for key in cases if key in self.site_ids or key not in built_in_cases())
        self._lookups = built_in_lookup(), lookup_of(cases[key] for key in added)
        self._by_key: dict[str, list[CaseSignature]] = {}
        self._matches = pattern_sets(tuple(self._lookups[1].needs))
        keys = (key for lookup in self._lookups for key in lookup.ids)
        self._frames = pattern_set(
            tuple(key.removeprefix("frame:") for key in keys if key.startswith("frame:"))
        )

    @cached_property
    def last_resorts(self) -> list[Case]:
        """These fit whole classes of errors, so they are tried on the first fault alone."""
        cases = self._cases(lookup.last_resorts for lookup in self._lookups)
        return [case for case in cases if case.last_resort]

    def in_message(self, text: bytes) -> list[CaseSignature]:
        """The signatures whose `match` is in the text."""
        found = sorted({pattern for each in self._matches for pattern in each.found_in(text)})
        return [pair for pattern in found for pair in self._with_key(f"match:{pattern}")]

    def in_lines(self, lines: Sequence[str]) -> Iterator[tuple[str, CaseSignature]]:
        """The same for each of many lines. Those that differ only in digits are searched once."""
        by_shape: dict[bytes, list[str]] = defaultdict(list)
        for line in dict.fromkeys(lines):
            by_shape[line.encode().translate(DIGITS_TO_ZERO)].append(line)
        shapes = list(by_shape)
        for index, pattern in (hit for each in self._matches for hit in each.by_line(shapes)):
            for line in by_shape[shapes[index]]:
                if compiled(pattern).search(line.encode()):
                    yield from ((line, pair) for pair in self._with_key(f"match:{pattern}"))

    def without_message(self, frames: Sequence[str], facts: Iterable[str]) -> list[CaseSignature]:
        """Those of the signatures with no `match` that may hold."""
        found = sorted(self._frames.found_in("\n".join(frames).encode())) if frames else []
        keys = [*(f"frame:{each}" for each in found), *(f"fact:{name}" for name in sorted(facts))]
        return [pair for key in keys for pair in self._with_key(key)]

    def _with_key(self, key: str) -> list[CaseSignature]:
        if key not in self._by_key:
            cases = self._cases(lookup.ids.get(key, ()) for lookup in self._lookups)
            self._by_key[key] = [
                (case, signature)
                for case in cases
                for signature in case.signatures
                if key_of(signature) == key and not case.last_resort
            ]
        return self._by_key[key]

    def _cases(self, ids: Iterable[Iterable[str]]) -> list[Case]:
        """A site's case may have taken the place of the one that a lookup means."""
        return [self.cases[key] for key in dict.fromkeys(chain(*ids)) if key in self.cases]


@dataclass(frozen=True)
class ErrorStack:
    """The one error that a condition is tried on."""

    frames: Sequence[str] = ()  # as `path in function`
    sources: Sequence[str] = ()  # the lines of code under them
    is_known: Callable[[str], bool] = lambda name: False  # whether the log gives this value


class Context:
    """All of one job's messages and its facts, on which conditions are tried."""

    def __init__(self, messages: bytes, errors: bytes, facts: Mapping[str, str]) -> None:
        """`errors` are those of the messages that are errors, or the reporter's words."""
        self._messages, self._errors, self._facts = messages, errors, facts
        self._seen: dict[str, bool] = {}

    def allows(self, condition: Condition, stack: ErrorStack) -> bool:
        """Whether every part of the condition holds, leaving its `match` aside."""
        return (
            self._facts_fit(condition)
            and (not condition.frame or _is_in(condition.frame, stack.frames))
            and (not condition.source or _is_in(condition.source, stack.sources))
            and (not condition.also or self.shows(condition.also))
            and not (condition.unless and self.shows(condition.unless))
            and not (
                condition.unless_error and compiled(condition.unless_error).search(self._errors)
            )
            and all(map(stack.is_known, condition.known))
        )

    def shows(self, pattern: str) -> bool:
        if pattern not in self._seen:
            self._seen[pattern] = compiled(pattern).search(self._messages) is not None
        return self._seen[pattern]

    def _facts_fit(self, condition: Condition) -> bool:
        """A fact that the log does not show fits nothing."""
        facts = self._facts
        return (
            all(name in facts for name in (*condition.facts, *condition.at_least, *condition.below))
            and all(compiled(p).fullmatch(facts[n].encode()) for n, p in condition.facts.items())
            and all(
                version_numbers(facts[n]) >= version_numbers(v)
                for n, v in condition.at_least.items()
            )
            and all(
                version_numbers(facts[n]) < version_numbers(v) for n, v in condition.below.items()
            )
        )


def _is_in(pattern: str, lines: Sequence[str]) -> bool:
    return compiled(pattern).search("\n".join(lines).encode()) is not None


def version_numbers(version: str) -> list[int]:
    """So that 2.10 comes after 2.9, and 2.4 equals 2.4.0."""
    return [*map(int, re.findall(r"\d{1,18}", version)), 0, 0, 0][:4]
