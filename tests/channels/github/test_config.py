import pytest

from bot.channels.github.config import parse_config
from bot.channels.github.setups import MAX_CASES
from tests.channels.github import logs
from tests.channels.github.fake import error

BOMB = "a: &a [x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(encoding):
    content = "threshold: 0.9\r\nignore_labels: docs\r\ncases: .\\ci\\cases\\\r\n".encode(encoding)
    config, problems = parse_config("f.yml", content)
    assert problems == []
    assert (config.threshold, config.ignore_labels, config.cases) == (0.9, ("docs",), "ci/cases")


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("\ntreshold: 0.9", "f.yml:2: unknown key `treshold`; did you mean `threshold`?"),
        ("threshold: 90", "less than or equal to 1"),
        ("threshold: .nan", "`threshold`"),
        ("cases: ../other", "a folder of the repository"),
        ("labels: {solved: x}", "'diagnosed', 'uncertain' or 'need-log'"),
        ("- a list", "expected settings"),
        ("labels: [a", "not valid YAML"),
        (BOMB, "aliases"),
        ("[" * 50 + "]" * 50, "nested more than"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(text, report):
    assert report in str(parse_config("f.yml", text.encode())[1][0])


@pytest.mark.parametrize(
    ("text", "comments"),
    [
        ("# nothing yet", 1),
        ("threshold: 0.5", 1),
        ("threshold: 1", 0),
        ("ignore_labels: [Docs]", 0),
        ("ignore_authors: ['@nightly']", 0),
        ("ignore_authors: [other]", 1),
    ],
)
def test_settings_that_silence(bot, repository, text, comments):
    repository.configure(text)
    issue = repository.issue(logs.SHM, labels=["docs"], author="nightly[bot]")
    bot(issue.opened())
    assert len(issue.comments) == comments


def test_a_dry_run_writes_nothing(bot, github, repository):
    repository.configure("dry_run: true\nlabels: triaged")
    outcome = bot(repository.issue(logs.OOM).opened())
    assert "CUDA out of memory" in outcome.withheld and github.writes == []


def test_labels_follow_the_verdict_and_a_removed_one_stays_off(bot, repository):
    repository.configure("labels: {diagnosed: [triaged], need-log: needs log}")
    issue = repository.issue(logs.SUMMARY)
    bot(issue.opened()), bot(issue.edit(logs.OOM))
    assert issue.labels == ["needs log", "triaged"]
    issue.labels.clear()
    assert bot(issue.edit(f"More words.\n{logs.OOM}")).summary.startswith("updated")
    assert issue.labels == []


def test_a_broken_file_is_reported_once_and_whenever_asked(bot, repository, caplog):
    repository.configure("treshold: 0.9")
    first, second = repository.issue(logs.OOM), repository.issue(logs.OOM)
    bot(first.opened()), bot(second.opened())
    assert ".github/firstfault.yml:1: unknown key" in first.answers[0]
    assert "CUDA" not in first.answers[0] and second.answers == []
    assert "broken settings" in caplog.text
    bot(second.reply("/firstfault"))
    assert "unknown key" in second.answers[0]
    repository.configure("threshold: 0.5")
    bot(first.edit(logs.OOM))
    assert "CUDA" in first.answers[0]


def test_a_broken_file_that_asks_for_a_dry_run_posts_nothing(bot, github, repository):
    repository.configure("dry-run: true")
    assert bot(repository.issue(logs.OOM).opened()).problems
    assert github.writes == []


def test_a_file_that_cannot_be_read_is_not_taken_for_no_file(bot, github, repository):
    github.once("GET", "firstfault.yml", lambda _: error(403, "Resource not accessible"))
    [problem] = bot(repository.issue(logs.OOM).opened()).problems
    assert "permission to read contents" in problem.message


def test_own_cases_are_used_in_that_repository_only(bot, github, repository):
    repository.configure("cases: ci/cases")
    repository.files["ci/cases/data/seal.yaml"] = logs.own_case()
    other = github.repository()
    other.configure("cases: ci/cases")
    issues = [each.issue(logs.UNKNOWN) for each in (repository, other, repository)]
    for issue in issues:
        bot(issue.opened())
    assert ["ledger unseal" in "".join(issue.answers) for issue in issues] == [True, False, True]
    assert sum(request.path.endswith("seal.yaml") for request in github.requests) == 1
    repository.files["ci/cases/data/seal.yaml"] = logs.own_case(title="A newer title")
    bot(issues[0].edit(logs.UNKNOWN))
    assert "A newer title" in issues[0].answers[0]


@pytest.mark.parametrize(
    ("files", "report"),
    [
        ({"c/bomb.yml": BOMB}, "c/bomb.yml:2: YAML aliases"),
        ({"c/big.yml": "#" * 300_000}, "over 256 KiB"),
        ({"c/a.yml": logs.own_case(), "c/b.yml": logs.own_case()}, "already in use"),
        ({f"c/{n}.yml": "" for n in range(MAX_CASES + 1)}, "more than 100 case files"),
        ({}, "does not exist"),
    ],
)
def test_broken_cases_are_reported_beside_the_answer(bot, repository, files, report):
    repository.configure("cases: c")
    repository.files |= files
    issue = repository.issue(logs.OOM)
    bot(issue.opened())
    assert "CUDA out of memory" in issue.answers[0] and report in issue.answers[0]
