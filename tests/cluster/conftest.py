import pytest

from bot.cli.main import main
from tests.llm.server import model_server, site_model  # noqa: F401


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs firstfault in an empty folder with no Slurm, and gives its status and its output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FIRSTFAULT_MODEL", "none")
    monkeypatch.setenv("PATH", str(tmp_path / ".bin"))

    def run(*words):
        status = main(words)
        printed = capsys.readouterr()
        return status, printed.out or printed.err

    return run
