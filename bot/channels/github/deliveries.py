"""Finds the deliveries that we missed. GitHub never sends one again by itself."""

from datetime import datetime

from bot.channels.github.api import Api
from bot.channels.github.events import HANDLED_EVENTS

_HOPELESS = (400, 413, 422)  # we read it and refused it


def missed(app: Api, since: datetime) -> list[int]:
    """The latest attempt of each event that never got through, oldest first."""
    failed: dict[str, int] = {}
    settled = set()
    for attempt in app.items("/app/hook/deliveries"):  # newest first
        if datetime.fromisoformat(attempt["delivered_at"]) < since:
            break
        status = attempt["status_code"] or 0  # a timeout has none
        if 200 <= status < 300 or status in _HOPELESS or attempt["event"] not in HANDLED_EVENTS:
            settled.add(attempt["guid"])
        else:
            failed.setdefault(attempt["guid"], attempt["id"])
    return [attempt for guid, attempt in reversed(failed.items()) if guid not in settled]
