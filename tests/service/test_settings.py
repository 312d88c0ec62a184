import socket
import subprocess

import pytest

from bot.cli.main import main
from bot.errors import UsageError
from bot.service.database import open_database
from bot.service.settings import Settings, load, refuse_misspelt
from tests.service.server import ROOT, SERVE


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MAX_BODY_MB", "lots"),
        ("RATE_LIMIT", "-1"),
        ("SHARE_DAYS", "nan"),
        ("PUBLIC_URL", "firstfault.example.org"),
        ("DATABASE_URL", "mysql://user:hunter2@db/firstfault"),
        ("DATABASE_URL", "postgresql://user:hunter2@db:port/firstfault"),
        ("ACCESS_TOKEN", "hunter2"),
        ("TRUSTED_PROXIES", "the proxy"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_wrong_setting_stops_the_server_and_is_named(monkeypatch, capsys, name, value):
    monkeypatch.setenv(f"FIRSTFAULT_{name}", value)
    assert main(["serve"]) == 2
    message = capsys.readouterr().err
    assert message.startswith(f"firstfault: FIRSTFAULT_{name}: ")
    assert "hunter2" not in message


def test_values_as_people_type_them(monkeypatch):
    monkeypatch.setenv("FIRSTFAULT_PUBLIC_URL", " https://faults.example.org/ ")
    monkeypatch.setenv("FIRSTFAULT_LOG_LEVEL", "DEBUG")
    monkeypatch.setenv("FIRSTFAULT_DATABASE_URL", "")
    monkeypatch.setenv("FIRSTFAULT_DATA_DIR", "~/faults")
    settings = load(Settings)
    assert (settings.public_url, settings.log_level) == ("https://faults.example.org", "debug")
    assert settings.database_url is None
    assert settings.data_dir.is_absolute()


def test_a_misspelt_name_is_refused_and_kubernetes_own_are_not(monkeypatch):
    for name in ("PORT", "SERVICE_HOST", "SERVICE_PORT_HTTP", "PORT_80_TCP_ADDR"):
        monkeypatch.setenv(f"FIRSTFAULT_{name}", "tcp://firstfault:80")
    refuse_misspelt()
    monkeypatch.setenv("FIRSTFAULT_ACESS_TOKEN", "long enough")
    with pytest.raises(UsageError, match="did you mean FIRSTFAULT_ACCESS_TOKEN"):
        refuse_misspelt()


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UsageError, match="FIRSTFAULT_DATA_DIR"):
        open_database(Settings(data_dir=tmp_path / "file" / "data"))


def test_a_database_that_refuses_is_named_without_its_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://user:hunter2@127.0.0.1:{deaf.getsockname()[1]}/firstfault"
        with pytest.raises(UsageError, match="FIRSTFAULT_DATABASE_URL") as raised:
            open_database(Settings(database_url=url))
    assert "hunter2" not in str(raised.value)


@pytest.mark.slow
def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([*SERVE, "--port", port], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 2
    assert f"--port {port}: Address already in use" in done.stderr


def test_every_setting_is_documented():
    manual = (ROOT / "docs/deployment.md").read_text()
    assert [name for name in Settings.model_fields if f"_{name.upper()}`" not in manual] == []
