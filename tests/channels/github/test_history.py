"""Earlier issues with the same fault."""

import numpy as np
import pytest

from bot.channels.github import history
from bot.channels.github.api import RateLimitedError
from indexer.issues import Fault, IssueIndex, embed
from tests.channels.github import logs, payloads
from tests.channels.github.conftest import Bot
from tests.channels.github.fake import error
from tests.channels.github.web import Answer

NCCL = "DistBackendError: NCCL error in: : ,"
REWORDED = logs.traceback("LedgerError: the shard ledger refused a seal for epoch 3")


def linked(bot, issue):
    bot(issue.opened())
    return [n for n in range(1, issue.number + 1) if f"[Issue {n}]" in "".join(issue.answers)]


def test_up_to_three_are_linked_even_when_no_case_covers_it(bot, github, repository):
    for body in (logs.UNKNOWN, logs.OOM, *[logs.UNKNOWN.replace("12", "7")] * 3):
        repository.issue(body, state="closed")
    repository.issue(logs.UNKNOWN, state="closed", is_pull=True)
    list(bot.catch_up(repository))
    assert linked(bot, repository.issue(logs.UNKNOWN)) == [3, 4, 5]
    other = github.repository()
    other.installation = repository.installation
    for _ in range(5):
        other.issue(logs.REQUEST, state="closed")
    list(bot.catch_up(other))
    assert bot(other.issue(logs.UNKNOWN).opened()).summary == "silent: no case explains the error"


@pytest.mark.parametrize("body", [logs.SUMMARY, logs.KILLED], ids=["summary", "signal"])
def test_launcher_boilerplate_is_not_a_shared_fault(bot, repository, body):
    repository.issue(body, state="closed")
    list(bot.catch_up(repository))
    issue = repository.issue(body)
    assert linked(bot, issue) == [] and issue.answers


def test_an_issue_that_is_gone_or_open_again_is_not_linked(bot, github, repository):
    deleted, reopened, moved, _ = (repository.issue(logs.OOM, state="closed") for _ in range(4))
    list(bot.catch_up(repository))
    private = github.repository()
    private.installation = repository.installation
    deleted.deleted, reopened.state = True, "open"
    moved.moved_to = private.issue(logs.OOM, state="closed")
    assert linked(bot, repository.issue(logs.OOM)) == [4]


def indexed(bot, repository):
    return {f.issue: f.fingerprint for f in bot.store.faults_after(repository.id, 0, "")}


def test_the_newest_are_indexed_first_and_none_is_missed(bot, repository, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
    for ago in range(30, 20, -1):
        day = payloads.stamp(ago)
        repository.issue(logs.OOM, state="closed", created_at=day, updated_at=day)
    next(bot.catch_up(repository))
    assert sorted(indexed(bot, repository)) == [7, 8, 9, 10]
    repository.issues[8].state = "open"
    repository.issue(logs.OOM).close()
    list(bot.catch_up(repository))
    assert sorted(indexed(bot, repository)) == list(range(1, 12))


def test_indexing_of_changes_resumes_and_misses_nothing(bot, github, repository, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
    list(bot.catch_up(repository))
    days = [payloads.stamp(ago) for ago in (9, 8, 7)]
    for day in [days[0]] * 3 + [days[1]] * 10 + [days[2]] * 3:  # ten were closed in one second
        repository.issue(logs.OOM, state="closed", updated_at=day)
    pages = bot.catch_up(repository)
    next(pages)
    repository.issues[0].edit(logs.UNKNOWN)  # which moves every other issue up the list
    github.once("GET", "/issues$", lambda _: error(502, "Bad Gateway"))
    with pytest.raises(Exception, match="502"):
        next(pages)
    github.requests.clear()
    list(bot.catch_up(repository))
    assert all("since" in r.query for r in github.requests if r.path.endswith("/issues"))
    faults = indexed(bot, repository)
    assert len(faults) == 16 and "ledger" in faults[1]


def test_a_closed_issues_attached_log_is_indexed(bot, github, repository):
    repository.issue(github.attach("train.log", logs.UNKNOWN.encode()), state="closed")
    repository.issue(github.attach("gone.log", Answer(503)), state="closed")
    list(bot.catch_up(repository))
    assert linked(bot, repository.issue(logs.UNKNOWN)) == [1]


def test_indexing_leaves_calls_for_replies(bot, github, repository, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 1)
    repository.issue(logs.OOM, state="closed"), repository.issue(logs.OOM, state="closed")
    github.calls_left = 999
    with pytest.raises(RateLimitedError) as limit:
        list(bot.catch_up(repository))
    assert limit.value.seconds > 1700
    assert linked(bot, repository.issue(logs.OOM)) == [2]


def test_the_model_finds_rewordings_also_in_an_index_made_without_it(
    bot, repository, engine, monkeypatch
):
    repository.issue(logs.UNKNOWN, state="closed", updated_at=payloads.stamp(2))
    repository.issue(logs.OOM, state="closed")
    list(bot.catch_up(repository))
    assert linked(bot, repository.issue(REWORDED)) == []
    with_model = Bot(bot.store.database, engine)
    list(with_model.catch_up(repository))
    assert linked(with_model, repository.issue(REWORDED)) == [1]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "ModuleNotFoundError: No module named 'flash_attn'",
            "ModuleNotFoundError: No module named 'flash_mla'",
        ),
        (
            "AttributeError: 'LlamaModel' object has no attribute 'config'",
            "AttributeError: 'LlamaModel' object has no attribute 'configs'",
        ),
        (
            "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED",
            "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED",
        ),
        (
            "RuntimeError: worker is killed by signal: Bus error.",
            "RuntimeError: worker is killed by signal: Killed.",
        ),
        ("RuntimeError: CUDA error: out of memory", "RuntimeError: CUDA error: misaligned address"),
        (
            f"{NCCL} invalid usage (run with NCCL_DEBUG=WARN for details), NCCL version",
            f"{NCCL} internal error - please report this issue to the NCCL developers",
        ),
    ],
)
def test_look_alikes_are_not_the_same_fault(engine, one, other):
    index, vectors = IssueIndex(), embed([one, other], engine.embedder)
    index.update([Fault(1, one, vectors[0])])
    assert index.search(Fault(2, other, vectors[1]), 3) == []
    assert index.search(Fault(2, one, vectors[0]), 3) == [1]


def test_the_shortlist_keeps_near_neighbours_among_many():
    random = np.random.default_rng(0)
    rows = random.normal(size=(20_000, 384)) + random.normal(size=384)
    near = rows[:50] + 0.55 * random.normal(size=(50, 384))

    def stored(row):
        return (row / np.linalg.norm(row)).astype("<f2").tobytes()

    index = IssueIndex()
    index.update(Fault(n, f"fault{n}", stored(row)) for n, row in enumerate(rows))
    index.update([Fault(7, "")])
    found = [index.search(Fault(10**6, "new", stored(row)), 3) for row in near]
    assert found == [[n] * (n != 7) for n in range(50)]
