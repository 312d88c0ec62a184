"""A real Slurm of one node, `node01`, with accounting. Tests get it from the `slurm` fixture.

It lives in private namespaces, so it needs root, and leaves the machine's own Slurm alone. It has
no cgroups, so it enforces no memory limit.
"""

import os
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.programs import installed, missing

PROGRAMS = ("slurmctld", "slurmd", "slurmdbd", "sbatch", "munged", "mariadbd", "ip", "nsenter")
NAMESPACES = ("--net", "--mount", "--uts", "--pid")
PATIENCE = 120  # Slurm looks at time limits only every 30 s


@dataclass(frozen=True)
class Cluster:
    folder: Path  # where commands run, and where jobs write slurm-ID.out
    first_process: int
    settings: Path

    @property
    def prefix(self):
        """Put it before a command to run that on the cluster's node."""
        enter = ["nsenter", f"--target={self.first_process}", *NAMESPACES]
        return [*enter, "env", f"--chdir={self.folder}", f"SLURM_CONF={self.settings}"]

    def run(self, *command, check=True, **options):
        process = subprocess.run(
            [*self.prefix, *command], capture_output=True, text=True, timeout=PATIENCE, **options
        )
        assert not check or process.returncode == 0, process.stderr
        return process

    def submit(self, commands, *options):
        """The id of a new batch job. `commands` may start with #SBATCH lines."""
        return self.run(
            "sbatch", "--parsable", *options, input=f"#!/bin/sh\n{commands}\n"
        ).stdout.strip()

    def states(self, job):
        """What the accounting holds for each of the job's runs, the oldest first."""
        rows = self.run("sacct", "-nPXD", "--jobs", job, "--format=State").stdout
        return [row.split()[0] for row in rows.splitlines()]

    def await_states(self, job, *states):
        wait_until(lambda: self.states(job) == list(states), lambda: self.states(job))

    def await_folder(self, job):
        """For some seconds, the accounting has a short job's end, but no name or folder for it."""

        def folders():
            return self.run("sacct", "-nPX", "--jobs", job, "--format=WorkDir").stdout.splitlines()

        wait_until(lambda: all(folders()), folders)

    def await_output(self, job, text):
        wait_until(lambda: text in self.output(job), lambda: self.output(job))

    def output(self, job):
        path = self.folder / f"slurm-{job}.out"
        return path.read_text() if path.exists() else ""

    def expire(self, job):
        """Brings a running job to its time limit, without waiting out the shortest, a minute."""
        self.run("scontrol", "update", f"JobId={job}", "EndTime=now+2")

    def preempt(self):
        """Requeues every running job of the default partition. They wait until `resume`."""
        self.await_states(self.submit(":", "--partition=high", "--exclusive"), "COMPLETED")

    def resume(self, job):
        """Starts a requeued job now, where Slurm would hold it for two minutes.

        Not in the very second of the requeue, for which slurmd has revoked the job's credential.
        """
        self.run("scontrol", "update", f"JobId={job}", "StartTime=now+2")


def wait_until(condition, describe):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.3)


@contextmanager
def running_cluster(folder):
    for program in PROGRAMS:
        installed(program)
    isolate = [installed("unshare"), *NAMESPACES, "--fork", "--mount-proc", "--kill-child"]
    if subprocess.run([*isolate, "true"], capture_output=True).returncode:
        missing("the right to make namespaces, which Slurm needs here,")
    daemons, jobs = folder / "daemons", folder / "jobs"
    daemons.mkdir()
    jobs.mkdir()
    with subprocess.Popen(
        [*isolate, "bash", Path(__file__).with_name("daemons.sh"), daemons],
        env={"PATH": os.environ["PATH"], "SLURM_CONF": str(daemons / "slurm.conf")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout.readline() == b"ready\n", "Slurm did not start"
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
        yield Cluster(jobs, int(children), daemons / "slurm.conf")
