"""Where a job was told to write, as patterns such as `%x-%j.out`, and the files that they mean."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from bot.cluster import nodes
from bot.cluster.records import SlurmRecord

_SCRIPT_BYTES = 64 << 10
_FIELD = re.compile(r"%(\d{0,2})([%AaJjNnstux])|[^%]+|%")
_JOB_ID_FIELD = re.compile(r"%\d*[AJj]")
_OPTION = re.compile(r"(?:--(?:out(?:put)?|err(?:or)?)(?:=|$)|-[oe])(.*)")
_WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|\S)+""")
_NO_VALUE = re.compile(r"--(parsable|exclusive|(no-)?requeue|hold|wait|label|unbuffered)|-[HWlu]")


def patterns_of(record: SlurmRecord) -> Iterator[str]:
    """Once Slurm has forgotten them, from the job's command lines and its script."""
    submission, *steps = record.commands or [""]
    if record.outputs:
        yield from record.outputs
    else:
        yield from _output_options(submission.split()[1:])
        yield from _output_options(_directives(submission, record.folder))
        yield "slurm-%A_%a.out" if "_" in record.id else "slurm-%j.out"
    for step in steps:
        yield from _output_options(step.split()[1:])


def holds_the_id(pattern: str) -> bool:
    """Then no later job can have overwritten its file."""
    return bool(_JOB_ID_FIELD.search(pattern))


def as_glob(pattern: str, record: SlurmRecord) -> str:
    """See "filename pattern" in sbatch's manual. Steps, nodes and tasks may be any."""
    array, _, task = record.id.partition("_")
    numbers = {"A": array, "a": task or "4294967294", "j": record.number, "J": record.number}
    texts = {"%": "%", "u": record.user, "x": record.name}
    hosts = nodes.expanded(record.nodes)

    def filled(field: re.Match[str]) -> str:
        width, letter = field.groups()
        if letter in numbers:
            return numbers[letter].zfill(min(10, int(width or 0))) + ".*" * (letter == "J")
        if letter == "N" and len(hosts) == 1:
            return hosts[0]
        return glob.escape(texts.get(letter, field[0])) if letter in (None, *texts) else "*"

    return os.path.join(glob.escape(record.folder), _FIELD.sub(filled, pattern))


def _output_options(words: Iterable[str]) -> Iterator[str]:
    """Up to the script or the program, whose own `-o` is something else."""
    option = ""
    for word in words:
        if not word.startswith("-"):
            if not option:
                return
            yield from [word] * bool(_OPTION.fullmatch(option))
            option = ""
        elif (found := _OPTION.fullmatch(word)) and found[1]:
            yield found[1]
            option = ""
        else:
            has_value = "=" in word or (len(word) > 2 and not word.startswith("--"))
            option = "" if has_value or _NO_VALUE.fullmatch(word) else word


def _directives(submission: str, folder: str) -> Iterator[str]:
    """The words of the #SBATCH lines that name an output, in the script as it is now."""
    for word in submission.split()[1:]:
        path = os.path.join(folder, word)
        if not os.path.isfile(path):
            continue
        with suppress(OSError), open(path, "rb") as script:
            text = os.fsdecode(script.read(_SCRIPT_BYTES))
            for line in re.findall(r"(?m)^#SBATCH\s+(.*)", text if text.startswith("#!") else ""):
                words = _WORD.findall(line.partition(" #")[0])
                named = _output_options(re.sub("[\"']", "", word) for word in words)
                yield from (f"--output={pattern}" for pattern in named)
