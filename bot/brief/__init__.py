"""The brief: one job's evidence in a few pages of Markdown, for a language model or a colleague.

Our own reading may be wrong, so most of the room goes to the log's own lines, in their order.
"""

from collections.abc import Sequence
from pathlib import Path

from bot.answer import Answer
from bot.attribution.story import attribute
from bot.brief import sections
from bot.brief.listing import Listing
from bot.brief.settings import settings_in
from bot.brief.source import source_around
from bot.brief.trends import trends_in
from bot.brief.wishes import wishes_for
from bot.engine import Engine
from bot.intake.pictures.twins import without_twins
from bot.intake.records import Excerpt
from bot.parse.log import parse

MAX_CHARACTERS = 12_000


def brief_of(
    engine: Engine,
    excerpts: Sequence[Excerpt],
    answer: Answer,
    said: Sequence[str] = (),
    project: Path | None = None,
) -> str:
    """`answer` is that of the excerpts, and `said` is what the user has tried or ruled out.

    With `project`, the lines around the user's frame are read from that folder. A stranger's log
    can name any path, so only a command that runs in the user's own terminal may give it.
    """
    log = parse(without_twins(excerpts), engine.knowledge.signatures)
    story = attribute(log)
    frame = answer.first_fault.frame if answer.first_fault else None
    listing = Listing(log, story.first_fault)
    before = [sections.OPENING, sections.ending(answer, story), sections.conversation(said)]
    after = [
        sections.source(frame, source_around(frame, project)) if frame and project else "",
        sections.setup(answer, settings_in(log, story), listing.packages),
        sections.trends(trends_in(log)),
        sections.measurements(answer),
        sections.hypotheses(answer, engine.knowledge.signatures.site_ids),
    ]
    room = MAX_CHARACTERS - len(_joined([*before, *after])) - sections.LEFT_OUT_ROOM
    listing.fill(wishes_for(log, story), room)
    left_out = sections.left_out(answer, log, listing.shown)
    return _joined([*before, listing.markdown(), *after, left_out])


def _joined(blocks: Sequence[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
