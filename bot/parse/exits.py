"""Reads how a process ended, and what the numbers and words for signals mean."""

from bot.parse.lines import writer_from
from bot.parse.records import Exit
from kb.format import formats
from kb.kinds import EXITS, Kind

# Linux's numbers: the log's machine decides, not ours.
_SIGNALS = {
    1: "SIGHUP", 2: "SIGINT", 3: "SIGQUIT", 4: "SIGILL", 5: "SIGTRAP", 6: "SIGABRT", 7: "SIGBUS",
    8: "SIGFPE", 9: "SIGKILL", 10: "SIGUSR1", 11: "SIGSEGV", 12: "SIGUSR2", 13: "SIGPIPE",
    14: "SIGALRM", 15: "SIGTERM", 24: "SIGXCPU", 25: "SIGXFSZ",
}  # fmt: skip
_WORDS = {
    "killed": "SIGKILL", "segmentation fault": "SIGSEGV", "segfault": "SIGSEGV",
    "bus error": "SIGBUS", "illegal instruction": "SIGILL", "aborted": "SIGABRT",
    "illegal hardware instruction": "SIGILL", "floating point exception": "SIGFPE",
    "floating-point exception": "SIGFPE", "terminated": "SIGTERM", "hangup": "SIGHUP",
    "interrupt": "SIGINT", "access violation": "SIGSEGV", "abort": "SIGABRT", "已杀死": "SIGKILL",
    "段错误": "SIGSEGV", "总线错误": "SIGBUS", "非法指令": "SIGILL", "浮点数例外": "SIGFPE",
    "已放弃": "SIGABRT",
}  # fmt: skip
_WINDOWS = {0xC0000005: "SIGSEGV", 0xC000001D: "SIGILL", 0xC0000409: "SIGABRT"}


def read_exit(text: str, body: str | None = None) -> Exit | None:
    """None also for exit code 0. `body` is the text without a logger's header."""
    body = text if body is None else body
    for kinds in (EXITS, {Kind.SIGNAL_NAME}):
        for owner, rule in formats().rules_for(body, kinds):
            fields = rule.captures(text) or rule.captures(body)
            code = int(fields["code"]) if "code" in fields else None
            if code == 0:
                return None
            signal = _signal_named(fields.get("signal", "")) or signal_of(code)
            first = Kind.FIRST_EXIT in rule.kind
            return Exit(signal, code, owner.launcher, writer_from(fields), first)
    return None


def signal_of(code: int | None) -> str | None:
    """Python reports signal N as -N, a shell as 128 + N, and a shell around Python as 256 - N."""
    if code is None or code in (-1, 255, 254):  # sys.exit(-1) is far commoner than SIGHUP
        return None
    number = -code if code < 0 else code - 128 if code < 192 else 256 - code
    return _WINDOWS.get(code % (1 << 32)) or _SIGNALS.get(number)


def _signal_named(name: str) -> str | None:
    if name.isdecimal():
        return _SIGNALS.get(int(name))
    return name if name.startswith("SIG") else _WORDS.get(name.lower())
