"""One file of a conversation as rows: the first fault marked, its consequences dimmed."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from bot.answer import Answer
from bot.intake.records import Excerpt
from bot.responder import wording

WINDOW = 1500  # rows on one page
_BLANK_LINES = 3  # an excerpt drops those, and so small a gap shows in the numbers alone


@dataclass(frozen=True)
class LogRow:
    number: int
    text: str
    role: str  # fault, cited, consequence, noise, or empty
    note: str  # shown above the row
    skipped: int  # lines before it that were not kept


@dataclass(frozen=True)
class LogView:
    file: int
    excerpt: Excerpt
    rows: tuple[LogRow, ...]
    focus: int  # the line to scroll to
    earlier: int | None  # a line on the page before
    later: int | None


def view(excerpts: Sequence[Excerpt], diagnosis: Answer, file: int, line: int) -> LogView:
    fault = diagnosis.first_fault.quote if diagnosis.first_fault else None
    if not 0 <= file < len(excerpts):
        with_lines = next((n for n, e in enumerate(excerpts) if e.lines), 0)
        at_fault = (n for n, e in enumerate(excerpts) if fault and e.name == fault.source)
        file = next(at_fault, with_lines)
    excerpt = excerpts[file]
    numbers = [number for number, _ in excerpt.lines]
    if line <= 0:
        line = fault.line if fault and fault.source == excerpt.name else excerpt.total_lines
    centre = min(bisect_left(numbers, line), len(numbers) - 1)
    start = max(0, min(centre - WINDOW // 2, len(numbers) - WINDOW))
    end = min(start + WINDOW, len(numbers))
    marks = _marks(excerpt.name, numbers[start:end], diagnosis)
    rows = []
    for n, (number, text) in enumerate(excerpt.lines[start:end], start):
        gap = number - 1 - (numbers[n - 1] if n else 0)
        role, note = marks.get(number, ("", ""))
        rows.append(LogRow(number, text, role, note, gap if gap > _BLANK_LINES else 0))
    return LogView(
        file,
        excerpt,
        tuple(rows),
        focus=numbers[centre] if numbers else 0,
        earlier=numbers[start - 1] if start else None,
        later=numbers[end] if end < len(numbers) else None,
    )


def _marks(source: str, numbers: Sequence[int], diagnosis: Answer) -> dict[int, tuple[str, str]]:
    """Role and note by line number. A later mark replaces an earlier one."""
    marks: dict[int, tuple[str, str]] = {}
    for role, label, others in (
        ("noise", "Not the cause", diagnosis.noise),
        ("consequence", "Consequence", diagnosis.consequences),
    ):
        for other in others:
            covered = [
                number
                for name, first, last in other.spans
                if name == source
                for number in numbers[bisect_left(numbers, first) : bisect_left(numbers, last + 1)]
            ]
            marks |= dict.fromkeys(covered, (role, ""))
            if covered:
                marks[min(covered)] = (role, f"{label}: {other.why}")
    for quote in diagnosis.candidates[0].evidence if diagnosis.candidates else ():
        if quote.source == source:
            marks[quote.line] = ("cited", "")
    fault = diagnosis.first_fault
    if fault and fault.from_log and fault.source == source:
        marks[fault.line] = ("fault", wording.fault_label(diagnosis))
    return marks
