"""A real `firstfault serve` process."""

import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
SERVE = [sys.executable, "-c", "import sys, bot.cli.main as m; sys.exit(m.main())", "serve"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what="the condition", seconds=180):
    """Returns the condition's first true value. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def _is_private(variable):
    return variable.startswith("FIRSTFAULT_") and variable != "FIRSTFAULT_CACHE_DIR"


class Server:
    """`settings` are variables without their FIRSTFAULT_. The model is off unless MODEL is set."""

    def __init__(self, folder, settings, command=SERVE):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=120, trust_env=False)
        self._command = [*command, "--port", str(self.port)]
        self._log = folder / f"server-{self.port}.log"
        self.data_dir = folder / "data"
        settings = {"MODEL": "none", "DATA_DIR": self.data_dir, **settings}
        inherited = {k: v for k, v in os.environ.items() if not _is_private(k)}
        self.environment = inherited | {f"FIRSTFAULT_{k}": str(v) for k, v in settings.items()}

    def start(self):
        """Also starts it again, on the same port and data, after `kill` or `stop`."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, cwd=ROOT, env=self.environment, stdout=log, stderr=log
            )
        wait_until(self._is_ready, "the server to be ready", seconds=600)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """SIGTERM; returns the exit status."""
        self.process.terminate()
        return self.process.wait(timeout=180)

    def log(self):
        return self._log.read_text()

    def token(self):
        """The one that it was given or that it showed at start, if any."""
        shown = re.search(r"^ +([0-9a-f]{48})$", self.log(), re.MULTILINE)
        return self.environment.get("FIRSTFAULT_ACCESS_TOKEN") or (shown and shown[1])

    def wait_for_jobs(self):
        """Until no job waits or runs, on any replica."""
        token = self.token()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        idle = "firstfault_unfinished_jobs 0.0"
        wait_until(lambda: idle in self.http.get("/metrics", headers=headers).text, "the jobs")

    def _is_ready(self):
        assert self.process.poll() is None, f"the server ended:\n{self.log()}"
        try:
            return self.http.get("/readyz").status_code == 200
        except httpx.TransportError:
            return False
