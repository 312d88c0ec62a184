"""Every rule in kb/formats/ against its own samples."""

import re
import typing

import pytest

from kb.format import FOLDER, read_format, read_site_formats
from kb.samples import failures_of_format
from kb.schema import FactName

FORMATS = {path.name: read_format(path) for path in sorted(FOLDER.glob("*.yaml"))}


@pytest.mark.parametrize("name", FORMATS)
def test_rules_fit_their_samples(name):
    assert list(failures_of_format(name, FORMATS[name])) == []


def test_facts_have_names_that_cases_can_test():
    names = {rule.fact for each in FORMATS.values() for rule in each.facts}
    assert names <= {*typing.get_args(FactName), "host"}


def test_a_broken_file_is_named(tmp_path):
    (tmp_path / "mine.format.yaml").write_text("title: Mine\nrules: [{kind: exits, match: a}]\n")
    sound, problems = read_site_formats(tmp_path)
    assert not sound
    assert re.search(r"mine\.format\.yaml:2: `rules\.kind`", "\n".join(map(str, problems)))
