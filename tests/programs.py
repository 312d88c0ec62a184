"""Programs that some tests need and that a developer may not have."""

import os
import shutil

import pytest


def missing(program):
    """Skips the test, but fails it in CI, where a skip would go unnoticed."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def installed(program):
    """The path of a program without which the test cannot run."""
    return shutil.which(program) or missing(program)
