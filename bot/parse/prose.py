"""The reporter's own words: which lines they are."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from bot.intake import names
from bot.intake.records import Excerpt
from bot.parse.records import Event, Line
from bot.parse.tone import complaint
from kb.kinds import PROGRESS, Kind
from kb.patterns import Scanner

_MAX_LINES = 60
_SHORT = 12  # lines: so short a text with no error in it is a description
_LONG = 100  # lines: in so long a text, a person's words stand at its ends or around a fence
_END = 5  # lines
_WORDS_IN_A_MARK = 3  # such as "Training finished"

_PERSONAL, _UNSPACED, _MACHINE = range(3)
_SIGNS = Scanner(
    [
        [
            r"\b(I|I'm|I've|[Ww]e|[Mm]y|[Oo]ur|me|[Aa]ny(one|body)|[Hh]i|[Hh]ello|[Tt]hanks)[ ,!.]",
            r"[a-z]\?( |$)|我|请问|[吗呢？]|ですか|ください|나요|세요|\p{Cyrillic}\?|؟|¿",
        ],
        [r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Devanagari}]"],
        [
            r"^[$#>|{\[(/]|^--|\w=\S+ +\S+=|%\||^[\w.-]+ *[:=] *\S+$|^\S+$|^- \[[ xX]\]",
            r"^(python3?|torchrun|deepspeed|accelerate|export|pip|srun|bash|sh) ",
            r"^[-*] [\w `()?/-]{1,40}:|^!\[|^<|^_No response_",
        ],
    ]
)
_FIELD_LABEL = re.compile(r"^#{1,6} |^\*\*[^*]{1,60}\*\*:?$")
_TAG = re.compile(r"(?i)^\W*\[[^\]]{0,30}\b(bug|help)\b[^\]]{0,20}\]:?")
_EXCEPTION = re.compile(r"\W*[\w.]+(Error|Exception|Warning):")
_WORD = re.compile(r"(?:[^\W\d_]|'){2,}")


def reporters_words(
    excerpt: Excerpt,
    lines: Sequence[Line],
    events: Sequence[Event],
    fenced: Collection[int],
    among_others: bool,
) -> list[Line]:
    """In a bare log, none. A text is a report if it opens with a title or speaks in person.

    `lines` and `events` are this excerpt's, and `fenced` holds the orders of its lines in fences.
    The result includes the lines of errors that the reporter only quotes.
    """
    numbers = [number for number, _ in excerpt.lines]
    has_title = len(numbers) == 1 or (len(numbers) > 1 and numbers[1] > numbers[0] + 1)
    first = min((line.order for line in (*lines[:1], *(e.line for e in events[:1]))), default=0)
    shows_work = any(not line.kinds.isdisjoint(PROGRESS) for line in lines)
    is_long = len(numbers) > _LONG and not fenced

    def is_title(line: Line) -> bool:
        is_first = has_title and line.order == first and line.quote.line == numbers[0]
        return is_first and not line.prefixed and Kind.BAR not in line.kinds

    def may_be_spoken(line: Line) -> bool:
        at_an_end = not is_long or not numbers[_END] <= line.quote.line < numbers[-_END]
        is_an_end_mark = Kind.FINISHED in line.kinds and line.body.count(" ") < _WORDS_IN_A_MARK
        is_output = Kind.CHATTER in line.kinds or (line.only_quotes and not is_title(line))
        return at_an_end and not (line.order in fenced or is_output or is_an_end_mark)

    def is_personal(line: Line) -> bool:
        if line.prefixed or line.level or _EXCEPTION.match(line.body):
            return False
        signs = _SIGNS.hits(line.quote.text)
        # Programs print such scripts too, so beside a running job's output it takes more.
        if _UNSPACED in signs:
            return _PERSONAL in signs or not (shows_work or is_long) or bool(fenced)
        return signs == [_PERSONAL]

    quoting = {
        event.line.order: event.line
        for event in events[:_MAX_LINES]
        if not event.frames
        and event.first_line == event.line.quote.line
        and (is_title(event.line) or is_personal(event.line))
    }
    sentences = (
        line
        for line in sorted([*lines, *quoting.values()], key=lambda line: line.order)
        if may_be_spoken(line)
        and (is_title(line) or not shows_work or is_personal(line))
        and (_is_sentence(line) or (is_title(line) and (_is_wordy(line) or line.order in quoting)))
    )
    words = list(islice(sentences, _MAX_LINES))
    titles = [line for line in words if is_title(line)]
    # An error is a title, and not the log's own first line, if words or a log come after it.
    body_is_blank = len(numbers) == 1 < excerpt.total_lines and not names.is_log(excerpt.name)
    has_a_body = _has_a_comment(words) or bool(fenced) or (body_is_blank and among_others)
    is_report = (
        any(map(is_personal, words))
        or any(
            line.kinds <= {Kind.SIGNAL_NAME} or line.order not in quoting or has_a_body
            for line in titles
        )
        or (len(numbers) <= _SHORT and not events and not shows_work)
    )
    return words if is_report else []


def _has_a_comment(words: Sequence[Line]) -> bool:
    """Below an error that a script outlives, a sentence is the script's unless it tells of one."""
    if words and Kind.SCRIPT_GOES_ON in words[0].kinds:
        return complaint("", [line.quote.text for line in words[1:]], has_a_picture=False) > 0
    return len(words) > 1


def _is_wordy(title: Line) -> bool:
    return " " in title.body or title.body.isalpha()


def _is_sentence(line: Line) -> bool:
    """Whether a person might have written it."""
    text = _TAG.sub("", line.quote.text).strip()
    if line.prefixed or line.level or _FIELD_LABEL.match(text):
        return False
    signs = _SIGNS.hits(text.lstrip("[(>"))
    letters = sum(map(len, _WORD.findall(text)))
    return _UNSPACED in signs or (_MACHINE not in signs and letters > 0.5 * len(text))
