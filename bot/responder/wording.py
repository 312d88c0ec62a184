"""Sentences that every reply format shares. They are plain text, and each format escapes them."""

from collections.abc import Sequence

from bot.answer import Answer, Candidate, FirstFault, OtherError, Outcome, Picture, Quote
from bot.responder.quoting import essence, numbered
from kb.placeholders import names_in
from kb.schema import Blame, Fix, Rerun

SIGNATURE = "[firstfault]"  # so that an answer in a later log is not taken for the job's errors
FOR_SOME_JOBS = "These suit only some jobs. Given a log, the answer picks those that fit."
PROVEN = "This fault and its fix are reproduced in firstfault's fault lab."
_PLACES = {
    "docker": "Docker", "kubernetes": "Kubernetes", "singularity": "Apptainer", "slurm": "Slurm",
    "pbs": "PBS", "lsf": "LSF", "bare": "plain machine", "windows": "Windows", "wsl": "WSL",
    "macos": "macOS", "notebook": "notebook",
}  # fmt: skip
_OUTCOMES = {
    Outcome.FINISHED: "The job ran to its end.",
    Outcome.FAILED: "The job failed.",
    Outcome.UNFINISHED: "The log stops with no sign of the job's end, so it may still be running.",
}
_BLAMES = {
    Blame.CODE: "The problem is in the job's code, settings or data.",
    Blame.ENVIRONMENT: "The problem is in how the job is installed or launched.",
    Blame.RESOURCES: "The job outgrew what it was given.",
    Blame.HARDWARE: "The problem is the cluster's, and not the job's.",
    Blame.OUTSIDE: "The job was stopped from outside.",
}
_RERUNS = {
    Rerun.YES: "Yes, as it is.",
    Rerun.ELSEWHERE: "Yes, on another node.",
    Rerun.NO: "Not as it is.",
    None: "The log does not show whether that would help.",
}
_STOPPED_ON_PURPOSE = "Not before you know why: someone stopped it on purpose."
_LONGEST_OTHER_ERROR = 90


def certainty(answer: Answer, candidate: Candidate) -> str:
    if answer.verdict == "diagnosed" and candidate is answer.candidates[0]:
        return "confirmed" if answer.decided_by else "diagnosed"
    share = f"{candidate.confidence:.0%}" if candidate.confidence >= 0.01 else "under 1%"
    return f"{'possible' if candidate.confidence >= 0.05 else 'unlikely'} ({share})"


def rerun(answer: Answer) -> str:
    """Whether to run the job again, and whose problem it is; empty if neither is known."""
    if (answer.blame, answer.rerun) == (Blame.OUTSIDE, Rerun.NO):
        return _STOPPED_ON_PURPOSE
    if answer.blame is None:
        return _RERUNS[answer.rerun] if answer.rerun else ""
    return f"{_RERUNS[answer.rerun]} {_BLAMES[answer.blame]}"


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
    state = "The job is running." if answer.is_running else _OUTCOMES[answer.outcome]
    return [state + reached + saved]


def node(answer: Answer) -> str | None:
    """Where to run the script, if the log gives a name that one can log in to."""
    host = answer.first_fault.host if answer.first_fault else None
    return None if host == "localhost" or "container" in answer.facts else host


def quoted_lines(quotes: Sequence[Quote], own_code: str) -> list[str]:
    """Each after its line number, with the user's own frame under the first."""
    first, *others = (numbered(quote, quotes[0].source) for quote in quotes)
    return [first, *[f"  {own_code}"] * bool(own_code), *others]


def fix_text(fix: Fix) -> str:
    scope = fix_scope(fix)
    return f"({scope}) " * bool(scope) + fix.text + f" Cost: {fix.cost}" * bool(fix.cost)


def fix_scope(fix: Fix) -> str:
    """Where a fix applies and what it needs, such as `Docker, as root`; often empty."""
    return ", ".join([*(_PLACES[place] for place in fix.where), *["as root"] * fix.root])


def remarks(answer: Answer) -> list[str]:
    """What else to know about the log. These may hold host and file names from it."""
    is_a_hang = "hang" in answer.facts  # its first notes say where each rank is
    sentences = [*answer.notes * is_a_hang, *course(answer)]
    if result := answer.decided_by:
        values = " ".join(f"{key}={value}" for key, value in result.values.items())
        verb = "Decided by" if answer.verdict == "diagnosed" else "Supported by"
        sentences.append(f"{verb} the check {result.check} on {result.host}: {values or 'FAIL'}.")
    same = sum(state.role == "same" for state in answer.ranks)
    if same and "stuck_ranks" not in answer.facts:
        sentences.append(f"{same} other rank{'s' * (same > 1)} failed in the same way.")
    home = answer.first_fault.source if answer.first_fault else None
    for other in other_errors(answer):
        where = "" if other.source == home else f" of {other.source}"
        text = essence(other.text, _LONGEST_OTHER_ERROR)
        part = _part(other, answer)
        sentences.append(f"“{text}” (line {other.line}{where}) {part}: {other.why}.")
    return sentences + list(answer.notes * (not is_a_hang)) + _pictures(answer) + _secrets(answer)


def _part(other: OtherError, answer: Answer) -> str:
    if other in answer.consequences:
        return "is a consequence"
    if answer.verdict == "no-failure":
        return "did not stop the job"
    return "may or may not bear on it" if other.is_a_suspect else "is not the cause"


def other_errors(answer: Answer) -> list[OtherError]:
    """Those that a reader is likeliest to take for the cause."""
    followed = [each for each in answer.consequences if not each.is_routine]
    # Beside a fault, a harmless warning is not worth a sentence; an error that was survived is.
    noise = [each for each in answer.noise if not (each.case and answer.first_fault)]
    return [*followed[:1], *noise[:1]]


def shortened(text: str, limit: int = 300) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def picture_lines(picture: Picture, limit: int | None = None) -> str:
    """With the numbers that quotes have. Past the limit, the end, where errors are."""
    whole = "\n".join(f"{n:>3}  {text}" for n, text in enumerate(picture.lines, 1))
    return whole if limit is None or len(whole) <= limit else "…" + whole[1 - limit :]


def _pictures(answer: Answer) -> list[str]:
    if not answer.pictures:
        return []
    commands = (fix.command for each in answer.worth_naming for fix in each.fixes)
    todo = ": fill in the placeholders, or send the error as text" * any(map(names_in, commands))
    what = "pictures" if answer.pictures[1:] else "a picture"
    return [
        f"The text was read from {what}, so a name or a number may be slightly wrong. "
        f"No command is filled in from it{todo}."
    ]


def _secrets(answer: Answer) -> list[str]:
    advice = (
        "The text holds a token, key or password. It is masked here; rotate it if you shared it."
    )
    return [advice] * bool(answer.secrets_masked)
