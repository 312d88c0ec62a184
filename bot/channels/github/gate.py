"""Which events are worth any work. The Action asks before it installs anything, so this module
and those that it imports use the standard library alone.

    python3 -m bot.channels.github.gate    prints the work that a workflow's event asks for
"""

import json
import os
from collections.abc import Mapping
from datetime import datetime, timedelta
from enum import Enum
from pathlib import Path
from typing import Any

from bot.channels.github.marker import read_marker
from bot.channels.github.text import Command, command_in, pictures_in

NEW_FOR = timedelta(days=7)  # unasked, we do not start on an older issue
WORKFLOW_LOGIN = "github-actions[bot]"
# Of these, a run may save its cache. One on an issue's event may only restore it.
_INDEXING_EVENTS = ("schedule", "workflow_dispatch")

Payload = Mapping[str, Any]


class Trigger(Enum):
    """Why our comments on an issue may have to change. Queued jobs hold the values."""

    ISSUE_OPENED = "opened"
    ISSUE_EDITED = "edited"
    REPLY_WRITTEN = "replied"
    REPLY_CHANGED = "amended"  # edited or deleted


class Work(Enum):
    INDEX = "index"
    ANSWER = "answer"
    ANSWER_WITH_OCR = "answer-with-ocr"
    RECORD_DELETION = "record-deletion"
    NONE = "none"


def work_for(kind: str, event: Payload) -> Work:
    if kind in _INDEXING_EVENTS:
        return Work.INDEX
    if kind == "issue_comment" and _deletes_the_workflows_answer(event):
        return Work.RECORD_DELETION
    trigger = trigger_of(kind, event)
    if not trigger or event["issue"].get("locked"):
        return Work.NONE
    if trigger is Trigger.ISSUE_EDITED and _is_past(event["issue"]):
        return Work.NONE
    bodies = (event.get(post, {}).get("body") or "" for post in ("issue", "comment"))
    return Work.ANSWER_WITH_OCR if any(map(pictures_in, bodies)) else Work.ANSWER


def trigger_of(kind: str, event: Payload) -> Trigger | None:
    issue, comment, action = event.get("issue"), event.get("comment"), event.get("action")
    if not issue or issue.get("pull_request") is not None:
        return None
    if kind == "issues" and action == "opened":
        transferred = "old_issue" in (event.get("changes") or {})
        return None if transferred else Trigger.ISSUE_OPENED
    if kind == "issues" and action == "edited":
        return Trigger.ISSUE_EDITED
    if kind != "issue_comment" or not comment:
        return None
    body = comment.get("body") or ""
    if _user(comment, "type") == "Bot" and read_marker(body):
        return None
    if _user(comment, "login") != _user(issue, "login") and command_in(body) is not Command.ASK:
        return None
    return Trigger.REPLY_WRITTEN if action == "created" else Trigger.REPLY_CHANGED


def _deletes_the_workflows_answer(event: Payload) -> bool:
    comment = event.get("comment") or {}
    is_ours = _user(comment, "login") == WORKFLOW_LOGIN and read_marker(comment.get("body") or "")
    return event.get("action") == "deleted" and bool(is_ours)


def _is_past(issue: Payload) -> bool:
    """We would not start on it, and it has no comment of ours to bring up to date."""
    opened = datetime.strptime(issue["created_at"], "%Y-%m-%dT%H:%M:%S%z")
    is_old = datetime.now(opened.tzinfo) - opened > NEW_FOR
    return issue.get("comments") == 0 and (is_old or issue.get("state") == "closed")


def _user(post: Payload, key: str) -> str:
    return str((post.get("user") or {}).get(key, ""))  # a deleted account has none


if __name__ == "__main__":
    sent = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    print(work_for(os.environ["GITHUB_EVENT_NAME"], sent).value)
