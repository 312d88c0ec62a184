"""Which lines of a long log a brief wishes for, and how much room each kind of line gets first."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice, zip_longest
from typing import TypeVar

from bot.answer import Quote
from bot.attribution.records import Role, Story, shape
from bot.brief.error_lines import ErrorLines
from bot.brief.listing import FULL_WIDTH, Passage, Wish, is_decoration, likeness
from bot.parse.records import Event, EventType, Line, ParsedLog
from kb.kinds import PROGRESS, Kind
from kb.topics import topics

_T = TypeVar("_T")
_ENOUGH = 300  # passages of one wish: more than a brief can hold
_MOST_ERRORS = 40
_OTHER_FILES = 4
_HISTORY = frozenset(
    {Kind.LAUNCH, Kind.JOB_ID, Kind.RESTART, Kind.RESUME, Kind.CHECKPOINT, Kind.FINISHED}
)
_AFTERMATH = frozenset({Kind.CHILD_FAILED, Kind.CLEAN_UP, Kind.STOP})  # the log's end shows it
_MILD = frozenset({EventType.WARNING, EventType.KNOWN_LINE})
# What an error may share with the line that explains it: a name, a path or a size.
_PARTICULAR = re.compile(r"(?<=['\"`])[\w./-]{4,80}(?=['\"`])|\b[a-zA-Z]+_\w{2,60}|\b\d{3,12}\b")
_COMMON_FROM = 6  # a word on so many different lines explains nothing


def wishes_for(log: ParsedLog, story: Story) -> list[Wish]:
    """In order of need. The shares together are about the room that a brief has for lines."""
    if not log.printed:
        return []
    plain = _outside_stacks(log)
    fault = ErrorLines(story.fault.first, log.printed) if story.fault else None
    anchor = fault.headline if fault else log.printed[-1]
    informative = _without_filler(plain, log)
    same_file = [line for line in informative if line.file == anchor.file]
    before = [line for line in same_file if line.order <= anchor.order][::-1]
    errors = [ErrorLines(event, log.printed) for event in _other_errors(log, story)]
    steps = [step.line for step in log.steps if Kind.STEP in step.line.kinds]
    words = set(log.report.words)
    said = [line for line in log.printed if line.quote in words]
    earlier = [line for line in plain if line.order < anchor.order]
    return [
        # The first fault
        Wish([[anchor]], share=2200, width=FULL_WIDTH if fault else 800, repeats=True),
        Wish(fault.outline if fault else [], share=1800, width=300, most=12, repeats=True),
        Wish(fault.message if fault else [], share=900, width=700, most=4),
        # The reporter's words, and the other errors
        Wish([[n] for n in (*said[:2], *said[::-1][:_ENOUGH])], share=1200, width=600, most=4),
        Wish(_by_turns(each.gist for each in errors), share=1400, width=320),
        # What came just before, and how the log and the other files end
        Wish(_singly(before, alike=3), share=1300),
        Wish(_singly(same_file[-1:]), share=900, width=800, most=1),
        Wish(_singly(reversed(same_file), alike=2), share=700),
        Wish(_singly(_last_words(informative, story, anchor), alike=3), share=500, repeats=True),
        # How the job was started, and how it went
        Wish(_singly(_about("command", reversed(plain))), share=1000, width=900, most=1),
        Wish(_singly(_history(plain, steps), alike=8), share=700, width=200, repeats=True),
        Wish(_singly(_turning_point(steps), alike=3), share=500, most=1),
        Wish(_singly(_mentions(story, earlier)), share=400),
        Wish(_singly(_about("platform", plain)), share=400, width=160),
        # The rest, while room lasts
        Wish(fault.rest if fault else [], share=900, width=260, most=12),
        Wish(_singly(_warnings(log, informative)), share=500, width=300),
        Wish(_singly(same_file), share=400, width=160),
        Wish(_by_turns(each.outline for each in errors), share=400, width=260, most=4),
    ]


def _outside_stacks(log: ParsedLog) -> list[Line]:
    """Of a launcher's table of dead workers, only the entry that it calls the first is in it."""
    kept = {line.order for line in log.lines}
    said: set[Quote] = set()
    for event in log.events:
        if not (event.exit and event.message[1:] and not event.exit.first):
            kept.add(event.line.order)
            said.update(event.message)
    return [
        line
        for line in log.printed
        if (line.order in kept or line.quote in said) and not is_decoration(line)
    ]


def _without_filler(plain: Sequence[Line], log: ParsedLog) -> list[Line]:
    is_filler = cache(topics("brief")["filler"].fits)
    harmless = {quote for event in log.events if event.harmless for quote in event.message}
    return [line for line in plain if not (line.quote in harmless or is_filler(line.body))]


def _other_errors(log: ParsedLog, story: Story) -> list[Event]:
    """One of each kind. Rivals of our pick come first, since one of them may be the real fault."""
    rivals = [each.first for each in story.groups if each.role in (Role.FAULT, Role.SUSPECT)]
    results = [each.first for each in story.groups if each.role is Role.CONSEQUENCE]
    earlier = {attempt.fault for attempt in story.earlier_attempts}
    latest = log.events[::-1]
    of_attempts = [event for event in latest if event.line.quote in earlier]
    stacks = [event for event in latest if event.own_frame]
    distinct = {shape(story.fault.first.line.body): story.fault.first} if story.fault else {}
    skip = len(distinct)
    for event in _by_turns([rivals, stacks, results, of_attempts, latest], len(log.events)):
        if event.type not in _MILD and (event.own_frame or event.all_kinds.isdisjoint(_AFTERMATH)):
            distinct.setdefault(shape(event.line.body), event)
    return [*_python_side(log, story), *list(distinct.values())[skip : skip + _MOST_ERRORS]]


def _python_side(log: ParsedLog, story: Story) -> list[Event]:
    """A native message or a signal has no stack, but the exception that it led to has."""
    frame = story.first_fault.frame if story.first_fault else None
    if frame is None or (story.fault and story.fault.first.own_frame == frame):
        return []
    return [event for event in log.events if event.own_frame == frame][:1]


def _last_words(plain: Sequence[Line], story: Story, anchor: Line) -> list[Line]:
    """Of the rank at fault, which may have stopped long before, and of files that end unalike."""
    rank = story.first_fault.rank if story.first_fault else None
    own = [line for line in reversed(plain) if rank is not None and line.writer.rank == rank]
    ends = {line.file: line for line in plain if line.file != anchor.file}
    kinds: dict[str, list[int]] = {}
    for file, line in ends.items():
        kinds.setdefault(shape(line.body), []).append(file)
    files = [alike[0] for alike in sorted(kinds.values(), key=len)[:_OTHER_FILES]]
    tails = ([line for line in reversed(plain) if line.file == file] for file in files)
    return _by_turns([own[:3], *tails])


def _history(plain: Sequence[Line], steps: Sequence[Line]) -> list[Line]:
    """The last and the first step, start, resumption and checkpoint, and then earlier ones."""
    marks = [line for line in plain if line.kinds & _HISTORY]
    kinds = [steps, *([line for line in marks if kind in line.kinds] for kind in sorted(_HISTORY))]
    return _by_turns([*lines[-1:], *lines[:1], *lines[-2:-1]] for lines in kinds)


def _turning_point(steps: Sequence[Line]) -> Sequence[Line]:
    """The step at which the loss first was not finite, and the two before it."""
    lost = next((n for n, line in enumerate(steps) if Kind.DIVERGED in line.kinds), None)
    return [] if lost is None else steps[max(0, lost - 2) : lost + 1][::-1]


def _mentions(story: Story, before: Sequence[Line]) -> list[Line]:
    """Earlier lines that hold a name, a path or a size that the error or its statement holds."""
    if not (story.fault and story.fault.first.type is EventType.EXCEPTION):
        return []
    event = story.fault.first
    statement = event.own_frame.source if event.own_frame else None
    text = " ".join([event.line.body, statement or ""])
    lines = [line for line in reversed(before) if line.kinds.isdisjoint(PROGRESS)]
    found = []
    for word in islice(dict.fromkeys(_PARTICULAR.findall(text)), _MOST_ERRORS):
        whole = re.compile(rf"(?<![\w.:]){re.escape(word)}(?!\w)")
        holding = {n.body: n for n in lines if word in n.body and whole.search(n.body)}
        if len(holding) < _COMMON_FROM:
            found.append(list(holding.values()))
    return _by_turns(found)


def _warnings(log: ParsedLog, informative: Sequence[Line]) -> Iterator[Line]:
    """Those that a case knows as a fault, and then the latest."""
    orders = {line.order for line in informative}
    mild = [e for e in reversed(log.events) if e.type in _MILD and e.line.order in orders]
    return (log.printed[each.line.order] for each in sorted(mild, key=lambda e: not e.fault))


def _about(topic: str, lines: Iterable[Line]) -> Iterator[Line]:
    fits = topics("brief")[topic].fits
    return (line for line in lines if fits(line.body))


def _singly(lines: Iterable[Line], alike: int = 1) -> list[Passage]:
    """Each line as a passage, and few that are alike, so that a flood of one kind hides nothing."""
    passages: list[Passage] = []
    texts: dict[str, set[str]] = {}
    for line in lines:
        seen = texts.setdefault(_kind_of(line), set())
        if len(seen) < alike and line.quote.text not in seen:
            seen.add(line.quote.text)
            passages.append([line])
            if len(passages) == _ENOUGH:
                break
    return passages


def _kind_of(line: Line) -> str:
    """A line with hardly a plain word, such as `x.shape=(8, 3)`, is told apart by its names."""
    words = likeness(line)
    return words if " " in words or Kind.BAR in line.kinds else shape(line.body)


def _by_turns(lists: Iterable[Sequence[_T]], most: int = _ENOUGH) -> list[_T]:
    turns = islice(zip_longest(*lists), most)
    return [each for each in chain.from_iterable(turns) if each is not None]
