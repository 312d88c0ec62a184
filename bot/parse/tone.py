"""Whether a reporter's words report a failure, or ask for something else. See kb/tone.yaml."""

import re
from collections.abc import Sequence
from functools import cache

from kb.patterns import Scanner
from kb.topics import topics

_COMPONENT = re.compile(r"(?i)^\[(?![^\]]*(bug|help|error|issue|question|usage))[^\]]{1,20}\]:?")
_CLAUSE_END = re.compile(r"[.;] |[，。；]| then | with an? ")


def complaint(title: str, body: Sequence[str], has_a_picture: bool) -> int:
    """Above 0, the words report a failure; below 0, they ask for or about something else."""
    head = _tones(title) | _tones(_COMPONENT.sub("", title))
    rest = {tone for text in body for tone in _tones(text)}
    happened = "it-happened" in rest
    clauses = (clause for text in body for clause in _CLAUSE_END.split(text))
    failures = min(2, sum("failure" in _tones(clause) for clause in clauses))
    # "Improve the timeout error" names its subject, and reports nothing.
    is_the_subject = "failure" in head and (happened or "request" not in head)
    is_backed = failures or happened or has_a_picture
    points = {
        "the body tells of failures": failures,
        "it points at one": happened,
        "the title names a failure": 2 * is_the_subject,
        "the title names trouble, and more follows": "trouble" in head and bool(is_backed),
        "a picture may show it": has_a_picture and bool(failures or happened or "trouble" in head),
        "the title is about speed or accuracy": -3 * ("quality" in head and not happened),
        "it asks for a change": -3 * ("request" in head) - ("request" in rest),
        "it only asks": -("question" in head and head.isdisjoint({"failure", "trouble"})),
        "it says that no harm came": -("harmless" in head | rest),
    }
    return sum(points.values())


def has_tone(name: str, text: str) -> bool:
    return topics("tone")[name].fits(text)


def _tones(text: str) -> set[str]:
    names = list(topics("tone"))
    found = (names[index] for index in _any_tone().hits(text))
    return {name for name in found if not topics("tone")[name].rule.excludes(text)}


@cache
def _any_tone() -> Scanner:
    return Scanner([topic.rule.match for topic in topics("tone").values()])
