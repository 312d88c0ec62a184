"""Undoes what terminals, browsers, chat programs and log shippers do to text."""

import html
import re
from collections.abc import Iterator

from bot.intake.exports import text_of_record

# Where each alternative starts with a plain character, `re` skips to those characters.
_ESCAPE_AS_SHOWN = ("\x1b", r"\^\[", "␛", "�", "#033", r"\\(?:x1b|033|u001b|e)")
_ESCAPES = re.compile(
    "".join(rf"{escape}\[[0-9;?]{{0,30}}[A-Za-z]|" for escape in _ESCAPE_AS_SHOWN)
    + r"\x9b[0-9;?]{0,30}[A-Za-z]"
    r"|\x1b\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|\x1b[()][0-9A-B]"
    r"|\[(?:[0-9]{1,3};){0,8}[0-9]{1,3}m(?![\]s])"  # a colour whose escape byte was lost
)
_CONTROLS = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\u061c\ufeff\ufffd\u200b-\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_TYPOGRAPHY = re.compile("[“”‘’\u00a0\u202f\u3000\u2028\u2029\x85]")
_PLAIN = {"“": '"', "”": '"', "‘": "'", "’": "'"}
_ENTITY = re.compile(r"&(?:amp;)?(?:lt|gt|amp|quot|apos|nbsp|#[0-9]{2,6}|#x[0-9a-fA-F]{2,5});")
_BREAK = re.compile(r"\r|\n|<br ?/?>")
_BAR_END = re.compile(r"(?:it/s|s/it|B/s|examples/s|%\|)[^\]]{0,200}\]\s*$")


def clean_lines(text: str, first_number: int) -> Iterator[tuple[int, str]]:
    """Numbered lines. One that was redrawn or holds escaped line ends gives several parts."""
    for number, line in enumerate(_scrub(text).split("\n"), first_number):
        if "&" in line:
            line = _scrub(_ENTITY.sub(lambda m: html.unescape(html.unescape(m[0])), line))
        if line.startswith('{"'):
            line = _scrub(text_of_record(line).encode(errors="ignore").decode())
        if "\\n" in line and ("Traceback (most" in line or "\\n  File " in line):
            line = line.replace("\\n", "\n").replace('\\"', '"').replace("\\'", "'")
        shown = ""
        for part in filter(None, map(str.rstrip, _BREAK.split(line))):
            if shown and not (_is_bar(shown) and _is_bar(part)):
                yield number, shown
            shown = part
        if shown:
            yield number, shown


def _scrub(text: str) -> str:
    text = _CONTROLS.sub("", _ESCAPES.sub("", text.replace("\0", "")))
    return text if text.isascii() else _TYPOGRAPHY.sub(_plain, text)


def _plain(mark: re.Match[str]) -> str:
    return _PLAIN.get(mark[0], " ")


def _is_bar(part: str) -> bool:
    return _BAR_END.search(part[-300:]) is not None
