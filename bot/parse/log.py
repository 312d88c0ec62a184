"""One job's excerpts to a `ParsedLog`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.answer import Quote, UnreadFile
from bot.intake.records import Excerpt, Unread, natural_order
from bot.parse import clocks, dumps, facts, file_names
from bot.parse.events import read_events
from bot.parse.known import Tagger
from bot.parse.lines import LineReader
from bot.parse.measurements import read_measurements
from bot.parse.progress import read_checkpoints, read_steps
from bot.parse.prose import reporters_words
from bot.parse.quotations import with_quotations
from bot.parse.records import NOBODY, Dumps, Event, EventType, Line, ParsedLog, Report, Writer
from bot.parse.set_aside import without_what_is_set_aside
from bot.parse.tone import complaint, has_tone
from kb.kinds import PROGRESS, STOPS, Kind
from kb.signatures import Signatures


@dataclass
class _File:
    dumps: Dumps = field(default_factory=Dumps)
    events: list[Event] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    words: list[Line] = field(default_factory=list)  # the reporter's
    script_output: list[Line] = field(default_factory=list)
    fenced: set[int] = field(default_factory=set)


def parse(excerpts: Sequence[Excerpt], signatures: Signatures) -> ParsedLog:
    in_order = sorted(excerpts, key=lambda each: natural_order(each.name))
    unread = [_unread_file(each, each.unread) for each in in_order if each.unread]
    excerpts = [each for each in excerpts if each.lines or not each.unread]
    # Which file was given first says nothing about the job. It does about a conversation, whose
    # words and measurements therefore keep the order given.
    by_name = sorted(
        range(len(excerpts)), key=lambda n: (natural_order(excerpts[n].name), excerpts[n].lines)
    )
    files = tuple(excerpts[n] for n in by_name)
    owners = file_names.writers_of([excerpt.name for excerpt in files])
    reader = LineReader(clocks.year_and_month(text for each in files for _, text in each.lines))
    printed = [with_quotations(reader.read(each, n, owners[n])) for n, each in enumerate(files)]
    read = [_read_file(each, printed[n], len(files) > 1) for n, each in enumerate(files)]
    as_given = [file for _, file in sorted(zip(by_name, read, strict=True), key=lambda p: p[0])]

    events = [event for file in read for event in file.events]
    lines = [line for file in read for line in file.lines]
    words = [line for file in as_given for line in file.words]
    found = facts.read_facts([*words, *lines], events) | reader.implied_facts
    writers = [*facts.writers_in(lines, events), *(each for each in owners if each != NOBODY)]
    writers += [Writer(host=found.pop("host"))] if "host" in found else []
    dumped = dumps.joined([file.dumps for file in read], events)
    found = facts.completed(found | dumps.facts_in(dumped), writers, owners)

    warnings = [q for each in events if each.type is EventType.WARNING for q in each.message]
    errors = [q for each in events if each.type is not EventType.WARNING for q in each.message]
    errors += [line.quote for line in words]
    tagger = Tagger(signatures, errors, [*warnings, *(line.quote for line in lines)], found)
    events = [*map(tagger.tagged, events), *_known_lines(lines, events, tagger)]
    log = ParsedLog(
        files=files,
        printed=tuple(line for file in printed for line in file),
        events=tuple(sorted(events, key=lambda event: event.line.order)),
        lines=tuple(lines),
        steps=tuple(read_steps(lines)),
        checkpoints=tuple(read_checkpoints(lines)),
        attempt_folders=tuple(file_names.attempt_of(excerpt.name) for excerpt in files),
        dumps=dumped,
        report=_report([line.quote for line in words], lines, tagger),
        facts=found,
        unread=tuple(unread),
        writers=tuple(writers),
        measurements=tuple(read_measurements(e for file in as_given for e in file.script_output)),
    )
    return without_what_is_set_aside(log)


def _unread_file(excerpt: Excerpt, reason: Unread) -> UnreadFile:
    where = f" after line {excerpt.total_lines}" if excerpt.lines else ""
    return UnreadFile(excerpt.name, reason.why + where, reason.is_a_loss)


def _read_file(excerpt: Excerpt, lines: Iterable[Line], among_others: bool) -> _File:
    file = _File()
    file.dumps, lines = dumps.take_dumps(excerpt, list(_without_our_own_output(lines, file)))
    events, other_lines = read_events(lines)
    file.words = reporters_words(excerpt, other_lines, events, file.fenced, among_others)
    spoken = {line.order for line in file.words}
    file.lines = [line for line in other_lines if line.order not in spoken]
    file.events = [replace(e, secondhand=True) if e.line.order in spoken else e for e in events]
    return file


def _without_our_own_output(lines: Iterable[Line], file: _File) -> Iterator[Line]:
    """An earlier answer, and the script's advice, name errors that did not happen."""
    in_fence = in_answer = False
    for line in lines:
        in_fence ^= Kind.FENCE in line.kinds
        in_answer = Kind.OWN_ANSWER in line.kinds or (in_answer and not _is_the_jobs(line))
        if Kind.MEASUREMENT in line.kinds or (file.script_output and line.body.startswith("fix: ")):
            file.script_output.append(line)
        elif not in_answer:
            if in_fence:
                file.fenced.add(line.order)
            yield line


def _is_the_jobs(line: Line) -> bool:
    """Whether a line cannot be one of an answer's, whose quotes and commands are indented."""
    if line.indented:
        return False
    telling = {Kind.TRACEBACK, Kind.START, Kind.FIRST_EXIT, Kind.MEASUREMENT, Kind.STEP}
    telling |= {Kind.LIVE_STACK, Kind.STALLED, Kind.OWN_ANSWER_END}
    return bool(line.time or line.level or line.uncaught or line.kinds & (telling | STOPS)) and (
        not line.body[:1].isdigit() or not line.kinds.isdisjoint(PROGRESS)
    )


def _known_lines(lines: Iterable[Line], events: Iterable[Event], tagger: Tagger) -> Iterator[Event]:
    """Lines that do not sound like errors, but that a case knows."""
    in_events = {quote for event in events for quote in event.message}
    for line in lines:
        is_known = tagger.fault([line.quote]) or tagger.harmless(line.quote)
        if is_known and line.quote not in in_events and not line.only_quotes:
            span = line.quote.line, line.quote.line
            event = Event(
                EventType.KNOWN_LINE,
                line,
                (line.quote,),
                *span,
                all_kinds=line.kinds,
                says_handled=Kind.HANDLED in line.kinds,
            )
            yield tagger.tagged(event)


def _report(words: Sequence[Quote], others: Sequence[Line], tagger: Tagger) -> Report:
    if not words:
        return Report()
    harmless = {quote: known for quote in words if (known := tagger.harmless(quote))}
    grievances = [quote.text for quote in words[1:] if quote not in harmless]
    everything = [quote.text for quote in (*words, *(line.quote for line in others))]
    has_a_picture = any(has_tone("picture", text) for text in everything)
    return Report(
        words=tuple(words),
        complaint=complaint(words[0].text, grievances, has_a_picture),
        has_a_picture=has_a_picture,
        names_the_bug=any(has_tone("names-the-bug", text) for text in everything),
        known=next((quote for quote in words if tagger.fault([quote])), None),
        harmless=tuple(harmless.items()),
    )
