"""Runs the stages from excerpts to the answer: what every front end calls."""

import json
import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Self

from bot.answer import Answer
from bot.attribution.records import Story
from bot.attribution.story import attribute
from bot.errors import UsageError
from bot.intake.pictures.twins import without_twins
from bot.intake.records import Excerpt
from bot.matcher.explain import explain
from bot.matcher.passages import queries_of
from bot.matcher.rank import Knowledge, Matcher, Ranking, UserReplies
from bot.parse.log import parse
from indexer.index import CaseIndex, Model, Similarity
from indexer.questions import closest_cases
from kb import site
from kb.cache import cache_folder
from kb.check import load_checks
from kb.load import Cases, built_in_cases, load_folder
from kb.problems import CaseError
from kb.schema import Case
from kb.signatures import Signatures

if TYPE_CHECKING:
    from indexer.embedder import Embedder

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_NO_MODEL = "No embedding model is available, so this answer rests on signatures and words alone."


class Engine:
    """Thread-safe. The model loads when signatures and words first leave an answer open."""

    def __init__(self, cases: Cases, index: CaseIndex, own: Collection[str] = ()) -> None:
        self.cases, self.index = cases, index
        self._wants_a_model = True
        calibration = resources.files("bot.matcher").joinpath("calibration.json").read_bytes()
        self.knowledge = Knowledge(Signatures(cases, own), load_checks(), json.loads(calibration))

    @classmethod
    def load(cls, cases: Path | None = None) -> Self:
        """The built-in cases, and a site's own from `cases` or FIRSTFAULT_CASES."""
        cache = cache_folder()
        folder = site_folder(cases)
        try:
            own = load_folder(folder, cache) if folder else {}
            everything = built_in_cases() | own
        except CaseError as error:
            raise UsageError(str(error)) from None
        return cls(everything, CaseIndex(everything, Model(_model_name()), cache), set(own))

    @classmethod
    def without_a_model(cls, cases: Cases, own: Collection[str]) -> Self:
        """For a command that never loads one, so its answers do not say that one is missing."""
        engine = cls(cases, CaseIndex(cases, Model(None), None), own)
        engine._wants_a_model = False
        return engine

    def with_cases(self, extra: Sequence[Case]) -> "Engine":
        """A view with more cases, which this engine never sees."""
        own = {case.id: case for case in extra}
        if not own:
            return self
        cases = self.cases | own
        index = CaseIndex(cases, self.index.model, None, base=self.index)
        return Engine(cases, index, {*self.knowledge.signatures.site_ids, *own})

    @property
    def embedder(self) -> "Embedder | None":
        return self.index.model.get()

    def warm(self) -> None:
        self.index.search(["warm"])

    @property
    def site_patterns(self) -> tuple[str, ...]:
        """For intake, which must keep the lines that a site's own cases know."""
        return self.knowledge.signatures.site_patterns

    def read(self, excerpts: Sequence[Excerpt]) -> Story:
        """What happened, whatever the cause. It needs no model."""
        return attribute(parse(without_twins(excerpts), self.knowledge.signatures))

    def rank(self, story: Story, replies: UserReplies) -> tuple[Ranking, list[str]]:
        """The causes, and notes on how they were found."""
        matcher = Matcher(story, self.knowledge, replies)
        ranking = matcher.rank()
        if not matcher.is_open(ranking):
            return ranking, []
        queries = queries_of(story)
        words = self.index.by_words(queries)
        ranking = matcher.rank(Similarity(words))
        if ranking.has_no_rival:
            return ranking, []
        if (meaning := self.index.by_meaning(queries)) is None:
            return ranking, [_NO_MODEL] * self._wants_a_model
        return matcher.rank(Similarity(words, meaning)), []

    def diagnose(
        self,
        excerpts: Sequence[Excerpt],
        *,
        answers: Mapping[str, bool] | None = None,
        ruled_out: Collection[str] = (),
        facts: Mapping[str, str] | None = None,
    ) -> Answer:
        """`facts` are what the user says of their setup, which counts before what the log shows."""
        story, replies = self.read(excerpts), UserReplies(answers or {}, ruled_out)
        story = replace(story, facts={**story.facts, **(facts or {})})
        ranking, notes = self.rank(story, replies)
        return explain(story, ranking, self.knowledge, replies, notes)

    def search(self, query: str, limit: int = 10) -> list[Case]:
        """Cases for a question in plain words, best first; none if nothing is close."""
        return closest_cases(self.index.search([query]), self.cases)[:limit]


def site_folder(given: Path | None) -> Path | None:
    folder = given.expanduser() if given else site.folder()
    if folder and not folder.is_dir():
        raise UsageError(f"{'--cases' if given else 'FIRSTFAULT_CASES'}: {folder} is not a folder")
    return folder


def _model_name() -> str | None:
    name = os.path.expanduser(_setting("MODEL") or DEFAULT_MODEL)
    if name.startswith(("/", ".")) and not os.path.isdir(name):
        raise UsageError(f"FIRSTFAULT_MODEL: {name} is not a folder")
    return None if name.lower() == "none" else name


def _setting(name: str) -> str:
    return os.environ.get(f"FIRSTFAULT_{name}", "").strip()
