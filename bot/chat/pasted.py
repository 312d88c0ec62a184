"""Tells what a program printed from what a person typed."""

import re

from bot.chat.message import Message
from bot.chat.scene import Scene
from bot.intake.records import Excerpt
from kb.signatures import Context, ErrorStack

# A longer text is a log or a report, whatever it says.
_MOST_LINES = 6
_MOST_CHARACTERS = 500
LONGEST_SENTENCE = 240  # characters on one line
A_FEW_WORDS = 4
_MOST_FIGURES = 4

_PRINTED = re.compile(
    r"^\[[^\]]*\d|^\S+\.\w+:\d+"  # a prefix in brackets, or a place in source code
    r"|^[\w.]*(Error|Exception|Warning): |^Traceback "
    r"|^\$ |\S {2,}\S+ {2,}\S+ {2,}\S"  # a prompt, or a table's columns
)
_SPOKEN = (
    "person", "asks", "why", "how", "means", "thanks", "opinion",
    "opens-yes", "opens-no", "works", "still", "no-longer", "now", "tells-a-finding", "ends-yes",
)  # fmt: skip


def message_in(typed: Excerpt) -> Message:
    """Of a long text, only enough to see that it is one."""
    lines = [line.strip() for _, line in typed.lines if line.strip()]
    return Message("\n".join(lines[: _MOST_LINES + 1]))


def opening_of(message: Message) -> Message | None:
    """The line that a person wrote above a log."""
    first, _, rest = message.text.partition("\n")
    return Message(first) if rest and _is_spoken(Message(first)) else None


def remark_on_nothing_new(scene: Scene, typed: Excerpt, message: Message) -> Message | None:
    """The words around a command's healthy output, or around the first fault quoted again."""
    lines = [] if _is_long(message) else message.text.splitlines()
    said = [line for line in lines if not _PRINTED.search(line) and _is_a_remark(Message(line))]
    if not said or scene.diagnosis is None:
        return None
    story, known = scene.engine.read([typed]), scene.diagnosis.first_fault
    fault = story.first_fault if story.shows_an_error else None
    if story.measurements or (fault and not (known and fault.text in known.text)):
        return None
    return Message("\n".join(line for line in said if not (fault and fault.text in line)))


def only_shows_a_command(message: Message) -> bool:
    return all(line.startswith("$") for line in message.text.splitlines()) and bool(message.text)


def is_a_log(scene: Scene, typed: Excerpt, message: Message) -> bool:
    lines = message.text.splitlines()
    if not lines or _is_long(message):
        return True
    if any(map(_PRINTED.search, lines)):
        return True
    if len(lines) == 1 and message.has("asks-about-it") and scene.diagnosis:
        return False
    story = scene.engine.read([typed])
    if story.measurements:
        return True
    if story.first_fault and story.first_fault.from_log:
        error = story.first_fault.text
    elif _is_a_known_message(scene, message):
        error = message.text
    else:
        return False
    # One can quote an error in a sentence. Before any diagnosis, the error is what matters.
    return not (scene.diagnosis or len(lines) == 1) or not _is_spoken(Message(error))


def _is_a_known_message(scene: Scene, message: Message) -> bool:
    """ "No CUDA GPUs are available" has no mark of an error, and reads like a denial."""
    text = message.text.encode()
    context = Context(text, text, {})
    return any(
        signature.strength == "decisive" and context.allows(signature, ErrorStack(()))
        for _, signature in scene.engine.knowledge.signatures.in_message(text)
    )


def _is_spoken(line: Message) -> bool:
    """Programs say "you" and "again" too, but they put a label first, or print many figures."""
    label, colon, _ = line.text.partition(": ")
    is_labelled = line.text.startswith("[") or bool(colon and " " not in label)
    is_labelled = is_labelled and not Message(label).has("opens-yes", "opens-no", "person")
    if is_labelled or len(line.text) > LONGEST_SENTENCE:
        return False
    if len(re.findall(r"\d+", line.text)) > _MOST_FIGURES:
        return line.has("opens-yes", "opens-no", "ends-yes", "tells-a-finding")
    is_a_bare_term = line.has("term") and len(line.plain.split()) < A_FEW_WORDS  # "exit code 139"
    return is_a_bare_term or line.has(*_SPOKEN)


def _is_a_remark(line: Message) -> bool:
    return _is_spoken(line) or line.has("not", "nothing")


def _is_long(message: Message) -> bool:
    return message.text.count("\n") >= _MOST_LINES or len(message.text) > _MOST_CHARACTERS
