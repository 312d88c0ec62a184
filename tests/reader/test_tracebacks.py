"""Which of a traceback's exceptions and frames is the fault's."""

import pytest

from tests.samples import (
    OPEN_FILES,
    OWN_BUG,
    fault_in,
    prefixed,
    traceback,
)


def test_the_frame_is_the_innermost_of_the_users_own():
    library = ("/opt/env/lib/python3.11/site-packages/torch/nn/modules/linear.py", "forward")
    assert fault_in(traceback(OWN_BUG, inner=library))["frame"] == {
        "file": "/srv/app/train.py",
        "line": 90,
        "function": "<module>",
        "source": "run(config)",
    }


@pytest.mark.parametrize(
    "wrapped",
    [
        traceback("ray.exceptions.RayTaskError(OSError): ray::f() (pid=3, ip=10.0.0.8)")
        + traceback(OPEN_FILES, outer="f").partition("\n")[2],
        "jax.errors.SimplifiedTraceback: For simplicity, JAX has removed its frames\n\n"
        "The above exception was the direct cause of the following exception:\n\n"
        + traceback(OPEN_FILES),
        prefixed("  | ", traceback("ExceptionGroup: errors (1 sub-exception)"))
        + "  +-+---------------- 1 ----------------\n"
        + prefixed("    | ", traceback(OPEN_FILES, outer="write")),
    ],
)
def test_a_wrapper_gives_way(wrapped):
    assert fault_in(wrapped)["text"] == OPEN_FILES


def test_an_error_in_cleaning_up_hides_no_cause():
    link = "\nDuring handling of the above exception, another exception occurred:\n\n"
    assert (
        fault_in(traceback(OPEN_FILES, outer="save") + link + traceback(OWN_BUG))["text"]
        == OPEN_FILES
    )
