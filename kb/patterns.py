"""Many patterns at once. RE2 runs them in time linear in the text, whoever wrote them."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

import re2
from ahocorasick_rs import BytesAhoCorasick

from kb.literals import Needs, needs_of

MAX_PATTERN_CHARS = 1000
_MAX_EXPANDED_CHARS = 4000
_CHUNK_LINES = 48


def _options(never_capture: bool) -> Any:
    options = re2.Options()
    options.case_sensitive = False
    options.log_errors = False
    options.never_capture = never_capture
    options.max_mem = 1 << 20
    return options


_OPTIONS = _options(never_capture=True)

#: Turns a text into its shape, in which all digits are alike.
DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"000000000")

_PATTERN_PARTS = re.compile(
    r"(?P<kept>\\x\{\w+\}|\\x..|\\[0-7]{3}|\\Q.*?\\E|\\[^Az]|\{\d,?[0-3]?\}|\(\?P<\w+>)"
    r"|(?P<repeat>\{\d+,?\d*\})"
    r"|(?P<set>\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\])|(?P<start>\^|\\A)|(?P<end>\$|\\z)|[1-9]"
)
_AFTER_A_PREFIX = r"""(?:^|[\]:)>|"] ?|[0A-Z] |\\n)"""
_BEFORE_A_QUOTE = r"""(?:$|["\\])"""


@lru_cache(maxsize=8192)
def compiled(pattern: str) -> Any:
    """Compile for matching bytes, ignoring case; `^` and `$` stand for a line's ends."""
    return re2.compile(f"(?m){pattern}".encode(), _OPTIONS)


@lru_cache(maxsize=1024)
def capturing(pattern: str) -> Any:
    """The same for text, keeping the groups."""
    return re2.compile(f"(?m){pattern}", _options(never_capture=False))


def check(written: str, pattern: str) -> str:
    """Return `pattern`, which is `written` with its common parts, or say what is wrong with it."""
    if len(written) > MAX_PATTERN_CHARS or len(pattern) > _MAX_EXPANDED_CHARS:
        raise ValueError(f"the pattern is longer than {MAX_PATTERN_CHARS} characters")
    try:
        matches_nothing = compiled(pattern).search(b"")
    except re2.error as error:
        reason = error.args[0].decode(errors="replace")
        raise ValueError(
            f"not an RE2 pattern ({reason}); escape brackets, and use `unless` "
            "in place of look-around"
        ) from None
    if matches_nothing:
        raise ValueError("the pattern matches empty text, so it would match every log")
    return pattern


def for_shapes(pattern: str) -> str:
    """A pattern that fits the shape of every line that `pattern` fits, whatever its prefix."""

    def widened(part: re.Match[str]) -> str:
        match part.lastgroup:
            case "kept":
                return part[0]
            case "repeat":  # counting makes an automaton large and slow
                return "*" if part[0].startswith("{0") else "+"
            case "set":
                return f"(?:{part[0]}|0)" if re.search("[1-9]", part[0]) else part[0]
            case "start":
                return _AFTER_A_PREFIX
            case "end":
                return _BEFORE_A_QUOTE
        return "0"

    return _PATTERN_PARTS.sub(widened, pattern)


class Scanner:
    """Says which of a few hundred groups of patterns occur in a line."""

    _MEMORY = 64 << 20

    def __init__(self, groups: Sequence[Sequence[str]], automata: int = 1) -> None:
        """Each automaton is one pass. RE2 builds its states as it meets them, and patterns with
        `.*` multiply each other's, so on varied text several small ones are faster than one."""
        options = re2.Options()
        options.max_mem = self._MEMORY // automata
        options.never_capture = True
        self._sets = [re2.Set.SearchSet(options) for _ in range(automata)]
        for index, patterns in enumerate(groups):
            self._sets[index % automata].Add("|".join(f"(?:{pattern})" for pattern in patterns))
        for each in self._sets:
            each.Compile()

    def hits(self, text: str | bytes) -> list[int]:
        """The indexes of those that occur, in order."""
        found: list[int] = []
        for first, each in enumerate(self._sets):
            if places := each.Match(text):
                found += (first + place * len(self._sets) for place in places)
        return sorted(found)

    def by_line(self, lines: Sequence[bytes]) -> Iterator[tuple[int, int]]:
        """The index of each line that has any, with the index of each group in it.

        Most lines have none, so many are tried at once first.
        """
        for start in range(0, len(lines), _CHUNK_LINES):
            chunk = lines[start : start + _CHUNK_LINES]
            text = b"\n".join(chunk)
            for first, each in enumerate(self._sets):
                for row, places in enumerate(map(each.Match, chunk) if each.Match(text) else ()):
                    for place in places or ():
                        yield start + row, first + place * len(self._sets)


class PatternSet:
    """Finds which of thousands of case patterns occur in a text.

    One pass finds the literal words that the patterns need, and only those patterns are compiled
    and tried. One automaton for whole patterns would grow by gigabytes with the texts it has seen.
    """

    _KEY_BYTES = 16  # of a word; this also bounds how many can end at one place in a text

    def __init__(self, needs: Mapping[str, Needs]) -> None:
        """The keys are the patterns."""
        self._words_of = cache(lambda pattern: _quickest_first(needs[pattern]))
        self._always = [pattern for pattern, lists in needs.items() if not lists]
        by_key: dict[bytes, list[str]] = defaultdict(list)
        for pattern, lists in needs.items():
            for word in lists[0] if lists else ():
                by_key[_shape(word)[: self._KEY_BYTES]].append(pattern)
        self._patterns = list(by_key.values())
        self._keys = BytesAhoCorasick(by_key)

    def found_in(self, text: bytes) -> set[str]:
        shape = _folded(text.translate(DIGITS_TO_ZERO))
        worth_trying = (each for each in self._rows_to_try([shape]) if self._has_words(each, shape))
        return {each for each in worth_trying if compiled(each).search(text)}

    def by_line(self, shapes: Sequence[bytes]) -> Iterator[tuple[int, str]]:
        """The index of each line that a pattern may fit, and that pattern.

        It takes shapes, so that intake can use it before lines are cleaned.
        """
        for first in range(0, len(shapes), _CHUNK_LINES):
            chunk = shapes[first : first + _CHUNK_LINES]
            folded = list(map(_folded, chunk))
            for pattern, rows in self._rows_to_try(folded).items():
                if self._has_words(pattern, b"".join(map(folded.__getitem__, rows))):
                    fits = _compiled_for_shapes(pattern).search
                    yield from ((first + row, pattern) for row in rows if fits(chunk[row]))

    def _rows_to_try(self, rows: Sequence[bytes]) -> dict[str, set[int]]:
        """For each pattern, the rows that hold one of its most telling words, if any do."""
        ends = list(accumulate(map(len, rows)))
        of_key: dict[int, set[int]] = defaultdict(set)
        for key, start, _ in self._keys.find_matches_as_indexes(b"".join(rows), overlapping=True):
            of_key[key].add(bisect_right(ends, start))
        found = defaultdict(set, {pattern: set(range(len(rows))) for pattern in self._always})
        for key, with_it in of_key.items():
            for pattern in self._patterns[key]:
                found[pattern] |= with_it
        return found

    def _has_words(self, pattern: str, shape: bytes) -> bool:
        return all(any(map(shape.__contains__, words)) for words in self._words_of(pattern))


def _quickest_first(needs: Needs) -> list[list[bytes]]:
    """The first list goes last, since a part of one of its words has been found."""
    return [[*map(_shape, words)] for words in [*sorted(needs[1:], key=len), *needs[:1]]]


def _folded(text: bytes) -> bytes:
    return text.decode(errors="ignore").casefold().encode()


def _shape(word: str) -> bytes:
    return word.encode().translate(DIGITS_TO_ZERO)


@lru_cache(maxsize=8192)
def _compiled_for_shapes(pattern: str) -> Any:
    return compiled(for_shapes(pattern))


@lru_cache(maxsize=64)
def pattern_set(patterns: tuple[str, ...]) -> PatternSet:
    return PatternSet({pattern: needs_of(pattern) for pattern in patterns})
