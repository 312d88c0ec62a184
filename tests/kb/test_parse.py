import pytest

from kb.load import load_folder
from kb.parse import parse_case
from kb.problems import CaseError

CASE = """\
id: scratch-purged
cause: scratch-purged
title: The nightly purge emptied /scratch
summary: Files older than 30 days are deleted.
signatures:
  - match: 'purged by policy'
    strength: decisive
symptoms:
  - my files vanished from scratch overnight
fixes:
  - text: Copy the data again.
examples:
  - 'OSError: purged by policy'
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("signatures:", "signature:", 5, "did you mean `signatures`"),
        ("decisive", "certain", 7, "'decisive', 'likely' or 'possible'"),
        ("purged by policy'\n    s", "purged (?!by)'\n    s", 6, "not an RE2 pattern"),
        ("'purged by policy'\n    s", "'.*'\n    s", 6, "every log"),
        ("  - text: Copy", "\t- text: Copy", 11, "not valid YAML"),
        ("id: ", "id:\N{NO-BREAK SPACE}", 2, "no-break space"),
        ("id: ", "```yaml\nid: ", 1, "Markdown fence"),
        ("'OSError: purged by policy'", "OSError: purged", 13, "single quotes"),
        ("examples:", "checks: [disk-spcae]\nexamples:", 12, "did you mean `disk-space`"),
        ("examples:", "title: Again\nexamples:", 12, "given twice"),
        ("examples:", "a: &a [x, x]\nb: [*a, *a]\nexamples:", 13, "aliases"),
        ("examples:", "a: " + "[" * 30, 12, "nested"),
        ("examples:", "a: " + "[" * 50_000, 12, "nest"),
        (
            "examples:",
            "sources: [{title: A, url: 'https://example.org/a\\'}]\nexamples:",
            12,
            "url",
        ),
        ("summary: Files older than 30 days are deleted.\n", "", 1, "`summary` is missing"),
        ("Copy", "C" * 300_000, 1, "over 256 KiB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_mistake_is_reported_by_file_and_line(old, new, line, message):
    with pytest.raises(CaseError) as raised:
        parse_case("site/a.yaml", CASE.replace(old, new).encode(), ["disk-space"])
    assert str(raised.value).startswith(f"site/a.yaml:{line}: ")
    assert message in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_case_saved_on_windows(encoding):
    saved = CASE.replace("\n", "\r\n").encode(encoding)
    assert parse_case("a", saved) == parse_case("a", CASE.encode())


def test_case_in_a_legacy_encoding_is_refused_at_its_line():
    with pytest.raises(CaseError, match=r"a:11: .*UTF-8"):
        parse_case("a", CASE.replace("Copy", "Récupérez").encode("cp1252"))


def test_two_files_with_one_id(tmp_path):
    for name in ("a.yaml", "b.yml"):
        (tmp_path / name).write_text(CASE)
    with pytest.raises(CaseError, match=r"b\.yml:1: .*a\.yaml has the same id"):
        load_folder(tmp_path)


def test_cache_follows_changes_and_survives_damage(tmp_path):
    folder, cache = tmp_path / "cases", tmp_path / "cache"
    folder.mkdir()
    (folder / "a.yaml").write_text(CASE)
    assert load_folder(folder, cache) == load_folder(folder, cache) == load_folder(folder)
    (folder / "a.yaml").write_text(CASE.replace("30 days", "60 days"))
    assert "60 days" in load_folder(folder, cache)["scratch-purged"].summary
    (cached,) = cache.iterdir()
    cached.write_bytes(cached.read_bytes()[:-40])
    assert load_folder(folder, cache) == load_folder(folder)
