import pytest

from bot.channels.github.text import Command, command_in, issue_text


def test_scaffolding_goes_and_line_numbers_stay():
    body = (
        "<!-- Is it an out of\r\nmemory error? -->\r\n\r\n### Checks\r\n\r\n- [X] I searched\r\n"
        "- [ ] NCCL timeout\r\n\r\n### Version\r\n\r\n_No response_\r\n\r\n### KeyError: 'RANK'\r\n"
        "\r\n```shell\r\n### step 1\r\n<!-- kept -->\r\n```\r\n<!-- never closed"
    )
    lines = issue_text("Title", body).split("\n")
    assert len(lines) == body.count("\n") + 3 and lines[:2] == ["Title", ""]
    assert [line for line in lines[2:] if line] == [
        "### KeyError: 'RANK'", "```shell", "### step 1", "<!-- kept -->", "```",
        "<!-- never closed",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("body", "command"),
    [
        ("/firstfault", Command.ASK),
        ("Any idea?\r\n /FirstFault please", Command.ASK),
        ("/firstfault  Stop.", Command.STOP),
        ("> /firstfault stop", None),
        ("```\n/firstfault\n```", None),
        ("Type `/firstfault` to ask", None),
        ("/firstfault/train.py failed", None),
        ("/firstfault.log", None),
    ],
)
def test_commands(body, command):
    assert command_in(body) == command
