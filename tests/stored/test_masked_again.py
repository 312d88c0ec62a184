"""Rows of format 1 that hold secrets which the release that wrote them did not know."""

import json

from bot import conversation as talk
from bot.channels.slack.records import QueuedRequest
from bot.conversation import Conversation
from bot.intake.excerpt import read_text

SECRET = "Made" + "Up7" * 3
LOG = [f"  nfs_pass ........ {SECRET}", "HF_TOKEN=[masked]", "KeyError: 'RANK'"]


def row(*names):
    lines = list(enumerate(LOG, 1))
    excerpt = {"lines": lines, "total_lines": 3, "secrets": 1, "thinned": False}
    exchange = {"kind": "lookup", "said": f"my password is {SECRET}", "note": "", "cases": []}
    return json.dumps(
        {
            "format": 1,
            "excerpts": [{"name": name, **excerpt} for name in names],
            "answers": {},
            "ruled_out": [],
            "history": [exchange],
        }
    )


def test_lines_names_and_messages_are_masked_when_loaded():
    loaded = Conversation.from_json(row(f"NFS_PASS={SECRET}"))
    assert SECRET not in loaded.to_json()
    assert loaded.excerpts[0].lines[2] == (3, "KeyError: 'RANK'")


def test_a_missed_secret_is_counted_once_however_often_the_row_is_loaded():
    loaded = Conversation.from_json(row("job.log"))
    assert loaded.excerpts[0].secrets == 2
    assert Conversation.from_json(loaded.to_json()) == loaded


def test_the_same_log_is_still_a_repeat():
    loaded = Conversation.from_json(row("job.log"))
    assert talk.add(loaded, [read_text("job.log", "\n".join(LOG))]) == loaded


def test_files_whose_names_differ_only_in_a_secret_both_stay():
    loaded = Conversation.from_json(row(f"NFS_PASS={SECRET}1", f"NFS_PASS={SECRET}2"))
    names = [excerpt.name for excerpt in talk.add(loaded, []).excerpts]
    assert names == ["NFS_PASS=[masked]", "NFS_PASS=[masked] (2)"]


def test_a_queued_slack_request_is_masked_when_loaded_and_read():
    asker = {"user": "U1", "channel": "C1", "response_url": ""}
    files = [{"id": "F1", "name": f"NFS_PASS={SECRET}"}]
    request = QueuedRequest.model_validate(
        {"action": "read", "asker": asker, "text": LOG[0], "files": files}
    )
    assert SECRET not in repr((request.files, read_text("paste", request.text)))
