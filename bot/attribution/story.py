"""A parsed log to the story of the job: how its last attempt ended, and what led there."""

from collections.abc import Iterator, Sequence
from itertools import chain

from bot.answer import Attempt, FirstFault, OtherError, Outcome, Picture, Quote, RankState
from bot.attribution import narration
from bot.attribution.attempts import split_attempts
from bot.attribution.facts import fault_facts, job_facts
from bot.attribution.gpu_memory import gpu_memory_facts
from bot.attribution.hangs import fields, wording
from bot.attribution.hangs.fault import as_the_fault, hang_by_the_watchdog, hang_of
from bot.attribution.judge import Judged, died_of_the_wreck, judge, shows_a_failure
from bot.attribution.outcome import outcome_of, progress_of
from bot.attribution.records import (
    ErrorGroup,
    Role,
    Story,
)
from bot.attribution.roster import Roster
from bot.attribution.surroundings import Surroundings, surroundings_of
from bot.parse.records import ParsedLog, Report
from kb.kinds import Kind

_MAX_EARLIER_ATTEMPTS = 20
_QUOTED_CHARS = 100
_LINES_OF_A_LOG = 10  # beside a reporter's words, fewer are only a sample
_WENT_ON = "The job went on after this line, so it matters only if the run is not as you expect."
_THINNED = (
    "The log holds more error lines than are read. Of each common kind of error, the first ones "
    "and the last were read, and those between were left out."
)


def attribute(log: ParsedLog) -> Story:
    roster = Roster(log.writers, log.facts)
    attempts = [judge(run, log, roster) for run in split_attempts(log)]
    number = len(attempts)
    while number > 1 and died_of_the_wreck(attempts[number - 1], attempts[number - 2]):
        number -= 1
    attempt = attempts[number - 1]
    failed = shows_a_failure(attempt, log.report)
    fault, groups = attempt.fault if failed else None, attempt.groups
    outcome = _outcome(attempt, failed, log)
    hang = hang_of(attempt.run, fault, log, roster)
    if hang and hang.kind:
        groups, fault = as_the_fault(hang, groups, log)
        failed, outcome = (
            True,
            Outcome.FAILED if hang.ended_the_job else outcome or Outcome.UNFINISHED,
        )
    else:
        hang = hang_by_the_watchdog(fault, attempt.run, log, roster) or hang
    around = surroundings_of(attempt.run, fault, groups)

    first = _in_the_reporters_words(log.report) if failed else None
    facts = dict(log.facts) | _memory_facts(groups, log.report, around)
    notes = wording.sentences(hang) if hang else []
    ranks: tuple[RankState, ...] = ()
    if fault:
        first = narration.describe(fault, groups, roster, number if attempts[1:] else None)
        facts |= fault_facts(fault, groups, attempt.run, roster)
        facts |= job_facts(fault, facts)
        ranks = narration.rank_states(fault, first, groups, roster)
        if hang and hang.kind:
            first = fields.with_the_culprit(first, hang, fault, roster)
            ranks = fields.rank_states(hang, ranks)
            facts |= fields.facts(hang, fault)
        else:
            notes += narration.notes_on_ranks(fault, first, groups, roster)
        notes += [_WENT_ON] * (fault.is_perhaps_outlived and outcome is not Outcome.FAILED)
        if attempt.silence:
            facts["silence"] = str(round(attempt.silence.seconds))
            notes.append(narration.note_on_silence(attempt.silence, first))
    notes += _notes_on_attempts(attempts, number)
    notes += narration.notes_on_unread(log.unread)
    notes += [_THINNED] * any(file.thinned for file in log.files)
    earlier = [
        Attempt(n, each.fault.first.line.quote if each.fault else None)
        for n, each in enumerate(attempts[: number - 1], 1)
    ]
    return Story(
        failed=failed,
        outcome=outcome,
        first_fault=first,
        fault=fault,
        groups=tuple(groups),
        progress=progress_of(attempt.run, log.checkpoints, facts.get("stage") == "save"),
        earlier_attempts=tuple(earlier[-_MAX_EARLIER_ATTEMPTS:]),
        consequences=narration.consequences(groups) if fault else (),
        noise=(*narration.noise(groups), *_harmless_words(log.report)),
        ranks=ranks,
        notes=tuple(notes),
        facts=facts,
        hosts=roster.hosts,
        report=log.report,
        warnings=around.warnings,
        last_lines=around.last_lines,
        opening_lines=(*log.report.set_aside, *around.opening_lines),
        measurements=log.measurements,
        unread=log.unread,
        pictures=tuple(
            Picture(file.name, tuple(text for _, text in file.lines))
            for file in log.files
            if file.is_a_picture
        ),
        secrets_masked=sum(file.secrets for file in log.files),
    )


def _memory_facts(
    groups: Sequence[ErrorGroup], report: Report, around: Surroundings
) -> dict[str, str]:
    """Of the job's own card: the figures in a server's reply are the server's."""
    faults = [each.first for each in groups if each.role is Role.FAULT]
    if faults and Kind.SERVER_REPLY in faults[0].kinds:
        return {}
    messages = (" ".join(quote.text for quote in event.message) for event in faults)
    texts = chain(messages, (quote.text for quote in (*report.words, *around.last_lines)))
    found = (gpu_memory_facts(text) for text in texts if "to allocate" in text)
    return next(filter(None, found), {})


def _outcome(attempt: Judged, failed: bool, log: ParsedLog) -> Outcome | None:
    """None where the text is only a person's words, or the script's output, or lacks a part."""
    run = attempt.run
    if not failed and any(file.is_a_loss for file in log.unread):
        return None
    groups = [each for each in attempt.groups if failed and not each.first.secondhand]
    if run.steps or any(each.role is Role.FAULT for each in groups):
        return outcome_of(run, groups)
    is_a_log = len(run.lines) >= _LINES_OF_A_LOG if log.report.words else run.lines or run.events
    return outcome_of(run, groups) if is_a_log else None


def _in_the_reporters_words(report: Report) -> FirstFault | None:
    if quote := report.known:
        fingerprint = narration.fingerprint(quote.text)
        return FirstFault(
            quote.source, quote.line, quote.text, fingerprint=fingerprint, from_log=False
        )
    return None


def _harmless_words(report: Report) -> Iterator[OtherError]:
    for quote, known in report.harmless:
        spans = ((quote.source, quote.line, quote.line),)
        yield OtherError(
            quote.source, quote.line, quote.text, "healthy runs print it too", spans, known.case
        )


def _notes_on_attempts(attempts: Sequence[Judged], number: int) -> Iterator[str]:
    if len(attempts) == 1:
        return
    which = "the last" if number == len(attempts) else f"number {number}"
    yield f"The log holds {len(attempts)} attempts, and this is about {which}."
    if number < len(attempts) and (later := attempts[number].fault):
        where = _at(later.first.line.quote)
        yield f"The next one failed only on what this one left behind: {where}."
    elif earlier := attempts[number - 2].fault:
        yield f"The one before failed on {_at(earlier.first.line.quote)}."


def _at(quote: Quote) -> str:
    text = quote.text if len(quote.text) <= _QUOTED_CHARS else f"{quote.text[:_QUOTED_CHARS]}…"
    return f"line {quote.line} of {quote.source} ({text})"
