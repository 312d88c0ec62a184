"""The forms that torchrun's options give to one real fault, and `firstfault run` on real jobs."""

import pytest

from bot.intake.excerpt import read_text
from bot.intake.files import read_paths
from tests.lab.node import HOST, private_node
from tests.lab.scenario import TORCHRUN, script

pytestmark = pytest.mark.slow

THREE_RANKS = "torchrun --nproc-per-node=3"
REDIRECTED = f"{THREE_RANKS} --log-dir=logs --redirects=3 train.py"
RANK_2_LACKS_A_FILE = script("""
    print("loading", flush=True)
    dist.barrier()
    if rank == 2:
        open("out/shard2.bin")
""")


@pytest.fixture
def node():
    with private_node() as node:
        yield node


@pytest.fixture
def fail(node, keep):
    def run(name, job, command):
        node.write("train.py", job)
        failed = node.run(command)
        keep(name, failed.output)
        assert failed.status == 1, failed.output
        return read_text("train.log", failed.output)

    return run


def summary(diagnosis):
    return diagnosis.verdict, diagnosis.candidates[0].case.cause, diagnosis.first_fault.rank


def test_tee(engine, fail):
    log = fail("torchrun-tee", RANK_2_LACKS_A_FILE, f"{THREE_RANKS} --tee=3 train.py")
    assert any(text.startswith("[default2]:") for _, text in log.lines)
    assert summary(engine.diagnose([log])) == ("diagnosed", "file-not-found", 2)


def test_log_dir(engine, node, fail, keep):
    console = fail("torchrun-log-dir-console-only", RANK_2_LACKS_A_FILE, REDIRECTED)
    keep("torchrun-log-dir-rank-files", node.read("logs/**/*"))
    keep("torchrun-log-dir-with-console", node.read("logs/**/*") | {"console.log": node.output})
    assert engine.diagnose([console]).verdict == "need-log"
    files = read_paths([node.folder / "logs"])
    for evidence in (files, [console, *files]):
        diagnosis = engine.diagnose(evidence)
        assert summary(diagnosis) == ("diagnosed", "file-not-found", 2)
        assert diagnosis.first_fault.source.endswith("attempt_0/2/stderr.log")


def test_record(engine, node, fail, keep):
    """With the ranks' output sent to files, the error is only in the summary and error.json."""
    node.write("work.py", RANK_2_LACKS_A_FILE)
    job = script(
        """
        from torch.distributed.elastic.multiprocessing.errors import record

        @record
        def main():
            import work

        main()
        """,
        start="",
        finish="",
    )
    console = fail("torchrun-record-console-only", job, REDIRECTED)
    keep("torchrun-record-error-files", node.read("logs/**/error.json"))
    keep("torchrun-record-with-console", node.read("logs/**/*") | {"console.log": node.output})
    diagnosis = engine.diagnose([console])
    assert summary(diagnosis) == ("diagnosed", "file-not-found", 2)
    assert diagnosis.first_fault.host in (HOST, "localhost")  # torchrun prints the resolved name
    recorded = read_paths(list(node.folder.glob("logs/*/attempt_0/*/error.json")))
    diagnosis = engine.diagnose(recorded)
    assert (diagnosis.verdict, diagnosis.candidates[0].case.cause) == (
        "diagnosed",
        "file-not-found",
    )
    assert diagnosis.first_fault.local_rank == 2  # the path gives no global rank


def test_restarts(engine, node, fail):
    """The first attempt's fault leaves a broken checkpoint, on which the second one dies."""
    job = script(
        """
        if attempt == "0" and rank == 0:
            Path("out/model.pt").write_bytes(bytes(8 << 20))
        if attempt == "1" and rank == 1:
            torch.load("out/model.pt")
        """,
        start="""\
attempt, rank = os.environ["TORCHELASTIC_RESTART_COUNT"], int(os.environ["RANK"])
dist.init_process_group("gloo", f"file://{Path.cwd()}/store{attempt}", rank=rank, world_size=2)
dist.barrier()
""",
    )
    node.prepare("mount -t tmpfs -o size=4m disk out")
    command = "torchrun --nproc-per-node=2 --max-restarts=1 train.py"
    log = fail("torchrun-restart-loads-half-a-checkpoint", job, command)
    assert any("torch.load" in text for _, text in log.lines)
    diagnosis = engine.diagnose([log])
    assert (diagnosis.first_fault.rank, diagnosis.first_fault.attempt) == (1, 2)
    assert "No space left" in diagnosis.earlier_attempts[0].fault.text


def test_run_settles_a_bare_sigkill(engine, keep):
    with private_node("memory") as node:
        node.write("train.py", script("cache = torch.ones(rank << 31, dtype=torch.uint8)"))
        node.prepare('echo 2G > "$LIMIT"')
        failed = node.run(f"FIRSTFAULT_MODEL=none firstfault run -- {TORCHRUN}")
    log, answer = failed.output.split("firstfault: the job exited with status 1.")
    keep("sigkill-under-firstfault-run", log)
    assert failed.status == 1
    assert engine.diagnose([read_text("train.log", log)]).verdict == "uncertain"
    assert engine.cases["host-oom-killed"].title in answer
    assert "kills=1" in answer
