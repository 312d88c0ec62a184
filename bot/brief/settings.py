"""Picks the settings that matter out of a job's flags and its dumps of arguments."""

import re
from functools import lru_cache

from bot.attribution.records import Story
from bot.parse.records import ParsedLog
from kb.kinds import PROGRESS
from kb.topics import topics

_VALUE = (
    r"""(?P<value>\[[^\[\]]{1,60}\]|\([^()]{1,40}\)|"[^"]{1,120}"|'[^']{1,120}'"""
    r"""|\d{1,3}(?:,\d{1,3})+|[^\s,;'"(){}\[\]<>|]{1,120}(?:\[[\d,-]{1,60}\])?(?![^\s,;)}\]]))"""
)
_NAME = r"(?P<name>[A-Za-z][\w.-]{1,80})"
_FORMS = (
    # lr=0.1 and "lr": 0.1
    re.compile(rf"""(?<![\w./-]){_NAME}(?:=|['"]: ){_VALUE}"""),
    # A line to itself: `lr: 0.1`, `Batch size = 8`, and the dot leaders of Megatron and DeepSpeed
    re.compile(
        r"(?:^|>> |\] |- )(?P<name>[A-Za-z][\w.]{0,80}(?: [A-Za-z]{1,20}){0,5})"
        rf"(?: ?: | = | \.+ ){_VALUE},?$"
    ),
    re.compile(r"^(?P<name>\w+_\w+) (?P<value>\S+)$"),  # a name too long for any dots
)
# --lr 0.1, also in a list of arguments. It counts only in a command: sentences name flags too.
_FLAG = re.compile(rf"""(?<![\w-])--{_NAME}['",]{{0,2}}[ =](?!['"]?--){_VALUE}""")
_UNSET = frozenset({"none", "null", "''", '""'})
_WORD = re.compile(r"\w{3,}")


def settings_in(log: ParsedLog, story: Story) -> dict[str, str]:
    """The last value of each. Those that the error or the user's statement names come first."""
    event = story.fault.first if story.fault and story.fault.first.frames else None
    statement = event.own_frame.source if event and event.own_frame else None
    texts = [*(quote.text for quote in (event.message if event else ())), statement or ""]
    named = {word for word in _WORD.findall(" ".join(texts).lower()) if "_" in word}
    # An error's advice names settings too, with values that the job did not have.
    in_errors = {quote for each in log.events for quote in each.message}
    bodies = [
        line.body
        for line in log.lines
        if line.quote not in in_errors
        and (line.kinds.isdisjoint(PROGRESS) or _is_a_dump(line.body))
    ]
    found: dict[str, str] = {}
    for body in reversed(dict.fromkeys(reversed(bodies))):
        is_a_command = body.startswith("--") or topics("brief")["command"].fits(body)
        forms = (*_FORMS, _FLAG) if is_a_command else _FORMS
        for match in (match for form in forms for match in form.finditer(body)):
            name, value = match["name"], match["value"].strip("'\"").removesuffix(".")
            if (_key(name) in named or _matters(_key(name))) and value.lower() not in _UNSET:
                found[name] = value
    by_need = sorted(found, key=lambda n: (_key(n) not in named, found[n].lower() == "false"))
    return {name: found[name] for name in by_need}


def _is_a_dump(body: str) -> bool:
    """One that names an epoch and a learning rate looks like a step."""
    return len(body) > 500


def _key(name: str) -> str:
    return re.sub("[ -]", "_", name.rpartition(".")[2].lower())


@lru_cache(maxsize=4096)
def _matters(key: str) -> bool:
    return topics("brief")["setting"].fits(key)
