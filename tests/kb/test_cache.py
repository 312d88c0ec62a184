"""What comes from the cache is what the files say."""

import yaml

from bot.matcher.values import common_values
from kb import common, format
from kb.data import read_data
from kb.load import BUILT_IN, load_folder
from kb.schema import Value


def test_cached_cases_equal_the_files(tmp_path):
    folder = BUILT_IN / "host"
    fresh = load_folder(folder, tmp_path)
    assert fresh and any(tmp_path.iterdir())
    assert load_folder(folder, tmp_path) == fresh


def test_json_loses_nothing_of_the_yaml():
    """It would turn a key that is a number into text."""
    for path in [*BUILT_IN.parent.glob("*.yaml"), *common.files(), *format.FOLDER.glob("*.yaml")]:
        assert read_data(path) == yaml.load(path.read_bytes(), yaml.CSafeLoader), path.name


def test_common_values_are_sound_as_they_are_written():
    """They are read unchecked, so `(?&name)` is not expanded in them either."""
    checked = {name: Value.model_validate(rule) for name, rule in common.section("values").items()}
    assert common_values() == checked
