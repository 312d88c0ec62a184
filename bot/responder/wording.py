"""Sentences that every reply format shares. They are plain text, and each format escapes them."""

from bot.answer import Answer, Candidate, FirstFault, Outcome
from kb.schema import Fix

PROVEN = "This fault and its fix are reproduced in firstfault's fault lab."
_PLACES = {
    "docker": "Docker", "kubernetes": "Kubernetes", "slurm": "Slurm", "bare": "plain machine",
    "windows": "Windows", "wsl": "WSL", "macos": "macOS", "notebook": "notebook",
}  # fmt: skip
_OUTCOMES = {
    Outcome.FINISHED: "The job ran to its end.",
    Outcome.FAILED: "The job failed.",
    Outcome.UNFINISHED: "The log stops with no sign of the job's end, so it may still be running.",
}


def certainty(answer: Answer, candidate: Candidate) -> str:
    sure = answer.verdict == "diagnosed" and candidate is answer.candidates[0]
    share = f"{candidate.confidence:.0%}" if candidate.confidence >= 0.01 else "under 1%"
    if sure:
        return f"{'confirmed' if answer.decided_by else 'likely'} ({share})"
    return f"{'possible' if candidate.confidence >= 0.05 else 'unlikely'} ({share})"


def fault_label(answer: Answer) -> str:
    """What the quoted line is. While the error itself is missing, it is not the first fault."""
    if answer.verdict != "need-log":
        return "First fault"
    cut_off = answer.first_fault and answer.first_fault.cut_off
    return "The unfinished traceback" if cut_off else "The launcher's report"


def origin(fault: FirstFault) -> str:
    """Whose line it is, such as `rank 3 on node17`; empty if the log does not say."""
    if fault.from_a_witness:
        witness = "another rank" if fault.reported_by is None else f"rank {fault.reported_by}"
        return f"{witness}, about {_culprit(fault)}"
    return _culprit(fault)


def _culprit(fault: FirstFault) -> str:
    who = ""
    if fault.rank is not None:
        who = f"rank {fault.rank}"
    elif fault.local_rank is not None:
        who = f"local rank {fault.local_rank}"
    return " on ".join(filter(None, [who, fault.host]))


def own_code(answer: Answer, limit: int = 300) -> str:
    """Where the first fault's traceback was last in the user's code; empty if it never was."""
    frame = answer.first_fault.frame if answer.first_fault else None
    if frame is None:
        return ""
    place = frame.file[-limit // 2 :] + (f":{frame.line}" if frame.line else "")
    source = f": {frame.source}" if frame.source else ""
    return shortened(f"at {place}, in {frame.function}{source}", limit)


def course(answer: Answer) -> list[str]:
    """How the job ended, and how far it got."""
    if answer.outcome is None:
        return []
    progress = answer.progress
    figures = [
        *[f"step {progress.step}"] * (progress.step is not None),
        *[
            f"loss {progress.loss:.4g}"
            if isinstance(progress.loss, float)
            else f"loss {progress.loss}"
        ]
        * (progress.loss is not None),
    ]
    reached = f" It last logged {' and '.join(figures)}." * bool(figures)
    saved = f" Its last checkpoint was {shortened(progress.checkpoint or '', 200)}." * bool(
        progress.checkpoint
    )
    return [_OUTCOMES[answer.outcome] + reached + saved]


def node(answer: Answer) -> str | None:
    """Where to run the script, if the log gives a name that one can log in to."""
    host = answer.first_fault.host if answer.first_fault else None
    return None if host == "localhost" or "container" in answer.facts else host


def quoted_lines(answer: Answer, limit: int = 300) -> list[str]:
    """The first fault and the top cause's evidence, each after its line number."""
    fault = answer.first_fault
    quotes = [fault.quote] if fault else []
    quotes += answer.candidates[0].evidence if answer.candidates else ()
    lines = []
    for quote in dict.fromkeys(quotes):
        other_file = "" if fault and quote.source == fault.source else f"{quote.source}:"
        lines.append(f"{other_file}{quote.line} | {shortened(quote.text, limit)}")
    if frame := own_code(answer, limit):
        lines.insert(1, f"  {frame}")
    return lines


def fix_scope(fix: Fix) -> str:
    """Where a fix applies and what it needs, such as `Docker, as root`; often empty."""
    return ", ".join([*(_PLACES[place] for place in fix.where), *["as root"] * fix.root])


def remarks(answer: Answer) -> list[str]:
    """What else to know about the log. These may hold host and file names from it."""
    sentences = course(answer)
    if result := answer.decided_by:
        values = " ".join(f"{key}={value}" for key, value in result.values.items())
        verb = "Decided by" if answer.verdict == "diagnosed" else "Supported by"
        sentences.append(f"{verb} the check {result.check} on {result.host}: {values or 'FAIL'}.")
    if same := sum(state.role == "same" for state in answer.ranks):
        sentences.append(f"{same} other rank{'s' * (same > 1)} failed in the same way.")
    home = answer.first_fault.source if answer.first_fault else None
    harmless = "did not stop the job" if answer.verdict == "no-failure" else "is not the cause"
    # Beside a fault, a harmless warning is not worth a sentence; an error that was survived is.
    noise = [each for each in answer.noise if not (each.case and answer.first_fault)]
    others = [(each, "is a consequence") for each in answer.consequences[:2]]
    others += [(each, harmless) for each in noise[:1]]
    for other, role in others:
        where = "" if other.source == home else f" of {other.source}"
        sentences.append(f"Line {other.line}{where} {role}: {other.why}.")
    return sentences + list(answer.notes) + _secrets(answer)


def shortened(text: str, limit: int = 300) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _secrets(answer: Answer) -> list[str]:
    advice = (
        "The text holds a token, key or password. It is masked here; rotate it if you shared it."
    )
    return [advice] * bool(answer.secrets_masked)
