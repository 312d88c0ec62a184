"""The one short request that a failure report with nothing to read gets."""

import re

from bot.answer import Answer, Verdict
from bot.channels.github.records import Issue
from bot.channels.github.text import issue_text
from kb.topics import topics

_REQUEST = (
    "Please {paste}, from the first `Traceback` or error to the end, with the command that started "
    "the job. If it hangs or stops with no error, paste the last 100 lines. A long log can be "
    "attached as `.log` or `.txt`."
)
IF_IT_FAILED = "If a job did fail, paste its output after `/firstfault`, or attach it as `.log`."
_LIKELY = 0.5
_TAG = re.compile(r"\[[^\[\]]*\]|<title>")  # what an issue template puts in the title


def is_needed(issue: Issue, diagnosis: Answer) -> bool:
    """Not if the maintainers have what they need, though we could make nothing of it."""
    is_unread = diagnosis.verdict in (Verdict.NEED_LOG, Verdict.UNCERTAIN)
    if not is_unread or (diagnosis.first_fault and diagnosis.first_fault.from_log):
        return False
    text, wordings = issue_text(issue.title, issue.body), topics("tracker")
    is_all_text = not _has_a_picture(issue)
    is_untitled = not re.search(r"\w", _TAG.sub("", issue.title))
    reasons_not_to = {
        "a maintainer knows what a report needs": issue.by_a_maintainer,
        "a program would not answer": issue.user.is_a_bot,
        "its words tell the cause": any(it.confidence >= _LIKELY for it in diagnosis.candidates),
        "it points at the fault or its cure": wordings["knows-the-cause"].fits(text),
        "it quotes the error": is_all_text and wordings["quotes-the-error"].fits(text),
        "it shows what the job printed": is_all_text and wordings["shows-output"].fits(text),
        "the template was sent as it was": is_all_text and is_untitled,
    }
    return not any(reasons_not_to.values())


def text_for(issue: Issue) -> str:
    if _has_a_picture(issue):
        return _REQUEST.format(paste="paste the output as text as well as a picture")
    return _REQUEST.format(paste="paste the job's output")


def _has_a_picture(issue: Issue) -> bool:
    return topics("tone")["picture"].fits(issue.body)
