"""The form for a log or for the script's output: a text box and a file upload."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from bot.channels.slack.records import Asker
from bot.responder.slack import plain

CALLBACK = "diagnose_form"
_TEXT, _FILES = "text", "files"  # each is a block's id and its element's
_MOST_CHARACTERS, _MOST_FILES = 3000, 10  # Slack's limits


class Origin(BaseModel, frozen=True):
    """A submission names no channel and has no `response_url`, so the form carries them."""

    asker: Asker
    topic: str  # sealed


def view(origin: Origin, follow_up: bool) -> dict[str, Any]:
    label = "The script's output, or more of the log" if follow_up else "Traceback or question"
    box = {"type": "plain_text_input", "multiline": True, "max_length": _MOST_CHARACTERS}
    upload = {"type": "file_input", "max_files": _MOST_FILES}
    return {
        "type": "modal",
        "callback_id": CALLBACK,
        "private_metadata": origin.model_dump_json(),
        "title": plain("Add to the diagnosis" if follow_up else "Diagnose a job"),
        "submit": plain("Diagnose"),
        "close": plain("Cancel"),
        "blocks": [
            _input(_TEXT, label, "Up to 3,000 characters. Upload anything longer.", box),
            _input(
                _FILES,
                "Log files or screenshots",
                "Up to 10 files of one job, 10 MB each. Compress a larger one with gzip.",
                upload,
            ),
        ],
    }


def read(submitted: Mapping[str, Any]) -> tuple[Origin, str, list[dict[str, Any]]]:
    values = submitted["state"]["values"]
    return (
        Origin.model_validate_json(submitted["private_metadata"]),
        values.get(_TEXT, {}).get(_TEXT, {}).get("value") or "",
        values.get(_FILES, {}).get(_FILES, {}).get("files") or [],
    )


def refusal(reason: str) -> dict[str, Any]:
    """Keeps the form open, with all that the user entered."""
    return {"response_action": "errors", "errors": {_TEXT: reason}}


def _input(name: str, label: str, hint: str, element: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "type": "input",
        "block_id": name,
        "optional": True,
        "label": plain(label),
        "hint": plain(hint),
        "element": {**element, "action_id": name},
    }
