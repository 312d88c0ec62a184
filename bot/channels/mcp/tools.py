"""The tools. Each only reads. Its docstring and its types are all that an agent knows of it.

A tool takes paths through `stored_path`, and returns a model from `results`. An InputError reaches
the agent as a tool error.
"""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from bot.answer import Answer
from bot.brief import brief_of
from bot.channels.mcp.results import (
    Cases,
    FoundCase,
    JobAnswer,
    Script,
    TrimmedAnswer,
    TrimmedReport,
)
from bot.cluster.job import diagnose_by_id
from bot.cluster.job_facts import facts_of
from bot.cluster.several_jobs import pointing_to_triage
from bot.cluster.triage import from_paths, from_slurm, report_of
from bot.cluster.workers import all_cores, results_of
from bot.engine import Engine
from bot.intake import names
from bot.intake.excerpt import read_text
from bot.intake.files import read_paths
from bot.intake.records import Excerpt, InputError
from bot.responder.script import command_for, script_for

_CASES = 3
_LONGEST_QUERY = 500
_HOW_TO_USE = (
    "Save it as preflight.sh and run `{command} > preflight.out` where the job ran. "
    "Then call `diagnose` with the log and preflight.out together."
)

Paths = Annotated[
    list[str] | None,
    Field(description="One job's log files, folders or archives, of any size. Best absolute."),
]
Text = Annotated[str | None, Field(description="Log text or the pre-flight script's output.")]


@dataclass(frozen=True)
class Tools:
    engine: Engine

    @property
    def all(self) -> Sequence[Callable[..., BaseModel]]:
        return [self.diagnose, self.job, self.triage, self.preflight, self.case]

    def diagnose(self, paths: Paths = None, text: Text = None) -> TrimmedAnswer:
        """Find why a GPU or ML job failed, from its logs. Call this instead of reading a long log.

        Returns the first fault under the launcher's noise, the user's file and line, likely causes
        with fixes, and a brief of the evidence in at most 12,000 characters.
        """
        excerpts = self._read(paths, text)
        if not excerpts:
            raise InputError("Give `paths` or `text`.")
        stored = list(map(stored_path, paths or []))
        answer = pointing_to_triage(self.engine.diagnose(excerpts), stored, "call `triage`")
        return self._trimmed(answer, excerpts)

    def job(
        self,
        id: Annotated[str | int, Field(description="Such as 512, or 512_3 for an array's task.")],
        paths: Annotated[list[str] | None, Field(description="If Slurm forgot the log.")] = None,
    ) -> JobAnswer:
        """Find why a Slurm job failed or waits, by its id. It finds the job's logs by itself.

        Returns what `diagnose` does, and Slurm's record of the job.
        """
        found = diagnose_by_id(self.engine, str(id), list(map(stored_path, paths or [])))
        return JobAnswer(
            **dict(self._trimmed(found.answer, found.excerpts)), job=facts_of(found.job)
        )

    def triage(
        self,
        paths: Annotated[list[str] | None, Field(description="Folders of many jobs' logs.")] = None,
        since: Annotated[str | None, Field(description="Such as 2026-03-01 or now-7days.")] = None,
        jobs: Annotated[list[str | int] | None, Field(description="Jobs' or arrays' ids.")] = None,
    ) -> TrimmedReport:
        """Group the failures of many jobs, and name the nodes that hardware faults point to.

        Give `paths`, or for Slurm's jobs `since` or `jobs`. Returns the costliest groups.
        """
        if sum(map(bool, (paths, since, jobs))) != 1:
            raise InputError("Give one of `paths`, `since` and `jobs`.")
        if paths:
            batch = from_paths(list(map(stored_path, paths)))
        else:
            batch = from_slurm(since, list(map(str, jobs or [])), user=None)
        return TrimmedReport.of(report_of(batch, results_of(batch.jobs, all_cores())))

    def preflight(self, paths: Paths = None, text: Text = None) -> Script:
        """Get a shell script that measures a node for this log's likely causes. It is not run.

        With no log, the script checks a node in general.
        """
        excerpts = self._read(paths, text)
        answer = self.engine.diagnose(excerpts) if excerpts else None
        how = _HOW_TO_USE.format(command=command_for(answer))
        return Script(script=script_for(answer), how_to_use=how)

    def case(
        self,
        id: Annotated[str | None, Field(description="As in `diagnoses[].case`.")] = None,
        query: Annotated[str | None, Field(description="An error, or plain words.")] = None,
    ) -> Cases:
        """Read a known failure's explanation, fixes and sources, by its id or by a search."""
        if id and id not in self.engine.cases:
            raise InputError("No case has that id. Search with `query`.")
        if id:
            return Cases(cases=(FoundCase.of(self.engine.cases[id]),))
        if not (query and query.strip()):
            raise InputError("Give `id` or `query`.")
        found = self.engine.search(query[:_LONGEST_QUERY], _CASES)
        return Cases(cases=tuple(map(FoundCase.of, found)))

    def _trimmed(self, answer: Answer, excerpts: Sequence[Excerpt]) -> TrimmedAnswer:
        return TrimmedAnswer.of(answer, brief_of(self.engine, excerpts, answer))

    def _read(self, paths: Sequence[str] | None, text: str | None) -> list[Excerpt]:
        patterns = self.engine.site_patterns
        excerpts = read_paths(list(map(stored_path, paths)), patterns) if paths else []
        return [*excerpts, read_text("text", text, patterns)] if text else excerpts


def stored_path(given: str) -> str:
    """A file or a folder: standard input carries the protocol, and a pipe may never end."""
    path = os.path.expanduser("./-" if given == "-" else given)
    if not (os.path.isfile(path) or os.path.isdir(path)):
        start = (
            "" if os.path.isabs(path) else f" Relative paths start at {names.shown(os.getcwd())}."
        )
        raise InputError(f"{names.shown(given)} is no file or folder.{start}")
    return path
