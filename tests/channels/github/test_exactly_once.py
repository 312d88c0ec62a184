"""Real servers and the real PyGithub, against the fake."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest
import sqlalchemy as sa

from bot.channels.github.channel import is_signed
from bot.service.database import metadata
from tests.channels.github import logs
from tests.channels.github.fake import GitHub, error, signed
from tests.channels.github.model import Comment
from tests.service.server import Server, wait_until


@pytest.fixture(scope="module")
def github():
    fake = GitHub()
    yield fake
    fake.close()
    assert fake.violations == []


@pytest.fixture(scope="module")
def replicas(github, postgres, tmp_path_factory):
    settings = github.settings | {"DATABASE_URL": postgres.new_database(), "ACCESS_TOKEN": "t" * 12}
    servers = [Server(tmp_path_factory.mktemp("replica"), settings) for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server.start, servers))
    yield servers
    for server in servers:
        server.kill()
        assert "job given up" not in server.log() and logs.TOKEN not in server.log()


@pytest.fixture
def send(github, replicas):
    def deliver(*events):
        for number, event in enumerate(events):
            assert github.deliver(event, replicas[number % 2]) == 202
        replicas[0].wait_for_jobs()

    return deliver


def posts(github, repository):
    return [r for r in github.writes if r.method == "POST" and f"/{repository.name}/" in r.path]


def test_githubs_own_signature_vector():
    digest = "757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    assert is_signed("It's a Secret to Everybody", b"Hello, World!", f"sha256={digest}")
    assert not is_signed("It's a Secret to Everybody", b"Hello, World!", "sha256=é")


def test_only_signed_events_are_taken(replicas, repository):
    def post(body, headers):
        return replicas[0].http.post("/github/webhook", content=body, headers=headers).status_code

    issue = repository.issue(logs.OOM)
    body = json.dumps(issue.opened().payload).encode()
    assert post(body, {"X-GitHub-Event": "issues"}) == 401
    assert post(body, signed(body, "issues", "a", secret="another")) == 401
    assert post(body + b" ", signed(body, "issues", "a")) == 401
    for odd in (b"not json", b"[]", b'{"issue": 3}', b"[" * 100_000):
        assert post(odd, signed(odd, "issues", "a")) == 400
    for kind in ("ping", "a_future_event", "issues"):
        assert post(b"{}", signed(b"{}", kind, "a")) == 202
    replicas[0].wait_for_jobs()
    assert issue.comments == []
    form = urlencode({"payload": body}).encode()
    assert post(form, signed(form, "issues", "a")) == 202
    wait_until(lambda: issue.comments)


def test_redelivery(github, send, repository):
    issue = repository.issue(f"{logs.OOM}\n{logs.TOKEN}")
    event = issue.opened()
    send(event, event)
    send(event, issue.opened(), issue.comment_event(issue.comments[0]))
    assert len(issue.answers) == len(posts(github, repository)) == 1


@pytest.mark.slow
def test_opened_and_edited_racing_on_two_replicas(github, replicas):
    issues = [github.repository().issue(logs.SUMMARY) for _ in range(6)]
    events = [event for issue in issues for event in (issue.opened(), issue.edit(logs.OOM))]
    for issue in issues:  # so that an unguarded second job would find no comment yet
        pattern = f"{issue.repository.name}/issues/1/comments"
        github.once("POST", pattern, lambda serve: time.sleep(1) or serve())
    with ThreadPoolExecutor(len(events)) as pool:
        assert set(pool.map(github.deliver, events, replicas * 6)) == {202}
    replicas[0].wait_for_jobs()
    assert [len(issue.answers) for issue in issues] == [1] * 6
    assert all("CUDA out of memory" in issue.answers[0] for issue in issues)
    assert all("commented" in each.log() or "nothing new" in each.log() for each in replicas)


@pytest.mark.slow
def test_a_502_before_after_or_while_the_comment_is_saved(github, send):
    def late(serve):
        threading.Timer(3, serve).start()

    issues = [github.repository().issue(logs.OOM) for _ in range(3)]
    for issue, save in zip(issues, (lambda _: None, lambda serve: serve(), late), strict=True):
        fail = lambda serve, save=save: (save(serve), error(502, "Bad Gateway"))[1]  # noqa: E731
        github.once("POST", f"{issue.repository.name}/issues/1/comments", fail)
    send(*(issue.opened() for issue in issues))
    assert [len(issue.answers) for issue in issues] == [1, 1, 1]
    assert [len(posts(github, issue.repository)) for issue in issues] == [2, 1, 1]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["primary", "secondary", "429"])
def test_a_rate_limit_is_waited_out(github, send, repository, kind):
    times = []

    def refuse(_):
        times.append(reset := int(time.time()) + 2)
        if kind == "primary":
            limits = {"x_ratelimit_remaining": 0, "x_ratelimit_reset": reset}
            return error(403, "API rate limit exceeded", **limits)
        return error(429 if kind == "429" else 403, "Slow down", retry_after=2)

    pattern = f"{repository.name}/issues/1/comments"
    github.once("POST", pattern, refuse)
    github.once("POST", pattern, lambda serve: times.append(time.time()) or serve())
    issue = repository.issue(logs.OOM)
    send(issue.opened())
    assert len(issue.answers) == 1 and times[1] >= times[0]


@pytest.mark.slow
def test_an_expired_token(github, send, repository):
    github.once("POST", f"{repository.name}/issues", lambda serve: github.tokens.clear() or serve())
    issue = repository.issue(logs.OOM)
    send(issue.opened())
    assert len(issue.answers) == 1 and len(posts(github, repository)) == 2


def test_our_comment_on_page_two(send, repository):
    issue = repository.issue(logs.SUMMARY)
    issue.comments += [Comment("bystander", "Same here") for _ in range(120)]
    send(issue.opened())
    send(issue.edit(logs.OOM))
    assert len(issue.answers) == 1 and "CUDA out of memory" in issue.answers[0]


@pytest.mark.parametrize("when", ["before the job", "just before the comment"])
def test_a_renamed_repository(github, send, repository, when):
    issue, new = repository.issue(logs.OOM), f"{repository.name}-new"
    event = issue.opened()
    if when == "before the job":
        repository.rename(new)
    else:
        pattern = f"{repository.name}/issues"
        github.once("POST", pattern, lambda serve: repository.rename(new) or serve())
    send(event)
    assert len(issue.answers) == 1


@pytest.mark.parametrize("state", ["locked", "deleted"])
def test_a_locked_or_deleted_issue_ends_the_job(github, send, repository, state):
    early, late = repository.issue(logs.OOM), repository.issue(logs.OOM)
    events = early.opened(), late.opened()
    setattr(early, state, True)
    pattern = f"{repository.name}/issues/2"
    github.once("POST", pattern, lambda serve: setattr(late, state, True) or serve())
    send(*events)
    assert early.comments == late.comments == [] and len(posts(github, repository)) == 1


def test_the_index_keeps_up_and_an_uninstall_deletes_everything(github, send, replicas):
    gone, removed, kept = (github.repository() for _ in range(3))
    for home in (gone, removed, kept):
        home.issue(logs.OOM, state="closed")
    send(*(home.event("created", repositories=[home.brief]) for home in (gone, removed, kept)))
    send(gone.issue(logs.OOM).close())
    send(*(home.issue(logs.OOM).opened() for home in (gone, removed, kept)))
    assert "Issue 1]" in gone.issues[2].answers[0] and "Issue 2]" in gone.issues[2].answers[0]

    url = sa.make_url(replicas[0].environment["FIRSTFAULT_DATABASE_URL"])
    engine = sa.create_engine(url.set(drivername="postgresql+psycopg"), poolclass=sa.NullPool)

    def tables_with(home):
        with engine.connect() as connection:
            return {
                name
                for name, table in metadata.tables.items()
                if str(home.id) in repr(connection.execute(sa.select(table)).all())
            }

    everything = {"github_repositories", "github_posts", "github_faults", "outcomes"}
    assert tables_with(gone) == everything
    gone.installed = False
    lists = {"repositories_added": [], "repositories_removed": [removed.brief]}
    more = {"repository_selection": "selected", "requester": None}
    send(
        gone.event("deleted"),
        removed.event("removed", "installation_repositories", **lists, **more),
    )
    send(gone.issue(logs.OOM).opened())  # an event that was still on its way
    assert [tables_with(home) for home in (gone, removed, kept)] == [set(), set(), everything]


STEPS = [
    ("POST", "/{installation}/access_tokens", False),
    ("GET", "{name}/issues/1$", False),
    ("GET", "{name}/issues/1/comments", False),
    ("GET", "{name}/contents", False),
    ("POST", "{name}/issues/1/labels", True),
    ("POST", "{name}/issues/1/comments", False),
    ("POST", "{name}/issues/1/comments", True),
]


@pytest.mark.slow
def test_kill_9_at_each_step_and_deliveries_missed_while_down(serve, database_url):
    """Each issue's job is held at another call, saved by GitHub or not, when the server dies."""
    github = GitHub()
    server = serve(DATABASE_URL=database_url, **github.settings)
    issues = []
    for steps in (STEPS[:4], STEPS[4:]):  # a replica runs four at once
        held, dead = [], threading.Event()
        for method, pattern, saved in steps:
            home = github.repository()
            home.configure("labels: triaged")

            def hold(serve, saved=saved, held=held, dead=dead):
                held.append(saved and serve())
                dead.wait(60)
                return error(502, "Bad Gateway")

            for _ in range(1 + ("token" in pattern)):  # the index job asks for one too
                github.once(method, pattern.format(**vars(home)), hold)
            issues.append(home.issue(logs.OOM))
            assert github.deliver(issues[-1].opened(), server) == 202
        wanted = len(steps) + (steps[0] is STEPS[0])
        wait_until(lambda held=held, wanted=wanted: len(held) == wanted, "the jobs to be held")
        issues += [github.repository().issue(logs.OOM) for _ in range(2)]
        assert github.deliver(issues[-2].opened()) == 202  # acknowledged, and hardly begun
        server.kill()
        dead.set()
        assert github.deliver(issues[-1].opened()) == 0  # missed
        server.start()
        wait_until(lambda issues=issues: all(it.answers for it in issues), "the comments")
        server.wait_for_jobs()
    assert [len(issue.answers) for issue in issues] == [1] * 11
    assert sum(issue.labels == ["triaged"] for issue in issues) == 7
    assert sum(attempt["redelivery"] for attempt in github.attempts) == 2
    assert github.violations == []
    github.close()
