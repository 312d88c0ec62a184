import gzip
import json
import subprocess

import jsonschema_rs
import pytest

from bot.examples import EXAMPLES
from tests.service.logs import OUT_OF_MEMORY, SECRET, STEP, UNEXPLAINED
from tests.service.server import SERVE

DIAGNOSE, PREFLIGHT = "/api/v1/diagnose", "/api/v1/preflight"
JSON = {"content-type": "application/json"}
FORM = {"content-type": "application/x-www-form-urlencoded"}  # what curl sends unless told
RAW = OUT_OF_MEMORY.encode()
WRAPPED = json.dumps({"text": OUT_OF_MEMORY}).encode()


def command(*arguments, **options):
    done = subprocess.run([*SERVE[:-1], *arguments], capture_output=True, check=True, **options)
    return done.stdout.decode()


@pytest.fixture(scope="module")
def printed():
    return json.loads(command("diagnose", "--format", "json", input=RAW))


@pytest.mark.parametrize(
    "request_parts",
    [
        {"json": {"text": OUT_OF_MEMORY}},
        {"json": {"files": [{"name": "stdin", "text": OUT_OF_MEMORY}, {"name": "e", "text": ""}]}},
        {"content": RAW},
        {"content": RAW, "headers": FORM},
        {"content": WRAPPED, "headers": FORM},
        {"content": b"\xef\xbb\xbf" + WRAPPED, "headers": JSON},
        {"content": gzip.compress(WRAPPED), "headers": JSON | {"content-encoding": "gzip"}},
        {"content": gzip.compress(RAW), "headers": FORM},
        {"content": OUT_OF_MEMORY.replace("\n", "\r\n").encode("utf-16")},
        {"files": {"files": ("stdin", gzip.compress(RAW))}},
        {"files": {"text": (None, RAW)}},
    ],
)
def test_every_way_to_send_a_log_gives_the_commands_json(server, printed, request_parts):
    assert printed["verdict"] == "diagnosed"
    assert server.http.post(DIAGNOSE, **request_parts).json() == printed


def test_files_are_read_as_one_job_as_the_command_reads_them(server, tmp_path):
    files = {"rank0.log": STEP * 3, "rank1.log": STEP + OUT_OF_MEMORY}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    body = {"files": [{"name": name, "text": text} for name, text in files.items()]}
    answer = server.http.post(DIAGNOSE, json=body).json()
    assert answer["first_fault"]["source"] == "rank1.log"
    assert answer == json.loads(command("diagnose", "--format", "json", *files, cwd=tmp_path))


def test_the_schema_names_every_field_of_real_answers(server):
    examples = [example.path.read_text("utf-8") for example in EXAMPLES.values()]
    measured = OUT_OF_MEMORY + "FAIL open-files host=node17 soft=1024 hard=1048576  # too few\n"
    document = server.http.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    validator = jsonschema_rs.validator_for({"$ref": "#/components/schemas/Answer", **document})
    verdicts = set()
    for log in [*examples, measured, UNEXPLAINED, STEP, "training hangs, both GPUs at 100%"]:
        answer = server.http.post(DIAGNOSE, content=log).json()
        validator.validate(answer)
        assert set(answer) == set(schemas["Answer"]["required"])
        for name, parts in [
            ("FirstFault", [answer["first_fault"]]),
            ("Candidate", answer["diagnoses"]),
        ]:
            assert all(set(part) == set(schemas[name]["required"]) for part in filter(None, parts))
        verdicts.add(answer["verdict"])
    assert verdicts >= {"diagnosed", "uncertain", "unknown", "no-failure"}


def test_preflight_is_the_commands_script(server):
    assert server.http.post(PREFLIGHT, content=RAW).text == command("preflight", "-", input=RAW)
    general = command("preflight")
    assert server.http.post(PREFLIGHT).text == general
    assert server.http.post(PREFLIGHT, json={}).text == general


def test_a_25_mb_log_is_read_to_the_right_line(server):
    steps = 25 * 2**20 // len(STEP)
    answer = server.http.post(DIAGNOSE, json={"text": STEP * steps + OUT_OF_MEMORY}).json()
    assert (answer["verdict"], answer["first_fault"]["line"]) == ("diagnosed", steps + 4)


@pytest.mark.parametrize(
    ("request_parts", "words"),
    [
        ({}, "No log was sent"),
        ({"json": {}}, "No log was sent"),
        ({"json": {"text": " \n"}}, "empty"),
        ({"json": {"txt": "x"}}, "txt"),
        ({"json": {"text": 7}}, "text"),
        ({"json": {"files": [{"name": "a"}]}}, "files.0.text"),
        ({"json": ["x"]}, "JSON object"),
        ({"content": b'{"text": ', "headers": JSON}, "not valid JSON"),
        ({"content": b"[" * 100_000, "headers": JSON}, "not valid JSON"),
        ({"content": b"\x7fELF" + bytes(range(256))}, "binary"),
        ({"content": b"PK\x03\x04" + bytes(range(256))}, "damaged"),
        ({"content": b"\x1f\x8bnot really gzip"}, "damaged"),
        ({"content": b"x", "headers": {"content-type": "multipart/form-data"}}, "multipart"),
        ({"content": RAW, "params": {"name": ""}}, "name"),
    ],
)
def test_bad_input_is_named(server, request_parts, words):
    response = server.http.post(DIAGNOSE, **request_parts)
    assert (response.status_code, response.json()["error"]["code"]) == (422, "bad-input")
    assert words in response.json()["error"]["message"]


def test_a_form_that_is_cut_off_is_refused(server):
    part = b'--b\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\n'
    headers = {"content-type": "multipart/form-data; boundary=b"}
    body = part + STEP.encode() + b"\r\n" + part + RAW
    assert server.http.post(DIAGNOSE, content=body, headers=headers).status_code == 422


def test_half_a_surrogate_pair_is_still_text(server):
    body = WRAPPED.replace(b"Tried", b"\\ud83d Tried")
    assert server.http.post(DIAGNOSE, content=body, headers=JSON).json()["verdict"] == "diagnosed"


def test_a_wrong_route_or_method_has_the_same_shape(server):
    assert server.http.get("/api/v1/nothing").json()["error"]["code"] == "not-found"
    response = server.http.get(DIAGNOSE)
    assert response.json()["error"]["code"] == "method-not-allowed"
    assert response.headers["allow"] == "POST"


def test_nothing_of_a_request_is_stored_or_logged(server):
    log = UNEXPLAINED.replace("17", f"17 {SECRET}")
    assert SECRET not in server.http.post(DIAGNOSE, content=log, params={"name": "quokka"}).text
    server.http.post(DIAGNOSE, json={"quokka": 1})
    server.http.post(DIAGNOSE, content=log, headers={"content-type": "multipart/form-data"})
    server.http.get("/quokka")
    assert "quokka" not in server.log() + server.http.get("/metrics").text
    assert all(json.loads(line)["event"] for line in server.log().splitlines())
    stored = [path for path in server.data_dir.rglob("*") if path.is_file()]
    assert stored and not any(b"quokka" in path.read_bytes() for path in stored)


def test_metrics_count_by_route_and_verdict(server):
    server.http.post(DIAGNOSE, content=RAW)
    metrics = server.http.get("/metrics").text
    assert 'firstfault_diagnoses_total{verdict="diagnosed"}' in metrics
    assert f'firstfault_requests_total{{method="POST",route="{DIAGNOSE}",status="200"}}' in metrics
