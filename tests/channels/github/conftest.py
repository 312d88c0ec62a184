import json

import pytest

from bot.channels.github import api
from bot.channels.github.events import Event, task_of
from bot.channels.github.history import History
from bot.channels.github.responder import Responder
from bot.channels.github.settings import GitHubSettings
from bot.channels.github.store import Store
from bot.engine import Engine
from bot.service.database import open_database
from bot.service.feedback import Feedback
from bot.service.settings import Settings
from tests.channels.github import payloads
from tests.channels.github.fake import GitHub
from tests.channels.github.web import Web
from tests.service.fixtures import database, database_url, postgres, serve, settings  # noqa: F401


@pytest.fixture(scope="session")
def plain_engine():
    """The built-in cases, with no model."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FIRSTFAULT_MODEL", "none")
        patch.delenv("FIRSTFAULT_CASES", raising=False)
        return Engine.load()


@pytest.fixture
def github(monkeypatch):
    """The fake, which is also what this process's settings point to."""
    fake = GitHub()
    for name, value in (fake.settings | {"MODEL": "none"}).items():
        monkeypatch.setenv(f"FIRSTFAULT_{name}", value)
    monkeypatch.delenv("GITHUB_TOKEN", raising=False)
    monkeypatch.setattr(api, "SECONDS_BETWEEN_WRITES", 0)
    yield fake
    fake.close()
    assert fake.violations == []


@pytest.fixture
def repository(github):
    return github.repository()


@pytest.fixture
def elsewhere():
    """A second server, which is on no list."""
    web = Web()
    yield web
    web.close()


class Bot:
    """The responder without the queue: calling it with an event returns the outcome."""

    def __init__(self, opened, engine):
        self.settings, self.store = GitHubSettings(), Store(opened)
        self.history = History(self.store, engine, self.settings.attachment_origins)
        self.feedback = Feedback(opened, Settings())
        self._responder = Responder(
            self.settings,
            self.store,
            engine,
            self.feedback,
            lambda comment: comment.user.login == f"{payloads.SLUG}[bot]",
        )

    def __call__(self, sent):
        event = Event.model_validate_json(json.dumps(sent.payload))
        if task := task_of(sent.kind, event):
            known = self.store.add(event.repository, event.installation.id)
            with api.as_installation(self.settings, known.installation) as client:
                return self._responder.respond(client, known, task, attempt=3)
        return None

    def catch_up(self, repository):
        self.store.add(Event(repository=repository.brief).repository, repository.installation)
        with api.as_installation(self.settings, repository.installation) as client:
            yield from self.history.catch_up(client, repository.id)


@pytest.fixture
def bot(github, plain_engine):
    opened = open_database(Settings())
    yield Bot(opened, plain_engine)
    opened.close()
