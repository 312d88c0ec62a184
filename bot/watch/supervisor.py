"""Starts the job, stays between it and its caller, and ends as it ended."""

import errno
import os
import resource
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from bot.watch import report
from bot.watch.examiner import Examiner
from bot.watch.records import JobSpec
from bot.watch.signals import Forwarder, dies_with
from bot.watch.streams import Relay, open_outputs
from bot.watch.termination import Termination
from bot.watch.writing import say, show

_ANSWER_SECONDS = 60  # it takes a few; this is for a node that hangs
_ANSWER_SECONDS_WHEN_TOLD_TO_STOP = 8  # `docker stop` follows with SIGKILL after 10
_SHUTDOWN_SECONDS = 60  # from a signal to the end that it causes; torchrun allows its ranks 30
_SAME_BLOW_SECONDS = 0.5  # the signal that ended the job may reach us after its end
_NO_TIME_FOR_THE_MODEL = "The language model adds nothing here: no time was left for it."
_STALLED = 124  # the status of a job that we ended, as from `timeout`
_STOPS = {signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM}


class _NotStartedError(Exception):
    def __init__(self, code: int | None) -> None:
        self.code = code or errno.ENOEXEC


def supervise(job: JobSpec) -> int:
    """The job's exit status. If a signal ended the job, the same one ends this process."""
    report.clear(job.report)
    try:
        status = _watch(job)
    except _NotStartedError as error:
        message = f"cannot run {job.command[0]}: {os.strerror(error.code)}"
        say(message)
        report.write(job.report, report.no_answer("not-started", message))
        return 127 if error.code == errno.ENOENT else 126
    return status if status >= 0 else _die_by(-status)


def _watch(job: JobSpec) -> int:
    outputs = open_outputs()
    environment = _environment()
    try:
        examiner = Examiner(job)  # forked first, so that it holds none of the pipes
        relay = Relay(outputs, examiner.feed)
        forwarder = Forwarder(job.command, on_resize=relay.resize)
        tie_to_us = dies_with(os.getpid())
    except OSError as error:
        say(f"cannot watch the job ({error.strerror}), so it runs alone")
        for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these
            signal.signal(number, signal.SIG_DFL)
        try:
            os.execvpe(job.command[0], job.command, environment)
        except OSError as refusal:
            raise _NotStartedError(refusal.errno) from None

    def before_exec() -> None:
        forwarder.restore()
        tie_to_us()

    process = _start(job.command, environment, relay.job_ends, before_exec)
    forwarder.attach(process)
    examiner.started(process.pid)
    termination = Termination(process.pid)

    def mind_a_stall() -> None:
        if job.stall and (stalled := examiner.stalled()):
            show(f"\n{stalled.text}\n")
            if stalled.kill:
                termination.begin()
        termination.press_on()

    status = relay.copy_until_exit(process, mind_a_stall)
    ended = time.monotonic()
    with suppress(Exception):  # from here on, nothing may change the status
        relay.copy_while(termination.press_on)
        relay.finish()
        if status or job.report or termination.has_begun:
            relay.read_files_to_their_end()
            _answer(job, None if termination.has_begun else status, ended, examiner, forwarder)
    examiner.dismiss()
    return _STALLED if termination.has_begun else status


def _answer(
    job: JobSpec, status: int | None, ended: float, examiner: Examiner, signals: Forwarder
) -> None:
    asked = time.monotonic()

    def lately() -> set[int]:
        return signals.since(ended - _SHUTDOWN_SECONDS)

    def interrupted() -> bool:  # whoever pressed Ctrl-C knows why the job ended
        return signal.SIGINT in lately() or bool(_STOPS & signals.since(ended + _SAME_BLOW_SECONDS))

    def time_is_up() -> bool:
        seconds = _ANSWER_SECONDS_WHEN_TOLD_TO_STOP if _STOPS & lately() else _ANSWER_SECONDS
        return interrupted() or time.monotonic() > asked + seconds

    if findings := examiner.ask(status, time_is_up):
        report.write(job.report, findings.answer)  # first, since stderr's reader may be slow
        if status != 0:
            show(f"\n{findings.text}\n")
        if findings.model_follows:
            show(f"\n{examiner.paragraph(time_is_up) or _NO_TIME_FOR_THE_MODEL}\n")
    elif interrupted():
        report.write(job.report, report.no_answer("interrupted", "a signal ended the diagnosis"))
    else:
        message = "the diagnosis did not finish; give the job's output to `firstfault diagnose`"
        report.write(job.report, report.no_answer("not-finished", message))
        say(message)


def _start(
    command: Sequence[str],
    environment: Mapping[bytes, bytes],
    ends: Mapping[int, int],
    before_exec: Callable[[], None],
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command,
            stdout=ends.get(1),
            stderr=ends.get(2),
            env=environment,
            close_fds=False,  # mpirun, srun and `<(...)` hand descriptors down
            preexec_fn=before_exec,
        )
    except OSError as error:
        if error.errno != errno.ENOEXEC:
            raise _NotStartedError(error.errno) from None
    # A script with no `#!` line, which a shell runs by itself.
    return _start(["/bin/sh", "-c", 'exec "$@"', "sh", *command], environment, ends, before_exec)


def _environment() -> dict[bytes, bytes]:
    """As it was given to us. Under the C locale, Python sets LC_CTYPE when it starts."""
    environment = dict(os.environb)
    with suppress(OSError):
        given = Path("/proc/self/environ").read_bytes().split(b"\0")
        environment.pop(b"LC_CTYPE", None)
        for name, _, value in (entry.partition(b"=") for entry in given):
            if name == b"LC_CTYPE":
                environment[name] = value
    return environment


def _die_by(number: int) -> int:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # our core would replace the job's
    with suppress(OSError):  # SIGKILL has no handler to reset
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [number])
    signal.raise_signal(number)
    return 128 + number  # a container's first process survives its own signals
