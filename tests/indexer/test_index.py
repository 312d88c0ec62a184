"""The index, with the real model."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from bot.engine import Engine
from indexer.vectors import VectorIndex
from kb.parse import parse_case
from tests.kb.test_parse import CASE
from tests.samples import causes, excerpts


@pytest.fixture
def cases(engine):
    return [case for case in engine.cases.values() if case.cause in ("disk-full", "port-in-use")]


def test_only_a_changed_text_is_embedded_again(engine, cases, tmp_path):
    assert VectorIndex(cases, engine.embedder, tmp_path).embedded > 20
    assert VectorIndex(cases, engine.embedder, tmp_path).embedded == 0
    cases[0] = cases[0].model_copy(update={"title": "Another title"})
    assert VectorIndex(cases, engine.embedder, tmp_path).embedded == 1


def test_another_model_gets_its_own_index(engine, cases, tmp_path, monkeypatch):
    built = VectorIndex(cases, engine.embedder, tmp_path).embedded
    monkeypatch.setattr(engine.embedder, "fingerprint", "f" * 64)
    assert VectorIndex(cases, engine.embedder, tmp_path).embedded == built


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-99], lambda data: data[:9000] + b"oops" + data[9004:]],
    ids=["emptied", "cut off", "overwritten"],
)
def test_damaged_index_is_rebuilt(engine, cases, tmp_path, damage):
    built = VectorIndex(cases, engine.embedder, tmp_path).embedded
    (path,) = tmp_path.glob("*.npz")
    path.write_bytes(damage(path.read_bytes()))
    assert VectorIndex(cases, engine.embedder, tmp_path).embedded == built
    assert VectorIndex(cases, engine.embedder, tmp_path).embedded == 0


def build(cases, folder, barrier, results):
    embedder = Engine.load().embedder
    barrier.wait()
    results.put(VectorIndex(cases, embedder, folder).embedded)


@pytest.mark.slow
def test_two_processes_build_it_once(engine, cases, tmp_path):
    context = multiprocessing.get_context("spawn")
    barrier, results = context.Barrier(2), context.Queue()
    for _ in range(2):
        context.Process(target=build, args=(cases, tmp_path, barrier, results), daemon=True).start()
    idle, busy = sorted(results.get(timeout=300) for _ in range(2))
    assert idle == 0 < busy
    assert VectorIndex(cases, engine.embedder, tmp_path).embedded == 0


def test_the_index_is_private_to_its_user(engine, cases, tmp_path):
    folder = tmp_path / "cache"
    VectorIndex(cases, engine.embedder, folder)
    paths = [folder, *folder.iterdir()]
    assert not any(path.stat().st_mode & 0o077 for path in paths)
    for path in paths:
        path.chmod(0o755)
    assert VectorIndex(cases, engine.embedder, folder).embedded == 0
    assert not any(path.stat().st_mode & 0o077 for path in paths)


def test_full_disk_leaves_a_working_index_in_memory(engine, cases, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr("numpy.savez", lambda *_, **__: Path("/dev/full").write_bytes(b"index"))
    index = VectorIndex(cases, engine.embedder, tmp_path)
    (near,) = index.search(engine.embedder.encode(["the address is already in use"]))
    assert engine.cases[max(near, key=near.get)].cause == "port-in-use"
    assert "No space left on device" in caplog.text
    assert {path.suffix for path in tmp_path.iterdir()} <= {".lock"}


def test_search_in_plain_words(engine):
    assert engine.search("how big should /dev/shm be?")[0].cause == "shm-too-small"
    assert engine.search("a recipe for banana bread") == []
    as_syntax, as_a_word = engine.index.search(['" OR * NEAR(', "near"]).words
    assert as_syntax == as_a_word != {}


def test_one_repositorys_cases_stay_in_its_view(engine):
    view = engine.with_cases([parse_case("a", CASE.encode())])
    log = excerpts("OSError: purged by policy")
    assert causes(view.diagnose(log))[0] == "scratch-purged"
    assert view.search("files vanished from scratch")[0].id == "scratch-purged"
    assert "scratch-purged" not in causes(engine.diagnose(log))


def test_threads_get_the_same_answer(engine):
    log = excerpts("training hangs at the first step, both GPUs at 100%")
    with ThreadPoolExecutor(8) as pool:
        assert all(each == engine.diagnose(log) for each in pool.map(engine.diagnose, [log] * 24))


@pytest.mark.parametrize("model", ["none", "an empty folder"])
def test_without_a_model_words_answer_and_the_reply_says_so(monkeypatch, tmp_path, model):
    monkeypatch.setenv("FIRSTFAULT_MODEL", model if model == "none" else str(tmp_path))
    diagnosis = Engine.load().diagnose(
        excerpts("DDP is stuck on two 4090s unless I disable peer to peer")
    )
    assert "gpu-p2p-broken" in causes(diagnosis)
    assert any("signatures and words" in note for note in diagnosis.notes)
