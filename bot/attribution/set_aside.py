"""Errors that a reporter names only to deny them, or to say that they are over."""

from dataclasses import replace

from bot.answer import Quote
from bot.parse.records import Event, ParsedLog
from kb.format import formats
from kb.topics import topics

_OMISSION = "…"


def without_what_is_set_aside(log: ParsedLog) -> tuple[ParsedLog, tuple[Quote, ...]]:
    """The log without those clauses and the errors that they quote, and the lines that had one."""
    report = log.report
    rests = {quote: rest for quote in report.words if (rest := _rest_of(quote)) != quote}
    if not rests:
        return log, ()
    known = report.known
    if known in rests:
        known = rests[known] if topics("tone")["failure"].fits(rests[known].text) else None
    words = tuple(rests.get(quote, quote) for quote in report.words)
    events = (_cut(e, rests[e.line.quote]) if e.line.quote in rests else e for e in log.events)
    report = replace(report, words=words, known=known)
    return replace(log, report=report, events=tuple(filter(None, events))), tuple(rests)


def _rest_of(quote: Quote) -> Quote:
    text = quote.text
    for clause in topics("tone")["set-aside"].parts_of(text):
        text = text.replace(clause, _OMISSION)
    return replace(quote, text=text)


def _cut(event: Event, rest: Quote) -> Event | None:
    """None if what made the line an error is gone."""
    if event.kinds.isdisjoint(formats().kinds_of(rest.text)):
        return None
    message = tuple(rest if quote == event.line.quote else quote for quote in event.message)
    return replace(event, line=event.line._replace(quote=rest), message=message)
