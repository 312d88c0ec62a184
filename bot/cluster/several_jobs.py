"""Notices that `diagnose`, which answers for one job, was given the logs of several."""

import os
from collections.abc import Sequence
from dataclasses import replace

from bot.answer import Answer
from bot.intake import names
from bot.intake.records import Unread


def pointing_to_triage(answer: Answer, paths: Sequence[str], how: str) -> Answer:
    """Of a folder only the newest job is read, but files that are named are read together."""
    ids = set(map(names.job_id, paths)) - {None}
    if len(ids) > 1:
        note = f"By their names these are {len(ids):,} jobs, but they were read as one."
        return replace(answer, notes=(*answer.notes, f"{note} To tell them apart, {how}."))
    left_some_out = any(file.why == Unread.EARLIER_JOB.why for file in answer.unread)
    if left_some_out and all(map(os.path.isdir, paths)):  # to triage, an archive is one job
        return replace(answer, notes=(*answer.notes, f"For all the jobs there, {how}."))
    return answer
