"""Brings our comments on one issue up to date. The App and the Action both run this.

The issue as GitHub has it now is the truth: an event only says where to look. So a task can
run twice, late or out of order, and the result is the same.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from bot.channels.github.api import Api, GitHubError, RateLimitedError, RefusedError
from bot.channels.github.attachments import Attachments
from bot.channels.github.comment import without_paragraph
from bot.channels.github.drafts import Draft, Drafter
from bot.channels.github.events import Task
from bot.channels.github.gate import NEW_FOR, Trigger
from bot.channels.github.llm_paragraph import Prompt, prompt_for
from bot.channels.github.precedents import Precedents
from bot.channels.github.queries import comments_of, is_a_maintainers, read_issue
from bot.channels.github.records import Comment
from bot.channels.github.settings import GitHubSettings
from bot.channels.github.setups import Setup, Setups
from bot.channels.github.store import Store, StoredRepository
from bot.channels.github.text import pictures_in
from bot.channels.github.thread import ISSUE, Step, Thread
from bot.engine import Engine
from bot.service.feedback import Feedback
from bot.service.jobs import RetryAfter
from kb.problems import Problem

log = logging.getLogger(__name__)

MAX_COMMENTS = 10  # of ours, on one issue
_DOWNLOAD_ATTEMPTS = 3  # the last reports the file as unread
# A comment whose sending was cut off may still be on its way, so we look again after this long.
SETTLE_SECONDS = 10
# The Action keeps nothing between events, so it leaves this where its comment was deleted.
DELETED_LABEL = "firstfault: comment deleted"


class HasPicturesError(Exception):
    """Reading them takes seconds, in which other issues must not wait."""


@dataclass(frozen=True)
class Result:
    summary: str  # holds nothing that a user wrote
    withheld: str = ""  # the comment of a dry run
    problems: tuple[Problem, ...] = ()


class Responder:
    def __init__(
        self,
        settings: GitHubSettings,
        store: Store,
        engine: Engine,
        feedback: Feedback,
        is_ours: Callable[[Comment], bool],
    ) -> None:
        self._settings, self._store, self._feedback = settings, store, feedback
        self._setups, self._precedents = Setups(engine), Precedents(store, engine)
        self._is_ours = is_ours

    def respond(
        self,
        api: Api,
        repo: StoredRepository,
        task: Task,
        attempt: int,
        *,
        defer_pictures: bool = False,
    ) -> Result:
        """Raises DownloadError in the first attempts, and HasPicturesError if told to defer."""
        with self._store.database.lock(f"github/{task.repository}/{task.number}") as held:
            issue = read_issue(api, repo.name, task.number)
            if issue.id != task.issue:
                return Result("silent: the issue has moved to another repository")
            if issue.locked:
                return Result("silent: the issue is locked")
            thread = Thread.of(issue, comments_of(api, issue), self._is_ours)
            if thread.is_stopped(partial(is_a_maintainers, api, issue)):
                return Result("silent: told to stop")
            if defer_pictures and any(pictures_in(it.body) for it in (issue, *thread.comments)):
                raise HasPicturesError
            setup = self._setups.read(api, repo.id, issue.repository)
            if setup.problems:
                where = {"repository": repo.id, "problems": len(setup.problems)}
                log.warning("broken settings or cases; run firstfault github check", extra=where)
            find = partial(self._precedents.find, api, repo, issue)
            drafter = Drafter(setup, thread, find, self._settings.web_url)
            attachments = Attachments(
                self._settings.attachment_origins,
                will_retry=attempt < _DOWNLOAD_ATTEMPTS,
                site_patterns=setup.engine.site_patterns,
                reads_pictures=True,
            )
            visit = _Visit(
                api, self._store, self._feedback, repo, thread, setup, drafter, held.check
            )
            return replace(visit.run(task, attachments), problems=setup.problems)

    def forget(self, repository: int) -> None:
        self._setups.forget(repository)
        self._precedents.forget(repository)


@dataclass(frozen=True)
class _Visit:
    """One task's writes to one issue, while its lock is held."""

    api: Api
    store: Store
    feedback: Feedback
    repo: StoredRepository
    thread: Thread
    setup: Setup
    drafter: Drafter
    check_lock: Callable[[], object]

    def run(self, task: Task, attachments: Attachments) -> Result:
        ours, result = self.thread.ours, Result("silent: nothing new to answer")
        # An edit also reaches our later comments, which may quote what was taken out.
        edited = task.trigger in (Trigger.ISSUE_EDITED, Trigger.REPLY_CHANGED)
        final = max([task.comment, *ours]) if edited else task.comment
        last_answer = None
        for step in self.thread.steps(self.setup.engine, self.setup.config, attachments):
            if step.id > final:
                break
            if step.id in ours:
                marker, comment = ours[step.id]
                self.store.note_post(*self._key(step), landed=True)
                if edited and step.id >= task.comment and not self.setup.paused:
                    draft = self.drafter.draft(step, last_answer)
                    marker, result = draft.marker, self._update(step, comment, draft) or result
                last_answer = marker.answer
            elif step.id == task.comment:
                result = self._answer(task, step, last_answer)
        return result

    def _answer(self, task: Task, step: Step, last_answer: str | None) -> Result:
        for case, vote in step.turn.votes.items() if step.turn else ():
            self.feedback.vote(self._subject, case, vote, self.repo.scope)
        if reason := self._reason_for_silence(task, step):
            return Result(f"silent: {reason}")
        if earlier := self.store.post(*self._key(step)):
            if earlier.landed:
                return Result("silent: our comment was deleted")
            if (wait := earlier.at + SETTLE_SECONDS - time.time()) > 0:
                raise RetryAfter(min(wait, SETTLE_SECONDS))
        draft = self.drafter.draft(step, last_answer)
        reported = self.setup.paused and self.repo.reported == draft.marker.answer
        if not draft.worth_posting or (reported and not step.asked):
            return Result(f"silent: {draft.why}")
        if self.setup.config.dry_run:
            return Result(f"dry run: {draft.why}", draft.body)
        self._label(draft)  # first: once the comment is there, a second run does nothing
        posted = self._post(step, draft)
        if self.setup.paused:
            self.store.change(self.repo.id, reported=draft.marker.answer)
        if draft.diagnosis:
            self.feedback.record(self._subject, draft.diagnosis, self.repo.scope)
        self._add_paragraph(posted, draft, prompt_for(self.setup, step, draft))
        return Result(f"commented: {draft.why}")

    def _reason_for_silence(self, task: Task, step: Step) -> str:
        issue, ours = self.thread.issue, self.thread.ours
        if len(ours) >= MAX_COMMENTS:
            return "we have said enough on this issue"
        if DELETED_LABEL in issue.labels and task.trigger is not Trigger.REPLY_WRITTEN:
            return "our comment was deleted"
        if step.asked:
            return ""
        if any(answered > step.id for answered in ours):
            return "a later reply is already answered"
        if self.setup.config.ignores(issue):
            return "the settings ignore this issue"
        if issue.state != "open":
            return "the issue is closed"
        age = datetime.now(UTC) - issue.created_at
        is_new = task.trigger is Trigger.ISSUE_OPENED or age < NEW_FOR
        return "" if is_new or (ours and step.id != ISSUE) else "the issue is old"

    def _post(self, step: Step, draft: Draft) -> int:
        """Returns the comment's id."""
        path = f"{self.thread.issue.path}/comments"
        self.store.note_post(*self._key(step), landed=False)
        self.check_lock()
        try:
            saved = self.api.write("POST", path, {"body": draft.body})
        except GitHubError as error:
            if isinstance(error, RateLimitedError) or 400 <= error.status < 500:
                self.store.drop_post(*self._key(step))  # it surely did not land
            raise
        if not (isinstance(saved, dict) and "id" in saved):
            raise GitHubError(0, "GitHub did not confirm the comment")
        self.store.note_post(*self._key(step), landed=True)
        return int(saved["id"])

    def _update(self, step: Step, comment: Comment, draft: Draft) -> Result | None:
        """A paragraph may quote what an edit took out, so it goes when its brief changes."""
        own_words, digest = without_paragraph(comment.body)
        prompt = prompt_for(self.setup, step, draft)
        if draft.body.split() == own_words.split() and digest == (prompt and prompt.digest):
            return None
        if self.setup.config.dry_run:
            return Result(f"dry run: {draft.why}", draft.body)
        if draft.marker != self.thread.ours[step.id][0]:  # or a label that was removed would return
            self._label(draft)
        self._rewrite(comment.id, draft.body)
        self._add_paragraph(comment.id, draft, prompt)
        return Result(f"updated: {draft.why}")

    def _add_paragraph(self, comment: int, draft: Draft, prompt: Prompt | None) -> None:
        """After our own answer is posted, so that a slow model delays nothing."""
        if prompt is None:
            return
        body = prompt.added_to(draft.body)
        self.check_lock()
        try:
            self._rewrite(comment, body)
        except GitHubError as error:
            log.warning("the language model's paragraph was lost", extra={"status": error.status})

    def _rewrite(self, comment: int, body: str) -> None:
        path = f"/repos/{self.thread.issue.repository}/issues/comments/{comment}"
        self.api.write("PATCH", path, {"body": body})

    def _label(self, draft: Draft) -> None:
        if not draft.verdict:
            return
        wanted = {str(verdict): names for verdict, names in self.setup.config.labels.items()}
        issue = self.thread.issue
        if labels := [n for n in wanted.get(draft.verdict, ()) if n not in issue.labels]:
            try:
                self.api.write("POST", f"{issue.path}/labels", {"labels": labels})
            except RefusedError as error:
                log.warning("labels were refused", extra={"status": error.status})

    def _key(self, step: Step) -> tuple[int, int, int]:
        return self.repo.id, self.thread.issue.number, step.id

    @property
    def _subject(self) -> str:
        return f"{self.repo.scope}#{self.thread.issue.number}"
