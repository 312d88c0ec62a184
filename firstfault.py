"""firstfault's Python API. These names are public; `bot`, `indexer` and `kb` are not.

>>> import firstfault
>>> answer = firstfault.diagnose("OSError: [Errno 24] Too many open files")
>>> answer["diagnoses"][0]["cause"]
'open-files-limit'
"""

import functools as _functools
import os as _os
import pathlib as _pathlib
import re as _re
import typing as _typing

from bot import answer as _answer
from bot import brief as _brief
from bot import engine as _engine
from bot import llm as _llm
from bot.errors import UsageError
from bot.intake import excerpt as _excerpt
from bot.intake import files as _files
from bot.intake.records import Excerpt as _Excerpt
from bot.intake.records import InputError
from bot.responder import script as _script
from kb import check as _check
from kb import site as _site

__all__ = ["InputError", "UsageError", "diagnose", "preflight"]

_Log = str | _os.PathLike[str]
_NAME_OF_A_LOG = _re.compile(r"[^\s:]+\.(?:log|out|err|txt|gz)")  # also if it is misspelt


def diagnose(*logs: _Log, cases: _Log | None = None) -> dict[str, _typing.Any]:
    """Diagnose one job, and return the JSON of `firstfault diagnose` as a dict.

    A `str` is log text or pre-flight output; a `Path` is a file or a folder of logs.
    `cases` is a folder of your own cases, read once for each process.
    """
    engine, excerpts = _read(logs, cases)
    answer = engine.diagnose(excerpts)
    if model := _llm.model_for(answer):
        answer = _llm.with_reply(answer, model.ask(_brief.brief_of(engine, excerpts, answer)))
    return _answer.to_json(answer)


def preflight(*logs: _Log, cases: _Log | None = None) -> str:
    """The pre-flight script for that failure, or the general one if no log is given."""
    if not logs:
        _load(cases)  # for the site's own checks
        return _script.script_for(None)
    engine, excerpts = _read(logs, cases)
    return _script.script_for(engine.diagnose(excerpts))


def _read(logs: tuple[_Log, ...], cases: _Log | None) -> tuple[_engine.Engine, list[_Excerpt]]:
    if not logs:
        raise InputError("give a log's text or path")
    texts = [log for log in logs if isinstance(log, str)]
    for text in texts:
        if "\n" not in text and (_os.path.exists(text) or _NAME_OF_A_LOG.fullmatch(text)):
            raise InputError(
                f"{text!r} names a file, but a str is read as log text; pass Path({text!r})"
            )
    paths = [_pathlib.Path(log) for log in logs if not isinstance(log, str)]
    engine = _load(cases)
    excerpts = _files.read_paths(paths, engine.site_patterns) if paths else []
    for number, text in enumerate(texts, 1):
        name = f"text {number}" if len(texts) > 1 else "text"
        excerpts.append(_excerpt.read_text(name, text, engine.site_patterns))
    return engine, excerpts


def _load(cases: _Log | None) -> _engine.Engine:
    return _engine_for(_pathlib.Path(cases).expanduser().resolve() if cases else None)


@_functools.lru_cache(maxsize=4)
def _engine_for(cases: _pathlib.Path | None) -> _engine.Engine:
    """Cases may differ from call to call, but checks and formats belong to the whole process."""
    current = _site.folder()
    is_another = cases != (current and current.resolve())
    if is_another and _site.files(cases, _site.CHECKS, _site.FORMATS):
        if _check.load_checks.cache_info().currsize:
            raise UsageError(
                f"{cases} holds checks or formats, which a process reads once."
                " Give it as `cases` in the first call, or name it in FIRSTFAULT_CASES."
            )
        _site.choose(cases)
    return _engine.Engine.load(cases)
