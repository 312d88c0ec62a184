"""Where a value in a log ends, and how much it looks like a secret."""

import re
from functools import lru_cache

from kb.secrets import Look, any_of

_OPENING_QUOTE = re.compile(rb"""[bfru\[]?(\\*["'`])""")
_NEXT_FIELD = re.compile(rb"""[,;&][A-Za-z_][\w.-]{1,40}[=:][^=]|[,;]["']|\\[nrt"']|</""")
_BRACKETS = {ord(")"): b"(", ord("]"): b"[", ord("}"): b"{", ord(">"): b"<"}
_MOST_CLOSING_SIGNS = 8

_WORDS = re.compile(rb"[A-Za-z\x80-\xff][a-z\x80-\xff]*(?:[ _.'/-][A-Za-z][a-z]*)*[!?]?")
_NAME_OR_NUMBER = re.compile(
    rb"[a-z]+\d*(?:[_./-][a-z0-9]+)+|(?:[A-Z][a-z]{2,})+|[A-Z_]{1,15}|[\d.,/-]+|.{1,5}"
)
_KEY_ALPHABET = re.compile(rb"[\w+/=.~%@:!#$^&*|-]{16,}")
_HEX_OR_UUID = re.compile(rb"(?i)[0-9a-f]{16}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}")
_RUN = re.compile(rb"[A-Za-z0-9+/]+")
_PIECE = re.compile(rb"[A-Z]?[a-z]+|[A-Z]+|\d+")
_SYLLABLES = re.compile(rb"[A-Z]?(?:[^\W\daeiouA-Z_]{0,3}[aeiouy]{1,2}){2}|[A-Z][a-z]{3}")
_ENOUGH_TO_JUDGE = 256
_SHORTEST_UNNAMED = 24


def extent(written: bytes) -> tuple[int, int]:
    """Where the value itself lies in a quoted string, or in a run of text without spaces."""
    start = 0
    if opening := _OPENING_QUOTE.match(written):
        start = opening.end()
        if written.endswith(opening[1], start):
            return start, len(written) - len(opening[1])
    following = _NEXT_FIELD.search(written, start)
    end = following.start() if following else len(written)
    for _ in range(_MOST_CLOSING_SIGNS):
        if end == start or not _closes_the_surroundings(written[start:end]):
            break
        end -= 1
    return start, end


def _closes_the_surroundings(value: bytes) -> bool:
    last = value[-1]
    if last in _BRACKETS:
        return value.count(last) > value.count(_BRACKETS[last])
    return last in b",;:.\\"


def look_of(value: bytes, quoted: bool = True, in_a_sentence: bool = False) -> Look:
    look = _look_of(value[:_ENOUGH_TO_JUDGE].strip(), quoted)
    return Look.PROSE if look is Look.WORD and in_a_sentence else look


@lru_cache(maxsize=4096)
def _look_of(value: bytes, quoted: bool) -> Look:
    if any_of("harmless").fullmatch(value) or (not quoted and any_of("code").fullmatch(value)):
        return Look.HARMLESS
    if _KEY_ALPHABET.fullmatch(value) and _is_random(value):
        return Look.RANDOM
    return Look.WORD if _WORDS.fullmatch(value) or _NAME_OR_NUMBER.fullmatch(value) else Look.ODD


def _is_random(value: bytes) -> bool:
    """Generous, since a name or a position has raised the suspicion already."""
    if _HEX_OR_UUID.search(value):
        return not value.isdigit()
    runs = [run for run in _RUN.findall(value) if len(run) >= 8]
    if 2 * sum(map(len, runs)) < len(value):
        return False
    if any(len(run) >= 16 and run.isupper() for run in runs):
        return True
    return _share_of_words(b" ".join(runs)) < 0.7 and not _WORDS.fullmatch(value)


def is_random_throughout(value: bytes) -> bool:
    """Strict, for a value with no name: kernels and models have long, jumbled names too."""
    value = value[:_ENOUGH_TO_JUDGE]
    if len(value) < _SHORTEST_UNNAMED or len(set(value)) < 10:
        return False
    separators = value.count(b"_") + value.count(b"-")
    return separators <= 2 + len(value) // 16 and _share_of_words(value) < 0.55


def _share_of_words(value: bytes) -> float:
    if _HEX_OR_UUID.match(value):
        return 0
    pieces = _PIECE.findall(value)
    words = (piece for piece in pieces if len(piece) >= 4 and _SYLLABLES.match(piece))
    return sum(map(len, words)) / len(value)
