"""Checks the App's credentials and set-up. Each failure names its remedy."""

from collections.abc import Iterator
from itertools import islice

from bot.channels.github.api import Api, GitHubError, as_app, as_installation
from bot.channels.github.queries import installation_of
from bot.channels.github.register import PERMISSIONS, SUBSCRIBED_EVENTS
from bot.channels.github.settings import WEBHOOK_ROUTE, GitHubSettings
from bot.channels.github.setups import Setups
from bot.engine import Engine

Finding = tuple[bool, str]  # whether it passed


def check(settings: GitHubSettings, public_url: str | None) -> Iterator[Finding]:
    with as_app(settings) as api:
        try:
            app = api.get("/app")
        except GitHubError as error:
            names = "FIRSTFAULT_GITHUB_APP_ID, _PRIVATE_KEY and _API_URL, and this machine's clock"
            yield False, f"credentials: {error}; check {names}"
            return
        yield True, f"credentials: they are those of the App {app['slug']}"
        yield _granted("permissions", app, "add them in the App's settings")
        yield from _webhook(api, settings, public_url)
        installations = list(api.items("/app/installations"))
    if not installations:
        yield False, f"installations: none; install it at {app['html_url']}/installations/new"
    for installation in installations:
        name = f"installation on {(installation['account'] or {}).get('login', installation['id'])}"
        if installation.get("suspended_at"):
            yield False, f"{name}: suspended; lift that at {installation['html_url']}"
        else:
            yield _granted(name, installation, f"accept them at {installation['html_url']}")


def check_repository(settings: GitHubSettings, name: str) -> Iterator[Finding]:
    try:
        installation = installation_of(settings, name)
    except GitHubError as error:
        remedy = "check the name, and add it to the repositories that the App is installed on"
        yield False, f"{name}: {remedy if error.status == 404 else error}"
        return
    with as_installation(settings, installation) as api:
        setup = Setups(Engine.load()).read(api, 0, name)
    yield from ((False, str(problem)) for problem in setup.problems)
    if not setup.problems:
        yield True, f"{name}: its settings and cases are sound"


def _granted(what: str, holder: dict[str, dict[str, str]], remedy: str) -> Finding:
    missing = [
        f"{name}: {level}"
        for name, level in PERMISSIONS.items()
        if holder["permissions"].get(name) not in (level, "write")
    ]
    missing += [
        f"the {event} event" for event in SUBSCRIBED_EVENTS if event not in holder["events"]
    ]
    if missing:
        return False, f"{what}: missing {', '.join(missing)}; {remedy}"
    return True, f"{what}: all that is needed is granted"


def _webhook(api: Api, settings: GitHubSettings, public_url: str | None) -> Iterator[Finding]:
    if not settings.github_webhook_secret:
        yield False, "webhook: set FIRSTFAULT_GITHUB_WEBHOOK_SECRET"
    url, expected = api.get("/app/hook/config").get("url", ""), f"{public_url or ''}{WEBHOOK_ROUTE}"
    if url.endswith(expected):
        yield True, f"webhook: events go to {url}"
    else:
        yield False, f"webhook: events go to {url}; change it to {expected} in the App's settings"
    for latest in islice(api.items("/app/hook/deliveries"), 1):
        status = latest["status_code"] or 0
        if 200 <= status < 300:
            yield True, "deliveries: the latest one arrived"
        elif status == 401:
            secret = "FIRSTFAULT_GITHUB_WEBHOOK_SECRET"
            yield False, f"deliveries: the server's {secret} is not the App's"
        else:
            yield False, f"deliveries: the latest one failed ({status}); is the server up at {url}?"
