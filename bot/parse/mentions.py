"""Whether a line only speaks of a known error, as help texts and health checks do."""

import re

from kb.topics import topics

# The start of the error's own text, which a signature seldom includes.
_CLASS = re.compile(r"(?i)((CUDA |NCCL )?\b[\w.]*error: |\[Errno \d+\] )+(\w+ ){0,3}$")
_STARTS_AS_AN_ERROR = re.compile(r"(?i)\W*([\w.]*(error|exception)|fatal|what\(\)):")
_LONGEST = 200  # characters before the error's words


def is_a_mention(lead_in: str) -> bool:
    """`lead_in` is the line up to the words that a signature fits. See kb/mentions.yaml."""
    if not 0 < len(lead_in) <= _LONGEST or _STARTS_AS_AN_ERROR.match(lead_in):
        return False
    words = _CLASS.sub("", lead_in)
    return bool(words) and any(topic.fits(words) for topic in topics("mentions").values())
