"""Has a release write the files that the tests in this folder open.

    mkdir ../release && git archive COMMIT | tar -x -C ../release
    mkdir tests/stored/COMMIT && cp -r tests/stored/6cf2b62/inputs tests/stored/COMMIT/
    PYTHONPATH=../release python tests/stored/write.py tests/stored/COMMIT

The server, the command and the fakes are all the release's own. It needs the default model and
PostgreSQL. Never write a folder again with later code: users' data is not written again either.
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from tests.channels.github.fake import GitHub
from tests.channels.github.logs import fenced
from tests.channels.github.payloads import stamp
from tests.channels.slack.fake import FakeSlack
from tests.channels.slack.people import Person, over_http
from tests.checks.node import prints, run
from tests.service.postgres import Postgres, find_binaries
from tests.service.server import ROOT, SERVE, Server, wait_until

OUT = Path(sys.argv[1]).resolve()
INPUTS = OUT / "inputs"
NO_WORKERS = """
from dbos import DBOS
listen = DBOS.listen_queues
DBOS.listen_queues, DBOS.wake_queue = lambda _: listen(["none"]), lambda _: None
"""
#: A server that accepts jobs and runs none.
ONLY_ACCEPT = [*SERVE[:2], NO_WORKERS + SERVE[2], *SERVE[3:]]


def log(name):
    return (INPUTS / f"{name}.log").read_text()


def save(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n")


def firstfault(*arguments, env=None):
    env = env or os.environ | {"FIRSTFAULT_MODEL": "none"}
    env = env | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([*SERVE[:-1], *arguments], cwd=OUT, env=env, capture_output=True)
    assert done.stdout, done.stderr
    return done.stdout.decode()


def write_preflight(folder):
    """The real script, on a node whose /dev/shm has 64 MB."""
    disk = "Filesystem 1024-blocks Used Available Capacity Mounted\nshm 65536 0 65536 0% /dev/shm"
    for name, text in {"uname": "gpu-node-07", "df": disk}.items():
        (folder / name).write_text(f"#!/bin/sh\n{prints(text)}\n")
        (folder / name).chmod(0o755)
    script = firstfault("preflight", "inputs/worker.log")
    done = run(script, env={"PATH": f"{folder}:{os.environ['PATH']}"}, cwd=folder)
    (OUT / "preflight.out").write_text(done.stdout)


def write_answers():
    jobs = [[f"inputs/{name}.log"] for name in ("worker", "oom", "summary", "ledger", "site")]
    jobs.append(["inputs/worker.log", "inputs/summary.log", "preflight.out"])
    command = "diagnose", "--format=json", "--cases=inputs/cases"
    answers = [{"files": job, "answer": json.loads(firstfault(*command, *job))} for job in jobs]
    save(OUT / "answers.json", answers)


def talk_on_the_web(server):
    def post(path, **form):
        response = server.http.post(path, files={k: (None, v) for k, v in form.items()} or None)
        assert response.status_code == 303, response.text
        return response.headers["location"]

    chatter = [f"gpu-node-07:4175:4190 [1] NCCL INFO Channel {n} : 0 1\n" for n in range(600)]
    steps = [
        f"[rank0]: epoch 1 step {n}/9000 loss {2 + 1 / n:.4f} lr 3.0e-04\n" for n in range(1, 5001)
    ]
    started = server.http.post(
        "/c", files={"files": ("train.log", "".join([*chatter, *steps, log("worker")]))}
    )
    page = started.headers["location"]
    post(page, text="how big should /dev/shm be?")
    post(f"{page}/cases/dataloader-worker-killed/no")
    post(f"{page}/cases/peer-vanished/wrong")
    post(f"{page}/share")
    post(page, text=(OUT / "preflight.out").read_text())
    post(post("/c", text=log("files")) + "/cases/open-files-limit/fixed")
    return {"page": page, "share": re.search(r"/s/[\w-]{32}", server.http.get(page).text)[0]}


def open_issues(github, server):
    home = github.repository("lab/clips")
    home.configure((INPUTS / "firstfault.yml").read_text())
    for case in (INPUTS / "cases").iterdir():
        home.files[f".github/firstfault/{case.name}"] = case.read_text()
    # Catching up reads the newest closed issue again, so that one holds no fault.
    for name in ("ledger", "import", "oom"):
        home.issue(fenced(log(name)), f"closed {name}", state="closed", updated_at=stamp(2))
    home.issue("Please add a dark theme.", "request", state="closed", updated_at=stamp(1))
    github.deliver(home.event("created", repositories=[home.brief]), server)
    server.wait_for_jobs()
    answered = {
        "diagnosed": "files",
        "uncertain": "busy",
        "unknown": "ledger",
        "need-log": "summary",
    }
    for verdict, name in answered.items():
        issue = home.issue(fenced(log(name)), verdict)
        github.deliver(issue.opened(), server)
        server.wait_for_jobs()
        assert len(issue.answers) == 1 and f"commented: {verdict}" in server.log()
    return home


def queue_on_github(github, server, home):
    github.deliver(home.issue(fenced(log("site")), "queued reply").opened(), server)
    closed = home.issue(fenced(log("busy")), "queued closed")
    event = closed.close()
    closed.updated_at = stamp(2)  # so that only its own job indexes it, and no catching up
    github.deliver(event, server)
    other = github.repository("lab/speech")
    other.issue(fenced(log("ledger")), "queued index", state="closed")
    github.deliver(other.event("created", repositories=[other.brief]), server)


def as_data(repository):
    issues = [
        {name: getattr(issue, name) for name in ("id", "title", "body", "state", "updated_at")}
        | {"labels": issue.labels, "comments": [vars(comment) for comment in issue.comments]}
        for issue in repository.issues
    ]
    names = "id", "installation", "name", "files"
    return {name: getattr(repository, name) for name in names} | {"issues": issues}


def write_deployment(name, settings, dump):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        github, slack = stack.enter_context(closing(GitHub())), FakeSlack()
        stack.callback(slack.close)
        settings |= github.settings | slack.settings(http=True)
        settings["GITHUB_WEB_URL"] = "https://github.example.com"
        file = slack.file("train.log", log("import").encode())

        server = Server(folder, settings).start()
        stack.callback(server.kill)
        world = {"written_at": time.time(), "web": talk_on_the_web(server)}
        home = open_issues(github, server)
        talker = Person(slack, over_http(server.url))
        talker.shortcut(log("worker"), thread_ts="1700000000.000001")
        talker.press(talker.next(), "No")
        world["slack"] = {"talker": talker.id, "post": vars(talker.next())}
        server.wait_for_jobs()
        server.stop()

        github.deliver(home.issue(fenced(log("oom")), "queued redeliver").opened())
        world["missed_delivery"] = github.attempts[0]["id"]
        server = Server(folder, settings, ONLY_ACCEPT).start()
        stack.callback(server.kill)
        wait_until(lambda: "unfinished_jobs 1.0" in server.http.get("/metrics").text)
        queue_on_github(github, server, home)
        typist, uploader = (Person(slack, over_http(server.url)) for _ in range(2))
        command = typist.command_payload(log("files"))
        typist.deliver("slash_commands", command)
        del file["url_private"]  # as in Slack Connect; the fake's next address will differ
        uploader.shortcut(files=[file])
        world["slack"] |= {"command": command, "uploader": uploader.id, "file": file["id"]}
        server.stop()

        assert not github.violations and not slack.violations
        report = firstfault("feedback", "--format=json", env=server.environment)
        world |= {"feedback": json.loads(report), "github": [*map(as_data, github.repositories)]}
        save(OUT / f"{name}.json", world)
        (OUT / f"{name}.sql").write_text(dump(server))


def dump_sqlite(server):
    with closing(sqlite3.connect(server.data_dir / "firstfault.sqlite3")) as database:
        text = "\n".join(database.iterdump()) + "\n"
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.executescript(text)
            for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type='table'"):
                query = f'SELECT * FROM "{table}"'
                assert copy.execute(query).fetchall() == database.execute(query).fetchall(), table
    return text


def dump_postgresql(server):
    url = server.environment["FIRSTFAULT_DATABASE_URL"]
    command = [find_binaries() / "pg_dump", "--inserts", "--no-owner", url]
    text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return re.sub(r"(?m)^(--.*|\\(un)?restrict .*|)\n", "", text)  # only psql knows \restrict


if __name__ == "__main__":
    assert ROOT.resolve() not in OUT.parents, "put the release's own tree on PYTHONPATH"
    with tempfile.TemporaryDirectory() as tools:
        write_preflight(Path(tools))
    write_answers()
    write_deployment("sqlite", {"MODEL": ""}, dump_sqlite)
    postgres = Postgres(find_binaries())
    try:
        write_deployment("postgresql", {"DATABASE_URL": postgres.new_database()}, dump_postgresql)
    finally:
        postgres.remove()
