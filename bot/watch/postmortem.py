"""A job's output and status to an answer."""

import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

from bot import llm
from bot.answer import Answer, Outcome, Verdict, to_json
from bot.brief import brief_of
from bot.engine import Engine
from bot.errors import UsageError
from bot.intake.excerpt import read_stream, read_text
from bot.intake.files import read_paths
from bot.intake.records import Excerpt, InputError
from bot.parse.exits import read_exit, signal_of
from bot.responder import paragraph
from bot.responder.text import to_text
from bot.watch.checks import can_measure, measure
from bot.watch.knowledge import load_engine, load_site
from bot.watch.log_dir import LogDir
from bot.watch.records import Findings, JobSpec
from kb.signatures import message_patterns

_LOG_NAME = "job output"
_CLOSING_LINES = 100  # where a launcher says how the job ended
_MOST_SKIPPED_CASES = 5
_NOTHING_SHOWN = (
    "Its output shows no error.\nIf it keeps logs in files, run: firstfault diagnose FILE..."
)


def read(stream: IO[bytes], cases: Path | None) -> Excerpt:
    """What a diagnosis needs of the output. Memory is bounded, and nothing touches the disk."""
    try:
        return read_stream(_LOG_NAME, stream, message_patterns(load_site(cases).cases.values()))
    except InputError:
        while stream.read(1 << 16):
            pass
        return Excerpt(_LOG_NAME, (), 0)


def explain(
    job: JobSpec,
    output: Excerpt,
    status: int | None,
    log_dir: LogDir | None,
    stacks: Sequence[Excerpt],
) -> Iterator[Findings]:
    """First from the logs alone, in case time runs out, and then with the checks' results.

    `status` is None for a job that we ended, as `stacks` then says.
    """
    site = load_site(job.cases)
    engine = load_engine(site)
    files, notes = _rank_files(log_dir, engine) if log_dir else ([], [])
    files += stacks if status != 0 else ()
    notes += site.skipped[:_MOST_SKIPPED_CASES]
    heading = f"firstfault: the job {_ending(status)}."

    def findings(answer: Answer, confirm: str | None) -> Findings:
        outcome = _outcome(answer, status)
        answer = replace(answer, outcome=outcome, notes=(*answer.notes, *notes))
        if _rests_on_status(answer, output):
            return Findings("\n".join([f"{heading} {_NOTHING_SHOWN}", *notes]), to_json(answer))
        return Findings(f"{heading}\n\n{to_text(answer, confirm).rstrip()}", to_json(answer))

    says_enough = status is None or (
        status and output.lines and not _signal_went_unsaid(output, status)
    )
    logs = [output if says_enough else _with_status(output, status or 0), *files]
    answer = engine.diagnose(logs)
    if status and says_enough and answer.verdict is Verdict.NO_FAILURE:
        logs = [_with_status(output, status), *files]
        answer = engine.diagnose(logs)
    if status == 0 and not (answer.first_fault and answer.first_fault.from_log):
        # A few lines of output can read like someone's complaint, but this job passed.
        answer = Answer(Verdict.NO_FAILURE, progress=answer.progress, facts=answer.facts)
    best = findings(answer, "firstfault preflight LOG")
    yield best
    if status == 0 or _rests_on_status(answer, output):
        return

    worth_measuring = answer.checks and can_measure(answer, job.command)
    if worth_measuring and (measured := measure(answer, job.command)):
        logs.append(read_text("checks", measured))
        answer = engine.diagnose(logs)
        best = findings(answer, None)
        yield best
    yield from _with_the_model(best, engine, logs, answer)


def _with_the_model(
    best: Findings, engine: Engine, logs: Sequence[Excerpt], answer: Answer
) -> Iterator[Findings]:
    try:
        model = llm.model_for(answer)
    except UsageError as error:
        yield replace(best, text=f"{best.text}\n\nfirstfault: {error}")
        return
    if model:
        yield replace(best, model_follows=True)
        reply = model.ask(brief_of(engine, logs, answer, project=Path()))
        yield replace(best, text=paragraph.as_text(reply))


def _rank_files(log_dir: LogDir, engine: Engine) -> tuple[list[Excerpt], list[str]]:
    """Their excerpts, or a note on why there are none."""
    launches = log_dir.launches()
    if len(launches) > 1:
        return [], [f"{log_dir.folder} was not read, since other jobs began to log there too."]
    try:
        return (read_paths(launches, engine.site_patterns) if launches else []), []
    except InputError:  # with no `--redirects` or `--tee`, torchrun leaves the folder empty
        return [], []


def _outcome(answer: Answer, status: int | None) -> Outcome:
    """A script may exit with 0 after its training failed, so only then does the log decide."""
    return Outcome.FAILED if status != 0 or answer.outcome is Outcome.FAILED else Outcome.FINISHED


def _ending(status: int | None) -> str:
    if status is None:
        return "was ended for making no progress"
    if status >= 0:
        return f"exited with status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"was ended by {names.get(-status, f'signal {-status}')}"


def _signal_went_unsaid(log: Excerpt, status: int) -> bool:
    by_signal = status < 0 or signal_of(status) is not None
    return by_signal and not any(read_exit(text) for _, text in log.lines[-_CLOSING_LINES:])


def _rests_on_status(answer: Answer, output: Excerpt) -> bool:
    """The only sign of a failure is the line that `_with_status` added."""
    fault = answer.first_fault
    added = bool(fault and fault.source == output.name and fault.line > output.total_lines)
    return added and answer.verdict is Verdict.NEED_LOG and not answer.candidates


def _with_status(log: Excerpt, status: int) -> Excerpt:
    # An exit code of -1 would be read as sys.exit(-1).
    how = "was killed by signal 1" if status == -1 else f"exited with exit code {status}"
    last = log.total_lines + 1
    return replace(log, lines=(*log.lines, (last, f"Process {how}")), total_lines=last)
