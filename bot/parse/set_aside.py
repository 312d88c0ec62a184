"""Errors that a reporter names only to deny them, or to say that they are over."""

from dataclasses import replace

from bot.answer import Quote
from bot.parse.records import ParsedLog
from bot.parse.tone import has_tone
from kb.topics import topics

_OMISSION = "…"


def without_what_is_set_aside(log: ParsedLog) -> ParsedLog:
    """The log without those clauses and their lines' events."""
    report = log.report
    rests = {quote: rest for quote in report.words if (rest := _rest_of(quote)) != quote}
    if not rests:
        return log
    known = report.known
    if known in rests:
        known = rests[known] if has_tone("failure", rests[known].text) else None
    words = tuple(rests.get(quote, quote) for quote in report.words)
    events = tuple(event for event in log.events if event.line.quote not in rests)
    report = replace(report, words=words, known=known, set_aside=tuple(rests))
    return replace(log, report=report, events=events)


def _rest_of(quote: Quote) -> Quote:
    text = quote.text
    for clause in topics("tone")["set-aside"].parts_of(text):
        text = text.replace(clause, _OMISSION)
    return replace(quote, text=text)
