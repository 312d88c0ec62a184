"""Starts today's server on a released one's database, with GitHub and Slack as that left them."""

import json
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg

from tests.channels.github.fake import GitHub
from tests.channels.github.model import Comment, Repository, ids
from tests.channels.github.web import Answer
from tests.channels.slack.fake import FakeSlack
from tests.channels.slack.people import Person, over_http
from tests.service.server import ROOT, SERVE, Server

RELEASE = Path(__file__).parent / "6cf2b62"
INPUTS = RELEASE / "inputs"
_NO_PAUSES = "import bot.channels.github.api as api; api.SECONDS_BETWEEN_WRITES = 0; "
_SERVE = [*SERVE[:2], _NO_PAUSES + SERVE[2], *SERVE[3:]]
_TIMES = {
    "conversations": "expires_at",
    "shares": "expires_at",
    "outcomes": "at",
    "unexplained": "at",
}


def log(name):
    return (INPUTS / f"{name}.log").read_text()


@dataclass
class Site:
    before: dict  # what the release left outside its database
    feedback: dict  # today's report, before any job has added to it
    server: Server
    github: GitHub
    slack: FakeSlack

    def issue(self, title):
        issues = (issue for home in self.github.repositories for issue in home.issues)
        return next(issue for issue in issues if issue.title == title)

    def deliver(self, *events):
        for event in events:
            assert self.github.deliver(event, self.server) == 202
        self.server.wait_for_jobs()
        assert not self.github.violations

    def person(self, user, channel=None):
        person = Person(self.slack, over_http(self.server.url), channel)
        person.id = user
        return person


@contextmanager
def upgraded(database, folder, settings):
    """Yields a `Site` whose stored jobs have run."""
    before = json.loads((RELEASE / f"{database}.json").read_text())
    with closing(GitHub()) as github, closing(FakeSlack()) as slack:
        _restore_github(github, before)
        assert slack.file("train.log", log("import").encode())["id"] == before["slack"]["file"]
        server = Server(folder, settings | github.settings | slack.settings(http=True), _SERVE)
        _restore_database(server, (RELEASE / f"{database}.sql").read_text(), before["written_at"])
        report = [*SERVE[:-1], "feedback", "--format=json"]
        feedback = json.loads(subprocess.check_output(report, cwd=ROOT, env=server.environment))
        try:
            server.start().wait_for_jobs()
            yield Site(before, feedback, server, github, slack)
        finally:
            server.kill()
            server.http.close()
            print(server.log()[-4000:])  # pytest shows it if a test failed


def _restore_database(server, dump, written_at):
    """Times that expire move on, as if the rows had been written just now."""
    age = time.time() - written_at
    renewal = "".join(f"UPDATE {table} SET {at} = {at} + {age};" for table, at in _TIMES.items())
    if url := server.environment.get("FIRSTFAULT_DATABASE_URL"):
        with psycopg.connect(url) as connection:
            connection.execute(f"{dump} RESET search_path; {renewal}")
    else:
        server.data_dir.mkdir()
        with closing(sqlite3.connect(server.data_dir / "firstfault.sqlite3")) as connection:
            connection.executescript(dump + renewal)


def _restore_github(github, before):
    """Each issue counts as opened just now, since age alone would keep the bot silent."""
    taken = []
    for saved in before["github"]:
        home = Repository(github.root, **saved | {"issues": []})
        github.repositories.append(home)
        for issue in saved["issues"]:
            comments = [Comment(**comment) for comment in issue["comments"]]
            home.issue(**issue | {"comments": comments})
            taken += [issue["id"], *(comment.id for comment in comments)]
    while next(ids) < max(taken):  # a later comment has a higher id
        pass
    github.once("POST", f"/{before['missed_delivery']}/attempts$", lambda _: Answer(202, {}))
