"""The text of our comments."""

import re
from collections.abc import Sequence

from bot.answer import Answer, ModelReply
from bot.channels.github.attachments import UnreadFile
from bot.channels.github.marker import Marker
from bot.channels.github.text import mark_fenced
from bot.intake.secrets import mask
from bot.responder import paragraph
from bot.responder.markdown import code, fence, laid_out, to_markdown
from bot.responder.script import script_for
from bot.responder.sections import Evidence, what_happened
from bot.responder.wording import shortened
from kb.problems import Problem

MAX_CHARACTERS = 65_000
_ROOM_FOR_THE_ANSWER = 54_000
_CODE_OR_LINK = re.compile(
    r"\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|(?P<link>https?://(?:www\.)?github\.com/)", re.IGNORECASE
)
_NOTICE = (
    "<sub>This is an automatic comment by firstfault, and it can be wrong. Reply with more log, "
    "ask with `/firstfault` and your question, or end it with `/firstfault stop`.</sub>"
)

_PARAGRAPH = re.compile(
    r"<!-- firstfault brief=([0-9a-f]{12}) -->\n\n(?:>.*\n)+\n(?=<sub>.*</sub>\s*\Z)"
)

UNCHANGED = "The answer in the earlier comment still stands."
WITHDRAWN = "The text was edited, and firstfault has no diagnosis for it now."
ROTATE = (
    "**A token, key or password seems to be in what was posted. Rotate it now.** "
    "Editing it out is not enough, since the edit history keeps it."
)


def compose(marker: Marker, blocks: Sequence[str]) -> str:
    return without_backlinks("\n\n".join([str(marker), *filter(None, blocks), _NOTICE]))


def with_paragraph(body: str, digest: str, reply: ModelReply) -> str:
    """`digest` is of what the language model was asked."""
    hidden = f"<!-- firstfault brief={digest} -->"
    return f"{body.removesuffix(_NOTICE)}{hidden}\n\n{paragraph.as_markdown(reply)}\n\n{_NOTICE}"


def without_paragraph(body: str) -> tuple[str, str | None]:
    """Our own words in a posted comment, and the digest of its paragraph if it has one."""
    found = _PARAGRAPH.search(body)
    return (body[: found.start()] + body[found.end() :], found[1]) if found else (body, None)


def diagnosis_block(diagnosis: Answer) -> str:
    """Parts are dropped whole to make it fit, since a cut could leave a fence open."""
    text = to_markdown(diagnosis, script_for(diagnosis) if diagnosis.worth_checking else None)
    if len(text) > _ROOM_FOR_THE_ANSWER and diagnosis.worth_checking:
        rest = "`firstfault preflight LOG` prints the script, which is too long for a comment."
        text = f"{to_markdown(diagnosis)}\n{rest}"
    if len(text) > _ROOM_FOR_THE_ANSWER:
        text = f"{code(diagnosis.headline)}\n\nThe full answer is too long for a comment."
    return text.strip()


def fault_block(diagnosis: Answer) -> str:
    """The first fault, with no word on its cause."""
    return laid_out(it for it in what_happened(diagnosis) if isinstance(it, Evidence)).strip()


def unread_block(unread: Sequence[UnreadFile]) -> str:
    lines = [f"- {code(each.name)}: {each.why}." for each in unread[:5]]
    ask = "Some attachments could not be read. Please paste the log from its first error on.\n"
    return "\n".join([ask, *lines]) if lines else ""


def paused_block(problems: Sequence[Problem]) -> str:
    lead = "For the maintainers: firstfault is paused until its settings are mended."
    return f"{lead}\n\n{_listed(problems)}"


def skipped_cases_block(problems: Sequence[Problem]) -> str:
    if not problems:
        return ""
    summary = "For the maintainers: some of this repository's cases were not used"
    return f"<details>\n<summary>{summary}</summary>\n\n{_listed(problems)}\n\n</details>"


def _listed(problems: Sequence[Problem]) -> str:
    return fence("\n".join(shortened(mask(str(each))) for each in problems[:5]), "text")


def without_backlinks(markdown: str) -> str:
    """Sends links to github.com through the host that leaves no backlink. Code stays as it is."""

    def redirected(found: re.Match[str]) -> str:
        return "https://redirect.github.com/" if found["link"] else found[0]

    return "\n".join(
        line if fenced else _CODE_OR_LINK.sub(redirected, line)
        for line, fenced in mark_fenced(markdown.split("\n"))
    )
