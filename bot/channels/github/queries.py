"""What we ask GitHub about a repository and its issues, as records."""

from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import quote

from bot.channels.github.api import Api, RefusedError, UninstalledError, as_app
from bot.channels.github.records import Comment, Issue, Repository
from bot.channels.github.settings import GitHubSettings


def installation_of(settings: GitHubSettings, name: str) -> int:
    with as_app(settings) as api:
        return int(api.get(f"/repos/{name}/installation")["id"])


def read_repository(api: Api, name: str) -> Repository:
    return Repository.model_validate(api.get(f"/repos/{name}"))


def read_issue(api: Api, name: str, number: int) -> Issue:
    return Issue.model_validate(api.get(f"/repos/{name}/issues/{number}"))


def find_issue(api: Api, name: str, number: int) -> Issue | None:
    """None if it was deleted, or moved to another repository, which may be private."""
    try:
        issue = read_issue(api, name, number)
    except UninstalledError:
        raise
    except RefusedError:
        return None
    is_here = issue.repository.casefold() == name.casefold()
    return issue if is_here and issue.pull_request is None else None


def issues_of(api: Api, name: str, state: str) -> Iterator[Issue]:
    """The newest first, without pull requests."""
    issues = map(Issue.model_validate, api.items(f"/repos/{name}/issues", state=state))
    return (issue for issue in issues if issue.pull_request is None)


def comments_of(api: Api, issue: Issue) -> list[Comment]:
    return [Comment.model_validate(each) for each in api.items(f"{issue.path}/comments")]


def is_a_maintainers(api: Api, issue: Issue, comment: Comment) -> bool:
    if comment.by_a_maintainer:
        return True
    with suppress(RefusedError):
        user = quote(comment.user.login or "-")
        access = api.get(f"/repos/{issue.repository}/collaborators/{user}/permission")
        return access["permission"] in ("admin", "write")
    return False
