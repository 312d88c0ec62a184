"""An excerpt's lines as their writers printed them: who wrote each, when, and what.

Prefixes are taken off, and lines that lost their line ends are cut apart again.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import count

from bot.answer import Quote
from bot.intake.records import Excerpt
from bot.parse import clocks
from bot.parse.prefixes import Fields, PrefixReader, take_header
from bot.parse.records import NOBODY, Level, Line, Writer
from kb.format import LineStart, formats, regex
from kb.kinds import STOPS, Kind
from kb.patterns import Scanner

MAX_TEXT_CHARS = 2000

_INDENT = re.compile(r"[ \t]+")
_LEVELS = {"W": Level.WARNING, "E": Level.ERROR, "F": Level.FATAL, "C": Level.FATAL}
_RUN_TOGETHER_FROM = 400  # characters, in a line that holds the starts of several


@dataclass
class LineReader:
    """Reads the files of one job, one after the other."""

    year_and_month: tuple[int, int]
    implied_facts: dict[str, str] = field(default_factory=dict)
    _orders: Iterator[int] = field(default_factory=count)

    def read(self, excerpt: Excerpt, file: int, owner: Writer) -> Iterator[Line]:
        """`owner` is what the file's name says of its writer."""
        prefixes = PrefixReader.for_file(excerpt)
        kinds_of = formats().kinds_of
        clock = None
        for number, raw in excerpt.lines:
            for text, indent, fields in _parts(raw, prefixes):
                prefixed = bool(fields)
                body = take_header(text, fields)
                kinds = kinds_of(body)
                if body != text:  # a tag such as `[response]` looks like a logger's header
                    kinds |= kinds_of(text.removesuffix(body)) & {Kind.QUOTATION, Kind.SAMPLE}
                if fields.get("level") == "ERROR":  # a launcher may be known by its logger's name
                    kinds |= kinds_of(text) & {Kind.CHILD_FAILED}
                if not kinds.isdisjoint(STOPS):  # a scheduler's notice holds its time and node
                    fields = formats().captures(body, *STOPS) | fields
                if time := fields.get("time"):
                    clock = clocks.seconds(time, self.year_and_month) or clock
                if "container" in fields:
                    self.implied_facts["container"] = fields["container"]
                level = fields.get("level")
                yield Line(
                    quote=Quote(excerpt.name, number, text),
                    body=body,
                    kinds=kinds,
                    file=file,
                    order=next(self._orders),
                    writer=writer_from(fields, owner),
                    level=_LEVELS.get(level[0], Level.INFO) if level else None,
                    time=time,
                    clock=clock,
                    indent=indent,
                    prefixed=prefixed,
                    uncaught="uncaught" in fields,
                    logger_pid=fields.get("logger_pid"),
                )


def writer_from(fields: Fields, owner: Writer = NOBODY) -> Writer:
    get = fields.get
    rank = get("rank") or (get("header_rank") if owner.rank is None else None)
    return _writer(get("host"), rank, get("local_rank"), get("task"), get("pid"), owner)


@lru_cache(maxsize=4096)
def _writer(
    host: str | None,
    rank: str | None,
    local_rank: str | None,
    task: str | None,
    pid: str | None,
    owner: Writer,
) -> Writer:
    return Writer(
        host,
        int(rank) if rank else owner.rank,
        int(local_rank) if local_rank else owner.local_rank,
        int(task) if task else None,
        int(pid) if pid else None,
    )


def _parts(raw: str, prefixes: PrefixReader) -> Iterator[tuple[str, int, Fields]]:
    """Each line within this one: its text, how far it is indented, and what its prefixes say."""
    run_together = len(raw) > _RUN_TOGETHER_FROM and (
        len(raw) > 2 * MAX_TEXT_CHARS or _count_starts(raw) > 2
    )
    fields: Fields = {}
    position = 0
    while position < len(raw):
        start = prefixes.take(raw, position, fields)
        indent = _INDENT.match(raw, start)
        start = indent.end() if indent else start
        position, same_writer = _end_of_part(raw, start, run_together)
        if text := " ".join(raw[start:position].split()):
            yield text, len(indent[0]) if indent else 0, fields.copy()
        if not same_writer:
            fields = {name: fields[name] for name in ("host", "task") if name in fields}


def _end_of_part(raw: str, start: int, run_together: bool) -> tuple[int, bool]:
    """Where the next line begins within this one, and whether its writer is the same."""
    limit = min(start + MAX_TEXT_CHARS, len(raw))
    if limit < len(raw):
        limit = max(raw.rfind(" ", limit - 200, limit), 0) or limit
    end, same_writer = _first_line_end(raw[start:limit], run_together)
    return start + end, same_writer


@lru_cache(maxsize=1024)  # ranks print the same lines
def _first_line_end(text: str, run_together: bool) -> tuple[int, bool]:
    weak_too = run_together or text.startswith('File "')
    rules = [(rule, p) for rule, p in _starts_in(text[1:]) if weak_too or not rule.weak]
    if not rules:
        return len(text), True
    own = [found.end() for rule, p in _starts_in(text) if (found := regex(p).match(text))]
    ends = [(len(text), True)]
    for rule, pattern in rules:
        for found in regex(pattern).finditer(text, max([1, *own])):
            at_a_word = text[found.start() - 1] == " "
            if (at_a_word or not rule.weak) and not rule.excludes(text[: found.end()]):
                groups = found.re.groupindex
                cut = found.end() if "line_end" in groups else found.start()
                ends.append((cut, "same_writer" in groups))
                break
    return min(ends)


def _count_starts(raw: str) -> int:
    return sum(len(regex(p).findall(raw)) for rule, p in _starts_in(raw) if not rule.weak)


def _starts_in(text: str) -> list[tuple[LineStart, str]]:
    scanner, starts = _line_starts()
    return [starts[index] for index in scanner.hits(text)]


@cache
def _line_starts() -> tuple[Scanner, list[tuple[LineStart, str]]]:
    rules = (rule for owner in formats().all for rule in owner.line_starts)
    starts = [(rule, pattern) for rule in rules for pattern in rule.match]
    return Scanner([[pattern] for _, pattern in starts], automata=2), starts
