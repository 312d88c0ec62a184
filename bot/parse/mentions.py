"""Whether a line reports a known error, or only speaks of it as help texts and health checks do."""

import re

from bot.parse.records import Telling
from kb.topics import topics

# The start of the error's own text, which a signature seldom includes: its class, or its subject.
# After "the", the subject is that of the line's own sentence.
_OWN_START = re.compile(
    r"(?i:(CUDA |NCCL )?\b[\w.]*error: |\[Errno \d+\] )+(\w+ ){0,3}$"
    r"|(?<=[ \"'`])(?<![Tt]he )(GPU|CUDA|NCCL) (has |is )?$"
)
_STARTS_AS_AN_ERROR = re.compile(r"(?i)\W*([\w.]*(error|exception)|fatal|what\(\)):")
_LONGEST = 200  # characters before the error's words
# Every other wording in the file is that of a mention.
_NO_MENTION = {"sentence", "heading", "it-happened", "its-subject", "general-statement"}


def telling_of(lead_in: str, error: str, rest: str) -> Telling:
    """A line in three parts; `error` is the words that a signature fits. See kb/mentions.yaml."""
    if len(lead_in) > _LONGEST or _STARTS_AS_AN_ERROR.match(lead_in + error):
        return Telling.REPORT
    wordings, words = topics("mentions"), _OWN_START.sub("", lead_in)

    def follows(*names: str) -> bool:
        return bool(words) and any(wordings[name].fits(words) for name in names)

    if follows(*(wordings.keys() - _NO_MENTION)):
        return Telling.MENTION
    if wordings["general-statement"].fits(rest):
        return Telling.UNCLEAR
    if not follows("sentence", "heading"):
        return Telling.REPORT
    happened = follows("it-happened") or (error[:1].islower() and follows("its-subject"))
    return Telling.REPORT if happened else Telling.UNCLEAR
