"""Masks tokens, keys and passwords by the rules of kb/secrets.yaml, and keeps every line end.

A value is masked on suspicion. It is counted only when it surely is a secret, since the count
asks the user to rotate it.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from bot.intake.values import extent, is_random_throughout, look_of
from kb.patterns import Scanner
from kb.secrets import Look, Rule, any_of, regex, secrets

MASK = "[masked]"

_MASK = MASK.encode()
_MAX_PASSES = 4
_LONGEST_NAME = 100
_SEARCHED_AGAIN = 200  # bytes at the end of a harmless match, where the next name may stand
_BEFORE, _AFTER = 80, 40  # bytes around a value that may show it to be a hash or an id
_ANOTHER_WORD = re.compile(rb" {1,3}[A-Za-z]+(?:[\s,.]|$)")

_Reader = Callable[[bytes, int, int], tuple[int, int, Look]]


class _Found(NamedTuple):
    start: int
    end: int
    sure: bool


def mask(text: str) -> str:
    return mask_and_count(text)[0]


def mask_and_count(text: str) -> tuple[str, int]:
    """The masked text, and how many sure secrets it held. Masking that again changes nothing."""
    try:
        data = text.encode()
    except UnicodeEncodeError:  # a lone surrogate
        return mask_and_count(text.encode(errors="replace").decode())
    masked, count = _mask_once(data)
    if masked == data:
        return text, 0
    for _ in range(_MAX_PASSES):  # a mask changes what stands beside its neighbours
        data, masked = masked, _mask_once(masked)[0]
        if masked == data:
            break
    return masked.decode(errors="ignore"), count


def _mask_once(data: bytes) -> tuple[bytes, int]:
    rules, scanner = _finders()
    found = sorted(each for index in scanner.hits(data) for each in _search(rules[index], data))
    if not found:
        return data, 0
    parts, position, count = [], 0, 0
    for start, end, sure in _merged(found):
        lines = data[start:end].split(b"\n")
        parts += [data[position:start], b"\n".join(_MASK if x.strip() else b"" for x in lines)]
        position = end
        count += sure
    return b"".join([*parts, data[position:]]), count


@cache
def _finders() -> tuple[list[Rule], Scanner]:
    rules = list(secrets().finders())
    return rules, Scanner([[secrets().expand(rule.match)] for rule in rules])


def _merged(found: list[_Found]) -> list[_Found]:
    merged: list[_Found] = []
    for each in found:
        if merged and each.start <= merged[-1].end:
            last = merged.pop()
            each = _Found(last.start, max(last.end, each.end), last.sure or each.sure)
        merged.append(each)
    return merged


def _search(rule: Rule, data: bytes) -> Iterator[_Found]:
    pattern, position = regex(rule.match), 0
    read, group, name = _groups(rule.match)
    while match := pattern.search(data, position):
        start, position = match.span(group)
        end, rules = position, [rule]
        if name:
            position = max(start, end - _SEARCHED_AGAIN)
            named = _rule_for_name(match[name][-_LONGEST_NAME:].lstrip(b"-"))
            if named is None or named.masked_from is Look.NEVER:
                continue
            rules.append(named)
        start, end, look = read(data, start, end)
        if any(look < each.masked_from for each in rules) or _is_excepted(rule, match[0]):
            continue
        if any(each.may_be_an_id for each in rules) and _is_identifier(data, start, end):
            continue
        sure = all(look >= each.counted_from for each in rules)
        yield _Found(start, end, sure and _MASK not in data[start:end])
        position = max(position, end)


@cache
def _groups(pattern: str) -> tuple[_Reader, int, int | None]:
    """How to read a pattern's value, the group that holds it, and the group of its name."""
    groups = regex(pattern).groupindex
    readers = {b"value": _read_value, b"secret": _read_secret, b"unnamed": _read_unnamed}
    [kind] = readers.keys() & groups.keys()
    return readers[kind], groups[kind], groups.get(b"name")


@lru_cache(maxsize=4096)
def _rule_for_name(name: bytes) -> Rule | None:
    fitting = (rule for rule in secrets().names.values() if regex(rule.match).search(name))
    rule = next(fitting, None)
    return None if rule is None or _is_excepted(rule, name) else rule


def _is_excepted(rule: Rule, text: bytes) -> bool:
    return rule.unless is not None and regex(rule.unless).search(text) is not None


def _read_value(data: bytes, start: int, end: int) -> tuple[int, int, Look]:
    first, last = extent(data[start:end])
    start, end = start + first, start + last
    goes_on = _ANOTHER_WORD.match(data, end) is not None
    return start, end, look_of(data[start:end], quoted=first > 0, in_a_sentence=goes_on)


def _read_secret(data: bytes, start: int, end: int) -> tuple[int, int, Look]:
    value = data[start:end]
    return start, end, look_of(value, in_a_sentence=b" " in value)


def _read_unnamed(data: bytes, start: int, end: int) -> tuple[int, int, Look]:
    return start, end, Look.RANDOM if is_random_throughout(data[start:end]) else Look.HARMLESS


def _is_identifier(data: bytes, start: int, end: int) -> bool:
    """A value that opens its line is explained by the line before."""
    before = data[max(0, start - _BEFORE) : start].rstrip().rpartition(b"\n")[2]
    around = b"\0".join([before, data[start:end], data[end : end + _AFTER]])
    return any_of("identifiers").search(around) is not None
