"""Which cases are worth reading for a log, known without reading any."""

from collections.abc import Iterable
from typing import NamedTuple

from kb.literals import Needs, needs_of
from kb.schema import Case, Signature


class Lookup(NamedTuple):
    ids: dict[str, list[str]]  # of the cases, by `key_of` their signatures
    needs: dict[str, Needs]  # of each `match`
    last_resorts: list[str]  # these fit whole classes of errors, so they are not looked up


def key_of(signature: Signature) -> str:
    """Its first part, such as `match:out of memory` or `fact:signal`."""
    if signature.match:
        return f"match:{signature.match}"
    return f"frame:{signature.frame}" if signature.frame else f"fact:{next(iter(signature.facts))}"


def lookup_of(cases: Iterable[Case]) -> Lookup:
    lookup = Lookup({}, {}, [])
    for case in cases:
        if case.last_resort:
            lookup.last_resorts.append(case.id)
            continue
        for signature in case.signatures:
            lookup.ids.setdefault(key_of(signature), []).append(case.id)
            if signature.match:
                lookup.needs[signature.match] = needs_of(signature.match)
    return lookup
