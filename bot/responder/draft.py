"""The first draft of a case, from a failure that no case explains."""

import re

import yaml

from bot.answer import FirstFault

_VARYING = re.compile(r"""'[^']*[/\\][^']*'|"[^"]*[/\\][^"]*"|\S*/\S+|0x[0-9a-f]+|\d+|\[masked\]""")
_CLASS = re.compile(r"^.{0,200}?\w(?:Error|Exception): (?=.{12})")
_SPECIAL = re.compile(r"[\\.^$*+?()\[\]{}|]")


def draft_case(case_id: str | None, fault: FirstFault, signal: str | None) -> str:
    message = _CLASS.sub("", fault.text)[:160]
    only_a_signal = signal and not fault.fingerprint
    signature = {"facts": {"signal": signal}} if only_a_signal else {"match": _pattern(message)}
    words = re.findall(r"[a-z]{2,}", _VARYING.sub(" ", message).lower())
    case_id = case_id or "-".join(words[:5])[:60].strip("-") or "new-case"
    draft = {
        "id": case_id,
        "cause": case_id,
        "title": "TODO state the cause in one sentence",
        "summary": "TODO say what the error message does not",
        "signatures": [{**signature, "strength": "possible" if only_a_signal else "likely"}],
        "symptoms": [],
        "fixes": [{"text": "TODO say what to change"}],
        "sources": [],
        "examples": [fault.text],
        "lookalikes": [],
    }
    return (
        "# Replace each TODO. If `firstfault kb list` has this cause, use its id as `cause`.\n"
        "# Make the signature `decisive` if the message has this cause 19 times in 20.\n"
        + yaml.safe_dump(draft, sort_keys=False, allow_unicode=True, width=1000)
    )


def _pattern(message: str) -> str:
    """The message's fixed words, with a gap where paths and numbers stood."""
    fixed = [_SPECIAL.sub(r"\\\g<0>", part) for part in _VARYING.split(message) if part.strip()]
    return ".+".join(fixed).strip() or _SPECIAL.sub(r"\\\g<0>", message)
