"""A real small model behind `transformers serve`. It is too small to be right, so only the
plumbing is judged."""

import json
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from huggingface_hub import snapshot_download

from bot import llm
from bot.cli.main import main
from tests.service.logs import OUT_OF_MEMORY
from tests.service.server import free_port, wait_until

pytestmark = pytest.mark.slow

MODEL = "distilbert/distilgpt2"
# It brings no chat template, and reads only 1,024 tokens.
CHAT_TEMPLATE = "{% for each in messages %}{{ each.content[:800] }}\n{% endfor %}The job failed"
# Left alone, so small a model ends at once, or repeats itself for minutes.
ONE_PARAGRAPH = {
    "min_new_tokens": 20,
    "no_repeat_ngram_size": 2,
    "exponential_decay_length_penalty": [24, 1.5],
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The server's address, and the model's name there."""
    folder = tmp_path_factory.mktemp("model")
    for file in Path(
        snapshot_download(MODEL, allow_patterns=["*.json", "*.safetensors"])
    ).iterdir():
        if file.name == "generation_config.json":
            (folder / file.name).write_text(
                json.dumps(json.loads(file.read_text()) | ONE_PARAGRAPH)
            )
        else:
            (folder / file.name).symlink_to(file)
    (folder / "chat_template.jinja").write_text(CHAT_TEMPLATE)
    port = free_port()
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    server = subprocess.Popen(
        [Path(sys.executable).with_name("transformers"), "serve", folder, *options]
    )

    def is_ready():
        assert server.poll() is None, "the server ended"
        try:
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    try:
        wait_until(is_ready, "the model's server")
        yield f"http://127.0.0.1:{port}/v1", str(folder)
    finally:
        server.terminate()
        server.wait()


def test_a_paragraph_and_a_question(served, tmp_path, monkeypatch, capsys):
    url, name = served
    settings = {"LLM_URL": url, "LLM_MODEL": name, "LLM_SECONDS": "300", "MODEL": "none"}
    for setting, value in settings.items():
        monkeypatch.setenv(f"FIRSTFAULT_{setting}", value)
    (tmp_path / "job.log").write_text(OUT_OF_MEMORY)
    assert main(["diagnose", "--format", "json", str(tmp_path / "job.log")]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["diagnoses"][0]["cause"] == "gpu-oom"
    assert answer["llm"], answer["notes"]
    assert len(answer["llm"]["text"].split()) > 5
    assert llm.configured().ask(OUT_OF_MEMORY, "Which file failed?").text
