"""Mends OCR's usual slips, so that the formats and the signatures fit as they would the text.

A word is changed only into one that they name, and only if the two look alike.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from rapidfuzz.distance import Hamming

from bot.intake.pictures.tokens import with_tokens_respelled
from kb.format import formats
from kb.load import built_in_cases
from kb.signatures import message_patterns

_WORD = re.compile(r"[A-Za-z0-9]{2,}")
_LAST_WORD = re.compile(r"(?:^|[ /])([A-Za-z]{2,})(?:'s)?$")
_CLAUSE_END = re.compile(r"[a-z][,;]$")
_FIRST_WORD = re.compile(r"[A-Za-z]{2,}(?![A-Za-z0-9])")
_ESCAPE = re.compile(r"\\[A-Za-z]|\[[^\]]*\]|\(\?P<\w+>")  # what is no literal text in a pattern
_ALIKE = str.maketrans("1I0", "llo")
_ODD_CASE = re.compile(r"[a-z][A-Z]+$|[A-Z]+[a-z][A-Z]+$")  # cUDA, and not DataSet
_SHORTEST, _LONG = 3, 6  # letters
_PUNCTUATION = [
    (re.compile(r"^( *)\[?(rank|default)(\d+?)[\]jJl1|][:.;](?= |$)"), r"\1[\2\3]:"),
    (re.compile(r"[ヘへ∧Λ]{3,}"), "^^^"),  # the carets under a line of source
    (re.compile(r"(?<=\w),(?=py\b)|(?<=python\d),(?=\d)"), "."),
    (re.compile(r"""\bFi[lT]e ?["']{1,2}(.+?)["']{1,2} ?[,.] ?[l1I]ine ?(\d+)[,.]? ?in """),
     r'File "\1", line \2, in '),
    (re.compile(r"(?<=, in )_+([a-z]+?)_+$|(?<=, in )__([a-z]+)$"), r"__\1\2__"),
    (re.compile(r"(?<=\w)(Error|Exception) ?[:;] ?(?=[^\s:])"), r"\1: "),
    (re.compile(r"Traceback ?\(most ?recent ?call ?last\)"),
     "Traceback (most recent call last)"),
]  # fmt: skip


def mended(line: str, site_patterns: tuple[str, ...] = ()) -> str:
    known = _vocabulary(site_patterns)
    # Full-width brackets and colons, and an underscore of the row above as an accent.
    line = unicodedata.normalize("NFC", unicodedata.normalize("NFKD", line).replace("\u0304", ""))
    line = _WORD.sub(lambda word: _meant(word[0], known.get(_outline(word[0]), set())), line)
    for pattern, right in _PUNCTUATION:
        line = pattern.sub(right, line)
    return with_tokens_respelled(line)


def are_two_words(end: str, start: str) -> bool:
    """Whether the words that meet at a wrap are known, and the one that they would make is not."""
    if _CLAUSE_END.search(end[-3:]) and start[0].isalpha():
        return True
    left, right = _LAST_WORD.search(end[-100:]), _FIRST_WORD.match(start)
    if not (left and right):
        return False
    known = _vocabulary(())
    return (
        _outline(left[1]) in known
        and _outline(right[0]) in known
        and _outline(left[1] + right[0]) not in known
    )


def _meant(word: str, alike: set[str]) -> str:
    """Many patterns ignore case, so a word may be any usual spelling of theirs."""
    spellings = {form for w in alike for form in (w, w.lower(), w.upper(), w.title())}
    if word.endswith("Error"):
        spellings = {each for each in alike if each.endswith("Error")}
    elif word.lower() in spellings and not _ODD_CASE.match(word):
        return word
    if word.isdigit() or len(word) < _SHORTEST or not spellings:
        return word
    return min(sorted(spellings), key=lambda w: (Hamming.distance(word, w), w not in alike))


def _outline(word: str) -> str:
    """The same for words that differ only in case, and in characters of one shape."""
    outline = word.translate(_ALIKE).lower()
    # Short words differ in just these: fail and fall.
    return outline.replace("i", "l") if len(word) >= _LONG else outline


@cache
def _vocabulary(site_patterns: tuple[str, ...]) -> Mapping[str, set[str]]:
    patterns = [*message_patterns(built_in_cases().values()), *site_patterns]
    patterns += (pattern for _, rule in formats().rules for pattern in rule.match)
    words: dict[str, set[str]] = defaultdict(set)
    for word in _WORD.findall(_ESCAPE.sub(" ", " ".join(patterns))):
        words[_outline(word)].add(word)
    return words
