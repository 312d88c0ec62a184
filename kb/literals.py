"""The literal words that a text must hold for an RE2 pattern to fit it.

Compiling every signature would take longer than the rest of an answer, and RE2 can store neither
a compiled pattern nor the words of its own pre-filter. These can be stored.
"""

import re
from collections.abc import Iterator, Sequence

#: The text holds at least one word of each list. No list at all means that any text may fit.
Needs = Sequence[Sequence[str]]

_SHORTEST_WORD = 2  # bytes
_TOKEN = re.compile(
    r"(?:(?P<literal>\\[^A-Za-z0-9]|[^\\\[()|.^$])"
    r"|(?P<close>\))"
    r"|\\(?:[xpP]\{[^}]*\}|x..|[pP].|[0-7]{1,3}|Q.*?(?:\\E|\Z)|.)"
    r"|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\(\?[a-zA-Z-]*\)|[.^$])"
    r"(?P<repeat>(?:[*+?]|\{\d+(?:,\d*)?\})\??)?"
    r"|(?P<open>\((?:\?[a-zA-Z-]*:|\?P?<\w+>)?)|(?P<bar>\|)",
    re.DOTALL,
)


def needs_of(pattern: str) -> Needs:
    """Case-folded, with the most telling list first."""
    return _group(_TOKEN.finditer(pattern))[0]


def _group(tokens: Iterator[re.Match[str]]) -> tuple[Needs, str]:
    """Reads to the group's closing bracket. Returns its needs, and how it is repeated."""
    branches: list[list[Sequence[str]]] = [[]]
    word = repeat = ""
    for token in tokens:
        letter, repeat = (token["literal"] or "")[-1:], token["repeat"] or ""
        if not _is_optional(repeat):
            word += letter.casefold()
        if letter and not repeat:
            continue
        branches[-1].append([word])
        word = ""
        if token["close"]:
            break
        if token["bar"]:
            branches.append([])
        elif token["open"]:
            inner, repeat = _group(tokens)
            branches[-1] += () if _is_optional(repeat) else inner
    branches[-1].append([word])
    return _either([_telling(branch) for branch in branches]), repeat


def _is_optional(repeat: str) -> bool:
    return repeat.startswith(("*", "?", "{0"))


def _telling(needs: Needs) -> Needs:
    """A list tells as much as its shortest word."""
    long_enough = [words for words in needs if _shortest(words) >= _SHORTEST_WORD]
    return sorted(long_enough, key=_shortest, reverse=True)


def _shortest(words: Sequence[str]) -> int:
    return min(len(word.encode()) for word in words)


def _either(branches: Sequence[Needs]) -> Needs:
    """Whichever branch fits, the text holds a word of its best list, and of its second best."""
    if len(branches) == 1:
        return branches[0]
    if not all(branches):
        return []
    return [
        sorted({word for needs in branches for word in needs[min(place, len(needs) - 1)]})
        for place in range(min(2, max(map(len, branches))))
    ]
