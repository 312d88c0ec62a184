"""The named patterns of kb/, against their own samples."""

import re

import pytest

from kb import common
from kb.lint import harms
from kb.patterns import compiled
from kb.topics import topics

TOPICS = {
    f"{file}:{name}": each
    for file in ("brief", "mentions", "tone", "tracker")
    for name, each in topics(file).items()
}


@pytest.mark.parametrize("name", TOPICS)
def test_topic(name):
    topic = TOPICS[name]
    samples = [sample.line for sample in topic.rule.samples]
    assert all(map(topic.fits, samples))
    assert not any(map(topic.fits, topic.rule.lookalikes))
    for pattern in topic.rule.match:
        assert any(re.search(pattern, sample) for sample in samples), f"no sample: {pattern}"


@pytest.mark.parametrize("name", common.section("patterns"))
def test_common_pattern(name):
    entry = common.section("patterns")[name]
    fits = compiled(entry["match"]).search
    assert entry["samples"] and all(fits(str(each).encode()) for each in entry["samples"])
    assert not any(fits(str(each).encode()) for each in entry.get("lookalikes", ()))


@pytest.mark.parametrize("harm", harms(), ids=lambda harm: harm.does)
def test_harm(harm):
    assert all(harm.fits(sample.line) for sample in harm.samples)
    assert not any(map(harm.fits, harm.lookalikes))
