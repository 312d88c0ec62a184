"""Paths from a command line to excerpts: files, folders of per-rank logs, standard input."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from bot.intake.excerpt import read_stream
from bot.intake.records import Excerpt, InputError, InputTooLargeError, natural_order
from bot.intake.selection import Budget
from bot.intake.stream import NoTextError

MAX_FILES = 20_000
_PROGRESS_FROM_BYTES = 32 << 20

# Source and settings mention errors without having had them; data and weights are no text.
_NOT_A_LOG = re.compile(
    r"(?i)(\.(pyc?|ipynb|sh|sbatch|ya?ml|toml|cfg|ini|md|rst|html?|js|css|[ct]sv|jsonl?|xml|lock"
    r"|c|cc|cpp|cuh?|h|hpp|so|pt|pth|ckpt|bin|safetensors|distcp|onnx|gguf|npy|npz|pkl|h5|arrow"
    r"|parquet|png|jpe?g|gif|wav|mp[34]|zip|tar|tgz|tar\.gz|wandb|model)"
    r"|\.tfevents\..*|^(vocab|merges|requirements).*\.txt)$"
)
_JSON_LOG = re.compile(r"(?i)(error|log).*\.jsonl?$")


def read_paths(paths: Sequence[str | Path], site_patterns: tuple[str, ...] = ()) -> list[Excerpt]:
    """Read everything as one job. Binary files are skipped inside folders only."""
    files = {
        file: file != path
        for path in map(str, paths)
        for file in (_logs_in(path) if os.path.isdir(path) else [path])
    }
    budget = Budget(max(1, len(files)), site_patterns)
    excerpts: dict[str, Excerpt] = {}
    for file in sorted(files, key=natural_order):  # the order given must not decide what is kept
        name = "stdin" if file == "-" else file
        try:
            with _opened(file) as stream:
                excerpts[file] = read_stream(name, stream, budget)
        except NoTextError as error:
            if error.empty:
                excerpts[file] = Excerpt(error.name, (), 0)
            elif not files[file]:
                raise
        except OSError as error:
            raise InputError(f"cannot read {name}: {error.strerror or error}") from None
    # A healthy rank's stderr is empty, and so may be a stuck one's: its name still counts.
    if any(excerpt.lines for excerpt in excerpts.values()):
        return [excerpts[file] for file in files if file in excerpts]
    if named := [excerpt.name for file, excerpt in excerpts.items() if not files[file]]:
        raise NoTextError(named[0], empty=True)
    raise InputError(f"no logs in {', '.join(map(str, paths))}")


def _logs_in(folder: str) -> list[str]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [f for f in folders if not f.startswith(".") and f != "site-packages"]
        for name in names:
            path = os.path.join(parent, name)
            is_log = _JSON_LOG.search(name) or not _NOT_A_LOG.search(name)
            if is_log and not name.startswith(".") and os.path.isfile(path):
                found.append(path)
        if len(found) > MAX_FILES:
            raise InputTooLargeError(f"{folder} holds over {MAX_FILES:,} files; name the logs")
    return sorted(found, key=natural_order)


@contextmanager
def _opened(file: str) -> Iterator[BinaryIO]:
    if file == "-":
        yield sys.stdin.buffer
        return
    with open(file, "rb") as stream:
        size = os.fstat(stream.fileno()).st_size
        if size < _PROGRESS_FROM_BYTES or not sys.stderr.isatty():
            yield stream
            return
        from tqdm import tqdm

        with tqdm.wrapattr(stream, "read", total=size, desc="Reading", leave=False) as watched:
            yield watched
