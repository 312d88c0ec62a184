from pathlib import Path

import pytest
import yaml

from bot.channels.slack.listeners import SHORTCUT
from bot.channels.slack.records import Seal, Topic
from bot.channels.slack.settings import SCOPES, SlackSettings
from bot.errors import UsageError
from bot.service.settings import load

MANIFEST = Path(__file__).parents[3] / "deploy" / "slack-manifest.yaml"


@pytest.mark.parametrize(
    ("address", "trusted"),
    [
        ("https://hooks.slack.com/commands/T1/2/x", True),
        ("https://files.slack.com/files-pri/T1-F1/train.log", True),
        ("https://hooks.slack-gov.com/actions/T1/2/x", True),
        ("http://127.0.0.1:8123/respond/x", True),
        ("http://127.0.0.1:8124/respond/x", False),
        ("http://hooks.slack.com/commands/x", False),
        ("https://hooks.slack.com:8443/commands/x", False),
        ("https://slack.com.example.com/x", False),
        ("https://example-slack.com/x", False),
        ("https://slack.com@example.com/x", False),
        ("https://example.com\\@slack.com/x", False),
        ("https://example.com/?slack.com", False),
        ("https://[slack.com/", False),
        ("", False),
    ],
)
def test_which_addresses_are_trusted(address, trusted):
    """Only parses: nothing is sent."""
    assert SlackSettings(api_url="http://127.0.0.1:8123/api/").trusts(address) is trusted


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"SIGNING_SECRET": "hush"}, "FIRSTFAULT_SLACK_BOT_TOKEN"),
        ({"BOT_TOKEN": "xoxb-hush"}, "FIRSTFAULT_SLACK_APP_TOKEN"),
        ({"BOT_TOKEN": "xapp-hush", "APP_TOKEN": "xoxb-hush"}, "BOT_TOKEN: should start with xoxb"),
        ({"BOT_TOKEN": '"xoxb-hush"', "SIGNING_SECRET": "hush"}, "no quotes"),
        ({"API_URL": "slack"}, "FIRSTFAULT_SLACK_API_URL"),
    ],
)
def test_a_wrong_setting_is_named_and_not_shown(monkeypatch, variables, named):
    for name, value in variables.items():
        monkeypatch.setenv(f"FIRSTFAULT_SLACK_{name}", value)
    with pytest.raises(UsageError, match=named) as raised:
        load(SlackSettings)
    assert "hush" not in str(raised.value)


def test_a_seal_opens_only_under_its_token_and_in_time(monkeypatch):
    seal, topic = Seal("xoxb-one"), Topic(subject="s", channel="C1", conversation="hush")
    with monkeypatch.context() as past:
        past.setattr("time.time", lambda: 1_000_000_000)
        sealed = seal.close_topic(topic)
    assert seal.open_topic(sealed) == topic
    assert Seal("xoxb-two").open_topic(sealed) is None
    assert seal.open(sealed, lifetime=1800) is None
    assert seal.open("né sealed") is None


def test_the_manifest_matches_the_app_and_slacks_limits():
    manifest = yaml.safe_load(MANIFEST.read_text())
    [command] = manifest["features"]["slash_commands"]
    [shortcut] = manifest["features"]["shortcuts"]
    assert set(manifest["oauth_config"]["scopes"]["bot"]) == set(SCOPES)
    assert (command["command"], command["should_escape"]) == ("/firstfault", False)
    assert (shortcut["callback_id"], shortcut["type"]) == (SHORTCUT, "message")
    assert len(shortcut["name"]) <= 24
    assert len(manifest["display_information"]["description"]) <= 140
    assert manifest["settings"]["interactivity"]["is_enabled"]
    assert manifest["features"]["app_home"]["messages_tab_enabled"]
