"""What the bot would have said on a repository's recent issues."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from bot.channels.github.api import Api
from bot.channels.github.attachments import Attachments
from bot.channels.github.drafts import Draft, Drafter
from bot.channels.github.precedents import Precedents
from bot.channels.github.queries import issues_of
from bot.channels.github.records import Issue
from bot.channels.github.settings import GitHubSettings
from bot.channels.github.setups import Setup
from bot.channels.github.store import StoredRepository
from bot.channels.github.thread import Thread


def preview(
    api: Api,
    settings: GitHubSettings,
    precedents: Precedents,
    repo: StoredRepository,
    setup: Setup,
    limit: int,
) -> Iterator[tuple[Issue, Draft | None]]:
    """What each recent issue would have got when it was opened; None if it is ignored."""
    for issue in islice(issues_of(api, repo.name, state="all"), limit):
        if setup.config.ignores(issue):
            yield issue, None
            continue
        attachments = Attachments(
            settings.attachment_origins,
            site_patterns=setup.engine.site_patterns,
            reads_pictures=True,
        )
        thread = Thread(issue, [], {})
        opening = next(thread.steps(setup.engine, setup.config, attachments))
        find = partial(precedents.find, api, repo, issue)
        yield issue, Drafter(setup, thread, find, settings.web_url).draft(opening)
