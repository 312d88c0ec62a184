"""A question that stands on its own. It is no evidence, so it changes nothing."""

import re
from dataclasses import replace

from bot.chat.meanings import Request
from bot.chat.message import Message
from bot.chat.scene import Scene, Turn, telling
from bot.responder.reply import Reply, fix, sources, text
from kb.chat import Definition, terms
from kb.schema import Source

_XID = re.compile(r"(?<![a-z])xid\D{0,12}(\d{1,3})(?!\d)")
_EXIT_CODE = re.compile(
    r"(?:exit|return|code|status|rc|код|código(?: de salida)?|退出码|返回码|コード|코드)"
    r"(?:ed|s)?(?: with| of| is)?[ :=]*(-?\d{1,3})(?!\d)"
)
_SIGNAL = re.compile(r"signal[ :]*(\d{1,2})(?!\d)")
_SHELL_OFFSET = 128
_DEFINITION = re.compile(r"\b(whats?|define|tell me about|explain|difference|stand for)\b")


def look_up(scene: Scene, request: Request) -> Turn:
    message = request.message
    if direct := _direct_answer(scene, message):
        return telling(scene, direct)
    if scene.diagnosis is None and message.plain.isascii() and not message.particulars.stems:
        return telling(scene, text("Only the job's log can tell. Paste it, or the error in it."))
    cases = tuple(scene.engine.search(message.text, limit=3)) if message.text else ()
    if not cases:
        none = text("No case is close to that question. Other words or the log may help.")
        return replace(telling(scene, none), open_question=message.text or None)
    best = cases[0]
    reply = text(f"The closest case: {best.title}.", best.summary)
    reply += fix(best.fixes_without_a_log[0]) if message.has("how") else ()
    reply += sources(best.sources[:1])
    if scene.diagnosis is None:
        return Turn("lookup", scene, reply, cases=cases)
    if all(best.cause != candidate.cause for candidate in scene.candidates):
        reply = text("This is in general, and not about your log.") + reply
    return replace(telling(scene, reply), open_question=message.text)


def _direct_answer(scene: Scene, message: Message) -> Reply:
    """For an Xid, an exit code, a signal or a term that kb/chat/terms.yaml has."""
    found = (
        _xid(message.plain) or _exit_code(message.plain) or _signal(message.plain) or _term(message)
    )
    if found is None:
        return ()
    definition, source = found
    case = scene.general_case(definition.cause)
    usual = f"The usual cause: {case.title}." if case else None
    if case and any(each.cause == case.cause for each in scene.candidates[:1]):
        usual = None  # it is on the screen
    return text(definition.text, usual) + sources([source])


_Found = tuple[Definition, Source] | None


def _xid(plain: str) -> _Found:
    if not (match := _XID.search(plain)):
        return None
    unknown = Definition(
        text="It is a report of the NVIDIA driver, and no common one. The catalog lists them all."
    )
    known = terms().xids.get(int(match[1]), unknown)
    return _opening(f"Xid {int(match[1])}:", known), terms().sources["xids"]


def _exit_code(plain: str) -> _Found:
    if not (match := _EXIT_CODE.search(plain)):
        return None
    code, shell = int(match[1]), terms().sources["shell"]
    if known := terms().exit_codes.get(code):
        return _opening(f"Exit code {code}:", known), shell
    number = -code if code < 0 else code - _SHELL_OFFSET
    if not (signal := terms().signals.get(number)):
        own = f"Exit code {code} is the program's own choice. Its log has the reason."
        return Definition(text=own), shell
    how = (
        "is how Python reports"
        if code < 0
        else f"is {_SHELL_OFFSET} + {number}: the shell's way to report"
    )
    opening = f"Exit code {code} {how} death by signal {number}, {signal.name}."
    return _opening(opening, signal), terms().sources["signals"] if code < 0 else shell


def _signal(plain: str) -> _Found:
    numbers = [int(number) for number in _SIGNAL.findall(plain)]
    named = [
        (number, signal)
        for number, signal in terms().signals.items()
        if number in numbers or signal.name.lower() in plain
    ]
    if not named:
        return None
    told = " ".join(f"{signal.name} is signal {number}. {signal.text}" for number, signal in named)
    cause = None if named[1:] else named[0][1].cause
    return Definition(text=told, cause=cause), terms().sources["signals"]


def _term(message: Message) -> _Found:
    """ "What is /dev/shm?" asks for a definition, and "how big should it be?" for a case."""
    asks_what = message.has("means") or _DEFINITION.match(message.clauses[-1].plain)
    if not asks_what or message.has("why", "platform", "fails"):
        return None
    term = next((each for each in terms().words if each.words.search(message.plain)), None)
    return (term, terms().sources[term.source]) if term else None


def _opening(words: str, definition: Definition) -> Definition:
    return Definition(text=f"{words} {definition.text}", cause=definition.cause)
