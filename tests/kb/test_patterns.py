"""Looking patterns up by their literal words must lose none that would fit."""

import hashlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.literals import needs_of
from kb.load import built_in_lookup
from kb.patterns import DIGITS_TO_ZERO, PatternSet, compiled, pattern_set


@pytest.mark.parametrize(
    ("pattern", "needs"),
    [
        (r"CUDA out of memory\.", [["cuda out of memory."]]),
        (r"colou?r \d+ missing", [[" missing"], ["colo"], ["r "]]),
        (r"(timed out|timeout) (again )?now", [["timed out", "timeout"], ["now"]]),
        (r"lost (peer)+|gone.*away", [["gone", "lost "], ["away", "peer"]]),
        (r"[(|]\x41\pL\Q(|\E(?i)(?P<name>word){0,2}", []),
        (r"known|\d+", []),
        ("Файл подкачки", [["файл подкачки"]]),
    ],
)
def test_the_words_that_a_pattern_needs(pattern, needs):
    assert needs_of(pattern) == needs


PARTS = st.sampled_from(["ab", "bc", "C1", "é", "2", " ", r"\.", ".", r"\d", "[a|)]", r"\b", "$"])
REPEATS = st.sampled_from(["", "", "?", "*", "+", "+?", "{2}", "{0,2}", "{1,}"])
PATTERNS = st.recursive(
    st.tuples(PARTS, REPEATS).map("".join),
    lambda inner: (
        st.lists(inner, min_size=2, max_size=3).map("".join)
        | st.lists(inner, min_size=2, max_size=3).map("|".join)
        | st.builds("({}){}".format, inner, REPEATS)
    ),
    max_leaves=6,
)
TEXTS = st.lists(st.sampled_from(["a", "ab", "BC", "c1", "É", "2", " ", ".", "b"]), max_size=8)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(PATTERNS, st.lists(TEXTS.map("".join).map(str.encode), min_size=5, max_size=10))
def test_any_pattern_is_found_where_it_fits(pattern, texts):
    together = pattern_set((pattern,))
    fitting = {n for n, text in enumerate(texts) if compiled(pattern).search(text)}
    assert {n for n, text in enumerate(texts) if together.found_in(text)} == fitting


def test_the_cases_patterns_are_found_as_they_are_one_by_one(engine):
    needs = built_in_lookup().needs
    together = PatternSet(needs)
    for text in (case.examples[-1].encode() for case in list(engine.cases.values())[::5]):
        fitting = {pattern for pattern in needs if compiled(pattern).search(text)}
        assert together.found_in(text) == fitting
        lines = text.splitlines()
        by_line = set(together.by_line([line.translate(DIGITS_TO_ZERO) for line in lines]))
        assert by_line >= {
            (n, each)
            for each in fitting
            for n, line in enumerate(lines)
            if compiled(each).search(line)
        }


def test_every_built_in_signature_has_a_word():
    """One without is compiled at every start, and tried on every line."""
    assert [pattern for pattern, needs in built_in_lookup().needs.items() if not needs] == []


def test_a_pattern_that_would_backtrack_for_ever_finishes():
    assert pattern_set(("(a+)+$", "(x|a)*b")).found_in(b"a" * 100_000 + b"!") == set()


def test_patterns_with_very_many_words():
    words = [f"{n:x}{hashlib.sha256(bytes(n)).hexdigest()}" for n in range(4000)]
    patterns = tuple("|".join(words[n : n + 10]) for n in range(0, len(words), 10))
    assert pattern_set(patterns).found_in(words[1234].encode()) == {patterns[123]}
