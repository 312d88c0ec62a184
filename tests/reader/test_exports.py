"""Logs inside JSON, and text that only looks like a log."""

import json

import pytest

import firstfault
from bot.responder.markdown import to_markdown
from bot.responder.script import script_for
from bot.responder.text import to_text
from tests.samples import CLOSED, JOB, OPEN_FILES, answer_to, excerpts, fault_in, steps, traceback

TRACEBACK = traceback(OPEN_FILES)
EVENTS = [
    {"timestamp": 1777885200000 + n, "message": line} for n, line in enumerate(JOB.splitlines())
]
NOTEBOOK = {
    "cells": [
        {
            "cell_type": "markdown",
            "source": ["On a T4:\n", traceback("RuntimeError: CUDA out of memory.")],
        },
        {
            "cell_type": "code",
            "outputs": [
                {"output_type": "stream", "text": ["step 1 loss 2.0\n"]},
                {"output_type": "display_data", "data": {"image/png": "iVBO" * 600_000}},
                {
                    "output_type": "error",
                    "traceback": [
                        "\x1b[0;31mOSError\x1b[0m       Traceback (most recent call last)",
                        "Cell In[3], line 2\n      1 x = 1\n----> 2 train()\n",
                        OPEN_FILES,
                    ],
                },
            ],
            "source": ["raise ValueError('No space left on device')"],
        },
    ],
    "nbformat": 4,
}


@pytest.mark.parametrize(
    "record",
    [
        {"level": "error", "message": "run aborted", "traceback": TRACEBACK},
        {"msg": "run aborted", "error": {"stack": TRACEBACK}},
        {"event": "crash", "trace_lines": TRACEBACK.splitlines()},
        {"message": {"message": OPEN_FILES, "extraInfo": {"py_callstack": TRACEBACK}}},
    ],
)
def test_a_record_keeps_its_traceback_whichever_key_holds_it(record):
    fault = fault_in(f'{{"message": "starting"}}\n{json.dumps(record)}\n')
    assert (fault["text"], fault["line"], fault["frame"]["line"]) == (OPEN_FILES, 2, 41)


@pytest.mark.parametrize("indent", [None, 4])
@pytest.mark.parametrize("document", [{"events": EVENTS}, EVENTS], ids=["object", "array"])
def test_cloudwatch(document, indent):
    text = json.dumps(document, indent=indent)
    fault = fault_in(text)
    assert (fault["text"], fault["rank"]) == (OPEN_FILES, 1)
    assert indent is None or OPEN_FILES in text.splitlines()[fault["line"] - 1]


@pytest.mark.parametrize("indent", [None, 1])
def test_only_a_notebooks_outputs_are_log(indent):
    answer = answer_to(json.dumps(NOTEBOOK, indent=indent))
    assert (answer["first_fault"]["text"], answer["noise"]) == (OPEN_FILES, [])
    assert answer["first_fault"]["frame"]["source"] == "train()"
    assert "CUDA" not in json.dumps(answer)


def test_a_printed_config_is_no_export():
    assert fault_in(json.dumps({"lr": 0.1}, indent=2) + "\n" + TRACEBACK)["text"] == OPEN_FILES


@pytest.mark.parametrize("render", [to_text, lambda each: to_markdown(each, script_for(each))])
@pytest.mark.parametrize("earlier", [JOB, traceback(CLOSED, 0), "Killed"])
def test_our_own_earlier_answer_is_not_log(engine, earlier, render):
    reply = render(engine.diagnose(excerpts(earlier)))
    assert answer_to(f"{steps(2)}{reply}\n{steps(2, start=2)}")["first_fault"] is None
    answer = firstfault.diagnose(f"{reply}\n{traceback('KeyError: 3')}")
    assert answer["first_fault"]["text"] == "KeyError: 3"


def test_structlog_gives_its_frames_as_records():
    frames = [{"filename": "/p/main.py", "lineno": 4, "name": "<module>"}]
    error = {"exc_type": "OSError", "exc_value": "[Errno 24] Too many open files", "frames": frames}
    fault = fault_in(json.dumps({"event": "died", "level": "critical", "exception": [error]}))
    assert (fault["text"], fault["frame"]["line"]) == (OPEN_FILES, 4)
