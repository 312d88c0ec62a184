"""What Helm and Compose make of the files in deploy/. Neither needs a cluster or an engine."""

import json
import os
import shutil
import subprocess
import tomllib
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from bot.service.settings import Settings, load, refuse_misspelt
from tests.programs import missing

ROOT = Path(__file__).parents[2]
CHART = ROOT / "deploy/helm/firstfault"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
EVERYTHING = {
    "replicas": 2,
    "postgresql": {"secretName": "database"},
    "existingSecret": "tokens",
    "casesConfigMap": "cases",
    "settings": {"PUBLIC_URL": "https://faults.example.org", "RATE_LIMIT": 1234567},
    "ingress": {"host": "faults.example.org", "className": "nginx", "tlsSecretName": "tls"},
}


def run(*command, **options):
    if not shutil.which(command[0]):
        missing(command[0])
    return subprocess.run(command, capture_output=True, text=True, **options)


def compose():
    """Docker's client can be there without its Compose plugin."""
    plugin = ["docker", "compose"]
    works = shutil.which("docker") and run(*plugin, "version").returncode == 0
    return plugin if works else ["docker-compose"]


def render(values):
    done = run("helm", "template", "team", CHART, "--values", "-", input=json.dumps(values))
    assert done.returncode == 0, done.stderr
    return {document["kind"]: document for document in yaml.safe_load_all(done.stdout)}


def settings_from(environment, monkeypatch):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    refuse_misspelt()
    return load(Settings)


def test_the_chart_passes_lint_and_has_the_projects_version():
    done = run("helm", "lint", "--strict", CHART)
    assert done.returncode == 0, done.stdout
    chart = yaml.safe_load((CHART / "Chart.yaml").read_text())
    assert chart["appVersion"] == PROJECT["project"]["version"]


@pytest.mark.parametrize(
    ("values", "extra"), [({}, "PersistentVolumeClaim"), (EVERYTHING, "Ingress")]
)
def test_the_chart_fits_kubernetes_schemas(values, extra):
    documents = render(values)
    assert set(documents) == {"Deployment", "Service", extra}
    for document in documents.values():
        kubernetes_validate.validate(document, "1.33", strict=True)


def test_the_server_accepts_the_charts_settings(monkeypatch):
    (container,) = render(EVERYTHING)["Deployment"]["spec"]["template"]["spec"]["containers"]
    plain = {each["name"]: each["value"] for each in container["env"] if "value" in each}
    assert plain["FIRSTFAULT_RATE_LIMIT"] == "1234567"
    assert settings_from(plain, monkeypatch).public_url == "https://faults.example.org"


@pytest.mark.parametrize("public", [True, False])
def test_the_charts_service_is_public_only_if_declared(monkeypatch, public):
    values = {"ingress": EVERYTHING["ingress"], "settings": {"PUBLIC": True} if public else {}}
    (container,) = render(values)["Deployment"]["spec"]["template"]["spec"]["containers"]
    plain = {each["name"]: each["value"] for each in container["env"] or []}
    assert settings_from(plain, monkeypatch).public == public


def test_the_chart_refuses_two_replicas_on_sqlite():
    assert "needs PostgreSQL" in run("helm", "template", CHART, "--set", "replicas=2").stderr


def test_compose_needs_a_password_and_passes_settings_on(tmp_path, monkeypatch):
    shutil.copy(ROOT / "deploy/compose.yaml", tmp_path)
    command = [*compose(), "config", "--format", "json"]
    options = {"cwd": tmp_path, "env": {"PATH": os.environ["PATH"], "HOME": str(Path.home())}}
    assert "POSTGRES_PASSWORD" in run(*command, **options).stderr

    (tmp_path / ".env").write_text("POSTGRES_PASSWORD=p@ss/word\nFIRSTFAULT_SHARE_DAYS=7\n")
    service = json.loads(run(*command, **options).stdout)["services"]["firstfault"]
    assert service["ports"][0]["host_ip"] == "127.0.0.1"
    assert service["environment"]["PGPASSWORD"] == "p@ss/word"
    settings = settings_from(service["environment"], monkeypatch)
    assert settings.database_url and settings.share_days == 7


def test_the_image_is_sent_all_that_the_wheel_holds():
    sent = {line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"}
    assert sent >= set(PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"])
