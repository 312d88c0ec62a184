"""Reads from one job's log the values that a case's placeholders stand for."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache

import re2

from bot.attribution.records import Story, users_frame
from bot.matcher.passages import Passage
from kb import common, derived, spelling
from kb.format import formats
from kb.kinds import Kind
from kb.patterns import capturing
from kb.placeholders import ValueKind, filled_text, fits
from kb.schema import ALREADY_CHECKED, Case, Value

_QUANTITY = re.compile(r"(\d+(?:\.\d+)?)( ?[A-Za-z]*)")
_LETTERS_FOR_EACH_SLIP = 4


class Values:
    """`error` is the passage that the case fits. A value that the log does not give is None."""

    def __init__(self, case: Case, error: Passage, log: Sequence[Passage], story: Story) -> None:
        self._rules = {**common_values(), **case.values}
        self._error, self._log, self._story = error, log, story
        self._read: dict[str, str | None] = {}

    def get(self, name: str) -> str | None:
        if name not in self._read:
            self._read[name] = None  # ends a circle of `of`
            self._read[name] = self._value_of(name)
        return self._read[name]

    def for_a_command(self, name: str) -> str | None:
        return None if self._is_free_text(name) or self._may_be_misread(name) else self.get(name)

    def _is_free_text(self, name: str) -> bool:
        return name in self._rules and self._rules[name].kind is ValueKind.TEXT

    def _may_be_misread(self, name: str) -> bool:
        """Whether it may come from a picture. A fact does not say which file gave it."""
        pictures = {picture.source for picture in self._story.pictures}
        if not (pictures and self.get(name)):
            return False
        if name in derived.VALUES:
            return any(map(self._may_be_misread, derived.VALUES[name][1]))
        rule = self._rules[name]
        if rule.of and self._may_be_misread(rule.of):
            return True
        if rule.of and not rule.nearest:
            return False
        is_of_the_error = not rule.fact and rule.where in ("error", "source", "stack")
        return not is_of_the_error or any(each.source in pictures for each in self._error.quotes)

    def _value_of(self, name: str) -> str | None:
        if name in derived.VALUES:  # no case can give these names another meaning
            derive, names = derived.VALUES[name]
            given = [None if self._is_free_text(each) else self.get(each) for each in names]
            return derive(*given) if all(given) else None
        rule = self._rules.get(name)
        value = rule and self._by(rule)
        return value if rule and value and fits(value, rule.kind) else None

    def _by(self, rule: Value) -> str | None:
        base = self.get(rule.of) if rule.of else rule.fact and _facts(self._story).get(rule.fact)
        if rule.nearest:
            known = self._captured(rule, self._lines(rule))
            slips = math.ceil(len(base or "") / _LETTERS_FOR_EACH_SLIP)
            return base and spelling.nearest(base, known, slips)
        if rule.match:
            lines = [base or ""] if rule.of or rule.fact else self._lines(rule)
            base = next(self._captured(rule, lines), None)
        return base and _scaled(base, rule)

    def _captured(self, rule: Value, texts: Sequence[str]) -> Iterator[str]:
        """Each pattern in turn, and of each hit the first group that took part."""
        for pattern in rule.match:
            regex = capturing(filled_text(pattern, self._as_a_pattern))
            for found in (hit for text in texts for hit in regex.finditer(text)):
                if value := next(filter(None, found.groups()), None):
                    yield value.strip()

    def _as_a_pattern(self, name: str) -> str | None:
        value = self.get(name)
        return value and re2.escape(value)

    def _lines(self, rule: Value) -> Sequence[str]:
        group = self._error.group
        match rule.where:
            case "error":  # without the line that only announces an inner exception
                lines = self._error.text.decode().split("\n")
                return ["\n".join(t for t in lines if Kind.WRAPPER not in formats().kinds_of(t))]
            case "source":
                frame = users_frame(group.first.own_frame, group.first.frames) if group else None
                return [frame.source] if frame and frame.source else []
            case "stack":  # the innermost first
                frames = reversed(group.first.frames if group else ())
                return [text for each in frames for text in (each.frame.source or "", each.label)]
        return ["\n".join(q.text for q in each.quotes) for each in (self._error, *self._log)]


@cache
def common_values() -> dict[str, Value]:
    """Checking them would compile every pattern at each start, so a test does that."""
    rules = common.section("values").items()
    return {name: Value.model_validate(rule, context=ALREADY_CHECKED) for name, rule in rules}


def _scaled(value: str, rule: Value) -> str | None:
    """Rounded up to a whole number, and with its unit."""
    if rule.times == 1 and rule.plus == 0:
        return value
    quantity = _QUANTITY.fullmatch(value) if len(value) < 20 else None
    if quantity is None:
        return None
    return f"{math.ceil(float(quantity[1]) * rule.times) + rule.plus}{quantity[2]}"


def _facts(story: Story) -> dict[str, str]:
    """The job's facts, and the parts of the answer that a value may name as one."""
    fault, progress = story.first_fault, story.progress
    stack = story.fault.first.frames if story.fault else ()
    frame = users_frame(fault.frame, stack) if fault else None
    failing = next((each.frame for each in reversed(stack) if Kind.FRAME in each.kinds), None)
    can_log_in = fault and fault.host != "localhost" and "container" not in story.facts
    parts = {
        "node": fault.host if fault and can_log_in else None,
        "rank": fault.rank if fault else None,
        "step": progress.step,
        "checkpoint": progress.checkpoint,
        "file": frame and frame.file,
        "line": frame and frame.line,
        "function": frame and frame.function,
        "source": frame and frame.source,
        "failing_file": failing and failing.file,
        "failing_function": failing and failing.function,
        "failing_source": failing and failing.source,
    }
    return {**story.facts, **{name: str(part) for name, part in parts.items() if part is not None}}
