"""A runner for action.yml: a fresh machine for each run, and GitHub's rules for the cache.

The steps run in bash. Only the install is a stand-in: it uses the tests' own packages, and after
`--light` it hides those that were left out.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import uuid
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tests.channels.github.fake import WORKFLOW_TOKEN

ROOT = Path(__file__).parents[3]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = ACTION["runs"]["steps"]
# https://github.blog/changelog/2026-09-10-control-github-actions-cache-access-with-cache-mode
MAY_SAVE = ("push", "schedule", "workflow_dispatch")
_SETUP = """echo "$*" >>"$RUNNER_TEMP/installs"
mkdir -p .venv/bin
cp deploy/firstfault .venv/bin/
[ "$1" != --light ] || cp deploy/not-in-light-install.txt .venv/
[ "$2" != --ocr ] || sed -i -E '/^(onnxruntime|pillow|rapidocr)$/d' .venv/not-in-*
"""
_FIRSTFAULT = f"""#!{sys.executable}
import pathlib, sys
sys.path.insert(0, {str(ROOT)!r})
for listing in pathlib.Path(__file__).parents[1].glob("not-in-*"):
    for name in ["torch", "transformers", *listing.read_text().splitlines()]:
        sys.modules[name.replace("-", "_")] = None
from bot.cli.main import main
sys.exit(main())
"""


@dataclass
class Timer:
    """An event that is about no issue."""

    kind: str
    payload: dict = field(default_factory=dict)
    guid: str = field(default_factory=lambda: str(uuid.uuid4()))


@dataclass
class Run:
    steps: list = field(default_factory=list)
    installs: list = field(default_factory=list)  # the arguments of setup.sh
    warnings: list = field(default_factory=list)


class Runner:
    def __init__(self, github, repository, folder):
        self._github, self._repository, self._folder = github, repository, folder
        self.inputs = {name: each["default"] for name, each in ACTION["inputs"].items()}
        self.cache = {}  # folders by key, the oldest first

    def run(self, event):
        action, temp = self._fresh_machine()
        (temp / "event.json").write_text(json.dumps(event.payload))
        environment = {k: v for k, v in os.environ.items() if "FIRSTFAULT_" not in k} | {
            "GITHUB_ACTION_PATH": str(action),
            "GITHUB_API_URL": self._github.root,
            "GITHUB_EVENT_NAME": event.kind,
            "GITHUB_EVENT_PATH": str(temp / "event.json"),
            "GITHUB_OUTPUT": str(temp / "output"),
            "GITHUB_REPOSITORY": self._repository.name,
            "GITHUB_SERVER_URL": self._github.url,
            "RUNNER_TEMP": str(temp),
        }
        context = {f"inputs.{name}": value for name, value in self.inputs.items()} | {
            "runner.temp": str(temp),
            "github.token": WORKFLOW_TOKEN,
            "github.run_id": event.guid,
            "github.run_attempt": "1",
        }
        run = Run()
        for step in STEPS:
            if not _value(step.get("if", "'always'"), context):
                continue
            run.steps.append(step["name"])
            given = {k: _filled(v, context) for k, v in step.get("with", step.get("env")).items()}
            if "run" in step:
                outputs = _bash(step["run"], environment | given)
            elif step["uses"].startswith("actions/cache/restore@"):
                outputs = self._restore(given)
            else:
                outputs = self._save(given, event, run)
            context |= {f"steps.{step.get('id')}.outputs.{k}": v for k, v in outputs.items()}
        run.installs = (temp / "installs").read_text().splitlines()
        return run

    def _fresh_machine(self):
        machine = self._folder / "a machine"
        shutil.rmtree(machine, ignore_errors=True)
        action, temp = machine / "action", machine / "temp"
        (action / "deploy").mkdir(parents=True)
        temp.mkdir()
        (temp / "installs").touch()
        for name in ("bot", "requirements.lock", "deploy/not-in-light-install.txt"):
            (action / name).symlink_to(ROOT / name)
        (action / "deploy/setup.sh").write_text(_SETUP)
        (action / "deploy/firstfault").write_text(_FIRSTFAULT)
        (action / "deploy/firstfault").chmod(0o755)
        return action, temp

    def _restore(self, given):
        prefixes = (given["key"], *given.get("restore-keys", "").split())
        keys = (key for start in prefixes for key in reversed(self.cache) if key.startswith(start))
        if not (key := next(keys, None)):
            return {}
        for path, kept in self.cache[key].items():
            shutil.copytree(kept, path, dirs_exist_ok=True)
        return {"cache-hit": str(key == given["key"]).lower()}

    def _save(self, given, event, run):
        if event.kind not in MAY_SAVE or given["key"] in self.cache:
            run.warnings.append(f"cannot save {given['key']}")
            return {}
        paths = filter(os.path.exists, given["path"].splitlines())
        self.cache[given["key"]] = {
            path: shutil.copytree(path, self._folder / str(uuid.uuid4())) for path in paths
        }
        return {}


def _bash(script, environment):
    output = Path(environment["GITHUB_OUTPUT"])
    output.write_text("")
    subprocess.run(["bash", "-eo", "pipefail", "-c", script], env=environment, check=True)
    return dict(line.split("=", 1) for line in output.read_text().splitlines())


def _filled(text, context):
    return re.sub(r"\$\{\{ (.*?) \}\}", lambda found: _value(found[1], context), text)


def _value(expression, context):
    """Of GitHub's expressions, those that action.yml uses."""
    if " || " in expression:
        return next(filter(None, (_value(it, context) for it in expression.split(" || "))), "")
    if " && " in expression:
        return all(_value(each, context) for each in expression.split(" && "))
    if compared := re.fullmatch(r"(\S+) ([=!])= (\S+)", expression):
        are_equal = _value(compared[1], context) == _value(compared[3], context)
        return are_equal == (compared[2] == "=")
    return expression.strip("'") if expression.startswith("'") else context.get(expression, "")
