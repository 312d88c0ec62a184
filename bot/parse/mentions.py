"""Whether a line reports a known error, or only speaks of it as help texts and health checks do."""

import re

from bot.parse.records import Telling
from kb.topics import topics

# The start of the error's own text, which a signature seldom includes.
_CLASS = re.compile(r"(?i)((CUDA |NCCL )?\b[\w.]*error: |\[Errno \d+\] )+(\w+ ){0,3}$")
_STARTS_AS_AN_ERROR = re.compile(r"(?i)\W*([\w.]*(error|exception)|fatal|what\(\)):")
_LONGEST = 200  # characters before the error's words


def telling_after(lead_in: str) -> Telling:
    """`lead_in` is the line up to the words that a signature fits. See kb/mentions.yaml."""
    if not 0 < len(lead_in) <= _LONGEST or _STARTS_AS_AN_ERROR.match(lead_in):
        return Telling.REPORT
    words = _CLASS.sub("", lead_in)
    fitting = {name for name, topic in topics("mentions").items() if topic.fits(words)}
    if fitting - {"sentence", "it-happened"}:
        return Telling.MENTION
    return Telling.UNCLEAR if fitting == {"sentence"} else Telling.REPORT
