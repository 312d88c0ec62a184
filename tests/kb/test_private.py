"""The cache copies a site's cases, so other users must not read it."""

import os
import stat

import pytest

from kb.load import load_folder
from tests.kb.test_parse import CASE


@pytest.fixture(autouse=True)
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


@pytest.fixture
def cases(tmp_path):
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases/own.yaml").write_text(CASE)
    return tmp_path / "cases"


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_new_cache_is_private(cases, tmp_path):
    load_folder(cases, tmp_path / "cache")
    (cached,) = (tmp_path / "cache").iterdir()
    assert (mode(cached.parent), mode(cached)) == (0o700, 0o600)


def test_an_open_cache_is_closed_even_if_nothing_is_written(cases, tmp_path):
    cache = tmp_path / "cache"
    load_folder(cases, cache)
    for name in ("cases-0a.json", "cases-0a.77.partial", "index-0a.npz", "index-0a.lock"):
        (cache / name).touch()
    for path in (cache, *cache.iterdir()):
        path.chmod(0o755 if path.is_dir() else 0o644)
    load_folder(cases, cache)
    assert (mode(cache), {mode(path) for path in cache.iterdir()}) == (0o700, {0o600})


@pytest.mark.parametrize(("folder_mode", "others"), [(0o755, ["notes.json"]), (0o1777, [])])
def test_a_folder_with_other_uses_keeps_its_mode(cases, tmp_path, folder_mode, others):
    shared = tmp_path / "shared"
    shared.mkdir()
    shared.chmod(folder_mode)
    for name in others:
        (shared / name).touch(0o644)
    for _ in range(2):
        load_folder(cases, shared)
    (cached,) = shared.glob("cases-*")
    assert (mode(shared), mode(cached)) == (folder_mode, 0o600)
    assert all(mode(shared / name) == 0o644 for name in others)


def test_a_link_in_the_cache_is_not_followed(cases, tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/cases-0a.json").symlink_to(cases / "own.yaml")
    load_folder(cases, tmp_path / "cache")
    assert mode(cases / "own.yaml") == 0o666
