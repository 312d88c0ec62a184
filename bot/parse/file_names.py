"""What the names of a job's files say: whose output each holds, and of which attempt."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.parse.records import Writer

_RANK = re.compile(r"(?i)(?<![a-z])(?P<local>local[-_]?)?rank[-_.=]?(?P<number>\d{1,6})(?!\d)")
_LOG_DIR = re.compile(r"attempt_(?P<attempt>\d{1,4})[/\\](?:(?P<local_rank>\d{1,3})[/\\])?")
_RANK_OF_A_MATRIX = re.compile(r"(?i)(lora|dora|adapter|svd|low|matrix)[-_.]?rank")
_PLAIN_NAME = re.compile(
    r"(?i)((std)?(out|err)|logs?|txt|gz|bz|xz|zst|train|worker|debug|output|global|job|node|[\W\d_])*"
)


def writers_of(names: Sequence[str]) -> list[Writer]:
    """`sft_rank16` may be a run's name, so a rank counts only in a plain name or in a series."""
    paths = ["/".join(re.split(r"[/\\]", name)[-2:]) for name in names]
    series = Counter(re.sub(r"\d+", "", path) for path in set(paths))
    return [
        _writer(name, path, series[re.sub(r"\d+", "", path)] > 1)
        for name, path in zip(names, paths, strict=True)
    ]


def attempt_of(name: str) -> int | None:
    """torchrun's `--log-dir` has a folder for each attempt, counted from 0."""
    found = _LOG_DIR.search(name)
    return int(found["attempt"]) if found else None


def _writer(name: str, path: str, in_a_series: bool) -> Writer:
    if (folder := _LOG_DIR.search(name)) and folder["local_rank"]:
        return Writer(local_rank=int(folder["local_rank"]))
    for part in reversed(_RANK_OF_A_MATRIX.sub("", path).split("/")):
        for found in reversed(list(_RANK.finditer(part))):
            number = int(found["number"])
            if in_a_series or _PLAIN_NAME.fullmatch(_RANK.sub("", part)[:100]):
                return Writer(local_rank=number) if found["local"] else Writer(rank=number)
    return Writer()
