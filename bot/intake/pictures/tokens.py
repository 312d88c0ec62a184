"""Keeps a wrap or a misread character from hiding a token from the rules that mask it.

Those rules know a token by its exact prefix and alphabet, so one `w` for a `W` would free it.
"""

import re
from functools import cache

from bot.intake.secrets import MASK, mask
from kb.secrets import secrets

_SHAPES = ("0Oo", "1lIi", *(letter + letter.upper() for letter in "cjkpsuvwxyz"))
_HEXADECIMAL = re.compile(r"[0-9a-fCOolIi]{32,}")
_CAPITALS = re.compile(r"[0-9A-Zcijklopsuvwxyz]{20,}")
_TO_HEXADECIMAL = str.maketrans("COolIi", "c00111")
_SAMPLES_PREFIX = re.compile(r"[\w.-]+(?=<)")
_TOKEN = re.compile(r"[\w.-]{20,}")


def with_tokens_respelled(line: str) -> str:
    """A long word gets a token's prefix and alphabet only if it is then masked."""
    for word in _TOKEN.findall(line):
        respelled = line.replace(word, _as_a_token(word))
        if respelled != line and _unmasked(respelled) < _unmasked(line):
            line = respelled
    return line


def is_one_token(end: str, start: str) -> bool:
    """Whether more is masked if the words that meet at a wrap are joined."""
    joined, apart = map(with_tokens_respelled, (end + start, f"{end} {start}"))
    return _unmasked(joined) < _unmasked(apart)


def _as_a_token(word: str) -> str:
    word = _HEXADECIMAL.sub(lambda run: run[0].translate(_TO_HEXADECIMAL), word)
    for prefix, misread in _prefixes().items():
        word = misread.sub(prefix, word)
    return _CAPITALS.sub(lambda run: run[0].upper(), word)


@cache
def _prefixes() -> dict[str, re.Pattern[str]]:
    """Each that kb/secrets.yaml has a sample of, with the ways in which it may be read."""
    samples = (sample for rule in secrets().formats.values() for sample in rule.samples)
    prefixes = (found[0] for found in map(_SAMPLES_PREFIX.match, samples) if found)
    return {prefix: re.compile(r"\b" + "".join(map(_any_alike, prefix))) for prefix in prefixes}


def _any_alike(character: str) -> str:
    return next((f"[{shape}]" for shape in _SHAPES if character in shape), re.escape(character))


def _unmasked(text: str) -> int:
    return len(mask(text).replace(MASK, "").replace(" ", ""))
