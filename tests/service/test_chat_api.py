import jsonschema_rs
import pytest

from bot.service.chat_api import MAX_MESSAGES
from tests.service.logs import OUT_OF_MEMORY, SECRET

CHAT = "/api/v1/chat"


def chat(server, *messages):
    response = server.http.post(CHAT, json={"messages": messages})
    assert response.status_code == 200, response.text
    return response.json()


def test_a_log_gets_the_whole_answer_and_a_follow_up_a_short_one(server):
    first, second = chat(server, OUT_OF_MEMORY), chat(server, OUT_OF_MEMORY, "should I rerun it?")
    diagnosed = server.http.post("/api/v1/diagnose?name=message 1", content=OUT_OF_MEMORY).json()
    assert first["answer"] == second["answer"] == diagnosed
    assert (first["intent"], second["intent"]) == ("observation", "rerun")
    assert diagnosed["headline"] in first["reply"] and diagnosed["headline"] not in second["reply"]


def test_the_reply_fits_its_description_with_and_without_an_answer(server):
    components = server.http.get("/openapi.json").json()["components"]
    schema = {"$ref": "#/components/schemas/ChatReply", "components": components}
    looked_up = chat(server, "What is Xid 79?")
    assert looked_up["answer"] is None and "fallen off the bus" in looked_up["reply"]
    for reply in (looked_up, chat(server, OUT_OF_MEMORY)):
        jsonschema_rs.validate(schema, reply)


def test_a_secret_is_masked(server):
    assert SECRET not in str(chat(server, f"{OUT_OF_MEMORY.strip()} {SECRET}", "how do you know?"))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"messages": []}, "at least 1"),
        ({"messages": ["hi"] * (MAX_MESSAGES + 1)}, "at most 50"),
        ({"messages": ["hi", " "]}, "message 2 is empty"),
        ({"messages": [{"role": "user"}]}, "messages.0"),
        ({"text": "hi"}, "messages"),
    ],
)
def test_a_bad_body_is_refused_with_its_reason(server, body, said):
    response = server.http.post(CHAT, json=body)
    assert response.status_code == 422 and said in response.json()["error"]["message"]


@pytest.mark.parametrize(
    ("body", "kind", "said"),
    [
        ('{"messages": ["hi"]}', "x-www-form-urlencoded", "Content-Type: application/json"),
        ('{"messages": ["hi"', "json", "not valid JSON"),
    ],
)
def test_a_body_that_is_not_sent_as_json_says_so(server, body, kind, said):
    response = server.http.post(CHAT, content=body, headers={"Content-Type": f"application/{kind}"})
    assert response.status_code == 422 and said in response.json()["error"]["message"]
