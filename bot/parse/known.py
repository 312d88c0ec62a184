"""Tags events and lines that a case's signature fits, as known faults or known noise."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from bot.answer import Quote
from bot.parse.mentions import telling_of
from bot.parse.records import Event, Known, Line, Telling
from kb.patterns import compiled
from kb.schema import HARMLESS, Strength
from kb.signatures import CaseSignature, Context, ErrorStack, Signatures

_STRONGEST_FIRST = get_args(Strength)


class Tagger:
    """Facts about the fault are not known yet, so signatures that test them tag nothing."""

    def __init__(
        self,
        signatures: Signatures,
        errors: Iterable[Quote],
        others: Iterable[Quote],
        facts: Mapping[str, str],
    ) -> None:
        """`errors` include the reporter's words."""
        error_texts = dict.fromkeys(quote.text for quote in errors)
        distinct = list(error_texts | dict.fromkeys(quote.text for quote in others))
        self._site_ids = signatures.site_ids
        self._context = Context(
            "\n".join(distinct).encode(), "\n".join(error_texts).encode(), facts
        )
        self._fitting: dict[str, list[CaseSignature]] = defaultdict(list)
        for text, pair in signatures.in_lines(distinct):
            self._fitting[text].append(pair)

    def fault(self, quotes: Iterable[Quote], frames: Sequence[str] = ()) -> Known | None:
        return self._best(quotes, frames, harmless=False)

    def harmless(self, quote: Quote, frames: Sequence[str] = ()) -> Known | None:
        return self._best([quote], frames, harmless=True)

    def tagged(self, event: Event) -> Event:
        if not any(quote.text in self._fitting for quote in event.message):
            return event
        frames = event.frame_labels
        fault, harmless = self.fault(event.message, frames), self.harmless(event.line.quote, frames)
        telling = self._telling(event.line) if fault and not event.frames else Telling.REPORT
        return replace(event, fault=fault, harmless=harmless, telling=telling)

    def _telling(self, line: Line) -> Telling:
        """What is logged as an error, or raised, is taken as one."""
        if line.uncaught or line.is_logged_as_an_error:
            return Telling.REPORT
        body = line.body.encode()
        patterns = (each.match for _, each in self._fitting.get(line.quote.text, ()) if each.match)
        found = filter(None, (compiled(pattern).search(body) for pattern in patterns))
        start, end = min((each.span() for each in found), default=(0, len(body)))
        parts = body[:start], body[start:end], body[end:]
        return telling_of(*(part.decode(errors="ignore") for part in parts))

    def _best(self, quotes: Iterable[Quote], frames: Sequence[str], harmless: bool) -> Known | None:
        found = [
            Known(case.id, case.cause, signature.strength, case.id in self._site_ids)
            for quote in quotes
            for case, signature in self._fitting.get(quote.text, ())
            if (case.cause == HARMLESS) == harmless
            and self._context.allows(signature, ErrorStack(frames))
        ]
        return min(found, key=_site_and_strong_first, default=None)


def _site_and_strong_first(known: Known) -> tuple[bool, int, str]:
    return not known.by_site, _STRONGEST_FIRST.index(known.strength), known.case
